"""What a gym run's screens show, in sentences."""

from collections.abc import Iterable, Sequence

from pokemini.core.errors import Refused
from pokemini.core.text import counted, did_you_mean, letters_of, listed, quoted, sentence
from pokemini.games.arena.bots import STYLES
from pokemini.games.arena.content.cards import Item, PokemonCard
from pokemini.games.arena.content.enums import BLUE
from pokemini.games.arena.content.packs import library
from pokemini.games.arena.content.teams import points
from pokemini.games.arena.league import battles, offers, picking, run_rules, run_text
from pokemini.games.arena.league.battles import Opponent
from pokemini.games.arena.league.roads import Stop, StopKind
from pokemini.games.arena.league.runs import Kind, Offer, Run
from pokemini.games.arena.rules.state import Pokemon
from pokemini.games.arena.text.card_text import rules_text
from pokemini.games.arena.text.description import printed_lines
from pokemini.games.arena.text.terms_text import perks_of

LANES = ("north", "middle", "south")
TOPICS = ("team", "bag", "perks", "foe", "road", "gyms")


def _card(name: str) -> PokemonCard:
    return library().get(PokemonCard, name)


def brief(card: PokemonCard) -> str:
    return f"{'/'.join(card.types)}, {counted(points(card), 'point')}"


def _edge(card: PokemonCard, foe: Opponent) -> str:
    edge = picking.edge(card, foe.team.pokemon)
    return f", {'good' if edge > 0 else 'bad'} types against {foe.name}" if abs(edge) >= 1 else ""


def member(run: Run, name: str, foe: Opponent | None = None) -> str:
    card, hp = _card(name), run.hp(name, library())
    return f"{brief(card)}, {f'HP {hp}/{card.hp}' if hp else 'fainted'}{_edge(card, foe) if foe else ''}"


def _team_of(foe: Opponent) -> str:
    return listed(f"{card.name} ({brief(card)})" for card in foe.team.pokemon)


def status(run: Run) -> str:
    level = f", level {run.level}" if run.league.levels > 1 else ""
    counts = [
        f"{run.badges} of {counted(len(run.league.gym), 'badge')}",
        f"{max(0, run.lives - run.losses)} of {run.lives} lives",
    ]
    counts += [counted(run.coins, "coin")] if run.league.road else []
    team = listed(f"{name} {run.hp(name, library())}/{_card(name).hp}" for name in run.roster)
    ahead = "" if run.is_over else f" Next gym: {run.gym.leader}, {run.gym.type}."
    return f"{run.league.name}{level}: {', '.join(counts)}.{f' Team: {team}.' if run.roster else ''}{ahead}"


def opponent(foe: Opponent) -> list[str]:
    return [
        f"{foe.name} has {_team_of(foe)}.",
        *([f"Rule, {foe.terms.rule}: {run_text.leaders_rule(foe)}"] if foe.terms.rule else []),
        *(f"Their perk {perk.name}: {rules_text(perk)}" for perk in perks_of(foe.terms, BLUE)),
        f"Arena: {foe.arena.name}. {run_text.what_they_bring(foe)}. Style: {foe.style}. {STYLES[foe.style].__doc__}",
    ]


def offer(run: Run, offered: Offer) -> str:
    foe = battles.leader(run, run.leg, library())
    match offered.kind:
        case Kind.LEAVE:
            return f"walk on, with {counted(run.coins, 'coin')}"
        case Kind.RELEASE:
            return member(run, offered.card, foe)
        case Kind.ITEM:
            told = f"an item. {rules_text(library().get(Item, offered.card))}"
        case Kind.PERK:
            perk = run.league.perk_called(offered.card)
            changed = sum(len(picking.changed_attacks(perk, _card(name))) for name in run.roster)
            share = f" That is {changed} of your attacks." if changed and perk.to != "all" else ""
            told = f"a perk for each Pokémon. {rules_text(perk)}{share}"
        case _:
            card = _card(offered.card)
            told = brief(card) + (f", up from {points(_card(offered.replaces))}" if offered.replaces else "")
            told += f", {card.hp} HP{_edge(card, foe)}"
            if offered.kind is Kind.STARTER and (begun := run_rules.take(run, offered)).bag:
                told += f"; comes with {run_text.bag(begun)}"
    if not offered.price:
        return told
    return f"{counted(offered.price, 'coin')}{', which is too many' if offered.price > run.coins else ''}; {told}"


