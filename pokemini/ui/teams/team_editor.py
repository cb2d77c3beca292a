"""What the team, army and deck editors share: the search, undo, saving, naming, import and export."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Generic

from textual import events

from pokemini.core.saved_teams import Team
from pokemini.core.text import Line, Span, line
from pokemini.ui.teams.card_list import SEARCH, CardList
from pokemini.ui.teams.import_export import EXPORT, IMPORT, Arrival
from pokemini.ui.teams.printing_list import PRINT, PrintingList
from pokemini.ui.teams.team_list import CARDS, RANDOM, RENAME, ask_name
from pokemini.ui.toolkit.dialogs import Pick, Picker
from pokemini.ui.toolkit.keys import (
    BACK,
    ENTER,
    TAB,
    Key,
    key,
    on,
)
from pokemini.ui.toolkit.layout import quiet
from pokemini.ui.toolkit.list_view import STEP, ListView
from pokemini.ui.toolkit.page import FullPage

SORT = key("o", "sort", "sort by the next column; a click on a heading does too")
UNDO = key("u", "undo", "undo")
SAVE = key("s", "save", "save")
BATTLE = key("b", "battle", "save and battle")
FILL = key("f", "fill", "fill the empty places")


class TeamEditor(FullPage, Generic[Team]):
    """A game draws it, and fills in the methods that raise NotImplementedError."""

    needs: str  # what to say when there is nothing to save

    def __init__(
        self, team: Team, path: Path | None, team_list: PrintingList, cards: CardList[Any], changed: bool
    ) -> None:
        super().__init__()
        self.team, self.team_list, self.cards = team, team_list, cards
        self._path, self._kept = path, None if changed else team
        self._history: list[Team] = []
        cards.list_view.on_choose = self.add_card

    @property
    def active_list(self) -> ListView:
        return self.cards.list_view

    @property
    def is_empty(self) -> bool:
        raise NotImplementedError

    def imported(self, team: Team) -> Team:
        """The one being built, with the cards of this one."""
        raise NotImplementedError

    def finished(self) -> Team:
        """As it is saved. Not asked of an empty one."""
        return self.team

    def own_hints(self) -> Sequence[Key]:
        raise NotImplementedError

    def add_card(self) -> None:
        """The one that is selected in the list of cards."""
        raise NotImplementedError

    @on(BATTLE)
    def battle(self) -> None:
        """Check the team, and call `battle_with`."""
        raise NotImplementedError

    @on(FILL)
    def fill(self) -> None:
        raise NotImplementedError

    @on(RANDOM, "replace it with a random one")
    def make_random(self) -> None:
        raise NotImplementedError

    @on(CARDS, "the selected card in full")
    def show_cards(self) -> None:
        raise NotImplementedError

    def replace(self, team: Team) -> None:
        if team != self.team:
            self._history.append(self.team)
            self.team = team

    def named(self) -> Line:
        status = "not saved yet" if self.team != self._kept else "saved" if self._path else ""
        kind = Span(f" {self.team_list.saved.kind.upper()} ", "fill-warn")
        return line(kind, " ", Span(self.team.name, "strong", RENAME.click), quiet(f"  {status}"))

    def hints(self) -> Sequence[Key]:
        if self.cards.searching:
            return [ENTER.says("add"), STEP, TAB.says("done"), BACK.says("clear")]
        printing = [PRINT] if self.offers(PRINT) else []
        done = BATTLE.says(self.team_list.leads_to) if self.team_list.chosen else SAVE
        return [*self.own_hints(), done, FILL, RANDOM, UNDO, CARDS.says("card"), RENAME, IMPORT, *printing]

    def offers(self, key: Key) -> bool:
        if key == PRINT:
            return self.team_list.offers(key)
        return key != BATTLE or self.team_list.chosen is not None

    def intercept(self, event: events.Key) -> bool:
        found = self.cards
        if not found.searching or event.key in ("up", "down", "pageup", "pagedown", "escape"):
            return False
        if event.key == "enter":
            found.list_view.choose()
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
            self.team_list.import_export.take(self, text, self.team_list.saved, self._take_imported, holds_one=True)

    def clicked(self, action: object, clicks: int) -> None:
        self.cards.searching, self.notice = False, []
        super().clicked(action, clicks)

    @on(SEARCH)
    def search(self) -> None:
        self.cards.searching = True
        self.cards.query.clear()
        self.cards.refresh()

    @on(SORT)
    def sort(self) -> None:
        self.cards.sort()

    @on(UNDO)
    def undo(self) -> None:
        if self._history:
            self.team = self._history.pop()

    @on(RENAME)
    def rename(self) -> None:
        ask_name(self, self.team, self._path, self.team_list.saved, self.replace)

    @on(IMPORT)
    def import_text(self) -> None:
        self.team_list.import_export.ask(self, self.team_list.saved, self._take_imported, holds_one=True)

    def _take_imported(self, arrival: Arrival) -> None:
        """One replaces the cards here; several have gone to the list."""
        if len(arrival.teams) == 1:
            self.replace(self.imported(arrival.teams[0]))

    @on(EXPORT)
    def export_text(self) -> None:
        self.team_list.import_export.export(self, self.team)

    @on(PRINT)
    def print_cards(self) -> None:
        if self.is_empty:
            self.tell(self.needs)
        else:
            self.team_list.print_team(self.finished())

    def _save(self) -> None:
        if self._path is None:
            self.team = self.team_list.freshly_named(self.team)
        self._path, self._kept = self.team_list.saved.save(self.finished(), self._path), self.team
        self.team_list.show(self._path)

    @on(SAVE)
    def save(self, then: Callable[[], None] | None = None) -> None:
        if self.is_empty:
            self.tell(self.needs)
            return
        with self.host.showing_errors():
            self._save()
            self.tell("Saved.", "good")
            if then:
                then()

    def battle_with(self, playing: Team) -> None:
        chosen = self.team_list.chosen
        if chosen is None:
            self.tell("Press s to save it. To battle with it, choose New game in the menu.")
        elif self.team == self._kept:
            chosen(playing)
        else:
            self.save(lambda: chosen(playing))

    def back(self) -> None:
        found, back = self.cards, self.host.back
        if found.searching or found.query.text:
            found.searching = False
            found.query.clear()
            found.refresh()
        elif self.team == self._kept or self.is_empty:
            back()
        else:
            picks = [Pick("Save and leave", lambda: self.save(back)), Pick("Leave without saving", back)]
            self.host.show(Picker(f"This {self.team_list.saved.kind} has changed", picks))

    def leaving(self) -> None:
        if self.team != self._kept and not self.is_empty:
            self._path = None  # as a copy, since its owner has not said to replace the old one
            self._save()
            self.host.farewell = f"Your {self.team_list.saved.kind} is saved as {self.team.name}"
