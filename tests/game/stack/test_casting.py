"""Ways to cast and activate, copies, and targets, on made-up cards."""

import pytest
from tabletop import (
    activate,
    advance,
    board,
    cannot,
    cast,
    exactly,
    placed,
    proves,
    result,
)

GAIN = "You gain 1 life."
PING = "~ deals 1 damage to target player."
BOLT = f"bolt {{0}} {PING}"
COUNTER = "no {0} Counter target spell."
ATTACK = ({"attack": [["ox", "B"]]}, advance("blockers"))


@pytest.mark.parametrize(
    ("keyword", "zone"),
    [
        ("Flashback {1}", "exile"),
        ("Escape—{1}, Exile another card from your graveyard.", "graveyard"),
        ("Jump-start", "exile"),
        ("Retrace", "graveyard"),
        ("Harmonize {3}", "exile"),
        ("You may cast ~ from your graveyard.", "graveyard"),
    ],
)
def test_casting_from_the_graveyard(keyword, zone):
    parts = {"graveyard": [f"zap {{1}} {GAIN}\n{keyword}", "junk"], "hand": "spare", "A": "ox 2/2", "mana": "G"}
    discards = keyword in ("Jump-start", "Retrace")
    claim = f"A.life == 21 and zap.zone == '{zone}' and A.pool == '' and (spare.zone == 'graveyard') == {discards}"
    proves(
        f"{claim} and ox.tapped == {'Harm' in keyword} and (junk.zone == 'exile') == {'Escape' in keyword}",
        cast("zap"),
        **parts,
    )


def test_flashback_can_be_granted_for_the_mana_cost():
    grant = (
        "Target instant card in a graveyard gains flashback until end of turn. "
        "The flashback cost is equal to its mana cost."
    )
    parts = {"hand": f"give {{0}} {grant}", "graveyard": f"zap {{1}} {GAIN}", "mana": "GG"}
    proves("zap.zone == 'exile' and A.pool == 'G'", cannot(cast("zap")), cast("give", "zap"), cast("zap"), **parts)


def test_mayhem_needs_a_discard_this_turn():
    hand = [f"zap {{5}} {GAIN}\nMayhem {{0}}", "toss {0} Discard your hand."]
    proves(
        "A.life == 21",
        cannot(cast("old")),
        cast("toss"),
        cast("zap"),
        hand=hand,
        graveyard=f"old {{5}} {GAIN}\nMayhem {{0}}",
    )


@pytest.mark.parametrize(
    ("keyword", "haste", "zone", "drawn"),
    [("dash", True, "hand", 1), ("blitz", True, "graveyard", 1), ("warp", False, "exile", 0)],
)
def test_a_creature_for_one_turn(keyword, haste, zone, drawn):
    hand, arrived = f"cub {{0}} 1/1 {keyword.title()} {{0}}", {"check": [f"cub.has('haste') == {haste}"]}
    proves(
        f"cub.zone == '{zone}' and count(zone='hand') == {drawn}",
        cast("cub", using=keyword),
        arrived,
        advance("end"),
        hand=hand,
    )
    proves("cub.zone == 'battlefield' and not cub.has('haste')", cast("cub", using="none"), advance("end"), hand=hand)


def test_a_warped_card_waits_for_a_later_turn():
    play = (cast("cub", using="warp"), advance("end"), cannot(cast("cub")), advance("upkeep"), cast("cub"))
    proves("cub.zone == 'battlefield'", *play, hand="cub {0} 1/1 Flash\nWarp {0}")


def test_foretell_and_plot_wait_for_a_later_turn():
    hidden = {"check": ["zap.face_down and A.pool == '' and not zap.visible_to(B)"]}
    play = (activate("zap", hold=True), hidden, cannot(cast("zap")), advance("upkeep"), cast("zap"))
    proves("A.life == 21", *play, mana="GG", hand=f"zap {{9}} {GAIN}\nForetell {{0}}")
    play = (
        activate("zap"),
        cannot(cast("zap")),
        advance("upkeep", 3),
        cannot(cast("zap")),
        advance("main1"),
        cast("zap"),
    )
    proves("A.life == 21", *play, hand=f"zap {{9}} {GAIN}\nPlot {{0}}")


