"""What `hard` would do, and why in a line."""

import random

from pokemini.core.errors import Refused
from pokemini.core.game import Advice
from pokemini.core.text import percent, plain
from pokemini.journey import odds, wording
from pokemini.journey.board import Trail
from pokemini.journey.bots.outlook import Outlook
from pokemini.journey.bots.players import Hard, Steady
from pokemini.journey.commands import Command, Verb
from pokemini.journey.state import Step
from pokemini.journey.views import View

_REASONS = {
    Verb.PICK: "Pick any: they are facedown",
    Verb.ROLL: "Roll: no Potion is worth playing now",
    Verb.END: "End the turn: no Potion is worth playing now",
    Verb.CANCEL: "Drop this trade, and ask again",
    Verb.REFUSE: "Refuse: it does too little for you, beside what it does for them",
    Verb.ACCEPT: "Accept: you have no better answer",
    Verb.DOLL: "Play your Poké Doll: you stand to lose more than it is worth",
    Verb.DICE: "Take the Dice Challenge: one time in three it revives them all",
    Verb.PASS: "Pass: it is not worth it",
    Verb.POTION: "Play a Potion on {0}: it does the most for you",
    Verb.REVIVE: "Revive {0}: it does the most for you",
    Verb.WILD: "Try the {0} bin: it promises the most, with the cards that you hold",
    Verb.FLY: "Fly to {0}: it has the best prospects",
    Verb.TRADE: "Trade {1} for {2} with {0}: it brings you nearer to winning",
    Verb.DISCARD: "Discard {0}: you will miss it least",
}


def destination(bot: Steady, view: View, choice: Command) -> str | Trail | None:
    """Why the bot walks on like that: a landing, or else the way to a trainer. None if it does not walk."""
    if choice.verb not in (Verb.GO, Verb.PASS):
        return None
    state, outlook = view.state, Outlook(view.state, view.me, bot.thrift, bot.foresight)
    ends = [end for end, way in odds.landings(state).items() if way[: len(choice.names)] == choice.names]
    end = max(ends, key=outlook.arriving)
    if bot.hunts and choice.verb is Verb.GO and bot.weigh(view, list(view.legal))[choice] > outlook.arriving(end):
        return next((way for way in odds.meetings(state).values() if way[:1] == choice.names), end)
    return end


def _heading(view: View, choice: Command) -> str:
    end = destination(Hard(), view, choice)
    if not isinstance(end, str):
        return "Go and meet that trainer: a battle promises more than any landing"
    return f"Head for {view.state.kit.board.at[end].name}: {plain(wording.space_line(view.state, end, view.me, True))}"


def _reason(view: View, choice: Command) -> str:
    state, me, (verb, names) = view.state, view.me, choice
    if verb is Verb.CATCH and state.quarry:
        chance = percent(odds.catch_chance(state, state.quarry.chip, *names))
        return f"Play your {state.kit.item[names[0]].name}: {chance}" if names else f"Roll without a Ball: {chance}"
    if verb is Verb.BATTLE:
        fight = odds.fight(state, me, odds.strongest(state, me), odds.best_cards(state, me), names[0])
        return f"Battle {names[0].upper()}: at best {wording.fight_text(fight)}"
    if verb is Verb.SEND:
        return f"Send {names[0]}: the best chance for what it puts at risk"
    if verb is Verb.BONUS:
        fight = odds.fight(state, me, state.fight.corner(me.seat).chips[0], names, state.fight.facing(me.seat).seat)
        return f"Play {wording.cards_named(state.kit, names)}" + (
            "" if state.stadium else f": {wording.fight_text(fight)}"
        )
    return _REASONS[verb].format(*(name.upper() if name in state.trainers else name for name in names))


def advise(view: View) -> Advice:
    if not view.legal:
        raise Refused("It is not for you to act", "J11")
    choice = Hard().choose(view, random.Random(0))
    if choice.verb is Verb.GO or (choice.verb is Verb.PASS and view.state.step is Step.MEET):
        return Advice([str(choice)], _heading(view, choice))
    return Advice([str(choice)], _reason(view, choice))