def stop(run: Run, at: Stop) -> str:
    cards = library()
    match at.kind:
        case StopKind.TRAINER:
            foe = battles.trainer(run, at, cards)
            return (
                f"a trainer, {foe.name}, with {_team_of(foe)}; win {counted(run.purse, 'coin')}, and you may evolve one"
            )
        case StopKind.WILD:
            found = [f"{each.card} ({brief(_card(each.card))})" for each in offers.wild(run, at, cards)]
            return f"wild Pokémon: {listed(found, 'or')} may join" if found else "wild Pokémon, but nobody new"
        case StopKind.REST:
            lost = sum(_card(name).hp - run.hp(name, cards) for name in run.roster)
            return f"a rest, which heals {lost} HP in all" if lost else "a rest, though nobody is hurt"
    return f"a shop: {listed(f'{each.card} for {each.price}' for each in offers.shop(run, at, cards))}"


def onward(run: Run, at: Stop) -> str:
    if not at.onward:
        return f"then {run.league.gym[at.leg].leader}'s gym"
    ahead = run.stops_at(at.step + 1)
    return f"then {listed((f'{LANES[lane]} ({ahead[lane].kind})' for lane in at.onward), 'or')}"


def road(run: Run) -> list[str]:
    """As far as the next gym, without the stops that can no longer be reached."""
    lines, lanes = [], set(run.stop.onward if run.stop else range(len(LANES)))
    for number in range(0 if run.is_over else run.league.steps - run.steps_taken):
        stops = [each for each in run.stops_at(len(run.path) + number) if each.lane in lanes]
        lines += [f"Step {number + 1}, {LANES[each.lane]}: {stop(run, each)}; {onward(run, each)}." for each in stops]
        lanes = {lane for each in stops for lane in each.onward}
    return [*lines, f"The next gym is {run.gym.leader}'s, in {run.gym.town}."]


def ending(run: Run, player: str) -> list[str]:
    gym, league = run.gym, run.league
    if run.is_won:
        lines = [f"{gym.leader}: {gym.defeat}"] if gym.defeat else []
        lines.append(f"Hall of Fame: {player}, champion of {league.name}.")
        if run.level < league.levels:
            lines.append(f"Level {run.level + 1} is open. {run_text.level_text(league, run.level + 1)}")
    else:
        lines = [f"The run is over. You got as far as {gym.town}, with {counted(run.badges, 'badge')}."]
    return [*lines, f"{listed(run.roster)}: {run.badges + run.trainers} won, {run.losses} lost."]


def _topic(run: Run, topic: str) -> list[str]:
    cards = library()
    match topic:
        case "team":
            foe = battles.opponent(run, cards)
            return [f"{name}: {member(run, name, foe)}." for name in run.roster] or ["You have no Pokémon yet."]
        case "bag":
            held = (
                f"{run.bag.count(name)} x {name}: {rules_text(cards.get(Item, name))}"
                for name in dict.fromkeys(run.bag)
            )
            return list(held) or ["Your bag is empty."]
        case "perks":
            return [f"{perk.name}: {rules_text(perk)}" for perk in run.held_perks] or ["You have no perks yet."]
        case "foe":
            return opponent(battles.opponent(run, cards))
        case "gyms":
            gyms = enumerate(run.league.gym)
            return [
                f"{gym.leader} of {gym.town}: {gym.type}{', beaten' if leg < run.badges else ''}." for leg, gym in gyms
            ]
    return road(run)


def named(typed: str, names: Iterable[str], what: str) -> str:
    """The name in its own spelling."""
    known = {letters_of(name) or name: name for name in names}
    if (key := letters_of(typed[:200]) or typed) not in known:
        hint = did_you_mean(typed, known.values())
        raise Refused(f"There is no {what} called {quoted(typed)}{hint}")
    return known[key]


def look(run: Run, about: str) -> Sequence[str]:
    cards = library()
    pokemon, items = ({card.name: card for card in cards.all(kind)} for kind in (PokemonCard, Item))
    perks, leaders = {perk.name: perk for perk in run.league.perk}, [gym.leader for gym in run.league.gym]
    name = named(about, [*items, *perks, *pokemon, *leaders, *TOPICS], "Pokémon, item, perk or leader")
    if name in TOPICS:
        return _topic(run, name)
    if name in leaders:
        return opponent(battles.leader(run, leaders.index(name), cards))
    if name in pokemon:
        card = _card(name)
        return [f"{name}: {brief(card)}, HP {card.hp}, PP {card.pp}.", *printed_lines(Pokemon.fresh(card))]
    return [sentence(f"{name}: {rules_text(perks.get(name) or items[name])}")]
