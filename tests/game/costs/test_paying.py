"""Making mana and paying costs, on made-up cards."""

import itertools
import random

import pytest
from tabletop import (
    activate,
    advance,
    board,
    cannot,
    cast,
    exactly,
    observed,
    placed,
    proves,
)

GAIN = "You gain 1 life."
WOOD, SEA, PEAK = "wood [Land — Forest]", "sea [Land — Island]", "peak [Land — Mountain]"
RING = "ring [Artifact] {T}: Add {C}{C}."
SEAL = "seal [Artifact] {1}, {T}: Add {W}{U}."
PRISM = "prism [Artifact] {1}, {T}: Add one mana of any color."
LENS = "lens [Artifact] {1}, {T}: Add {R}."
SHRINE = "shrine [Land] {T}: Add {G}. Spend this mana only to cast instant spells or activate abilities of artifacts."
FORGE = "forge [Land] {T}: Add {G}. Spend this mana only to activate abilities of artifacts."
DRIFT, ICICLE = "drift [Snow Land — Forest]", "icicle [Snow Artifact] {1}, {T}: Add {U}."
FROST = "frost [Artifact] {S}, {T}: Add {C}."
GROWTH = "{T}: Add {G}."


def ways(cost, sources, **settings):
    """Each way to pay: the sources that are used, and the mana that is left."""
    names = [source.split()[0] for source in sources]
    used = ", ".join(f"{name}.tapped or {name}.zone != 'battlefield'" for name in names)
    rows = observed(board(cast("zap"), hand=f"zap {cost} {GAIN}", A=sources, observe=f"({used}, A.pool)"), **settings)
    return {(" ".join(name for name, is_used in zip(names, row, strict=False) if is_used), row[-1]) for row in rows}


@pytest.mark.parametrize("reduce", [True, False])
@pytest.mark.parametrize(
    ("cost", "sources", "expected"),
    [
        ("{1}{G}", [WOOD, SEA, RING], {("wood sea", ""), ("wood ring", "C")}),
        ("{2}", [WOOD, SEA, RING], {("wood sea", ""), ("ring", "")}),
        ("{1}", [WOOD, PRISM], {("wood", "")}),
        ("{R}", [WOOD, PRISM], {("wood prism", "")}),
        ("{1}", [WOOD, SEAL], {("wood", "")}),
        ("{W}", [WOOD, SEAL], {("wood seal", "U")}),
        ("{1}{W}{U}", [WOOD, RING, SEAL], {("ring seal", "")}),
        ("{B}{W}", [WOOD, PRISM, SEAL], {("wood prism seal", "")}),
        ("{S}{1}", ["ice [Snow Land — Island]", WOOD, PEAK], {("ice wood", ""), ("ice peak", "")}),
        ("{S}{U}", ["ice [Snow Land — Island]", SEA, WOOD], {("ice sea", "")}),
        ("{G/U}", [WOOD, SEA, PEAK], {("wood", ""), ("sea", "")}),
        ("{G}{G}", ["urn [Artifact] {T}: Add {G}.\nSacrifice ~: Add {G}."], {("urn", "")}),
        ("{1}", [SHRINE, PRISM], {("shrine", "")}),
        ("{G}", [FORGE, PRISM], {("forge prism", "")}),
        ("{1}", [FORGE, PRISM], {("forge prism", "")}),
        ("{1}", [FORGE, PRISM, LENS], {("forge prism", ""), ("forge lens", "")}),
        ("{S}", [DRIFT, ICICLE], {("drift", "")}),
        ("{S}", [WOOD, ICICLE], {("wood icicle", "")}),
        ("{S}", [WOOD, PRISM, ICICLE], {("wood icicle", "")}),
        ("{U}", [WOOD, ICICLE, FROST], {("wood icicle", "")}),
        ("{C}", [WOOD, ICICLE, FROST], {("wood icicle frost", "")}),
    ],
)
def test_each_way_to_pay_with_no_needless_mana_ability(cost, sources, expected, reduce):
    assert ways(cost, sources, reduce=reduce) == expected


