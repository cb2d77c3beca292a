"""A gym run's rules: what each choice, and each battle's result, does to it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from attrs import evolve

from pokemini.core.errors import Refused
from pokemini.core.text import counted, letters_of, listed
from pokemini.games.arena.content.cards import PokemonCard
from pokemini.games.arena.content.enums import RED
from pokemini.games.arena.content.packs import Library
from pokemini.games.arena.content.teams import Setup
from pokemini.games.arena.league import battles, offers
from pokemini.games.arena.league.leagues import League
from pokemini.games.arena.league.roads import Stop, StopKind
from pokemini.games.arena.league.runs import COMPANIONS, FORMAT, LEAVE, Kind, Offer, Run
from pokemini.games.arena.rules.state import State


class Result(NamedTuple):
    won: bool
    damage: Mapping[str, int]  # of each Pokémon that was brought
    used: Sequence[str] = ()  # items


def result_of(setup: Setup, end: State) -> Result:
    used = Counter(item.name for item in setup.red.items) - Counter(item.name for item in end.red.items)
    damage = {pokemon.name: pokemon.card.hp - pokemon.hp for pokemon in end.red.team}
    return Result(end.winner is RED, damage, tuple(used.elements()))


def begin(league: League, seed: int, level: int = 1) -> Run:
    starters = tuple(Offer(Kind.STARTER, starter.pokemon) for starter in league.starter)
    coins = league.road.coins if league.road else 0
    return Run(format=FORMAT, seed=seed, level=level, coins=coins, league=league, offers=starters)


def _joined(run: Run, offer: Offer) -> Run:
    run = evolve(run, roster=(*run.roster, offer.card), offers=())
    if offer.kind is Kind.STARTER:
        run = evolve(run, bag=next((each.items for each in run.league.starter if each.pokemon == offer.card), ()))
    if offer.kind is not Kind.RECRUIT:
        return evolve(run, offers=offers.companions(run)) if len(run.roster) <= COMPANIONS else run
    if run.league.road and len(run.roster) > run.league.road.roster:
        return evolve(run, offers=tuple(Offer(Kind.RELEASE, name) for name in run.roster))
    return evolve(run, news=f"{offer.card} joins you.")


def _replaced(run: Run, old: str, new: str | None, news: str) -> Run:
    """The new one has the old one's damage."""
    names = {name: new if name == old else name for name in run.roster}
    roster, fighters = (tuple(filter(None, map(names.get, each))) for each in (run.roster, run.fighters))
    damage = {now: amount for name, amount in run.damage.items() if (now := names[name])}
    return evolve(run, roster=roster, fighters=fighters, damage=damage, offers=(), news=news)


def take(run: Run, offer: Offer) -> Run:
    """Only a shop lets more than one be taken."""
    if offer.price > run.coins:
        raise Refused(f"That costs {counted(offer.price, 'coin')}, and you have {run.coins}")
    run = evolve(run, coins=run.coins - offer.price, news="")
    in_a_shop = run.stop is not None and run.stop.kind is StopKind.SHOP
    left = tuple(other for other in run.offers if other != offer) if in_a_shop and LEAVE in run.offers else ()
    match offer.kind:
        case Kind.LEAVE:
            return evolve(run, offers=())
        case Kind.ITEM:
            return evolve(run, bag=(*run.bag, offer.card), offers=left, news=f"{offer.card} goes into your bag.")
        case Kind.PERK:
            return evolve(run, perks=(*run.perks, offer.card), offers=left, news=f"Your team now has {offer.card}.")
        case Kind.EVOLUTION:
            return _replaced(run, offer.replaces, offer.card, f"{offer.replaces} evolves into {offer.card}!")
        case Kind.RELEASE:
            return _replaced(run, offer.card, None, f"{offer.card} goes back to the wild.")
    return _joined(run, offer)


def _offering(run: Run, offered: Sequence[Offer]) -> Run:
    return evolve(run, offers=(*offered, LEAVE)) if offered else run


def walk(run: Run, stop: Stop, cards: Library) -> Run:
    if stop not in run.ways:
        raise Refused("No road leads there from where you are")
    run = evolve(run, path=(*run.path, stop.lane), news="")
    match stop.kind:
        case StopKind.TRAINER:
            return evolve(run, challenged=True)
        case StopKind.REST:
            return evolve(run, damage={}, news="After a rest, everyone has full HP.")
        case StopKind.WILD:
            return _offering(run, offers.wild(run, stop, cards))
    return _offering(run, offers.shop(run, stop, cards))


def _worn(run: Run, result: Result) -> Run:
    """With the battle's damage, and without the items that it used. A league may spell a card another way."""
    on_roster = {letters_of(name) or name: name for name in run.roster}
    damage = {
        on_roster[key]: hurt for name, hurt in result.damage.items() if (key := letters_of(name) or name) in on_roster
    }
    if not run.league.road:
        return evolve(run, fighters=tuple(damage))
    bag = list(run.bag)
    for used in result.used:
        if held := [name for name in bag if letters_of(name) == letters_of(used)]:
            bag.remove(used if used in held else held[0])
    kept = {name: hurt for name, hurt in (run.damage | damage).items() if hurt}
    return evolve(run, fighters=tuple(damage), damage=kept, bag=tuple(bag))


def _with_a_badge(run: Run, cards: Library) -> Run:
    gym, road = run.gym, run.league.road
    run = evolve(run, badges=run.badges + 1, news="")
    if run.is_won:
        return run
    if road:
        damage = {name: min(hurt, cards.get(PokemonCard, name).hp) - run.heals for name, hurt in run.damage.items()}
        gifts = [counted(road.badge_purse, "coin"), *([f"{run.heals} HP for each Pokémon"] if run.heals else [])]
        run = evolve(
            run,
            coins=run.coins + road.badge_purse,
            damage={name: hurt for name, hurt in damage.items() if hurt > 0},
            news=f"The {gym.badge} Badge brings {listed(gifts)}.",
        )
    return evolve(run, offers=offers.for_a_badge(run, gym, cards))


def after_battle(run: Run, result: Result, cards: Library) -> Run:
    foe, at_a_gym = battles.opponent(run, cards).name, not run.challenged
    run = evolve(_worn(run, result), challenged=False)
    if not result.won:
        healed = " Your team is healed." if run.league.road and run.losses + 1 < run.lives else ""
        return evolve(run, losses=run.losses + 1, damage={}, news=f"{foe} beat you, which costs a life.{healed}")
    if at_a_gym:
        return _with_a_badge(run, cards)
    news = f"You beat {foe}, and win {counted(run.purse, 'coin')}."
    run = evolve(run, trainers=run.trainers + 1, coins=run.coins + run.purse, news=news)
    return _offering(run, offers.evolutions(run, run.fighters, cards))


def open_levels(league: League, played: Sequence[Run]) -> range:
    """A win opens the next level of any league with that name."""
    best = max((run.level for run in played if run.is_won and run.league.name == league.name), default=0)
    return range(1, min(best + 1, league.levels) + 1)
