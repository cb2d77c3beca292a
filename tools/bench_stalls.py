"""How long one visitor can hold up the rest. Linux only. python -m tools.bench_stalls [WALK...]

One visitor walks the screens with the largest inputs and the most files allowed. Meanwhile the server times its event
loop, and a bystander in the lobby times each cursor key to its repaint.
"""

import asyncio
import shutil
import sys
import tempfile
import time
import warnings
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from pokemini.core.files import MOST_FILES_OF_A_VISITOR
from pokemini.games.arena.content import showdown
from pokemini.games.arena.content.packs import shipped_library
from pokemini.games.arena.content.teams import Team
from pokemini.runtime.registry import GAMES
from pokemini.server.limits import Limits
from tools.bench_files import classic_game
from tools.bench_server import cpu_seconds, in_lobby, shown
from tools.figures import report

with warnings.catch_warnings(action="ignore"):
    from tools.ssh_client import Client, Host, connect, new_key

MOST = MOST_FILES_OF_A_VISITOR - 10
LARGEST_PASTE = Limits().paste_characters - 100


def paste(piece: str, before: str = "", after: str = "", times: int = 0) -> str:
    """As many of the piece as one paste holds, unless told."""
    times = times or (LARGEST_PASTE - len(before + after)) // len(piece)
    return f"\x1b[200~{before}{piece * times}{after}\x1b[201~"


class Walk:
    def __init__(self, host: Host, home: Path, bystander: Client) -> None:
        self.host, self.home, self.bystander = host, home, bystander
        self.worst = (0.0, 0.0, 0.0)
        self.missed: list[str] = []
        self._visitors = 0

    async def arrive(self) -> None:
        """As a new visitor, on the largest screen."""
        self._visitors += 1
        self.connection = await connect(self.host.port, f"v{self._visitors}", new_key())
        self.client = await Client.open(self.connection, size=(Limits().widest, Limits().tallest))
        await shown(self.client, b"LOBBY")
        self.folder = self.home / "server" / "players" / str(self._visitors + 1)

    def fill(self, folder: str, model: Path, count: int = MOST) -> None:
        (self.folder / folder).mkdir(parents=True, exist_ok=True)
        for number in range(count):
            shutil.copy(model, self.folder / folder / f"{number}{model.suffix}")

    async def _key_time(self) -> float:
        self.bystander.output.clear()
        self.bystander.first_heard_at, began = None, time.perf_counter()
        self.bystander.send("down")
        await self.bystander.wait_until(lambda: self.bystander.first_heard_at, 300)
        return self.bystander.first_heard_at - began

    @asynccontextmanager
    async def timing(self, what: str) -> AsyncIterator[None]:
        (stalls := self.home / "stalls.txt").write_text("")
        keys = [0.0]

        async def press() -> None:
            while True:
                keys.append(await self._key_time())
                await asyncio.sleep(0.08)

        pressing = asyncio.create_task(press())
        yield
        await self.rest()
        pressing.cancel()
        gaps = [(0.0, 0.0), *(map(float, row.split()) for row in stalls.read_text().splitlines())]
        figures = (*map(max, zip(*gaps, strict=True)), max(keys))
        self.worst = tuple(map(max, self.worst, figures))
        tell(what, figures)

    async def rest(self) -> None:
        """Until the server is nearly idle."""
        while True:
            before = cpu_seconds(self.host)
            await asyncio.sleep(0.3)
            if cpu_seconds(self.host) - before < 0.08:
                return

    async def step(self, what: str, *keys: str, then: str = "") -> None:
        """`then` must show, so that no step passes by missing its screen."""
        async with self.timing(what):
            self.client.output.clear()
            await self.press(*keys)
            deadline = time.monotonic() + 12
            while then.encode() not in self.client.output and time.monotonic() < deadline:
                await self.rest()
        if then.encode() not in self.client.output:
            self.missed.append(what)
            print(f"  never showed {then!r}, but {bytes(self.client.output[-300:])!r}", flush=True)

    async def press(self, *keys: str) -> None:
        for key in keys:
            self.client.send(key)
            await asyncio.sleep(0.2 if key == "escape" else 0.01)

    async def command(self, what: str, command: str, typed: str = "", then: str = "") -> None:
        async with self.timing(what):
            done = await self.connection.run(command, input=typed + "\n")
            assert then in done.stdout + done.stderr, done.stdout[-500:] + done.stderr


def tell(what: str, figures: tuple[float, ...]) -> None:
    report(what, "loop {:.0f} ms ({:.0f} CPU), key {:.0f} ms".format(*(1000 * s for s in figures)), "250 ms")


async def pastes(walk: Walk) -> None:
    backup = "=== [gen1ou] Mine ===\n\n" + showdown.export(shipped_library().all(Team)[0])[:380].rpartition("\n\n")[0]
    backup = paste(backup + "\n\n", times=150)
    for what, game, texts, then in (
        ("small teams of one name", "a", [paste("=== A team of two ===\nMew, Abra\n\n")], "Imported"),
        ("more teams than there is room for", "a", [paste("===a===\nMew\n")], "have room"),
        ("a backup of 150 teams, twice", "a", [backup, "escape", backup], "Imported"),
        ("unknown names", "a", [paste("a," * 150 + "\n")], "no card"),
        ("unknown names in TOML", "a", [paste('"Mow",', "pokemon = [", "]")], "called"),
        ("a team with a long text", "a", [paste("a ", 'pokemon = ["Mew"]\ntext = "', '"'), "escape", "e"], "TEAM"),
        (
            "a team with many items",
            "a",
            [paste('"Ether",', 'pokemon = ["Mew"]\nitems = [', "]"), "escape", "e"],
            "TEAM",
        ),
        ("unknown cards", "d", [paste("4 Mow,")], "no card"),
        ("known cards", "d", [paste("Mew,")], "Imported"),
        ("decks in TOML", "d", [paste('[[deck]]\nname="A"\ncards={Mew=4}\n', times=MOST)], "Imported"),
    ):
        await walk.arrive()
        await walk.step(f"Paste {what}", "t", game, *texts, then=then)


