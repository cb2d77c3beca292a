"""`pokemini learn`."""

from pathlib import Path

import click

from pokemini.cli import terminal
from pokemini.cli.choosing import game_flag
from pokemini.cli.output import give_notices, say
from pokemini.cli.play import plain_flag, read_lines, require_screen
from pokemini.core.errors import BadInput
from pokemini.runtime.registry import DEFAULT_GAME, load_game, plugin_of


@click.command()
@click.argument("path", metavar="[FILE]", type=Path, required=False)
@game_flag
@plain_flag
def learn(path: Path | None, game_name: str, plain: bool) -> None:
    """Open the lessons and puzzles. FILE is an Arena scenario of your own that has a goal.

    \b
    Examples:
      pokemini learn
      pokemini learn --game duel --plain
      pokemini learn my-puzzle.toml
    """
    from pokemini.ui.plugin import TeachingPlugin

    plugin = plugin_of(load_game(game_name).name, TeachingPlugin, "lessons")
    if path and plugin.name != DEFAULT_GAME:
        raise BadInput(f"--game: only {DEFAULT_GAME.title()} plays a lesson from a file")
    own = plugin.exercise_type().read(path, "") if path else None
    require_screen(plain)
    if plain:
        from pokemini.runtime.learning.course import Course
        from pokemini.runtime.learning.plain_course import PlainCourse

        course = Course(plugin.exercise_type())
        give_notices(course.problems)
        read_lines(PlainCourse(course, say, own=own))
        return
    from pokemini.ui.learning.course_page import CoursePage
    from pokemini.ui.toolkit.dialogs import Pick

    if own:
        terminal.run_app(lambda host: host.show(plugin.exercise_page()(own, "", Pick("To the menu", lambda: None))))
    else:
        terminal.run_app(lambda host: CoursePage(plugin.name).open())
