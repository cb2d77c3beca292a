"""Duel's table and deck builder, through the real app."""

import random
import re

import pytest
from textual import events

from pokemini.core.errors import Refused
from pokemini.core.game import Choices
from pokemini.core.seats import BLUE
from pokemini.games.duel.content import decks
from pokemini.games.duel.content.cards import Pokemon
from pokemini.games.duel.content.deck_files import SavedDecks
from pokemini.games.duel.content.packs import library
from pokemini.games.duel.game import GAME
from pokemini.games.duel.ui import offers, prompts
from pokemini.games.duel.ui.turn_input import Deciding
from pokemini.runtime import matches, saves
from tests.games.duel.positions import Duel, positions, side, unit
from tests.support import ROOT
from tests.ui.driving import make_app, piloted, playing

MACHOP, OX = unit("Machop", "FFF"), unit("Moss Ox")


def new_match(opponent="normal", seed=5, **options):
    return matches.begin(
        GAME, matches.draw_setup(GAME, Choices(options), seed), matches.seat_players(GAME, [opponent]), seed
    )


def match_at(game, opponent="normal"):
    """A match whose opening leads to this position."""
    match = new_match(opponent)
    entries = match.table._record.entries
    entries[0] = entries[0]._replace(events=(), state=game.state)
    match.table.waiting = game.waiting
    return match


def given(match, seat="red"):
    return [entry.command for entry in match.table._record.entries if entry.seat == seat]


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
@piloted
async def test_enter_alone_plays_a_whole_game(size):
    match = new_match(conditions="coins" if size[0] == 80 else "counters")
    async with playing(match, size) as player:
        assert "Your opening hand" in player.text and "Keep a hand with 2 to 5 energy" in player.text
        while match.table.waiting:
            await player.press(
                *["enter"] * (1 if min(match.table.view("red").me.life, match.table.view("red").foe.life) < 12 else 4)
            )
        assert "Rematch" in player.text
    assert any(command.startswith("attack") for command in given(match))


@piloted
async def test_a_hand_of_pictured_cards_goes_across_and_scrolls():
    hand = [card.name for card in library().all(Pokemon) if not card.stage][:12]
    async with playing(match_at(Duel(side(OX, hand=hand))), (120, 40)) as player:
        names = [card.name for card in player.app.screen.game_view.scene.view.me.hand]
        await player.press("down", "down")
        assert f"►{names[0]}" in player.text and names[-1] not in player.text
        await player.press("left")
        assert f"►{names[-1][:9]}" in player.text and names[0] not in player.text
        await player.press("up")
        assert "►Moss Ox" in player.text


@piloted
async def test_a_payment_is_proposed_says_what_it_frees_and_can_be_changed():
    match = match_at(Duel(side(hand=["Squirtle"], energy="WWWFF")))
    async with playing(match) as player:
        await player.press("enter")
        assert "► pay WWF   Tackle paid, Water Gun paid" in player.text
        assert "Tackle paid, Water Gun tap C" in player.text and "Water Gun paid +1" in player.text
        await player.press("right", "enter")
    assert given(match) == ["play squirtle pay WWW"]


@piloted
async def test_an_attack_is_previewed_and_nothing_is_sent_until_it_is_confirmed():
    match = match_at(Duel(side(unit("Pidgeotto", "GGGG"), OX), side(unit("Charmander", "RR"))))
    async with playing(match) as player:
        await player.press("2")
        assert "If nothing blocks: Blue 20 » 14-20" in player.text and "b1 KO 25%" in player.text
        await player.press("escape", "a")
        assert "Attack with 2" in player.text and given(match) == []
        await player.press("x", "e")
    assert given(match)[0] == "attack a1:2"


@piloted
async def test_a_block_is_previewed_and_chosen_with_the_mouse():
    match = match_at(Duel(side(unit("Cinder Jackal")), side(OX), BLUE).play("attack b1"))
    async with playing(match) as player:
        assert "Red 20 » 17" in player.text
        await player.click("Cinder Jack")
        assert "Red 20 » 19" in player.text and "KO 100%" in player.text  # the Ox is crushing
        await player.click("Block with 1")
    assert given(match)[0] == "block a1=b1"


