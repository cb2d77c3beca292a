"""Exact chances, from what a seat can see."""

from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache
from math import comb
from typing import NamedTuple

from pokemini.core.sums import add_up
from pokemini.games.journey.content.board import Trail
from pokemini.games.journey.content.cards import FACES, Colour, Use, catching_faces
from pokemini.games.journey.content.packs import RIVAL
from pokemini.games.journey.rules import battles, trading
from pokemini.games.journey.rules.reducer import swapped
from pokemini.games.journey.rules.state import Names, Offer, State, Trainer
from pokemini.games.journey.rules.views import unseen_chips, unseen_items


def catch_chance(state: State, chip: str, ball: str | None = None) -> float:
    return len(catching_faces(state.kit.chip[chip], state.kit.item[ball] if ball else None)) / len(FACES)


class CatchOdds(NamedTuple):
    """What a facedown chip may be."""

    least_pp: int
    most_pp: int
    chance: float  # of catching it without a Ball
    completing: int  # how many would complete one of the trainer's groups
    among: int


def completing(state: State, team: Names) -> set[str]:
    """The chips that would each complete a group."""
    gaps = ([name for name in group if name not in team] for member in team for group in state.kit.groups_with[member])
    return {gap[0] for gap in gaps if len(gap) == 1}


def catch_odds(state: State, colour: Colour, team: Names) -> CatchOdds:
    """There must be a facedown chip of that colour."""
    chips = unseen_chips(state, colour)
    pp = [state.kit.chip[name].pp for name in chips]
    chance = add_up(catch_chance(state, name) for name in chips) / len(chips)
    return CatchOdds(min(pp), max(pp), chance, len(completing(state, team).intersection(chips)), len(chips))


@cache
def win_chance(ahead: int) -> float:
    """J20: for the side that is this far ahead before the dice. Ties are rolled again."""
    leads = [ahead + mine - theirs for mine in FACES for theirs in FACES]
    return sum(lead > 0 for lead in leads) / sum(lead != 0 for lead in leads)


@lru_cache(maxsize=256)
def _best_two(bonuses: tuple[tuple[int, int], ...], pool: int, hand: int, wanted: int) -> Mapping[int, int]:
    """How many hands from the pool have each total of their best `wanted` cards. `bonuses` fall, with their counts."""
    if not wanted or not bonuses:
        return {0: comb(pool, hand)}
    (bonus, count), ways = bonuses[0], Counter[int]()
    for held in range(min(count, hand) + 1):
        used = min(held, wanted)
        for total, hands in _best_two(bonuses[1:], pool - count, hand - held, wanted - used).items():
            ways[total + used * bonus] += hands * comb(count, held)
    return ways


def bonus_chances(state: State, other: Trainer) -> dict[int, float]:
    """The chance of each total that a hidden hand's best cards could make, were it dealt from the unseen cards."""
    unseen, item = unseen_items(state), state.kit.item
    size = min(len(other.hand), len(unseen))
    counts = Counter(item[card].bonus for card in unseen if item[card].use is Use.BONUS)
    ways = _best_two(tuple(sorted(counts.items(), reverse=True)), len(unseen), size, battles.MOST_BONUSES)
    return {total: hands / comb(len(unseen), size) for total, hands in sorted(ways.items()) if hands}


def strongest(state: State, trainer: Trainer) -> str:
    return max(trainer.standing, key=lambda name: (state.kit.strength(name, trainer.team), -state.kit.chip[name].pp))


def best_cards(state: State, trainer: Trainer) -> Names:
    return max(battles.bonus_choices(state, trainer), key=state.kit.bonus_total)


class Fight(NamedTuple):
    mine: int
    theirs: int  # without cards
    bare: float  # the chance to win if they play none
    armed: float  # and if they play the best two that they hold


def fight(state: State, me: Trainer, chip: str, cards: Names, foe: str) -> Fight:
    """Against the foe's named fighter, or else their strongest."""
    kit, battle = state.kit, state.battle
    mine = kit.strength(chip, me.team) + kit.bonus_total(cards) + battles.resolve(state, me)
    if foe == RIVAL:
        theirs, extras = kit.rival[state.fight.rival or ""].strength, {0: 1.0}
    else:
        other = state.trainers[foe]
        named = battle.corner(foe).chips if battle else ()
        theirs = kit.strength(named[0] if named else strongest(state, other), other.team)
        extras = bonus_chances(state, other)
    bare = win_chance(mine - theirs)
    less = add_up(chance * (bare - win_chance(mine - theirs - extra)) for extra, chance in extras.items())
    return Fight(mine, theirs, bare, bare - less)


def final_chance(state: State, me: Trainer) -> float:
    """With the strongest fighter and the best cards, against a Rival who is not yet turned up."""
    if not me.standing:
        return 0.0
    kit = state.kit
    mine = kit.strength(strongest(state, me), me.team) + kit.bonus_total(best_cards(state, me))
    mine += battles.PER_DEFEAT * me.defeats
    return add_up(win_chance(mine - rival.strength) for rival in kit.rivals) / len(kit.rivals)


def landings(state: State) -> dict[str, Trail]:
    """Where the move under way can end, each with the rest of one way there."""
    found: dict[str, Trail] = {}
    for route in state.kit.board.routes(state.trail, state.left, state.mover.qualified):
        found.setdefault(route[-1], route[len(state.trail) :])
    return found


def meetings(state: State) -> dict[str, Trail]:
    """The trainers whom the move under way can still meet further on, each with the shortest way there."""
    found: dict[str, Trail] = {}
    for route in state.kit.board.routes(state.trail, state.left, state.mover.qualified):
        ahead = route[len(state.trail) :]
        for steps, space in enumerate(ahead, 1):
            for other in state.met_on(space):
                found[other.seat] = min(found.get(other.seat, ahead[:steps]), ahead[:steps], key=len)
    return found


def meetings_ahead(state: State) -> dict[str, Trail]:
    """Those with whom something could be done."""
    return {
        seat: way
        for seat, way in meetings(state).items()
        if trading.swaps(state, state.trainers[seat], False) or not battles.obstacle(state, state.trainers[seat])
    }


class TradeSide(NamedTuple):
    """Each number before the trade and after it."""

    seat: str
    pp: tuple[int, int]
    strength: tuple[int, int]  # of the best fighter


def trade_sides(state: State, offer: Offer) -> list[TradeSide]:
    """The one who offers it first."""
    mover, other = state.mover, state.trainers[offer.to]

    def best(trainer: Trainer) -> int:
        return max((state.kit.strength(name, trainer.team) for name in trainer.standing), default=0)

    afters = (
        (mover, swapped(mover, offer.give, offer.take, offer.take in other.down)),
        (other, swapped(other, offer.take, offer.give, offer.give in mover.down)),
    )
    return [TradeSide(old.seat, (state.pp(old), state.pp(new)), (best(old), best(new))) for old, new in afters]
