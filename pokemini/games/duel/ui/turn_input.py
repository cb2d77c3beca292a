"""One player's moment at the table: the cursor, the attackers or blocks chosen so far, and the open list."""

from collections.abc import Sequence
from functools import cached_property

from pokemini.core.errors import Refused
from pokemini.core.fast_copy import evolve
from pokemini.core.seats import FOE, Seat
from pokemini.core.text import Line
from pokemini.games.duel.content.cards import Card, Do, Energy, Trainer
from pokemini.games.duel.rules import commands as c
from pokemini.games.duel.rules import legal
from pokemini.games.duel.rules.commands import Command, Use
from pokemini.games.duel.rules.declaring import cost_of, declaration, why_not_attack
from pokemini.games.duel.rules.odds import Forecast, forecast
from pokemini.games.duel.rules.state import WINDOWS, Phase, Unit, promoter
from pokemini.games.duel.rules.views import View
from pokemini.games.duel.rules.worth_doing import useful_actions
from pokemini.games.duel.ui import offers, previews
from pokemini.games.duel.ui.hand import held
from pokemini.games.duel.ui.offers import Offer
from pokemini.games.duel.ui.scene import GO, Spot
from pokemini.ui.toolkit.list_view import ListView

_FORCED = {Phase.UPKEEP: "A debt is due", Phase.DAMAGE: "Which blocker does it hit?"}


class Choosing:
    def __init__(self, title: str, ways: list[list[Command]], selected: int, forced: bool) -> None:
        self.title, self.forced = title, forced
        self.ways = ways  # for each row, its command with each way of paying; the first is chosen
        self.list_view = ListView(lambda: len(ways), selected=selected)

    @property
    def selected(self) -> int:
        return self.list_view.selected

    @property
    def command(self) -> Command:
        return self.ways[self.selected][0]

    def turn(self, by: int) -> None:
        ways = self.ways[self.selected]
        self.ways[self.selected] = ways[by:] + ways[:by]


def _is_harmless(unit: Unit, use: Use) -> bool:
    """Then there is no reason to block with no attack."""
    attack = unit.attack(use.attack)
    return bool(attack and not cost_of(unit, use.attack) and not {Do.RECOIL, Do.BENCH} & set(attack.amounts))


