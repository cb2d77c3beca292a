"""`status`, and `choices`: each distinct answer to the question that is due, in the rules' own order."""

from collections.abc import Iterator, Sequence

from pokemini.core.errors import Refused
from pokemini.core.fast_copy import evolve
from pokemini.core.game import Alternative
from pokemini.core.text import counted, listed, percent, plain
from pokemini.games.journey.content.board import Trail
from pokemini.games.journey.content.cards import Colour
from pokemini.games.journey.rules import battles, odds, trading
from pokemini.games.journey.rules.commands import PASS, Command, Verb, command
from pokemini.games.journey.rules.state import GOAL, Offer, State, Step
from pokemini.games.journey.rules.views import View
from pokemini.games.journey.text import card_text, facts
from pokemini.games.journey.text.description import foe_in_battle, prompt

_FIXED = {
    Verb.END: "end your turn",
    Verb.CANCEL: "drop this trade",
    Verb.REFUSE: "no trade",
    Verb.DOLL: "spend your Poké Doll, and call it off",
    Verb.PASS: "do not use it",
}


def status(view: View) -> str:
    state, me = view.state, view.me
    if state.winner:
        return prompt(view)
    if not state.number:
        return f"The trainers pick their Starters; {state.asked.upper()} to pick."
    fallen = f" ({len(me.down)} knocked out)" if me.down else ""
    mine = f"{state.pp(me)} of {GOAL} PP, {counted(len(me.team), 'chip')}{fallen}, {counted(len(me.hand), 'card')}"
    goal = ", bound for the final" if me.qualified else ""
    others = [
        f"{t.seat.upper()} {state.pp(t)} PP{', qualified' if t.qualified else ''}"
        for t in state.playing()
        if t is not me
    ]
    own = f"{me.seat.upper()}: {mine}, on {state.kit.board.at[me.at].name}{goal}"
    to_act = ", ".join(filter(None, (f"{state.asked.upper()} to act", foe_in_battle(state))))
    return f"Round {state.round}, {to_act}. {own}. {'; '.join(others)}."


def _walk(state: State, way: Trail) -> list[str]:
    """What must be typed at each fork and each trainer along the way."""
    typed: list[Command] = [PASS] if state.step is Step.MEET else []
    for steps, space in enumerate(way):
        trail = state.trail + way[:steps]
        if steps and state.met_on(trail[-1]):
            typed.append(PASS)
        if state.kit.board.next_steps(trail, state.mover.qualified)[1:]:
            typed.append(command(Verb.GO, space))
    return list(map(str, typed))


def _ways(state: State) -> Iterator[Alternative]:
    me = state.mover
    for end, way in odds.landings(state).items():
        met = [f"; you meet {other.seat.upper()} there" for other in state.met_on(end) if way]
        yield Alternative(
            _walk(state, way), f"land on {facts.place(state, end, me).replace(': ', '; ', 1)}{''.join(met)}"
        )
    for seat, way in odds.meetings_ahead(state).items():
        other = state.trainers[seat]
        deeds = ["trade"] if trading.swaps(state, other, False) else []
        deeds += [] if battles.obstacle(state, other) else [f"battle, {facts.best_fight(state, me, seat)}"]
        if len(way) < state.left:
            yield Alternative(_walk(state, way), f"meet {seat.upper()}, to {listed(deeds, 'or')}")


def _in_a_trade(view: View, draft: Offer, choice: Command) -> str:
    state, me, other = view.state, view.me, view.state.trainers[draft.to]
    match choice.verb:
        case Verb.GIVE:
            return facts.chip(state, choice.names[0], me, me.team)
        case Verb.FOR:
            kept = tuple(name for name in me.team if name != draft.give)
            outcome = facts.trade(state, evolve(draft, take=choice.names[0]), me)
            return f"{facts.chip(state, choice.names[0], other, kept)}; {outcome}"
        case Verb.WITH:
            return f"add your {state.kit.item[choice.names[0]].name} to the offer"
    return f"{'force' if draft.forced else 'offer'} {draft.give} for {draft.take}"


