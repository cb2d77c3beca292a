"""The pack that `cards new` writes."""

import json
from string import Template

from pokemini.core import folders
from pokemini.core.errors import BadInput
from pokemini.core.schema import LONGEST_NAME, tidy_name
from pokemini.core.text import quoted
from pokemini.games.arena.content.cards import PokemonCard
from pokemini.games.arena.content.packs import shipped_library


def starter_pack(name: str, file_name: str) -> str:
    """Every card bears the name, so that two such packs do not clash."""
    try:
        name = tidy_name(name)
        name = name[0].upper() + name[1:]
        names = {"pokemon": name, "attack": tidy_name(f"{name} Flop"), "team": f"Team {name}"}
    except ValueError:
        raise BadInput(f"{quoted(name)} cannot be a name: use 1 to {LONGEST_NAME - 5} printable characters") from None
    if shipped := shipped_library().find(PokemonCard, name):
        raise BadInput(f"the pack's Pokémon is called after it, and would replace {shipped.name}; choose another name")
    template = Template((folders.shipped("cards") / "arena" / "starter" / "pack.toml").read_text("utf-8"))
    return template.substitute(
        {key: json.dumps(text, ensure_ascii=False) for key, text in names.items()}, file=file_name
    )
