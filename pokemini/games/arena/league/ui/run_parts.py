"""What several of a run's screens show: its badges, its towns, its team and an opponent."""

from collections.abc import Iterable

from pokemini.core.text import Line, Span, Words, counted, joined, line, listed
from pokemini.games.arena.bots import STYLES
from pokemini.games.arena.content.cards import Perk, PokemonCard
from pokemini.games.arena.content.enums import BLUE
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.content.teams import points
from pokemini.games.arena.league import offers
from pokemini.games.arena.league.battles import Opponent
from pokemini.games.arena.league.run_text import bag, leaders_rule, what_they_bring
from pokemini.games.arena.league.runs import Run
from pokemini.games.arena.text.card_text import rules_text
from pokemini.games.arena.text.terms_text import perks_of
from pokemini.games.arena.ui.board import arena_picture
from pokemini.games.arena.ui.cards import type_names
from pokemini.games.arena.ui.line_up import Standing, filling, named
from pokemini.ui.toolkit.keys import key
from pokemini.ui.toolkit.layout import bar, first_that_fits, fit, framed, quiet, right, spread, strong, warn, wrap
from pokemini.ui.toolkit.styles import Look

GO_ON = key("enter", help="take what is chosen, go there, or start the battle")
CARDS = key("c", "cards", "the cards of the opponent, and yours, in full")
PERKS = key("p", "perks", "the opponent's rule and perks, and yours, in full")
ARENA = key("a", "arena", "the opponent's arena")
MAP = key("m", "map", "look at the road ahead")
LABEL = 7


def badges(run: Run) -> Line:
    marks = (
        Span("◊", f"strong {gym.type}") if index < run.badges else quiet("∙")
        for index, gym in enumerate(run.league.gym)
    )
    return joined(" ", marks)


def towns(run: Run, width: int) -> list[Line]:
    """Their names lie above and below in turn, so that each has two steps' width."""
    gyms = run.league.gym
    step = min(14, (width - 14) // max(1, len(gyms) - 1))
    left = (width - step * (len(gyms) - 1) - 3) // 2
    names, way = ([Span("")], [Span("")]), [Span(" " * left)]
    for index, gym in enumerate(gyms):
        won, here = index < run.badges, index == run.badges
        if index:
            way.append(Span("━" * (step - 3), "good") if won or here else Span("─" * (step - 3), "frame"))
        way.append(Span("(◊)", f"strong {gym.type}") if won else Span("(►)", "fill-warn") if here else quiet("( )"))
        row, town = names[index % 2], gym.town[: 2 * step - 1]
        start = left + index * step + 1 - len(town) // 2
        row += [
            Span(" " * (start - sum(len(span.text) for span in row))),
            Span(town, "key" if here else gym.type if won else "quiet"),
        ]
    return [names[0], way, names[1], []]


def known_cards(names: Iterable[str]) -> list[PokemonCard]:
    """Without those whose pack is gone."""
    return [card for name in names if (card := library().find(PokemonCard, name))]


def pokemon_row(card: PokemonCard, width: int) -> Line:
    types = first_that_fits(width - 14, type_names(card.types), type_names(card.types, letters=3), "")
    return spread(line(fit(card.name, 11), types), quiet(points(card)), width)


def _health(run: Run, name: str, width: int) -> Line:
    hp, most = run.hp(name, library()), library().get(PokemonCard, name).hp
    if not hp:
        return right(Span("fainted", "bad"), width)
    tone = "good" if 2 * hp > most else "warn" if 4 * hp > most else "bad"
    gauge = bar(hp, most, width - 6, tone) if width >= 10 else []
    return right(line(gauge, right(line(Span(str(hp), tone), quiet(f"/{most}")), 6)), width)


def member_row(run: Run, name: str, width: int) -> Line:
    """With its HP, where that lasts."""
    card, gauge = library().get(PokemonCard, name), max(7, min(20, width - 26))
    if not run.league.road:
        return pokemon_row(card, width)
    return line(pokemon_row(card, width - gauge - 1), " ", _health(run, name, gauge))


def standing(run: Run, names: Iterable[str]) -> list[Standing]:
    return [Standing(library().get(PokemonCard, name), [name], faded=not run.hp(name, library())) for name in names]


def labelled(label: str, words: Line | str, width: int) -> list[Line]:
    return wrap(line(quiet(label.ljust(LABEL)), words), width, LABEL)


def perk_rows(perks: Iterable[Perk], width: int) -> list[Line]:
    return [row for perk in perks for row in wrap(line(strong(perk.name), " ", quiet(rules_text(perk))), width, 2)]


def team_rows(run: Run, width: int, height: int) -> list[Line]:
    """Its Pokémon, bag and perks, which are only counted if their names would not fit."""
    members = [member_row(run, name, width) for name in run.roster]
    perks = labelled("Perks", listed(run.perks), width) if run.perks else []
    owned = [*labelled("Bag", bag(run), width), *perks]
    if len(members) + len(owned) > height:
        owned = [line(quiet("Bag".ljust(LABEL)), counted(len(run.bag), "item"))]
        owned += [line(quiet("Perks".ljust(LABEL)), str(len(run.perks)))] if run.perks else []
    return [*members, *([[]] if len(members) + len(owned) < height else []), *owned]


def team_box(run: Run, width: int, height: int, look: Look) -> list[Line]:
    rows = team_rows(run, width - 4, height - 2)
    if look.pictures:
        rows += filling(standing(run, run.roster), width - 4, height - 2 - len(rows))
    elif len(rows) + len(perks := perk_rows(run.held_perks, width - 4)) < height - 2:
        rows += [[], *perks]
    return framed(rows, (width, height), strong("Your team"))


def evolution_prices(run: Run, names: Iterable[str], width: int) -> list[Line]:
    each = [f"{offer.replaces} {offer.price}" for offer in offers.evolutions(run, names, library())]
    return labelled("Evolve", f"{listed(dict.fromkeys(each), 'or')} coins", width) if each else []


def rule_rows(foe: Opponent, width: int) -> list[Line]:
    if not foe.terms.rule:
        return []
    return wrap(line(warn(foe.terms.rule), f": {leaders_rule(foe)}"), width, 1)


def opponent_box(foe: Opponent, title: Words, width: int, height: int, look: Look) -> list[Line]:
    inside = width - 4
    rows = [*wrap(strong(listed(card.name for card in foe.team.pokemon)), inside), *opponent_rows(foe, inside)]
    spare = height - 2 - len(rows)
    if look.pictures:
        rows += filling(named(foe.team.pokemon, mirror=True), inside, spare)
    elif spare >= 16 and inside >= 52:
        rows += [[], *arena_picture(foe.arena, inside, spare - 1, look, flags=True)]
    return framed(rows, (width, height), title, foot=Span("p tells more", "quiet", PERKS.click) if spare < 0 else "")


def opponent_rows(foe: Opponent, width: int) -> list[Line]:
    """What matters most first."""
    perks = [perk.name for perk in perks_of(foe.terms, BLUE)]
    return [
        *rule_rows(foe, width),
        *(labelled("Perks", [Span(listed(perks), "", PERKS.click)], width) if perks else []),
        *labelled("Arena", line(Span(foe.arena.name, "strong", ARENA.click), f". {what_they_bring(foe)}"), width),
        *labelled("Style", line(strong(foe.style), f". {STYLES[foe.style].__doc__}"), width),
    ]