class Deciding:
    def __init__(self, view: View, seat: Seat, active: bool, earlier: "Deciding | None" = None) -> None:
        """An inactive player, or a spectator, only looks around."""
        self.view, self.seat, self.active = view, seat, active
        self.redraws = False  # a hint has put a mulligan on the button
        self.state = evolve(view.state, draft=())  # a typed run of adds becomes this screen's own
        self.hand: list[Card] = held(view.state.side(seat)) if view.seat else []
        self.open = active and self.state.phase in WINDOWS and not promoter(self.state)
        self.declaring = self.open and self.state.phase in (Phase.MAIN, Phase.BLOCK)
        self.draft: list[Use] = list(view.state.draft)
        self.choosing: Choosing | None = None
        self._able: dict[tuple[Use, ...], list[str]] = {}
        self._offers: dict[object, Offer] = {}
        self._forecasts: dict[Command, Forecast] = {}
        self._matchups: dict[Use, list[Line]] = {}
        if earlier and self.declaring and not self.draft and earlier._moment == self._moment:
            for use in earlier.draft:
                self._keep_if_possible(use)
        self.cursor: Spot = self.next_spot()
        if active and not self.open and self.state.phase is not Phase.OPENING:
            title = "Which Pokémon becomes free?" if promoter(self.state) else _FORCED.get(self.state.phase, "")
            self.choose_among(title, view.legal, forced=True)

    @property
    def _moment(self) -> object:
        return self.seat, self.state.number, self.state.phase

    def _keep_if_possible(self, use: Use) -> None:
        try:
            declaration(self.state, self.seat, [*self.draft, use])
        except Refused:
            return
        self.draft.append(use)

    @cached_property
    def actions(self) -> list[Command]:
        return useful_actions(self.state, self.seat) if self.open else []

    def _others(self, label: str) -> list[Use]:
        return [use for use in self.draft if use.id != label]

    def _additions(self, label: str) -> list[Command]:
        unit = self.state.find(label)
        uses = legal.additions(self.state, unit, self._others(label)) if self.declaring and unit else []
        if unit and any(_is_harmless(unit, use) for use in uses):
            uses = [use for use in uses if use.attack != 0]
        return [c.Add(use) for use in sorted(uses, key=lambda use: use.target[:1] == label[0])]

    def commands_at(self, spot: Spot) -> list[Command]:
        if isinstance(spot, int):
            card = self.hand[spot]
            candy = isinstance(card, Trainer) and Do.SKIP_STAGE in card.amounts
            plays = (a for a in self.actions if isinstance(a, c.PlayCard | c.Evolve | c.Direct))
            return [a for a in plays if a.card == card.name or (candy and isinstance(a, c.Evolve) and a.candy)]
        if any(thing.id == spot for thing in self.state.side(self.seat).bases):
            return [*self._additions(spot), *(a for a in self.actions if isinstance(a, c.Retreat) and a.free == spot)]
        return []

    def why_not(self, spot: Spot) -> Refused:
        if not self.open:
            return Refused("It is not your turn to act")
        if isinstance(spot, int):
            return offers.why_not(self.state, self.seat, self.hand[spot])
        unit = self.state.find(spot)
        if unit is None or unit.seat is not self.seat:
            return Refused("A Fossil is evolved from your hand" if unit is None else "Choose one of your own cards")
        if self.state.phase is Phase.MAIN:
            return why_not_attack(unit) or Refused(
                f"You have too little untapped energy for {unit.label}'s attacks", "D24"
            )
        if self.state.phase is not Phase.BLOCK:
            return Refused("Only cards from your hand can be played now", "D6")
        attempt = c.Add(Use(spot, 0, blocks=self.state.attackers[0].id))
        return offers.refusal(self.state, self.seat, attempt) or Refused(f"{unit.label} cannot block")

    @property
    def lit(self) -> list[Spot]:
        """In the order of Tab: the hand, then the field."""
        draft = tuple(self.draft)
        if draft not in self._able:
            self._able[draft] = [unit.id for unit in self.state.side(self.seat).units if self._additions(unit.id)]
        return [*self._playable, *self._able[draft]]

    @cached_property
    def _playable(self) -> list[int]:
        return [row for row in range(len(self.hand)) if self.commands_at(row)]

    @property
    def energy_unplayed(self) -> bool:
        return any(isinstance(self.hand[row], Energy) for row in self._playable)

    def next_spot(self) -> Spot:
        """Where Enter does the obvious thing. Trainers and instants wait to be asked for."""
        if not self.active:
            return GO
        if self.state.phase is Phase.OPENING:
            return 0
        drafted = {use.id for use in self.draft}
        for spot in self.lit if self.declaring else ():
            if isinstance(spot, str) and spot not in drafted:
                return spot
            if isinstance(spot, int) and not drafted and self.state.phase is Phase.MAIN:
                card = self.hand[spot]
                if not (isinstance(card, Trainer) and (card.instant or Do.SWITCH in card.amounts)):
                    return spot
        return GO

    def tab(self, by: int) -> None:
        spots = [*self.lit, GO] if self.open else [*range(len(self.hand)), *(u.id for u in self.state.units)] or [GO]
        self.cursor = spots[(spots.index(self.cursor) + by) % len(spots) if self.cursor in spots else 0]

    def move(self, across: int, down: int, hand_across: bool = False) -> None:
        """From the top: the far field, the button, the near field, and the hand or each row of it."""
        far, near = ([thing.id for thing in self.state.side(seat).bases] for seat in (FOE[self.seat], self.seat))
        hand = range(len(self.hand))
        every: list[Sequence[Spot]] = [far, [GO], near, *([list(hand)] if hand_across else ([row] for row in hand))]
        bands = [band for band in every if band]
        at = next(index for index, band in enumerate(bands) if self.cursor in band)
        place = bands[at].index(self.cursor)
        if across and isinstance(self.cursor, int) and not hand_across:
            self.cursor = (near or far or [GO])[0 if across > 0 else -1]
        elif across and self.cursor == GO:
            self.cursor = (near or far or [GO])[-1]
        elif across:
            self.cursor = bands[at][(place + across) % len(bands[at])]
        else:
            band = bands[max(0, min(len(bands) - 1, at + down))]
            self.cursor = band[min(place, len(band) - 1)]

    def choose_among(self, title: str, commands: Sequence[Command], forced: bool = False) -> None:
        ways = [offers.payments(self.state, self.seat, command) for command in commands]
        self.choosing = Choosing(title, ways, offers.proposed(self.state, self.seat, commands), forced)

    def offer(self, command: Command) -> Offer:
        asked = command, tuple(self.draft)
        if asked not in self._offers:
            others = self._others(command.use.id) if isinstance(command, c.Add) else ()
            self._offers[asked] = offers.offer(self.state, self.seat, command, others)
        return self._offers[asked]

    def add(self, use: Use) -> None:
        self.draft = [*self._others(use.id), use]
        later = [spot for spot in self.lit if isinstance(spot, str) and spot not in {u.id for u in self.draft}]
        order = [unit.id for unit in self.state.side(self.seat).units]
        self.cursor = next((spot for spot in later if order.index(spot) > order.index(use.id)), GO)

    def drop(self, label: Spot) -> None:
        self.draft = [use for use in self.draft if use.id != label]

    @property
    def shown_draft(self) -> list[Use]:
        """With the selected row of the list, as if it were chosen."""
        command = self.choosing.command if self.choosing else None
        return [*self._others(command.use.id), command.use] if isinstance(command, c.Add) else self.draft

    def odds(self) -> tuple[Forecast | None, list[Line]]:
        state, draft = self.state, self.shown_draft
        if not (self.open and (draft or state.combat)):
            return None, []
        command: Command = c.Declare(tuple(draft)) if draft else c.PASS
        focus = next((use for use in draft if use.id == self.cursor), draft[-1] if draft else None)
        if command not in self._forecasts:
            self._forecasts[command] = forecast(state, command)
        found = self._forecasts[command]
        if state.combat or focus is None:
            return found, previews.fights(state, found, draft)
        if focus not in self._matchups:
            self._matchups[focus] = previews.matchups(state, focus)
        return found, self._matchups[focus]
