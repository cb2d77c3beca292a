import typing

import pytest

from pokemini.core.schema import tag_of
from pokemini.games.arena.content import cards
from pokemini.games.arena.study import scenario_check, scenarios
from tests.support import CASES, ROOT


@pytest.mark.parametrize("path", sorted(CASES.glob("*/*.toml")), ids=lambda path: path.stem)
def test_the_case_comes_out_as_expected(path):
    scenario = scenarios.read(path)

    assert scenario.expect
    assert scenario_check.mismatches(scenario, scenarios.run(scenario)) == []


@pytest.mark.parametrize("effect", [tag_of(cls) for cls in typing.get_args(cards.Effect)])
def test_each_effect_has_a_scenario_and_a_line_in_the_docs(effect):
    assert f'do = "{effect}"' in (CASES / "effects" / f"{effect}.toml").read_text()
    assert f"| `{effect}` |" in (ROOT / "docs" / "cards.md").read_text(encoding="utf-8")