def test_evoke_spectacle_and_surge():
    proves("cub.zone == 'graveyard'", cast("cub"), hand="cub {9} 1/1 Evoke {0}")
    for keyword in ("Spectacle", "Surge"):
        proves(
            "A.life == 21",
            cannot(cast("zap")),
            cast("bolt", "B"),
            cast("zap"),
            hand=[BOLT, f"zap {{9}} {GAIN}\n{keyword} {{0}}"],
        )


def test_freerunning_needs_a_hit_by_an_assassin():
    parts = {"A": "ox [Creature — Assassin] 1/1", "hand": f"zap {{9}} {GAIN}\nFreerunning {{0}}"}
    proves("A.life == 21", cannot(cast("zap")), ATTACK[0], advance("main2"), cast("zap"), **parts)


def test_emerge_saves_the_mana_value_of_what_is_sacrificed():
    parts = {"A": ["ox {3} 1/1", "elk {1} 1/1"], "hand": "cub {9} 1/1 Emerge {4}{G}", "mana": "GG"}
    proves("ox.zone == 'graveyard' and cub.zone == 'battlefield' and A.pool == ''", cast("cub"), **parts)


def test_web_slinging_returns_a_tapped_creature():
    proves(
        "ox.zone == 'hand'",
        cast("cub"),
        A=[placed("ox 1/1", tapped=True), "elk 1/1"],
        hand="cub {9} 1/1 Web-slinging {0}",
    )


@pytest.mark.parametrize(("keyword", "step"), [("Ninjutsu", activate("cub")), ("Sneak", cast("cub"))])
def test_entering_in_an_attackers_place(keyword, step):
    claim = "ox.zone == 'hand' and cub.tapped and B.life == 17"
    proves(claim, cannot(step), *ATTACK, step, advance("main2"), A="ox 1/1", hand=f"cub {{9}} 3/3 {keyword} {{0}}")


def test_overload_has_no_targets():
    parts = {
        "hand": "zap {0} Tap target creature you don't control.\nOverload {0}",
        "B": ["ox 1/1 Hexproof", "elk 1/1"],
    }
    proves("ox.tapped and elk.tapped and not own.tapped", cast("zap", using="overload"), A="own 1/1", **parts)
    proves("elk.tapped and not ox.tapped", cast("zap", using="none"), **parts)


def test_awaken_has_its_target_only_if_paid():
    hand = f"zap {{0}} {PING}\nAwaken 2—{{0}}"
    proves("den.power == 2 and B.life == 19", cast("zap", "B", "den", using="awaken"), hand=hand, A="den")
    proves("B.life == 19", cannot(cast("zap", "B", using="awaken")), cast("zap", "B"), hand=hand)


def test_prototype():
    hand = "bot {7} [Artifact Creature — Golem] 7/7 Prototype {G} — 2/1"
    proves("(bot.power, bot.mana_value, bot.colors) == (2, 1, 'G')", cast("bot"), mana="G", hand=hand)


def test_bestow():
    hand = ["cub {0} [Enchantment Creature — Nymph] 2/2 Bestow {0}\nEnchanted creature gets +2/+2."]
    on = {"check": ["ox.power == 3 and not cub.is_a('creature') and cub.is_a('aura')"]}
    free = "cub.zone == 'battlefield' and cub.power == 2 and not cub.is_a('aura') and cub.attached_to == None"
    proves(free, cast("cub", "ox", using="bestow"), on, {"destroy": "ox"}, hand=hand, A="ox 1/1")
    proves(free, cast("cub", "ox", using="bestow", hold=True), {"destroy": "ox"}, hand=hand, A="ox 1/1")