_SOURCES = [
    "[Land — Forest]",
    "[Land — Forest Island]",
    "[Land] {T}: Add {W} or {U}. ~ deals 1 damage to you.",
    "[Artifact] {T}: Add {C}{C}.",
    "[Artifact] {T}, Sacrifice ~: Add one mana of any color.",
    "[Artifact] {1}, {T}: Add {W}{U}.",
    "[Artifact] {1}, {T}: Add one mana of any color.",
    "[Land] {T}: Add {C}.\n{G/U}, {T}: Add {G}{G}, {G}{U}, or {U}{U}.",
    "[Land] {T}: Add {G}{U}.",
    "[Land] {T}: Add one mana of any type that a land you control could produce.",
    "[Land] {T}: Add {G}. Spend this mana only to cast creature spells.",
]


@pytest.mark.parametrize("seed", range(8))
def test_reductions_leave_the_ways_to_pay_as_they_are(seed):
    dice = random.Random(seed)
    sources = ["s9 [Land — Forest Island]", "s8 [Land — Forest]"]
    sources += [f"s{number} " + dice.choice(_SOURCES) for number in range(2)]
    cost = dice.choice(["{2}", "{1}{G}", "{G}{U}", "{1}{U}"])
    assert ways(cost, sources) == ways(cost, sources, reduce=False)


_YIELDS = {
    "[Land — Forest]": ["G"],
    "[Land — Swamp]": ["B"],
    "[Land — Forest Island]": ["G", "U"],
    "[Artifact] {T}: Add {C}{C}.": ["CC"],
    "[Land] {T}: Add {W}{U}.": ["WU"],
    "[Artifact] {T}, Sacrifice ~: Add {R} or {W}.": ["R", "W"],
}


@pytest.mark.parametrize("seed", range(12))
def test_every_number_of_colors_that_some_mana_gives_is_reached(seed):
    dice = random.Random(seed)
    texts, pool = dice.choices(list(_YIELDS), k=3), "".join(dice.choices("WBGC", k=dice.randint(0, 3)))
    all_mana = [pool + "".join(made) for made in itertools.product(*map(_YIELDS.get, texts))]
    expected = {len(set(spent) - {"C"}) for mana in all_mana for spent in itertools.combinations(mana, 3)}
    sources = [f"s{number} {text}" for number, text in enumerate(texts)]
    exactly(expected, "urn.counters('charge')", cast("urn"), hand="urn {3} [Artifact] Sunburst", mana=pool, A=sources)


def test_twenty_lands_are_paid_from_by_class():
    lands = ["wood*7 [Land — Forest]", "dual*7 [Land — Forest Island]", "any*6 [Land] {T}: Add one mana of any color."]
    tapped = "count(name='The Wood', tapped=True), count(name='The Dual', tapped=True)"
    expected = {(woods, duals) for woods in range(8) for duals in range(8) if 0 <= 12 - woods - duals <= 6}
    assert observed(board(cast("zap"), hand=f"zap {{10}}{{G}}{{U}} {GAIN}", A=lands, observe=f"({tapped})")) == expected


@pytest.mark.parametrize(
    ("rule", "allowed"),
    [
        ("Spend this mana only to cast a creature spell.", {"cub", "bot"}),
        ("Spend this mana only to cast instant or sorcery spells.", {"zap"}),
        ("Spend this mana only to cast artifact spells or activate abilities of artifacts.", {"bot", "urn"}),
        ("This mana can't be spent to cast a nonartifact spell.", {"bot", "urn"}),
    ],
)
@pytest.mark.parametrize("floating", [True, False])
def test_restricted_mana(rule, allowed, floating):
    steps = {"cub": cast("cub"), "bot": cast("bot"), "zap": cast("zap"), "urn": activate("urn")}
    hand = ["cub {G} 1/1", "bot {1} [Artifact Creature — Golem] 1/1", f"zap {{G}} {GAIN}"]
    sources = [f"den [Land] {GROWTH} {rule}", f"urn [Artifact] {{1}}: {GAIN}"]
    for name in allowed:
        refused = [cannot(step) for other, step in steps.items() if other not in allowed]
        proves("A.pool == ''", *[activate("den")] * floating, *refused, steps[name], hand=hand, A=sources)


def test_the_player_says_whether_to_spend_the_special_mana():
    den = f"den [Land] {GROWTH} If that mana is spent on a creature spell, it gains haste until end of turn."
    exactly({True, False}, "cub.has('haste')", activate("den"), cast("cub"), mana="G", A=den, hand="cub {G} 1/1")