@piloted
async def test_tiles_tell_every_posture_apart_and_refusals_cite_their_rule():
    red = side(unit("Machop", "FFF", poison=1, damage=2), unit("Pidgey", "GG", wait=2), unit("Moss Ox", tapped=True))
    match = match_at(Duel((*red[:1], ["Charizard"], *red[2:])))
    async with playing(match, glyphs="ascii", colour="none") as player:
        assert all(word in player.text for word in ("+free", "+waits 2", "+tapped", "PSN", "4/6", "FFF"))
        assert player.text.isascii()
        await player.press("right", "enter")
        assert "Pidgey a2 is still waiting (rule D19" in player.text
        await player.press("down", "enter")
        assert "It needs your Charmeleon in play" in player.text
    assert given(match) == []


@pytest.mark.parametrize(
    ("opponent", "hand", "energy", "stops"),
    [
        ("normal", ["Potion"], "F", False),
        ("normal", ["Power Band"], "F", True),
        ("human", ["Moss Ox"], "F", True),
        ("human", ["Power Band"], "", False),
    ],
)
@piloted
async def test_a_window_is_skipped_among_people_only_on_public_facts(opponent, hand, energy, stops):
    match = match_at(Duel(side(MACHOP, hand=hand, energy=energy)), opponent)
    async with playing(match) as player:
        await player.press(*["enter"] * (opponent == "human"), "a", "e")
        assert ("Before damage" in player.text) == stops == (match.table.progress.turn == 3)


@piloted
async def test_hot_seat_hides_each_hand_behind_a_curtain():
    match = match_at(Duel(side(hand=["Lapras"]), side(hand=["Zapdos"])), "human")
    async with playing(match) as player:
        for own, other in (("Lapras", "Zapdos"), ("Zapdos", "Lapras")):
            assert "only, please" in player.text and own not in player.text and other not in player.text
            await player.press("enter")
            assert own in player.text and other not in player.text
            await player.press("c")
            assert other not in player.text
            await player.press("escape", "e", *["e"] * (own == "Zapdos"))


@piloted
async def test_a_crowded_field_scrolls_with_the_cursor():
    full = unit("Machop", "FFF", poison=2, burn=1, confusion=3), unit("Charizard", "R" * 8 + "F" * 4)
    async with playing(match_at(Duel(side(*[OX] * 13, MACHOP), side(*full, *[OX] * 4), counters=True))) as player:
        assert "PS2 BR1 CN3" in player.text and "8R 4F" in player.text
        assert "a6 " in player.text and "a14 " not in player.text and "›" in player.text
        await player.press("left")
        assert "a14 " in player.text and "a6 " not in player.text


@piloted
async def test_forced_choices_open_their_list():
    waiting = unit("Pidgey", "GG", wait=3), unit("Rattata", "GG", wait=1)
    game = Duel(side(unit("Machop", "FFF", damage=5), *waiting), side(OX, OX)).fight("attack a1", "block b1=a1 b2=a1")
    async with playing(match := match_at(game)) as player:
        assert "Which blocker does it hit?" in player.text
        await player.press("down", "enter")
        assert "Which Pokémon becomes free?" in player.text
        await player.press("down", "enter")
    assert given(match)[:2] == ["hit a1 b2", "promote a3"]


@pytest.mark.parametrize(("seed", "size"), [(1, (80, 24)), (2, (100, 30)), (3, (130, 46))])
@piloted
async def test_any_keys_at_any_size(seed, size):
    rng, keys = random.Random(seed), [*["enter"] * 8, "tab", "up", "down", "left", "right", *"12axsem"]
    match = new_match("human" if seed == 2 else "easy", seed)
    async with playing(match, size) as player:
        for _ in range(25):
            if match.table.waiting:
                await player.press(*rng.choices(keys, k=8))
        await player.pilot.resize_terminal(20, 5)
        await player.pilot.resize_terminal(80, 24)
        assert match.table.progress.turn > 4 and player.text.strip()


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
@piloted
async def test_a_replay_steps_to_its_end(size):
    async with playing(matches.open_record(ROOT / "tests/formats/v1/duel-finished.jsonl"), size) as player:
        await player.press(*["right"] * 8)
        assert "REPLAY" in player.text and "Hands" in player.text
        await player.press("end")
        assert "WINS" in player.text


