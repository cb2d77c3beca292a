"""`pokemini referee`."""

import sys
from pathlib import Path

import click

from pokemini.cli.choosing import json_flag
from pokemini.cli.output import complain, say, say_json
from pokemini.core.errors import BadInput
from pokemini.core.text import plain, quoted


@click.command()
@click.argument("names", metavar="FILE...", nargs=-1, required=True)
@json_flag
def referee(names: tuple[str, ...], as_json: bool) -> None:
    """Play scenario files and tell what happens.

    Exits 0 if every [expect] holds, 1 if one does not, and 2 if a file is malformed or runs out of dice.

    \b
    Examples:
      pokemini referee question.toml
      pokemini referee cases/*.toml --json
    """
    status = 0
    for name in names:
        try:
            status = max(status, _judge(name, as_json))
        except BadInput as error:
            complain(error)
            if as_json:
                say_json({"file": name, "error": str(error)})
            status = 2
    sys.exit(status)


def _judge(name: str, as_json: bool) -> int:
    from pokemini.games.arena.rules.reducer import apply_event
    from pokemini.games.arena.rules.views import View
    from pokemini.games.arena.study import exercises, scenario_check, scenarios
    from pokemini.games.arena.text import description
    from pokemini.games.arena.text.narration import narrate

    scenario = scenarios.read(Path(name))
    result = scenarios.run(scenario)
    mismatches = scenario_check.mismatches(scenario, result) + exercises.faults(scenario)
    if as_json:
        say_json({"file": name, **scenario_check.report(result), "mismatches": mismatches})
        return int(bool(mismatches))
    say(name)
    state = scenario.state
    for event in result.events:
        if said := narrate(event, View(None, state)):
            say(f"  {plain(said.text)}")
        state = apply_event(state, event)
    if result.refused and result.refusal:
        rule = f" (rule {result.refusal.rule})" if result.refusal.rule else ""
        command = quoted(scenario.play[result.refused - 1])
        say(f"  Command {result.refused}, {command}, is refused: {result.refusal}{rule}")
    say(f"  {description.prompt(View(None, state))}")
    for mismatch in mismatches:
        say(f"  NOT AS EXPECTED: {mismatch}")
    if scenario.expect is not None and not mismatches:
        say("  As expected.")
    return int(bool(mismatches))
