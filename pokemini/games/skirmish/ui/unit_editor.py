"""The form that turns a thing on the desk into a unit (S24)."""

from collections.abc import Callable, Sequence
from pathlib import Path

from textual.app import ComposeResult

from pokemini.core.game import Choice, Option
from pokemini.core.text import Line, Span, Words, line, printable
from pokemini.games.skirmish.content import own_objects
from pokemini.games.skirmish.content.cards import BIG_ABOVE, HIGHEST, LONGEST, WIDE_ABOVE, WIDEST, Body, Trick, UnitCard
from pokemini.games.skirmish.content.packs import library
from pokemini.games.skirmish.text.card_text import effect_text
from pokemini.games.skirmish.ui.cards import card_box
from pokemini.ui.teams.team_list import DELETE
from pokemini.ui.toolkit.dialogs import Pick, Picker, Prompt
from pokemini.ui.toolkit.form import GO_ON, FormPage
from pokemini.ui.toolkit.keys import BACK, LEFT_RIGHT, Key, on
from pokemini.ui.toolkit.layout import centre, quiet, strong, wrap
from pokemini.ui.toolkit.list_view import STEP
from pokemini.ui.toolkit.page import FullPage
from pokemini.ui.toolkit.panel import Panel

Made = Callable[[UnitCard], None]
_ABOUT = (
    f"Measure it, rounding up. Anything over {WIDEST} by {LONGEST} inches, or {HIGHEST} high, is terrain and no unit. "
    "Every ready unit was made with this form, so yours is built as they are."
)


def _inches(name: str, most: int, above: int, then: str) -> Option:
    sizes = (
        Choice(str(n), ("inch" if n == 1 else "inches") + (f": {then}" if n > above else ""))
        for n in range(1, most + 1)
    )
    return Option(name, name.title(), tuple(sizes))


def _options() -> list[Option]:
    burns = Choice("no", "a fireplace would not burn it"), Choice("yes", "+1 move, but a Spark can light it")
    return [
        _inches("width", WIDEST, WIDE_ABOVE, "a wide base"),
        _inches("length", LONGEST, WIDE_ABOVE, "a wide base"),
        _inches("height", HIGHEST, BIG_ABOVE, "BIG, with +1 ATK; one to an army"),
        Option("flammable", "Flammable", burns),
        Option("body", "Body", tuple(Choice(body.name, body.text) for body in library().all(Body))),
        Option("trick", "Trick", tuple(Choice(trick.name, effect_text(trick)) for trick in library().all(Trick))),
    ]


class UnitEditor(FormPage):
    def __init__(self, card: UnitCard | None, path: Path | None, made: Made) -> None:
        options = _options()
        values = {option.key: option.choices[0].value for option in options}
        if card:
            width, length = sorted((card.width, card.length)) if card.width > WIDEST else (card.width, card.length)
            values = {"width": str(width), "length": str(length), "height": str(card.height)}
            values |= {"flammable": "yes" if card.flammable else "no", "body": card.body.name, "trick": card.trick.name}
        super().__init__(options, values)
        self._saved, self._path, self._made = card, path, made

    def _card(self, name: str) -> UnitCard:
        values, cards = self.values, library()
        sizes = (int(values[key]) for key in ("width", "length", "height"))
        body, trick = cards.get(Body, values["body"]), cards.get(Trick, values["trick"])
        token = self._saved.token if self._saved else ""
        return UnitCard(name, body, trick, next(sizes), next(sizes), next(sizes), values["flammable"] == "yes", token)

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def heading(self, width: int) -> tuple[Words, Words]:
        return line(Span(" YOUR OWN OBJECT ", "fill-warn"), " ", strong(self._saved.name if self._saved else "")), ""

    def hints(self) -> Sequence[Key]:
        save = GO_ON.says("save" if self._saved else "name and save")
        return [save, STEP, LEFT_RIGHT, *([DELETE] if self._saved else []), BACK]

    def _paint(self, width: int, height: int) -> list[Line]:
        inside = min(width, 84)
        card = card_box(self._card(self._saved.name if self._saved else "Your object"), 48)
        rows = [[], *(line("  ", row) for row in wrap(quiet(_ABOUT), inside - 4)), [], *self.form(inside), []]
        margin = " " * ((width - inside) // 2)
        return [*(line(margin, row) for row in rows), *(centre(row, width) for row in card)]

    @on(GO_ON, "name it and save it")
    def save(self) -> None:
        if self._saved:
            self._keep(self._saved.name)
        else:
            self.host.show(Prompt("What is it?", "A name, like Stapler or Tea Bag.", self._keep))

    def _keep(self, text: str) -> None:
        if not (name := " ".join(printable(text).split())):
            return
        if not self._saved and library().find(UnitCard, name) is not None:
            self.tell("There is a unit of that name already. Press Enter to try another name.")
            return
        with self.host.showing_errors():
            own_objects.save(card := self._card(name), self._path)
            self.back()
            self._made(card)

    @on(DELETE, "delete an object that you saved before")
    def delete(self) -> None:
        def delete(path: Path) -> None:
            with self.host.showing_errors():
                own_objects.delete(path)
                self.back()

        if self._saved and (path := self._path):
            about = "An army that has it cannot play until you make it again."
            picks = [Pick("Keep it", lambda: None), Pick("Delete it", lambda: delete(path), about)]
            self.host.show(Picker(f"Delete {self._saved.name}?", picks))


def open_unit_editor(page: FullPage, selected: UnitCard | None = None, made: Made | None = None) -> None:
    """For the selected unit, if it is one that the form saved; otherwise for a new one."""

    def saved(card: UnitCard) -> None:
        if made:
            made(card)
        page.tell(f"{card.name[:30]} is saved. You can add it to any army.", "good")

    if page.host.remote:
        page.tell("Objects of your own need pokemini on your own computer.")
        return
    path = own_objects.path_of(selected) if selected else None
    page.host.show(UnitEditor(selected if path else None, path, saved))
