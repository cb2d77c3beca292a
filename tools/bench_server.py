"""The server under load, on loopback. Linux only: it reads /proc.

python -m tools.bench_server [PART...], where a part is aiming, idle, waves, or players such as 75 or 40@120x40.
"""

import asyncio
import os
import random
import re
import resource
import sys
import tempfile
import time
import warnings
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from tools.figures import report, spread

with warnings.catch_warnings(action="ignore"):
    from tools.ssh_client import Client, Host, connect, new_key

SECONDS = 20
IDLE = 500
WAVES = 30
SMALL = (80, 24)
PARTS = ("aiming", "50", "75", "100", "40@120x40", "idle", "waves")
ARROWS = ("right", "up", "left", "down")


def cpu_seconds(host: Host) -> float:
    fields = Path(f"/proc/{host.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def megabytes(host: Host) -> float:
    return int(Path(f"/proc/{host.process.pid}/status").read_text().partition("VmRSS:")[2].split()[0]) / 1024


async def shown(client: Client, *texts: bytes) -> None:
    await client.wait_until(lambda: any(text in client.output for text in texts), 120)
    client.output.clear()


async def in_lobby(host: Host, name: str, size: tuple[int, int] = SMALL) -> Client:
    client = await Client.open(await connect(host.port, name, new_key()), size=size)
    await shown(client, b"LOBBY")
    return client


async def in_battle(host: Host, name: str, size: tuple[int, int] = SMALL) -> Client:
    client = await in_lobby(host, name, size)
    client.send("b")
    await shown(client, b"Roll-offs")
    client.send(":", "escape")  # lifts the reveal and skips the bot's first turn
    return client


async def press_keys(client: Client, until: float, times: list[float], sizes: list[int], turns: bool) -> None:
    """Cursor keys. With `turns`, a few of them and then a whole turn, which the bot answers."""
    rng = random.Random(len(times) + id(client))
    await asyncio.sleep(rng.random())
    turn: list[str] = []
    while time.monotonic() < until:
        turn = (
            turn
            or ([] if turns else [*ARROWS])
            or [*(ARROWS * 2)[rng.randrange(4) :][:4] * 2, "tab", "enter", "enter"][rng.randrange(6) :]
        )
        key, began = turn.pop(0), time.perf_counter()
        client.output.clear()
        client.first_heard_at = None
        client.send(key)
        await asyncio.sleep(rng.uniform(0.8, 1.2))
        if client.first_heard_at:
            times.append(client.first_heard_at - began)
            sizes += [client.first_size]
        elif key == "enter":
            times.append(1.0)  # it always changes the screen


async def face_hard_bots(host: Host, name: str) -> None:
    connection = await connect(host.port, name, new_key())
    while True:
        await connection.run("play --vs hard", input="end\nsend 2\nsend 3\nsend 4\n" * 30 + "concede\n")


async def stop_reading(client: Client) -> None:
    client.channel.pause_reading()
    while not client.closed:
        client.send("?")
        await asyncio.sleep(0.2)


@asynccontextmanager
async def serving() -> AsyncIterator[Host]:
    with tempfile.TemporaryDirectory() as folder, Host(Path(folder), "--max-bot-games", 1000) as host:
        yield host


async def battles(players: int, size: tuple[int, int] = SMALL, turns: bool = True) -> None:
    async with serving() as host:
        clients = [await in_battle(host, f"p{number}", size) for number in range(players)]
        slow = await Client.open(await connect(host.port, "slow", new_key()), window=32_768)
        jobs = (face_hard_bots(host, "hard1"), face_hard_bots(host, "hard2"), stop_reading(slow))
        troubles = [asyncio.create_task(job) for job in jobs]
        await asyncio.sleep(3)
        times: list[float] = []
        sizes: list[int] = []
        before, until = cpu_seconds(host), time.monotonic() + SECONDS
        await asyncio.gather(*(press_keys(client, until, times, sizes, turns) for client in clients))
        busy = (cpu_seconds(host) - before) / SECONDS
        for trouble in troubles:
            trouble.cancel()
        what = f"{players} {'playing' if turns else 'aiming'} at {size[0]}x{size[1]}"
        has_target = players <= (75 if size == SMALL else 40)
        report(what, f"{spread(times)}, {busy:.0%} of a core", "p95 100 ms" if has_target else "none")
        if not turns:
            report(
                "  bytes for a cursor move",
                f"median {sorted(sizes)[len(sizes) // 2]}, p95 {sorted(sizes)[len(sizes) * 19 // 20]}",
                "4 KB",
            )


async def idle() -> None:
    async with serving() as host:
        empty = megabytes(host)
        clients = [await in_lobby(host, f"p{number}") for number in range(IDLE)]
        await asyncio.sleep(35)  # until every lobby has heard of the last arrival
        before = cpu_seconds(host)
        await asyncio.sleep(30)
        report(f"{IDLE} idle connections", f"{(cpu_seconds(host) - before) / 30:.1%} of a core", "10%")
        report("  memory for each", f"{(megabytes(host) - empty) / IDLE:.2f} MB", "4 MB")
        for client in clients:
            client.connection.abort()


async def waves() -> None:
    async with serving() as host:
        levels = []
        for wave in range(WAVES):
            for client in [await in_battle(host, f"p{wave}-{number}") for number in range(40)]:
                client.connection.abort()
            levels.append(f"{megabytes(host):.0f}")
            await asyncio.sleep(6)
        report("  MB at each wave of 40 battles", " ".join(levels), "levels off")


async def main(parts: Sequence[str]) -> None:
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    others = {"aiming": lambda: battles(50, turns=False), "idle": idle, "waves": waves}
    for part in parts:
        if part in others:
            await others[part]()
        else:
            players, *size = map(int, re.split("[@x]", part))
            await battles(players, tuple(size) or SMALL)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:] or PARTS))
