"""Keywords that stand for triggered abilities, static abilities and replacement effects."""

import pytest
from tabletop import (
    advance,
    card,
    cast,
    check,
    creature,
    enchantment,
    instant,
    named,
    proves,
    values,
)

GROWTH = 'it.counters("+1/+1")'
CUB = named("Cub", "cub")
BARREN = enchantment("Barren", "Counters can't be put on creatures.")


def casting(text, *others, cards=(), **zones):
    """The cards and the side for casting a creature with this text, known as `it`."""
    return {
        "cards": [creature("Thing", text), BARREN, *cards],
        "A": {"battlefield": list(others), "hand": [named("Thing", "it")], **zones},
    }


def test_riot_gives_a_counter_or_haste():
    assert values([GROWTH, 'it.has("haste")'], cast("it"), **casting("Riot")) == {(1, False), (0, True)}
    assert values([GROWTH, 'it.has("haste")'], cast("it"), **casting("Riot", "Barren")) == {(0, True)}


def test_unleash_trades_blocking_for_a_counter():
    assert values(GROWTH, cast("it"), **casting("Unleash")) == {0, 1}
    play = [cast("it"), advance("main1", 2), {"attack": [["cub", "A"]]}, {"block": [["it", "cub"]]}]
    assert values(GROWTH, *play, **casting("Unleash"), B=[CUB]) == {0}


def test_devour_counts_what_was_sacrificed():
    assert values([GROWTH, "count()"], cast("it"), **casting("Devour 2", "2 Cub")) == {(0, 3), (2, 2), (4, 1)}


def test_graft_may_move_a_counter():
    play = [cast("it"), {"enter": "cub"}]
    assert values([GROWTH, "cub.power"], *play, **casting("Graft 2", exile=[CUB])) == {(2, 2), (1, 3)}


def test_vanishing_ends_with_the_last_counter():
    play = [cast("it"), advance("main1", 3), check('it.counters("time") == 1'), advance("main1", 5)]
    proves('it.zone == "graveyard"', *play, **casting("Vanishing 2"))
    proves('it.zone == "battlefield"', cast("it"), advance("main1", 5), **casting("Vanishing 2", "Barren"))


def test_a_creature_can_exploit_itself():
    text = "Exploit\nWhen ~ exploits a creature, you gain 1 life."
    found = values(["A.life", "it.zone", "cub.zone"], cast("it"), **casting(text, CUB))
    assert found == {
        (20, "battlefield", "battlefield"),
        (21, "graveyard", "battlefield"),
        (21, "battlefield", "graveyard"),
    }


def test_bloodthirst_x_counts_the_damage():
    proves(f"{GROWTH} == 3", {"damage": "B", "amount": 3}, cast("it"), **casting("Bloodthirst X"))


def test_absorb_prevents_some_damage():
    proves("it.damage == 1", cast("it"), {"damage": "it", "amount": 2}, **casting("Absorb 1"))


def test_backup_shares_only_the_abilities_below_it():
    claims = ['cub.has("flying")', 'not cub.has("reach")', "cub.power == 3"]
    found = values(["it.power", *claims], cast("it"), **casting("Reach\nBackup 1\nFlying", CUB))
    assert found == {(2, True, True, True), (3, False, True, False)}


def test_champion_holds_a_creature_until_it_leaves():
    parts = casting("Champion a Bear", CUB)
    assert values(["it.zone", "cub.zone"], cast("it"), **parts) == {
        ("battlefield", "exile"),
        ("graveyard", "battlefield"),
    }
    proves('cub.zone == "battlefield"', cast("it"), {"exile": "it"}, **parts)


def test_soulbond_lasts_while_both_stay():
    parts = casting("Soulbond\nAs long as ~ is paired with another creature, each of those creatures gets +1/+1.", CUB)
    assert values(["it.power", "cub.power"], cast("it"), **parts) == {(2, 2), (3, 3)}
    proves(
        "it.power == 2",
        cast("it"),
        {"gain_control": "cub", "by": "B"},
        {"gain_control": "cub", "by": "A"},
        **parts,
    )


@pytest.mark.parametrize(("library", "zones"), [("3 Forest", {"hand", "graveyard"}), ("2 Forest", {"graveyard"})])
def test_dredge_needs_enough_cards(library, zones):
    a = {"graveyard": [named("Thing", "it")], "library": [library]}
    found = values(
        ["it.zone", 'count(zone="hand")'], {"draw": "A", "amount": 1}, cards=[creature("Thing", "Dredge 3")], A=a
    )
    assert found == {(zone, 1) for zone in zones}


