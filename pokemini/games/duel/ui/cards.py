"""Cards drawn in full, and listed."""

from collections.abc import Sequence
from functools import partial

from pokemini.core.text import Line, Span, Words, joined, line
from pokemini.games.duel.content import deck_lists, mana
from pokemini.games.duel.content.cards import Card, Energy, NonPokemon, Pokemon, Trainer, cheapest_cost
from pokemini.games.duel.content.decks import Deck
from pokemini.games.duel.rules.state import State, Unit
from pokemini.games.duel.text import card_text
from pokemini.games.duel.ui.faces import MARKS, TONES, edge_tone, picture_of, tone_of, window
from pokemini.ui.toolkit.layout import beside, first_that_fits, fit, framed, quiet, right, spread, strong, warn, wrap
from pokemini.ui.toolkit.picture_rows import in_rows

_PICTURED_ROWS = 10
_ROW_WIDTH = 50  # for an attack and its effects on one row


def symbols(letters: str) -> Line:
    return [Span(kind * letters.count(kind), f"strong {TONES[kind]}") for kind in dict.fromkeys(letters)]


def letter_key(letters: str) -> Line:
    """What these symbols stand for."""
    kinds = dict.fromkeys(mana.tidy(letters))
    return joined("  ", (line(symbols(kind), quiet(f" {card_text.mana_name(kind)}")) for kind in kinds))


def costs_of(card: Card) -> str:
    return "".join(attack.cost for attack in card.attacks) if isinstance(card, Pokemon) else cheapest_cost(card)


def price(text: str, verb: str = "tap ") -> Line:
    return line(Span(text, "good")) if text.startswith(card_text.PAID) else line(quiet(verb), symbols(text))


def _attack_rows(card: Pokemon, width: int, paid: str | None, levels: bool) -> list[Line]:
    rows = []
    for number, attack in enumerate(card.attacks, 1):
        cost = symbols(attack.cost) if paid is None else price(card_text.price_text(card, paid, attack))
        effects, damage = (
            quiet(card_text.effects_text(card, attack, levels)),
            right(strong(card_text.number_text(attack)), 2),
        )
        name = line(quiet(f"{number} "), attack.name)
        if width >= _ROW_WIDTH:
            rows.append(spread(line(fit(name, 17), damage, "  ", effects), cost, min(width, _ROW_WIDTH + 8)))
        else:
            rows += [
                spread(name, line(cost, " ", damage), width),
                *(wrap(line("  ", effects), width, 2) if effects.text else []),
            ]
    return rows


def _traits(card: Pokemon, named: bool) -> Line:
    def one(name: str, letters: str) -> Line:
        spelt = named and letters and name != "retreat"
        return line(
            quiet(f"{name} " if letters else name),
            Span(mana.NAMES[letters], TONES[letters]) if spelt else symbols(letters),
        )

    return joined("  ", (one(*trait) for trait in card_text.traits(card)))


def card_rows(card: Card, width: int, paid: str | None = None, levels: bool = True, most: int = 99) -> list[Line]:
    """If they would be more than `most`, abilities and types go unexplained."""
    gifts = card.abilities if isinstance(card, Pokemon | NonPokemon) else ()
    names = joined("  ", (Span(gift, "pp") for gift in gifts))
    if isinstance(card, Pokemon):
        top, rest = _attack_rows(card, width, paid, levels), wrap(_traits(card, True), width)
        brief = joined("  ", filter(None, (names, _traits(card, False))))
    else:
        top = [] if isinstance(card, Energy) or paid is not None else [line(quiet("costs "), symbols(card.cost))]
        rest, brief = (
            wrap(card_text.rules_text(card), width),
            line(names, "  " if gifts else "", card_text.rules_text(card)),
        )
    scale = getattr(card, "scale", 1)
    explained = (line(Span(gift, "pp"), quiet(f": {card_text.ability_text(gift, scale)}")) for gift in gifts)
    rows = [*top, *(row for words in explained for row in wrap(words, width, 2)), *rest]
    return rows if len(rows) <= most else [*top, *wrap(brief, width)]


def _room(size: tuple[int, int | None]) -> int:
    """For a card's rows. On a narrow one its kind takes the first."""
    width, height = size
    return height - 2 - (width < _ROW_WIDTH) if height else 99


def _beside_the_text(size: tuple[int, int | None], pictures: bool) -> int:
    """The columns for a picture, on a card that lies on its side."""
    width, height = size
    wanted = 18 if (height or _PICTURED_ROWS) >= _PICTURED_ROWS else 10
    return wanted if pictures and width - wanted >= _ROW_WIDTH + 4 else 0


