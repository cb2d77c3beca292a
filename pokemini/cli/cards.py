"""`pokemini cards`."""

import os
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

import click

from pokemini.cli.choosing import game_flag, json_flag
from pokemini.cli.output import give_notices, say, say_json
from pokemini.core.errors import BadInput
from pokemini.core.game import AnyGame
from pokemini.core.text import Line, counted, did_you_mean, fold, letters_of, listed, plain, printable, quoted

_WIDTH = 56


@click.group()
def cards() -> None:
    """List and show cards, and check a pack of your own.

    \b
    Examples:
      pokemini cards show "mr mime"
      pokemini cards list --game duel --json
      pokemini cards check my-pack.toml
    """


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


def _game(name: str) -> tuple[AnyGame, ModuleType]:
    """A game, and the module that draws its cards: it has `card_list(cards)` and `any_card(card, room)`."""
    from pokemini.box.registry import load_game

    game = load_game(name)
    give_notices(game.notices())
    return game, import_module(f"pokemini.ui.{game.name}.cards")


@cards.command("list")
@game_flag
@click.option("--kind", metavar="KIND", help="In Arena: pokemon (the default), attack, ability, item and so on.")
@json_flag
def list_cards(game_name: str, kind: str | None, as_json: bool) -> None:
    """List every card of one kind, with your own packs' among them."""
    game, drawing = _game(game_name)
    if kind is not None and fold(kind) not in game.card_kinds:
        raise BadInput(f"--kind: {game.title} has no kind {quoted(kind)}; use {listed(game.card_kinds, 'or')}")
    found = game.cards(fold(kind or game.card_kinds[0]))
    if as_json:
        say_json([game.as_table(card) for card in found])
        return
    for row in drawing.card_list(found):
        say(row)


@cards.command()
@click.argument("words", metavar="NAME", nargs=-1, required=True)
@game_flag
@json_flag
def show(words: tuple[str, ...], game_name: str, as_json: bool) -> None:
    """Show one card of any kind: in Arena a Pokémon, attack, ability, item, terrain, weather, arena or ready team."""
    game, drawing = _game(game_name)
    name, known = " ".join(words), [card for kind in game.card_kinds for card in game.cards(kind)]
    card = next((card for form in (fold, letters_of) for card in known if form(card.name) == form(name)), None)
    if card is None:
        raise BadInput(f"there is no card called {quoted(name)}{did_you_mean(name, (card.name for card in known))}")
    if as_json:
        say_json(game.as_table(card))
    else:
        _draw(drawing.any_card(card, _WIDTH))


@cards.command()
@click.argument("path", metavar="PACK", type=Path)
@game_flag
def check(path: Path, game_name: str) -> None:
    """Check a pack. Exits 0 if the game can use it, and 2 with the first fault if not."""
    from pokemini.box.registry import load_game

    kinds, doubts = load_game(game_name).check_pack(path)
    give_notices(doubts)
    say(f"{path}: fine, {counted(len(kinds), 'card')}: {listed(f'{kinds.count(k)} {k}' for k in dict.fromkeys(kinds))}")
