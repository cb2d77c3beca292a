"""What one process owes each of its many terminals."""

import asyncio
import gc
import re
import sys
import weakref
from contextlib import suppress

import asyncssh
import pytest

from pokemini.server.screens.app import RemoteApp
from pokemini.server.screens.lobby import Lobby
from tests.server.hosting import hosting
from tests.support import ROOT
from tests.ui.driving import piloted
from tools.ssh_client import LOOPBACK, Client


def colours(client):
    return {
        code for found in re.findall(rb"\x1b\[([\d;]*)m", client.output) for code in re.findall(rb"[34]8;[25]", found)
    }


def is_restored(client):
    modes = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", client.output))
    return [modes[mode] for mode in (b"1049", b"1003", b"2004", b"25", b"7")] == [b"l", b"l", b"l", b"h", b"h"]


@piloted
async def test_size_colour_glyphs_and_settings_are_each_clients_own(monkeypatch, home):
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setenv("COLUMNS", "33")
    (home / "settings.toml").write_text('glyphs = "ascii"')
    streams = sys.stdout, sys.stderr
    async with hosting() as host:
        full = await host.screen("full", size=(120, 40))
        reduced = await host.screen("reduced", env={"TERM": "xterm-256color"})
        bare = await host.screen("bare", env={"TERM": "xterm-256color", "NO_COLOR": "1", "LANG": "C"})
        assert not colours(await host.screen("old", env={"TERM": "vt100"}))
        await reduced.press("s", then="Settings")
        await reduced.press("down", "right", "right", then="+-")
        await full.press("ctrl+q", then="")
        await full.wait_for_exit()

        assert colours(full) == {b"38;2", b"48;2"}
        assert colours(reduced) == {b"38;5", b"48;5"}
        assert not colours(bare)
        assert bare.output.isascii()
        assert "╭" in full.output.decode()
        assert max(int(row) for row in re.findall(rb"\x1b\[(\d+);\d+H", full.output)) == 40
        assert "╭" not in (await host.screen("reduced")).text
        assert "╭" in (await host.screen("full")).text
    assert (sys.stdout, sys.stderr) == streams


@piloted
async def test_a_crash_ends_only_its_own_connection(monkeypatch, caplog):
    monkeypatch.setattr(Lobby, "_open_ladder", lambda self: 1 / 0)
    async with hosting() as host:
        unlucky, other = await host.screen("ash"), await host.screen("misty")
        unlucky.send("o")

        assert await unlucky.wait_for_exit() == 1
        assert is_restored(unlucky)
        assert b"host's log has the report" in unlucky.output
        assert b"ZeroDivisionError" not in unlucky.output
        assert "ZeroDivisionError" in caplog.text
        await other.press("b", then="Roll-offs")


@piloted
async def test_keys_arrive_split_and_a_lone_escape_works():
    async with hosting() as host:
        client = await host.screen("ash")
        for byte in "\x1b[Bjé".encode():
            client.channel.write(bytes([byte]))
            await asyncio.sleep(0.005)
        await client.wait_for("> é")

        client.send("escape")
        await client.wait_until(lambda: "> é" not in client.text)
        await client.press("down", then="Enter tournaments")


@piloted
async def test_a_large_paste_is_cut_off_and_its_rest_is_not_typed():
    async with hosting() as host:
        client = await host.screen("ash")

        await client.press("\x1b[200~", "q" * 300_000, "\x1b[201~", then="cut off at the limit of 64 KB")
        await client.press("o", then="Nobody is on the ladder")


@piloted
async def test_a_flood_of_keys_or_nonsense_is_dropped_with_a_word():
    async with hosting(keys_at_once=50) as host:
        client = await host.screen("ash")
        client.channel.write(b"\xff\xfe\x1b[48;99999;99999;0;0t\x1b[<0;5;5M\x1b[<;;M\x1b[99999999999u")

        await client.press("z" * 500, then="the limit is 40 a second")
        await asyncio.sleep(0.1)
        await client.press("o", then="Nobody is on the ladder")


@piloted
async def test_sizes_follow_and_are_clamped():
    async with hosting() as host:
        client = await host.screen("ash", size=(0, 0))
        assert client.text.split("\n")[0].endswith("ash ")

        client.resize(40, 10)
        await client.wait_for("40x10")
        client.resize(2_000_000_000, 2_000_000_000)
        await client.wait_until(lambda: "? help" in client.text.split("\n")[99])
        assert client.text.split("\n")[0].endswith("ash ")
        assert len(client.output) < 300_000


@piloted
async def test_an_idle_screen_sends_nothing():
    async with hosting() as host:
        client = await host.screen("ash")
        await client.press("b", then="Roll-offs")
        await client.wait_until(lambda: host.room.table.waiting == "red")
        await client.press("enter", "tab", then="Enter")
        await client.wait_until(lambda: "Tab" in client.text or "send it in" in client.text)
        await asyncio.sleep(0.5)
        sent = len(client.output)

        await asyncio.sleep(1.2)
        assert len(client.output) == sent


