"""`pokemini cards`."""

import os
import sys
from pathlib import Path

import click

from pokemini.cli.choosing import game_flag, json_flag
from pokemini.cli.output import give_notices, say, say_json
from pokemini.core.art import Art
from pokemini.core.errors import BadInput
from pokemini.core.game import AnyGame
from pokemini.core.text import Line, counted, did_you_mean, letters_of, listed, normalise, plain, printable, quoted
from pokemini.ui.plugin import CardView, ScreenPlugin

_WIDTH = 56


@click.group()
def cards() -> None:
    """List and show cards, and make a pack of your own.

    \b
    Examples:
      pokemini cards show "mr mime"
      pokemini cards list --game duel --json
      pokemini cards new Puddlehop
      pokemini cards install Puddlehop.toml
    """


def _draw(rows: list[Line], art: Art | None) -> None:
    """In colour on a terminal, and as plain text into a pipe."""
    from pokemini.runtime.settings import load_settings
    from pokemini.ui.toolkit.styles import look_for

    look = look_for(load_settings()[0], os.environ)
    if not sys.stdout.isatty():
        for row in rows:
            say(look.glyphs(plain(row)).rstrip())
        return
    from rich.console import Console
    from rich.text import Text

    from pokemini.ui.toolkit.pictures import titled_portrait

    if art and look.pictures:
        rows = [*titled_portrait(art, _WIDTH), *rows]
    console = Console(soft_wrap=True)
    for row in rows:
        console.print(Text.assemble(*((look.glyphs(printable(s.text)), look.style(s.tone)) for s in row)))


def _game(name: str) -> tuple[AnyGame, CardView]:
    """A game, and what draws its cards."""
    from pokemini.runtime.registry import load_game, plugin_of

    game = load_game(name)
    give_notices(game.notices())
    return game, plugin_of(game.name, ScreenPlugin, "cards to show").card_view()


@cards.command("list")
@game_flag
@click.option("--kind", metavar="KIND", help="In Arena: pokemon (the default), attack, ability, item and so on.")
@json_flag
def list_cards(game_name: str, kind: str | None, as_json: bool) -> None:
    """List every card of one kind, with your own packs' among them."""
    game, drawing = _game(game_name)
    if kind is not None and normalise(kind) not in game.card_kinds:
        raise BadInput(f"--kind: {game.title} has no kind {quoted(kind)}; use {listed(game.card_kinds, 'or')}")
    found = game.cards(normalise(kind or game.card_kinds[0]))
    if as_json:
        say_json([game.as_table(card) for card in found])
        return
    if found and isinstance(found[0], Art):
        for art in found:
            say(f"{art.name:<16}{art.title}".rstrip())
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
    name, known = " ".join(words), [card for kind in game.card_kinds if kind != "art" for card in game.cards(kind)]
    card = next((card for form in (normalise, letters_of) for card in known if form(card.name) == form(name)), None)
    if card is None:
        raise BadInput(f"there is no card called {quoted(name)}{did_you_mean(name, (card.name for card in known))}")
    if as_json:
        say_json(game.as_table(card))
    else:
        drawn = game.cards("art") if "art" in game.card_kinds else ()
        _draw(
            drawing.any_card(card, _WIDTH),
            next((art for art in drawn if normalise(art.name) == normalise(card.name)), None),
        )


@cards.command()
@click.argument("path", metavar="PACK", type=Path)
@game_flag
def check(path: Path, game_name: str) -> None:
    """Check a pack. Exits 0 if the game can use it, and 2 with the first problem if not."""
    kinds, warnings = _checked(path, game_name)
    give_notices(warnings)
    say(f"{path}: fine, {_contents(kinds)}")


def _checked(path: Path, game_name: str) -> tuple[list[str], list[str]]:
    from pokemini.core import files
    from pokemini.runtime.registry import GAMES, load_game

    game = load_game(game_name)
    try:
        return game.check_pack(path)
    except BadInput as error:
        files.read_toml(path)  # if no game could read it, there is no need to ask each
        for other in (load_game(name) for name in GAMES if name != game.name):
            try:
                other.check_pack(path)
            except BadInput:
                continue
            raise BadInput(f"{error}. It is a pack for {other.title}, so add --game {other.name}") from None
        raise


def _contents(kinds: list[str]) -> str:
    return f"{counted(len(kinds), 'card')}: {listed(f'{kinds.count(kind)} {kind}' for kind in dict.fromkeys(kinds))}"


@cards.command()
@click.argument("words", metavar="NAME", nargs=-1, required=True)
@game_flag
def new(words: tuple[str, ...], game_name: str) -> None:
    """Write a small pack that works, with a drawing, as NAME.toml in this folder."""
    from pokemini.core import files, packs
    from pokemini.runtime.registry import GAMES, load_game

    name = " ".join(words).strip().removesuffix(".toml")
    path = Path(packs.file_name_for(name))
    text = GAMES[load_game(game_name).name].starter_pack(name, path.name)
    if os.path.lexists(path):
        raise BadInput(f"{path}: this file exists already; choose another name")
    files.write_atomically(path, text)
    say(f"Wrote {path}. Change what you like, and then: pokemini cards install {path}")


@cards.command()
@click.argument("path", metavar="FILE", type=Path)
@game_flag
@click.option(
    "--replace", is_flag=True, help="Replace an installed pack of the same name, keeping it as NAME.toml.bak."
)
def install(path: Path, game_name: str, replace: bool) -> None:
    """Check a pack and put it in the game, naming any card that clashes with another."""
    from pokemini.core import files, folders, packs
    from pokemini.runtime.registry import load_game

    game = load_game(game_name)
    _checked(path, game_name)
    is_read_there = path.suffix.lower() == ".toml" and not path.name.startswith(".")
    place = packs.packs_folder(game.name) / (path.name if is_read_there else packs.file_name_for(path.stem))
    content = files.read_bytes(path)
    if os.path.lexists(place) and files.read_bytes(place) != content:
        if not replace:
            raise BadInput(f"{place}: another pack of this name is installed; rename yours, or add --replace")
        files.keep_a_copy(place)
    files.write_atomically(place, content)
    kinds, warnings = game.check_pack(place)  # there, since which of two clashing cards is used goes by file name
    give_notices(warnings)
    say(f"Installed {place}, with {_contents(kinds)}")
    if folders.server_folder().is_dir():
        give_notices(["a server that is running uses it once it is started again"])


@cards.command()
@click.argument("path", metavar="PACK", type=Path)
@game_flag
@json_flag
def price(path: Path, game_name: str, as_json: bool) -> None:
    """Play each Pokémon and item of a pack against the shipped set, and give its fair points."""
    from pokemini.core.gc_tuning import collect_rarely
    from pokemini.runtime.registry import GAMES, load_game
    from pokemini.runtime.simulation import in_order

    pricings, prices = GAMES[load_game(game_name).name].pricings(path), []
    collect_rarely()
    for number, pricing in enumerate(pricings, 1):
        label = printable(f"{pricing.name} ({number} of {len(pricings)})")
        games = in_order(pricing.play, pricing.games, os.cpu_count() or 1)
        with click.progressbar(games, pricing.games, label, hidden=not sys.stderr.isatty(), file=sys.stderr) as played:
            prices.append(found := pricing.conclude(list(played)))
        if not as_json:
            printed = "it has none yet" if found.printed is None else f"the card says {found.printed}"
            say(f"{found.name}: points = {found.points} (between {found.low:g} and {found.high:g}); {printed}")
    if as_json:
        say_json({"cards": [{"name": p.name, "points": p.points, "low": p.low, "high": p.high} for p in prices]})
