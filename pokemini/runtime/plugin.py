"""What a game's `plugin.py` offers. Its methods import their parts when called, so that start-up loads no game."""

import random
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from pokemini.core.errors import BadInput

if TYPE_CHECKING:
    from pokemini.core.analysis_types import Analyst
    from pokemini.core.game import AnyGame


class Draft(Protocol):
    """Teams that are picked in turn."""

    options: dict[str, str]

    @property
    def waiting(self) -> str | None: ...
    def teams(self) -> Mapping[str, Any]: ...


class ItemOffer(NamedTuple):
    warning: str
    team: Any  # with the items
    items: str


class Price(NamedTuple):
    name: str
    points: int
    low: float  # a 95% interval
    high: float
    printed: int | None


class Pricing(NamedTuple):
    """How to measure one card."""

    name: str
    games: int
    play: Callable[[int], float]  # one game by its number, in any process
    conclude: Callable[[Sequence[float]], Price]


class Plugin:
    """A game adds screens, printing or a daily battle by also subclassing those plugins."""

    name: str
    about: str  # in half a line
    team = ""  # what a player brings, such as "team" or "deck"; empty if nothing
    quick_options: Mapping[str, str] = {}
    quick_about = "against the computer"
    has_draft = False
    deals_evenly = False  # a seat that brings no team gets one that matches the other's
    variants: Sequence[str] = ()  # ways to play that have their own ladder and record; no game has the same name
    remembered_options: Sequence[str] = ()  # New game starts with the player's last choice of these

    def game(self) -> "AnyGame":
        raise NotImplementedError

    def variant_of(self, logged_setup: Any) -> str:
        """One of `variants`, or empty. The set-up is a log's JSON, unchecked."""
        return ""

    def check_options(self, options: Mapping[str, str]) -> None:
        """Raises BadInput if they do not go together, before anyone chooses a team or waits for a rival."""

    def analyst(self) -> "Analyst | None":
        return None

    def starter_pack(self, name: str, file_name: str) -> str:
        """The text of a small pack to begin from, whose cards are called after `name`."""
        raise BadInput(f"there is no starter pack for {self.name.title()}; its page in the manual has one to copy")

    def pricings(self, pack: Path) -> Sequence[Pricing]:
        raise BadInput(f"the prices of {self.name.title()}'s cards cannot be measured")

    def example_log(self) -> Path | None:
        return None

    def lopsided(self, opening_view: Any) -> str:
        """A warning, if one side is far likelier to win before anyone has moved."""
        return ""

    def suitable_bot(self, games: Sequence[tuple[float, Path, str]], options: Mapping[str, str]) -> str:
        """For a quick battle, from the player's `own_games`."""
        raise NotImplementedError

    def why_kept(self, log: Path) -> str:
        """Why a server's visitor may not delete this log of theirs, if so."""
        return ""

    def why_no_hints(self, occasion: str) -> str:
        return ""

    def item_offer(self, team: Any, options: Mapping[str, str]) -> ItemOffer | None:
        """For a team that comes to a game between people without its items."""
        return None

    def draft(
        self, options: Mapping[str, str], seats: Sequence[str], people: Collection[str], rng: random.Random
    ) -> Draft:
        raise NotImplementedError
