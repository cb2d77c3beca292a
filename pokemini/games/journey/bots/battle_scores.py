"""What battles and trades would gain one trainer, counting what they do to the other."""

from functools import cached_property
from math import exp
from typing import NamedTuple

from pokemini.core.fast_copy import evolve
from pokemini.core.sums import add_up
from pokemini.games.journey.bots.move_scores import MoveScores
from pokemini.games.journey.bots.scoring import HIDDEN_CARD, felled, given, spent
from pokemini.games.journey.content.packs import RIVAL
from pokemini.games.journey.rules import battles, odds, trading
from pokemini.games.journey.rules.reducer import swapped
from pokemini.games.journey.rules.state import Names, Offer

ARMED = 0.6  # how often another trainer plays their best cards
NEAR = 4.0  # turns behind the leader at which a trainer matters a third as much
FAIR = 0.5  # a trade must bring at least this share of what it brings the other
WORTH_ASKING = 0.15


class Plan(NamedTuple):
    gain: float
    chip: str
    cards: Names


class BattleScores:
    """With `spite` 1, a turn that the only other trainer loses is as good as one saved."""

    def __init__(self, scores: MoveScores, spite: float) -> None:
        self._scores, self._spite = scores, spite
        self._state, self._me, self._gain = scores.state, scores.me, scores.appraiser.gain

    @cached_property
    def _threat(self) -> dict[str, float]:
        """Each other trainer's share of the danger."""
        turns = {t.seat: self._scores.appraiser.turns(t) for t in self._state.playing() if t.seat != self._me.seat}
        weights = {seat: exp((min(turns.values()) - left) / NEAR) for seat, left in turns.items()}
        return {seat: weight / add_up(weights.values()) for seat, weight in weights.items()}

    def _fighters(self) -> Names:
        battle = self._state.battle
        return (battle.corner(self._me.seat).chips[:1] if battle else ()) or self._me.standing

    def _final(self) -> Plan:
        me, plans = self._me, []
        for chip in self._fighters():
            for cards in battles.bonus_choices(self._state, me):
                beaten = evolve(felled(spent(me, cards), chip), defeats=me.defeats + 1)
                losing = 1 - odds.fight(self._state, me, chip, cards, RIVAL).bare
                plans.append(Plan(-losing * (12 + self._scores.appraiser.turns(beaten)), chip, cards))
        return max(plans)

    def battle(self, seat: str) -> Plan:
        """The best fighter and cards against that seat, from what is already named."""
        if seat == RIVAL:
            return self._final()
        scores, state, me, foe = self._scores, self._state, self._me, self._state.trainers[seat]
        named = state.battle.corner(seat).chips if state.battle else ()
        theirs, care = named[0] if named else odds.strongest(state, foe), self._spite * self._threat[seat]
        purse = battles.SPOILS * HIDDEN_CARD
        won = scores.drawing(battles.SPOILS)
        won += care * ((purse if len(foe.hand) >= battles.SPOILS else 0) - self._gain(foe, felled(foe, theirs)))
        extras = [(extra, ARMED * chance) for extra, chance in odds.bonus_chances(state, foe).items()] + [
            (0, 1 - ARMED)
        ]
        behind, plans = state.kit.strength(theirs, foe.team), []
        choices = [(cards, scores.price(cards)) for cards in battles.bonus_choices(state, me)]
        for chip in self._fighters():
            lost, ahead = scores.gain(felled(me, chip)) - care * purse, state.kit.strength(chip, me.team) - behind
            for cards, price in choices:
                robbed = battles.SPOILS * scores.card_lost if len(me.hand) - len(cards) >= battles.SPOILS else 0
                lead = ahead + state.kit.bonus_total(cards)
                chance = add_up([likely * odds.win_chance(lead - extra) for extra, likely in extras])
                plans.append(Plan(chance * won + (1 - chance) * (lost - robbed) - price, chip, cards))
        return max(plans)

    def gains(self, offer: Offer) -> tuple[float, float]:
        """For the trainer who makes it, and for the other."""
        mover, other = self._state.mover, self._state.trainers[offer.to]
        paid = spent(mover, offer.cards) if mover is self._me else evolve(mover, hand=mover.hand[len(offer.cards) :])
        return (
            self._gain(mover, swapped(paid, offer.give, offer.take, offer.take in other.down)),
            self._gain(other, swapped(given(other, *offer.cards), offer.take, offer.give, offer.give in mover.down)),
        )

    def answer(self, offer: Offer) -> float:
        """What accepting would gain."""
        theirs, mine = self.gains(offer)
        threat = self._threat[self._state.turn]
        return mine - theirs * threat * (self._spite if offer.forced else max(FAIR, self._spite))

    def best_offer(self, seat: str, forced: bool) -> tuple[float, Offer] | None:
        """Unless it is forced, only one that the other has reason to accept."""
        pairs = trading.swaps(self._state, self._state.trainers[seat], forced)
        offers = {offer: self.gains(offer) for offer in (Offer(seat, *pair, forced=forced) for pair in pairs)}
        if not forced:
            for offer in sorted(offers, key=lambda offer: -add_up(offers[offer]))[:3]:
                sweetened = (evolve(offer, cards=(card,)) for card in dict.fromkeys(self._me.hand))
                offers |= {better: self.gains(better) for better in sweetened}
        threat = self._threat[seat]
        weighed = [
            (mine - self._spite * threat * theirs, offer)
            for offer, (mine, theirs) in offers.items()
            if forced or (mine > WORTH_ASKING and theirs > max(WORTH_ASKING, FAIR * mine / len(self._threat)))
        ]
        return max(weighed, key=lambda found: found[0], default=None)
