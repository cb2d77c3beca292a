"""The settings screen. A change shows and is kept at once."""

from collections.abc import Sequence

import attrs
from textual.app import ComposeResult

from pokemini.box.settings import Settings, save_settings, settings_path
from pokemini.core import schema
from pokemini.core.game import Choice, Option
from pokemini.core.text import Line, Span, Words, line
from pokemini.ui.dialogs import Prompt
from pokemini.ui.form import FormPage
from pokemini.ui.launch import telling_faults
from pokemini.ui.lines import bar, fit, framed, quiet, strong, toned, wrap
from pokemini.ui.panel import Panel
from pokemini.ui.parts import page_title
from pokemini.ui.screen import Hint, key

_KINDS = ("water", "grass", "ice", "magma", "sand")
_OPTIONS = {
    "theme": {
        "dark": "light text on a dark ground",
        "light": "dark text on a light ground",
        "colour-blind": "orange and cyan in place of red and green",
    },
    "glyphs": {
        "auto": "Unicode, if the terminal has it",
        "unicode": "box lines and terrain symbols",
        "ascii": "plain characters, for any font",
    },
    "colour": {
        "auto": "all that the terminal offers",
        "full": "if the terminal has it but does not say so",
        "256": "for terminals that get full colour wrong",
        "16": "the terminal's own colours, without grounds",
        "none": "bold and reverse only, like NO_COLOR",
    },
    "animation": {
        "normal": "under a second a turn; any key skips",
        "fast": "twice as quick",
        "off": "results at once",
        "slow": "half as quick",
    },
}


class SettingsPage(FormPage):
    BINDINGS = [key("enter", "turn(1)"), key("n", "name", "change your name")]

    def __init__(self, settings: Settings) -> None:
        options = [
            Option(name, name.title(), tuple(Choice(*choice) for choice in choices.items()))
            for name, choices in _OPTIONS.items()
        ]
        super().__init__(options, {name: str(value) for name, value in attrs.asdict(settings).items()})

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def heading(self, room: int) -> tuple[Words, Words]:
        return page_title("SETTINGS"), ""

    def hints(self) -> Sequence[Hint]:
        change = Hint("Left/Right", "change", "right")
        return [Hint("Up/Down", "choose"), change, Hint("n", "name", "n"), Hint("Esc", "back", "escape")]

    def _paint(self, room: int, height: int) -> list[Line]:
        name = line("  ", fit("Name", 12), fit(strong(self.pokemini.player_name), 17), quiet(" n changes it"))
        ground = [Span(f"{sign} " * 2, f"on-{kind} {kind}") for sign, kind in zip('≋"◊∆:', _KINDS, strict=True)]
        sample = line(
            "  Sample      ", Span("CH", "fill-red"), ground, Span("bu", "fill-blue"), "  ", bar(14, 20, 12, "good", 5)
        )
        kept = wrap(quiet(f"  Kept in {'your account' if self.pokemini.remote else settings_path()}"), room - 4, 2)
        rows = [[], *self.form(room - 4), toned(name, action="name"), [], sample, [], *kept]
        return framed(rows, (room, height), strong("Settings"))

    def changed(self) -> None:
        with telling_faults(self.pokemini):
            self.pokemini.use(
                schema.structure({**self.values, "name": self.pokemini.settings.name}, Settings, "settings")
            )
            save_settings(self.pokemini.settings)

    def action_name(self) -> None:
        def named(name: str) -> None:
            with telling_faults(self.pokemini):
                self.pokemini.rename(name)

        self.app.push_screen(Prompt("Your name", "It goes into your games' logs.", named, self.pokemini.settings.name))
