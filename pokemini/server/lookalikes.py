"""Names that could be taken for each other, by the data of Unicode's UTS #39."""

from functools import lru_cache

from confusable_homoglyphs import categories, confusables

from pokemini.core.text import normalise

# The scripts that one language writes together: the standard's "highly restrictive" level.
_WRITTEN_TOGETHER = (
    {"LATIN", "HAN", "HIRAGANA", "KATAKANA"},
    {"LATIN", "HAN", "BOPOMOFO"},
    {"LATIN", "HAN", "HANGUL"},
)


def _prototypes() -> dict[int, str]:
    """For each character, the one that stands for all that look like it."""
    # The library lists each pair both ways, and wraps right-to-left letters in direction marks.
    alike = {
        text.strip("\u200e"): [other["c"].strip("\u200e") for other in others]
        for text, others in confusables.confusables_data.items()
    }
    return {
        ord(text): max(text, others[0], key=lambda one: (len(alike.get(one, ())), len(one), one))
        for text, others in alike.items()
        if len(text) == len(others) == 1
    }


_PROTOTYPES = _prototypes()


def mixes_scripts(name: str) -> bool:
    scripts = categories.unique_aliases(name) - {"COMMON", "INHERITED"}
    return len(scripts) > 1 and not any(scripts <= together for together in _WRITTEN_TOGETHER)


@lru_cache(maxsize=20_000)
def looks(name: str) -> tuple[str, ...]:
    """Two names look alike if they share one of these. A name is its owner's in any letter case."""
    return tuple(spelling.translate(_PROTOTYPES) for spelling in (name, normalise(name), name.upper()))
