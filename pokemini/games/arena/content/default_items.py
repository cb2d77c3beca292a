"""Items for an Arena team that has none, as one pasted from Showdown has."""

import random
from collections.abc import Mapping
from typing import Any

from pokemini.core.text import listed
from pokemini.games.arena.content import team_generation
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.content.teams import Team, format_of
from pokemini.runtime.plugin import ItemOffer


def offer_for(team: Any, options: Mapping[str, str]) -> ItemOffer | None:
    """None if the team has items, or has no points left for any."""
    if not isinstance(team, Team) or team.items:
        return None
    form = format_of(options)
    filled = team_generation.with_items(team, form, library(), random.Random())  # unseeded, since items are a secret
    warning = f"{team.name} has no items, and the other side may bring {form.items}."
    return ItemOffer(warning, filled, listed(item.name for item in filled.items)) if filled.items else None
