"""`pokemini cards`."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pokemini.cli.choosing import game_flag, json_flag
from pokemini.cli.output import give_notices, say, say_json
from pokemini.core.errors import BadInput
from pokemini.core.text import Line, counted, did_you_mean, listed, plain, printable, quoted

if TYPE_CHECKING:
    from pokemini.arena.cards import Card

_KINDS = ("pokemon", "attack", "ability", "item", "terrain", "weather", "arena", "team")
_WIDTH = 56


@click.group()
def cards() -> None:
    """List and show cards, and check a pack of your own."""


def _draw(rows: list[Line]) -> None:
    """In colour on a terminal, and as plain text into a pipe."""
    from pokemini.box.settings import load_settings
    from pokemini.ui.look import look_for

    look = look_for(load_settings()[0], os.environ)
    if not sys.stdout.isatty():
        for row in rows:
            say(look.glyphs(plain(row)).rstrip())
        return
    from rich.console import Console
    from rich.text import Text

    console = Console(soft_wrap=True)
    for row in rows:
        console.print(Text.assemble(*((look.glyphs(printable(s.text)), look.style(s.tone)) for s in row)))


@cards.command("list")
@game_flag
@click.option("--kind", type=click.Choice(_KINDS, case_sensitive=False), default="pokemon", help="Default: pokemon.")
@json_flag
def list_cards(game_name: str, kind: str, as_json: bool) -> None:
    """List every card of one kind, with your own packs' among them."""
    from pokemini.arena.library import KINDS, as_table, library
    from pokemini.box.registry import load_game

    give_notices(load_game(game_name).notices())
    found = library().all(next(cls for cls, name in KINDS.items() if name == kind))
    if as_json:
        say_json([as_table(card) for card in found])
        return
    from pokemini.ui.arena.cards import card_list

    for row in card_list(found):
        say(row)


@cards.command()
@click.argument("words", metavar="NAME", nargs=-1, required=True)
@game_flag
@json_flag
def show(words: tuple[str, ...], game_name: str, as_json: bool) -> None:
    """Show one card: a Pokémon, attack, ability, item, terrain, weather, arena or ready team."""
    from pokemini.arena.library import KINDS, as_table, library
    from pokemini.box.registry import load_game

    give_notices(load_game(game_name).notices())
    name = " ".join(words)
    card: Card | None = next(filter(None, (library().find(cls, name) for cls in KINDS)), None)
    if card is None:
        hint = did_you_mean(name, (known for cls in KINDS for known in library().names(cls)))
        raise BadInput(f"there is no card called {quoted(name)}{hint}")
    if as_json:
        say_json(as_table(card))
        return
    from pokemini.ui.arena.cards import any_card

    _draw(any_card(card, _WIDTH))


@cards.command()
@click.argument("path", metavar="PACK", type=Path)
def check(path: Path) -> None:
    """Check a pack. Exits 0 if the game can use it, and 2 with the first fault if not."""
    from pokemini.arena.library import KINDS
    from pokemini.arena.pack_check import check_pack

    found, doubts = check_pack(path)
    give_notices(doubts)
    kinds = [KINDS[type(card)] for card in found]
    say(f"{path}: fine, {counted(len(found), 'card')}: {listed(f'{kinds.count(k)} {k}' for k in dict.fromkeys(kinds))}")
