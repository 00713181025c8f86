"""Any number of objects. Each true claim has a twin that fails on one large board, which must be the one found."""

import pytest
from tabletop import activate, advance, attack, block, board, cannot, card, cast, placed, result

from apnap.verify.results import Limits

N = {"n": "0.."}
SWEEP = "sweep {0} Destroy all creatures."
SWARM = "swarm {X} Create X 1/1 green Elf creature tokens."
VIAL = card("Vial", "Artifact", "{T}: Add {C}{C}.")


def herd(text="", kind="Creature — Otter", count="n", name="Kit", **state):
    return placed(card(name, kind, text, "2/2" if "Creature" in kind else None, cost="{G}"), count=count, **state)


def shrines(text, **more):
    return herd(text, "Enchantment", name="Shrine", **more)


def lands(name="Forest", count="n", **more):
    return placed(name, count=count, **more)


OTTERS = 'count(name="Kit")'
# An amount, what it comes to, the steps, and the board.
CASES = {
    "a count": (
        "A.life",
        "20 + n",
        [cast("tally")],
        {"A": [herd(), "tally {0} You gain 1 life for each Otter you control."]},
    ),
    "total power": (
        "A.life",
        "20 + 2 * n",
        [cast("tally")],
        {"A": [herd(), "tally {0} You gain life equal to the total power of creatures you control."]},
    ),
    "devotion": (
        "A.life",
        "20 + n",
        [cast("tally")],
        {"A": [herd(), "tally {0} You gain life equal to your devotion to green."]},
    ),
    "anthems": ("ox.power", "3 + n", [], {"A": [shrines("Creatures you control get +1/+1."), "ox 3/3"]}),
    "lords": (
        'sum(1 for x in objects(type="Otter") if x.power == n + 1)',
        "n",
        [],
        {"A": [herd("Other Otters you control get +1/+1.")]},
    ),
    "many watch one": (
        "A.life",
        "20 + n",
        [{"destroy": "ox"}],
        {"A": [shrines("Whenever a creature dies, you gain 1 life."), "ox 3/3"]},
    ),
    "one watches many": (
        "A.life",
        "20 + n",
        [cast("sweep")],
        {"A": [herd(), SWEEP, "urn [Artifact] Whenever a creature dies, you gain 1 life."]},
    ),
    "each watches itself": (
        'count(type="Elf")',
        "n",
        [cast("sweep")],
        {"A": [herd("When ~ dies, create a 1/1 green Elf creature token."), SWEEP]},
    ),
    "each acts on itself": (
        'sum(x.counters("+1/+1") for x in objects(type="Otter"))',
        "n",
        [{"gain_life": "A"}],
        {"A": [herd("Whenever you gain life, put a +1/+1 counter on ~.")]},
    ),
    "each comes back": (
        'sum(x.power for x in objects(type="Otter"))',
        "3 * n",
        [cast("sweep")],
        {"A": [herd("Undying"), SWEEP]},
    ),
    "triggers set off triggers": (
        "ox.power",
        "3 + n",
        [{"draw": "A"}],
        {
            "A": [
                shrines("Whenever you draw a card, you gain 1 life."),
                "ox 3/3 Whenever you gain life, put a +1/+1 counter on ~.",
            ]
        },
    ),
    "triggers with targets": (
        "A.life + B.life",
        "40 + n",
        [{"draw": "A"}],
        {"A": [shrines("Whenever you draw a card, target player gains 1 life.")]},
    ),
    "tokens": ('count(type="Elf")', "n", [cast("swarm", x="n")], {"hand": SWARM, "mana": {"C": "n"}}),
    "a sweeper": (
        'count(zone="graveyard", type="Otter")',
        "n",
        [cast("hail")],
        {"A": [herd(), "hail {0} ~ deals 2 damage to each creature."]},
    ),
    "exiled instead": (
        'count(zone="exile")',
        "n",
        [cast("sweep")],
        {"A": [herd(), SWEEP, "urn [Artifact] If a creature would die, exile it instead."]},
    ),
    "one is picked": (OTTERS, "n", [cast("cull")], {"A": [herd(count="n + 1"), "cull {0} Destroy target creature."]}),
    "two are sacrificed": (
        OTTERS,
        "n",
        [cast("cull")],
        {"A": [herd(count="n + 2"), "cull {0} Sacrifice two creatures."]},
    ),
    "one is named": (OTTERS, "n", [{"destroy": "Kit"}], {"A": [herd(count="n + 1")]}),
    "additions": (
        'ox.counters("+1/+1")',
        "1 + n",
        [{"add_counters": "ox", "kind": "+1/+1"}],
        {
            "A": [
                shrines(
                    "If one or more +1/+1 counters would be put on a creature you control,"
                    " that many plus one +1/+1 counters are put on it instead."
                ),
                "ox 3/3",
            ]
        },
    ),
    "cost increases": (
        "count(tapped=True)",
        "2 * n",
        [cast("tally")],
        {"A": [shrines("Spells cost {2} more to cast."), lands(count="2 * n + 1"), "tally {0} You gain 1 life."]},
    ),
    "cost reductions": (
        "count(tapped=True)",
        "max(0, 12 - n)",
        [cast("tally")],
        {"A": [shrines("Spells cost {1} less to cast."), lands(count="n + 12"), "tally {12} You gain 1 life."]},
    ),
    "a search elsewhere": (
        'count(zone="graveyard")',
        "n + 1",
        [cast("seek")],
        {
            "hand": "seek {0} Search your library for a land card, put it into your hand, then shuffle.",
            "graveyard": [lands()],
            "library": ["Forest"],
        },
    ),
    "draws": ('count(zone="hand")', "n", [{"draw": "A", "amount": "n"}], {"library": [lands(count="2 * n")]}),
    "milling": ('count(zone="graveyard")', "n", [{"mill": "A", "amount": "n + 3"}], {"library": [lands()]}),
    "paying": ("count(tapped=True)", "n", [cast("swarm", x="n")], {"hand": SWARM, "A": [lands(count="n + 2")]}),
    "paying from two herds": (
        "count(tapped=True)",
        "n",
        [cast("swarm", x="n")],
        {"hand": SWARM, "A": [lands(), lands("Island")]},
    ),
    "one of many is activated": ("count(tapped=False)", "n", [activate("Forest")], {"A": [lands(count="n + 1")]}),
    "attacking": (
        "B.life + 2 * count(tapped=True)",
        "2 * n + 1",
        [attack("any"), advance("main2")],
        {"A": [herd()], "B": {"life": "2 * n + 1"}},
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_an_amount_is_proved_for_every_count(name):
    amount, value, play, keys = CASES[name]
    found = result(board(*play, for_all=N, always=f"{amount} == {value}", **keys))
    assert (found.verdict, found.faults) == ("proved", ()), found.reason


@pytest.mark.parametrize("name", CASES)
def test_its_twin_is_refuted_on_the_smallest_board(name):
    amount, value, play, keys = CASES[name]
    found = result(board(*play, for_all=N, never=f"{amount} == {value} and n >= 9", **keys))
    assert (found.verdict, found.counterexample and found.counterexample.bindings) == ("refuted", {"n": 9}), (
        found.reason
    )


def test_a_game_that_ends_midway_leaves_the_other_triggers_unresolved():
    drain = shrines("Whenever you draw a card, each opponent loses 3 life and you gain 1 life.")
    assert result(board({"draw": "A"}, for_all=N, A=[drain], always="A.life == 20 + min(n, 7)")).verdict == "proved"


def test_every_interleaving_of_two_herds_of_triggers_is_an_outcome():
    gain = shrines("Whenever you draw a card, you gain 1 life.")
    drain = herd("Whenever you draw a card, each opponent loses 20 life.", count="m")
    keys = {"for_all": {"n": "0..", "m": "1..", "k": "0.."}, "given": "k <= n", "A": [gain, drain]}
    claims = {"possible": "A.life == 20 + k", "always": "20 <= A.life <= 20 + n and A.won"}
    assert result(board({"draw": "A"}, **keys, **claims)).verdict == "proved"


def test_a_multiplier_may_come_anywhere_among_the_additions():
    _, _, play, keys = CASES["additions"]
    twice = (
        "urn [Artifact] If one or more +1/+1 counters would be put on a creature you control,"
        " twice that many +1/+1 counters are put on it instead."
    )
    keys = {"for_all": {"n": "0..", "k": "0.."}, "given": "k <= n", "A": [*keys["A"], twice]}
    claims = {"possible": 'ox.counters("+1/+1") == 2 + n + k', "always": 'ox.counters("+1/+1") <= 2 + 2 * n'}
    assert result(board(*play, **keys, **claims)).verdict == "proved"


def test_a_herd_that_a_redirection_brings_to_apply_adds_once_for_each_member():
    more = shrines("If a source would deal damage to a creature, it deals that much damage plus 1 instead.")
    guard = "ox 0/9 Indestructible\nAll damage that would be dealt to you is dealt to ~ instead."
    twice = "urn [Artifact] If a source would deal damage to you, it deals double that damage instead."
    keys = {"for_all": N, "A": [more, guard, twice, "zap {0} ~ deals 1 damage to you."]}
    claim = {"of": "ox.damage", "are": ["1 + n", "2 + n"]}
    assert result(board(cast("zap"), **keys, exactly=[claim]), limits=Limits(values=4)).verdict == "proved"


@pytest.mark.parametrize(("lost", "verdict"), [("1 + n", "proved"), ("1 + n * n", "refuted")])
def test_what_one_member_has_set_up_adds_just_once(lost, verdict):
    more = shrines(
        "When a creature dies, until end of turn, if a source you control would deal damage to a permanent or player,"
        " it deals that much damage plus 1 instead."
    )
    keys = {"for_all": {"n": "2..7"}, "A": [more, "ox 1/1", "zap {0} ~ deals 1 damage to each opponent."]}
    assert result(board({"destroy": "ox"}, cast("zap"), **keys, always=f"B.life == 20 - ({lost})")).verdict == verdict


def test_no_source_of_mana_is_needless():
    keys = {"for_all": {"n": "3.."}, "hand": SWARM, "A": [lands(), VIAL]}
    claim = {"of": "(count(tapped=True), A.mana())", "are": ["(3, 0)", "(2, 0)"]}
    assert result(board(cast("swarm", x=3), **keys, exactly=[claim])).verdict == "proved"


def test_too_few_sources_are_refused_by_the_rule_of_paying():
    step = cannot(cast("swarm", x="n + 1")) | {"illegal": "601.2h"}
    assert result(board(step, for_all=N, hand=SWARM, A=[lands()], always="True")).verdict == "proved"


def test_too_few_sources_with_a_choice_of_mana_are_refused_by_that_rule_too():
    step, fen = cannot(cast("swarm", x="n + 1")) | {"illegal": "601.2h"}, card("Fen", "Land", "{T}: Add {B} or {G}.")
    assert result(board(step, for_all=N, hand=SWARM, A=[lands(fen)], always="True")).verdict == "proved"


@pytest.mark.parametrize(("least", "verdict"), [(2, "proved"), (1, "refuted")])
def test_each_member_gives_a_land_play(least, verdict):
    keys = {"hand": [lands(count=3)], "A": [shrines("You may play an additional land on each of your turns.")]}
    found = result(board(*[{"land": "Forest"}] * 3, for_all={"n": f"{least}.."}, always="count() == n + 3", **keys))
    assert found.verdict == verdict, found.reason


def test_each_blocker_may_stop_one_attacker():
    keys = {"for_all": {"n": "2.."}, "A": [herd()], "B": {"life": "2 * n", "battlefield": ["ox 3/3", "elk 3/3"]}}
    claim = {"of": OTTERS, "are": ["n", "n - 1", "n - 2"]}
    assert result(board(attack("any"), block("any"), advance("main2"), **keys, exactly=[claim])).verdict == "proved"


def test_a_status_stays_open_until_it_is_counted():
    flags = {f"t{number}": "bool" for number in range(20)}
    keys = {"for_all": flags, "A": [placed("Cub", tapped=flag) for flag in flags]}
    keys["hand"] = "tally {0} You gain 1 life for each tapped creature you control."
    found = result(board(cast("tally"), always="A.life == 20 + count(tapped=True)", **keys))
    assert (found.verdict, found.states < 20) == ("proved", True)
    bindings = result(board(cast("tally"), never="A.life == 39 and t19 and not t7", **keys)).counterexample.bindings
    assert [flag for flag, is_tapped in bindings.items() if not is_tapped] == ["t7"]


# Each claim is true of one or two objects, or of a herd that is taken for one, and false of three.
@pytest.mark.parametrize(
    ("claim", "play", "keys"),
    [
        (f"{OTTERS} >= n - 2", [cast("cull")], {"A": [herd(), "cull {0} Sacrifice any number of creatures."]}),
        (f"{OTTERS} >= n - 2", [attack("ox B"), block("any"), advance("main2")], {"A": ["ox 9/9"], "B": [herd()]}),
        ("A.life < 26", [cast("hail")], {"A": [herd(), "hail {0} Lifelink\n~ deals 2 damage to each creature."]}),
        ('count(zone="graveyard") < 2', [advance("upkeep")], {"A": [herd(kind="Legendary Creature — Otter")]}),
        ('count(zone="hand", owner=A) == n + 5', [advance("upkeep")], {"hand": [lands(count="n + 5")]}),
        (
            'ox.counters("+1/+1") < 8',
            [{"add_counters": "ox", "kind": "+1/+1"}],
            {
                "A": [
                    shrines(
                        "If one or more +1/+1 counters would be put on a creature you control,"
                        " twice that many +1/+1 counters are put on it instead."
                    ),
                    "ox 3/3",
                ]
            },
        ),
        ("all(x == y for x in objects() for y in objects()) or n < 3", [], {"A": [herd()]}),
    ],
)
def test_what_herds_cannot_play_is_played_count_by_count(claim, play, keys):
    found = result(board(*play, for_all=N, always=claim, **keys))
    assert (found.verdict, found.counterexample and found.counterexample.bindings) == ("refuted", {"n": 3}), (
        found.reason
    )


RAISE = "raise {0} Return all creature cards from your graveyard to the battlefield"
# Each claim is true if the herd is taken for one object, and false of two.
TOLD_APART = {
    "redirected damage": (
        "ox.damage <= 2",
        [cast("hail")],
        {
            "A": [
                herd(),
                "ox 0/9 All damage that would be dealt to other creatures you control is dealt to ~ instead.",
                "hail {0} ~ deals 1 damage to each creature.",
            ]
        },
    ),
    "whom each attacks": (
        "B.life == 19 or C.life == 20",
        [attack("ox B"), cast("raise"), advance("main2")],
        {"players": list("ABC"), "A": ["ox 1/1", f"{RAISE} tapped and attacking."], "graveyard": [herd()]},
    ),
    "which event uses up a limit": (
        "A.life == 25",
        [cast("raise")],
        {
            "A": [
                f"{RAISE}.",
                "urn [Enchantment] Whenever a creature enters, you gain life equal to its power."
                " This ability triggers only once each turn.",
            ],
            "graveyard": [herd(), "ox 5/5"],
        },
    ),
    "triggers that target each other": (
        "A.life == 20 + n",
        [{"draw": "A"}],
        {
            "A": [
                herd("Whenever you draw a card, choose one —\n• Counter target triggered ability.\n• You gain 1 life.")
            ]
        },
    ),
    "a choice that the board leaves out": (
        "A.life != 20",
        [{"draw": "A"}],
        {
            "A": [
                shrines(
                    "As ~ enters, choose a color.\nAs ~ enters, choose Ebb or Flow.\n"
                    "• Ebb — Whenever you draw a card, you lose 1 life.\n"
                    "• Flow — Whenever you draw a card, you gain 1 life.",
                    chosen="red",
                )
            ]
        },
    ),
    "an effect that outlasts its test": (
        'all(x.power == 2 for x in objects(type="Otter"))',
        [],
        {
            "A": [
                herd("Other creatures without flying get +1/+1 and are black in addition to their other colors."),
                "urn [Enchantment] All creatures have flying.",
            ]
        },
    ),
}


@pytest.mark.parametrize("name", TOLD_APART)
def test_members_that_could_fare_differently_are_not_taken_for_one(name):
    claim, play, keys = TOLD_APART[name]
    found = result(board(*play, for_all={"n": "2..7"}, always=claim, **keys))
    assert (found.verdict, found.counterexample and found.counterexample.bindings) == ("refuted", {"n": 2}), (
        found.reason
    )


def test_an_undecided_verdict_says_why_herds_were_no_use():
    keys = {"for_all": {"n": "1.."}, "A": [herd(kind="Legendary Creature — Otter")]}
    found = result(board(always=f"{OTTERS} == 1", **keys), limits=Limits(values=4))
    assert found.verdict == "undecided" and "the rules tell one Kit from another" in found.reason


def test_a_herd_among_effects_that_add_does_so_for_each_member():
    adds = "If you would gain life, you gain that much life plus {} instead.".format
    boons = [card(f"Well {more}", "Enchantment", adds(more)) for more in (2, 3)]
    text = board({"gain_life": "A", "amount": 1}, A=[*boons, shrines(adds(1))], for_all=N, always="A.life == 26 + n")
    assert result(text).verdict == "proved"