def test_disguise_has_ward():
    parts = {"hand": "cub {9} 5/5 Disguise {1}", "mana": "GGGG", "their_hand": "kill {0} Destroy target creature."}
    play = (cast("cub"), cast("kill", "cub"), {"check": ["cub.power == 2"]}, {"turn_face_up": "cub"})
    proves("cub.power == 5 and A.pool == ''", *play, **parts)


def test_ward_with_a_cost_that_is_not_mana():
    parts = {
        "A": "ox 1/1 Ward—Discard a card.",
        "hand": "own",
        "their_hand": ["kill {0} Destroy target creature.", "junk"],
    }
    expected = {("graveyard", "graveyard", "hand"), ("battlefield", "hand", "hand")}
    exactly(expected, "(ox.zone, junk.zone, own.zone)", cast("kill", "ox"), **parts)


def test_madness_and_miracle():
    hand = [f"zap {{9}} {GAIN}\nMadness {{0}}", "toss {0} Discard your hand."]
    exactly({(20, "graveyard"), (21, "graveyard")}, "(A.life, zap.zone)", cast("toss"), hand=hand)
    deck = [f"zap {{9}} [Sorcery] {GAIN}\nMiracle {{0}}", "zip {9} You gain 5 life.\nMiracle {0}"]
    exactly({20, 21}, "A.life", {"draw": "A", "amount": 2}, library=deck)


def test_buyback_and_rebound_need_the_spell_to_resolve():
    hand = f"zap {{0}} {GAIN}\nBuyback {{0}}"
    exactly({"hand", "graveyard"}, "zap.zone", cast("zap"), hand=hand)
    proves("zap.zone == 'graveyard'", cast("zap", hold=True), cast("no"), hand=hand, their_hand=COUNTER)
    exactly(
        {(21, "exile"), (22, "graveyard")},
        "(A.life, zap.zone)",
        cast("zap"),
        advance("draw", 3),
        hand=f"zap {{0}} {GAIN}\nRebound",
    )


MODES = "\n• You gain 1 life.\n• You gain 2 life."


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"Choose one —{MODES}\nEntwine {{2}}", {(1, 3), (2, 3), (3, 1)}),
        (f"Escalate {{1}}\nChoose one or both —{MODES}", {(1, 3), (2, 3), (3, 2)}),
        ("Spree\n+ {1} — You gain 1 life.\n+ {2} — You gain 2 life.", {(1, 2), (2, 1), (3, 0)}),
        ("Tiered\n• Low — {1} — You gain 1 life.\n• High — {2} — You gain 2 life.", {(1, 2), (2, 1)}),
        (
            f"Choose one. If you control an Otter as you cast ~, you may choose both instead.{MODES}",
            {(1, 3), (2, 3), (3, 3)},
        ),
        (f"Kicker {{2}}\n{GAIN} If ~ was kicked, you gain 2 life.", {(1, 3), (3, 1)}),
        (
            f"Kicker {{1}} and/or {{2}}\n{GAIN} If ~ was kicked with its {{2}} kicker, you gain 2 life.",
            {(1, 3), (1, 2), (3, 1), (3, 0)},
        ),
        (f"Replicate {{1}}\n{GAIN}", {(1, 3), (2, 2), (3, 1), (4, 0)}),
        (f"Casualty 1\n{GAIN}", {(1, 3), (2, 3)}),
        (f"Casualty 2\n{GAIN}", {(1, 3)}),
        (f"Conspire\n{GAIN}", {(1, 3), (2, 3)}),
        (f"Bargain\n{GAIN} If ~ was bargained, you gain 2 life.", {(1, 3), (3, 3)}),
    ],
)
def test_what_more_can_be_bought(text, expected):
    crew = ["ox {G} 1/1", "elk {G} [Artifact Creature — Elk] 1/1"]
    exactly(expected, "(A.life - 20, A.mana())", cast("zap"), mana="GGGG", A=crew, hand=f"zap {{G}} {text}")


