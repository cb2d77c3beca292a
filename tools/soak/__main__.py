"""python -m tools.soak games|keys|kills|frames|whole-games|tournament|parsers COUNT [GAME...]

Games and kills draw every format by lot. For the others, a GAME may also be a variant, such as flags.
A tournament's COUNT is its players.
PROGRAM in the environment names an installed pokemini for whole-games to play.
"""

import asyncio
import os
import sys
import tempfile
import time
from pathlib import Path

from pokemini.core.gc_tuning import collect_rarely
from pokemini.runtime.registry import DEFAULT_GAME, GAMES
from tools.soak import frames, games, keys, kills, parsers, tournament, whole_games
from tools.soak.ways import WAYS
from tools.terminal import POKEMINI


def main(what: str, count: str, *names: str) -> None:
    collect_rarely()
    os.environ["POKEMINI_STRICT"] = "1"
    usual = {"games": GAMES, "kills": GAMES, "tournament": [DEFAULT_GAME], "parsers": ["each"]}.get(what, WAYS)
    for name in names or usual:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["POKEMINI_HOME"], began = folder, time.monotonic()
            if what == "games":
                found = games.soak(name, int(count), Path(folder))
            elif what == "keys":
                found = asyncio.run(keys.soak(name, int(count), int(os.environ.get("SEED", 0))))
            elif what == "frames":
                found = asyncio.run(frames.soak(name, int(count)))
            elif what == "whole-games":
                program = [os.environ["PROGRAM"]] if "PROGRAM" in os.environ else POKEMINI
                found = whole_games.soak(name, Path(folder), program)
            elif what == "parsers":
                found = parsers.soak(int(count), int(os.environ.get("SEED", 0)))
            elif what == "tournament":
                found = tournament.soak(name, int(count), Path(folder))
            else:
                found = kills.soak(name, int(count), Path(folder))
            print(f"{name}, {count} {what}, {time.monotonic() - began:.0f} s: {found}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
