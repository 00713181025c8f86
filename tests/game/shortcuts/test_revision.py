"""Revised layers are those that a fresh pass gives, on random crowds of static abilities that things then happen to."""

import random

import pytest
from crowding import crowded
from tabletop import board, card, creature, enchantment, placed, proves

from apnap.notation.loading import read_text
from apnap.verify.outcomes import outcomes
from apnap.verify.results import Limits, Options

_STATICS = (
    "Creatures you control get +1/+1.",
    "Creatures your opponents control get -1/-0.",
    "Other Bears you control have flying.",
    "Creatures with flying get +2/+0.",
    "Creatures with flying have vigilance.",
    "Creatures lose flying.",
    "Creatures lose all abilities.",
    "Tapped creatures you control get +0/+2.",
    "Creatures you control with +1/+1 counters on them have trample.",
    "All creatures are green.",
    "Green creatures have reach.",
    "Lands you control are Swamps.",
    "Each land is a Forest in addition to its other land types.",
    "All Forests are 1/1 creatures that are still lands.",
    "All permanents are artifacts in addition to their other types.",
    "Each noncreature artifact is a 3/3 artifact creature.",
    "Artifact creatures are Goblins in addition to their other types.",
    "Goblins have haste.",
    'Creatures you control have "This creature gets +1/+0 as long as you control a Swamp."',
    "As long as you control three or more artifacts, creatures you control have lifelink.",
    "Creatures you control get +1/+0 for each Goblin you control.",
    "Creature cards in graveyards have flying.",
    "Creatures you control are Elves in addition to their other types. The same is true for creature spells you"
    " control and creature cards you own that aren't on the battlefield.",
)
_ON_HOSTS = (
    "You control enchanted permanent.",
    "Enchanted permanent loses all abilities.",
    "Enchanted permanent has flying.",
    "Enchanted permanent is a 4/4 Goblin creature in addition to its other types.",
)
_KINDS = ("Enchantment", "Artifact", "Land", "Creature — Bear")
_PLAIN = (
    creature("cub"),
    creature("owl", "Flying"),
    creature("mass", "This creature's power is equal to the number of creatures you control.", "*/3"),
    card("urn", "Artifact"),
    card("bog", "Land", cost=None),
    enchantment("vow", ""),
)


def _bearer(rng, name, text):
    kind = rng.choice(_KINDS)
    return card(name, kind, text, "2/3" if "Creature" in kind else None)


def _crowd(seed):
    rng = random.Random(seed)
    cards = [*_PLAIN, *(_bearer(rng, f"rule{n}", text) for n, text in enumerate(rng.sample(_STATICS, 7)))]
    rng.shuffle(cards)
    later, there = cards[:4], cards[4:]
    names = [each["name"] for each in there]
    sides = {player: [placed(each, zone="hand") for each in later[n::2]] for n, player in enumerate("AB")}
    for each in there:
        sides[rng.choice("AB")].append(placed(each))
    for n, text in enumerate(rng.sample(_ON_HOSTS, 2)):
        aura = card(f"aura{n}", "Enchantment — Aura", f"Enchant permanent\n{text}")
        sides[rng.choice("AB")].append(placed(aura, attached=rng.choice(names)))
    play = [{"enter": each["name"]} for each in later]
    for name in rng.sample([*names, "aura0", "aura1"], 7):
        steps = (
            {rng.choice(("destroy", "tap", "bounce")): name},
            {"add_counters": name, "kind": rng.choice(("+1/+1", "flying"))},
            {"gain_control": name, "by": rng.choice("AB")},
        )
        play.append(rng.choice(steps))
    rng.shuffle(play)
    return next(read_text(board(*play, **sides)))


def _revisions(seeds):
    with crowded(compared=True) as passes:
        for seed in seeds:
            listing = outcomes(_crowd(seed), Options(limits=Limits(states=60)), graphs=False)
            assert not listing.faults and "not understood" not in listing.reason, seed
    return passes


@pytest.mark.parametrize(
    ("onlooker", "power"),
    [
        ("", 2),
        ("This creature gets +1/+0 for each Goblin card in your library.", 15),
    ],
)
def test_cards_in_a_library_define_themselves_when_asked(onlooker, power):
    text = "Changeling\nThis creature's power is equal to the number of creatures you control."
    library = [placed(creature("mass", text, "*/3")), *[creature(f"Blob {n}", text, "*/3") for n in range(12)]]
    claims = ["mass.power == 2", 'mass.is_a("elf")', f"ox.power == {power}"]
    proves(claims, {"enter": "cub"}, A=[creature("ox", onlooker)], hand=[creature("cub")], library=library)


def test_revised_layers_are_those_of_a_fresh_pass():
    passes = _revisions(range(25))
    assert passes["revised"] > passes["afresh"] > 25


@pytest.mark.conformance
def test_so_they_are_on_many_more_boards():
    assert _revisions(range(25, 250))["revised"] > 2000
