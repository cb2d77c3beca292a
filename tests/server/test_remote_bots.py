"""Bots that play from their authors' machines: the JSON lines, the mark, and `pokemini connect` over the real ssh."""

import asyncio
import json
import shutil
import subprocess
from contextlib import closing

import attrs
import pytest
from click.testing import CliRunner

from pokemini.cli.connect import connect, ssh_command
from pokemini.core import folders
from pokemini.core.errors import BadInput
from pokemini.core.log import Player
from pokemini.core.table import Table
from pokemini.games.arena.content.cards import Perk, Push
from pokemini.games.arena.content.enums import Condition
from pokemini.games.arena.content.terms import SideTerms, Terms
from pokemini.games.arena.game import GAME
from pokemini.runtime.remote_bot import RemoteBot, Wishes
from pokemini.server.club import Club
from pokemini.server.limits import Limits
from tests.server.hosting import club_game, code_in, hosting
from tests.support import bot_table, examples_in, kit_setup, play_on, run
from tools.ssh_client import LOOPBACK, new_key
from tools.terminal import POKEMINI


class Program:
    """A bot as somebody might write it from the manual."""

    def __init__(self, process):
        self.process = process

    @classmethod
    async def join(cls, club, name="robo"):
        program = cls(await (await club.connect(name)).create_process("bot --register"))
        assert (await program.hear("hello"))["name"] == name
        return program

    def send(self, kind, **fields):
        self.process.stdin.write(json.dumps({"type": kind, **fields}) + "\n")

    async def hear(self, kind, wanted=lambda message: True):
        while True:
            message = json.loads(await asyncio.wait_for(self.process.stdout.readline(), 30))
            if message["type"] == kind and wanted(message):
                return message
            assert message["type"] != "error", message

    async def refusal(self):
        error = await self.hear("error")
        return f"{error['error']}: {error['reason']}"


async def challenged(club, flags=""):
    """Robo's first question in a game that ash offered it."""
    robo = await Program.join(club)
    ash = await club.plain("ash", f"challenge --to robo --format quick {flags}")
    (offer,) = (await robo.hear("challenges", lambda message: message["challenges"]))["challenges"]
    assert (offer["from"], offer["to_you"]) == ("ash", True)
    robo.send("accept", code=offer["code"])
    assert (await robo.hear("start"))["players"] == {"red": "ash", "blue": "robo (bot)"}
    await ash.wait_for("Type help")
    if club.room.table.waiting == "red":
        ash.send("end\n")
    return robo, ash, await robo.hear("ask")


def test_a_packed_view_comes_back_whole():
    perk = Perk(name="Shove", adds=(Push(),))
    league = attrs.evolve(kit_setup(), terms=Terms(red=SideTerms(perks=(perk,), damage=(2,)), spreads=None))
    views = [Table.begin(GAME, league, {"red": Player("a"), "blue": Player("b")}, 1).view("red")]
    for form in ("quick", "flags"):
        table = bot_table(5, ("easy", "easy"), form)
        views += [play_on(table, commands).view("blue") for commands in range(0, 120, 15)]

    me, foe, ills = views[-1].me.team[0], views[-1].foe.team[0], frozenset({Condition.BURN, Condition.CONFUSION})
    changed = attrs.evolve(me, card=foe.card, conditions=ills, spoiled=ills, taught=me.attacks[:1], trapped=True)
    views.append(GAME.view(views[-1].state.with_pokemon(views[-1].seat, 0, changed), "blue"))

    for view in views:
        assert GAME.unpack_view(json.loads(json.dumps(GAME.pack_view(view)))) == view
        assert json.loads(json.dumps(GAME.view_as_json(view)))["foe"]["items"] == []


