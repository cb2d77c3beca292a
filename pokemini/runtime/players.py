"""Who sits in a seat: a person, a shipped bot, or a user's own class."""

import random
import sys
import traceback
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Any

from pokemini.core.errors import BadInput, Refused
from pokemini.core.game import Bot, Bots
from pokemini.core.log import Player
from pokemini.core.schema import LONGEST_NAME
from pokemini.core.table import Table
from pokemini.core.text import did_you_mean, listed, normalise, printable, quoted

HUMAN = "human"
DEFAULT_BOT = "normal"


def bot_player(label: str) -> Player:
    label = label.strip() if ":" in label else normalise(label)
    return Player(f"{printable(label)[: LONGEST_NAME - 4]} bot", label)


def _cause(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"


def make_bot(game: Bots, label: str) -> Bot:
    """`module:Class` imports code, so `label` must come from the user's command line, never from a log."""
    bots = game.bots(baselines=True)
    if normalise(label) in bots:
        return bots[normalise(label)]()
    module, colon, name = label.strip().partition(":")
    if not colon:
        hint = did_you_mean(label, bots) or f"; use {listed([*bots, 'module:Class'], 'or')}"
        raise BadInput(f"there is no bot called {quoted(label)}{hint}")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        bot: Bot = getattr(import_module(module.removesuffix(".py")), name)()
    except (Exception, SystemExit) as error:  # the user's own code may raise anything
        raise BadInput(f"cannot load the bot {label}: {_cause(error)}") from None
    if not callable(getattr(bot, "choose", None)):
        raise BadInput(f"the bot {label} needs a method choose(self, view, rng)")
    return bot


def make_bots(game: Bots, players: Mapping[str, Player]) -> dict[str, Bot]:
    """By seat, with the house's."""
    labels = {**{seat: player.bot for seat, player in players.items() if player.bot is not None}, **game.house}
    return {seat: make_bot(game, label) for seat, label in labels.items()}


def thinks_long(bot: Bot, label: str) -> bool:
    """Whether a screen must not wait for it. Nothing is known of a user's own."""
    return ":" in label or getattr(bot, "thinks_long", False)


def ask_bot(bot: Bot, label: str, view: Any, rng: random.Random) -> Any:
    if ":" not in label:
        return bot.choose(view, rng)
    try:
        return str(bot.choose(view, rng))  # as text, so that its form is checked
    except (Exception, SystemExit) as error:
        where = traceback.extract_tb(error.__traceback__)[1:2]
        place = f" at {where[0].filename}, line {where[0].lineno}" if where else ""
        raise BadInput(f"the bot {label} failed{place}: {_cause(error)}") from None


def submit_for_bot(table: Table, seat: str, command: Any) -> None:
    try:
        table.submit(seat, command)
    except Refused as refusal:
        label, turn = table.player(seat).bot, table.progress.turn
        raise BadInput(f"the bot {label} chose {quoted(command)} on turn {turn}: {refusal}") from None


def play_bot(table: Table, bot: Bot) -> None:
    """Ask a bot for the awaited seat's command, and play it."""
    seat = table.waiting
    assert seat is not None
    submit_for_bot(table, seat, ask_bot(bot, table.player(seat).bot or "", table.view(seat), table.bot_rng(seat)))
