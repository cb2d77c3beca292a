"""What a run is offered. Things that are offered together have nearly the same points, or a price to match."""

from collections.abc import Callable, Iterable

from pokemini.core.text import normalise
from pokemini.games.arena.content.cards import Item, Perk, PokemonCard
from pokemini.games.arena.content.packs import Library
from pokemini.games.arena.content.teams import points
from pokemini.games.arena.league.leagues import OFFERS, Gym
from pokemini.games.arena.league.roads import Stop, drawn
from pokemini.games.arena.league.runs import MOST_HELD_PERKS, Kind, Offer, Run

SHOP_ITEMS = 4
USUAL_PERK_POINTS = 6


def perk_points(perk: Perk) -> int:
    return USUAL_PERK_POINTS if perk.points is None else perk.points


def _alike(names: list[str], worth: Callable[[str], int]) -> list[str]:
    """The first, and the next two that keep all three within a point; or failing that, the nearest."""
    chosen, rest = names[:1], names[1:]
    while rest and len(chosen) < OFFERS:
        worths = [worth(name) for name in chosen]
        chosen.append(min(rest, key=lambda name: max(1, worth(name) - min(worths), max(worths) - worth(name))))
        rest.remove(chosen[-1])
    return chosen


def _newcomers(run: Run, names: Iterable[str], *seed: object) -> list[str]:
    taken = set(map(normalise, run.roster))
    return [name for name in drawn(names, run.seed, *seed) if normalise(name) not in taken]


def companions(run: Run) -> tuple[Offer, ...]:
    names = _newcomers(run, run.league.companions, "companion", len(run.roster))
    return tuple(Offer(Kind.COMPANION, name) for name in names[:OFFERS])


def wild(run: Run, stop: Stop, cards: Library) -> tuple[Offer, ...]:
    names = _newcomers(run, run.league.gym[stop.leg].wild, "wild", stop.step)
    return tuple(Offer(Kind.RECRUIT, name) for name in _alike(names, lambda n: points(cards.get(PokemonCard, n))))


def _new_perks(run: Run, cards: Library, *seed: object) -> list[str]:
    """Without those that would change none of the team's attacks."""
    attacks = [attack for name in run.roster for attack in cards.get(PokemonCard, name).attacks]
    useful = (perk.name for perk in run.league.perk if not perk.adds or any(map(perk.changes, attacks)))
    names = drawn(useful, "perk", run.seed, *seed) if len(run.perks) < MOST_HELD_PERKS else []
    return [name for name in names if name not in run.perks]


def shop(run: Run, stop: Stop, cards: Library) -> tuple[Offer, ...]:
    road = run.league.road
    assert road is not None
    items = drawn(run.league.gym[stop.leg].shop, "shop", run.seed, stop.step)[:SHOP_ITEMS]
    stock = [Offer(Kind.ITEM, name, price=road.item_price * max(1, cards.get(Item, name).cost)) for name in items]
    for name in _new_perks(run, cards, "shop", stop.step)[:1]:
        stock.append(Offer(Kind.PERK, name, price=road.perk_price * perk_points(run.league.perk_called(name))))
    return tuple(sorted(stock, key=lambda offer: offer.price))


def evolutions(run: Run, names: Iterable[str], cards: Library) -> list[Offer]:
    grown = {normalise(name): forms for name, forms in run.league.evolutions.items()}
    each, taken = run.league.road.evolution_price if run.league.road else 0, set(map(normalise, run.roster))

    def price(name: str, form: str) -> int:
        return each * max(1, points(cards.get(PokemonCard, form)) - points(cards.get(PokemonCard, name)))

    return [
        Offer(Kind.EVOLUTION, form, name, price(name, form))
        for name in names
        for form in grown.get(normalise(name), ())
        if normalise(form) not in taken
    ]


def _one_of_each(run: Run, gym: Gym, cards: Library) -> tuple[Offer, ...]:
    """A recruit, an evolution and an item, where there is one; an evolution is first offered to those who fought."""
    names = sorted(drawn(run.roster, run.seed, run.badges), key=lambda name: name not in run.fighters)
    kinds = (
        [Offer(Kind.RECRUIT, name) for name in _newcomers(run, gym.recruits, run.badges)],
        [Offer(offer.kind, offer.card, offer.replaces) for offer in evolutions(run, names, cards)],
        [Offer(Kind.ITEM, name) for name in drawn(gym.prizes, run.seed, run.badges)],
    )
    firsts, others = [each[0] for each in kinds if each], [offer for each in kinds for offer in each[1:]]
    return tuple([*firsts, *others][:OFFERS])


def for_a_badge(run: Run, gym: Gym, cards: Library) -> tuple[Offer, ...]:
    if not run.league.perk:
        return _one_of_each(run, gym, cards)
    names = _alike(_new_perks(run, cards, "badge", run.badges), lambda name: perk_points(run.league.perk_called(name)))
    return tuple(Offer(Kind.PERK, name) for name in names)
