"""A few whole screens. `pytest --snapshot-update` records them again."""

import pytest

from tests.ui.driving import kit_match, make_app


def test_menu(snap_compare):
    assert snap_compare(make_app())


@pytest.mark.parametrize(
    ("size", "keys"), [((80, 24), ["right", "up"]), ((120, 40), ["2", "right", "enter"])], ids=["80", "120"]
)
def test_battle(snap_compare, size, keys):
    assert snap_compare(make_app(kit_match("human")), press=["enter", *keys], terminal_size=size)
