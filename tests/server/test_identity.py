"""Who may come in, and as whom."""

import asyncio

import asyncssh
import pytest

from pokemini.server.ssh.auth import network_of
from tests.server.hosting import hosting
from tests.support import SAVED_AS, run
from tests.ui.driving import piloted
from tools.ssh_client import LOOPBACK, new_key


async def name_of(host, user, **more):
    return (await host.run(user, "account", **more)).stdout.split("\n")[0]


@piloted
async def test_a_name_belongs_to_the_first_key_in_any_letter_case():
    async with hosting() as host:
        assert await name_of(host, "ash") == "You are ash."
        assert await name_of(host, "ASH") == "You are ASH2."
        assert await name_of(host, "anything", key=host.keys["ash"]) == "You are ash."
        assert (await name_of(host, "ash", guest=True)).startswith("You are ash (guest)")
        assert await name_of(host, "[b]../a b" + "c" * 200) == "You are b..abccccccccccc."

        for name in ("Ash", "'a b'", "x" * 17, "a\u202eb", "\u3164", "a\x1b[31m"):
            assert (await host.run("ASH", f"name {name}")).exit_status == 2
        assert (await host.run("ASH", "name Élodie")).stdout == "You are Élodie.\n"


@piloted
async def test_the_public_half_of_a_key_proves_nothing():
    async with hosting() as host:
        await host.run("ash", "account")
        (forged,) = asyncssh.load_keypairs([new_key()])
        forged.public_data = host.keys["ash"].public_data

        assert (await name_of(host, "ash", key=forged)).startswith("You are ash (guest)")


@piloted
async def test_a_second_key_joins_an_account_by_its_code():
    async with hosting() as host:
        code = (await host.run("ash", "link")).stdout.split()[-1]
        assert (await host.run("laptop", "link wrong")).exit_status == 2

        assert "belongs to ash" in (await host.run("laptop", f"link {code}")).stdout
        shown = (await host.run("laptop", "account")).stdout
        assert all(key.get_fingerprint() in shown for key in host.keys.values())
        assert host.club.accounts.named("laptop") is None
        assert (await host.run("thief", f"link {code}")).exit_status == 2


@piloted
async def test_a_guest_is_unrated_and_comes_back_with_a_ticket():
    async with hosting() as host:
        ash = await host.plain("ash", "quick")
        await ash.wait_for("Its code is")
        left = await host.run("gary", "quick", guest=True)
        ticket = left.stderr.split("@")[0].split()[-1]

        assert (await host.run("gary", "resume", guest=True)).exit_status == 2
        assert "Red wins" in (await host.run(ticket, "resume", "concede\n", guest=True)).stdout
        assert "Nobody is on the ladder" in (await host.run("ash", "ladder")).stdout
        assert not list((host.club.folder / "guests").glob("*"))


@pytest.mark.parametrize("saved_as", ["bom", "utf-16", "spaces-and-blank-lines"])
@piloted
async def test_only_listed_keys_come_in(home, saved_as):
    friend, later, path = new_key(), new_key(), home / "friends.pub"
    path.write_bytes(SAVED_AS[saved_as](f"# friends\nno-pty {friend.export_public_key().decode()}"))
    async with hosting(path) as host:
        assert await name_of(host, "ash", key=friend) == "You are ash."
        for more in ({"guest": True}, {"key": later}):
            with pytest.raises(asyncssh.PermissionDenied):
                await host.connect("gary", **more)

        path.write_bytes(later.export_public_key())
        assert await name_of(host, "gary", key=later) == "You are gary."


def test_a_bad_list_of_keys_is_named(home):
    (home / "keys").write_text("\nssh-ed25519 oops\n")

    done = run("serve", "--port", 0, "--allow", home / "keys")
    assert done.returncode == 2
    assert "keys, line 2: this is not a public key" in done.stderr


@piloted
async def test_a_ban_reaches_a_running_server(monkeypatch):
    monkeypatch.setattr("pokemini.server.listener._ROUND_SECONDS", 0.1)
    async with hosting() as host:
        gary = await host.screen("gary")

        banned = await asyncio.to_thread(run, "serve", "--ban", "Gary")
        await gary.wait_for_exit()
        assert host.keys["gary"].get_fingerprint() in banned.stdout
        assert b"this key is banned" in gary.output
        assert "banned" in (await host.run("gary", "ladder")).stderr
        host.club.accounts.ban("gary", banned=False)
        assert (await host.run("gary", "ladder")).exit_status == 0


@pytest.mark.parametrize(
    ("limit", "told"),
    [("connections", "its limit is 2 connections"), ("per_address", "2 connections from one address")],
)
@piloted
async def test_a_refused_connection_is_told_which_limit(limit, told):
    async with hosting(**{limit: 2}) as host:
        first = await host.connect("a")
        await host.connect("b")

        with pytest.raises(asyncssh.DisconnectError, match=told):
            await host.connect("c")
        first.close()
        await asyncio.sleep(0.2)
        assert await name_of(host, "c") == "You are c."


@piloted
async def test_logging_in_has_a_time_limit():
    async with hosting(login_seconds=0.2) as host:
        reader, writer = await asyncio.open_connection(LOOPBACK, host.port)
        writer.write(b"SSH-2.0-slow\r\n")

        assert (await reader.read()).startswith(b"SSH-2.0")  # it returns only once the server hangs up
        assert not host.server._door.gates
        writer.close()


@piloted
async def test_bots_and_unfinished_games_have_limits():
    async with hosting(bot_tables=1, unfinished_games=2) as host:
        for _ in range(2):
            await host.run("ash", "play")
        assert "limit is 2 unfinished games" in (await host.run("ash", "play")).stderr

        await (await host.plain("misty", "play")).wait_for("Type help")
        assert "limit of 1 games with bots" in (await host.run("brock", "play")).stderr


def test_one_ipv6_network_is_one_address():
    assert network_of("2001:db8::1") == network_of("2001:db8::ffff") != network_of("2001:db8:1::1")
    assert network_of("::ffff:192.0.2.1") == network_of("192.0.2.1") != network_of("192.0.2.2")
    assert network_of("::1") is network_of("127.0.0.2") is None


@piloted
async def test_a_link_the_wrong_way_round_loses_no_account():
    async with hosting() as host:
        await host.run("ash", "play --vs random", "concede\n")
        code = (await host.run("laptop", "link")).stdout.split()[-1]

        refused = await host.run("ash", f"link {code}")

        assert refused.exit_status == 2 and "ash has played more" in refused.stderr
        assert (await host.run("ash", "account")).stdout.startswith("You are ash.")