@pytest.mark.parametrize("step", [{"destroy": "cub"}, {"destroy": ["cub", "Cloak"]}, {"damage": "cub", "amount": 5}])
def test_umbra_armor_is_destroyed_instead(step):
    cloak = card("Cloak", "Enchantment — Aura", "Enchant creature\nUmbra armor")
    proves(
        ["count() == 1", 'cub.zone == "battlefield"'],
        step,
        cards=[cloak],
        A=[CUB, {"card": "Cloak", "attached": "cub"}],
    )


@pytest.mark.parametrize(("x", "drawn"), [(4, 0), (5, 1)])
def test_ravenous(x, drawn):
    maw = creature("Maw", "Ravenous", cost="{X}")
    a = {"hand": [named("Maw", "it")], "mana": "C" * x}
    proves([f"{GROWTH} == {x}", f'count(zone="hand") == {drawn}'], cast("it", x=x), cards=[maw], A=a)


@pytest.mark.parametrize(
    ("text", "bearer", "power"),
    [("For Mirrodin!", "Rebel", 3), ("Job select", "Hero", 2), ("Living weapon", "Germ", 1)],
)
def test_equipment_that_brings_its_bearer(text, bearer, power):
    blade = card("Blade", "Artifact — Equipment", f"{text}\nEquipped creature gets +1/+1.")
    proves(
        f'any(o.power == {power} for o in objects(type="{bearer}"))',
        cast("Blade"),
        cards=[blade],
        A={"hand": ["Blade"]},
    )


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
        (
            "Fading 1",
            [cast("it"), advance("main1", 3), check('it.zone == "battlefield"'), advance("main1", 5)],
            'it.zone == "graveyard"',
        ),
        ("Cumulative upkeep {1}", [cast("it"), advance("main1", 3)], 'it.zone == "graveyard"'),
        ("Haste, exalted", [cast("it"), *ATTACKS], "B.life == 17"),
        ("Haste, ingest", [cast("it"), *ATTACKS], 'count(zone="exile", owner=B) == 1'),
        ("Haste, mentor", [cast("it"), {"enter": "imp"}, {"attack": [["it", "B"], ["imp", "B"]]}], "imp.power == 2"),
        ("Prowess", [cast("it"), cast("Trinket")], "it.power == 3"),
    ],
)
def test_keywords_that_leave_no_choice(text, play, claim):
    exile = [CUB, named(creature("Ox", pt="1/3"), "ox"), named(creature("Imp", "Haste", "1/1"), "imp")]
    parts = casting(text, exile=exile)
    parts["A"]["hand"].append(enchantment("Trinket", ""))
    proves(claim, *play, **parts)


def test_fabricate_gives_counters_or_servos():
    assert values([GROWTH, "count()"], cast("it"), **casting("Fabricate 2")) == {(2, 1), (0, 3)}


def test_modular_passes_on_its_counters():
    parts = casting("Modular 2", named(card("Golem", "Artifact Creature", pt="1/1"), "golem"))
    assert values("golem.power", *DIES, **parts) == {1, 3}


def test_soulshift_returns_a_small_enough_spirit():
    spirits = [
        card(name, "Creature — Spirit", pt="1/1", cost=cost) for name, cost in (("Wisp", "{1}"), ("Shade", "{2}"))
    ]
    parts = casting("Soulshift 1", graveyard=[named("Wisp", "wisp"), named("Shade", "shade")], cards=spirits)
    found = values(["wisp.zone", "shade.zone"], *DIES, **parts)
    assert found == {("hand", "graveyard"), ("graveyard", "graveyard")}


def test_extort_drains_each_opponent():
    a = {"battlefield": ["Thing", "Swamp"], "hand": ["Cub"]}
    found = values(["A.life", "B.life"], cast("Cub"), cards=[creature("Thing", "Extort")], A=a, players=["A", "B", "C"])
    assert found == {(20, 20), (22, 19)}


def test_living_metal_is_a_creature_on_your_turn():
    cart = card("Cart", "Artifact — Vehicle", "Living metal", "3/3")
    proves(
        'not it.is_a("creature")', check("it.power == 3"), advance("main1", 2), cards=[cart], A=[named("Cart", "it")]
    )


def test_a_quality_of_your_choice():
    dye = instant("Dye", "Target creature becomes the color of your choice until end of turn.")
    assert values("cub.colors", cast("Dye"), cards=[dye], A={"battlefield": [CUB], "hand": ["Dye"]}) == set("WUBRG")