def test_a_rider_goes_with_each_mana_that_a_replacement_adds():
    den = f"den [Land] {GROWTH} When that mana is spent to cast a creature spell, you gain 1 life."
    lens = "lens [Enchantment] If you tap a permanent for mana, it produces twice as much of that mana instead."
    proves("A.life == 22", cast("cub"), A=[den, lens], hand="cub {1}{G} 1/1")


def test_mana_that_protects_a_spell():
    den = f"den [Land] {GROWTH} Spend this mana only to cast a creature spell, and that spell can't be countered."
    play = (cast("cub", hold=True), cast("no", "cub"))
    proves("cub.zone == 'battlefield'", *play, A=den, hand="cub {G} 1/1", their_hand="no {0} Counter target spell.")


@pytest.mark.parametrize(
    ("text", "keeper", "left"),
    [
        ("", "", ""),
        ("Until end of turn, you don't lose this mana as steps and phases end.", "", "G"),
        ("", "You don't lose unspent red mana as steps and phases end.", "R"),
        ("", "Players don't lose unspent mana as steps and phases end.", "RG"),
        ("", "If you would lose unspent mana, that mana becomes colorless instead.", "CC"),
    ],
)
def test_mana_that_does_not_empty(text, keeper, left):
    sources = [f"den [Land] {GROWTH} {text}".strip(), f"urn [Enchantment] {keeper}".strip()]
    proves(f"A.pool == '{left}'", activate("den"), advance("end"), mana="R", A=sources)
    proves(f"A.pool == '{left if keeper else ''}'", activate("den"), advance("upkeep"), mana="R", A=sources)


def test_firebending_lasts_through_combat():
    play = ({"attack": [["cub", "B"]]}, advance("end_combat"), {"check": ["A.pool == 'RR'"]}, advance("main2"))
    proves("A.pool == ''", *play, A="cub 1/1 Firebending 2")


def test_a_powerstone_pays_for_no_nonartifact_spell():
    hand = ["make {0} Create a Powerstone token.", f"zap {{1}} {GAIN}", "bot {1} [Artifact]"]
    proves("bot.zone == 'battlefield'", cast("make"), cannot(cast("zap")), cast("bot"), hand=hand)


def test_mana_of_any_color_is_not_colorless_mana():
    urn = "urn [Artifact] You may spend mana as though it were mana of any color."
    hand = [f"zap {{U}} {GAIN}", f"void {{C}} {GAIN}"]
    proves("A.life == 21", cannot(cast("void")), cast("zap"), mana="G", A=urn, hand=hand)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Sunburst", 2),
        ("~ enters with a +1/+1 counter on it for each mana spent to cast it.", 3),
        ("~ enters with a +1/+1 counter on it for each color of mana spent to cast it.", 2),
        ("When ~ enters, if {G}{G} was spent to cast it, put a +1/+1 counter on it.", 1),
        ("When ~ enters, if {R} was spent to cast it, put a +1/+1 counter on it.", 0),
        ("When ~ enters, if at least three green mana was spent to cast it, put a +1/+1 counter on it.", 0),
        ("When ~ enters, if mana from a Cave was spent to cast it, put a +1/+1 counter on it.", 1),
        ("When ~ enters, if you cast it from your hand, put a +1/+1 counter on it.", 1),
    ],
)
def test_what_was_spent(text, expected):
    parts = {"hand": f"cub {{3}} 1/1 {text}", "A": "den [Land — Cave] {T}: Add {U}.", "mana": "GG"}
    proves(f"cub.power == {1 + expected}", cast("cub"), **parts)
    proves("cub.power == 1", {"enter": "cub"}, **parts)


def test_sunburst_gives_a_noncreature_charge_counters():
    proves("urn.counters('charge') == 2", cast("urn"), hand="urn {3} [Artifact] Sunburst", mana="GUC")


