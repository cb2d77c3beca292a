"""A lobby command's words. ssh joins its arguments with spaces, so their quotes rarely arrive."""

import re
import shlex
from collections.abc import Sequence
from itertools import takewhile

import click

from pokemini.core.errors import BadInput

_QUOTING = re.compile(r"""["\\]|(?:^|[\s=])'""")  # not the apostrophe in Misty's


def split(text: str, from_shell: bool) -> list[str]:
    """The player's shell has taken the comments from what follows the host's name, so there `#1` is a word."""
    if "--" in text and not text.lstrip().startswith("#"):
        plain = list(takewhile(lambda word: word != "#" if from_shell else word[0] != "#", text.split()))
    else:
        plain = text.partition("#")[0].split()
    if not _QUOTING.search(text):
        return plain
    try:
        return shlex.split(text, comments=True)
    except ValueError:
        if from_shell:
            return plain
        raise BadInput("a quotation mark is not closed") from None


def doubtful_comment(text: str) -> str:
    """A warning for a typed line whose comment may be the end of a name, as in Team #2."""
    found = re.search(r"--\w+[ =][^\"'#]*\s(#\d+)(?:\s|$)", text)
    return f"{found[1]} and the rest is a comment. Put quotes round a name that has a #." if found else ""


def rejoined(words: Sequence[str], parameters: Sequence[click.Parameter]) -> list[str]:
    """Each value runs on to the next flag, apart from a last word that the command needs as its argument."""
    flags = {name for p in parameters if isinstance(p, click.Option) and not p.is_flag for name in p.opts}
    loose: list[str] = []
    groups: list[list[str]] = []  # a flag, and the words of its value
    for word in words:
        if word.startswith("--"):
            flag, equals, value = word.partition("=")
            groups.append([flag, value] if equals and flag in flags else [word])
        elif groups and groups[-1][0] in flags:
            groups[-1].append(word)
        else:
            loose.append(word)
    if not loose and groups and groups[-1][2:] and any(p.required for p in parameters):
        loose.append(groups[-1].pop())
    told = [" ".join(loose)] if loose else []
    for flag, *values in groups:
        told += [flag, " ".join(values)] if values else [flag]
    return told
