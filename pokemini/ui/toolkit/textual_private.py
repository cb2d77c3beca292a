"""Every private name of Textual's and Rich's that we use. Check these first when either is upgraded."""

import asyncio
import inspect
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager

from rich.color import ColorSystem
from rich.console import Console
from textual.app import App
from textual.driver import Driver
from textual.geometry import Offset, Region
from textual.screen import Screen
from textual.widget import Widget

# isort: split
from textual._compositor import ChopsUpdate
from textual._keyboard_protocol import MODIFIER_FUNCTIONAL_KEYS
from textual._styles_cache import StylesCache
from textual._xterm_parser import XTermParser

MODIFIER_KEYS = MODIFIER_FUNCTIONAL_KEYS


class Parser(XTermParser):
    # Textual's cache of this method outlives each connection, and its events would keep their apps alive.
    _parse_extended_key = inspect.unwrap(XTermParser._parse_extended_key)


Stretch = tuple[int, int, int]  # a row, a start and an end


class SelfDrawn(Widget):
    def codes(self, stretches: Iterable[Stretch], corner: Offset) -> str:
        """What draws these parts of it, with its top left at `corner`."""
        raise NotImplementedError

    def refresh_stretches(self, stretches: Iterable[Stretch]) -> None:
        self.refresh(*(Region(left, y, right - left, 1) for y, left, right in stretches))


class _WrittenUpdate(ChopsUpdate):
    def __init__(self, codes: str) -> None:
        super().__init__([], [], [])
        self._codes = codes

    def render_segments(self, console: Console) -> str:
        return self._codes


class DirectScreen(Screen[None], inherit_bindings=False):
    def draw(self, changes: Mapping[SelfDrawn, Sequence[Stretch]]) -> None:
        """What is in full view goes to the terminal now, as its widgets write it.

        Textual would take a dozen turns of the event loop and wait for its timer. It would then draw every widget
        near a change, and send each changed row from its widget's left edge.
        """
        left, parts, in_front, app = dict(changes), [], list[Region](), self.app
        if left and self is app.screen and not (self._layout_required or app._batch_count):
            for widget, (region, clip) in self._compositor.visible_widgets.items():
                is_clear = widget in left and clip.contains_region(region) and not any(map(region.overlaps, in_front))
                if is_clear and isinstance(widget, SelfDrawn):
                    parts.append(widget.codes(left.pop(widget), region.offset))
                in_front.append(region)
        if parts:
            app._display(self, _WrittenUpdate("".join(parts)))
        for widget, stretches in left.items():
            widget.refresh_stretches(stretches)


class QuietApp(App[None], inherit_bindings=False):
    """Whoever runs it reports its `fault`. Textual would print a page of local variables."""

    @property
    def fault(self) -> Exception | None:
        """The unexpected error that ended it."""
        return self._exception

    @property
    def is_exiting(self) -> bool:
        return self._exit

    def send_colours_unchanged(self) -> None:
        self.console._color_system = ColorSystem.TRUECOLOR

    def leave_streams_alone(self) -> None:
        """Each app swaps the process's streams for its own, and overlapping apps would put them back wrongly."""
        self._capture_stdout, self._capture_stderr = sys.stdout, sys.stderr  # type: ignore[assignment]

    def _print_error_renderables(self) -> None:
        self._exit_renderables.clear()

    def _fatal_error(self) -> None:
        self._close_messages_no_wait()


class SizedDriver(Driver):
    @property
    def app(self) -> App[object]:
        return self._app

    @property
    def loop(self) -> asyncio.AbstractEventLoop:
        return self._loop

    def set_size(self, size: tuple[int, int]) -> None:
        self._size = size


def context_of(widget: Widget) -> AbstractContextManager[None]:
    return widget._context()


def mark_clean(widget: Widget) -> None:
    widget._dirty_regions.clear()


def forget_closed_screens() -> None:
    """One of Textual's caches holds the lines of the last 1,024 widgets that were drawn, long after they close."""
    StylesCache.get_inner_outer.cache_clear()
