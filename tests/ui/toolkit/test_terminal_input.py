"""Bytes from a terminal, whole, split and garbled."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from pokemini.core.text import Span, plain
from pokemini.runtime.settings import Settings
from pokemini.ui.toolkit.layout import cell_width, drawable, fit
from pokemini.ui.toolkit.styles import Depth, look_for
from pokemini.ui.toolkit.terminal_input import TerminalInput, usual_key


def heard(*pieces, longest=100):
    reader = TerminalInput(longest)
    messages = [*(message for piece in pieces for message in reader.read(piece)), *reader.give_up()]
    keys = (usual_key(message) if isinstance(message, events.Key) else message for message in messages)
    return [getattr(key, "key", None) or getattr(key, "text", type(key).__name__) for key in keys if key]


UNREADABLE = [
    "\x1b[MC\ufffd*",
    "\x1b[M !!",
    "\x1b[32;100;10M",
    "\x1b[?64;1;2c",
    "\x1b[<;;M",
    "\x1b[99999999999u",
    "\x1b[97;1:3u",
    f"\x1b[{'1;' * 40}m",
    "\x1b[57441;2u",
    "\x1b[57358;65u",
    "\ufffd",
]


@pytest.mark.parametrize("text", UNREADABLE)
def test_what_cannot_be_read_is_ignored_wherever_it_is_split(text):
    for cut in range(len(text) + 1):
        assert heard(f"a{text[:cut]}", f"{text[cut:]}b\x1b[A") == ["a", "b", "up"]


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("\x1b", ["escape"]),
        ("\x1b\x1b[B\x1b\r", ["escape", "down", "escape", "enter"]),
        ("\x1b[57413u\x1b[57410;;47u\x1b[57412u\x1b[57414u", ["plus", "slash", "minus", "enter"]),
        ("\x1b]11;rgb:0000/0000/0000\x1b\\q", ["q"]),
        ("\x1b[<0;5;5M\x1bOP\x1b[Z", ["MouseDown", "f1", "shift+tab"]),
        ("\x1b[MC\x1b[A", ["up"]),
        ("\x1b[200~a\x1b[Ab\x1b[201~c", ["a\x1b[Ab", "c"]),
    ],
)
def test_keys(text, keys):
    assert heard(text) == keys


def test_typing_after_alt_is_read_at_once():
    assert [key.key for key in TerminalInput(100).read("\x1bxhi")] == ["alt+x", "h", "i"]


def test_a_long_paste_is_cut_and_its_rest_is_not_typed():
    assert heard(*f"\x1b[200~{'q' * 30}\x1b[201~o", longest=5) == ["qqqqq", "o"]


@given(st.lists(st.sampled_from([*"\x1b[<;:~MO019Au?$t\ufffd", "\x1b[", "\x1b[48;0;0;0;0t", "\x1b[<0;5;5M"])))
def test_no_input_stops_the_next_key(pieces):
    reader = TerminalInput(100)
    for piece in pieces:
        list(reader.read(piece))
    list(reader.give_up())

    assert [key.key for key in reader.read("\x1b[Aq")] == ["up", "q"]


@pytest.mark.parametrize(
    ("environment", "depth", "ascii"),
    [
        ({"TERM": "xterm-256color", "NO_COLOR": ""}, Depth.REDUCED, False),
        ({"TERM": "xterm-256color", "NO_COLOR": "0"}, Depth.NONE, False),
        ({"TERM": "vte-256color"}, Depth.REDUCED, False),
        ({"TERM": "vt220"}, Depth.NONE, True),
        ({"TERM": "xterm", "LANG": "C"}, Depth.BASIC, True),
        *(({"TERM": term}, Depth.FULL, False) for term in ("alacritty", "foot", "xterm-ghostty", "tmux-direct")),
    ],
)
def test_each_terminals_convention_is_followed(environment, depth, ascii):
    look = look_for(Settings(), environment)

    assert (look.depth, look.ascii) == (depth, ascii)


@pytest.mark.parametrize(
    ("name", "drawn", "columns"),
    [("❤️", "❤", 1), ("👍🏽", "👍", 2), ("👩‍🚀", "👩🚀", 4), ("🇯🇵", "JP", 2), ("1️⃣", "1", 1), ("e\u0301", "é", 1)],
)
def test_emoji_are_drawn_in_a_form_whose_width_terminals_agree_on(name, drawn, columns):
    assert (drawable(name), cell_width(name)) == (drawn, columns)
    assert cell_width(plain(fit([Span(name * 20)], 9))) == 9
