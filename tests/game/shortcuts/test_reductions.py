"""Every reduction can be switched off, and the outcomes stay the same. Boards are generated from fixed seeds."""

import random

import pytest

from apnap.notation.loading import from_mapping
from apnap.verify.outcomes import outcomes
from apnap.verify.results import Options

ZONES = ("battlefield", "graveyard", "hand", "exile")
BEAR = {"card": "Grizzly Bears", "as": "bear"}


def some(rng, names, least, most):
    return rng.choices(names, k=rng.randint(least, most))


def dealt_out(rng, names):
    mine = [name for name in names if rng.random() < 0.7]
    theirs = list(names)
    for name in mine:
        theirs.remove(name)
    return mine, theirs


def damage(rng):
    names = ["Furnace of Rath", "Urza's Armor", "Palisade Giant", "Embermaw Hellion", "Fiery Emancipation"]
    mine, theirs = dealt_out(rng, some(rng, names, 2, 5))
    step = {"damage": rng.choice(["A", "B", "bear"]), "amount": rng.randint(1, 3), "from": "giant"}
    return {"battlefield": [{"card": "Hill Giant", "as": "giant"}, *mine]}, {"battlefield": [BEAR, *theirs]}, [step]


def counters_and_tokens(rng):
    names = ["Hardened Scales", "Doubling Season", "Corpsejack Menace", "Parallel Lives", "Peregrin Took"]
    steps = [
        {"add_counters": "bear", "kind": "+1/+1", "amount": 1},
        {"cast": "Raise the Alarm"},
        {"cast": "Spike Feeder"},
    ]
    board = [BEAR, *dict.fromkeys(some(rng, names, 1, 3)), *some(rng, names[:3], 0, 2)]
    return {"mana": "WWGGG", "battlefield": board, "hand": ["Raise the Alarm", "Spike Feeder"]}, {}, [rng.choice(steps)]


def mana(rng):
    names = ["Mana Reflection", "Damping Sphere", "Contamination", "Nyxbloom Ancient", "Forsaken Monument"]
    land = {"card": rng.choice(["Ancient Tomb", "Shivan Reef", "Reflecting Pool", "Gaea's Cradle"]), "as": "it"}
    return {"battlefield": [land, "Forest", BEAR, *some(rng, names, 2, 4)]}, {}, [{"activate": "it"}]


def payment(rng):
    names = ["Forest", "Forest", "Shivan Reef", "City of Brass", "Sol Ring", "Blood Pet", "Gaea's Cradle", "Manalith"]
    board = [BEAR, "Forest", "Mountain", "Mountain", *some(rng, names, 1, 2)]
    spell = rng.choice(["Grizzly Bears", "Memnite", "Fervor", "Elvish Mystic"])
    return {"battlefield": board, "hand": [{"card": spell, "as": "it"}]}, {}, [{"cast": "it"}]


def triggers(rng):
    names = ["Zulaport Cutthroat", "Doomed Traveler", "Young Wolf", "Soul Warden", "Sanguine Bond"]
    mine, theirs = dealt_out(rng, some(rng, names, 2, 3))
    aura = {"card": "Unholy Indenture", "attached": "bear"}
    doomed = ["bear", *(name for name in dict.fromkeys(mine + theirs) if name in names[1:3])]
    sides = {"life": rng.randint(1, 3), "battlefield": [BEAR, aura, *mine]}, {"life": 2, "battlefield": [aura, *theirs]}
    return *sides, [{"destroy": doomed}]


def likenesses(rng):
    board = [BEAR, *some(rng, ["Hill Giant", "Memnite", "Grizzly Bears"], 2, 4)]
    spells = rng.sample(["Shock", "Holy Strength", "About Face", "Act of Treason"], 2)
    mine = {"mana": "RRRRW", "hand": spells, "battlefield": board[1:2]}
    return mine, {"battlefield": [board[0], *board[2:]]}, [{"cast": spell} for spell in spells]


def timestamps(rng):
    names = ["Humility", "Opalescence", "Blood Moon", "Conversion", "Urborg, Tomb of Yawgmoth", "Fervor"]
    entering = [{"card": name, "as": f"e{n}"} for n, name in enumerate(rng.sample(names, 3))]
    mine = {"battlefield": [BEAR, "Tropical Island"], "graveyard": entering}
    return mine, {}, [{"enter": [each["as"] for each in entering]}]


def signature(outcome):
    """What there is to see, with the objects of each zone as a multiset."""
    lives, *zones = outcome.observed.values()
    return lives, tuple(tuple(sorted(zone, key=repr)) for zone in zones)


def listed(scenario, reduce):
    listing = outcomes(scenario, Options(reduce=reduce))
    assert listing.verdict is None, listing.reason
    return {signature(outcome) for outcome in listing.outcomes}


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("make", [damage, counters_and_tokens, mana, payment, triggers, likenesses, timestamps])
def test_the_same_outcomes_with_and_without_reductions(make, seed):
    mine, theirs, play = make(random.Random(seed))
    seen = "(o.name, o.owner, o.controller, o.tapped, o.power, o.toughness, o.damage, o.could_produce)"
    observe = ["(A.life, B.life, A.pool, A.won, B.won)", *(f'[{seen} for o in objects(zone="{z}")]' for z in ZONES)]
    scenario = from_mapping({"board": {"A": mine, "B": theirs}, "play": play, "observe": observe})
    reduced = listed(scenario, reduce=True)
    assert reduced and reduced == listed(scenario, reduce=False)