@pytest.mark.parametrize(
    ("text", "cost", "paid"),
    [
        ("Instant spells you cast cost {G} less to cast.", "{1}{G}", 1),
        ("Spells you cast cost {G}{U} less to cast.", "{2}{G}", 1),
        (
            "Spells you cast cost {G}{U} less to cast. This effect reduces only the amount of colored mana you pay.",
            "{2}{G}",
            2,
        ),
        ("Spells you cast cost {G} more to cast.", "{1}", 2),
        ("Spells your opponents cast cost {G} more to cast.", "{1}", 1),
        ("Spells you cast that target a player cost {2} more to cast.", "{1}", 3),
        ("Spells you cast that target ~ cost {2} more to cast.", "{1}", 1),
        ("Spells you cast from your graveyard cost {1} less to cast.", "{2}", 2),
        (
            "Each spell that would cost less than three mana to cast costs three mana to cast.\nSpells "
            "cost {2} less to cast.",
            "{4}",
            3,
        ),
    ],
)
def test_changes_of_cost(text, cost, paid):
    hand = f"zap {cost} Target player gains 1 life."
    proves(f"A.mana() == {6 - paid}", cast("zap", "A"), mana="GGGGGG", A=f"urn [Artifact] {text}", hand=hand)


@pytest.mark.parametrize(
    ("text", "paid"),
    [
        ("~ costs {G} more to cast for each target beyond the first.", 4),
        ("~ costs {2} less to cast if it targets an Otter.", 1),
        ("~ costs {X} less to cast, where X is the greatest power among creatures you control.", 1),
        ("Affinity for Otters", 1),
        ("Undaunted", 2),
    ],
)
def test_a_spell_changes_its_own_cost(text, paid):
    hand = f"zap {{3}} {text}\nTap any number of target creatures."
    proves(f"A.mana() == {6 - paid}", cast("zap", "ox", "elk"), mana="GGGGGG", A=["ox 2/2", "elk 1/1"], hand=hand)


@pytest.mark.parametrize(
    ("own", "other", "paid"),
    [
        ("This ability costs {1} less to activate for each creature you control.", "", 2),
        ("", "Activated abilities cost {2} more to activate unless they're mana abilities.", 5),
        (
            "",
            "Activated abilities of creatures you control cost {4} less to activate. This effect can't "
            "reduce the mana in that cost to less than one mana.",
            1,
        ),
    ],
)
def test_what_an_ability_costs(own, other, paid):
    sources = [f"ox 1/1 {{3}}: {GAIN} {own}".strip(), f"urn [Artifact] {other}".strip()]
    proves(f"A.mana() == {6 - paid}", activate("ox"), mana="GGGGGG", A=sources)


FLOOR = "This effect can't reduce the mana in that cost to less than one mana."
CHEAPER = "Activated abilities of creatures you control cost {%d} less to activate."


@pytest.mark.parametrize(
    ("cost", "others", "paid"),
    [
        ("{3}", [f"{CHEAPER % 2} {FLOOR}", CHEAPER % 1], {0, 1}),
        ("{5}", [f"{CHEAPER % 2} {FLOOR}", CHEAPER % 1], {2}),
        ("{3}", [f"{CHEAPER % 2} {FLOOR}", f"{CHEAPER % 1} {FLOOR}"], {1}),
        ("{2}{G}", [f"{CHEAPER % 2} {FLOOR}", CHEAPER % 1], {1}),
    ],
)
def test_reductions_with_a_floor_apply_in_any_order(cost, others, paid):
    sources = [f"ox 1/1 {cost}: {GAIN}", *(f"urn{n} [Artifact] {text}" for n, text in enumerate(others))]
    exactly(paid, "6 - A.mana()", activate("ox"), mana="GGGGGG", A=sources)


def test_reductions_of_colored_mana_apply_in_any_order():
    less = "Spells you cast cost {G} less to cast."
    sources = [
        f"urn [Artifact] {less}",
        f"jar [Artifact] {less} This effect reduces only the amount of colored mana you pay.",
    ]
    exactly({0, 1}, "6 - A.mana()", cast("zap"), mana="GGGGGG", hand=f"zap {{1}}{{G}} {GAIN}", A=sources)


def test_convoke_pays_a_color_only_with_a_creature_of_it():
    crew = ["ox {G} 1/1", placed("elk {R} 1/1", sick=True), SEA]
    exactly(
        {(True, True, False), (True, False, True)},
        "(ox.tapped, elk.tapped, sea.tapped)",
        cast("zap"),
        A=crew,
        hand=f"zap {{1}}{{G}} Convoke\n{GAIN}",
    )