def test_a_gift_comes_first():
    hand = "zap {0} Gift a card\nYou gain 1 life for each card in target opponent's hand."
    exactly({20, 21}, "A.life", cast("zap"), hand=hand)


def test_a_spliced_card_stays_in_hand():
    hand = [f"zap {{0}} [Instant — Arcane] {GAIN}", f"zip {{9}} {PING}\nSplice onto Arcane {{1}}"]
    exactly({(19, "", "hand")}, "(B.life, A.pool, zip.zone)", cast("zap", "B"), mana="G", hand=hand)


def test_token_copies_that_keywords_make():
    tokens = "any((o.power, o.colors, o.mana_value, o.is_a('zombie')) == {} for o in objects(token=True))"
    proves(
        tokens.format((1, "G", 1, False)), cast("cub", using="offspring"), mana="G", hand="cub {G} 3/3 Offspring {0}"
    )
    proves(tokens.format((3, "W", 0, True)), activate("cub"), graveyard="cub {G} 3/3 Embalm {0}")
    proves(tokens.format((4, "B", 0, True)), activate("cub"), graveyard="cub {G} 3/3 Eternalize {0}")
    exactly({0, 1, 2}, "count(token=True)", cast("cub"), mana="GG", hand="cub {0} 3/3 Squad {1}")


@pytest.mark.parametrize("end", [advance("end"), {"bounce": "cub"}])
def test_an_unearthed_creature_ends_in_exile(end):
    proves(
        "cub.zone == 'exile'", activate("cub"), {"check": ["cub.has('haste')"]}, end, graveyard="cub 1/1 Unearth {0}"
    )


def test_transmute_finds_the_same_mana_value():
    parts = {"hand": f"zap {{2}} {GAIN}\nTransmute {{0}}", "library": ["ox {2} 1/1", "elk {3} 1/1"]}
    exactly({("hand", "library"), ("library", "library")}, "(ox.zone, elk.zone)", activate("zap"), **parts)


def test_echo_is_owed_once():
    exactly(
        {(20, "graveyard"), (18, "battlefield")},
        "(A.life, cub.zone)",
        cast("cub"),
        advance("draw", 5),
        hand="cub {0} 1/1 Echo—Pay 2 life.",
    )


def test_cascade_and_discover():
    deck = ["top", "big {3} 1/1", "small {2} 1/1", "last {1} 1/1"]
    seen = "(small.zone, big.zone, last.new_object)"
    cast_or_not = {("battlefield", "library", False), ("library", "library", False)}
    exactly(cast_or_not, seen, cast("zap"), mana="GGG", hand=f"zap {{3}} Cascade\n{GAIN}", library=deck)
    exactly({"battlefield", "hand"}, "small.zone", cast("zap"), hand="zap {0} Discover 2.", library=deck)


def test_storm_counts_the_spells_before_it():
    hand = [BOLT, f"zap {{0}} {GAIN}\nStorm", f"zip {{0}} {PING}"]
    proves("A.life == 22", cast("bolt", "B"), cast("zap", hold=True), cast("zip", "B"), hand=hand)


def test_split_second_leaves_mana_abilities():
    parts = {"hand": f"zap {{0}} Split second\n{GAIN}", "their_hand": COUNTER}
    play = (cast("zap", hold=True), cannot(cast("no")), cannot(activate("urn")), activate("wood"))
    proves("A.life == 21", *play, B=[f"urn [Artifact] {{0}}: {GAIN}", "wood [Land — Forest]"], **parts)


