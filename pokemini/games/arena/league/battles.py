"""Whom a run fights, and the set-up of that battle."""

from collections.abc import Sequence
from typing import NamedTuple

from attrs import evolve

from pokemini.core.dice import derive, rng_from
from pokemini.games.arena.content import team_generation
from pokemini.games.arena.content.board import Arena
from pokemini.games.arena.content.cards import Item, PokemonCard
from pokemini.games.arena.content.enums import Luck
from pokemini.games.arena.content.packs import Library
from pokemini.games.arena.content.teams import FLAGS, QUICK, Setup, Team
from pokemini.games.arena.content.terms import SideTerms, Terms
from pokemini.games.arena.league.leagues import Style, Whom
from pokemini.games.arena.league.roads import LANES, Stop, drawn
from pokemini.games.arena.league.runs import Run

MOST_ITEMS = QUICK.items


class Opponent(NamedTuple):
    name: str
    style: Style
    arena: Arena
    team: Team
    fighters: int  # the most that the player brings
    terms: Terms  # without the player's own perks and damage


def leader(run: Run, leg: int, cards: Library) -> Opponent:
    gym, rule = run.league.gym[leg], run.rule_at(leg)
    team = gym.team(cards, rule)
    team = evolve(team, items=(*team.items, *(cards.get(Item, name) for level in run.levels for name in level.items)))
    names = (*gym.perks, *(name for level in run.levels for name in level.perks))
    perks = tuple({perk.name: perk for perk in map(run.league.perk_called, names)}.values())
    terms = Terms(blue=SideTerms(perks=perks))
    if rule:
        yours, theirs = ((perk,) if (perk := rule.perk) and rule.whom != no else () for no in (Whom.LEADER, Whom.YOU))
        terms = Terms(
            rule=rule.name,
            red=SideTerms(perks=yours, score=rule.your_score, lasts=rule.hold_out),
            blue=SideTerms(perks=(*theirs, *perks), score=rule.leader_score, lasts=rule.win_by),
            spreads=rule.spreads,
            every=rule.every,
        )
    return Opponent(gym.leader, gym.style, gym.ground(cards, rule), team, gym.fighters, terms)


def trainer(run: Run, stop: Stop, cards: Library) -> Opponent:
    road, seed = run.league.road, ("trainer", run.seed, stop.step, stop.lane)
    assert road is not None
    people = drawn(road.trainers, "trainers", run.seed)  # in turn, so that nobody is met twice running
    name = people[(stop.step * LANES + stop.lane) % len(people)]
    names = drawn(run.league.gym[stop.leg].trainers, *seed)[: road.trainer_brings]
    pokemon = tuple(cards.get(PokemonCard, each) for each in names)
    team = evolve(team_generation.empty_team(cards, "On the road"), pokemon=pokemon)
    arena = cards.get(Arena, drawn((gym.arena for gym in run.league.gym), *seed)[0]).without_flags()
    return Opponent(name, drawn(Style, *seed)[0], arena, team, road.fighters, Terms())


def opponent(run: Run, cards: Library) -> Opponent:
    """The trainer who stands in the way, or else the next leader."""
    return trainer(run, run.stop, cards) if run.challenged and run.stop else leader(run, run.leg, cards)


def battle_seed(run: Run) -> int:
    return derive("gym", run.seed, run.battle) % 2**48


def setup_for(run: Run, fighters: Sequence[str], items: Sequence[str], cards: Library) -> Setup:
    foe = opponent(run, cards)
    own = Team(
        name="Your team",
        pokemon=tuple(cards.get(PokemonCard, name) for name in fighters),
        terrain=foe.team.terrain,
        weather=foe.team.weather,
        items=tuple(cards.get(Item, name) for name in items),
    )
    if not foe.terms.rule:
        own = team_generation.with_field(own, cards, rng_from("field", run.seed))
    damage = tuple(run.damage.get(name, 0) for name in fighters)
    yours = evolve(foe.terms.red, perks=(*foe.terms.red.perks, *run.held_perks), damage=damage if any(damage) else ())
    terms = evolve(foe.terms, red=yours)
    form, luck = FLAGS if foe.arena.flags else QUICK, Luck.STEADY if run.league.road or foe.arena.flags else Luck.DICE
    return Setup(form.name, foe.arena, own, foe.team, luck, None if terms == Terms() else terms)
