"""What catches, cards and spaces would gain one trainer, in turns saved."""

from collections import Counter
from collections.abc import Mapping
from functools import cached_property, lru_cache

from pokemini.core.fast_copy import evolve
from pokemini.core.sums import add_up
from pokemini.games.journey.bots.scoring import TurnEstimator, given, revived, spent
from pokemini.games.journey.content.board import Board, Kind
from pokemini.games.journey.content.cards import FACES, Colour, Effect, Use, faces_for
from pokemini.games.journey.rules import catching, odds
from pokemini.games.journey.rules.movement import ITEMS_DRAWN
from pokemini.games.journey.rules.state import GOAL, State, Trainer, without
from pokemini.games.journey.rules.upkeep import REVIVES_ALL
from pokemini.games.journey.rules.views import unseen_chips, unseen_items

OPTIONAL_CARD = 0.7  # a Challenge or a Forced Trade
FADING = 0.8  # of each turn further ahead


@lru_cache(maxsize=4)
def _ends(board: Board) -> dict[str, list[set[str]]]:
    """For each road space and each face of the die, where a move can end."""
    roads = [space.id for space in board.spaces if space.id not in board.track and space.links]
    return {id_: [{route[-1] for route in board.routes((id_,), face, False)} for face in FACES] for id_ in roads}


class MoveScores:
    """With `thrift` 0, cards are spent as if they were free. `foresight` is how many more moves it looks ahead."""

    def __init__(self, state: State, me: Trainer, thrift: float, foresight: int) -> None:
        self.state, self.me, self.kit = state, me, state.kit
        self.appraiser = TurnEstimator(state.kit)
        self._thrift, self._foresight = thrift, foresight
        self._unseen: dict[Colour, float] = {}

    def gain(self, after: Trainer) -> float:
        return self.appraiser.gain(self.me, after)

    def price(self, cards: tuple[str, ...]) -> float:
        """Never nothing, so that no card is thrown away."""
        return 0.01 * len(cards) - self._thrift * self.gain(spent(self.me, cards))

    @cached_property
    def _ball_prices(self) -> dict[str | None, float]:
        return {None: 0.0} | {ball: self.price((ball,)) for ball in self.state.held(self.me, Use.BALL)}

    def _throws(self, gain: float, catch: tuple[int, ...]) -> dict[str | None, float]:
        item = self.kit.item
        return {
            ball: gain * len(faces_for(catch, item[ball].adjusts if ball else ())) / len(FACES) - price
            for ball, price in self._ball_prices.items()
        }

    def throws(self, chip: str) -> dict[str | None, float]:
        """By Ball."""
        return self._throws(self.gain(evolve(self.me, team=(*self.me.team, chip))), self.kit.chip[chip].catch)

    def facedown(self, colour: Colour) -> float:
        if colour not in self._unseen:
            chips, position = unseen_chips(self.state, colour), self.appraiser.position_of(self.me)
            completing = odds.completing(self.state, self.me.team)
            total = add_up([max(self.throws(name).values()) for name in chips if name in completing])
            rest = [self.kit.chip[name] for name in chips if name not in completing]
            alike = Counter([(chip.pp, max(chip.strength, position.fighter), chip.catch) for chip in rest])
            for (pp, strength, catch), count in alike.items():
                total += count * max(self._throws(self.appraiser.growth(position, pp, strength), catch).values())
            self._unseen[colour] = total / max(1, len(chips))
        return self._unseen[colour]

    @cached_property
    def card_drawn(self) -> float:
        unseen = Counter(unseen_items(self.state))
        return add_up(self.gain(given(self.me, card)) * count for card, count in unseen.items()) / max(
            1, unseen.total()
        )

    @cached_property
    def card_lost(self) -> float:
        return -add_up(self.gain(spent(self.me, (card,))) for card in self.me.hand) / max(1, len(self.me.hand))

    def drawing(self, count: int) -> float:
        return self.card_drawn * (0.1 + 0.9 * count if count else 0)

    @cached_property
    def full_revival(self) -> float:
        return self.gain(revived(self.me, *self.me.down))

    def revivals(self) -> dict[str | None, float]:
        """By chip; None is the Dice Challenge."""
        found: dict[str | None, float] = {chip: self.gain(revived(self.me, chip)) for chip in self.me.fallen}
        return found | ({None: self.full_revival * len(REVIVES_ALL) / len(FACES)} if len(found) > 1 else {})

    def _effect(self, effect: Effect) -> float:
        match effect:
            case Effect.DUNGEON:
                return self.facedown(Colour.YELLOW)
            case Effect.WILD:
                return max((self.facedown(Colour(bin_)) for bin_ in catching.open_bins(self.state)), default=0.0)
            case Effect.CENTER:
                return self.full_revival
            case Effect.FIND:
                return self.drawing(2)
            case Effect.ROCKET:
                return -self.card_lost
            case Effect.FLY:
                return self._by_kind(Kind.CENTER)
        return OPTIONAL_CARD

    @cached_property
    def _event(self) -> float:
        left = Counter(without(self.kit.event_deck, self.state.used_events) or self.kit.event_deck)
        return add_up(self._effect(self.kit.event[name].effect) * n for name, n in left.items()) / max(1, left.total())

    def _by_kind(self, kind: Kind) -> float:
        if kind is Kind.EVENT:
            return self._event
        reviving = max(self.revivals().values(), default=0.0) if kind is Kind.CENTER else 0.0
        return self.drawing(ITEMS_DRAWN.get(kind, 0)) + reviving

    def landing(self, id_: str) -> float:
        space = self.kit.board.at[id_]
        if chip := self.state.faceup.get(id_):
            return max(self.throws(chip).values())
        if space.colour:
            return self.facedown(space.colour) if id_ in self.state.piles.laid else 0.0
        return self._by_kind(space.kind)

    @cached_property
    def _ahead(self) -> Mapping[str, float]:
        moves = min(self._foresight, (GOAL - self.state.pp(self.me) + 1) // 2)
        if moves <= 0:
            return {}
        ends = _ends(self.kit.board)
        now, ahead = {id_: self.landing(id_) for id_ in ends}, dict.fromkeys(ends, 0.0)
        for _ in range(moves):
            value = {id_: now[id_] + ahead[id_] for id_ in ends}.__getitem__
            ahead = {id_: FADING * add_up([max(map(value, to)) for to in ends[id_]]) / len(FACES) for id_ in ends}
        return ahead

    def onward(self, id_: str) -> float:
        """What the next moves from there are likely to bring."""
        return self._ahead.get(id_, 0.0)

    def arriving(self, id_: str) -> float:
        return self.landing(id_) + self.onward(id_)