def test_hideaway():
    den = "den [Land] Hideaway 2\n{0}: You may play the exiled card without paying its mana cost."
    expected = {pair for zone in ("exile", "battlefield") for pair in ((zone, "library"), ("library", zone))}
    exactly(
        expected,
        "(ox.zone, elk.zone)",
        {"land": "den"},
        activate("den"),
        hand=den,
        library=["ox {9} 1/1", "elk {9} 1/1"],
    )


def test_leave_to_play_an_exiled_card_ends():
    parts = {"hand": "zap {0} Exile the top two cards of your library. You may play those cards this turn."}
    play = (cast("zap"), {"land": "den"}, advance("upkeep"), cannot(cast("bolt")))
    proves("den.zone == 'battlefield'", *play, library=["den", BOLT], **parts)


def test_leave_to_cast_with_any_mana():
    text = (
        "You may cast that card for as long as it remains exiled, and mana of any type can be spent to cast that spell."
    )
    parts = {"hand": f"zap {{0}} Exile target creature. {text}", "B": "ox {U} 1/1", "mana": "G"}
    proves("ox.controller == A", cast("zap", "ox"), cannot(cast("ox", by="B")), cast("ox", by="A"), **parts)


def test_playing_from_the_top_of_the_library():
    urn = "urn [Artifact] You may play lands and cast creature spells from the top of your library."
    play = (cannot(cast("ox")), {"land": "den"}, cast("ox"), cannot(cast("bolt")))
    proves("ox.zone == 'battlefield'", *play, A=urn, library=["den", "ox {0} 1/1", BOLT])


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("Play with the top card of your library revealed.", True),
        ("You may look at the top card of your library any time.", False),
    ],
)
def test_who_sees_the_top_card(text, seen):
    claim = f"top.visible_to(A) and top.visible_to(B) == {seen} and not next.visible_to(A)"
    proves(claim, A=f"urn [Artifact] {text}", library=["top", "next"])


def test_leave_once_each_turn():
    rule = "If a spell cast this way would be put into your graveyard, exile it instead."
    urn = f"urn [Artifact] Once during each of your turns, you may cast an instant spell from your graveyard. {rule}"
    play = (
        cast("bolt"),
        cannot(cast("zap")),
        advance("upkeep"),
        cannot(cast("zap")),
        advance("upkeep", 3),
        cast("zap"),
    )
    proves("bolt.zone == 'exile'", *play, A=urn, graveyard=[BOLT, f"zap {{0}} {GAIN}"])


def test_extra_lands():
    lands = ({"land": "one"}, {"land": "two"}, cannot({"land": "three"}))
    urn = "urn [Artifact] You may play an additional land on each of your turns."
    proves("count(type='land') == 2", *lands, A=urn, hand=["one", "two", "three"])


def test_casting_as_a_spell_resolves():
    zap = "zap {0} You may cast a spell with mana value 2 or less from your hand without paying its mana cost."
    exactly(
        {("battlefield", "hand"), ("hand", "hand")},
        "(ox.zone, elk.zone)",
        cast("zap"),
        hand=[zap, "ox {2} 1/1", "elk {3} 1/1"],
    )


def test_casting_a_copy_of_a_card():
    zap = (
        "zap {0} Exile target instant card from your graveyard. Copy that card. You may cast the copy "
        "without paying its mana cost."
    )
    expected = {
        (20, "exile"),
        (21, "exile"),
    }
    exactly(expected, "(A.life, old.zone)", cast("zap"), hand=zap, graveyard=f"old {{9}} {GAIN}")


@pytest.mark.parametrize(
    "text",
    [
        "You may cast spells from your hand without paying their mana costs.",
        "You may pay {0} rather than pay the mana cost for creature spells you cast.",
    ],
)
def test_another_cost_for_every_spell(text):
    urn = f"urn [Artifact] {text}"
    exactly({"G", ""}, "A.pool", cast("ox"), mana="G", A=urn, hand="ox {G} 1/1")


