"""What every game's command notation has in common: a verb, and the words after it."""

from collections.abc import Collection, Mapping

from pokemini.core.errors import Refused
from pokemini.core.text import did_you_mean, normalise, quoted


def read_verb(text: str, examples: Mapping[str, str], bare: Collection[str], common: str) -> tuple[str, list[str]]:
    """The verb in lower case, and its words. Raises Refused if it is unknown, or lacks words or has too many.

    `examples` has each verb that needs words, with some that fit. `bare` verbs take none. A verb in both may do
    either. `common` lists the verbs to suggest when none is like the one typed.
    """
    verb, *words = text.split() or [""]
    verb = normalise(verb)
    if verb not in examples and verb not in bare:
        hint = did_you_mean(verb, [*examples, *bare]) or f"; try {common}"
        raise Refused(f"{quoted(verb)} is not a command{hint}")
    if words and verb not in examples:
        raise Refused(f"{verb} takes nothing after it")
    if not words and verb not in bare:
        raise Refused(f"{verb} what? For example: {verb} {examples[verb]}")
    return verb, words
