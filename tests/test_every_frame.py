"""Short versions of the soak runs that watch animations."""

import shutil
import sys

import pytest

from pokemini.core.record import EVERYONE
from tests.ui.driving import piloted
from tools.soak import frames, whole_games
from tools.soak.ways import WAYS
from tools.terminal import COLOURFUL, POKEMINI, Terminal


@pytest.mark.parametrize("name", WAYS)
@piloted
async def test_every_frame_of_a_games_opening_can_be_drawn(name):
    for seed, size in enumerate(frames.SIZES):
        record = frames.bot_game(name, seed)
        seat = (EVERYONE, next(iter(record.players)), None)[seed]

        assert await frames.draw(record, size, seat, commands=60) > 20


@pytest.mark.parametrize("name", WAYS)
def test_a_game_and_its_replay_play_out_on_a_terminal(name, home):
    (home / "settings.toml").write_text('animation = "fast"')

    assert whole_games.at_home(POKEMINI, name, (120, 40), home, keys=7) == 7


@pytest.mark.skipif(not shutil.which("ssh"), reason="needs OpenSSH's client")
@pytest.mark.parametrize(("name", "size"), [("arena", (80, 24)), ("flags", (120, 40)), ("skirmish", (200, 55))])
def test_a_spectator_sees_a_game_out(name, size, home):
    assert whole_games.over_ssh(POKEMINI, name, size, home, keys=5) == 5


BROKEN = """
import pokemini.cli
from pokemini.games.arena.ui.game_view import ArenaGameView
from pokemini.ui.table.game_view import Frame
ArenaGameView.frames = lambda self, beat: {frames}
pokemini.cli.main()
"""


@pytest.mark.parametrize("frames", ["1 / 0", "[Frame(0.5, None)]"], ids=["in making it", "in painting it"])
@pytest.mark.parametrize("strict", ["", "1"])
def test_a_fault_in_a_frame_is_reported_and_ends_no_game_but_a_tests(home, frames, strict):
    command = [sys.executable, "-c", BROKEN.format(frames=frames), "play", "--seed", 1, "--vs", "human"]
    with Terminal(command, home, env={**COLOURFUL, "POKEMINI_STRICT": strict}) as terminal:
        terminal.wait_for("Roll-offs")
        terminal.send(":end", "enter")
        if strict:
            assert terminal.wait_for_exit() == 70
            return
        terminal.wait_for("could not be drawn")
        terminal.press("escape")
        terminal.wait_until(lambda: "Turn 2" in terminal.text and "cannot be drawn" not in terminal.text)
        terminal.send(":end", "enter")
        terminal.wait_for("Turn 3")
    assert "Traceback" in next((home / "reports").iterdir()).read_text()
