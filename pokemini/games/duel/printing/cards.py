"""Duel's cards. One card serves at either scale: what differs at scale 3 follows in brackets."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar, cast

from pokemini.core.text import sentence
from pokemini.games.duel.content import mana
from pokemini.games.duel.content.cards import (
    CROSSOVER,
    Ability,
    Attack,
    Card,
    DigitalMonster,
    DuelMonster,
    Energy,
    Monster,
    NonPokemon,
    Pokemon,
    Trainer,
    at_scale,
)
from pokemini.games.duel.content.decks import Deck
from pokemini.games.duel.content.packs import library
from pokemini.games.duel.text.card_text import (
    ability_text,
    effects_text,
    kind_text,
    number_text,
    rules_text,
    trait_text,
    traits,
)
from pokemini.printing.card_sheets import INSIDE, Face, Motif, draw_frame, draw_reminder, draw_simple_body, draw_window
from pokemini.printing.colours import FAINT, QUIET, SLATE, WHITE, rgb
from pokemini.printing.lettering import Run, caption
from pokemini.printing.pen import CENTRE, RIGHT, Box, Pen, Point
from pokemini.printing.type_motifs import of_type

C = TypeVar("C", bound=Card)
MANA = {symbol: of_type(name) for symbol, name in (mana.NAMES | {"F": "Ground", mana.ANY: "Normal"}).items()}
TRIPLED = rgb("#6a35a8")
_TRAINER, _BACK = Motif("bag", rgb("#0f7a73")), Motif("diamond", SLATE)
_EMBLEMS: dict[type, str] = {DuelMonster: "star", DigitalMonster: "chip"}
_MOST_LISTED = 24
_SYMBOL, _ATTACK, _ABILITY, _FOOT, _NUMBERS = 12.0, 33.0, 20.0, 20.0, 28.0


def _both(card: C, words: Callable[[C], str], bold: bool = False) -> list[Run]:
    """The two texts differ only in numbers."""
    runs = []
    for usual, tripled in zip(words(card).split(), words(cast(C, at_scale(card, CROSSOVER))).split(), strict=True):
        number = usual.rstrip(".,")
        other = Run(f"[{tripled.rstrip('.,')}]{usual[len(number) :]}", colour=TRIPLED)
        runs += [Run(usual, bold)] if usual == tripled else [Run(number, bold), other]
    return runs


def _draw_cost(pen: Pen, cost: str, left: Point, size: float = _SYMBOL) -> None:
    for index, symbol in enumerate(cost):
        at, colour = (left[0] + (index + 0.5) * size, left[1]), MANA[symbol].colour
        pen.circle(at, size / 2 - 0.4, pen.ground(colour), colour.deep)
        pen.text(symbol, at, max(6, 0.66 * size), pen.ink_on(colour), True, CENTRE)


def _draw_number(pen: Pen, box: Box, label: str, runs: list[Run]) -> None:
    pen.box(box, WHITE, QUIET, 0.6, 3)
    pen.text(label, (box.centre[0], box.y + 6.5), 6, QUIET, align=CENTRE)
    pen.fit(runs, box.band(10, box.height - 11).inset(1.5, 0), 13, CENTRE)


def _draw_cost_box(pen: Pen, cost: str) -> None:
    """In the top left corner."""
    pen.box(Box(INSIDE.x + 3, INSIDE.y + 3, 15 * len(cost) + 4, 19), WHITE, QUIET, 0.6, 9.5)
    _draw_cost(pen, cost, (INSIDE.x + 5, INSIDE.y + 12.5), 15)


def _abilities(card: Pokemon | NonPokemon) -> list[Run]:
    def told(ability: Ability) -> list[Run]:
        return [Run(f"{ability.title()}:", True), *_both(card, lambda at: f"{ability_text(ability, at.scale)}.")]

    return [run for ability in card.abilities for run in told(ability)]


def _draw_attack(pen: Pen, card: Pokemon, index: int, box: Box) -> None:
    def of(scaled: Pokemon) -> Attack:
        return scaled.attacks[index]

    attack, size = of(card), min(_SYMBOL, 64 / len(of(card).cost))
    effects = _both(card, lambda scaled: sentence(text) if (text := effects_text(scaled, of(scaled))) else "")
    row = box.band(1, 15) if effects else box.band((box.height - 15) / 2, 15)
    pen.line((box.x, box.y), (box.right, box.y), FAINT)
    _draw_cost(pen, attack.cost, (row.x + 1, row.centre[1]), size)
    left = size * len(attack.cost) + 4
    pen.fit(Run(attack.name, True), Box(row.x + left, row.y, row.width - left - 42, row.height), 10)
    damage = _both(card, lambda scaled: number_text(of(scaled)), bold=True)
    pen.fit(damage, Box(row.right - 42, row.y, 41, row.height), 11.5, RIGHT)
    pen.fit(effects, box.band(16, box.height - 16.5).inset(2, 0), 7.5)


def _draw_pokemon(card: Pokemon, pen: Pen) -> None:
    draw_frame(pen, [MANA[card.type]], card.name, kind_text(card))
    abilities = _ABILITY * len(card.abilities) if len(card.abilities) < 3 else 2.5 * _ABILITY
    window = INSIDE.band(0, INSIDE.height - _FOOT - abilities - _ATTACK * len(card.attacks) - 2)
    draw_window(pen, window, MANA[card.type], library().art(card.name), spare=36)
    toughness = _both(card, lambda scaled: str(scaled.toughness), bold=True)
    _draw_number(pen, Box(window.right - 45, window.y + 3, 42, 27), "toughness", toughness)
    pen.fit(_abilities(card), INSIDE.band(window.height + 1, abilities).inset(2, 0), 8)
    for index in range(len(card.attacks)):
        _draw_attack(pen, card, index, INSIDE.band(window.height + 2 + abilities + index * _ATTACK, _ATTACK))
    foot = INSIDE.band(INSIDE.height - _FOOT, _FOOT)
    pen.box(foot, pen.ground(MANA[card.type].colour.paler(0.85)), FAINT, radius=3)
    pen.fit(Run(" · ".join(trait_text(*trait) for trait in traits(card))), foot.inset(3, 1), 8.5, CENTRE)


def _draw_creature(card: NonPokemon, pen: Pen) -> None:
    motif = MANA[card.type]._replace(emblem=_EMBLEMS.get(type(card), "claws"))
    draw_frame(pen, [motif], card.name, kind_text(card))
    window = INSIDE.band(24, 72)  # below the cost
    draw_window(pen, window, motif, library().art(card.name))
    _draw_cost_box(pen, card.cost)
    left = Box(INSIDE.x, window.bottom + 3, INSIDE.width / 2 - 1.5, _NUMBERS)
    _draw_number(pen, left, "power", _both(card, lambda scaled: str(scaled.power), bold=True))
    toughness = _both(card, lambda scaled: str(scaled.toughness), bold=True)
    _draw_number(pen, left._replace(x=left.right + 3), "toughness", toughness)
    text = Box(INSIDE.x, left.bottom + 2, INSIDE.width, INSIDE.bottom - _FOOT - left.bottom - 2)
    general = rules_text(card).removeprefix(f"Hits for {card.power}. ")  # the number is above, at both scales
    pen.fit([*_abilities(card), Run(general, colour=QUIET)], text.inset(3, 1), 9.5, CENTRE)
    only = f"Only at scale {CROSSOVER}, which its numbers are for. " if isinstance(card, Monster) else ""
    draw_reminder(pen, f"{only}Summon it in your main step.")


def _draw_trainer(card: Trainer, pen: Pen) -> None:
    draw_frame(pen, [_TRAINER], card.name, kind_text(card))
    when = (
        "Play it whenever you could evolve, in either player's turn." if card.instant else "Play it in your main step."
    )
    picture = _TRAINER._replace(emblem="bolt") if card.instant else _TRAINER
    draw_simple_body(pen, picture, _both(card, rules_text), when, library().art(card.name))
    _draw_cost_box(pen, card.cost)


def _draw_energy(card: Energy, pen: Pen) -> None:
    draw_frame(pen, [MANA[card.type]], card.name, f"{kind_text(card)} · {card.type}")
    reminder = "Turn it sideways to tap it."
    draw_simple_body(pen, MANA[card.type], [Run(rules_text(card))], reminder, library().art(card.name))


def _draw(card: Card, pen: Pen) -> None:
    if isinstance(card, Pokemon):
        _draw_pokemon(card, pen)
    elif isinstance(card, Trainer):
        _draw_trainer(card, pen)
    elif isinstance(card, Energy):
        _draw_energy(card, pen)
    else:
        _draw_creature(card, pen)


def face_of(card: Card) -> Face:
    """Every kind has the same back, since they are shuffled together."""
    return Face("Duel card", card.name, partial(_draw, card), _BACK)


def _draw_list(deck: Deck, pen: Pen) -> None:
    draw_frame(pen, [_BACK], caption(deck.name), f"{deck.size} cards")
    each = min(12, (INSIDE.height - _FOOT - 2) / len(deck.cards))
    for index, (card, count) in enumerate(deck.counts.items()):
        pen.fit([Run(str(count), True), Run(card.name)], INSIDE.band(index * each, each).inset(4, 0), 9.5)
    scales = f"Play it at scale {CROSSOVER}" if deck.scale == CROSSOVER else "It plays at either scale"
    draw_reminder(pen, f"{scales}. This list is not part of the deck.")


def faces_of(deck: Deck) -> Sequence[Face]:
    """Every copy, and then the deck's list, unless that is too long for a card."""
    faces = [face for card, count in deck.counts.items() for face in [face_of(card)] * count]
    listing = Face("deck list", deck.name, partial(_draw_list, deck), _BACK)
    return [*faces, listing] if 0 < len(deck.cards) <= _MOST_LISTED else faces
