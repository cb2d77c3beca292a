"""Install release 1.0.0 from the git history, store one of everything with it, and use it all with this checkout."""

import asyncio
import json
import os
import re
import shutil
import subprocess
import tempfile
import venv
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import asyncssh

from pokemini.runtime.registry import GAMES
from tools.ssh_client import Client, Host, connect, new_key
from tools.terminal import POKEMINI, Terminal, child_environment

RELEASE = "fe0eace"
ROOT = Path(__file__).resolve().parent.parent
V1 = ROOT / "tests" / "formats" / "v1"
PACKS = {game: V1 / f"{'' if game == 'arena' else f'{game}-'}pack.toml" for game in GAMES}
SAVING = {"arena": "t a e s", "skirmish": "t s e enter enter escape", "duel": "t d e s"}  # a ready team as one's own
CHECKOUT = ("env", f"PYTHONPATH={ROOT}", *POKEMINI)
os.environ.pop("PYTHONPATH", None)


class Program:
    def __init__(self, command: Sequence[object], home: Path) -> None:
        self.command, self.home = [str(part) for part in command], home

    def _start(self, arguments: Sequence[object]) -> "subprocess.Popen[str]":
        return subprocess.Popen(
            [*self.command, *map(str, arguments)],
            cwd=self.home,
            env=child_environment(self.home, {"LANG": "C.UTF-8"}),
            text=True,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )

    def run(self, *arguments: object, typed: str = "") -> str:
        process = self._start(arguments)
        said, errors = process.communicate(typed, timeout=300)
        assert process.returncode == 0, f"{arguments} exits {process.returncode}: {errors}"
        return said

    def json(self, *arguments: object) -> Any:
        return json.loads(self.run(*arguments, "--json"))

    def follow_hints(self, log: Path, times: int, *flags: object) -> None:
        """In plain mode, so many times or to the end of the game."""
        with self._start(["play", "--plain", "--log", log, *flags]) as process:
            assert process.stdin and process.stdout
            advised = (line.rpartition(" Type: ")[2] for line in process.stdout if " Type: " in line)
            for _ in range(times):
                try:
                    os.write(process.stdin.fileno(), b"hint\n")
                    os.write(process.stdin.fileno(), next(advised).replace(", then ", "\n").encode())
                except (BrokenPipeError, StopIteration):
                    break
            process.communicate()

    def screen(self) -> Terminal:
        terminal = Terminal(self.command, self.home)
        terminal.wait_for("Quick battle")
        terminal.settle(0.5)
        return terminal


def walk(program: Program, *steps: tuple[str, str]) -> None:
    """From the menu: keys with spaces between, and what the screen must then show."""
    with program.screen() as terminal:
        for keys, shown in steps:
            terminal.press(*keys.split())
            terminal.wait_for(shown)


