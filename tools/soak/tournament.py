"""A Swiss played to its end through the system's ssh, on a server that is killed twice.

The first kill falls in the middle of a round, with games in play. The second falls just after a round's last
result, while the next round's games are being made. Every result that a player has seen must be in the final table.
"""

import json
import random
import subprocess
import time
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from pokemini.runtime import matches
from pokemini.runtime.players import make_bot
from tools.soak.ways import WAYS
from tools.ssh_client import Host

NAME = "Club Night"
_PATIENCE = 60


def _wait_until(done: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not done():
        assert time.monotonic() < deadline, "the server does not answer"
        time.sleep(0.002)


class Game:
    """Two clients that have typed `resume`. A bot that reads the server's log tells them what to type."""

    def __init__(self, host: Host, number: int, stack: ExitStack) -> None:
        self._log = host.home / "server" / "games" / f"{number}.jsonl"
        self._record, self._rng = matches.open_record(self._log), random.Random(number)
        self._bot = make_bot(self._record.game, "easy")
        self.number, self._clients, self._heard = number, {}, {}
        for seat, player in self._record.header.players.items():
            self._heard[seat] = host.home / f"{player.name}.heard"
            with self._heard[seat].open("w") as heard:
                command = [*host.ssh(player.name), "resume"]
                client = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=heard, stderr=heard, bufsize=0)
            self._clients[seat] = stack.enter_context(client)
            stack.callback(client.kill)

    def step(self, may_play: int | None) -> bool:
        """Whether it goes on. After `may_play` commands, the player concedes."""
        game, state, size = self._record.game, self._record.state, self._log.stat().st_size
        seat = game.waiting(state)
        _wait_until(lambda: all(f"Game {self.number}:" in heard.read_text() for heard in self._heard.values()))
        is_enough = may_play is not None and self._record.commands >= may_play
        command = "concede" if is_enough else self._bot.choose(game.view(state, seat), self._rng)
        self._clients[seat].stdin.write(f"{command}\n".encode())
        _wait_until(lambda: self._log.stat().st_size > size and self._log.read_bytes().endswith(b"\n"))
        self._record = matches.open_record(self._log)
        return not self._record.progress.over

    @property
    def winner(self) -> str | None:
        seat = self._record.progress.winner
        return seat and self._record.header.players[seat].name


def _ask(host: Host, name: str, *command: str) -> str:
    words = [*host.ssh(name), "tournament", *command]
    done = subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=_PATIENCE)
    assert done.returncode == 0, done.stderr
    return done.stdout


def _shown(host: Host) -> dict:
    return json.loads(_ask(host, "host", "show", NAME, "--json"))


def _check(shown: dict, seen: dict[int, str | None], home: Path) -> None:
    pairings = [pairing for each in shown["rounds"] for pairing in each]
    assert {p["game"]: p["winner"] for p in pairings if p["game"]} == seen
    assert {p["result"] for p in pairings} <= {"won", "draw", "bye"}
    assert sum(map(matches.has_game, (home / "server" / "games").glob("*.jsonl"))) == len(seen)
    assert len({frozenset(p["players"]) for p in pairings}) == len(pairings)
    points: Counter[str] = Counter()
    for pairing in pairings:
        points.update({pairing["winner"]: 1} if pairing["winner"] else dict.fromkeys(pairing["players"], 0.5))
    assert all(row["points"] == points[row["name"]] for row in shown["standings"])
    assert all(sum(len(p["players"]) for p in each) == len(shown["standings"]) for each in shown["rounds"])
    assert shown["winner"] == shown["standings"][0]["name"] and points[shown["winner"]] == max(points.values())
    assert "Traceback" not in (home / "serve.errors").read_text() + (home / "server" / "server.log").read_text()


def soak(name: str, players: int, home: Path, rounds: int = 4, may_play: int | None = None) -> str:
    game, options = WAYS[name]
    options = {"format": "quick", **options} if game == "arena" else options
    flags = [f"--game={game}", *(f"--option={key}={value}" for key, value in options.items())]
    seen: dict[int, str | None] = {}
    kills = 0
    with ExitStack() as servers:
        host = servers.enter_context(Host(home))
        _ask(host, "host", "new", NAME, "--kind=swiss", f"--rounds={rounds}", "--clock=3600", *flags)
        for number in range(players):
            _ask(host, f"player{number + 1}", "join", NAME)
        _ask(host, "host", "start", NAME)
        while (shown := _shown(host))["state"] == "playing":
            numbers = [pairing["game"] for pairing in shown["rounds"][-1] if pairing["result"] == "playing"]
            with ExitStack() as clients:
                games = [Game(host, number, clients) for number in numbers]
                while len(games) > (0 if kills else len(numbers) // 2):
                    if (playing := games.pop(0)).step(may_play):
                        games.append(playing)
                    else:
                        seen[playing.number] = playing.winner
                if kills == 1:  # as soon as the next round's first game is on disk
                    _wait_until((home / "server" / "games" / f"{len(seen) + 1}.jsonl").exists)
                if kills < 2:
                    host.process.kill()
                    host.process.wait()
                    host, kills = servers.enter_context(Host(home)), kills + 1
    _check(shown, seen, home)
    return f"{len(shown['rounds'])} rounds, {len(seen)} results, {kills} kills, none lost; {shown['winner']} won"
