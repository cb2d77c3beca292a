"""Offering default items to a team that has none."""

from collections.abc import Callable
from typing import Any

from pokemini.runtime.registry import GAMES
from pokemini.server.challenges import Terms
from pokemini.ui.toolkit.dialogs import Pick, Picker
from pokemini.ui.toolkit.host import Host
from pokemini.ui.toolkit.layout import wrap


def with_items(host: Host, terms: Terms, team: Any, then: Callable[[Any], object]) -> None:
    if not (offer := GAMES[terms.game].item_offer(team, terms.options)):
        then(team)
        return
    picks = [
        Pick("Take default items", lambda: then(offer.team), f"For this game: {offer.items}."),
        Pick("Play with no items", lambda: then(team)),
        Pick("Go back", lambda: None, "Edit the team to choose its items, or take another."),
    ]
    host.show(Picker("No items", picks, lambda width: wrap(offer.warning, width)))
