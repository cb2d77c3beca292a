"""A hint: the hard bot's next command, and what it is for."""

import random

from pokemini.core.game import Advice
from pokemini.core.text import listed
from pokemini.duel import commands as c
from pokemini.duel.bots.hard import best_command
from pokemini.duel.cards import Energy, Pokemon
from pokemini.duel.commands import Command
from pokemini.duel.state import Phase
from pokemini.duel.views import View
from pokemini.duel.wording import payment_text

_PASSING = {
    Phase.MAIN: "End the turn: no attack gains more than it risks",
    Phase.BLOCK: "Do not block: it would cost more than the life that it saves",
}


def _reason(view: View, command: Command) -> str:
    state, hand = view.state, {card.name: card for card in view.me.hand}
    match command:
        case c.Keep():
            return "Keep it: it has energy, and something to summon"
        case c.Mulligan():
            return "Take a mulligan: a good hand has 2 to 5 energy and something to summon"
        case c.PlayCard(name) if isinstance(hand[name], Energy):
            return f"Play {name}: an energy a turn pays for all the rest"
        case c.PlayCard(name, targets, pay):
            if isinstance(card := hand[name], Pokemon) and pay:
                return f"Summon {name} for {pay}: {payment_text(card, pay)}"
            labels = [unit.label if (unit := state.find(target)) else target for target in targets]
            return f"Play {name}{f' for {listed(labels)}' * bool(labels)}: the best use of your mana"
        case c.Evolve(use, name, _, pay):
            return f"Evolve {use.id} into {name} for {pay}: the best use of your mana"
        case c.Direct(name):
            return f"Summon {name} directly: you have the mana to spare"
        case c.Retreat(free, other):
            return f"Retreat {state.unit(free).label}: {state.unit(other).label} hits harder"
        case c.Promote(label):
            return f"Free {state.unit(label).label}: it gains you the most"
        case c.Debt(label, paid):
            return f"Pay for {state.unit(label).label}, or lose it" if paid else "You cannot pay this debt"
        case c.Hit(_, blocker):
            return f"Hit {state.unit(blocker).label}: it is the nearest to fainting"
        case c.Declare(uses):
            verb = "Attack" if state.phase is Phase.MAIN else "Block"
            return f"{verb} with {listed(use.id for use in uses)}: it does best over the next few turns"
        case c.Cancel():
            return "Start the declaration again, and ask once more"
    return _PASSING.get(state.phase, "Pass: nothing is worth doing in this window")


def advise(view: View) -> Advice:
    command = best_command(view, random.Random(0))
    return Advice([str(command)], _reason(view, command))
