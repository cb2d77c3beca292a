"""`pokemini serve`."""

import sys
import warnings
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from pokemini.cli.output import say
from pokemini.core import folders

if TYPE_CHECKING:
    from pokemini.server.limits import Limits

_COUNT = click.IntRange(1, 1_000_000)


@click.command()
@click.option("--host", default="127.0.0.1", metavar="H", help="Where to listen (default: this machine only).")
@click.option(
    "--port", default=2222, type=click.IntRange(0, 65535), metavar="P", help="Default: 2222. 0 takes a free one."
)
@click.option("--allow", type=Path, metavar="FILE", help="Let in only these public keys, one a line, and no guests.")
@click.option("--max-connections", type=_COUNT, metavar="N", help="In all (default: 1000).")
@click.option("--max-per-address", type=_COUNT, metavar="N", help="From one address (default: 16; loopback: all).")
@click.option("--max-bot-games", type=_COUNT, metavar="N", help="Games with bots at once (default: 100).")
@click.option(
    "--idle-minutes", type=_COUNT, metavar="N", help="Disconnect after this long without a key (default: 30)."
)
@click.option("--ban", metavar="WHO", help="Ban an account's keys, or one SHA256: fingerprint, and exit.")
@click.option("--unban", metavar="WHO", help="Lift a ban, and exit.")
@click.option("--backup", type=Path, metavar="FOLDER", help="Copy the server's data, even while it runs, and exit.")
def serve(
    host: str,
    port: int,
    allow: Path | None,
    ban: str | None,
    unban: str | None,
    backup: Path | None,
    **given: int | None,
) -> None:
    """Host games over SSH. Players need nothing but ssh. `pokemini club` has the host's tools.

    \b
    Examples:
      pokemini serve
      pokemini serve --host 0.0.0.0 --allow friends.pub
    """
    import asyncio

    from pokemini.server.limits import Limits

    folder = folders.server_folder()
    if ban is not None or unban is not None:
        _change_bans(folder, ban, unban)
    if backup is not None:
        from pokemini.server.store.backup import back_up

        back_up(folder, backup)
        say(f"The backup is in {backup}. To use it, stop the server and put it in place of {folder}")
    if (ban, unban, backup) != (None, None, None):
        return
    limits = {
        "connections": given["max_connections"],
        "per_address": given["max_per_address"],
        "new_accounts_an_hour": max(given["max_per_address"] or 0, Limits().new_accounts_an_hour),
        "bot_tables": given["max_bot_games"],
        "idle_seconds": 60 * (given["idle_minutes"] or 0),
    }
    asyncio.run(_run(folder, Limits(**{key: value for key, value in limits.items() if value}), allow, host, port))


def _change_bans(folder: Path, ban: str | None, unban: str | None) -> None:
    from pokemini.server.host_tools import HostTools

    with closing(HostTools(folder)) as tools:
        for who, banned in ((ban, True), (unban, False)):
            for text in tools.ban_keys(who, banned) if who is not None else ():
                say(text)


def _allow_more_open_files() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 10_240) if hard > 0 else 10_240), hard))


async def _run(folder: Path, limits: "Limits", allow: Path | None, host: str, port: int) -> None:
    import asyncio
    import signal
    import socket

    from pokemini.core.gc_tuning import collect_briefly
    from pokemini.server.log_file import keep_a_log

    with warnings.catch_warnings(action="ignore"):  # of ciphers that asyncssh still imports
        from pokemini.server.listener import Server

    keep_a_log(folder, is_server=True)
    _allow_more_open_files()
    server, stopping, loop = Server(folder, limits, allow), asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stopping.set))
    await server.start(host, port)
    collect_briefly()
    sys.setswitchinterval(0.001)  # the loop waits this long for a busy thread after each call to the system
    reached_as = socket.gethostname() if host in ("", "0.0.0.0", "::") else host
    say(f"pokemini is ready. To join: ssh -p {server.port} NAME@{reached_as}")
    say(f"Host key: {server.key.get_fingerprint()}")
    say(f"Data and log: {folder}")
    if host in ("127.0.0.1", "::1", "localhost"):
        say("Only this machine can connect; --host 0.0.0.0 lets others in.")
    sys.stdout.flush()
    await stopping.wait()
    await server.stop()
