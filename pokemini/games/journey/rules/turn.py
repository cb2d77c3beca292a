"""Which commands are allowed when (J11), and the rule that each one runs."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pokemini.core import game
from pokemini.core.dice import Dice
from pokemini.core.errors import Refused
from pokemini.games.journey.content.cards import Colour, Use
from pokemini.games.journey.content.packs import Setup
from pokemini.games.journey.rules import battles, catching, movement, trading, upkeep
from pokemini.games.journey.rules import events as ev
from pokemini.games.journey.rules.commands import ACCEPT, DICE, DOLL, END, PASS, REFUSE, ROLL, Command, Verb, command
from pokemini.games.journey.rules.events import Event
from pokemini.games.journey.rules.helpers import ask
from pokemini.games.journey.rules.reducer import Context, Rule, playing
from pokemini.games.journey.rules.state import State, Step, initial


def _decline(context: Context) -> Rule:
    yield ask(context.state, Step.END)


def is_forced(state: State) -> bool:
    """Whether what awaits an answer can be refused only with a Poké Doll."""
    return not state.offer or state.offer.forced


def _accept(context: Context) -> Rule:
    if context.state.offer:
        yield ev.Traded()
        yield ask(context.state, Step.END)
    else:
        yield from battles.prepare(context)


def _refuse(context: Context) -> Rule:
    if is_forced(context.state):
        raise Refused("Only a Poké Doll gets you out of this", "J31" if context.state.offer else "J18")
    yield ev.CalledOff(ev.Why.REFUSED)
    yield from movement.carry_on(context)


def _doll(context: Context) -> Rule:
    state = context.state
    if not is_forced(state):
        raise Refused("This offer is not forced: you can just refuse it", "J19")
    if not (dolls := state.held(state.trainers[state.asked], Use.DOLL)):
        raise Refused("You hold no Poké Doll", "J19")
    yield ev.Discarded(state.asked, dolls[:1], ev.Why.DOLL)
    yield ev.CalledOff(ev.Why.DOLL)
    yield from movement.carry_on(context)


class Question(NamedTuple):
    rule: str
    task: str
    answers: Mapping[Verb, Callable[..., Rule]]  # each takes the names in its command


QUESTIONS = {
    Step.STARTER: Question("J8", "pick a Starter", {Verb.PICK: upkeep.take_starter}),
    Step.ROLL: Question("J11", "roll to move", {Verb.ROLL: movement.roll, Verb.POTION: upkeep.play_potion}),
    Step.FORK: Question("J12", "choose a way", {Verb.GO: movement.go}),
    Step.MEET: Question(
        "J13",
        "trade, battle or pass",
        {Verb.TRADE: trading.propose, Verb.BATTLE: battles.force, Verb.PASS: movement.walk_on},
    ),
    Step.CATCH: Question("J15", "try to catch", {Verb.CATCH: catching.throw}),
    Step.REVIVE: Question(
        "J23", "revive or pass", {Verb.REVIVE: upkeep.revive, Verb.DICE: upkeep.dice_challenge, Verb.PASS: _decline}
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
        "J11",
        "end the turn",
        {Verb.END: upkeep.end_turn, Verb.POTION: upkeep.play_potion, Verb.DISCARD: upkeep.discard},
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
            return [*_potions(state), *(_each(Verb.DISCARD, dict.fromkeys(me.hand)) if upkeep.excess(state) else [END])]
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
            return [*_each(Verb.REVIVE, me.fallen), *([DICE] if len(me.down) > 1 else []), PASS]
        case Step.WILD:
            return _each(Verb.WILD, catching.open_bins(state))
        case Step.FLY:
            return [*_each(Verb.FLY, state.kit.board.towns), PASS]
        case Step.ANSWER:
            return [ACCEPT, *([DOLL] if state.held(me, Use.DOLL) else [])] if is_forced(state) else [ACCEPT, REFUSE]
        case Step.SEND:
            return _each(Verb.SEND, [chip for chip in me.standing if chip not in state.fight.corner(me.seat).chips])
        case Step.BONUS:
            return [Command(Verb.BONUS, cards) for cards in battles.bonus_choices(state, me)]
    return []


def start(setup: Setup, dice: Dice) -> game.Step[State, Event]:
    context = playing(initial(setup), dice)
    return context.run(upkeep.set_up(context))


def decide(state: State, seat: str, order: Command, dice: Dice) -> game.Step[State, Event]:
    context = playing(state, dice)
    return context.run(_rule_for(context, seat, order))


def _rule_for(context: Context, seat: str, order: Command) -> Rule:
    """Every refusal comes before the first event and the first die."""
    state, (verb, names) = context.state, order
    if state.winner:
        raise Refused(f"The game is over: {state.winner.upper()} won", "J33")
    if seat not in state.trainers or state.trainers[seat].conceded:
        raise Refused(f"{seat.upper()} is not in the race", "J33")
    if verb is Verb.CONCEDE:
        return upkeep.concede(context, seat)
    question = QUESTIONS[state.step]
    if seat != state.asked:
        raise Refused(f"Wait for {state.asked.upper()} to {question.task}", question.rule)
    if state.draft:
        return trading.add_part(context, state.draft, order)
    if verb in trading.PARTS:
        raise Refused("No trade is under way; begin one like this: trade p2", "J17")
    if verb not in question.answers:
        raise Refused(f"You cannot use {verb} now: it is time to {question.task}", _TIMING.get(verb, question.rule))
    return question.answers[verb](context, *names)
