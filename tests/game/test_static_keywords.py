"""Keywords that stand for triggered abilities, static abilities and replacement effects."""

import pytest
from made_up import card, cast, check, creature, named, proves, relic, spell, until, values

GROWTH = 'it.counters("+1/+1")'
CUB = named("Cub", "cub")
BARREN = relic("Barren", "Counters can't be put on creatures.")


def casting(text, *others, **zones):
    """The cards and the side for casting a creature with this text, known as `it`."""
    return [creature("Thing", text), BARREN], {"battlefield": list(others), "hand": [named("Thing", "it")], **zones}


def test_riot_gives_a_counter_or_haste():
    assert values(*casting("Riot"), [cast("it")], GROWTH, 'it.has("haste")') == {(1, False), (0, True)}
    assert values(*casting("Riot", "Barren"), [cast("it")], GROWTH, 'it.has("haste")') == {(0, True)}


def test_unleash_trades_blocking_for_a_counter():
    assert values(*casting("Unleash"), [cast("it")], GROWTH) == {0, 1}
    play = [cast("it"), until(2), {"attack": [["cub", "A"]]}, {"block": [["it", "cub"]]}]
    assert values(*casting("Unleash"), play, GROWTH, b=[CUB]) == {0}


def test_devour_counts_what_was_sacrificed():
    assert values(*casting("Devour 2", "2 Cub"), [cast("it")], GROWTH, "count()") == {(0, 3), (2, 2), (4, 1)}


def test_graft_may_move_a_counter():
    play = [cast("it"), {"enter": "cub"}]
    assert values(*casting("Graft 2", exile=[CUB]), play, GROWTH, "cub.power") == {(2, 2), (1, 3)}


def test_vanishing_ends_with_the_last_counter():
    play = [cast("it"), until(3), check('it.counters("time") == 1'), until(5)]
    proves(*casting("Vanishing 2"), play, 'it.zone == "graveyard"')
    proves(*casting("Vanishing 2", "Barren"), [cast("it"), until(5)], 'it.zone == "battlefield"')


def test_a_creature_can_exploit_itself():
    text = "Exploit\nWhen ~ exploits a creature, you gain 1 life."
    found = values(*casting(text, CUB), [cast("it")], "A.life", "it.zone", "cub.zone")
    assert found == {
        (20, "battlefield", "battlefield"),
        (21, "graveyard", "battlefield"),
        (21, "battlefield", "graveyard"),
    }


def test_bloodthirst_x_counts_the_damage():
    proves(*casting("Bloodthirst X"), [{"damage": "B", "amount": 3}, cast("it")], f"{GROWTH} == 3")


def test_absorb_prevents_some_damage():
    proves(*casting("Absorb 1"), [cast("it"), {"damage": "it", "amount": 2}], "it.damage == 1")


def test_backup_shares_only_the_abilities_below_it():
    claims = ['cub.has("flying")', 'not cub.has("reach")', "cub.power == 3"]
    found = values(*casting("Reach\nBackup 1\nFlying", CUB), [cast("it")], "it.power", *claims)
    assert found == {(2, True, True, True), (3, False, True, False)}


def test_champion_holds_a_creature_until_it_leaves():
    cards, a = casting("Champion a Bear", CUB)
    assert values(cards, a, [cast("it")], "it.zone", "cub.zone") == {
        ("battlefield", "exile"),
        ("graveyard", "battlefield"),
    }
    proves(cards, a, [cast("it"), {"exile": "it"}], 'cub.zone == "battlefield"')


def test_soulbond_lasts_while_both_stay():
    cards, a = casting(
        "Soulbond\nAs long as ~ is paired with another creature, each of those creatures gets +1/+1.", CUB
    )
    assert values(cards, a, [cast("it")], "it.power", "cub.power") == {(2, 2), (3, 3)}
    proves(
        cards, a, [cast("it"), {"gain_control": "cub", "by": "B"}, {"gain_control": "cub", "by": "A"}], "it.power == 2"
    )


@pytest.mark.parametrize(("library", "zones"), [("3 Forest", {"hand", "graveyard"}), ("2 Forest", {"graveyard"})])
def test_dredge_needs_enough_cards(library, zones):
    a = {"graveyard": [named("Thing", "it")], "library": [library]}
    found = values([creature("Thing", "Dredge 3")], a, [{"draw": "A", "amount": 1}], "it.zone", 'count(zone="hand")')
    assert found == {(zone, 1) for zone in zones}


@pytest.mark.parametrize("step", [{"destroy": "cub"}, {"destroy": ["cub", "Cloak"]}, {"damage": "cub", "amount": 5}])
def test_umbra_armor_is_destroyed_instead(step):
    cloak = card("Cloak", "Enchantment — Aura", "Enchant creature\nUmbra armor")
    proves([cloak], [CUB, {"card": "Cloak", "attached": "cub"}], [step], "count() == 1", 'cub.zone == "battlefield"')