async def shelves(walk: Walk) -> None:
    for game in ("arena", "skirmish", "duel"):
        await walk.arrive()
        await walk.press("t", game[0], "d", "escape")
        await walk.rest()
        walk.fill(f"teams/{game}", next((walk.folder / "teams" / game).iterdir()))
        await walk.step(f"{MOST:,} of {game}'s: open, copy", "t", game[0], "up", "d", then="My ")
        if game == "skirmish":
            await walk.step("  cards, edit, random, save", "c", "escape", "e", "r", "escape", then="ARMIES")
        else:
            await walk.step("  cards, edit, random, save", "c", "escape", "e", "r", "f", "s", then="Saved")
            await walk.step("  search the cards", "/", *"e a o i " * 7, "escape")
        await walk.command("  play --team", f"play --game {game} --team nothing", then="no saved or ready")


async def league(walk: Walk) -> None:
    await walk.arrive()
    await walk.press("g", "g", "escape", "escape")
    await walk.rest()
    walk.fill("runs", next((walk.folder / "runs").iterdir()))
    await walk.step(f"League with {MOST:,} runs; the record", "g", "r", then="RECORD")
    await walk.step("  back, and the list of runs", "escape", "n", then="Go on in")


async def saved_games(walk: Walk) -> None:
    await walk.arrive()
    walk.fill("saves", classic_game(walk.home / "usual.jsonl"))
    await walk.step(f"My games with {MOST:,} logs", "r", "end", "home", then="Saved games")
    await walk.step("  the record", "escape", "g", "r", then="RECORD")
    await walk.step("  my mistakes", "escape", "m", then="MISTAKES")
    await walk.step("  a quick battle", "escape", "escape", "b", then="Roll-offs")


async def long_game(walk: Walk) -> None:
    await walk.arrive()
    walk.fill("saves", log := await asyncio.to_thread(classic_game, walk.home / "long.jsonl", 14), 1)
    await walk.step(f"A log of {log.stat().st_size // 1000} KB: its story", "r", "w", "enter", then="lines 1-")
    await walk.step("  replay", "escape", "enter", then="REPLAY")
    await walk.step("  seek, another view, the log", "end", "left", "v", "L", then="Log")
    await walk.step("  export a turn", "escape", "s", then="scenario")
    await walk.step("  play on", "escape", "p", "enter", then="Turn")
    await walk.arrive()
    await walk.connection.run("play", input="quit\n")
    room = max((walk.home / "server" / "games").iterdir(), key=lambda path: int(path.stem))
    room.write_text("".join(log.read_text().splitlines(keepends=True)[:-20]))
    await walk.command("  resume it in plain mode", "resume", "quit", then="Resumed")
    await walk.step("  resume it on screen", "r", "enter", then="Turn")


async def others(walk: Walk) -> None:
    await walk.arrive()
    await walk.step("Search the rulebook", "R", "a", *"e a o i " * 5, "escape", then="Search")
    await walk.step("Tutorial, ladder, settings, account", *(k for key in "losa" for k in (key, "escape", "escape")))
    await walk.step("Thirty random teams at once", "t", "a", "n", "r" * 30, then="not saved")
    await walk.arrive()
    await walk.step("The largest paste as a code", "j", paste("x"), "enter", then="no game has")
    await walk.step("The largest paste as chat", "escape", "b", ":", ":", paste("x ", "say "), "enter")
    words = " e" * 990
    asked = "".join(f"{word}\n" for word in (f"rules{words}", f"odds{words}", f"say{words}", words, "legal", "look"))
    for game in GAMES:
        await walk.command(f"Plain {game}: long lines", f"play --game {game}", asked * 30 + "concede", then="Type help")
    await walk.command("Plain lobby: the longest list", "games --most 5000")


async def stopping(walk: Walk) -> None:
    await walk.arrive()
    await walk.press("t", "a", paste("=== A team of two ===\nMew, Abra\n\n"))
    await asyncio.sleep(0.5)
    began = time.perf_counter()
    walk.host.process.terminate()
    status = await asyncio.to_thread(walk.host.process.wait)
    report("SIGTERM during the largest import", f"exit {status} in {time.perf_counter() - began:.1f} s", "exit 0")


async def main(names: list[str]) -> None:
    walks = {walk.__name__: walk for walk in (pastes, shelves, league, saved_games, long_game, others, stopping)}
    program = (sys.executable, "-m", "tools.timed_server")
    with tempfile.TemporaryDirectory() as folder, Host(Path(folder), program=program) as host:
        walk = Walk(host, Path(folder), await in_lobby(host, "bystander"))
        for name in names or walks:
            await walks[name](walk)
        tell("The longest of all", walk.worst)
        assert not walk.missed, walk.missed
        assert "Traceback" not in host.errors.read_text(), host.errors.read_text()


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
