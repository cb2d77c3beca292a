"""Cards as they are printed: in the team builder, `cards show` and the list of cards in play."""

from collections.abc import Sequence
from functools import lru_cache

from pokemini.arena.board import Arena
from pokemini.arena.cards import Attack, Card, PokemonCard
from pokemini.arena.library import NOUNS
from pokemini.arena.teams import Team, points
from pokemini.arena.terms import Stat
from pokemini.arena.wording import attack_summary, brief_text, rules_text
from pokemini.core.text import Line, Span, counted, joined, line
from pokemini.ui.arena.board import arena_picture
from pokemini.ui.grid_view import LABEL
from pokemini.ui.lines import bar, first_that_fits, fit, framed, quiet, right, spread, strong, width, wrap

STAT_NAMES = ("HP", *(stat.short for stat in Stat), "PP")
_STAT_SCALES = ((10, 40), (6, 12), (13, 17), (6, 12), (13, 17), (3, 12), (12, 56))


def printed_stats(card: PokemonCard) -> tuple[int, ...]:
    return (card.hp, *card.stats, card.pp)


def type_names(types: Sequence[str], separator: str = "/", letters: int | None = None) -> Line:
    return joined(quiet(separator), (Span(kind[:letters], kind) for kind in types))


@lru_cache(maxsize=256)
def type_row(label: str, types: tuple[str, ...], room: int) -> list[Line]:
    """In full if they fit on a line, and else in three letters each."""
    names = first_that_fits(room - 5, type_names(types, " "), type_names(types, " ", 3)) or line(quiet("none"))
    return wrap(line(quiet(label.ljust(5)), names), room, 5)


@lru_cache(maxsize=256)
def titled(card: Card, room: int, brief: bool = False) -> list[Line]:
    return wrap(line(strong(card.name), " ", quiet(brief_text(card) if brief else rules_text(card))), room, 1)


def _attack_rows(attack: Attack, room: int, detail: int) -> list[Line]:
    numbers = f"{attack.damage or '-':>3} {attack.range if attack.on_foe else '-':>3} {attack.pp:>3}"
    rows = [spread(Span(attack.name, attack.type), numbers, room)]
    if detail > 1:
        rows += wrap(quiet(f" {attack.type}, {attack.kind}. {rules_text(attack)}"), room, 1)
    elif detail:
        rows.append(line(quiet(f" {attack.kind[:4]}{', ' * bool(attack.effects)}{brief_text(attack)}")))
    return rows


def _stat_rows(card: PokemonCard, room: int, bars: bool) -> list[Line]:
    values = printed_stats(card)
    if not bars:
        step = room // len(values)
        return [
            [span for name in STAT_NAMES for span in right(quiet(name), step)],
            [span for value in values for span in right(strong(value), step)],
        ]
    tones = ("good", *["warn"] * len(Stat), "pp")
    return [
        line(quiet(name.ljust(3)), right(strong(value), 3), " ", bar(max(1, value - low), high - low, room - 7, tone))
        for name, value, (low, high), tone in zip(STAT_NAMES, values, _STAT_SCALES, tones, strict=True)
    ]


@lru_cache(maxsize=256)
def card_rows(card: PokemonCard, room: int, height: int = 1000, with_bars: bool = True) -> list[Line]:
    """The inside of a card, in as much detail as the height allows."""
    rows: list[Line] = []
    for bars, detail in ((True, 2), (False, 2), (True, 1), (False, 1), (False, 0)):
        rows = [
            spread(type_names(card.types, " / "), quiet(counted(points(card), "point")), room),
            *_stat_rows(card, room, bars),
            *(titled(card.ability, room, brief=detail < 2) if card.ability else []),
            *type_row("Weak", card.weak, room),
            *type_row("Res", card.resist, room),
            [span._replace(tone="quiet on-panel") for span in spread("Attack", "Dmg Rng  PP", room)],
            *(row for attack in card.attacks for row in _attack_rows(attack, room, detail)),
            *(wrap(quiet(card.text), room) if card.text and detail > 1 else []),
        ]
        if len(rows) <= height and (with_bars or not bars):
            break
    return rows


def card_box(card: PokemonCard, room: int, height: int | None = None, tone: str = "", bars: bool = True) -> list[Line]:
    rows = card_rows(card, room - 4, height - 2 if height else 1000, bars)
    number = quiet(f"No {card.number}" if card.number else "")
    edge = tone or (card.types[0] if card.types else "frame")
    return framed(rows, (room, height or len(rows) + 2), strong(card.name), number, tone=edge)


def labelled(label: str, card: Card | None, room: int) -> list[Line]:
    text = line(strong(card.name), quiet(f": {rules_text(card)}")) if card else line(quiet("none"))
    head = fit(quiet(label), 8)
    return wrap(line(head, text), room, width(head))


def _about(card: Card) -> str:
    if isinstance(card, Team):
        return f"{', '.join(member.name for member in card.pokemon)}. {card.text}"
    if isinstance(card, Arena):
        return f"{card.board.grid.width} by {card.board.grid.height}. {card.text}"
    return f"{attack_summary(card)}. {rules_text(card)}" if isinstance(card, Attack) else rules_text(card)


def any_card(card: Card, room: int) -> list[Line]:
    if isinstance(card, PokemonCard):
        return card_box(card, room)
    rows = wrap(_about(card), room - 4)
    if isinstance(card, Arena):
        across = LABEL + 2 * card.board.grid.width
        room = max(room, across + 4)
        rows += arena_picture(card, across, card.board.grid.height + 1)
    return framed(rows, (room, len(rows) + 2), strong(card.name), quiet(NOUNS[type(card)]))


def card_list(cards: Sequence[Card]) -> list[str]:
    """One line a card, for a terminal or a pipe."""
    rows = []
    for card in cards:
        if not isinstance(card, PokemonCard):
            rows.append(f"{card.name:<15} {_about(card)}".rstrip())
            continue
        if not rows:
            rows.append(f" No {'Name':<11} {'Type':<15}{''.join(f'{name:>4}' for name in STAT_NAMES)}  Pt  Ability")
        numbers = "".join(f"{value:>4}" for value in (*printed_stats(card), points(card)))
        ability = card.ability.name if card.ability else ""
        rows.append(f"{card.number or '':>3} {card.name:<11} {'/'.join(card.types):<15}{numbers}  {ability}".rstrip())
    return rows
