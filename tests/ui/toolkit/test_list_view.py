"""The one list, and keys that are declared once."""

from hypothesis import given
from hypothesis import strategies as st

from pokemini.core.text import plain
from pokemini.ui.toolkit.keys import Press, bindings, help_lines, hint_line, key, keys, on
from pokemini.ui.toolkit.list_view import ListView

KEYS = ["up", "down", "pageup", "pagedown", "home", "end"]


def shown(view, height=5, **more):
    return [plain(row).rstrip() for row in view.rows(str, 12, height, **more)]


@given(st.integers(1, 40), st.integers(1, 9), st.lists(st.sampled_from(KEYS)), st.booleans())
def test_the_cursor_is_always_in_view(count, height, pressed, wraps):
    view = ListView(lambda: count, wraps=wraps)
    for name in pressed:
        assert view.press(name)
        assert f"► {view.selected}" in shown(view, height, headings={0: "First", 7: "Later"})


def test_pointing_never_moves_the_rows_under_the_mouse():
    view = ListView(lambda: 30, selected=12)
    before = [row[2:] for row in shown(view)]
    for row in before:
        view.hover(int(row))

        assert [row[2:] for row in shown(view)] == before
        assert view.selected == int(row)


def test_a_list_for_browsing_takes_two_clicks():
    chosen = []
    menu = ListView(lambda: 3, lambda: chosen.append("menu"))
    shelf = ListView(lambda: 3, lambda: chosen.append("browsing"), browsing=True)
    for view in (menu, shelf):
        view.click(2, 1)

    assert (chosen, shelf.selected) == (["menu"], 2)
    shelf.click(2, 2)
    assert chosen == ["menu", "browsing"]


def test_a_keys_hint_help_click_and_method_come_from_one_declaration():
    delete, turn = key("x,delete", "delete", "delete it"), keys({"left": -1, "right": 1}, "turn", "turn it")

    class Page:
        @on(delete)
        @on(turn)
        def act(self, by=0):
            pass

    hints = hint_line([delete, turn], 80)

    assert plain(hints) == " x delete  Left/Right turn"
    assert {span.action for span in hints} == {None, Press("x"), Press("right")}
    assert [plain(row) for row in help_lines([delete, turn], 80)] == [
        "x Delete      delete it",
        "Left Right    turn it",
    ]
    assert (bindings(Page)["left"].method, bindings(Page)["left"].key.arguments["left"]) == ("act", (-1,))
