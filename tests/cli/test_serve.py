"""The flags of `serve`."""

import pytest
from click.testing import CliRunner

from pokemini.cli import serve


@pytest.mark.parametrize(("flags", "seconds"), [([], 1800), (["--idle-minutes", "5"], 300)])
def test_idle_minutes_reach_the_server_as_seconds(flags, seconds, monkeypatch):
    given = []

    async def run(folder, limits, *_):
        given.append(limits.idle_seconds)

    monkeypatch.setattr(serve, "_run", run)

    assert CliRunner().invoke(serve.serve, flags).exit_code == 0
    assert given == [seconds]
