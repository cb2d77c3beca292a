"""Cards drawn in full, and listed."""

from collections.abc import Sequence

from pokemini.core.text import Line, Span, Words, joined, line
from pokemini.duel import deck_lists, mana, wording
from pokemini.duel.cards import Card, Colour, Creature, Energy, Pokemon, Trainer, cheapest_cost
from pokemini.duel.decks import Deck
from pokemini.duel.state import State, Unit
from pokemini.ui.lines import fit, framed, quiet, right, spread, strong, warn, wrap

_TONES = mana.NAMES | {"F": "Ground"}  # Fighting's own is too like Fire's
_ROW_WIDTH = 50  # for an attack and its effects on one row


def tone_of(card: Card) -> str:
    colourless = isinstance(card, Creature) and card.colour is Colour.COLOURLESS
    return "" if isinstance(card, Trainer) or colourless else _TONES[card.type]


def symbols(letters: str) -> Line:
    return [Span(kind * letters.count(kind), f"strong {_TONES[kind]}") for kind in dict.fromkeys(letters)]


def price(text: str, verb: str = "tap ") -> Line:
    return line(Span(text, "good")) if text.startswith("free") else line(quiet(verb), symbols(text))


def _attack_rows(card: Pokemon, room: int, paid: str | None, levels: bool) -> list[Line]:
    rows = []
    for number, attack in enumerate(card.attacks, 1):
        cost = symbols(attack.cost) if paid is None else price(wording.price_text(card, paid, attack))
        effects, damage = (
            quiet(wording.effects_text(card, attack, levels)),
            right(strong(wording.number_text(attack)), 2),
        )
        name = line(quiet(f"{number} "), attack.name)
        if room >= _ROW_WIDTH:
            rows.append(spread(line(fit(name, 16), damage, "  ", effects), cost, min(room, _ROW_WIDTH + 8)))
        else:
            rows += [
                spread(name, line(cost, " ", damage), room),
                *wrap(line("  ", effects), room, 2) * bool(effects.text),
            ]
    return rows


def _traits(card: Pokemon) -> Line:
    parts = (trait.partition(" ") for trait in wording.traits(card))
    return joined("  ", (line(quiet(f"{a} "), symbols(b) if not b.strip(mana.SYMBOLS) else b) for a, _, b in parts))


def card_rows(card: Card, room: int, paid: str | None = None, levels: bool = True) -> list[Line]:
    if isinstance(card, Pokemon):
        return [*_attack_rows(card, room, paid, levels), *wrap(_traits(card), room)]
    cost = [] if isinstance(card, Energy) else [line(quiet("costs "), symbols(card.cost))]
    return [*cost, *wrap(wording.rules_text(card), room)]


def _box(card: Card, rows: list[Line], size: tuple[int, int | None], note: Words, foot: Words, tone: str) -> list[Line]:
    room, height = size
    title, kind = Span(card.name, f"strong {tone_of(card)}"), wording.kind_text(card)
    if room >= _ROW_WIDTH:
        return framed(rows, (room, height or len(rows) + 2), line(title, quiet(f"  {kind}")), note, foot, tone)
    rows = [*wrap(quiet(kind), room - 4), *rows]
    return framed(rows, (room, height or len(rows) + 2), title, note, foot, tone)


def card_box(card: Card, room: int, height: int | None = None, levels: bool = True, foot: Words = "") -> list[Line]:
    note = line(quiet("HP "), strong(card.toughness)) if isinstance(card, Pokemon | Creature) else ""
    return _box(card, card_rows(card, room - 4, None, levels), (room, height), note, foot, "frame")


def unit_box(state: State, unit: Unit, room: int, height: int | None = None) -> list[Line]:
    rows = card_rows(unit.card, room - 4, unit.paid, state.rules.counters)[isinstance(unit.card, Creature) :]
    held = [
        wrap(
            line(warn(wording.held_text(state, unit, kind)), quiet(f": {wording.condition_text(kind, state.rules)}")),
            room - 4,
        )
        for kind in unit.conditions
    ]
    if height and len(rows) + sum(map(len, held)) > height - 2:
        short = [warn(wording.held_text(state, unit, kind)) for kind in unit.conditions]
        if len(short) == 1:
            (kind,) = unit.conditions
            short = [warn(f"{wording.TAGS[kind]} {wording.condition_text(kind, state.rules)}")]
        held = [[joined(", ", short)]]
    notes: list[Words] = [unit.id, *["free"] * unit.free, wording.posture(unit)]
    notes += [line("paid ", symbols(unit.paid))] * bool(unit.paid) + [f"+{unit.boost}"] * bool(unit.boost)
    notes += ["in debt" if unit.owes else "direct"] * unit.direct + [f"{unit.temporary} wears off"] * bool(
        unit.temporary
    )
    health = line(quiet("HP "), strong(max(0, state.health(unit))), quiet(f"/{unit.card.toughness}"))
    rows += [row for block in held for row in block]
    return _box(unit.card, rows, (room, height), health, joined(quiet(", "), notes), f"edge-{unit.seat}")


def any_card(card: Card | Deck, room: int) -> list[Line]:
    if not isinstance(card, Deck):
        return card_box(card, room)
    rows = [*wrap(card.text, room - 4), *(line(row) for row in deck_lists.export(card).splitlines()[1:])]
    return framed(rows, (room, len(rows) + 2), strong(card.name), quiet(f"{card.size} cards"))


def _summary(card: Card | Deck) -> str:
    if isinstance(card, Deck):
        return card.text or f"{card.size} cards"
    if isinstance(card, Pokemon):
        attacks = "; ".join(f"{a.name} {a.cost} {wording.number_text(a)}" for a in card.attacks)
        return f"{card.type}  {f'stage {card.stage}' if card.stage else 'basic':<8} HP {card.toughness:<3} {attacks}"
    body = f"{card.power}/{card.toughness} {card.colour}" if isinstance(card, Creature) else wording.rules_text(card)
    return f"{cheapest_cost(card):<7}{'instant: ' * (isinstance(card, Trainer) and card.instant)}{body}".strip()


def card_list(cards: Sequence[Card | Deck]) -> list[str]:
    return [f"{card.name:<16} {_summary(card)}" for card in cards]
