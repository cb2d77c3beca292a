"""One way of choosing, at three strengths: each command is weighed in turns saved, and the best is played."""

import random

from pokemini.games.journey.bots.battle_scores import BattleScores
from pokemini.games.journey.bots.move_scores import MoveScores
from pokemini.games.journey.bots.scoring import revived, spent
from pokemini.games.journey.content.board import TOWNS
from pokemini.games.journey.content.cards import Colour, Use
from pokemini.games.journey.rules import battles, odds, upkeep
from pokemini.games.journey.rules.commands import ACCEPT, CANCEL, DICE, PASS, Command, Verb, command
from pokemini.games.journey.rules.state import GOAL, ITEM_LIMIT, Offer, State, Step, Trainer
from pokemini.games.journey.rules.views import View

Weighed = dict[Command, float]
_ROUTES = (Step.FORK, Step.WILD, Step.FLY)


def trade_command(offer: Offer) -> Command:
    return command(Verb.TRADE, offer.to, offer.give, offer.take, *offer.cards)


class Normal:
    """Picks its way well, and keeps its best cards."""

    thrift = 1.0
    foresight = 0
    spite = 0.3
    hunts = False  # goes out of its way to meet a trainer
    whim = 0.0  # how often it picks a road, a bin or a city without thinking
    patient = False  # keeps a Potion while the chip may yet come back for nothing

    def choose(self, view: View, rng: random.Random) -> Command:
        legal: list[Command] = list(view.legal)
        if len(legal) == 1 or legal[0].verb is Verb.PICK or (view.state.step in _ROUTES and rng.random() < self.whim):
            return rng.choice(legal)
        weighed = self.weigh(view, legal)
        return max(weighed, key=weighed.__getitem__)

    def weigh(self, view: View, legal: list[Command]) -> Weighed:
        state, me = view.state, view.me
        scores = MoveScores(state, me, self.thrift, self.foresight)
        dealings = BattleScores(scores, self.spite)
        match state.step:
            case _ if state.draft:
                return {CANCEL: 0.0}
            case Step.ROLL | Step.END:
                return self._housekeeping(scores, legal)
            case Step.FORK:
                return self._ways(scores, dealings)
            case Step.CATCH if state.quarry:
                throws = scores.throws(state.quarry.chip).items()
                return {Command(Verb.CATCH, (ball,) if ball else ()): gain for ball, gain in throws}
            case Step.REVIVE:
                return {command(Verb.REVIVE, chip) if chip else DICE: gain for chip, gain in scores.revivals().items()}
            case Step.WILD:
                return {choice: scores.facedown(Colour(choice.names[0])) for choice in legal}
            case Step.FLY:
                return {c: scores.arriving(c.names[0]) if c.names else scores.onward(me.at) for c in legal}
            case Step.MEET | Step.CHALLENGE | Step.SWAP:
                return self._approaches(scores, dealings, legal)
            case Step.ANSWER:
                gain = dealings.answer(state.offer) if state.offer else dealings.battle(state.turn).gain
                way_out = legal[-1]
                price = scores.price(state.held(me, Use.DOLL)[:1]) if way_out.verb is Verb.DOLL else 0.0
                return {way_out: -price, ACCEPT: gain}
            case Step.SEND if state.fight.corner(me.seat).chips:
                return {choice: state.kit.chip[choice.names[0]].strength for choice in legal}
        plan = dealings.battle(state.fight.facing(me.seat).seat)
        if state.stadium and state.fight.rival:  # the dice's odds say little of an Arena battle
            plan = plan._replace(chip=odds.strongest(state, me), cards=odds.best_cards(state, me))
        return {
            command(Verb.SEND, plan.chip) if state.step is Step.SEND else Command(Verb.BONUS, plan.cards): plan.gain
        }

    def _wants_potion(self, state: State, me: Trainer) -> bool:
        kit, potions = state.kit, len(state.held(me, Use.POTION))
        best = sorted((kit.chip[chip].pp for chip in me.down), reverse=True)[:potions]
        if state.pp(me) + sum(best) >= GOAL or len(me.hand) > ITEM_LIMIT or not me.standing:
            return True
        outclassed = max(me.team, key=lambda chip: kit.strength(chip, me.team)) in me.down
        return best[0] > 1 and (outclassed or not self.patient)

    def _housekeeping(self, scores: MoveScores, legal: list[Command]) -> Weighed:
        state, me = scores.state, scores.me
        potions = [choice for choice in legal if choice.verb is Verb.POTION]
        if potions and self._wants_potion(state, me):
            bare = spent(me, state.held(me, Use.POTION))
            return {choice: scores.gain(revived(bare, *choice.names)) for choice in potions}
        if state.step is Step.END and upkeep.excess(state):
            return {choice: scores.gain(spent(me, choice.names)) for choice in legal if choice.verb is Verb.DISCARD}
        return {legal[-1]: 0.0}

    def _ways(self, scores: MoveScores, dealings: BattleScores) -> Weighed:
        """Each next step, by the best that lies beyond it."""
        state, ways = scores.state, Weighed()
        ends = [(way, scores.arriving(end)) for end, way in odds.landings(state).items()]
        for seat, way in odds.meetings(state).items() if self.hunts else ():
            if state.kit.board.at[way[-1]].kind not in TOWNS and battles.both_stand(scores.me, state.trainers[seat]):
                ends.append((way, dealings.battle(seat).gain + scores.onward(way[-1])))
        for way, gain in ends:
            if way:
                step = command(Verb.GO, way[0])
                ways[step] = max(gain, ways.get(step, gain))
        return ways

    def _approaches(self, scores: MoveScores, dealings: BattleScores, legal: list[Command]) -> Weighed:
        state, staying = scores.state, scores.onward(scores.me.at)
        walking = max(map(scores.arriving, odds.landings(state))) - staying if state.trail else 0.0
        weighed = {PASS: walking}
        for choice in legal:
            if choice.verb is Verb.BATTLE:
                weighed[choice] = dealings.battle(choice.names[0]).gain
            elif choice.verb is Verb.TRADE and (found := dealings.best_offer(choice.names[0], state.step is Step.SWAP)):
                weighed[trade_command(found[1])] = found[0]
        return weighed


class Easy(Normal):
    """Wanders, and spends its cards at once."""

    thrift = 0.0
    spite = 0.0
    whim = 0.75


class Hard(Normal):
    """Plans three moves ahead, and hunts the leader."""

    foresight = 3
    spite = 1.0
    hunts = True
    patient = True
