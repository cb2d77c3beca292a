"""`pokemini serve`, noting each long gap between its event loop's turns in `stalls.txt` in its folder."""

import asyncio
import time

from pokemini.cli import main
from pokemini.core import folders
from pokemini.server.listener import Server

_TICK = 0.002
_start = Server.start


async def note_stalls() -> None:
    with (folders.user_folder() / "stalls.txt").open("a", buffering=1) as stalls:
        while True:
            began, used = time.perf_counter(), time.thread_time()
            await asyncio.sleep(_TICK)
            if (gap := time.perf_counter() - began - _TICK) > 0.005:
                print(gap, time.thread_time() - used, file=stalls)


async def start(server: Server, host: str, port: int) -> None:
    server.noting = asyncio.create_task(note_stalls())
    await _start(server, host, port)


if __name__ == "__main__":
    Server.start = start
    main()