@piloted
async def test_a_client_that_stops_reading_is_dropped_and_holds_up_nobody(caplog):
    caplog.set_level("INFO", "pokemini")
    async with hosting(unread_bytes=40_000) as host:
        slow = await host.screen("slow", window=32_768)
        other = await host.screen("other")
        slow.channel.pause_reading()

        with suppress(BrokenPipeError):  # it may be dropped between two keys
            while len(host.club.members.here) == 2:
                slow.send("s")
                await other.press("o", then="Nobody is on the ladder")
                await other.press("enter", then="Nobody is waiting")
                slow.send("escape")
                await asyncio.sleep(0.15)
        await other.wait_until(lambda: len(host.club.members.here) == 1)
        assert "slow left: more than the limit of 39 KB was left unread" in caplog.text


@piloted
async def test_nothing_reaches_a_shell_a_file_or_another_port(home):
    team = home / "team.txt"
    team.write_text("Pikachu, Onix, Mew")
    async with hosting() as host:
        connection = await host.connect("ash")
        for command in (
            f"touch {home}/made",
            f"scp -f {team}",
            f"log {team}",
            f"play --team {team}",
            f"play --log {home}/made",
            "play --seed 1",
            "play --vs os:getcwd",
            "help; id",
        ):
            done = await connection.run(command)
            assert (done.exit_status, done.stdout, done.stderr.count("\n")) == (2, "", 1), command
        with pytest.raises(asyncssh.Error):
            await connection.start_sftp_client()
        with pytest.raises(asyncssh.ChannelOpenError):
            await connection.open_connection(LOOPBACK, host.port)
        with pytest.raises(asyncssh.ChannelListenError):
            await connection.forward_remote_port(LOOPBACK, 0, LOOPBACK, host.port)
        options = host.server._listener._options
        assert not (options.agent_forwarding or options.x11_forwarding)
        assert not (home / "made").exists()


@piloted
async def test_the_screen_takes_pasted_teams_and_no_paths(home):
    (home / "team.txt").write_text("Pikachu, Onix, Mew")
    (home / "packs" / "arena").mkdir(parents=True)
    async with hosting() as host:
        client = await host.screen("ash")
        client.send("\x10", "t")  # Textual's command palette is off
        await client.wait_until(lambda: "Ready to play" in client.text or "which game" in client.text)
        await client.press(*["a"] * ("which game" in client.text), then="Ready to play")
        client.send(f"\x1b[200~{home}/team.txt\x1b[201~")
        await client.wait_for("Esc close")
        assert "Onix" not in client.text

        await client.press("enter", "\x1b[200~Abra, Onix, Mew\x1b[201~", then="Abra, Onix and Mew")
        assert len(list((home / "server" / "players" / "1" / "teams").rglob("*.toml"))) == 1
        assert not (home / "teams").exists()
        assert str(ROOT).encode() not in client.output


@pytest.mark.parametrize("how", ["q", "ctrl+q", "\x03", "end of input", "shutdown", "idle"])
@piloted
async def test_the_terminal_is_restored(how):
    async with hosting(idle_seconds=1 if how == "idle" else 600) as host:
        client = await host.screen("ash")
        if how == "shutdown":
            await host.server.stop()
        elif how == "end of input":
            client.channel.write_eof()
        elif how != "idle":
            client.send(how)

        assert await client.wait_for_exit() == 0
        assert is_restored(client)
        assert {"shutdown": b"shutting down", "idle": b"the idle limit"}.get(how, b"") in client.output


@piloted
async def test_a_closed_app_is_freed():
    async with hosting() as host:
        stays = await host.screen("brock")
        red, blue = await host.screen_game()
        await stays.wait_for("In play")
        await stays.press("right", "enter", then="Turn 1")
        red.send("down", "T", "hi", "enter")
        await blue.wait_for("ash: hi")
        apps = [weakref.ref(app) for app in gc.get_objects() if type(app) is RemoteApp and app.club is host.club]
        red.connection.abort()
        blue.send("ctrl+q")

        await stays.wait_until(lambda: gc.collect() >= 0 and sum(app() is not None for app in apps) == 1)
        assert [app().person.name for app in apps if app()] == ["brock"]


@piloted
async def test_a_named_command_with_a_terminal_is_plain_and_echoes():
    async with hosting() as host:
        client = await Client.open(await host.connect("ash"), "play --vs random")
        await client.wait_for("Red")

        await client.press("concedx\x7fe", "enter", then="Blue wins")
        assert await client.wait_for_exit() == 0
        assert b"\x1b" not in client.output
