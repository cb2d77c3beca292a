"""`pokemini connect`."""

import json
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pokemini.cli.output import complain, say
from pokemini.core.errors import BadInput
from pokemini.core.files import MEGABYTE, reporting
from pokemini.core.text import quoted

if TYPE_CHECKING:
    from pokemini.runtime.remote_bot import RemoteBot

_SSH_FAILED = 255
_LONGEST_MESSAGE = 32 * MEGABYTE
_LONGEST_PAUSE = 30
# ssh keeps the first value that it is given, so the user's own options come before these.
_NOTICE_A_DROP = ("ServerAliveInterval=10", "ServerAliveCountMax=3", "ConnectTimeout=15")
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


def ssh_command(
    host: str, port: int | None, user: str | None, key: Path | None, config: str | None, options: Sequence[str]
) -> list[str]:
    if not host.strip() or host.startswith("-"):
        raise BadInput(f"{quoted(host)} is not a host; give one like club.example.org or robo@club.example.org")
    flags = [("-F", config), ("-p", port), ("-l", user), ("-i", key)]
    flags += [("-o", option) for option in (*options, *(["IdentitiesOnly=yes"] if key else []), *_NOTICE_A_DROP)]
    return ["ssh", "-T", *(str(part) for flag in flags if flag[1] is not None for part in flag), "--", host]


def _converse(command: Sequence[str], bot: "RemoteBot") -> tuple[bool, int]:
    """Until the bot is done or the connection ends. Returns whether the club answered, and ssh's exit status."""
    with reporting("ssh", "run it"):
        ssh = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=-1)
    assert ssh.stdin and ssh.stdout
    answered = False
    try:
        while not bot.done and (line := ssh.stdout.readline(_LONGEST_MESSAGE)):
            if not line.endswith(b"\n") and len(line) < _LONGEST_MESSAGE:
                break  # cut short by the drop
            try:
                replies = bot.hear(json.loads(line))
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
                raise BadInput(
                    f"this is not a pokemini club's answer: {quoted(line.decode(errors='replace'))}"
                ) from None
            answered = True
            sys.stdout.flush()
            with suppress(BrokenPipeError):  # the next read finds that it has gone
                ssh.stdin.write("".join(replies).encode())
                ssh.stdin.flush()
    finally:
        with suppress(BrokenPipeError):
            ssh.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            ssh.wait(2)
        ssh.kill()
        ssh.stdout.close()
    return answered, ssh.wait()


def _stay_connected(command: Sequence[str], bot: "RemoteBot") -> None:
    has_been_in, pause = False, 1
    while True:
        began = time.monotonic()
        answered, status = _converse(command, bot)
        if bot.done:
            return
        if not answered and not (has_been_in and status == _SSH_FAILED):
            who = "ssh could not reach the club" if status == _SSH_FAILED else "the club did not let the bot in"
            raise BadInput(f"{who}; see why above")
        has_been_in = True
        pause = 1 if time.monotonic() - began > _LONGEST_PAUSE else pause
        complain(f"the connection has dropped; its games are kept, and it tries again in {pause} s")
        time.sleep(pause)
        pause = min(2 * pause, _LONGEST_PAUSE)


@click.command()
@click.argument("host")
@click.option("--bot", "label", required=True, metavar="module:Class", help="Your bot, or a shipped one's name.")
@click.option("--register", is_flag=True, help="Mark the key's new account as a bot's, for good.")
@click.option("-p", "--port", type=click.IntRange(1, 65535), metavar="P", help="The club's port.")
@click.option("-l", "--user", metavar="NAME", help="The name for a new account.")
@click.option("-i", "--key", type=_FILE, metavar="FILE", help="The bot's own private key.")
@click.option("-F", "--ssh-config", "config", metavar="FILE", help="As for ssh.")
@click.option("-o", "--ssh-option", "options", multiple=True, metavar="KEY=VALUE", help="As for ssh.")
@click.option(
    "--offer", metavar="SET-UP", help='Keep offering a game, with the flags of the lobby\'s challenge, or "".'
)
@click.option("--join", metavar="CODE", help="Take this open challenge.")
@click.option("--team", metavar="NAME", help="A ready team, or one that its account has (default: a dealt one).")
@click.option("--games", type=click.IntRange(1), metavar="N", help="Stop after this many (default: never).")
def connect(
    host: str,
    label: str,
    register: bool,
    port: int | None,
    user: str | None,
    key: Path | None,
    config: str | None,
    options: tuple[str, ...],
    offer: str | None,
    join: str | None,
    team: str | None,
    games: int | None,
) -> None:
    """Let a bot on this machine play Arena at a club, over ssh. It accepts the challenges to it.

    \b
    Examples:
      ssh-keygen -t ed25519 -N "" -f robo.key
      pokemini connect robo@HOST -p 2222 -i robo.key --bot slugger:Slugger --register
      pokemini connect HOST -i robo.key --bot slugger:Slugger --offer "--format quick"
    """
    import shlex

    from pokemini.runtime.bot_protocol import BOTS_GAME
    from pokemini.runtime.players import make_bot
    from pokemini.runtime.registry import load_game
    from pokemini.runtime.remote_bot import RemoteBot, Wishes

    command = [*ssh_command(host, port, user, key, config, options), "bot", "--packed", *["--register"] * register]
    try:
        flags = None if offer is None else shlex.split(offer)
    except ValueError as error:
        raise BadInput(f"--offer: {str(error).lower()}") from None
    bot = RemoteBot(make_bot(load_game(BOTS_GAME), label), label, Wishes(flags, join, team, games), say)
    try:
        _stay_connected(command, bot)
    except KeyboardInterrupt:
        complain("stopped; connect again to go on with any unfinished game")
