"""How a lobby command is declared and read."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Any, NamedTuple, TypeVar

import click

from pokemini.core.errors import BadInput
from pokemini.core.text import did_you_mean, listed, normalise, quoted
from pokemini.server.plain import command_words
from pokemini.server.ssh.line_io import LONGEST_LINE

Run = TypeVar("Run", bound=Callable[..., Awaitable[None]])
TEXT = (click.Argument(["text"]),)  # the rest of the line, as it was typed


class Command(NamedTuple):
    usage: str
    about: str
    parameters: Sequence[click.Parameter]
    run: Callable[..., Awaitable[None]]  # with the lobby, and then the parameters


COMMANDS: dict[str, Command] = {}  # by the lower-case words with which their usage begins


def command(usage: str, about: str, parameters: Sequence[click.Parameter] = ()) -> Callable[[Run], Run]:
    def declare(run: Run) -> Run:
        name = " ".join(takewhile(lambda word: word.isalpha() and word.islower(), usage.split()))
        COMMANDS[name] = Command(usage, about, parameters, run)
        return run

    return declare


def _named(words: Sequence[str]) -> tuple[str, Sequence[str]]:
    """The command's name, of one word or two, and the words after it."""
    word = normalise(words[0])
    word = {"?": "help", "--help": "help", "-h": "help", "exit": "quit"}.get(word, word)
    if (both := " ".join([word, *map(normalise, words[1:2])])) in COMMANDS and both != word:
        return both, words[2:]
    if word in COMMANDS:
        return word, words[1:]
    if family := [name for name in COMMANDS if name.startswith(f"{word} ")]:
        raise BadInput(f"use {listed(family, 'or')}; help has the rest")
    firsts = {name.split()[0]: None for name in COMMANDS}
    raise BadInput(f"there is no command {quoted(word)}{did_you_mean(word, firsts) or '; help lists them'}")


def parse(text: str, from_shell: bool) -> tuple[str, dict[str, Any]]:
    if len(text) >= LONGEST_LINE:
        raise BadInput(f"a command must be shorter than {LONGEST_LINE:,} characters")
    text = text.strip("\ufeff")
    word, rest = (*text.split(maxsplit=1), "", "")[:2]
    if (found := COMMANDS.get(normalise(word))) and found.parameters is TEXT:
        return normalise(word), {"text": rest}
    words = command_words.split(text, from_shell)
    if not words or not words[0].strip():
        return "", {}
    word, arguments = _named(words)
    if "--help" in arguments:
        return "help", {"about": word}
    parser = click.Command(word, params=list(COMMANDS[word].parameters), add_help_option=False)
    # Without quotes, an argument that may be left out would take a value's second word.
    was_quoted = any(" " in each for each in arguments)
    if was_quoted or all(p.required for p in parser.params if isinstance(p, click.Argument)):
        with suppress(click.ClickException):
            return word, parser.make_context(word, list(arguments)).params
    try:
        return word, parser.make_context(word, command_words.rejoined(arguments, parser.params)).params
    except click.ClickException as error:
        raise BadInput(f"{error.format_message()[:200].rstrip('.')}. Use: {COMMANDS[word].usage}") from None
