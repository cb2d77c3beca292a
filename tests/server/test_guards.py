"""Each guard against odd but legal log-ins, by the real OpenSSH client wherever it can make them."""

import asyncio
import shutil

import asyncssh
import pytest

from pokemini.cli.serve import serve
from pokemini.server.ssh.auth import Auth
from tests.server.hosting import hosting
from tests.server.test_openssh import ask, key_file, ssh
from tests.ui.driving import piloted
from tools.ssh_client import LOOPBACK, new_key

needs_openssh = pytest.mark.skipif(not shutil.which("ssh"), reason="needs the OpenSSH client")
odd_names = pytest.mark.parametrize("user", ["", "ash", "a" * 900], ids=["empty", "usual", "long"])
WAYS = ({"keys": ["gary"]}, {"keys": ["gary", "jessie", "james"]}, {"keys": ["gary"], "guest": True})


@pytest.fixture(autouse=True)
def _hear_the_log(caplog):
    caplog.set_level("INFO", "pokemini")


def public(home, name):
    return asyncssh.read_private_key(key_file(home, name)).convert_to_public()


def list_of(home, key):
    (home / "friends.pub").write_bytes(key.export_public_key())
    return home / "friends.pub"


async def account(home, host, user, **way):
    return await asyncio.to_thread(ask, ssh(home, host, user, "account", **way))


async def refusals(caplog, count):
    async with asyncio.timeout(20):
        while len(found := [text for text in caplog.messages if text.startswith(f"{LOOPBACK} is refused")]) < count:
            await asyncio.sleep(0.01)
    assert len(found) == count
    return found


@needs_openssh
@odd_names
@piloted
async def test_the_list_keeps_out_every_other_key_and_guests(home, caplog, user):
    async with hosting(list_of(home, public(home, "friend"))) as host:
        for way in WAYS:
            done = await account(home, host, user, **way)
            assert (done.returncode, done.stdout) == (255, "")
        one, several, none = await refusals(caplog, 3)
        assert f"{public(home, 'gary').get_fingerprint()} is not on the list" in one
        assert "is not on the list" in several
        assert "no key on the list" in none
        assert not host.club.accounts.names()

        done = await account(home, host, user, keys=["gary", "jessie", "friend"])
        assert f"{public(home, 'friend').get_fingerprint()} (this one)" in done.stdout


@needs_openssh
@odd_names
@pytest.mark.parametrize("limit", ["connections", "per_address"])
@piloted
async def test_a_limit_on_connections_holds(home, caplog, user, limit):
    async with hosting(**{limit: 3}) as host:
        for name in "abc":
            await host.connect(name)
        for way in WAYS:
            done = await account(home, host, user, **way)
            assert (done.returncode, done.stdout) == (255, "")
            assert "limit is 3 connections" in done.stderr
        assert all("limit is 3 connections" in text for text in await refusals(caplog, 3))


@needs_openssh
@odd_names
@piloted
async def test_a_ban_holds(home, caplog, user):
    async with hosting() as host:
        (banned,) = host.club.accounts.ban(public(home, "gary").get_fingerprint())
        for way in WAYS[:2]:
            done = await account(home, host, user, **way)
            assert (done.returncode, done.stdout) == (1, "")
        assert all("banned" in text and banned in text for text in await refusals(caplog, 2))
        assert "(guest)" in (await account(home, host, user, **WAYS[2])).stdout


@needs_openssh
@odd_names
@piloted
async def test_new_accounts_from_one_address_have_a_limit(home, caplog, monkeypatch, user):
    monkeypatch.setattr("pokemini.server.ssh.auth.network_of", lambda address: "not loopback")
    async with hosting(new_accounts_an_hour=1) as host:
        assert (await account(home, host, user, keys=["gary"])).returncode == 0
        assert (await account(home, host, user, keys=["jessie", "gary"])).returncode == 1
        assert "1 new accounts an hour" in (await refusals(caplog, 1))[0]


@needs_openssh
@piloted
async def test_a_user_name_past_all_reason_is_refused(home, caplog):
    async with hosting() as host:
        assert (await account(home, host, "a" * 5000, keys=["gary"])).returncode == 255
        assert "too long" in (await refusals(caplog, 1))[0]


async def log_in_changing_name(host, first, second, keys):
    """Asks as `first` which ways are open, and offers its keys as `second`."""

    class Changing(asyncssh.SSHClient):
        def connection_made(self, conn):
            self.connection = conn

        def public_key_auth_requested(self):
            self.connection._username = second
            return keys.pop(0) if keys else None

    options = {"known_hosts": None, "agent_path": None, "config": None, "client_keys": None, "password": ""}
    connection, _ = await asyncssh.create_connection(Changing, LOOPBACK, host.port, username=first, **options)
    host.connections.append(connection)
    return (await connection.run("account")).stdout


@pytest.mark.parametrize("names", [("", "ash"), ("ash", ""), ("gary", "ash")])
@piloted
async def test_changing_the_user_name_passes_no_guard(home, names):
    friend = new_key()
    async with hosting(list_of(home, friend), per_address=2) as host:
        with pytest.raises(asyncssh.PermissionDenied):
            await log_in_changing_name(host, *names, [new_key()])
        told = await log_in_changing_name(host, *names, [new_key(), friend])
        assert told.startswith(f"You are {names[1] or 'trainer'}.\nKey {friend.get_fingerprint()}")

        await host.connect("ash", key=friend)
        with pytest.raises(asyncssh.DisconnectError, match="2 connections from one address"):
            await log_in_changing_name(host, *names, [friend])


@piloted
async def test_a_log_in_that_skipped_every_check_gets_no_session(home, caplog, monkeypatch):
    monkeypatch.setattr(Auth, "begin_auth", lambda self, username: False)  # asyncssh then asks for no proof
    async with hosting(list_of(home, new_key())) as host:
        with pytest.raises(asyncssh.Error):
            await host.run("gary", "account")
        assert "only the keys on this server's list" in (await refusals(caplog, 1))[0]
        assert not host.club.accounts.names()


@piloted
async def test_every_other_refusal_is_logged_once(caplog):
    async with hosting(sessions_a_connection=1, login_seconds=2) as host:
        connection = await host.connect("ash")
        for _ in range(2):
            with pytest.raises(asyncssh.ChannelOpenError):
                await connection.open_connection(LOOPBACK, host.port)
        with pytest.raises(asyncssh.Error):
            await connection.start_sftp_client()
        connection = await host.connect("ash")
        await connection.create_process()
        with pytest.raises(asyncssh.ChannelOpenError):
            await connection.create_process()
        reader, writer = await asyncio.open_connection(LOOPBACK, host.port)
        await reader.read()
        writer.close()

        for text, told in zip(await refusals(caplog, 4), ("forwarding", "SFTP", "1 sessions", "timeout"), strict=True):
            assert told in text


@pytest.mark.parametrize(
    ("flags", "most"), [([], 16), (["--max-per-address", "4"], 16), (["--max-per-address", "40"], 40)]
)
def test_more_connections_from_one_address_allow_as_many_new_accounts(monkeypatch, flags, most):
    served = []

    async def note(folder, limits, *where):
        served.append(limits)

    monkeypatch.setattr("pokemini.cli.serve._run", note)
    serve.main(flags, standalone_mode=False)

    assert [limits.new_accounts_an_hour for limits in served] == [most]