def installed_release() -> Path:
    folder = ROOT / "build" / f"release-{RELEASE}"
    if not (command := folder / "bin" / "pokemini").exists():
        venv.create(folder, with_pip=True, clear=True)
        pip = [folder / "bin" / "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, f"git+{ROOT.as_uri()}@{RELEASE}"], check=True)
    return command


def store(old: Program) -> None:
    home = old.home
    (home / "settings.toml").write_text('animation = "off"\n')
    for game, pack in PACKS.items():
        (home / "packs" / game).mkdir(parents=True)
        shutil.copy(pack, home / "packs" / game)
    walk(old, ("s down right", "light"))
    walk(old, ("l", "lesson 1"), ("up" + " right" * 7 + " enter enter", "WELL DONE"))
    walk(
        old,
        ("g", "Gym run"),
        ("enter", "take it"),
        ("enter enter enter", "Enter battle"),
        ("enter", "Roll-offs"),
        ("enter e", "Turn"),
    )
    for keys in SAVING.values():
        walk(old, (keys, ""))
    for game in GAMES:
        old.follow_hints(home / "saves" / f"{game}-unfinished.jsonl", 12, "--game", game, "--seed", 1, "--vs", "easy")
        old.follow_hints(home / "saves" / f"{game}-finished.jsonl", 5000, "--game", game, "--seed", 2, "--vs", "easy")
    old.run("daily", "--plain", typed="concede\n")


def missing(old: Any, new: Any, values_too: bool, path: str = "") -> Iterator[str]:
    """What a program that read the old JSON would not find in the new."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, part in old.items():
            yield from missing(part, new[key], values_too, f"{path}.{key}") if key in new else [f"{path}.{key}"]
    elif isinstance(old, list) and isinstance(new, list) and (len(old) == len(new) or not values_too):
        for index, pair in enumerate(zip(old, new if values_too else new[:1], strict=False)):
            yield from missing(*pair, values_too, f"{path}[{index}]")
    elif old != new and (values_too or (type(old) is not type(new) and {type(old), type(new)} != {int, float})):
        yield f"{path}: {old!r:.60} is now {new!r:.60}"


def compare(old: Program, new: Program, *arguments: object, values_too: bool = True) -> None:
    lost = list(missing(old.json(*arguments), new.json(*arguments), values_too))
    assert not lost, f"{arguments}: {lost[:5]}"


def check_flags(old: Program, new: Program, *words: str) -> None:
    helps = [each.run(*words, "--help") for each in (old, new)]
    before, after = (set(re.findall(r"^  (?:-\w, )?(--[\w-]+)", text, re.M)) for text in helps)
    assert before <= after, f"{words} has lost {before - after}"
    for command in re.findall(r"^  (\w+)  ", helps[0].partition("Commands:")[2], re.M):
        check_flags(old, new, *words, command)


def check_commands(old: Program, new: Program) -> None:
    check_flags(old, new)
    for game in GAMES:
        compare(
            old, new, "simulate", "--game", game, "--games", 2, "--seed", 1, "--bots", "easy,easy", values_too=False
        )
        before, after = (
            {card["name"]: card for card in each.json("cards", "list", "--game", game)} for each in (old, new)
        )
        assert set(before) <= set(after) and set().union(*before.values()) <= set().union(*after.values()), game
        new.run("cards", "check", "--game", game, PACKS[game])
    compare(old, new, "cards", "show", "Pikachu", values_too=False)
    compare(old, new, "team", "check", V1 / "team.toml")
    finished = old.home / "saves" / "arena-finished.jsonl"
    (scenario := old.home / "turn.toml").write_text(old.run("replay", finished, "--scenario", 3))
    compare(old, new, "referee", scenario)
    compare(old, new, "analyse", V1 / "finished.jsonl", values_too=False)
    heading, _, team = old.run("team", "export", "Wildfire").partition("\n\n")
    assert heading.startswith("===")  # a fault, since Showdown took it for a species
    assert new.run("team", "export", "Wildfire") == team
    new.run("print", "-o", "kit.pdf", "--team", "Dojo", "--paper", "letter", "--backs", "--ink-saving")
    manual = subprocess.check_output(["git", "show", f"{RELEASE}:docs/bots.md"], cwd=ROOT, text=True)
    (new.home / "slugger.py").write_text(manual.partition("```python\n")[2].partition("```")[0])
    assert new.json("simulate", "--format", "quick", "--games", 2, "--bots", "slugger:Slugger,easy")["games"] == 2


def check_stored(old: Program, new: Program) -> None:
    home = new.home
    kept = {path: path.read_bytes() for path in home.rglob("*.toml")}
    for log in sorted((home / "saves").iterdir()):
        compare(old, new, "replay", log)
        assert "verified" in new.run("replay", log, "--verify"), log
    for game in GAMES:
        assert new.json("replay", home / "saves" / f"{game}-finished.jsonl")["over"]
        new.follow_hints(log := home / "saves" / f"{game}-unfinished.jsonl", 5000)
        assert new.json("replay", log)["over"] and "verified" in new.run("replay", log, "--verify"), log
    for game in SAVING:
        (team,) = (home / "teams" / game).iterdir()
        assert new.json("simulate", "--game", game, "--games", 1, "--team", team, "--bots", "easy,easy")["games"] == 1
    walk(new, ("s", "light"))
    walk(new, ("l", "1 of 8"))
    walk(new, ("g", "Gym run"), ("enter", "battle"), ("enter", "Turn"))
    assert all(path.read_bytes() == before for path, before in kept.items()), "opening a file changed it"


async def check_server(old: Program, new: Program) -> None:
    keys = {name: new_key() for name in ("ash", "misty")}

    async def session(host: Host, name: str, command: str) -> Client:
        return await Client.open(await connect(host.port, name, keys[name]), command, size=None)

    async def ask(host: Host, command: str, typed: str = "") -> str:
        client = await session(host, "ash", command)
        with suppress(BrokenPipeError):  # it may have answered already
            client.send(typed)
            client.channel.write_eof()
        assert await client.wait_for_exit() == 0, f"{command}: {client.text}"
        return client.text

    async def kept(host: Host) -> list[object]:
        numbers = re.findall(r"^\s*(\d+)", await ask(host, "games"), re.M)
        ratings = re.findall(r"(ash|misty)\s+(\d+)", await ask(host, "ladder"))
        assert len(numbers) == 2 and len(ratings) == 2
        key = asyncssh.read_private_key(host.home / "server" / "host_key").get_fingerprint()
        return [numbers, ratings, key, [await ask(host, f"log {number}") for number in numbers]]

    with Host(old.home, program=old.command) as host:
        await ask(host, "play --vs easy --format quick", "concede\n")
        players = [await session(host, name, "quick") for name in keys]
        for player in players:
            await player.wait_for("Type help")
        players[1].send("concede\n")
        await players[0].wait_for("wins")
        await ask(host, "play --vs easy --game skirmish")
        before = await kept(host)
    with Host(new.home, program=new.command) as host:
        assert await kept(host) == before
        for command in ("who", "results", "account", "link", "help", "name Ash", "games --most 1"):
            assert await ask(host, command)
        assert "Skirmish" in await ask(host, "resume", "concede\n")
        assert "Traceback" not in host.errors.read_text()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        old, new = Program([installed_release()], Path(folder)), Program(CHECKOUT, Path(folder))
        store(old)
        print("1.0.0 has stored logs, teams, packs, a run, progress and settings.", flush=True)
        check_commands(old, new)
        print("Its commands, flags, JSON keys and example bot work.", flush=True)
        check_stored(old, new)
        print("All that it stored opens, and its unfinished games play to their ends.", flush=True)
        asyncio.run(check_server(old, new))
        print("Its server's folder opens with the same key, games and ratings.")


if __name__ == "__main__":
    main()
