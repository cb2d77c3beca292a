"""What a team and a hand are worth, as the number of turns that their trainer still needs to win."""

from functools import lru_cache
from math import exp
from typing import NamedTuple

from pokemini.core.fast_copy import evolve
from pokemini.core.sums import add_up
from pokemini.games.journey.content.cards import Item, Use
from pokemini.games.journey.content.packs import Kit
from pokemini.games.journey.rules.battles import MOST_BONUSES, PER_DEFEAT
from pokemini.games.journey.rules.odds import win_chance
from pokemini.games.journey.rules.state import GOAL, HIDDEN, ITEM_LIMIT, Names, Trainer, without

PP_A_TURN = 1.1
LAST_CATCH = 0.8  # turns that even one missing PP costs, beyond its share
RETRY = 10.0  # turns that a lost final battle costs
FALLEN_SHARE = 0.4  # of a knocked-out chip's PP, which may come back by itself
USUAL_FIGHTER, USUAL_CARDS = 8.5, 7.0  # what a trainer who is far from the Plateau can hope to have there
BALL, POTION, DOLL = 0.2, 0.9, 0.4  # turns; a Ball's grows with the adjustments that it allows
SPARE_BONUS, SURPLUS = 0.08, 0.05  # for each point beyond the best two cards, and beyond the goal
HIDDEN_CARD, HIDDEN_BONUS = 0.45, 1.1


@lru_cache(maxsize=4096)
def _final(rivals: tuple[int, ...], power: int) -> float:
    """Spread a little, since the power that one ends up with is a guess."""
    return add_up(win_chance(power + luck - rival) for rival in rivals for luck in (-2, 0, 2)) / (3 * len(rivals))


def given(trainer: Trainer, *cards: str) -> Trainer:
    return evolve(trainer, hand=trainer.hand + cards)


def spent(trainer: Trainer, cards: Names) -> Trainer:
    return evolve(trainer, hand=without(trainer.hand, cards) or ()) if cards else trainer


def felled(trainer: Trainer, chip: str) -> Trainer:
    return evolve(trainer, down=trainer.down | {chip})


def revived(trainer: Trainer, *chips: str) -> Trainer:
    return evolve(trainer, down=trainer.down.difference(chips))


class Position(NamedTuple):
    """All that matters of a trainer. Potions in the hand count as played."""

    pp: int
    fighter: int
    asleep: int  # knocked-out PP
    cards: float  # the best two Attack Bonuses
    defeats: int
    spare: tuple[float, ...]  # what each other card is worth
    for_the_road: tuple[float, ...]  # the same for those that are of little use once the team is complete
    free_slots: int  # in the hand, for those


@lru_cache(maxsize=8192)
def _turns(rivals: tuple[int, ...], position: Position) -> float:
    pp, fighter, asleep, cards, defeats, spare, for_the_road, free_slots = position
    short = max(0.0, (GOAL - pp) / 2, GOAL - pp - FALLEN_SHARE * asleep)
    road = short / PP_A_TURN + LAST_CATCH if short else 0.0
    power = fighter + max(0.0, USUAL_FIGHTER - fighter) * min(1.0, road / 12) + PER_DEFEAT * defeats
    power += cards + max(0.0, USUAL_CARDS - cards) * (1 - exp(-(road + 3) / 10))
    low, high = _final(rivals, int(power)), _final(rivals, int(power) + 1)
    losing = 1 - low - (high - low) * (power % 1)
    need = min(1.0, 0.15 + short / 6)
    kept = sorted([*spare, *[need * value for value in for_the_road]], reverse=True)[:free_slots]
    return road + losing * RETRY - add_up(kept) - SURPLUS * min(5, max(0, pp - GOAL))


class TurnEstimator:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._rivals = tuple(rival.strength for rival in kit.rivals)
        self._known: dict[Trainer, Position] = {}

    def gain(self, before: Trainer, after: Trainer) -> float:
        return self.turns(before) - self.turns(after)

    def turns(self, trainer: Trainer) -> float:
        return _turns(self._rivals, self.position_of(trainer))

    def growth(self, before: Position, pp: int, strength: int) -> float:
        """The gain from one more chip, if it completes no group."""
        after = Position(before.pp + pp, max(before.fighter, strength), *before[2:])
        return _turns(self._rivals, before) - _turns(self._rivals, after)

    def position_of(self, trainer: Trainer) -> Position:
        if (position := self._known.get(trainer)) is None:
            position = self._known[trainer] = self._position_of(trainer)
        return position

    def _position_of(self, trainer: Trainer) -> Position:
        kit, hidden = self._kit, trainer.hand.count(HIDDEN)
        held: dict[Use, list[Item]] = {use: [] for use in kit.of_use}
        for card in trainer.hand:
            if card != HIDDEN:
                held[kit.item[card].use].append(kit.item[card])
        potions, fallen = len(held[Use.POTION]), sorted(trainer.fallen, key=lambda name: -kit.chip[name].pp)
        fit = (*trainer.standing, *fallen[:potions])
        bonuses = sorted([item.bonus for item in held[Use.BONUS]], reverse=True)
        spare = [SPARE_BONUS * bonus for bonus in bonuses[MOST_BONUSES:]] + [HIDDEN_CARD] * hidden
        spare += [POTION / nth for nth in range(1, 1 + potions - len(fallen))]
        for_the_road = [DOLL / nth for nth in range(1, 1 + len(held[Use.DOLL]))]
        for_the_road += [BALL * len(item.adjusts) ** 1.3 for item in held[Use.BALL]]
        return Position(
            sum([kit.chip[name].pp for name in fit]),
            max([kit.strength(name, trainer.team) for name in fit], default=0),
            sum([kit.chip[name].pp for name in fallen[potions:]]),
            sum(bonuses[:MOST_BONUSES]) + min(USUAL_CARDS, HIDDEN_BONUS * hidden),
            trainer.defeats,
            tuple(spare),
            tuple(for_the_road),
            ITEM_LIMIT - len(bonuses[:MOST_BONUSES]),
        )
