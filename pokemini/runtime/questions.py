"""What a player may ask at any table, in plain mode or on the screen's `:` line."""

from collections.abc import Callable, Sequence
from typing import Any

from pokemini.core.game import Alternative, Answering, AnyGame, Spoken, Text
from pokemini.core.text import normalise
from pokemini.runtime import choices
from pokemini.runtime.rulebook import cited_rule

SLOW = ("choices",)  # a server answers these on a thread


def first_word(text: str) -> tuple[str, str]:
    """The first word, normalised, and the rest. A comment has no word."""
    word, _, rest = " ".join(text.strip("\ufeff").split()).partition(" ")
    return ("", "") if word.startswith("#") else (normalise(word), rest)


def questions(game: Text) -> tuple[str, ...]:
    spoken = ("status", "choices") if isinstance(game, Spoken) else ()
    own = game.questions if isinstance(game, Answering) else ()
    return ("look", "legal", "odds", "rules", "rule", "save", *spoken, *own)


def typed_help(game: Text) -> tuple[tuple[str, str], ...]:
    return (*game.command_help, *(choices.HELP if isinstance(game, Spoken) else ()))


def answer(
    game: AnyGame, view: Any, question: str, offered: Callable[[Sequence[Alternative]], None] = lambda _: None
) -> list[str]:
    """`offered` is told the choices behind the numbers of an answer to `choices`."""
    word, rest = first_word(question)
    if isinstance(game, Spoken) and word == "status":
        return [game.status(view)]
    if isinstance(game, Spoken) and word == "choices":
        offered(found := choices.alternatives(game, view, rest))
        return choices.numbered(found)
    if isinstance(game, Answering) and word in game.questions and (rest or word != "look"):
        return game.answer(view, word, rest)
    if word in ("rules", "rule"):
        return cited_rule(game, rest)
    if word == "save":
        return ["The game is saved after every command."]
    if word == "look":
        return [*game.describe(view), game.prompt(view)]
    return [str(command) for command in view.legal] if word == "legal" else game.odds(view, rest)
