"""What `hard` would do, and why in a line."""

import random

from pokemini.core.errors import Refused
from pokemini.core.game import Advice
from pokemini.core.text import counted, percent, plain
from pokemini.games.journey.bots.levels import Hard, Normal
from pokemini.games.journey.bots.move_scores import MoveScores
from pokemini.games.journey.content.board import Trail
from pokemini.games.journey.content.cards import FACES, Colour, Item, Use
from pokemini.games.journey.rules import odds, trading
from pokemini.games.journey.rules.commands import Command, Verb
from pokemini.games.journey.rules.state import ITEM_LIMIT, Names, Offer, State, Step, Trainer
from pokemini.games.journey.rules.views import View
from pokemini.games.journey.text import card_text, facts

_ONLY = {Use.BALL: "helps one catch", Use.POTION: "revives one chip", Use.DOLL: "stops one forced battle or trade"}


def destination(bot: Normal, view: View, choice: Command) -> str | Trail | None:
    """Why the bot walks on like that: a landing, or else the way to a trainer. None if it does not walk."""
    if choice.verb not in (Verb.GO, Verb.PASS):
        return None
    state, scores = view.state, MoveScores(view.state, view.me, bot.thrift, bot.foresight)
    ends = [end for end, way in odds.landings(state).items() if way[: len(choice.names)] == choice.names]
    end = max(ends, key=scores.arriving)
    if bot.hunts and choice.verb is Verb.GO and bot.weigh(view, list(view.legal))[choice] > scores.arriving(end):
        return next((way for way in odds.meetings(state).values() if way[:1] == choice.names), end)
    return end


def _heading(view: View, choice: Command) -> str:
    state, end = view.state, destination(Hard(), view, choice)
    if end is None or isinstance(end, str):
        return f"Head for {facts.place(state, end or view.me.at, view.me)}"
    seat = next(seat for seat, way in odds.meetings(state).items() if way == end)
    return f"Go and battle {seat.upper()}: {facts.best_fight(state, view.me, seat)}"


def _chips_ahead(state: State, space: str) -> str:
    ends = ({route[-1] for route in state.kit.board.routes((space,), face, False)} for face in FACES)
    count = sum(any(end in state.piles.laid or end in state.faceup for end in each) for each in ends)
    return f"{counted(count, 'roll')} in {len(FACES)} can then reach a chip"


def _without_a_potion(view: View, do: str) -> str:
    state, me = view.state, view.me
    if len(view.legal) == 1:
        return f"{do}: there is nothing else to do" + (", with no Potion in hand" if me.down else "")
    dearest = max(me.fallen, key=lambda name: state.kit.chip[name].pp)
    if state.kit.chip[dearest].pp <= 1:
        return f"{do}, and keep your Potion: {dearest} would bring back only 1 PP"
    return f"{do}, and keep your Potion: {odds.strongest(state, me)}, your strongest, still stands"


def _own_side(view: View, offer: Offer) -> str:
    """What a trade does for the one who is asked."""
    state, me = view.state, view.me
    mine = next(side for side in odds.trade_sides(state, offer) if side.seat == me.seat)
    gets, gives = (offer.take, offer.give) if me.seat == state.turn else (offer.give, offer.take)
    if group := facts.group_note(state, gets, tuple(name for name in me.team if name != gives)):
        return f"{facts.trade_side(mine)}; {gets} {group}"
    return facts.trade_side(mine)


def _stake(state: State, fighter: str) -> str:
    return f"a loss costs {state.kit.chip[fighter].pp} PP"


def _answer(view: View, verb: Verb) -> str:
    state, me, offer = view.state, view.me, view.state.offer
    no_way_out = ", as you hold no Poké Doll" if len(view.legal) == 1 else ""
    if not offer:
        if verb is Verb.ACCEPT:
            return f"Fight{no_way_out}: {facts.best_fight(state, me, state.turn)}"
        fighter = odds.strongest(state, me)
        bare = odds.fight(state, me, fighter, (), state.turn)
        return f"Play your Poké Doll: {fighter} is {bare.mine} v {bare.theirs}, and {_stake(state, fighter)}"
    cards = f", and {card_text.cards_named(state.kit, offer.cards)}" if offer.cards else ""
    if verb is Verb.ACCEPT:
        return f"Accept{no_way_out}: {_own_side(view, offer)}{cards}"
    group = facts.group_note(state, offer.take, tuple(name for name in state.mover.team if name != offer.give))
    theirs = f"; for them, {offer.take} {group}" if group else ""
    return f"{'Refuse' if verb is Verb.REFUSE else 'Play your Poké Doll'}: {facts.trade(state, offer, me)}{theirs}"


