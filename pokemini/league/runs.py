"""A gym run's rules. A run holds its whole league and its present offers, so it resumes as it was left."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

import attrs
from attrs import field, frozen

from pokemini.arena import drafting
from pokemini.arena.board import Arena
from pokemini.arena.cards import Item, PokemonCard
from pokemini.arena.library import Library
from pokemini.arena.teams import QUICK, Setup, Team
from pokemini.core.dice import derive, rng_from
from pokemini.core.schema import between
from pokemini.core.text import fold
from pokemini.league.leagues import OFFERS, Gym, League

FORMAT = 1
COMPANIONS = 2


class Kind(StrEnum):
    STARTER = "starter"
    COMPANION = "companion"
    RECRUIT = "recruit"
    EVOLUTION = "evolution"
    ITEM = "item"


@frozen
class Offer:
    kind: Kind
    card: str
    replaces: str = ""  # the Pokémon that evolves


@frozen(kw_only=True)
class Run:
    format: int
    seed: int
    badges: int = field(default=0, validator=between(0))
    losses: int = field(default=0, validator=between(0))
    roster: tuple[str, ...] = ()
    bag: tuple[str, ...] = ()  # every battle has them afresh
    offers: tuple[Offer, ...] = ()  # one must be taken before the next battle
    fighters: tuple[str, ...] = ()  # in the latest battle
    league: League

    def __attrs_post_init__(self) -> None:
        if self.badges > len(self.league.gym) or not (self.roster or self.offers):
            raise ValueError("its badges or its roster cannot be so")
        if any(offer.kind is Kind.EVOLUTION and offer.replaces not in self.roster for offer in self.offers):
            raise ValueError("an offer evolves a Pokémon that is not on the roster")

    @property
    def is_won(self) -> bool:
        return self.badges == len(self.league.gym)

    @property
    def is_over(self) -> bool:
        return self.is_won or self.losses >= self.league.lives

    @property
    def gym(self) -> Gym:
        """The next, or else the last."""
        return self.league.gym[min(self.badges, len(self.league.gym) - 1)]

    @property
    def battle(self) -> int:
        """The next one's number, from 1."""
        return self.badges + self.losses + 1


def begin(league: League, seed: int) -> Run:
    offers = tuple(Offer(Kind.STARTER, starter.pokemon) for starter in league.starter)
    return Run(format=FORMAT, seed=seed, league=league, offers=offers)


def _drawn(run: Run, offers: Iterable[Offer]) -> list[Offer]:
    """In an order that the run's seed decides."""
    return sorted(
        set(offers),
        key=lambda offer: derive(run.seed, run.badges, len(run.roster), offer.kind, offer.card, offer.replaces),
    )


def _newcomers(run: Run, kind: Kind, names: Iterable[str]) -> list[Offer]:
    return _drawn(run, (Offer(kind, name) for name in names if fold(name) not in map(fold, run.roster)))


def take(run: Run, offer: Offer) -> Run:
    roster, bag = run.roster, run.bag
    if offer.kind is Kind.ITEM:
        bag = (*bag, offer.card)
    elif offer.kind is Kind.EVOLUTION:
        roster = tuple(offer.card if name == offer.replaces else name for name in roster)
    else:
        roster = (*roster, offer.card)
    if offer.kind is Kind.STARTER:
        bag = next((starter.items for starter in run.league.starter if starter.pokemon == offer.card), ())
    run = attrs.evolve(run, roster=roster, bag=bag, offers=())
    if offer.kind in (Kind.STARTER, Kind.COMPANION) and len(roster) <= COMPANIONS:
        return attrs.evolve(run, offers=tuple(_newcomers(run, Kind.COMPANION, run.league.companions)[:OFFERS]))
    return run


def _rewards(run: Run, gym: Gym) -> tuple[Offer, ...]:
    """One of each kind, where there is one; an evolution is first offered to those who fought."""
    grown = {fold(name): forms for name, forms in run.league.evolutions.items()}
    evolutions = [
        Offer(Kind.EVOLUTION, form, name)
        for name in run.roster
        for form in grown.get(fold(name), ())
        if form not in run.roster
    ]
    kinds = (
        _newcomers(run, Kind.RECRUIT, gym.recruits),
        sorted(_drawn(run, evolutions), key=lambda offer: offer.replaces not in run.fighters),
        _drawn(run, (Offer(Kind.ITEM, name) for name in gym.prizes)),
    )
    return tuple(
        [*(offers[0] for offers in kinds if offers), *(offer for offers in kinds for offer in offers[1:])][:OFFERS]
    )


def after_battle(run: Run, won: bool, fighters: Sequence[str]) -> Run:
    gym, run = run.gym, attrs.evolve(run, fighters=tuple(fighters))
    if not won:
        return attrs.evolve(run, losses=run.losses + 1)
    run = attrs.evolve(run, badges=run.badges + 1)
    return run if run.is_won else attrs.evolve(run, offers=_rewards(run, gym))


def battle_seed(run: Run) -> int:
    return derive("gym", run.seed, run.battle) % 2**48


def setup_for(run: Run, fighters: Sequence[str], items: Sequence[str], cards: Library) -> Setup:
    team = Team(
        name="Your team",
        pokemon=tuple(cards.get(PokemonCard, name) for name in fighters),
        items=tuple(cards.get(Item, name) for name in items),
    )
    own = drafting.with_field(team, cards, rng_from("field", run.seed))
    return Setup(QUICK.name, cards.get(Arena, run.gym.arena), own, run.gym.team(cards))
