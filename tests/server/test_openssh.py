"""The real command, joined by the real OpenSSH client."""

import json
import random
import re
import shutil
import signal
import stat
import subprocess
from contextlib import ExitStack

import pytest

from pokemini.runtime import matches
from pokemini.runtime.players import make_bot
from tests.support import run
from tools.ssh_client import LOOPBACK, Host, new_key
from tools.terminal import Terminal

pytestmark = pytest.mark.skipif(not shutil.which("ssh"), reason="needs the OpenSSH client")


def key_file(home, name):
    key = home / f"{name}.key"
    if not key.exists():
        new_key().write_private_key(key)
        key.chmod(0o600)
    return key


def ssh(home, host, name, *command, guest=False, keys=()):
    options = ["IdentitiesOnly=yes", "IdentityAgent=none", "StrictHostKeyChecking=accept-new", "HostKeyAlias=club"]
    options += [
        f"UserKnownHostsFile={home}/known",
        "LogLevel=ERROR",
        f"PubkeyAuthentication={'no' if guest else 'yes'}",
    ]
    flags = [part for option in options for part in ("-o", option)]
    flags += [part for key in keys or [name] for part in ("-i", str(key_file(home, key)))]
    return ["ssh", "-F", "none", *flags, "-p", str(host.port), "-l", name, LOOPBACK, *command]


def ask(command, typed=""):
    return subprocess.run(command, input=typed, capture_output=True, text=True, timeout=60)


def play(screens, log, commands):
    """Type the normal bot's choices at whichever screen is awaited."""
    record, rng = matches.open_record(log), random.Random(1)
    game, bot = record.game, make_bot(record.game, "normal")
    while (seat := game.waiting(record.state)) and commands:
        size = log.stat().st_size
        screens[seat].send(f":{bot.choose(game.view(record.state, seat), rng)}", "enter")
        screens[seat].wait_until(lambda size=size: log.stat().st_size > size)
        for screen in screens.values():
            screen.settle(0.005)
        record, commands = matches.open_record(log), commands - 1
    return record


def test_a_rated_game_survives_a_drop_and_a_killed_server(home):
    log = home / "server" / "games" / "1.jsonl"
    with ExitStack() as stack:

        def join(name, then):
            terminal = stack.enter_context(Terminal(ssh(home, host, name), home))
            terminal.wait_for(then)
            return terminal

        host = stack.enter_context(Host(home))
        fingerprint = re.search(r"SHA256:\S+", host.greeting)[0]
        assert f"NAME@{LOOPBACK}" in host.greeting
        assert stat.S_IMODE((home / "server" / "host_key").stat().st_mode) == 0o600
        red = join("ash", "LOBBY")
        red.press("m")
        blue = join("misty", "Open challenges")
        blue.send("enter")
        for terminal in (blue, red):
            terminal.wait_for("Ready to play")
        for terminal in (red, blue):
            terminal.send("enter")
        # ssh sends no keys while its terminal is not being read.
        red.wait_until(lambda: not blue.read(0) and "Roll-offs" in red.text)
        blue.wait_for("Roll-offs")
        play({"red": red, "blue": blue}, log, 4)

        red.process.kill()
        blue.wait_for("ash is away")
        red = join("ash", "Turn")
        before = play({"red": red, "blue": blue}, log, 4)

        host.process.kill()
        host.process.wait()
        host = stack.enter_context(Host(home))
        assert fingerprint in host.greeting
        screens = {
            seat: join(name, f"Turn {before.progress.turn}") for seat, name in (("red", "ash"), ("blue", "misty"))
        }
        watcher = screens["watcher"] = join("brock", "In play")
        watcher.send("right", "enter")
        watcher.wait_for("You are watching")
        winner = play(screens, log, 1000).progress.winner
        watcher.send("space")
        watcher.wait_for(f"{winner.upper()} WINS")

        ladder = ask(ssh(home, host, "brock", "ladder", guest=True)).stdout.split("\n")
        assert ladder[1].split()[1::2] == [{"red": "ash", "blue": "misty"}[winner], "1", "0"]
        number = ask(ssh(home, host, "brock", "games")).stdout.split()[0]
        (home / "got.jsonl").write_text(ask(ssh(home, host, "brock", "log", number)).stdout)
        assert json.loads(run("replay", home / "got.jsonl", "--json").stdout)["winner"] == winner

        host.process.send_signal(signal.SIGTERM)
        assert watcher.wait_for_exit() == 0
        assert b"shutting down" in watcher.output
        assert host.process.wait(30) == 0
    kept = (home / "server" / "server.log").read_text()
    assert "ash connected from 127.0.0.1 with SHA256:" in kept
    assert kept.count(" won in ") == 1
    assert not re.search("Traceback|Warning", host.errors.read_text())


def test_without_a_terminal_the_lobby_is_plain(home):
    with Host(home) as host:
        done = ask(
            ssh(home, host, "ash", "-T", guest=True), "halp\r\nplay --vs random\r\nlegal\r\nconcede\r\ngames\r\n"
        )

        assert done.returncode == 0
        assert 'did you mean "help"' in done.stdout
        assert "ash (guest) v random bot  random bot won" in done.stdout
        assert "\x1b" not in done.stdout
        assert "another server is using this folder" in run("serve", "--port", 0).stderr


def test_a_port_in_use_is_told(home, tmp_path):
    with Host(tmp_path) as host:
        done = run("serve", "--port", host.port)

    assert (done.returncode, done.stderr) == (
        2,
        f"pokemini: cannot listen on {LOOPBACK} port {host.port}: address already in use\n",
    )


def test_a_team_is_named_without_the_quotes_that_ssh_drops(home):
    with Host(home) as host:
        done = ask(ssh(home, host, "ash", "play", "--team", "Tide Pool", "--vs", "easy"))

    assert done.returncode == 0
    assert matches.open_record(home / "server" / "games" / "1.jsonl").setup.red.name == "Tide Pool"