def _declining(view: View) -> str:
    state, me = view.state, view.me
    if state.step is Step.FLY:
        return f"Do not fly: {_chips_ahead(state, me.at)}"
    if foes := [choice.names[0] for choice in view.legal if choice.verb is Verb.BATTLE]:
        fighter = odds.strongest(state, me)
        fight, foe = max((odds.fight(state, me, fighter, (), foe).bare, foe) for foe in foes)
        return f"Pass: without cards, {fighter} is {percent(fight)} v {foe.upper()}, and {_stake(state, fighter)}"
    seats = (choice.names[0] for choice in view.legal if choice.verb is Verb.TRADE)
    offers = [Offer(seat, *pair) for seat in seats for pair in trading.swaps(state, state.trainers[seat], True)]
    if not offers:
        return "Pass: there is nobody to use it on"
    best = max(offers, key=lambda offer: odds.trade_sides(state, offer)[0].pp[1])
    return f"Pass: even {best.give} for {best.take} gives {facts.trade(state, best, me)}"


def _throw(view: View, chip: str, balls: Names) -> str:
    state = view.state
    bare = percent(odds.catch_chance(state, chip))
    if balls:
        return (
            f"Play your {state.kit.item[balls[0]].name}: {percent(odds.catch_chance(state, chip, *balls))}, not {bare}"
        )
    kept = f", and {chip} is only {state.kit.chip[chip].pp} PP" if view.legal[1:] else ""
    return f"Roll without a Ball: {bare}{kept}"


def _reason(view: View, choice: Command) -> str:
    state, me, (verb, names) = view.state, view.me, choice
    match verb:
        case Verb.PICK:
            return "Pick any: they are facedown"
        case Verb.ROLL | Verb.END:
            return _without_a_potion(view, "Roll" if verb is Verb.ROLL else "End the turn")
        case Verb.CATCH if state.quarry:
            return _throw(view, state.quarry.chip, names)
        case Verb.ACCEPT | Verb.REFUSE | Verb.DOLL:
            return _answer(view, verb)
        case Verb.PASS:
            return _declining(view)
        case Verb.BATTLE:
            return f"Battle {names[0].upper()}: {facts.best_fight(state, me, names[0])}"
        case Verb.SEND:
            return f"Send {names[0]}: {facts.sending(state, me, names[0])}"
        case Verb.BONUS:
            fight = facts.fight(state, me, state.fight.corner(me.seat).chips[0], names)
            return f"Play {card_text.cards_named(state.kit, names)}: {fight}"
        case Verb.POTION | Verb.REVIVE:
            do = "Revive" if verb is Verb.REVIVE else "Play a Potion on"
            return f"{do} {names[0]}: {facts.revival(state, names[0], me)}"
        case Verb.DICE:
            return f"Take the Dice Challenge: {facts.dice_challenge(state, me)}"
        case Verb.WILD:
            return f"Try the {names[0]} bin: {plain(card_text.prospect_line(state, Colour(names[0]), me))}"
        case Verb.FLY:
            brings = plain(card_text.space_line(state, names[0], me, brief=True))
            return f"Fly to {state.kit.board.at[names[0]].name}: {brings}; {_chips_ahead(state, names[0])}"
        case Verb.TRADE:
            seat, give, take = names[:3]
            return f"Trade {give} for {take} with {seat.upper()}: {_own_side(view, Offer(seat, give, take))}"
        case Verb.DISCARD:
            item = state.kit.item[names[0]]
            held = f"you hold {me.hand.count(item.word)}" if me.hand.count(item.word) > 1 else _least_needed(me, item)
            return f"Discard {item.name}: you may keep {ITEM_LIMIT} cards, and {held}"
    return "Cancel: a hint weighs whole trades, so drop this half of one and ask again"


def _least_needed(me: Trainer, item: Item) -> str:
    if item.use is Use.BONUS:
        return f"it adds only {item.bonus} to one battle"
    if item.use is Use.POTION and not me.down:
        return "nobody needs reviving"
    return "your catching is over" if me.qualified and item.use is Use.BALL else f"it only {_ONLY[item.use]}"


def advise(view: View) -> Advice:
    if not view.legal:
        raise Refused("It is not your move", "J11")
    choice = Hard().choose(view, random.Random(0))
    if choice.verb is Verb.GO or (choice.verb is Verb.PASS and view.state.step is Step.MEET):
        return Advice([str(choice)], _heading(view, choice))
    return Advice([str(choice)], _reason(view, choice))
