"""What a team builder and a deck builder share: the search, undo, saving, naming, import and export."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Generic

from textual import events

from pokemini.core.saved_teams import Team
from pokemini.core.text import Line, Span, line
from pokemini.ui.card_list import CardList
from pokemini.ui.dialogs import Pick, Picker
from pokemini.ui.launch import telling_faults
from pokemini.ui.lines import quiet
from pokemini.ui.screen import FullPage, Hint, key
from pokemini.ui.shelf import ask_name
from pokemini.ui.transfer import TRANSFER_KEYS, TransferShelf

_USUAL = (("f", "fill"), ("r", "random"), ("u", "undo"), ("c", "card"), ("m", "rename"), ("i", "import"))


class Editor(FullPage, Generic[Team]):
    """A game draws it, and has the actions `battle`, `fill`, `random` and `cards`."""

    BINDINGS = [
        key("up", "step(-1)"),
        key("down", "step(1)"),
        key("pageup", "step(-10)"),
        key("pagedown", "step(10)"),
        key("home", "step(-10000)"),
        key("end", "step(10000)"),
        key("slash", "search", "search by name, type, attack or effect, or compare a number: hp>7"),
        key("o", "sort", "sort by the next column; a click on a heading does too"),
        key("u", "undo", "undo"),
        key("s", "save", "save"),
        key("m", "rename", "rename"),
        *TRANSFER_KEYS,
        key("b", "battle", "save and battle"),
    ]
    needs: str  # what to say when there is nothing to save

    def __init__(
        self, team: Team, path: Path | None, shelf: TransferShelf, cards: CardList[Any], changed: bool
    ) -> None:
        super().__init__()
        self.team, self.shelf, self.cards = team, shelf, cards
        self._path, self._kept = path, None if changed else team
        self._history: list[Team] = []

    @property
    def is_empty(self) -> bool:
        raise NotImplementedError

    def imported(self, team: Team) -> Team:
        """The one being built, with the cards of this one."""
        raise NotImplementedError

    def own_hints(self) -> Sequence[Hint]:
        raise NotImplementedError

    def action_enter(self) -> None:
        raise NotImplementedError

    def action_step(self, by: int) -> None:
        """By 0 after any change, to keep the selection in range."""
        raise NotImplementedError

    def replace(self, team: Team) -> None:
        if team != self.team:
            self._history.append(self.team)
            self.team = team
            self.action_step(0)

    def named(self) -> Line:
        status = "not saved yet" if self.team != self._kept else "saved" if self._path else ""
        kind = Span(f" {self.shelf.saved.kind.upper()} ", "fill-warn")
        return line(kind, " ", Span(self.team.name, "strong", "rename"), quiet(f"  {status}"))

    def hints(self) -> Sequence[Hint]:
        if self.cards.searching:
            done = Hint("Tab", "done", "tab")
            return [Hint("Enter", "add", "enter"), Hint("Up/Down", "choose"), done, Hint("Esc", "clear", "escape")]
        done = Hint("b", "battle", "b") if self.shelf.chosen else Hint("s", "save", "s")
        return [*self.own_hints(), done, *(Hint(letter, name, letter) for letter, name in _USUAL)]

    def intercept(self, event: events.Key) -> bool:
        found = self.cards
        if not found.searching or event.key in ("up", "down", "pageup", "pagedown", "escape"):
            return False
        if event.key == "enter":
            self.action_enter()
        if event.key in ("enter", "tab"):
            found.searching = False
        elif found.query.press(event):
            found.refresh()
        return True

    def pasted(self, text: str) -> None:
        if self.cards.searching and "\n" not in text.strip() and "\r" not in text.strip():
            self.cards.query.insert(text.strip())
            self.cards.refresh()
        else:
            self.shelf.transfer.take(self, text, self._take_imported)

    async def clicked(self, action: str, clicks: int) -> None:
        self.cards.searching, self.notice = False, []
        await super().clicked(action, clicks)

    def action_search(self) -> None:
        self.cards.searching = True
        self.cards.query.clear()
        self.cards.refresh()

    def action_sort(self, index: int | None = None) -> None:
        self.cards.sort(index)

    def action_type(self, by: int) -> None:
        self.cards.turn_type(by)

    def action_undo(self) -> None:
        if self._history:
            self.team = self._history.pop()
            self.action_step(0)

    def action_rename(self) -> None:
        ask_name(self, self.team, self._path, self.shelf.saved, self.replace)

    def action_bring_in(self) -> None:
        self.shelf.transfer.ask(self, self._take_imported)

    def _take_imported(self, teams: Sequence[Team]) -> None:
        """One replaces the cards here; several go to the shelf."""
        if len(teams) == 1:
            self.replace(self.imported(teams[0]))
            return
        for team in teams:
            self.shelf.saved.save(self.shelf.freshly_named(team))

    def action_write_out(self) -> None:
        self.shelf.transfer.export(self, self.team)

    def _save(self) -> None:
        if self._path is None:
            self.team = self.shelf.freshly_named(self.team)
        self._path, self._kept = self.shelf.saved.save(self.team, self._path), self.team
        self.shelf.show(self._path)

    def action_save(self, then: Callable[[], None] | None = None) -> None:
        if self.is_empty:
            self.tell(self.needs)
            return
        with telling_faults(self.pokemini):
            self._save()
            self.tell("Saved.", "good")
            if then:
                then()

    def battle_with(self, playing: Team) -> None:
        chosen = self.shelf.chosen
        if chosen is None:
            self.tell("Save it with s; New game in the menu starts a battle.")
        elif self.team == self._kept:
            chosen(playing)
        else:
            self.action_save(lambda: chosen(playing))

    def action_back(self) -> None:
        found, back = self.cards, self.pokemini.back
        if found.searching or found.query.text:
            found.searching = False
            found.query.clear()
            found.refresh()
        elif self.team == self._kept or self.is_empty:
            back()
        else:
            picks = [Pick("Save and leave", lambda: self.action_save(back)), Pick("Leave without saving", back)]
            self.app.push_screen(Picker(f"This {self.shelf.saved.kind} has changed", picks))

    def leaving(self) -> None:
        if self.team != self._kept and not self.is_empty:
            self._path = None  # as a copy, since its owner has not said to replace the old one
            self._save()
            self.pokemini.farewell = f"Your {self.shelf.saved.kind} is saved as {self.team.name}"
