"""Keywords that stand for other abilities, on made-up cards."""

import pytest
from tabletop import (
    activate,
    advance,
    attack,
    block,
    cannot,
    cast,
    exactly,
    proves,
)

ZAP = "zap {0} You gain 1 life."
AFTER = advance("end_combat")


BLOCK = block("elk ox")


@pytest.mark.parametrize(
    ("keyword", "stopped", "able"),
    [
        ("Fear", "elk {G} 1/1", "elk {B} 1/1"),
        ("Intimidate", "elk {B} 1/1", "elk {G} 1/1"),
        ("Horsemanship", "elk 1/1", "elk 1/1 Horsemanship"),
        ("Shadow", "elk 1/1", "elk 1/1 Shadow"),
        ("Skulk", "elk 3/3", "elk 2/2"),
        ("Protection from red", "elk {R} 1/1", "elk {B} 1/1"),
    ],
)
def test_evasion(keyword, stopped, able):
    ox = f"ox {{G}} 2/2 {keyword}"
    proves("B.life == 18", attack("ox B"), cannot(BLOCK), AFTER, A=ox, B=stopped)
    proves("B.life == 20", attack("ox B"), BLOCK, AFTER, A=ox, B=able)


@pytest.mark.parametrize(
    ("keyword", "attackers", "claim"),
    [
        ("Battle cry", ["ox", "yak"], "B.life == 16"),
        ("Exalted", ["yak"], "B.life == 18"),
        ("Exalted", ["ox", "yak"], "B.life == 17"),
        ("Mentor", ["ox", "yak"], "yak.counters('+1/+1') == 1"),
        ("Ingest", ["ox"], "count(zone='exile', owner=B) == 1"),
        ("Annihilator 2", ["ox"], "count(controller=B) == 1"),
    ],
)
def test_on_attacking(keyword, attackers, claim):
    proves(
        claim,
        attack(", ".join(f"{each} B" for each in attackers)),
        AFTER,
        A=[f"ox 2/2 {keyword}", "yak 1/1"],
        B="den*3",
    )


@pytest.mark.parametrize(
    ("keyword", "claim"),
    [("Flanking", "elk.toughness == 8"), ("Bushido 2", "elk.damage == 4"), ("Afflict 3", "B.life == 17")],
)
def test_on_being_blocked(keyword, claim):
    proves(claim, attack("ox B"), BLOCK, AFTER, A=f"ox 2/2 {keyword}", B="elk 1/9")


@pytest.mark.parametrize(
    ("keyword", "expression", "expected"),
    [
        ("Persist", "(ox.zone, ox.power)", {("battlefield", 1)}),
        ("Undying", "(ox.zone, ox.power)", {("battlefield", 3)}),
        ("Afterlife 2", "count(name='Spirit Token')", {2}),
        ("Soulshift 2", "(small.zone, big.zone)", {("hand", "graveyard"), ("graveyard", "graveyard")}),
    ],
)
def test_on_dying(keyword, expression, expected):
    spirits = ["small {2} [Creature — Spirit] 1/1", "big {3} [Creature — Spirit] 1/1"]
    exactly(expected, expression, {"destroy": "ox"}, A=f"ox 2/2 {keyword}", graveyard=spirits)


def test_undying_and_persist_return_a_creature_once():
    for keyword in ("Persist", "Undying"):
        proves("ox.zone == 'graveyard'", {"destroy": "ox"}, {"destroy": "ox"}, A=f"ox 2/2 {keyword}")


def test_characteristics_that_keywords_define():
    proves("ox.is_a('goat') and elk.colors == ''", hand=["ox 1/1 Changeling", "elk {G} 1/1 Devoid"])


def test_on_casting_a_spell():
    proves("ox.power == 2", cast("zap"), cast("cub"), A="ox 1/1 Prowess", hand=[ZAP, "cub {0} 1/1"])
    exactly({(21, 20), (22, 19)}, "(A.life, B.life)", cast("zap"), mana="B", A="ox 1/1 Extort", hand=ZAP)


