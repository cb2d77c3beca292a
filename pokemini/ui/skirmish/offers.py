"""An action as the player sees it before committing: what it would do, or why it cannot be done."""

from typing import NamedTuple

from pokemini.core.errors import Refused
from pokemini.core.seats import FOE
from pokemini.core.text import Line, line, percent
from pokemini.skirmish import actions
from pokemini.skirmish.actions import Blow, kill_chance
from pokemini.skirmish.cards import Sweep
from pokemini.skirmish.commands import Attack, Command, UseTrick
from pokemini.skirmish.narration import token
from pokemini.skirmish.state import State, Unit
from pokemini.ui.lines import quiet, strong
from pokemini.ui.skirmish.animation import coins_line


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
            token(first.target), quiet(f"+{len(more)}" * bool(more)), " ", strong(percent(kill_chance(first.coins)))
        )

    @property
    def sums(self) -> Line:
        if len(self.blows) > 1:
            chances = (line(" ", token(b.target), " ", strong(percent(kill_chance(b.coins)))) for b in self.blows)
            return line(self.name, *chances)
        blow = self.blows[0]
        odds = strong(f"{100 * kill_chance(blow.coins):.4g}%")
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
