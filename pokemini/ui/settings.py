"""The settings screen. A change shows and is kept at once."""

from collections.abc import Sequence

import attrs
from textual.app import ComposeResult

from pokemini.core import schema
from pokemini.core.game import Choice, Option
from pokemini.core.text import Line, Span, Words, line
from pokemini.runtime.settings import Settings, save_settings, settings_path
from pokemini.ui.scenery import over_scenery
from pokemini.ui.toolkit.dialogs import Prompt
from pokemini.ui.toolkit.form import FormPage
from pokemini.ui.toolkit.fragments import page_title
from pokemini.ui.toolkit.keys import (
    BACK,
    LEFT_RIGHT,
    Key,
    key,
    on,
)
from pokemini.ui.toolkit.layout import bar, fit, framed, quiet, strong, toned, wrap
from pokemini.ui.toolkit.list_view import STEP
from pokemini.ui.toolkit.panel import Panel

_NAME = key("n", "name", "change your name")
_KINDS = ("water", "grass", "ice", "magma", "sand")
_OPTIONS = {
    "theme": {
        "dark": "light text on a dark background",
        "light": "dark text on a light background",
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
        "16": "the terminal's own colours, with no backgrounds",
        "none": "bold and reverse only, like NO_COLOR",
    },
    "animation": {
        "normal": "under a second a turn; any key skips",
        "fast": "twice as quick",
        "off": "results at once",
        "slow": "half as quick",
    },
    "assist": {
        "off": "you find the best cells and attacks yourself",
        "on": "suggests cells and attacks, against the computer",
    },
}


class SettingsPage(FormPage):
    def __init__(self, settings: Settings) -> None:
        options = [
            Option(name, name.title(), tuple(Choice(*choice) for choice in choices.items()))
            for name, choices in _OPTIONS.items()
        ]
        super().__init__(options, {name: str(getattr(settings, name)) for name in _OPTIONS})

    def body(self) -> ComposeResult:
        yield Panel(self._paint)

    def heading(self, width: int) -> tuple[Words, Words]:
        return page_title("SETTINGS"), ""

    def hints(self) -> Sequence[Key]:
        return [STEP, LEFT_RIGHT, _NAME, BACK]

    def _paint(self, width: int, height: int) -> list[Line]:
        name = line("  ", fit("Name", 12), strong(self.host.player_name.ljust(12)), quiet(" n changes it"))
        ground = [Span(f"{sign} " * 2, f"on-{kind} {kind}") for sign, kind in zip('≋"◊∆:', _KINDS, strict=True)]
        sample = line(
            "  Sample      ", Span("CH", "fill-red"), ground, Span("bu", "fill-blue"), "  ", bar(14, 20, 12, "good", 5)
        )
        kept = wrap(quiet(f"  Kept in {'your account' if self.host.remote else settings_path()}"), width - 4, 2)
        rows = [[], *self.form(width - 4), toned(name, action=_NAME.click), [], sample, [], *kept]
        return framed(over_scenery(rows, width - 4, height - 2, self.host.look), (width, height), strong("Settings"))

    def changed(self) -> None:
        with self.host.showing_errors():
            self.host.use(schema.structure(attrs.asdict(self.host.settings) | self.values, Settings, "settings"))
            save_settings(self.host.settings)

    @on(_NAME)
    def change_name(self) -> None:
        def named(name: str) -> None:
            with self.host.showing_errors():
                self.host.rename(name)

        self.host.show(Prompt("Your name", "It goes into your games' logs.", named, self.host.settings.name))