def _box(
    card: Card, rows: list[Line], size: tuple[int, int | None], note: Words, foot: Words, tone: str, pictures: bool
) -> list[Line]:
    """With pictures, one goes beside the text, or else over it in the rows that are left."""
    width, height = size
    tone = edge_tone(card) if pictures else tone
    if side := _beside_the_text(size, pictures):
        shown = window(card, side - 2, min(height or _PICTURED_ROWS, _PICTURED_ROWS) - 2)
        rows = beside([(shown, side), (rows, width - 4 - side)])
    elif pictures and height and (spare := height - 2 - len(rows) - (width < _ROW_WIDTH)) >= 3:
        rows = [*window(card, width - 4, 16 if spare >= 16 else min(8, spare)), *rows]
    title, kind = (
        Span(card.name, f"strong {tone_of(card)}"),
        f"{MARKS.get(type(card), '')} {card_text.kind_text(card)}".strip(),
    )
    if width >= _ROW_WIDTH:
        return framed(rows, (width, height or len(rows) + 2), line(title, quiet(f"  {kind}")), note, foot, tone)
    rows = [*wrap(quiet(kind), width - 4), *rows]
    return framed(rows, (width, height or len(rows) + 2), title, note, foot, tone)


def card_box(
    card: Card, width: int, height: int | None = None, levels: bool = True, foot: Words = "", pictures: bool = False
) -> list[Line]:
    note = line(quiet("HP "), strong(card.toughness)) if isinstance(card, Pokemon | NonPokemon) else ""
    rows = card_rows(
        card, width - 4 - _beside_the_text((width, height), pictures), None, levels, _room((width, height))
    )
    foot = foot or first_that_fits(width - 6, letter_key(costs_of(card)), "")
    return _box(card, rows, (width, height), note, foot, "frame", pictures)


def unit_box(state: State, unit: Unit, width: int, height: int | None = None, pictures: bool = False) -> list[Line]:
    inside = width - 4 - _beside_the_text((width, height), pictures)
    rows = card_rows(unit.card, inside, unit.paid, state.rules.counters, _room((width, height)) - bool(unit.conditions))
    held = [
        wrap(
            line(
                warn(card_text.held_text(state, unit, kind)), quiet(f": {card_text.condition_text(kind, state.rules)}")
            ),
            inside,
        )
        for kind in unit.conditions
    ]
    if height and len(rows) + sum(map(len, held)) > height - 2:
        short = [warn(card_text.held_text(state, unit, kind)) for kind in unit.conditions]
        if len(short) == 1:
            (kind,) = unit.conditions
            short = [warn(f"{card_text.TAGS[kind]} {card_text.condition_text(kind, state.rules)}")]
        held = [[joined(", ", short)]]
    notes: list[Words] = [unit.id, *(["free"] if unit.free else []), card_text.posture(unit)]
    notes += ([line("paid ", symbols(unit.paid))] if unit.paid else []) + ([f"+{unit.boost}"] if unit.boost else [])
    notes += (["in debt" if unit.owes else "direct"] if unit.direct else []) + (
        [f"{unit.temporary} wears off"] if unit.temporary else []
    )
    health = line(quiet("HP "), strong(max(0, state.health(unit))), quiet(f"/{unit.card.toughness}"))
    rows = rows[: _room((width, height)) - 1] if held else rows
    rows += [row for block in held for row in block]
    return _box(unit.card, rows, (width, height), health, joined(quiet(", "), notes), f"edge-{unit.seat}", pictures)


def line_up(cards: Sequence[Card], width: int, height: int) -> list[Line]:
    return in_rows([(partial(picture_of, card), Span(card.name, tone_of(card))) for card in cards], width, height)


def any_card(card: Card | Deck, width: int) -> list[Line]:
    if not isinstance(card, Deck):
        return card_box(card, width)
    rows = [*wrap(card.text, width - 4), *(line(row) for row in deck_lists.export(card).splitlines()[1:])]
    return framed(rows, (width, len(rows) + 2), strong(card.name), quiet(f"{card.size} cards"))


def _summary(card: Card | Deck) -> str:
    if isinstance(card, Deck):
        return card.text or f"{card.size} cards"
    gifts = "".join(f"; {gift}" for gift in getattr(card, "abilities", ()))
    if isinstance(card, Pokemon):
        attacks = "; ".join(f"{a.name} {a.cost} {card_text.number_text(a)}" for a in card.attacks)
        stage = f"stage {card.stage}" if card.stage else "basic"
        return f"{card.type}  {stage:<8} HP {card.toughness:<3} {attacks}{gifts}"
    if isinstance(card, NonPokemon):
        body = f"{card.power}/{card.toughness} {card_text.kind_text(card)}{gifts}"
    else:
        body = card_text.rules_text(card)
    return f"{cheapest_cost(card):<7}{'instant: ' if isinstance(card, Trainer) and card.instant else ''}{body}".strip()


def card_list(cards: Sequence[Card | Deck]) -> list[str]:
    return [f"{card.name:<16} {_summary(card)}" for card in cards]
