"""Kill a game in plain mode at random moments. All that it had shown must be in the log, which must resume."""

import os
import random
import subprocess
import time
from pathlib import Path

from pokemini.core.game import Cautioning, Choices
from pokemini.core.record import verify
from pokemini.runtime import matches, plain_mode
from pokemini.runtime.players import make_bots
from pokemini.runtime.registry import load_game
from tools.terminal import POKEMINI, child_environment


def _script(name: str, path: Path, rng: random.Random) -> list[str]:
    """The rest of a game between two people, found by playing on a copy."""
    copy = path.with_suffix(".copy")
    copy.write_bytes(path.read_bytes())
    table, bot = matches.reopen(copy), load_game(name).bots()["easy"]()
    house, script = make_bots(table.game, {}), []
    while (seat := table.waiting) and len(script) < 60:
        command = house.get(seat, bot).choose(table.view(seat), table.bot_rng(seat) if seat in house else rng)
        if seat not in house:
            script.append(str(command))
        table.submit(seat, command)
    table.close()
    return script


def soak(name: str, count: int, folder: Path) -> str:
    rng, games, torn = random.Random(name), 0, 0
    path = folder / "0.jsonl"
    for _ in range(count):
        if not path.exists() or matches.open_record(path).progress.over:
            games += 1
            path, game = folder / f"{games}.jsonl", load_game(name)
            matches.begin(
                game, matches.draw_setup(game, Choices(), games), matches.seat_players(game, ["human"]), games, path
            ).close()
        before, script = matches.open_record(path).commands, _script(name, path, rng)
        command = [*POKEMINI, "play", "--plain", "--log", str(path)]
        environment = child_environment(folder, {"PYTHONUNBUFFERED": "1"})
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment) as process:
            assert process.stdin and process.stdout
            shown = process.stdout.readline()
            assert shown, "it did not resume"
            os.write(process.stdin.fileno(), "".join(f"{line}\n" for line in script).encode())
            time.sleep(rng.random() * 0.04)
            process.kill()
            shown += process.stdout.read()
        record = matches.open_record(path)
        torn += bool(record.notices)
        assert verify(record, str(path)) == [] and record.commands >= before
        kept = {
            text
            for index in range(len(record.entries))
            for text in plain_mode.sentences(record.shown_events(index, None))
        }
        kept |= {
            record.game.prompt(record.game.view(entry.state, record.game.waiting(entry.state)))
            for entry in record.entries
        }
        if isinstance(game := record.game, Cautioning):
            views = (game.view(entry.state, game.waiting(entry.state)) for entry in record.entries)
            kept |= {text for view in views for text in game.cautions(view)}
        lost = [text for text in shown.decode().split("\n")[2:-1] if text not in kept]
        assert not lost, f"shown but not kept: {lost}"
    return f"every shown line is in the log, over {games} games; {torn} logs had a torn line"