def test_a_creature_does_not_both_convoke_and_make_mana():
    proves(None, cannot(cast("zap")), A=f"ox {{G}} 1/1 {GROWTH}", hand=f"zap {{1}}{{G}} Convoke\n{GAIN}")


def test_delve_and_improvise_pay_only_generic_mana():
    exactly(
        {(1, ""), (2, "G")},
        "(count(zone='exile'), A.pool)",
        cast("zap"),
        mana="GG",
        graveyard="junk*3",
        hand=f"zap {{2}}{{G}} Delve\n{GAIN}",
    )
    hand = [f"zap {{1}}{{G}} Improvise\n{GAIN}", f"zip {{G}}{{G}} Improvise\n{GAIN}"]
    proves("urn.tapped", cannot(cast("zip")), cast("zap"), mana="G", A="urn {G} [Artifact]", hand=hand)


def test_spells_can_be_given_convoke():
    proves("ox.tapped", cast("urn"), A="ox 1/1 Artifact spells you cast have convoke.", hand="urn {1} [Artifact]")


def test_one_cost_or_the_other():
    hand = [f"zap {{0}} As an additional cost to cast ~, discard a card or pay 3 life.\n{GAIN}", "junk"]
    exactly({(21, "graveyard"), (18, "hand")}, "(A.life, junk.zone)", cast("zap"), hand=hand)


def test_energy_is_paid_in_full():
    parts = {"hand": "zap {0} You get {E}{E}{E}.", "A": f"urn [Artifact] Pay {{E}}{{E}}: {GAIN}"}
    proves("A.counters('energy') == 1", cast("zap"), activate("urn"), cannot(activate("urn")), **parts)


def test_terms_on_x():
    urn = "urn [Artifact] {X}: You gain X life. "
    exactly({20, 21}, "A.life", activate("urn"), mana="BGG", A=urn + "Spend only black mana on X.")
    exactly({21, 22}, "A.life", activate("urn"), mana="GG", A=urn + "X can't be 0.")


def test_an_open_x_that_describes_what_is_discarded():
    urn = "urn [Artifact] {X}, Discard a card with mana value X: You gain X life."
    exactly({22}, "A.life", activate("urn"), mana="GGG", A=urn, hand=["ox {2} 1/1", "elk {4} 1/1"])


def test_crew_taps_enough_power_and_may_tap_more():
    crew = ["cart [Artifact — Vehicle] 4/4 Crew 3", "ox 1/1", placed("elk 2/2", sick=True), "yak 3/3"]
    exactly(
        {(crewed, 4) for crewed in (3, 4, 5, 6, 7)},
        "(ox.tapped + 2 * elk.tapped + 4 * yak.tapped, cart.power)",
        activate("cart"),
        A=crew,
    )


@pytest.mark.parametrize(
    ("text", "made"),
    [
        ("For each color among permanents you control, add one mana of that color.", {"RG"}),
        ("Add {B} or {G} for each creature you control.", {"BB", "BG", "GG"}),
        (
            "Add one mana of any type that a land you control could produce. If you control an Otter, add "
            "three mana of that type instead.",
            {"UUU"},
        ),
        (
            "Choose a color. Add an amount of mana of that color equal to the number of Otters you control.",
            {c * 2 for c in "WUBRG"},
        ),
    ],
)
def test_wordings_that_add_mana(text, made):
    exactly(made, "A.pool", activate("urn"), A=[f"urn [Artifact] {{T}}: {text}", "ox {G} 1/1", "elk {R} 1/1", SEA])


@pytest.mark.parametrize(
    ("text", "made"),
    [
        (
            "If a land is tapped for mana, it produces mana of a color of your choice instead of any other type.",
            {c * 2 for c in "WUBRG"},
        ),
        (
            "If you tap a land for mana, it produces one mana of a color of your choice instead of any "
            "other type and amount.",
            set("WUBRG"),
        ),
        ("If tapped for mana, Caves produce {R}, and Forests produce {B} instead of any other type.", {"RR"}),
        (
            "As ~ enters, choose a color.\nLands tapped for mana produce mana of the chosen color instead "
            "of any other color.",
            {"UC"},
        ),
        ("As ~ enters, choose a color.\nWhenever a land is tapped for mana of the chosen color, add {R}.", {"GC"}),
    ],
)
def test_what_a_land_is_tapped_for(text, made):
    urn = placed(f"urn [Artifact] {text}", **({"chosen": "blue"} if "choose" in text else {}))
    exactly(made, "A.pool", activate("den"), A=["den [Land — Cave] {T}: Add {G}{C}.", urn])