@piloted
async def test_a_typed_run_is_shown_and_finished_with_keys():
    async with playing(match := match_at(Duel(side(MACHOP, OX)))) as player:
        await player.command("add a1:2")
        assert "Blue 20 » 17" in player.text
        await player.press("enter", "e")
    assert given(match)[:3] == ["add a1:2", "cancel", "attack a1:2 a2"]


@pytest.mark.parametrize("seed", range(3))
def test_every_offer_with_any_cards_is_allowed_and_all_else_has_a_reason(seed):
    for _, state in positions(seed):
        if seat := GAME.waiting(state):
            turn = Deciding(GAME.view(state, seat), seat, active=True)
            assert prompts.status(turn, turn.odds()[0], coach=True)[0]
            for spot in (*range(len(turn.hand)), *(thing.id for thing in (*state.red.bases, *state.blue.bases))):
                if commands := turn.commands_at(spot):
                    turn.choose_among("", commands)
                else:
                    assert isinstance(reason := turn.why_not(spot), Refused) and " " in str(reason)
                for command in (way for ways in turn.choosing.ways[:4] for way in ways) if turn.choosing else ():
                    assert turn.offer(command).row and not offers.refusal(turn.state, seat, command)
                turn.odds()
                turn.choosing = None


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
@piloted
async def test_the_table_names_its_letters_and_families_and_free_means_one_thing(size):
    red = side(MACHOP, unit("Kite Lancer"), unit("Ping Bat"), energy="RRF", ready="R")
    async with playing(match_at(Duel(red, scale=3)), size) as player:
        assert all(words in player.text for words in ("R Fire 1", "F Fighting 0", "paid FFF", "scale 3", "flying"))
        assert "╔Kite Lancer" in player.text and "┏Ping Bat" in player.text
        assert player.text.count("╰free") == 1 and not re.search(r"free +\d|\d +free", player.text)


def saved():
    return {deck.name: deck for deck in SavedDecks(library()).teams.values()}


@piloted
async def test_a_deck_is_built_by_keys_checked_filled_and_played():
    async with playing() as player:
        await player.press("n", "left")
        while "duel" not in player.text:
            await player.press("left")
        await player.press("enter", "n")
        await player.pilot.press("/", *"raichu", *["enter"] * 5)
        assert "at most 4 of a name (rule D1)" in player.text
        await player.press("x", "b")
        assert "exactly 40 cards; this one has 3" in player.text
        await player.press("f")
        assert "Legal." in player.text
        await player.press("b")
        assert "Your opening hand" in player.text
    deck = matches.open_record(saves.save_paths()[0][1]).setup.red
    assert deck == saved()["My deck"] and decks.problems(deck) == []
    assert {card.name: count for card, count in deck.counts.items()}["Raichu"] == 3


@piloted
async def test_a_pasted_list_is_imported_with_its_faults_and_an_export_comes_back(home):
    async with playing() as player:
        await player.press("t", "d")
        player.app.post_message(events.Paste("Deck: Zap [/]\n\n5x pikachu\nRaichu x2\n3 Lugia"))
        await player.press()
        assert all(text in player.text for text in ("Zap [/]: 7 cards", 'no card called "Lugia"', "has 5 Pikachu"))
        await player.press("escape", "w", "escape")
        player.app.post_message(events.Paste(str(home / "exports" / "zap.deck.txt")))
        await player.press()
    assert saved()["Zap [/]"].cards == saved()["Zap [/] 2"].cards


def test_snapshot(snap_compare):
    red = side(MACHOP, unit("Squirtle", "WWF", wait=2), OX, hand=["Wartortle", "Potion", "Water Energy"], energy="WWFF")
    blue = side(unit("Gastly", "PP", tapped=True), unit("Raichu", "LLLL", burn=1, damage=2), energy="LLPP")
    assert snap_compare(make_app(match_at(Duel(red, blue))), press=["a"])
