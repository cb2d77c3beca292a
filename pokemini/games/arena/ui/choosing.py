"""Picking from a list in battle: a Pokémon to bring in, or an item to play."""

from collections.abc import Callable, Sequence

from pokemini.core.fast_copy import evolve
from pokemini.core.text import Line, Span, joined, line
from pokemini.games.arena.content.enums import Phase, Seat
from pokemini.games.arena.rules import previews
from pokemini.games.arena.rules.commands import Command, PlayItem
from pokemini.games.arena.rules.items import distinct_items, item_effects
from pokemini.games.arena.rules.previews import AttackPreview
from pokemini.games.arena.rules.reducer import apply_event
from pokemini.games.arena.rules.state import State
from pokemini.games.arena.rules.views import View, view
from pokemini.games.arena.text.card_text import brief_text, rules_text
from pokemini.games.arena.text.narration import narrate
from pokemini.games.arena.ui import odds
from pokemini.games.arena.ui.aiming import WIDTH
from pokemini.games.arena.ui.fighters import tags
from pokemini.games.arena.ui.scene import Scene
from pokemini.ui.toolkit.layout import fit, quiet, strong, warn
from pokemini.ui.toolkit.list_view import Listing, ListView


class Choosing:
    commands: Sequence[Command | None]
    forced = False  # then Esc does not close it

    def __init__(self, choose: Callable[[Command | None], None]) -> None:
        self.list_view: ListView = ListView(
            lambda: len(self.commands), lambda: choose(self.commands[self.list_view.selected])
        )

    def by_digit(self, digit: int) -> int | None:
        return digit - 1 if digit <= len(self.commands) else None

    def scene(self) -> Scene:
        raise NotImplementedError


def _best(preview: AttackPreview | None) -> Line:
    return odds.chance_and_damage(preview) if preview else line(quiet("nothing"))


class Arrivals(Choosing):
    """Each candidate is shown where it would land, with the best attack each way."""

    def __init__(self, state: State, seat: Seat, choose: Callable[[Command | None], None]) -> None:
        super().__init__(choose)
        self._state, self._seat = state, seat
        self.forced = state.side(seat).active is None
        self._slots = state.side(seat).bench
        self._previews = [previews.preview_arrival(state, seat, slot) for slot in self._slots]
        self.commands = [preview.command for preview in self._previews]

    def by_digit(self, digit: int) -> int | None:
        return self._slots.index(digit - 1) if digit - 1 in self._slots else None

    def scene(self) -> Scene:
        rows = []
        for slot, arrival in zip(self._slots, self._previews, strict=True):
            pokemon = self._state.side(self._seat).team[slot]
            name = line(Span(f"{slot + 1} ", "key"), fit(pokemon.name, 11), Span(f"{pokemon.hp:>2}", "good"))
            both = line(fit(_best(arrival.gives), 11), quiet("takes "), _best(arrival.takes))
            rows.append(line(name, Span("*" if tags(pokemon) else " ", "key"), " ", both))
        chosen = self._previews[self.list_view.selected]
        side = chosen.state.side(self._seat)
        lands = line(strong(side.pokemon.name), f" lands on {side.at}. ")
        lands = line(warn("Knocked out! "), lands) if self.forced else line(lands, warn("A switch ends your turn."))
        attacks = [
            line(quiet(label), Span(best.attack.name, best.attack.type), " ", odds.chance_and_damage(best))
            for label, best in (("", chosen.gives), ("foe ", chosen.takes))
            if best
        ]
        status = [lands, joined(quiet("; "), attacks)]
        about = "Each row: HP, its best attack after a move, and the foe's best where it lands."
        listing = Listing("Send in" if self.forced else "Switch to", rows, self.list_view, about)
        phase = Phase.END if self.forced else Phase.BEGINNING
        return Scene(
            self._shown(chosen.state), phase, focus=side.at, status=status, listing=listing, chooser=self._seat
        )

    def _shown(self, after: State) -> State:
        """The newcomer in place, but still in this turn."""
        return evolve(after, turn=self._seat, number=self._state.number, quiet=self._state.quiet)


class Items(Choosing):
    """Every way to play an item; then those that would do nothing; then waiting for the End Phase."""

    settles_the_figure = False  # in Flags, while another could still be chosen

    def __init__(
        self, state: State, seat: Seat, legal: Sequence[Command], choose: Callable[[Command | None], None], hidden: bool
    ) -> None:
        super().__init__(choose)
        self._state, self._seat, self._hidden = state, seat, hidden
        active = state.side(seat).active
        plays = [command for command in legal if isinstance(command, PlayItem)]
        plays.sort(key=lambda play: play.slot != active)
        self._usable = len(plays)
        useless = [item for item in distinct_items(state, seat) if all(play.name != item.name for play in plays)]
        later = [None] if state.phase is Phase.BEGINNING else []
        self.commands = [*plays, *(PlayItem(item.name, active or 0) for item in useless), *later]

    def _row(self, index: int, command: Command | None) -> Line:
        number = Span(f"{index + 1} " if index < 9 else "  ", "key")
        if not isinstance(command, PlayItem):
            return line(number, "Stop for items in my End Phase")
        side = self._state.side(self._seat)
        item = side.held(command.name)
        copies = sum(held.name == item.name for held in side.items)
        name = f"{item.name} x{copies}" if copies > 1 else item.name
        if index >= self._usable:
            return line(number, quiet(f"{name:<15} no use now  {brief_text(item)}"))
        return line(number, fit(strong(name), 16), fit(side.team[command.slot].name, 12), quiet(brief_text(item)))

    def _cost(self) -> Span:
        if self.settles_the_figure:
            return warn(f"The turn is then {self._state.side(self._seat).pokemon.name}'s.")
        return quiet("It does not cost your turn.")

    def scene(self) -> Scene:
        state, command = self._state, self.commands[self.list_view.selected]
        about, status = "Move and attack first; the turn then waits for you.", [line(strong("Play an item"))]
        if isinstance(command, PlayItem):
            item = state.side(self._seat).held(command.name)
            about, effects = rules_text(item), []
            for event in item_effects(state, self._seat, item, command.slot):
                effects += [narration.brief] if (narration := narrate(event, View(None, state))) else []
                state = apply_event(state, event)
            status[0] += line("  ", self._cost())
            status.append(fit(joined(quiet("; "), effects), WIDTH) if effects else line(quiet(about)))
        rows = [self._row(index, command) for index, command in enumerate(self.commands)]
        shown = view(self._state, None).state if self._hidden else self._state
        return Scene(shown, status=status, listing=Listing("Items", rows, self.list_view, about))
