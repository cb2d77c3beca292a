"""Which commands are allowed when (J11), and the rule that each one runs."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pokemini.core import game
from pokemini.core.dice import Dice
from pokemini.core.errors import Refused
from pokemini.journey import battles, catching, movement, trading, turns
from pokemini.journey import events as ev
from pokemini.journey.cards import Colour, Use
from pokemini.journey.commands import ACCEPT, DICE, DOLL, END, PASS, REFUSE, ROLL, Command, Verb, command
from pokemini.journey.deeds import ask
from pokemini.journey.events import Event
from pokemini.journey.folding import Now, Rule, playing
from pokemini.journey.state import State, Step


def _decline(now: Now) -> Rule:
    yield ask(now.state, Step.END)


def is_forced(state: State) -> bool:
    """Whether what awaits an answer can be refused only with a Poké Doll."""
    return not state.offer or state.offer.forced


def _accept(now: Now) -> Rule:
    if now.state.offer:
        yield ev.Traded()
        yield ask(now.state, Step.END)
    else:
        yield from battles.prepare(now)


def _refuse(now: Now) -> Rule:
    if is_forced(now.state):
        raise Refused("Only a Poké Doll gets you out of this", "J31" if now.state.offer else "J18")
    yield ev.CalledOff(ev.Why.REFUSED)
    yield from movement.carry_on(now)


def _doll(now: Now) -> Rule:
    state = now.state
    if not is_forced(state):
        raise Refused("This offer is not forced: you can just refuse it", "J19")
    if not (dolls := state.held(state.trainers[state.asked], Use.DOLL)):
        raise Refused("You hold no Poké Doll", "J19")
    yield ev.Discarded(state.asked, dolls[:1], ev.Why.DOLL)
    yield ev.CalledOff(ev.Why.DOLL)
    yield from movement.carry_on(now)


class Question(NamedTuple):
    rule: str
    task: str
    answers: Mapping[Verb, Callable[..., Rule]]  # each takes the names in its command


QUESTIONS = {
    Step.STARTER: Question("J8", "pick a Starter", {Verb.PICK: turns.take_starter}),
    Step.ROLL: Question("J11", "roll to move", {Verb.ROLL: movement.roll, Verb.POTION: turns.play_potion}),
    Step.FORK: Question("J12", "choose a way", {Verb.GO: movement.go}),
    Step.MEET: Question(
        "J13",
        "trade, battle or pass",
        {Verb.TRADE: trading.propose, Verb.BATTLE: battles.force, Verb.PASS: movement.walk_on},
    ),
    Step.CATCH: Question("J15", "try to catch", {Verb.CATCH: catching.throw}),
    Step.REVIVE: Question(
        "J23", "revive or pass", {Verb.REVIVE: turns.revive, Verb.DICE: turns.dice_challenge, Verb.PASS: _decline}
    ),
    Step.DUNGEON: Question("J31", "pick a yellow chip", {Verb.PICK: catching.in_dungeon}),
    Step.WILD: Question("J31", "name a bin", {Verb.WILD: catching.in_the_wild}),
    Step.CHALLENGE: Question("J31", "battle or pass", {Verb.BATTLE: battles.force, Verb.PASS: _decline}),
    Step.SWAP: Question("J31", "force a trade or pass", {Verb.TRADE: trading.propose, Verb.PASS: _decline}),
    Step.FLY: Question("J31", "fly or pass", {Verb.FLY: movement.fly, Verb.PASS: _decline}),
    Step.ANSWER: Question("J13", "answer", {Verb.ACCEPT: _accept, Verb.REFUSE: _refuse, Verb.DOLL: _doll}),
    Step.SEND: Question("J20", "send a fighter", {Verb.SEND: battles.send}),
    Step.BONUS: Question("J20", "choose bonus cards", {Verb.BONUS: battles.choose_cards}),
    Step.ARENA: Question("J34", "fight in the arena", {}),
    Step.END: Question(
        "J11", "end the turn", {Verb.END: turns.end_turn, Verb.POTION: turns.play_potion, Verb.DISCARD: turns.discard}
    ),
}
# For a command that comes at the wrong time, where another rule than the awaited one says so.
_TIMING = {Verb.POTION: "J22", Verb.DISCARD: "J26", Verb.DOLL: "J19", Verb.YIELD: "J34", Verb.BATTLE: "J18"}


def _each(verb: Verb, names: Mapping[str, None] | tuple[str, ...] | list[str]) -> list[Command]:
    return [Command(verb, (name,)) for name in names]


def _potions(state: State) -> list[Command]:
    mover = state.mover
    return _each(Verb.POTION, mover.fallen) if mover.down and state.held(mover, Use.POTION) else []


def _approaches(state: State) -> list[Command]:
    step = state.step
    others = state.met_on(state.mover.at) if step is Step.MEET else state.within_reach()
    trades = [o.seat for o in others if step is not Step.CHALLENGE and trading.swaps(state, o, step is Step.SWAP)]
    fights = [o.seat for o in others if step is not Step.SWAP and not battles.obstacle(state, o)]
    return [*_each(Verb.TRADE, trades), *_each(Verb.BATTLE, fights), PASS]


def legal(state: State) -> list[Command]:
    me = state.trainers.get(state.asked) or state.mover
    match state.step:
        case Step.ROLL:
            return [*_potions(state), ROLL]
        case Step.END:
            return [*_potions(state), *(_each(Verb.DISCARD, dict.fromkeys(me.hand)) if turns.excess(state) else [END])]
        case Step.FORK:
            return _each(Verb.GO, movement.next_steps(state))
        case Step.CATCH:
            return [Command(Verb.CATCH), *_each(Verb.CATCH, dict.fromkeys(state.held(me, Use.BALL)))]
        case Step.MEET | Step.CHALLENGE | Step.SWAP:
            return trading.next_parts(state, state.draft) if state.draft else _approaches(state)
        case Step.STARTER | Step.DUNGEON:
            pile = state.piles.stacks[Colour.STARTER if state.step is Step.STARTER else Colour.YELLOW]
            return [command(Verb.PICK, str(position)) for position in range(1, len(pile) + 1)]
        case Step.REVIVE:
            return [*_each(Verb.REVIVE, me.fallen), *[DICE] * (len(me.down) > 1), PASS]
        case Step.WILD:
            return _each(Verb.WILD, catching.open_bins(state))
        case Step.FLY:
            return [*_each(Verb.FLY, state.kit.board.towns), PASS]
        case Step.ANSWER:
            return [ACCEPT, *[DOLL] * bool(state.held(me, Use.DOLL))] if is_forced(state) else [ACCEPT, REFUSE]
        case Step.SEND:
            return _each(Verb.SEND, [chip for chip in me.standing if chip not in state.fight.corner(me.seat).chips])
        case Step.BONUS:
            return [Command(Verb.BONUS, cards) for cards in battles.bonus_choices(state, me)]
    return []


def start(initial: State, dice: Dice) -> game.Step[State, Event]:
    now = playing(initial, dice)
    return now.run(turns.set_up(now))


def decide(state: State, seat: str, order: Command, dice: Dice) -> game.Step[State, Event]:
    now = playing(state, dice)
    return now.run(_rule_for(now, seat, order))


def _rule_for(now: Now, seat: str, order: Command) -> Rule:
    """Every refusal comes before the first event and the first die."""
    state, (verb, names) = now.state, order
    if state.winner:
        raise Refused(f"The game is over: {state.winner.upper()} won", "J33")
    if seat not in state.trainers or state.trainers[seat].conceded:
        raise Refused(f"{seat.upper()} is not in the race", "J33")
    if verb is Verb.CONCEDE:
        return turns.concede(now, seat)
    question = QUESTIONS[state.step]
    if seat != state.asked:
        raise Refused(f"It is for {state.asked.upper()} to {question.task}", question.rule)
    if state.draft:
        return trading.add_part(now, state.draft, order)
    if verb in trading.PARTS:
        raise Refused("No trade is under way; begin one like this: trade p2", "J17")
    if verb not in question.answers:
        raise Refused(f"You cannot use {verb} now: it is time to {question.task}", _TIMING.get(verb, question.rule))
    return question.answers[verb](now, *names)
