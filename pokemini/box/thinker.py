"""Slow thinking in a process of its own, since on a thread it would hold the interpreter's lock and stall the screen.

Run as a module, this file is that process. It reads pickled jobs from its parent and answers in JSON lines.
"""

import asyncio
import json
import os
import pickle
import queue
import subprocess
import sys
import threading
from functools import cache
from pathlib import Path
from typing import Any

from pokemini.box.players import ask_bot, make_bot
from pokemini.box.registry import load_game
from pokemini.core.collector import collect_rarely
from pokemini.core.errors import BadInput
from pokemini.core.game import Advice, Bot
from pokemini.core.table import Table


class Thinker:
    """Started on first use. Closing it does not wait for a thought to finish."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._busy = asyncio.Lock()

    def start(self) -> "subprocess.Popen[bytes]":
        if self._process is None or self._process.poll() is not None:
            here = str(Path(__file__).resolve().parents[2])
            path = os.pathsep.join(filter(None, (here, os.environ.get("PYTHONPATH"))))
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env={**os.environ, "PYTHONPATH": path},
            )
        return self._process

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            process.wait()

    async def _ask(self, *job: object) -> Any:
        async with self._busy:
            process = self.start()
            try:
                reply = await asyncio.to_thread(_exchange, process, job)
            except asyncio.CancelledError:
                self.close()  # or its late answer would be taken for the next job's
                raise
        if not reply:
            raise BadInput("the process in which the computer thinks has stopped")
        fault, answer = json.loads(reply)
        if fault:
            raise BadInput(fault)
        return answer

    async def choose(self, table: Table) -> str:
        """The command of the awaited seat's bot."""
        seat = table.waiting
        assert seat is not None
        command: str = await self._ask(table.game.name, table.view(seat), table.player(seat).bot, table.bot_rng(seat))
        return command

    async def advise(self, game: str, view: Any) -> Advice:
        return Advice(*await self._ask(game, view))


def _exchange(process: "subprocess.Popen[bytes]", job: object) -> bytes:
    assert process.stdin and process.stdout
    try:
        process.stdin.write(pickle.dumps(job))
        process.stdin.flush()
        return process.stdout.readline()
    except OSError:
        return b""


@cache
def _bot(game: str, label: str) -> Bot:
    return make_bot(load_game(game), label)


def _think(name: str, view: Any, label: str | None = None, rng: Any = None) -> object:
    game = load_game(name)
    if label is None:
        return game.advise(view)
    command = ask_bot(_bot(name, label), label, view, rng)
    return command if isinstance(command, str) else game.write(command)


def _serve() -> None:
    jobs: queue.Queue[tuple[Any, ...]] = queue.Queue()
    orders, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    sys.stdout = sys.stderr  # a user's bot may print

    def listen() -> None:
        try:
            while True:
                jobs.put(pickle.load(orders))
        finally:
            os._exit(0)  # the parent has gone, however it went; stop even in mid-thought

    threading.Thread(target=listen, daemon=True).start()
    collect_rarely()
    while True:
        try:
            answer = (None, _think(*jobs.get()))
        except BadInput as error:
            answer = (str(error), None)  # type: ignore[assignment]
        print(json.dumps(answer), file=answers, flush=True)


if __name__ == "__main__":
    _serve()