@pytest.mark.parametrize(
    ("own", "other", "left"),
    [
        ("", "You may cast creature spells as though they had flash.", "GG"),
        ("If you control an artifact, you may cast ~ as though it had flash.", "", "GG"),
        ("You may cast ~ as though it had flash if you pay {2} more to cast it.", "", ""),
    ],
)
def test_as_though_it_had_flash(own, other, left):
    hand = [f"ox {{0}} 1/1 {own}".strip(), "rock {0} [Artifact]"]
    proves(
        f"A.pool == '{left}'",
        cannot(cast("rock")),
        cast("ox"),
        step="upkeep",
        mana="GG",
        hand=hand,
        A=f"urn [Artifact] {other}".strip(),
    )


def test_an_effect_waits_for_the_next_spell_that_fits():
    hand = [
        "zap {0} The next creature spell you cast this turn costs {2} less to cast.",
        BOLT,
        "ox {2} 1/1",
        "elk {2} 1/1",
    ]
    proves("ox.zone == 'battlefield'", cast("zap"), cast("bolt"), cast("ox"), cannot(cast("elk")), hand=hand)


@pytest.mark.parametrize(
    "text",
    [
        "Each opponent can cast spells only any time they could cast a sorcery.",
        "Your opponents can't cast noncreature spells.",
        "Each player can't cast more than one spell each turn.",
        "Instant spells can't be cast.",
    ],
)
def test_what_stops_a_spell(text):
    parts = {"their_hand": [BOLT, "ox {0} 1/1"], "active": "B", "A": f"urn [Artifact] {text}"}
    proves("ox.zone == 'stack'", cast("ox", hold=True), {**cannot(cast("bolt")), "hold": True}, **parts)


def test_a_spell_says_when_it_may_be_cast():
    proves(
        "A.life == 21",
        cannot(cast("zap")),
        advance("begin_combat"),
        cast("zap"),
        hand=f"zap {{0}} Cast ~ only during combat.\n{GAIN}",
    )
    hand = [f"zap {{0}} [Legendary Sorcery] {GAIN}", "ox {0} [Legendary Creature — Ox] 1/1"]
    proves("A.life == 21", cannot(cast("zap")), cast("ox"), cast("zap"), hand=hand)


def test_who_may_activate_and_how_often():
    proves(
        "B.life == 21", activate("urn", by="B"), A=f"urn [Artifact] {{0}}: {GAIN} Any player may activate this ability."
    )
    proves(
        "A.life == 21", activate("ox"), advance("main1", 3), cannot(activate("ox")), A=f"ox 1/1 Exhaust — {{0}}: {GAIN}"
    )
    proves(
        "A.life == 21",
        cannot(activate("ox")),
        *ATTACK,
        activate("ox"),
        cannot(activate("ox")),
        A=f"ox 1/1 Boast — {{0}}: {GAIN}",
    )
    hand = f"ox {{0}} 1/1 Forecast — {{0}}, Reveal ~ from your hand: {GAIN}"
    proves(
        "A.life == 21", cannot(activate("ox")), advance("upkeep", 3), activate("ox"), cannot(activate("ox")), hand=hand
    )


@pytest.mark.parametrize(
    ("text", "lives"),
    [
        ("Copy target instant spell.", {(20, 18)}),
        ("Copy target instant spell. You may choose new targets for the copy.", {(20, 18), (19, 19)}),
        ("Change the target of target spell with a single target.", {(19, 20)}),
        ("You may choose new targets for target spell or ability.", {(19, 20), (20, 19)}),
    ],
)
def test_copies_and_new_targets(text, lives):
    play = (cast("bolt", "B", hold=True), cast("zap", "bolt"))
    exactly(lives, "(A.life, B.life)", *play, hand=[BOLT, f"zap {{0}} {text}"])