def _accepting(view: View) -> str:
    state, offer = view.state, view.state.offer
    if not offer:
        return f"fight {state.turn.upper()}, {facts.best_fight(state, view.me, state.turn)}"
    cards = f" and {card_text.cards_named(state.kit, offer.cards)}" if offer.cards else ""
    gets = facts.chip(state, offer.give, state.mover, tuple(name for name in view.me.team if name != offer.take))
    return f"give {offer.take} for {offer.give} ({gets}){cards}; {facts.trade(state, offer, view.me)}"


def _facts(view: View, choice: Command) -> str:
    state, me, (verb, names) = view.state, view.me, choice
    if state.draft and verb is not Verb.CANCEL:
        return _in_a_trade(view, state.draft, choice)
    match verb:
        case Verb.ROLL:
            return f"move from {state.kit.board.at[me.at].name}"
        case Verb.CATCH if state.quarry:
            chance = percent(odds.catch_chance(state, state.quarry.chip, *names))
            if names:
                return f"{chance}, and the {state.kit.item[names[0]].name} is spent"
            return f"{chance} for {state.quarry.chip}, {facts.chip(state, state.quarry.chip, me, me.team)}"
        case Verb.POTION | Verb.REVIVE:
            return facts.revival(state, names[0], me)
        case Verb.DICE:
            return facts.dice_challenge(state, me)
        case Verb.WILD:
            return plain(card_text.prospect_line(state, Colour(names[0]), me))
        case Verb.FLY:
            return plain(card_text.space_line(state, names[0], me))
        case Verb.BATTLE:
            return facts.best_fight(state, me, names[0])
        case Verb.TRADE:
            pairs = trading.swaps(state, state.trainers[names[0]], state.step is Step.SWAP)
            return f"you could get {listed(dict.fromkeys(take for _, take in pairs), 'or')}"
        case Verb.ACCEPT:
            return _accepting(view)
        case Verb.SEND:
            return facts.sending(state, me, names[0])
        case Verb.BONUS:
            return facts.fight(state, me, state.fight.corner(me.seat).chips[0], names)
        case Verb.DISCARD:
            item = state.kit.item[names[0]]
            return f"{item.name}, {card_text.item_gist(item)}; you hold {me.hand.count(names[0])}"
    return "revive nobody" if state.step is Step.REVIVE else _FIXED[verb]


def _distinct(view: View) -> Sequence[Command]:
    """Without a fighter who is no stronger than a cheaper one, or cards that add up as fewer do."""
    state, me, legal = view.state, view.me, view.legal
    if state.step is Step.SEND and not state.stadium:
        worth = {c: (state.kit.strength(c.names[0], me.team), -state.kit.chip[c.names[0]].pp) for c in legal}
        return [
            choice
            for choice, (strength, cheapness) in worth.items()
            if not any(s >= strength and c >= cheapness and (s, c) != (strength, cheapness) for s, c in worth.values())
        ]
    if state.step is Step.BONUS:
        by_total = {state.kit.bonus_total(choice.names): choice for choice in reversed(legal)}
        return [by_total[total] for total in sorted(by_total)]
    moving = state.step in (Step.FORK, Step.MEET) and not state.draft
    return [choice for choice in legal if not (moving and choice.verb in (Verb.GO, Verb.PASS))]


def choices(view: View, about: str) -> list[Alternative]:
    state, legal = view.state, view.legal
    if about:
        raise Refused("choices takes nothing after it")
    if legal[0].verb is Verb.PICK:
        return [Alternative([str(legal[0])], f"all are facedown, so it is as good as any up to pick {len(legal)}")]
    ways = _ways(state) if state.step in (Step.FORK, Step.MEET) and not state.draft else ()
    return [*ways, *(Alternative([str(choice)], _facts(view, choice)) for choice in _distinct(view))]
