"""What a command would bring, in a phrase: for `choices` and for hints."""

from pokemini.core.text import listed, percent, plain
from pokemini.games.journey.content.cards import FACES
from pokemini.games.journey.rules import battles, odds, upkeep
from pokemini.games.journey.rules.state import GOAL, Corner, Names, Offer, State, Trainer
from pokemini.games.journey.text import card_text


def place(state: State, space: str, me: Trainer) -> str:
    return f"{state.kit.board.at[space].name}: {plain(card_text.space_line(state, space, me))}"


def group_note(state: State, name: str, team: Names) -> str:
    """How much of its fullest group the team holds, with it. Nothing, if it is alone."""
    groups = [(sum(each in (*team, name) for each in group), len(group)) for group in state.kit.groups_with[name]]
    held, size = max(groups, key=lambda count: count[0] / count[1], default=(0, 0))
    return "" if held < 2 else "completes a group" if held == size else f"makes {held} of a group of {size}"


def chip(state: State, name: str, owner: Trainer, team: Names) -> str:
    """As a member of `team`."""
    card = state.kit.chip[name]
    notes = (group_note(state, name, team), "knocked out" if name in owner.down else "")
    return ", ".join(filter(None, (f"{card.pp} PP", f"strength {card.strength}", *notes)))


def revival(state: State, name: str, me: Trainer) -> str:
    pp = state.kit.chip[name].pp
    return f"+{pp} PP, for {state.pp(me) + pp} of {GOAL}; strength {state.kit.strength(name, me.team)}"


def dice_challenge(state: State, me: Trainer) -> str:
    pp = sum(state.kit.chip[name].pp for name in me.down)
    return f"{percent(len(upkeep.REVIVES_ALL) / len(FACES))} to revive all {len(me.down)}, for +{pp} PP"


def trade_side(side: odds.TradeSide) -> str:
    changes = (("PP", side.pp), ("best strength", side.strength))
    told = [f"{what} {before} to {after}" for what, (before, after) in changes if before != after]
    return listed(told) if told else "the same PP and best strength"


def trade(state: State, offer: Offer, me: Trainer) -> str:
    sides = sorted(odds.trade_sides(state, offer), key=lambda side: side.seat != me.seat)
    return "; ".join(f"{'you' if side.seat == me.seat else side.seat.upper()}, {trade_side(side)}" for side in sides)


def best_fight(state: State, me: Trainer, foe: str) -> str:
    fighter = odds.strongest(state, me)
    if state.stadium:
        return f"in the arena, your {fighter} and their {odds.strongest(state, state.trainers[foe])} are the strongest"
    return f"at best {card_text.fight_text(odds.fight(state, me, fighter, odds.best_cards(state, me), foe))}"


def fight(state: State, me: Trainer, fighter: str, cards: Names) -> str:
    """In the battle that is being prepared."""
    if not state.stadium:
        return card_text.fight_text(odds.fight(state, me, fighter, cards, state.fight.facing(me.seat).seat))
    card, leads = state.stadium.card[fighter], state.fight.corner(me.seat).chips[:1] in ((), (fighter,))
    hp = battles.lead_hp(card.hp, battles.edge(state, Corner(me.seat, (fighter,), cards))) if leads else card.hp
    return f"{'/'.join(card.types)}, {hp} HP{' as your lead' if leads else ''}"


def sending(state: State, me: Trainer, fighter: str) -> str:
    cards = () if state.fight.corner(me.seat).chips else odds.best_cards(state, me)
    helped = f"with {' '.join(cards)}, " if cards else ""
    return f"risks {state.kit.chip[fighter].pp} PP; {helped}{fight(state, me, fighter, cards)}"