def test_a_copy_is_not_cast():
    watchers = [
        "ox 1/1 Whenever you cast an instant spell, you gain 1 life.",
        "elk 1/1 Whenever you cast or copy an instant spell, you gain 10 life.",
    ]
    play = (cast("bolt", "B", hold=True), cast("zap", "bolt"))
    proves("A.life == 52", *play, A=watchers, hand=[BOLT, "zap {0} Copy target instant spell."])


def test_a_spell_that_targets():
    ox = "ox 1/1 Whenever you cast a spell that targets ~, you gain 1 life."
    exactly(
        {(True, 21), (False, 20)},
        "(ox.tapped, A.life)",
        cast("zap"),
        A=[ox, "elk 1/1"],
        hand="zap {0} Tap target creature.",
    )


def test_a_division_is_fixed_as_the_targets_are_chosen():
    parts = {"hand": "zap {0} ~ deals 3 damage divided as you choose among one or two targets.", "B": "ox 9/9"}
    exactly({(1, 18), (2, 19)}, "(ox.damage, B.life)", cast("zap", "ox", "B"), **parts)
    exactly({18, 19}, "B.life", cast("zap", "ox", "B", hold=True), {"destroy": "ox"}, **parts)
    hand = "zap {0} Distribute two +1/+1 counters among one or two target creatures."
    exactly({(2, 0), (1, 1), (0, 2)}, "(ox.power, elk.power)", cast("zap"), hand=hand, A=["ox 0/1", "elk 0/1"])


def test_only_the_chosen_modes_have_targets_and_each_repeat_has_its_own():
    modes = f"\n• {PING}\n• Destroy target artifact."
    proves("B.life == 19", cast("zap", "B"), hand=f"zap {{0}} Choose one —{modes}")
    hand = f"zap {{0}} Choose two. You may choose the same mode more than once.{modes}"
    exactly({(18, 20), (19, 19), (20, 18)}, "(A.life, B.life)", cast("zap"), hand=hand)


def test_a_copy_of_a_permanent_spell_becomes_a_token_that_was_not_cast():
    urn = "urn [Artifact] Whenever you cast a creature spell, copy it."
    cub = f"cub {{0}} 1/1 When ~ enters, if you cast it, {GAIN.lower()}"
    proves("count(token=True) == 1 and A.life == 21", cast("cub"), A=urn, hand=cub)


def test_a_spell_cast_from_a_zone_triggers_what_watches_that_zone():
    urn = "urn [Artifact] Whenever you cast a spell from anywhere other than your hand, you gain 1 life."
    proves(
        "A.life == 21",
        cast("bolt", "B"),
        cast("old", "B"),
        A=urn,
        hand=BOLT,
        graveyard=f"old {{9}} {PING}\nFlashback {{0}}",
    )


def test_equip_at_any_time():
    sources = ["urn [Artifact] You may activate equip abilities any time you could cast an instant.", "ox 1/1"]
    proves(
        "axe.attached_to == ox", activate("axe"), step="upkeep", A=[*sources, "axe [Artifact — Equipment] Equip {0}"]
    )


def test_disturb_is_refused_on_a_card_with_one_face():
    found = result(board(cast("cub"), graveyard="cub {1} 1/1 Disturb {0}", always=["A.life == 20"]))
    assert (found.verdict, found.faults) == ("unsupported", ())
    assert "702.146a" in found.reason


@pytest.mark.parametrize("exiler", ["A", "B"])
def test_leave_to_cast_what_you_exiled_covers_nothing_that_another_exiled(exiler):
    keeper = "keeper 1/1 You may cast spells from among cards you exiled that have ink counters on them."
    stash = "stash {0} Exile target card from a graveyard. Put an ink counter on it."
    attempt = {**cast("Fizz"), "by": "A"}
    hands = {"hand" if exiler == "A" else "their_hand": stash}
    play = cast("stash", "Fizz"), attempt if exiler == "A" else cannot(attempt)
    proves(f"A.life == {25 if exiler == 'A' else 20}", *play, A=[keeper], graveyard="Fizz", **hands)
