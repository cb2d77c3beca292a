"""`pokemini print`."""

import sys
from pathlib import Path

import click

from pokemini.cli.choosing import game_flag
from pokemini.cli.output import give_notices, say
from pokemini.core.errors import BadInput
from pokemini.core.text import counted


@click.command()
@click.option("-o", "--output", "path", type=Path, required=True, metavar="FILE.pdf", help="The PDF to write.")
@game_flag
@click.option(
    "--team",
    "sources",
    multiple=True,
    metavar="FILE",
    help="Print a kit for this team: a file, or a saved or ready team's name. Once or twice, red first.",
)
@click.option("--pack", metavar="NAME", help="Print just this pack, which cards install has put in place.")
@click.option(
    "--arena", metavar="A", help="Add this arena as a mat, one inch to a cell. In Journey, the board to print."
)
@click.option("--paper", type=click.Choice(("a4", "letter"), case_sensitive=False), default="a4", help="Default: a4.")
@click.option("--backs", is_flag=True, help="Add card backs, for printing on both sides (flip on the long edge).")
@click.option("--ink-saving", is_flag=True, help="Outlines in place of coloured backgrounds.")
def print(
    path: Path,
    game_name: str,
    sources: tuple[str, ...],
    pack: str | None,
    arena: str | None,
    paper: str,
    backs: bool,
    ink_saving: bool,
) -> None:
    """Make a PDF of cards and pieces for a real table. With no --team, the whole set.

    \b
    Examples:
      pokemini print -o cards.pdf
      pokemini print --team "Pallet Pals" --team Wildfire --arena Garden -o kit.pdf
      pokemini print --pack Puddlehop -o mine.pdf
      pokemini print --game journey --backs -o journey.pdf
    """
    from pokemini.core.packs import installed_pack
    from pokemini.printing import document
    from pokemini.printing.orders import Order
    from pokemini.printing.paper import Paper
    from pokemini.printing.plugin import PrintPlugin
    from pokemini.runtime.registry import load_game, plugin_of

    game = load_game(game_name)
    printer = plugin_of(game.name, PrintPlugin, "cards to print").printer()
    give_notices(game.notices())
    if 0 < printer.most_teams < len(sources):
        raise BadInput(
            f"--team: a kit for {game.title} holds at most {counted(printer.most_teams, 'team')}, not {len(sources)}"
        )
    if pack is not None and sources:
        raise BadInput("give --pack or --team, not both")
    pack_path = None if pack is None else installed_pack(game.name, pack)
    teams = []
    for source in sources:
        team, notices = printer.load_team(source)
        teams.append(team)
        give_notices(notices)
    order = Order(
        teams=tuple(teams), pack=pack_path, arena=arena, paper=Paper(paper), ink_saving=ink_saving, backs=backs
    )
    pages = printer.pages(order)
    with click.progressbar(length=len(pages), label="Drawing", hidden=not sys.stderr.isatty(), file=sys.stderr) as bar:
        document.write(path, game.title, pages, order, lambda _: bar.update(1))
    say(f"{path}: {document.advice(pages, order)}")
