"""A key is declared once. Its hint on the last line, its line in the help and what a click presses come from that."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeVar

from attrs import evolve, frozen

from pokemini.core.text import Line, Span, line
from pokemini.ui.toolkit.layout import cell_width, fit, toned, wrap

Method = TypeVar("Method", bound=Callable[..., Any])
_LABELS = {
    "escape": "Esc",
    "question_mark": "?",
    "colon": ":",
    "slash": "/",
    "comma": ",",
    "full_stop": ".",
    "plus": "+",
    "minus": "-",
    "equals_sign": "=",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "left_square_bracket": "[",
    "right_square_bracket": "]",
}


def _label(name: str) -> str:
    return _LABELS.get(name, name if len(name) == 1 else name.title())


@frozen
class Press:
    """A click on this presses the key."""

    name: str


@frozen
class Key:
    arguments: Mapping[str, tuple[object, ...]]  # by Textual's name for each key: what its method is called with
    label: str
    hint: str
    help: str
    click: Press | None

    def __contains__(self, name: str) -> bool:
        return name in self.arguments

    def says(self, hint: str) -> "Key":
        """For a hint whose words depend on the moment."""
        return evolve(self, hint=hint)


def key(names: str, hint: str = "", help: str = "") -> Key:
    """`names` such as "x,delete" all do the same, and the hint shows the first."""
    first = names.partition(",")[0]
    return Key(dict.fromkeys(names.split(","), ()), _label(first), hint, help, Press(first))


def keys(values: Mapping[str, object], hint: str = "", help: str = "", label: str = "") -> Key:
    """Keys that share a method, each with its own argument. A click on a pair's hint presses the second."""
    firsts = [names.partition(",")[0] for names in values]
    arguments = {name: (value,) for names, value in values.items() for name in names.split(",")}
    click = Press(firsts[-1]) if len(firsts) == 2 else None
    return Key(arguments, label or "/".join(map(_label, firsts)), hint, help, click)


def remark(label: str, text: str) -> Key:
    """Words among the hints that name no key."""
    return Key({}, label, text, "", None)


BACK = key("escape", "back", "go back")
HELP = key("question_mark,f1", "help")
QUIT = key("ctrl+q,ctrl+c", help="save and quit")
ENTER = key("enter,space")
UP_DOWN = keys({"up": -1, "down": 1}, "choose")
LEFT_RIGHT = keys({"left": -1, "right": 1}, "change")
TAB = keys({"shift+tab": -1, "tab": 1}, "next", label="Tab")
ARROWS = keys({"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}, "aim", label="Arrows")
DIGITS = keys({str(digit): digit for digit in range(1, 10)}, label="1-9")


def on(key: Key, help: str = "") -> Callable[[Method], Method]:
    """Bind a page's method to a key. `help` is for a shared key, whose meaning depends on the page."""

    def bind(method: Method) -> Method:
        vars(method).setdefault("keys", []).insert(0, evolve(key, help=help or key.help))
        return method

    return bind


class Binding(NamedTuple):
    key: Key
    method: str  # by name, so that a subclass can override it


@cache
def bindings(page: type) -> Mapping[str, Binding]:
    """By key name. A page's own meaning of a key hides its parents'."""
    found: dict[str, Binding] = {}
    for cls in page.__mro__:
        for method, function in vars(cls).items():
            for bound in vars(function).get("keys", ()) if isinstance(function, type(on)) else ():
                for name in bound.arguments:
                    found.setdefault(name, Binding(bound, method))
    return found


def hint_line(hints: Sequence[Key], width: int) -> Line:
    """As many as fit; the last always shows."""
    return _hint_line(tuple([(hint.label, hint.hint, hint.click) for hint in hints]), width)[:]


@lru_cache(maxsize=128)
def _hint_line(hints: tuple[tuple[str, str, Press | None], ...], width: int) -> Line:
    parts = [toned(line(Span(label, "key"), " ", words), action=click) for label, words, click in hints]
    while len(parts) > 1 and sum(cell_width(part) + 2 for part in parts) - 1 > width:
        del parts[-2]
    return [span for index, part in enumerate(parts) for span in line("  " if index else " ", part)]


def help_entry(label: str, about: str, width: int, indent: int = 14) -> list[Line]:
    """A label that is too long for its column gets a line of its own."""
    if len(label) < indent - 1:
        return wrap(line(fit(Span(label, "key"), indent), about), width, indent)
    return [line(Span(label, "key")), *help_entry("", about, width, indent)]


def help_lines(listed: Sequence[Key], width: int) -> Iterator[Line]:
    """Each key under its first meaning."""
    done: set[str] = set()
    for each in listed:
        names = [name for name in each.arguments if name not in done]
        done.update(names)
        if names and each.help:
            is_a_set = len(names) > 4 or (len(names) > 3 and "/" not in each.label)
            yield from help_entry(each.label if is_a_set else " ".join(map(_label, names)), each.help, width)
