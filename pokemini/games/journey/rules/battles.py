"""Battles between trainers (J18, J20, J21) and with a Rival (J29, J30)."""

from itertools import combinations

from pokemini.core.dice import shuffled
from pokemini.core.errors import Refused
from pokemini.core.text import counted
from pokemini.games.journey.content.board import TOWNS
from pokemini.games.journey.content.cards import Use
from pokemini.games.journey.content.packs import RIVAL
from pokemini.games.journey.rules import events as ev
from pokemini.games.journey.rules.helpers import ask, check_held, check_owned, check_target, draw_items, shuffle
from pokemini.games.journey.rules.reducer import Context, Rule
from pokemini.games.journey.rules.state import Corner, Deck, Names, State, Step, Trainer

MOST_BONUSES = 2
SPOILS = 2
PER_DEFEAT = 2  # J29
ARENA_SIDE = 3  # J34


def both_stand(one: Trainer, other: Trainer) -> bool:
    return bool(one.standing and other.standing)


def obstacle(state: State, other: Trainer) -> Refused | None:
    """J18."""
    if state.trail and state.kit.board.at[other.at].kind in TOWNS:
        return Refused("Nobody can force a battle in a city", "J18")
    return (
        None if both_stand(state.mover, other) else Refused("Both trainers need a chip that is not knocked out", "J18")
    )


def side_size(state: State, *trainers: Trainer) -> int:
    return min(ARENA_SIDE, *(len(trainer.standing) for trainer in trainers)) if state.stadium else 1


def force(context: Context, seat: str) -> Rule:
    state, other = context.state, context.state.trainers[seat]
    check_target(state, seat)
    if refusal := obstacle(state, other):
        raise refusal
    yield ev.Challenged(seat, side_size(state, state.mover, other))
    yield ev.Asked(seat, Step.ANSWER)


def face_rival(context: Context) -> Rule:
    state = context.state
    yield ev.Challenged(RIVAL, side_size(state, state.mover), state.piles.stacks[Deck.RIVALS][0])
    yield from prepare(context)


def prepare(context: Context) -> Rule:
    """Ask for what is still to be chosen, and then fight.

    Cards are secret, so their order is free: the defender's come first, which passes a shared keyboard least.
    """
    battle = context.state.fight
    for corner in (battle.challenger, battle.defender):
        if len(corner.chips) < battle.size:
            yield ev.Asked(corner.seat, Step.SEND)
            return
    for corner in (battle.defender, battle.challenger):
        if corner.cards is None:
            yield ev.Asked(corner.seat, Step.BONUS)
            return
    yield ev.Shown(battle.challenger.cards or (), battle.defender.cards or ())
    yield from [ask(context.state, Step.ARENA)] if context.state.stadium else roll_battle(context)


def send(context: Context, *chips: str) -> Rule:
    state, seat = context.state, context.state.asked
    named = state.fight.corner(seat).chips + chips
    if len(named) > state.fight.size:
        raise Refused(f"Each side sends {counted(state.fight.size, 'chip')}", "J34" if state.stadium else "J20")
    for chip in chips:
        check_owned(state.trainers[seat], chip, "J20")
        if chip in state.trainers[seat].down:
            raise Refused(f"{chip} is knocked out, and may not battle", "J6")
        if named.count(chip) > 1:
            raise Refused(f"You have named {chip} already", "J34")
    for chip in chips:
        yield ev.Sent(seat, chip)
    yield from prepare(context)


def bonus_choices(state: State, trainer: Trainer) -> list[Names]:
    held = state.held(trainer, Use.BONUS)
    return list(dict.fromkeys(cards for size in range(MOST_BONUSES + 1) for cards in combinations(held, size)))


def choose_cards(context: Context, *cards: str) -> Rule:
    state = context.state
    if len(cards) > MOST_BONUSES:
        raise Refused("Play at most two Attack Bonus cards", "J20")
    check_held(state, state.trainers[state.asked], cards, "J20", Use.BONUS)
    yield ev.Chose(state.asked, cards)
    yield from prepare(context)


def resolve(state: State, trainer: Trainer) -> int:
    """J29: what lost final battles add to the next. Only a qualified trainer is in one."""
    return PER_DEFEAT * trainer.defeats if trainer.qualified else 0


def power(state: State, corner: Corner) -> int:
    """A side's total before its die, with the cards that are known."""
    if corner.seat == RIVAL:
        return state.kit.rival[state.fight.rival or ""].strength
    trainer, kit = state.trainers[corner.seat], state.kit
    return kit.strength(corner.chips[0], trainer.team) + kit.bonus_total(corner.cards or ()) + resolve(state, trainer)


def edge(state: State, corner: Corner) -> int:
    """J34: all of a side's power but its lead's printed strength."""
    if corner.seat == RIVAL:
        return state.kit.rival[state.fight.rival or ""].edge
    return power(state, corner) - state.kit.chip[corner.chips[0]].strength


def lead_hp(printed: int, edge: int) -> int:
    """J34."""
    return max(1, printed * (10 + edge) // 10)


def roll_battle(context: Context) -> Rule:
    battle, lead = context.state.fight, 0
    ahead = power(context.state, battle.challenger) - power(context.state, battle.defender)
    while not lead:
        mine, theirs = context.roll(), context.roll()
        yield ev.Clashed(mine, theirs)
        lead = ahead + mine - theirs
    yield from settle(context, battle.challenger.seat if lead > 0 else battle.defender.seat)


def settle(context: Context, winner: str) -> Rule:
    loser = context.state.fight.facing(winner).seat
    yield ev.BattleWon(winner)
    if loser == RIVAL:
        yield ev.Won(winner, ev.Victory.FINAL)
    elif winner == RIVAL:
        yield shuffle(context, Deck.RIVALS)
        yield ev.SentBack()
    elif len(hand := context.state.trainers[loser].hand) >= SPOILS:
        yield ev.Took(winner, loser, shuffled(hand, context.roll)[:SPOILS])
    else:
        yield from draw_items(context, winner, SPOILS)
    yield ask(context.state, Step.END)
