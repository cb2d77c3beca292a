"""A name that could pass for another, and a ban that would hit nobody."""

from contextlib import closing

import pytest

from pokemini.core.errors import BadInput
from pokemini.server.club import Club
from pokemini.server.limits import Limits
from tests.support import run

KEY = "SHA256:GHexXFe21ePCaT+fXArgcf47IcHaPNQ9cqjsEef7hoc"
UNSEEN_KEY = "SHA256:DGRPdZcfCXRBViQLXlhxW4QGCiUaT4TmFKsDJAexv1I"
TWINS = [
    ("ash", "\u0430\u0455\u04bb"),  # all Cyrillic
    ("\u0430\u0455\u04bb", "ash"),
    ("bob", "\u0412\u041e\u0412"),
    ("misty", "\u041c\u0406\u0405\u0422\u0423"),
    ("Koko", "\u039a\u039f\u039a\u039f"),  # all Greek
    ("ash", "\u0251sh"),  # a Latin alpha
    ("lance", "Iance"),
    ("brock", "br0ck"),
    ("misty", "rnisty"),
    ("カイ", "力イ"),
    ("lll", "\u05d5\u05d5\u05d5"),  # Hebrew
]


@pytest.fixture
def club(home):
    with closing(Club(home / "server", Limits())) as club:
        yield club


@pytest.mark.parametrize(("first", "twin"), TWINS)
def test_a_name_that_looks_like_anothers_is_refused(club, first, twin):
    owner, other = club.members.arrive(first, "one"), club.members.arrive("gary", "two")

    with pytest.raises(BadInput, match="looks too like"):
        club.members.rename(other, twin)
    assert club.members.arrive(twin, "three").name == f"{twin}2"
    assert [club.members.arrive(name, None).name for name in (first, twin)] == [f"{first} (guest)", f"{twin}2 (guest)"]
    club.members.rename(owner, twin)
    assert owner.name == twin


@pytest.mark.parametrize("name", ["\u0430sh", "br\u03bfck", "Маш\u0061"])
def test_a_name_keeps_to_one_alphabet(club, name):
    person = club.members.arrive(name, "one")

    assert person.name == "trainer"
    with pytest.raises(BadInput, match="mixes alphabets"):
        club.members.rename(person, name)


def test_names_of_any_language_are_welcome(club):
    names = [
        "ash",
        "ásh",
        "Маша",
        "Даша_7",
        "Νίκος",
        "サトシくん",
        "田中さんX",
        "지우",
        "小智",
        "أحمد",
        "דוד",
        "Łukasz",
    ]

    assert [club.members.arrive(name, name).name for name in names] == names


@pytest.mark.parametrize("typo", ["SHA256:typo", "SHA256:", f"{UNSEEN_KEY}A", UNSEEN_KEY[:-1], f"{UNSEEN_KEY[:-1]}!"])
@pytest.mark.parametrize("banned", [True, False])
def test_what_is_no_fingerprint_is_refused(club, typo, banned):
    with pytest.raises(BadInput, match="is not a fingerprint"):
        club.accounts.ban(typo, banned)
    assert not club.accounts.banned()


@pytest.mark.parametrize("typo", [KEY.replace("Fe21", "Fe2l"), KEY[:-3], KEY[:7] + KEY[7:].lower(), f"{KEY}."])
def test_a_slip_in_a_known_fingerprint_is_refused_with_the_right_one(club, typo):
    club.members.arrive("gary", KEY)

    with pytest.raises(BadInput) as refusal:
        club.accounts.ban(typo)
    assert f"did you mean {KEY}" in str(refusal.value)


def test_a_key_can_be_banned_before_it_comes_and_an_old_slip_can_be_lifted(club):
    assert "No account here has that key" in run("serve", "--ban", UNSEEN_KEY).stdout
    assert run("serve", "--ban", "SHA256:typo").returncode == 2
    club.database.execute("INSERT INTO bans VALUES ('SHA256:typo')")

    club.accounts.ban("SHA256:typo", banned=False)
    assert club.accounts.banned() == {UNSEEN_KEY}
