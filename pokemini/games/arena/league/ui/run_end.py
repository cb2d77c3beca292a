"""How a run ended, and what its levels ask."""

from pokemini.core.text import Line, Span, counted, line, listed
from pokemini.games.arena.league.run_text import level_text
from pokemini.games.arena.league.runs import Run
from pokemini.games.arena.league.ui.run_parts import known_cards
from pokemini.games.arena.ui.line_up import filling, named
from pokemini.ui.toolkit.layout import centre, quiet, strong, wrap
from pokemini.ui.toolkit.styles import Look

_CUP = ("▄▄▄▄▄▄▄▄▄", "█ ▀███▀ █", " ▀▄███▄▀ ", "    █    ", "  ▄███▄  ")


def ending(run: Run, player: str, width: int, height: int, look: Look) -> list[Line]:
    gym, league, inside = run.gym, run.league, min(width - 8, 100)
    if run.is_won:
        cup = [] if look.ascii or height < 22 else [line(Span(row, "warn")) for row in _CUP]
        rows = [*cup, line(Span(" HALL OF FAME ", "fill-warn")), line(strong(player), f", champion of {league.name}")]
        rows += wrap(quiet(f'{gym.leader}: "{gym.defeat}"' if gym.defeat else ""), inside)
        if run.level < league.levels:
            rows += wrap(
                line(Span(f"Level {run.level + 1} is open. ", "key"), level_text(league, run.level + 1)), inside
            )
    else:
        rows = [[], line(Span(" THE RUN IS OVER ", "fill-path")), []]
        rows.append(line(f"You got as far as {gym.town}, with {counted(run.badges, 'badge')}."))
    rows += [[], *wrap(listed(run.roster), inside)]
    rows += wrap(quiet(f"with {listed(run.perks)}"), inside) if run.perks else []
    rows.append(line(quiet(f"{run.badges + run.trainers} won, {run.losses} lost")))
    if look.pictures:
        rows += filling(named(known_cards(run.roster)), width, height - len(rows))
    return [centre(row, width) for row in (*[[]] * ((height - len(rows)) // 2), *rows)]