def test_a_bot_is_asked_without_secrets_and_each_bad_answer_is_refused():
    async def scene():
        async with hosting() as club:
            robo, ash, ask = await challenged(club)
            table, number = club.room.table, ask["ask"]
            assert ask["legal"] == list(map(str, table.view("blue").legal))
            assert (ask["view"]["foe"]["items"], ask["view"]["foe"]["item_count"]) == (
                [],
                table.view("red").me.item_count,
            )
            assert len(ask["view"]["me"]["items"]) == ask["view"]["me"]["item_count"]
            assert str(json.loads(club.club.games.path(1).read_text().split("\n")[0])["seed"]) not in json.dumps(ask)

            for line, reason in [
                ("end", "this is not JSON"),
                ("[" * 1500, "this is not JSON"),
                ('{"type": "accept", "code": "\\ud800"}', "this is not JSON"),
                ("[]", "expected a table"),
                ('{"type": "plya"}', 'did you mean "play"'),
                ('{"type": "play", "game": 1, "ask": "2", "command": "end"}', "ask: expected a whole number"),
                ("x" * 300_000, "shorter than 2000 characters"),
            ]:
                robo.process.stdin.write(f"{line}\r\n")
                assert (refusal := await robo.refusal()).startswith("malformed") and reason in refusal
            for kind, fields, reason in [
                ("play", {"game": 1, "ask": number, "command": "send 9"}, "illegal: No Pokémon needs replacing"),
                ("play", {"game": 1, "ask": number + 1, "command": "end"}, "late: question"),
                ("play", {"game": 10**30, "ask": 0, "command": "end"}, "refused: you are not playing"),
                ("claim", {"game": 1}, "refused: Nobody has left"),
                ("accept", {"code": "nope"}, "refused: no game has the code"),
                ("challenge", {"flags": ["--vs", "os:system"]}, "refused: this server has no opponent"),
                ("challenge", {"flags": ["--game", "duel"]}, "refused: a bot's account plays only Arena"),
                ("challenge", {"flags": ["--colour"]}, "refused: No such option"),
            ]:
                robo.send(kind, **fields)
                assert (await robo.refusal()).startswith(reason)
            assert table.commands == number

            for _ in range(2):
                robo.send("play", game=1, ask=number, command="end")
            assert (await robo.refusal()).startswith("late")
            ash.send("end\n")
            ask = await robo.hear("ask")
            club.room.time_is_up("blue")
            assert await robo.hear("end") == {
                "type": "end",
                "game": 1,
                "winner": "red",
                "reason": "robo ran out of time.",
            }
            robo.send("play", game=1, ask=ask["ask"], command="end")
            assert await robo.refusal() == "late: it is too late: game 1 is over"

    asyncio.run(scene())


def test_a_new_connection_takes_over_the_game_and_can_claim_it():
    async def scene():
        async with hosting(away_seconds=0) as club:
            old, ash, ask = await challenged(club, "--clock 60")
            assert 0 < ask["seconds_left"] <= 60

            new = await Program.join(club)

            assert (await old.refusal()).startswith("replaced")
            assert (await new.hear("ask"))["ask"] == ask["ask"]
            ash.connection.abort()
            new.send("claim", game=(await new.hear("away"))["game"])
            assert (await new.hear("end"))["winner"] == "blue"

    asyncio.run(scene())


def test_a_bot_is_marked_everywhere_and_a_person_never_is():
    async def scene():
        async with hosting() as club:
            robo = await Program.join(club)
            robo.send("challenge", flags=["--format", "quick"])
            code = (await robo.hear("waiting"))["code"]
            lobby = await club.screen("misty", "robo (bot) Arena, quick")
            await lobby.wait_until(lambda: lobby.text.count("robo (bot)") == 2)
            assert code_in(await _text(await club.plain("brock", "quick"), "code is")) != code
            ash = await club.plain("ash", f"join {code}")
            await ash.wait_for("Type help")
            club.both_move()
            ash.send("concede\n")
            await ash.wait_for_exit()

            assert "robo (bot)" in (await club.run("ash", "who")).stdout
            assert "a bot" in (await club.run("ash", "profile robo")).stdout
            ladder = (await club.run("ash", "ladder")).stdout.splitlines()
            assert [(row.split()[1], row.endswith("(bot)")) for row in ladder[1:]] == [("robo", True), ("ash", False)]
            for name, command, more, reason in [
                ("erika", "bot", {}, "erika, is not a bot's"),
                ("ash", "bot --register", {}, "ash has played here"),
                ("misty", "bot --register", {}, "misty is connected elsewhere"),
                ("gary", "bot --register", {"guest": True}, "needs a key of its own"),
                ("ash", "challenge --to robo --game duel", {}, "plays only Arena"),
            ]:
                done = await club.run(name, command, **more)
                assert (done.exit_status, done.stdout) == (2, "") and reason in done.stderr
            assert [member.name for member in club.club.accounts.members() if member.is_bot] == ["robo"]

    async def _text(client, text):
        await client.wait_for(text)
        return client.text

    asyncio.run(scene())
    assert [row.split()[1] for row in run("club", "members").stdout.splitlines() if row.endswith("bot")] == ["robo"]


def test_a_bot_that_waits_for_a_challenge_is_not_idle():
    async def scene():
        async with hosting(idle_seconds=1.5) as club:
            robo = await Program.join(club)

            await asyncio.sleep(2.5)

            robo.send("decline", code="nope")
            assert (await robo.refusal()).startswith("refused")

    asyncio.run(scene())


