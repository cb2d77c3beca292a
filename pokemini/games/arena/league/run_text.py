"""The words about a gym run that its screens and plain mode share."""

from pokemini.core.text import counted, listed, sentence
from pokemini.games.arena.content.enums import BLUE, RED
from pokemini.games.arena.league.battles import Opponent
from pokemini.games.arena.league.leagues import League
from pokemini.games.arena.league.roads import StopKind
from pokemini.games.arena.league.runs import COMPANIONS, Kind, Run
from pokemini.games.arena.text.terms_text import YOU, rule_text

_AT_STOPS = {StopKind.TRAINER: "Evolve one who fought?", StopKind.WILD: "Who joins you?", StopKind.SHOP: "The shop"}


def level_text(league: League, number: int) -> str:
    """What it adds to the level before."""
    if number == 1:
        return "The usual run."
    level = league.level[number - 2]
    parts = [f"each leader also brings {listed(level.items)}"] if level.items else []
    parts += [f"each leader also has the perk {name}" for name in level.perks]
    parts += [f"a badge heals {level.heals} HP"] if level.heals is not None else []
    parts += [f"a trainer gives {counted(level.purse, 'coin')}"] if level.purse is not None else []
    parts += [f"you have {level.lives} {'life' if level.lives == 1 else 'lives'}"] if level.lives else []
    return sentence(f"As level {number - 1}" + (f", but {listed(parts)}" if parts else ""))


def how_a_run_goes(run: Run) -> list[tuple[str, str]]:
    lives = f"You have {run.lives}. Each battle that you lose costs one, and a leader must be fought again."
    if not (road := run.league.road):
        return [("Lives", lives), ("Battles", "Your Pokémon and items are fresh in each.")]
    return [
        ("The road", "Choose your way to each gym: a trainer, a wild Pokémon, a rest or a shop."),
        ("Damage", "It lasts from battle to battle, and played items are gone. PP and conditions do not last."),
        ("Healing", f"A rest heals everyone fully, and so does a lost battle. A badge heals each by {run.heals} HP."),
        ("Growing", f"Beat a trainer, and you may pay to evolve one who fought. You can keep {road.roster} Pokémon."),
        ("Badges", "Each is a choice of perks, which your whole team keeps."),
        ("Lives", lives),
        *((f"Level {number}", level_text(run.league, number)) for number in range(2, run.level + 1)),
    ]


def bag(run: Run) -> str:
    names = dict.fromkeys(run.bag)
    return listed(f"{name} x{run.bag.count(name)}" if run.bag.count(name) > 1 else name for name in names)


def offers_title(run: Run) -> str:
    match run.offers[0].kind:
        case Kind.STARTER:
            return "Choose your Starter"
        case Kind.COMPANION:
            return f"Choose a companion, {len(run.roster)} of {COMPANIONS}"
        case Kind.RELEASE:
            return f"You can keep {len(run.roster) - 1}. Who leaves?"
    return (
        _AT_STOPS.get(run.stop.kind, "")
        if run.stop
        else f"The {run.league.gym[run.badges - 1].badge} Badge, and a reward"
    )


def leaders_rule(foe: Opponent) -> str:
    flags = "A battle of Flags. " if foe.arena.flags else ""
    return flags + rule_text(foe.terms, {RED: YOU, BLUE: foe.name}, otherwise="" if flags else "The usual rules hold.")


def what_they_bring(foe: Opponent) -> str:
    team = foe.team
    cards = [card.name for card in (team.terrain, team.weather) if card]
    return f"They bring {listed([*cards, counted(len(team.items), 'item') if team.items else 'no items'])}"
