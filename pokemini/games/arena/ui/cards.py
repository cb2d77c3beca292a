"""Cards as they are printed: in the team builder, `cards show` and the list of cards in play."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from pokemini.core.text import Line, Span, counted, joined, line
from pokemini.games.arena.content.board import Arena
from pokemini.games.arena.content.cards import Attack, Card, PokemonCard
from pokemini.games.arena.content.enums import Stat
from pokemini.games.arena.content.packs import NOUNS
from pokemini.games.arena.content.teams import Team, points
from pokemini.games.arena.text.card_text import attack_summary, brief_text, rules_text
from pokemini.games.arena.ui import miniatures
from pokemini.games.arena.ui.board import arena_picture
from pokemini.ui.toolkit.grid_view import LABEL
from pokemini.ui.toolkit.layout import (
    bar,
    beside,
    cell_width,
    centre,
    first_that_fits,
    fit,
    framed,
    quiet,
    right,
    spread,
    strong,
    wrap,
)
from pokemini.ui.toolkit.styles import Look

STAT_NAMES = ("HP", *(stat.short for stat in Stat), "PP")
_STAT_SCALES = ((10, 40), (6, 12), (13, 17), (6, 12), (13, 17), (3, 12), (12, 56))
_PORTRAIT_ROWS, _LEAST_HEAD = 8, 3


def printed_stats(card: PokemonCard) -> tuple[int, ...]:
    return (card.hp, *card.stats, card.pp)


def type_names(types: Sequence[str], separator: str = "/", letters: int | None = None) -> Line:
    return joined(quiet(separator), (Span(kind[:letters], kind) for kind in types))


@lru_cache(maxsize=256)
def type_row(label: str, types: tuple[str, ...], width: int, in_full: bool = False) -> list[Line]:
    """In full if asked or if they fit on a line, and else in three letters each."""
    names = first_that_fits(width - 5, type_names(types, " "), type_names(types, " ", None if in_full else 3)) or line(
        quiet("none")
    )
    return wrap(line(quiet(label.ljust(5)), names), width, 5)


@lru_cache(maxsize=256)
def titled(card: Card, width: int, brief: bool = False) -> list[Line]:
    return wrap(line(strong(card.name), " ", quiet(brief_text(card) if brief else rules_text(card))), width, 1)


@lru_cache(maxsize=256)
def _attack_rows(attack: Attack, width: int, detail: int) -> list[Line]:
    numbers = f"{attack.damage or '-':>3} {attack.range if attack.on_foe else '-':>3} {attack.pp:>3}"
    rows = [spread(Span(attack.name, attack.type), numbers, width)]
    if detail > 1:
        rows += wrap(quiet(f" {attack.type}, {attack.kind}. {rules_text(attack)}"), width, 1)
    elif detail:
        rows.append(line(quiet(f" {attack.kind[:4]}{', ' if attack.effects else ''}{brief_text(attack)}")))
    return rows


def _stat_rows(card: PokemonCard, width: int, bars: bool) -> list[Line]:
    values = printed_stats(card)
    if not bars:
        step = width // len(values)
        return [
            [span for name in STAT_NAMES for span in right(quiet(name), step)],
            [span for value in values for span in right(strong(value), step)],
        ]
    tones = ("good", *["warn"] * len(Stat), "pp")
    return [
        line(quiet(name.ljust(3)), right(strong(value), 3), " ", bar(max(1, value - low), high - low, width - 7, tone))
        for name, value, (low, high), tone in zip(STAT_NAMES, values, _STAT_SCALES, tones, strict=True)
    ]


def _type_and_points(card: PokemonCard, width: int) -> Line:
    cost = points(card)
    types = type_names(card.types, " / " if width >= 27 else "/")
    return spread(
        types, first_that_fits(width - cell_width(types) - 1, quiet(counted(cost, "point")), quiet(f"{cost} pt")), width
    )


def _heads(card: PokemonCard, width: int, bars: bool, pictures: bool, largest: int) -> Iterator[list[Line]]:
    """The ways to show its miniature, types and numbers, the best first."""
    if pictures:
        for scale in range(largest, 0, -1):
            drawn, rest = miniatures.portrait(card, scale=scale), width - 16 * scale - 2
            if rest >= 24:
                numbers = [_type_and_points(card, rest), *_stat_rows(card, rest, True)]
                spaced = [row for number in numbers for row in (*[[]] * (scale - 1), number)]
                yield beside([(drawn, 16 * scale), (spaced, rest)], gap=2)
            elif scale == 1 and rest >= 12:
                yield [
                    _type_and_points(card, width),
                    *beside([(drawn, 16), ([[], *_stat_rows(card, rest, True)], rest)], gap=2),
                ]
            elif rest >= -2:
                yield [
                    *(centre(row, width) for row in drawn),
                    _type_and_points(card, width),
                    *_stat_rows(card, width, True),
                ]
        if width >= 29:
            pairs = [
                line(quiet(f" {name:<3}"), right(strong(value), 3))
                for name, value in zip(STAT_NAMES, printed_stats(card), strict=True)
            ]
            numbers = [line(*pairs[:1], *pairs[-2:]), line(*pairs[1:3]), line(*pairs[3:5])]
            yield [_type_and_points(card, width), *beside([(miniatures.figure(card), 8), (numbers, width - 8)])]
    for with_bars in (True, False) if bars else (False,):
        yield [_type_and_points(card, width), *_stat_rows(card, width, with_bars)]


@lru_cache(maxsize=256)
def card_rows(card: PokemonCard, width: int, height: int | None, bars: bool, pictures: bool) -> list[Line]:
    """The inside of a card, in as much detail as the height allows. Its words come before its picture."""
    rows: list[Line] = []
    for detail, in_full in ((2, True), (2, False), (1, True), (1, False), (0, True), (0, False)):
        body = [
            *(titled(card.ability, width, brief=detail < 2) if card.ability else []),
            *type_row("Weak", card.weak, width, in_full),
            *type_row("Res", card.resist, width, in_full),
            [span._replace(tone="quiet on-panel") for span in spread("Attack", "Dmg Rng  PP", width)],
            *(row for attack in card.attacks for row in _attack_rows(attack, width, detail)),
            *(wrap(quiet(card.text), width) if card.text and detail > 1 else []),
        ]
        if height and len(body) + _LEAST_HEAD > height and (detail or in_full):
            continue
        largest = min(3, (height - len(body)) // _PORTRAIT_ROWS) if height else 2 if width >= 70 else 1
        for head in _heads(card, width, bars, pictures, largest):
            rows = [*head, *body]
            if height is None or len(rows) <= height:
                return rows
    return rows


def card_box(
    card: PokemonCard, width: int, height: int | None = None, tone: str = "", bars: bool = True, pictures: bool = False
) -> list[Line]:
    rows = card_rows(card, width - 4, height - 2 if height else None, bars, pictures)
    number = quiet(f"No {card.number}" if card.number else "")
    edge = tone or (card.types[0] if card.types else "frame")
    figure = quiet(f"Figure: {title}" if pictures and (title := miniatures.title(card)) else "")
    return framed(rows, (width, height or len(rows) + 2), strong(card.name), number, figure, edge)


def labelled(label: str, card: Card | None, width: int) -> list[Line]:
    text = line(strong(card.name), quiet(f": {rules_text(card)}")) if card else line(quiet("none"))
    head = fit(quiet(label), 8)
    return wrap(line(head, text), width, cell_width(head))


def _about(card: Card) -> str:
    if isinstance(card, Team):
        return f"{', '.join(member.name for member in card.pokemon)}. {card.text}"
    if isinstance(card, Arena):
        return f"{card.board.grid.width} by {card.board.grid.height}. {card.text}"
    return f"{attack_summary(card)}. {rules_text(card)}" if isinstance(card, Attack) else rules_text(card)


def any_card(card: Card, width: int) -> list[Line]:
    if isinstance(card, PokemonCard):
        return card_box(card, width)
    rows = wrap(_about(card), width - 4)
    if isinstance(card, Arena):
        across = LABEL + 2 * card.board.grid.width
        width = max(width, across + 4)
        rows += arena_picture(card, across, card.board.grid.height + 1, Look())
    return framed(rows, (width, len(rows) + 2), strong(card.name), quiet(NOUNS[type(card)]))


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
