"""Naming a team in a lobby command, and bringing one that has no items."""

import shlex

import pytest

from pokemini.core.errors import BadInput
from pokemini.runtime import matches
from pokemini.server.plain import all_commands  # noqa: F401  (it declares them)
from pokemini.server.plain.commands import parse
from tests.server.hosting import code_in, hosting
from tests.ui.driving import piloted

SHOWDOWN = "Starmie @ Leftovers\n- Surf\n\nOnix @ Eviolite\n- Dig\n\nAbra\n- Psychic\n"
NAMES = ["Tide Pool", "Misty's Team", "Ash's and Misty's", "Team #1", "C# Crew", "Fire - Water", "'Em All", '6" Nails']


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    "command",
    [
        "play --team {}",
        "play --team={} --vs easy",
        "challenge --private --team {} --clock 60",
        "quick --team {} --default-items",
        "accept --team {}",
        "accept ash --team {} --default-items",
        "join abcde --team {}",
        "join --team {} abcde",
    ],
)
def test_a_value_keeps_its_spaces_with_or_without_quotes(command, name):
    word, arguments = parse(command.format(name), from_shell=True)

    assert (arguments.get("teams") or (arguments["team"],)) == (name,)
    assert arguments.get("code", "abcde") == "abcde"
    for from_shell in (True, False):
        assert parse(command.format(shlex.quote(name)), from_shell) == (word, arguments)


def test_a_quoted_value_ends_at_its_quote():
    _, got = parse('accept --team "Tide Pool" gary', from_shell=False)

    assert (got["team"], got["which"]) == ("Tide Pool", "gary")


def test_every_flag_takes_spaces():
    _, got = parse("play --arena Mt. Moon --option arena=Old Gym --option a=b --vs easy --vs hard", from_shell=True)

    assert (got["arena"], got["options"], got["opponents"]) == ("Mt. Moon", ("arena=Old Gym", "a=b"), ("easy", "hard"))


@pytest.mark.parametrize(
    "typed",
    ["play --team Tide Pool", r"play --team Tide\ Pool", 'play --team "Tide Pool" # wet', "play --team Tide Pool #wet"],
)
def test_a_typed_line_may_have_quotes_and_comments(typed):
    assert parse(typed, from_shell=False)[1]["teams"] == ("Tide Pool",)


@pytest.mark.parametrize(
    "text", ["play Tide Pool", "play --team", "play --private yes", "log 1 2", "play --team a --x b"]
)
def test_stray_words_are_still_refused(text):
    with pytest.raises(BadInput, match="Use: "):
        parse(text, from_shell=True)


async def with_pasted_team(host):
    """Misty has accepted Ash's challenge, pasted a team, and chosen it."""
    ash = await host.plain("ash", "quick")
    await ash.wait_for("Its code is")
    misty = await host.screen("misty", "Open challenges")
    await misty.press("enter", then="Ready to play")
    await misty.press(f"\x1b[200~{SHOWDOWN}\x1b[201~", then="Esc close")
    await misty.press("enter", "enter", then="has no items, and the other side may bring 3")
    assert not host.club.rooms
    return misty


def blue_items(host, number):
    return matches.open_record(host.club.games.path(number)).setup.blue.items


@pytest.mark.parametrize(("keys", "count"), [(["enter"], 3), (["down", "enter"], 0)])
@piloted
async def test_a_team_with_no_items_is_offered_some(keys, count):
    async with hosting() as host:
        misty = await with_pasted_team(host)

        await misty.press(*keys, then="Roll-offs")
        assert len(blue_items(host, 1)) == count


@piloted
async def test_plain_mode_warns_of_no_items_and_has_a_flag_for_them():
    async with hosting() as host:
        await (await with_pasted_team(host)).press("enter", then="Roll-offs")

        for number, (flag, told, count) in enumerate(
            [("", "add --default-items", 0), ("--default-items", "Your items are", 3)], 2
        ):
            gary = await host.plain("gary", "challenge --format quick")
            await gary.wait_for("Its code is")
            done = await host.run("misty", f"join {code_in(gary.text)} --team Imported team {flag}")
            assert told in done.stderr
            assert len(blue_items(host, number)) == count


@piloted
async def test_a_typed_comment_that_may_be_part_of_a_name_is_pointed_out():
    async with hosting() as host:
        said = (await host.run("ash", None, "say --team A #1\nwho #3\nplay --team Nobody #2\nquit\n")).stdout

    assert said.count("is a comment") == 1 and "#2 and the rest is a comment" in said
    assert "Nobody: there is no saved or ready team" in said


@piloted
async def test_help_takes_a_command():
    async with hosting() as host:
        one, every = [(await host.run("ash", text)).stdout for text in ("help tournament", "help")]
        flag = (await host.run("ash", "ladder --help")).stdout

    assert "tournament cancel" in one and "KIND is" in one and "ladder" not in one
    assert set(one.splitlines()) < set(every.splitlines())
    assert flag.startswith("ladder") and len(flag.splitlines()) == 1
