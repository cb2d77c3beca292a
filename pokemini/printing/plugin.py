"""What a game offers if it can be printed."""

from typing import TYPE_CHECKING

from pokemini.runtime.plugin import Plugin

if TYPE_CHECKING:
    from pokemini.printing.orders import Printer


class PrintPlugin(Plugin):
    def printer(self) -> "Printer":
        raise NotImplementedError