def test_a_bot_plays_in_a_tournament_that_it_was_entered_for():
    async def scene():
        async with hosting() as club:
            robo = await Program.join(club)
            for name, words in (
                ("ash", "new Cup --kind knockout --format quick"),
                ("ash", "join Cup"),
                ("robo", "join Cup"),
            ):
                await club.run(name, f"tournament {words}")
            assert (await club.run("ash", "tournament start Cup")).exit_status == 0

            robo.send("concede", game=(start := await robo.hear("start"))["game"])

            assert start["players"][(await robo.hear("end"))["winner"]] == "ash"

    asyncio.run(scene())


def test_the_mark_outlives_a_lost_database():
    folder = folders.user_folder() / "server"
    folder.mkdir()
    with closing(Club(folder, Limits())) as club:
        club.members.make_bot(club.members.arrive("robo", "key of robo"))
        club_game(club, ("ash", "robo"))
    for path in folder.glob("club.sqlite*"):
        path.unlink()

    with closing(Club(folder, Limits())) as club:
        assert {member.name: member.is_bot for member in club.accounts.members()} == {"ash": False, "robo": True}


def test_a_host_never_becomes_an_option_of_ssh():
    with pytest.raises(BadInput, match="is not a host"):
        ssh_command("-v", None, None, None, None, ())
    assert isinstance(CliRunner().invoke(connect, ["--bot", "easy", "--", "-v"]).exception, BadInput)
    command = ssh_command("club", 2222, "robo", None, None, ["ConnectTimeout=1"])
    assert (command[:8], command[-2:]) == (
        ["ssh", "-T", "-p", "2222", "-l", "robo", "-o", "ConnectTimeout=1"],
        ["--", "club"],
    )


def test_the_client_withdraws_its_offer_for_an_invitation_and_counts_a_game_that_ended_in_a_drop():
    bot = RemoteBot(GAME.bots()["easy"](), "easy", Wishes(offer=[], games=1), lambda text: None)

    def told(kind, **fields):
        return [json.loads(line)["type"] for line in bot.hear({"type": kind, **fields})]

    hello = {"protocol": 1, "version": "9", "name": "robo"}
    assert told("hello", **hello) + told("challenges", challenges=[]) == ["challenge"]
    assert told("waiting", code="a", about="") + told("something-new") == []
    assert told("challenges", challenges=[{"code": "b", "to_you": True}]) == ["withdraw"]
    assert told("called-off", code="a", reason="") == ["accept"]
    assert told("waiting", code="b", about="") + told("start", game=1, code="b", seat="red", about="", players={}) == []
    with pytest.raises(BadInput, match="cannot read the club's, which is 9"):
        told("ask", game=1, ask=0, packed={})
    with pytest.raises(BadInput, match='chose "fly" in game 1: No'):
        told("error", error="illegal", reason="No", request={"type": "play", "game": 1, "command": "fly"})
    assert told("hello", **hello) + told("challenges", challenges=[]) == []
    assert bot.done


@pytest.mark.skipif(not shutil.which("ssh"), reason="needs the OpenSSH client")
def test_the_manuals_bot_plays_over_the_real_ssh_through_a_drop(tmp_path):
    (tmp_path / "slugger.py").write_text(examples_in("bots.md")[0])
    new_key().write_private_key(tmp_path / "robo.key")
    (tmp_path / "robo.key").chmod(0o600)
    options = ["IdentityAgent=none", "StrictHostKeyChecking=accept-new", f"UserKnownHostsFile={tmp_path}/known"]

    async def scene():
        async with hosting() as club:
            flags = ["-p", str(club.port), "-l", "robo", "-i", "robo.key", "-F", "none", *(f"-o{o}" for o in options)]
            command = [*POKEMINI, "connect", LOOPBACK, *flags, "--bot", "slugger:Slugger", "--register", "--games", "1"]
            pipe = subprocess.PIPE
            process = await asyncio.create_subprocess_exec(*command, cwd=tmp_path, stdout=pipe, stderr=pipe)
            try:
                assert b"Connected as robo" in await asyncio.wait_for(process.stdout.readline(), 60)
                ash = await club.plain("ash", "challenge --to robo --format quick")
                await ash.wait_for("Type help")
                table = club.room.table
                for turn in (3, 7):
                    while table.progress.turn < turn:
                        await ash.wait_until(lambda: table.waiting == "red")
                        table.submit("red", table.view("red").legal[-1])
                    if turn == 3:
                        next(gate for gate in club.server._door.gates if gate.user == "robo").connection.abort()
                ash.send("concede\n")
                said, complaints = await asyncio.wait_for(process.communicate(), 60)
            finally:
                if process.returncode is None:
                    process.kill()
            assert (process.returncode, b"Game 1: won." in said, b"has dropped" in complaints) == (0, True, True)
            assert club.club.games.get(1).rated

    asyncio.run(scene())
