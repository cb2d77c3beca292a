"""What a card is worth in points, from quick games between `normal` bots. See docs/card-design.md."""

import random
import statistics
from collections.abc import Sequence
from functools import partial
from math import sqrt
from pathlib import Path

import attrs

from pokemini.core.dice import SeededDice, derive, rng_from
from pokemini.core.errors import BadInput
from pokemini.games.arena.bots.normal import Normal
from pokemini.games.arena.content import team_generation
from pokemini.games.arena.content.board import Arena
from pokemini.games.arena.content.cards import Item, PokemonCard
from pokemini.games.arena.content.enums import RED
from pokemini.games.arena.content.packs import Library, shipped_library
from pokemini.games.arena.content.teams import QUICK, Setup, Team, points
from pokemini.games.arena.rules import opening, turn, views
from pokemini.games.arena.rules.state import waiting
from pokemini.runtime.plugin import Price, Pricing

POINTS_AN_HP = 0.25
GAMES = 300
_STANDING = 5  # what a Pokémon that is still up counts for besides its HP


def reds_margin(setup: Setup, rng: random.Random, seed: int) -> int:
    """The HP by which red wins, or loses if it is below 0. It is far less noisy than who did."""
    dice, bot = SeededDice(seed), Normal()
    state = opening.start(setup, dice).state
    while seat := waiting(state):
        state = turn.decide(state, seat, bot.choose(views.view(state, seat), rng), dice).state
    assert state.winner
    left = sum(member.hp + _STANDING for member in state.side(state.winner).team if member.hp)
    return left if state.winner is RED else -left


def _team_with(card: PokemonCard | Item, rng: random.Random) -> Team:
    cards = shipped_library()
    own = (
        Team(name="Priced", pokemon=(), items=(card,))
        if isinstance(card, Item)
        else Team(name="Priced", pokemon=(card,))
    )
    team = team_generation.with_pokemon(own, QUICK, cards, rng)
    team = attrs.evolve(team, pokemon=tuple(rng.sample(team.pokemon, len(team.pokemon))))
    return team_generation.with_field(team_generation.with_items(team, QUICK, cards, rng), cards, rng)


def worth_in_one_game(card: PokemonCard | Item, number: int) -> float:
    """Its team's margin in points, less the part of it that the other cards' points explain."""
    cards, rng = shipped_library(), rng_from("price", number)
    own, foe, arenas = _team_with(card, rng), team_generation.random_team(QUICK, cards, rng), cards.all(Arena)
    sign, teams = (1, (own, foe)) if number % 2 else (-1, (foe, own))
    margin = reds_margin(Setup(QUICK.name, arenas[number // 2 % len(arenas)], *teams), rng, derive("price", number))
    others = own.cost - (card.cost if isinstance(card, Item) else points(card))
    return POINTS_AN_HP * sign * margin - (others - foe.cost)


def price_of(card: PokemonCard | Item, worths: Sequence[float]) -> Price:
    least = 0 if isinstance(card, Item) else 1
    mean, doubt = statistics.fmean(worths), 1.96 * statistics.stdev(worths) / sqrt(len(worths))
    fair = max(least, round(mean))
    low, high = (max(least, round(end, 1)) for end in (mean - doubt, mean + doubt))
    return Price(card.name, fair, min(low, fair), max(high, fair), card.points)


def pricings(path: Path) -> list[Pricing]:
    priced = [card for card, _ in Library.with_pack(path)[1] if isinstance(card, PokemonCard | Item)]
    if not priced:
        raise BadInput(f"{path}: it has no Pokémon and no item, and only those have a price")
    return [Pricing(card.name, GAMES, partial(worth_in_one_game, card), partial(price_of, card)) for card in priced]
