"""python -m tools.soak games|keys|kills COUNT [GAME...]"""

import asyncio
import os
import sys
import tempfile
import time
from pathlib import Path

from pokemini.box.registry import GAMES
from pokemini.core.collector import collect_rarely
from tools.soak import games, keys, kills


def main(what: str, count: str, *names: str) -> None:
    collect_rarely()
    for name in names or GAMES:
        with tempfile.TemporaryDirectory() as folder:
            os.environ["POKEMINI_HOME"], began = folder, time.monotonic()
            if what == "games":
                found = games.soak(name, int(count), Path(folder))
            elif what == "keys":
                found = asyncio.run(keys.soak(name, int(count), int(os.environ.get("SEED", 0))))
            else:
                found = kills.soak(name, int(count), Path(folder))
            print(f"{name}, {count} {what}, {time.monotonic() - began:.0f} s: {found}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
