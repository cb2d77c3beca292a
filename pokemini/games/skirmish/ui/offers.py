"""An action as the player sees it before committing: what it would do, or why it cannot be done."""

from typing import NamedTuple

from pokemini.core.errors import Refused
from pokemini.core.seats import FOE
from pokemini.core.text import Line, line, percent
from pokemini.games.skirmish.content.cards import Sweep
from pokemini.games.skirmish.rules import actions
from pokemini.games.skirmish.rules.actions import Blow, kill_chance
from pokemini.games.skirmish.rules.commands import Attack, Command, UseTrick
from pokemini.games.skirmish.rules.state import State, Unit
from pokemini.games.skirmish.text.narration import token
from pokemini.games.skirmish.ui.animation import coins_line
from pokemini.ui.toolkit.layout import quiet, strong


class Offer(NamedTuple):
    name: str
    command: Command
    blows: tuple[Blow, ...] = ()
    refusal: Refused | None = None

    @property
    def kills(self) -> float:
        """How many it is expected to."""
        return sum(kill_chance(blow.coins) for blow in self.blows)

    @property
    def brief(self) -> Line:
        if not self.blows:
            return []
        first, *more = self.blows
        return line(
            token(first.target), quiet(f"+{len(more)}" if more else ""), " ", strong(percent(kill_chance(first.coins)))
        )

    @property
    def sums(self) -> Line:
        if len(self.blows) > 1:
            chances = (line(" ", token(b.target), " ", strong(percent(kill_chance(b.coins)))) for b in self.blows)
            return line(self.name, *chances)
        blow = self.blows[0]
        odds = strong(percent(kill_chance(blow.coins)))
        coins = coins_line("", blow.coins) if blow.coins <= 6 else line(f"{blow.coins} coins")
        return line(
            f"{self.name} ",
            token(blow.target),
            quiet(f" {blow.atk}-{blow.target.defence} "),
            coins,
            " ",
            odds,
            " to kill",
        )


def offer(state: State, unit: Unit, command: Command) -> Offer:
    name = unit.card.trick.name if isinstance(command, UseTrick) else str(command).split()[0].title()
    try:
        return Offer(name, command, actions.plan(state, unit, command).blows)
    except Refused as refusal:
        return Offer(name, command, refusal=refusal)


def trick_on(unit: Unit, target: Unit) -> UseTrick:
    trick = unit.card.trick
    return UseTrick(bool(trick.mp), () if isinstance(trick.effect, Sweep) else (target.at,))


def best_blow(state: State, unit: Unit, by_trick: bool, target: Unit | None = None) -> Offer:
    """On that foe; or else on the likeliest to die, and failing that the nearest, so that the refusal is of use."""
    foes = [target] if target else sorted(state.living(FOE[unit.seat]), key=lambda foe: unit.base.gap_squared(foe.base))
    offers = (offer(state, unit, trick_on(unit, foe) if by_trick else Attack(foe.at)) for foe in foes)
    return max(offers, key=lambda one: one.kills)