def test_a_trigger_on_the_chosen_color():
    urn = (
        "urn [Artifact] As ~ enters, choose a color.\nWhenever a land is tapped for mana of the chosen color, add {R}."
    )
    proves("A.pool == 'RG'", activate("wood"), A=[WOOD, placed(urn, chosen="green")])


def test_another_player_names_the_color():
    rule = "Until end of turn, lands tapped for mana produce mana of the chosen color instead of any other color."
    urn = f"urn [Artifact] {{0}}: Target player chooses a color. {rule}"
    exactly(set("WUBRG"), "wood.could_produce", activate("urn", "B"), A=[WOOD, urn])


def test_lands_that_could_produce_a_type():
    lands = [
        WOOD,
        "den [Land] {2}, {T}: Add {C}.",
        "pool [Land] {T}: Add one mana of any type that a land you control could produce.",
    ]
    hand = "zap {0} Destroy all lands that could produce {C}."
    proves("count() == 1 and wood.zone == 'battlefield'", cast("zap"), B=lands, hand=hand)


def test_a_sacrificed_land_is_read_as_it_last_was():
    urn = "urn [Artifact] Sacrifice a land: Add one mana of any type the sacrificed land could produce."
    exactly({"G", "U"}, "A.pool", activate("urn"), A=[urn, "dual [Land — Forest Island]"])


def test_a_mana_ability_that_is_only_an_instant_pays_for_nothing():
    parts = {"A": f"urn [Artifact] {GROWTH} Activate only as an instant.", "hand": f"zap {{G}} {GAIN}"}
    proves("A.life == 21", cannot(cast("zap")), activate("urn"), cast("zap"), **parts)


def test_as_though_it_had_haste():
    urn = "urn [Artifact] You may activate abilities of creatures you control as though those creatures had haste."
    ox = placed(f"ox 1/1 {GROWTH}", sick=True)
    proves("A.pool == 'G'", activate("ox"), A=[urn, ox])
    proves(None, cannot({"attack": [["ox", "B"]]}), A=[urn, ox])


def test_a_storage_land_gives_what_is_taken_off_it():
    text = "{T}, Remove any number of hoard counters from ~: Add {B} for each hoard counter removed this way."
    den = placed(f"den [Land] {text}", counters={"hoard": 2})
    exactly({("", 2), ("B", 1), ("BB", 0)}, "(A.pool, den.counters('hoard'))", activate("den"), A=[den])
    proves("A.life == 21 and den.could_produce == 'B'", cast("zap"), A=[den], hand=f"zap {{B}}{{B}} {GAIN}")


def test_a_land_that_enters_tapped_and_chooses_another_color():
    den = (
        "den [Land] ~ enters tapped. As it enters, choose a color other than blue.\n{T}: Add {U} or "
        "one mana of the chosen color."
    )
    exactly({"WU", "UB", "UR", "UG"}, "den.could_produce", {"land": "den"}, hand=den)


def test_land_types_of_two_words():
    den = "den [Land] {T}: Add {G}. If you control an Urza's Mine, add {G}{G} instead."
    proves("A.pool == 'GG'", activate("den"), A=[den, "pit [Land — Urza's Mine]"])
    proves("A.pool == 'G'", activate("den"), A=[den, "pit [Land — Mine]"])


def test_mana_that_copies_the_spell():
    rider = (
        "When that mana is spent to cast an instant spell, copy that spell and you may choose new targets for the copy."
    )
    proves("A.life == 22", cast("zap"), A=f"den [Land] {GROWTH} {rider}", hand=f"zap {{G}} {GAIN}")


def test_mana_for_spells_with_x():
    den = f"den [Land] {GROWTH} Spend this mana only to cast spells with {{X}} in their mana costs."
    hand = [f"zap {{G}} {GAIN}", "zip {X} You gain X life."]
    proves("A.life == 21", cannot(cast("zap")), cast("zip", x=1), A=den, hand=hand)