def test_on_entering():
    proves("ox.power == 2", {"enter": "cub"}, {"enter": "elk"}, A="ox 1/1 Evolve", hand=["cub 1/2", "elk 2/2"])
    axe = "axe [Artifact — Equipment] Living weapon\nEquipped creature gets +1/+1."
    proves("axe.attached_to.is_a('germ')", {"enter": "axe"}, hand=axe)
    exactly({(3, 0), (1, 2)}, "(ox.power, count(token=True))", {"enter": "ox"}, hand="ox 1/1 Fabricate 2")
    play = ({"enter": "ox"}, {"damage": "B", "amount": 1}, {"enter": "elk"})
    proves("(ox.power, elk.power) == (1, 3)", *play, hand=["ox 1/1 Bloodthirst 2", "elk 1/1 Bloodthirst 2"])


def test_modular_passes_its_counters_on():
    parts = {"hand": "ox 0/0 Modular 2", "A": "bot [Artifact Creature — Golem] 1/1"}
    exactly({1, 3}, "bot.power", {"enter": "ox"}, {"destroy": "ox"}, **parts)


def test_what_is_owed_at_each_upkeep():
    stays = {"check": ["ox.zone == 'battlefield'"]}
    proves(
        "ox.zone == 'graveyard'", {"enter": "ox"}, advance("draw", 3), stays, advance("draw", 5), hand="ox 1/1 Fading 1"
    )
    expected = {(20, "graveyard"), (19, "graveyard"), (17, "battlefield")}
    exactly(expected, "(A.life, ox.zone)", advance("draw", 5), A="ox 1/1 Cumulative upkeep—Pay 1 life.")


@pytest.mark.parametrize(
    ("zone", "text", "claim"),
    [
        ("hand", "Cycling {0}", "cub.zone == 'graveyard' and top.zone == 'hand'"),
        ("hand", "Reinforce 2—{0}", "cub.zone == 'graveyard' and ox.power == 3"),
        ("graveyard", "Scavenge {0}", "cub.zone == 'exile' and ox.power == 5"),
    ],
)
def test_abilities_of_a_card(zone, text, claim):
    proves(claim, activate("cub"), A="ox 1/1", library="top", **{zone: f"cub 4/4 {text}"})


def test_typecycling_finds_only_that_type():
    parts = {"hand": "cub 1/1 Forestcycling {0}", "library": ["top", "wood [Land — Forest]"]}
    exactly({("library", "hand"), ("library", "library")}, "(top.zone, wood.zone)", activate("cub"), **parts)


def test_outlast_and_equip_are_sorceries():
    sources = ["ox 1/1 Outlast {0}", "axe [Artifact — Equipment] Equip {0}"]
    play = (cannot(activate("ox")), cannot(activate("axe")), advance("main1"), activate("ox"), activate("axe"))
    proves("ox.tapped and ox.power == 2 and axe.attached_to == ox", *play, step="upkeep", A=sources)


def test_megamorph_turns_up_with_a_counter():
    play = (cast("cub"), {"check": ["cub.power == 2"]}, {"turn_face_up": "cub"})
    proves("cub.power == 6", *play, mana="GGG", hand="cub {9} 5/5 Megamorph {0}")


def test_a_suspended_creature_arrives_with_haste():
    play = ({"suspend": "cub"}, advance("draw", 3), {"check": ["cub.counters('time') == 1"]}, advance("draw", 5))
    exactly(
        {("battlefield", True), ("exile", False)},
        "(cub.zone, cub.has('haste'))",
        *play,
        hand="cub {9} 1/1 Suspend 2—{0}",
    )


def test_prowl_needs_a_hit_by_a_creature_of_its_type():
    parts = {"A": ["ox [Creature — Rogue] 1/1", "yak 1/1"], "hand": "cub {9} [Creature — Rogue] 1/1 Prowl {0}"}
    proves("cub.zone == 'battlefield'", attack("ox B"), advance("main2"), cast("cub"), **parts)
    proves(None, attack("yak B"), advance("main2"), cannot(cast("cub")), **parts)


def test_a_card_that_has_an_adventure_is_not_just_any_card():
    urn = "urn [Artifact] Whenever you cast a creature spell that has an Adventure, you gain 1 life."
    proves("A.life == 20", cast("cub"), A=urn, hand="cub {0} 1/1")
