"""`pokemini learn`."""

from pathlib import Path

import click


@click.command()
@click.argument("path", metavar="[FILE]", type=Path, required=False)
def learn(path: Path | None) -> None:
    """Open the lessons and puzzles. FILE is a scenario of your own that has a goal.

    \b
    Examples:
      pokemini learn
      pokemini learn my-puzzle.toml
    """
    from pokemini.arena import exercises, scenarios
    from pokemini.cli import terminal

    exercise = path and exercises.exercise_of(scenarios.read(path), "")
    terminal.require_terminal("`pokemini referee FILE` checks a lesson without one")
    from pokemini.ui import launch

    terminal.run_app(lambda app: launch.learn(app, exercise or None))
