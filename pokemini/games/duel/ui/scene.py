"""All that the game view draws at one moment."""

from collections.abc import Mapping, Sequence

from attrs import Factory, frozen

from pokemini.core.text import Line, Span
from pokemini.games.duel.content.cards import Card
from pokemini.games.duel.rules.commands import Use
from pokemini.games.duel.rules.odds import Forecast
from pokemini.games.duel.rules.views import View
from pokemini.ui.toolkit.list_view import Listing

Spot = str | int  # a label in play, GO, or a row of the hand
GO = "go"


@frozen
class Scene:
    view: View
    cursor: Spot | None = None
    lit: frozenset[Spot] = frozenset()  # where there is something to do
    marked: tuple[str, ...] = ()  # labels that the selected choice or the last event is about
    card: Card | None = None  # shown in full, if the cursor and the marks give none
    badges: Mapping[str, Span] = Factory(dict)  # by label or seat: what is happening to it
    draft: Sequence[Use] = ()
    forecast: Forecast | None = None
    odds: Sequence[Line] = ()
    status: Sequence[Line] = ()  # two rows between the fields
    go: str = ""  # what the button does
    listing: Listing | None = None