def test_a_creature_taps_for_the_mana_of_its_own_untap_cost():
    ox = f"ox 1/1 {{1}}, {{Q}}: {GAIN}"
    proves("A.life == 21 and not ox.tapped and not wood.tapped", activate("ox", ability=1), A=[f"{ox}\n{GROWTH}", WOOD])
    proves(None, {**activate("ox"), "illegal": "107.6"}, A=[ox, WOOD])


def test_mana_of_a_type_that_was_produced():
    urn = "urn [Artifact] Whenever you tap a land for mana, add one mana of any type that land produced."
    exactly({"UUG", "UGG"}, "A.pool", activate("den"), A=[urn, "den [Land] {T}: Add {G}{U}."])


def test_mana_in_a_commanders_identity():
    sources = ["den [Land] {T}: Add one mana of any color in your commander's color identity."]
    leader = placed("ox {R}{G} [Legendary Creature — Ox] 1/1", commander=True)
    exactly({"R", "G"}, "A.pool", activate("den"), A=[*sources, leader], format="commander")


STING = "sting [Land] {T}: Add {W}. ~ deals 1 damage to you."
WARD = "ward [Artifact] {T}: Add {G}.\nAs long as ~ is untapped, prevent all damage that would be dealt to you."
PYRE = "pyre [Enchantment] If an artifact would be put into a graveyard from the battlefield, instead exile it and put"
PYRE += " a charge counter on each untapped artifact you control."
PETAL = "petal [Artifact] {T}, Sacrifice ~: Add {W}."
CELL = "cell [Artifact] {T}: Add {G}."
TAX = "tax [Enchantment] Activated abilities of artifacts cost {1} more to activate."
TOLL = (
    "toll [Land] {T}: Add {W}.\nAs long as ~ is untapped, activated abilities of artifacts cost {2} more to activate."
)


@pytest.mark.parametrize("reduce", [True, False])
@pytest.mark.parametrize(
    ("cost", "sources", "expression", "expected"),
    [
        ("{W}{G}", [STING, WARD], "A.life", {21, 20}),
        ("{W}{G}", [WARD, STING], "A.life", {21, 20}),
        ("{W}{G}", [CELL, PETAL, PYRE], "cell.counters('charge')", {0, 1}),
        ("{C}{C}", [RING, WOOD, TAX], "wood.tapped", {True}),
        ("{W}{C}{C}", [RING, TOLL], "toll.tapped", {True}),
    ],
)
def test_sources_that_an_effect_ties_together_are_used_in_every_order(cost, sources, expression, expected, reduce):
    text = board(cast("zap"), hand=f"zap {cost} {GAIN}", A=sources, observe=[expression])
    assert observed(text, reduce=reduce) == expected


@pytest.mark.parametrize("reduce", [True, False])
@pytest.mark.parametrize(
    ("what", "others"),
    [
        ("a tapped creature", []),
        ("a creature with flying", ["kite [Enchantment] Tapped creatures you control have flying."]),
    ],
)
def test_a_source_may_be_tapped_so_that_it_can_pay_another_cost(what, others, reduce):
    spell = f"zap {{0}} As an additional cost to cast this spell, sacrifice {what}.\n{GAIN}"
    text = board(cast("zap"), hand=spell, A=[f"elf 1/1 {GROWTH}", *others], observe=["A.life"])
    assert observed(text, reduce=reduce) == {21}


@pytest.mark.parametrize("reduce", [True, False])
def test_what_one_cost_sacrifices_may_be_the_evidence_for_another(reduce):
    """601.2h. The urn, the ox or both are exiled."""
    urn = f"urn {{3}} [Artifact] Sacrifice this artifact, Collect evidence 3: {GAIN}"
    text = board(activate("urn"), A=[urn], graveyard="ox {3} 2/2", observe=["urn.zone", "ox.zone"])
    assert observed(text, reduce=reduce) == {("exile", "graveyard"), ("graveyard", "exile"), ("exile", "exile")}


@pytest.mark.parametrize("reduce", [True, False])
def test_a_source_may_be_sacrificed_so_that_it_can_be_evidence(reduce):
    """601.2g. The pool already covers the mana."""
    own = [f"urn [Artifact] {{1}}, Collect evidence 3: {GAIN}", "pet {3} 1/1 Sacrifice this creature: Add {B}."]
    assert observed(board(activate("urn"), A=own, mana="{B}", observe=["pet.zone"]), reduce=reduce) == {"exile"}