@pytest.mark.parametrize(("x", "drawn"), [(4, 0), (5, 1)])
def test_ravenous(x, drawn):
    maw = {**creature("Maw", "Ravenous"), "cost": "{X}"}
    a = {"hand": [named("Maw", "it")], "mana": "C" * x}
    proves([maw], a, [cast("it", x=x)], f"{GROWTH} == {x}", f'count(zone="hand") == {drawn}')


@pytest.mark.parametrize(
    ("text", "bearer", "power"),
    [("For Mirrodin!", "Rebel", 3), ("Job select", "Hero", 2), ("Living weapon", "Germ", 1)],
)
def test_equipment_that_brings_its_bearer(text, bearer, power):
    blade = card("Blade", "Artifact — Equipment", f"{text}\nEquipped creature gets +1/+1.")
    proves([blade], {"hand": ["Blade"]}, [cast("Blade")], f'any(o.power == {power} for o in objects(type="{bearer}"))')


DIES = [cast("it"), {"destroy": "it"}]
ATTACKS = [{"attack": [["it", "B"]]}, {"advance": "main2"}]


@pytest.mark.parametrize(
    ("text", "play", "claim"),
    [
        ("Afterlife 2", DIES, 'count(type="Spirit") == 2'),
        ("Persist", DIES, "it.power == 1"),
        ("Persist", [*DIES, {"destroy": "it"}], 'it.zone == "graveyard"'),
        ("Undying", DIES, "it.power == 3"),
        ("Evolve", [cast("it"), {"enter": "cub"}, {"enter": "ox"}], "it.power == 3"),
        ("Fading 1", [cast("it"), until(3), check('it.zone == "battlefield"'), until(5)], 'it.zone == "graveyard"'),
        ("Cumulative upkeep {1}", [cast("it"), until(3)], 'it.zone == "graveyard"'),
        ("Haste, exalted", [cast("it"), *ATTACKS], "B.life == 17"),
        ("Haste, ingest", [cast("it"), *ATTACKS], 'count(zone="exile", owner=B) == 1'),
        ("Haste, mentor", [cast("it"), {"enter": "imp"}, {"attack": [["it", "B"], ["imp", "B"]]}], "imp.power == 2"),
        ("Prowess", [cast("it"), cast("Trinket")], "it.power == 3"),
    ],
)
def test_keywords_that_leave_no_choice(text, play, claim):
    cards, a = casting(text, exile=[CUB, named("Ox", "ox"), named("Imp", "imp")])
    a["hand"].append("Trinket")
    proves([*cards, creature("Ox", pt="1/3"), creature("Imp", "Haste", "1/1"), relic("Trinket", "")], a, play, claim)


def test_fabricate_gives_counters_or_servos():
    assert values(*casting("Fabricate 2"), [cast("it")], GROWTH, "count()") == {(2, 1), (0, 3)}


def test_modular_passes_on_its_counters():
    cards, a = casting("Modular 2", named("Golem", "golem"))
    assert values([*cards, card("Golem", "Artifact Creature", pt="1/1")], a, DIES, "golem.power") == {1, 3}


def test_soulshift_returns_a_small_enough_spirit():
    cards, a = casting("Soulshift 1", graveyard=[named("Wisp", "wisp"), named("Shade", "shade")])
    spirits = [
        {**card(name, "Creature — Spirit", pt="1/1"), "cost": cost}
        for name, cost in (("Wisp", "{1}"), ("Shade", "{2}"))
    ]
    found = values([*cards, *spirits], a, DIES, "wisp.zone", "shade.zone")
    assert found == {("hand", "graveyard"), ("graveyard", "graveyard")}


def test_extort_drains_each_opponent():
    a = {"battlefield": ["Thing", "Swamp"], "hand": ["Cub"]}
    found = values([creature("Thing", "Extort")], a, [cast("Cub")], "A.life", "B.life", players=["A", "B", "C"])
    assert found == {(20, 20), (22, 19)}


def test_living_metal_is_a_creature_on_your_turn():
    cart = card("Cart", "Artifact — Vehicle", "Living metal", "3/3")
    proves([cart], [named("Cart", "it")], [check("it.power == 3"), until(2)], 'not it.is_a("creature")')


def test_a_quality_of_your_choice():
    dye = spell("Dye", "Target creature becomes the color of your choice until end of turn.")
    assert values([dye], {"battlefield": [CUB], "hand": ["Dye"]}, [cast("Dye")], "cub.colors") == set("WUBRG")
