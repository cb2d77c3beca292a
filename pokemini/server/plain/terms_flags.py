"""The flags that set a game's terms, for every lobby command that makes games."""

import re
from collections.abc import Sequence
from typing import Any

import click

from pokemini.core.errors import BadInput
from pokemini.runtime import matches
from pokemini.runtime.players import HUMAN
from pokemini.runtime.registry import DEFAULT_GAME, load_game
from pokemini.server.challenges import Terms, minutes


class _Seconds(click.IntRange):
    """A number of them, or minutes and seconds as the clock shows them."""

    name = "number of seconds"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if shown := re.fullmatch("([0-9]{1,4}):([0-5][0-9])", str(value)):
            value = int(shown[1]) * 60 + int(shown[2])
        return super().convert(value, param, ctx)


class _Minutes(_Seconds):
    """A bare number is minutes, as on a chess clock."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return super().convert(f"{value}:00" if str(value).isdecimal() else value, param, ctx)
        except click.BadParameter:
            self.fail(f"give minutes, or a time from {minutes(self.min or 0)} to {minutes(self.max or 0)}", param, ctx)


TERMS_FLAGS = (
    click.Option(["--game"], default=DEFAULT_GAME),
    click.Option(["--format", "form"]),
    click.Option(["--arena"]),
    click.Option(["--option", "options"], multiple=True),
    click.Option(["--clock"], type=_Seconds(5, 3600)),
    click.Option(["--bank"], type=_Minutes(5, 3 * 3600)),
    click.Option(["--increment"], type=_Seconds(0, 600)),
    click.Option(["--days"], type=click.IntRange(1, 14)),
    click.Option(["--rated/--unrated"], default=True),
    click.Option(["--private"], is_flag=True),
)


def terms_from_flags(
    opponents: Sequence[str] = (HUMAN,),
    *,
    game: str,
    form: str | None,
    arena: str | None,
    options: Sequence[str],
    clock: int | None,
    bank: int | None,
    increment: int | None,
    days: int | None,
    rated: bool,
    private: bool,
) -> Terms:
    """Its keywords are what TERMS_FLAGS give."""
    if sum(map(bool, (clock, bank, days))) > 1:
        raise BadInput("a game has one kind of clock: give --clock, --bank or --days")
    if increment and not bank:
        raise BadInput("--increment adds to a time bank, so give --bank too, as in --bank 10:00 --increment 10")
    rules = load_game(game)
    chosen = matches.options_from_flags(rules, form, arena, options)
    return Terms(
        rules.name,
        tuple(opponents),
        chosen,
        clock or 0,
        private,
        rated=rated,
        bank=bank or 0,
        increment=increment or 0,
        days=days or 0,
    )
