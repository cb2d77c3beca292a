"""Trades (J17) and Forced Trades (J31), made whole or in parts."""

from pokemini.core.errors import Refused
from pokemini.core.fast_copy import evolve
from pokemini.games.journey.content.cards import Colour
from pokemini.games.journey.rules import events as ev
from pokemini.games.journey.rules.commands import CANCEL, DONE, Command, Verb, command
from pokemini.games.journey.rules.helpers import check_held, check_owned, check_target
from pokemini.games.journey.rules.reducer import Context, Rule
from pokemini.games.journey.rules.state import Offer, State, Step, Trainer, without

PARTS = (Verb.GIVE, Verb.FOR, Verb.WITH, Verb.DONE, Verb.CANCEL)


def tradable(state: State, trainer: Trainer) -> list[str]:
    return [name for name in trainer.team if state.kit.chip[name].colour is not Colour.STARTER]


def swaps(state: State, other: Trainer, forced: bool) -> list[tuple[str, str]]:
    """Each chip that the turn's trainer could give, with one to take for it."""
    chip, theirs = state.kit.chip, tradable(state, other)
    mine = tradable(state, state.mover)
    return [(give, take) for give in mine for take in theirs if not forced or chip[give].colour is chip[take].colour]


def check_goods(state: State, offer: Offer) -> None:
    """As much of the offer as has been named."""
    other, rule = state.trainers[offer.to], "J31" if offer.forced else "J17"
    for owner, chip in ((state.mover, offer.give), (other, offer.take)):
        if chip:
            check_owned(owner, chip, rule)
            if chip not in tradable(state, owner):
                raise Refused(f"{chip} is a Starter, and Starters cannot be traded", "J17")
    if offer.forced and offer.cards:
        raise Refused("No cards go with a Forced Trade", rule)
    check_held(state, state.mover, offer.cards, rule)
    if not any(
        offer.give in ("", give) and offer.take in ("", take) for give, take in swaps(state, other, offer.forced)
    ):
        need = "two chips of one colour" if offer.forced else "a chip from each side"
        raise Refused(f"This trade needs {need}, and Starters do not count", rule)


def propose(context: Context, seat: str, give: str = "", take: str = "", *cards: str) -> Rule:
    offer = Offer(seat, give, take, cards, forced=context.state.step is Step.SWAP)
    check_target(context.state, seat)
    check_goods(context.state, offer)
    yield (ev.Offered if give else ev.Drafted)(context.state.turn, offer)


def next_parts(state: State, draft: Offer) -> list[Command]:
    pairs = swaps(state, state.trainers[draft.to], draft.forced)
    if not draft.give:
        return [*(command(Verb.GIVE, chip) for chip in dict(pairs)), CANCEL]
    if not draft.take:
        return [*(command(Verb.FOR, take) for give, take in pairs if give == draft.give), CANCEL]
    spare = () if draft.forced else without(state.mover.hand, draft.cards) or ()
    return [*(command(Verb.WITH, card) for card in dict.fromkeys(spare)), DONE, CANCEL]


def add_part(context: Context, draft: Offer, part: Command) -> Rule:
    due = Verb.GIVE if not draft.give else Verb.FOR if not draft.take else Verb.WITH
    if part.verb not in (due, Verb.CANCEL) and (part.verb, due) != (Verb.DONE, Verb.WITH):
        raise Refused(f"Go on with the trade: next comes {due}{', done' if due is Verb.WITH else ''} or cancel", "J17")
    if part.verb in (Verb.DONE, Verb.CANCEL):
        yield ev.Offered(context.state.turn, draft) if part.verb is Verb.DONE else ev.Drafted(context.state.turn)
        return
    if due is Verb.WITH:
        draft = evolve(draft, cards=tuple(sorted(draft.cards + part.names)))
    else:
        draft = evolve(draft, give=part.names[0]) if due is Verb.GIVE else evolve(draft, take=part.names[0])
    check_goods(context.state, draft)
    yield ev.Drafted(context.state.turn, draft)
