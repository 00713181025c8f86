"""What causes an event, Auras whose sentences refer to each other, the Ring, and speed."""

import pytest
from tabletop import (
    advance,
    card,
    cast,
    check,
    creature,
    enchantment,
    exactly,
    instant,
    named,
    proves,
    values,
)

CUB = named("Cub", "cub")
EDICT = instant("Edict", "Target player sacrifices a creature.")
ROT = instant("Rot", "Target player discards a card.")


@pytest.mark.parametrize(("caster", "zone"), [("A", "graveyard"), ("B", "battlefield")])
def test_only_opponents_cannot_cause_a_sacrifice(caster, zone):
    ward = enchantment("Haven", "Spells and abilities your opponents control can't cause you to sacrifice permanents.")
    a, b = {"battlefield": ["Haven", CUB], "hand": ["Edict"]}, {"hand": ["Edict"]}
    proves(f'cub.zone == "{zone}"', cast("Edict", "A", by=caster), cards=[ward, EDICT], A=a, B=b)


@pytest.mark.parametrize(("caster", "zone"), [("A", "graveyard"), ("B", "battlefield")])
def test_a_forced_discard_puts_it_onto_the_battlefield(caster, zone):
    text = "If a spell or ability an opponent controls causes you to discard ~,"
    ox = creature("Ox", f"{text} put it onto the battlefield instead of putting it into your graveyard.")
    sides = {"A": {"hand": [named("Ox", "ox")]}, "B": {"hand": []}}
    sides[caster]["hand"].append("Rot")
    proves(f'ox.zone == "{zone}"', cast("Rot", "A"), cards=[ox, ROT], A=sides["A"], B=sides["B"])


def test_a_cost_is_not_an_effect():
    text = "If an effect causes you to discard a card, discard it, but you may put it on top of your library"
    shelf = enchantment("Shelf", f"{text} instead of into your graveyard.\nDiscard a card: You gain 1 life.")
    a, b = {"battlefield": ["Shelf"], "hand": [CUB]}, {"hand": ["Rot"]}
    assert values("cub.zone", cast("Rot", "A"), cards=[shelf, ROT], A=a, B=b) == {"graveyard", "library"}
    assert values("cub.zone", {"activate": "Shelf"}, cards=[shelf], A=a) == {"graveyard"}


def aura(name, text):
    return card(name, "Enchantment — Aura", text, cost="{W}")


@pytest.mark.parametrize(("others", "zone"), [([], "battlefield"), (["Banner"], "graveyard")])
def test_an_aura_outlasts_only_its_own_protection(others, zone):
    text = "Enchant creature\nAs ~ enters, choose a color.\nEnchanted creature has protection from the chosen color."
    cards = [
        aura("Veil", f"{text} This effect doesn't remove ~."),
        aura("Charm", "Enchant creature"),
        enchantment("Banner", "Creatures have protection from white."),
    ]
    a = [CUB, named("Veil", "veil", attached="cub", chosen="white"), named("Charm", "charm", attached="cub"), *others]
    proves(
        "count() == 3",
        cards=cards,
        A=[CUB, named("Veil", "veil", attached="cub", chosen="red"), named("Charm", "charm", attached="cub")],
    )
    proves([f'veil.zone == "{zone}"', 'charm.zone == "graveyard"'], cards=cards, A=a)


RAISE = card(
    "Raise",
    "Enchantment — Aura",
    "Enchant creature card in a graveyard\nWhen ~ enters, if it's on the battlefield, it loses \"enchant creature card"
    ' in a graveyard" and gains "enchant creature put onto the battlefield with this Aura." Return enchanted creature'
    " card to the battlefield under your control and attach ~ to it. When ~ leaves the battlefield, that creature's"
    " controller sacrifices it.\nEnchanted creature gets +2/+0.",
)


def test_an_aura_brings_its_host_back_and_takes_it_along():
    raised = check("cub.controller == A", "it.attached_to == cub", "cub.power == 4")
    play = [cast("it", "cub"), raised, {"bounce": "it"}]
    proves('cub.zone == "graveyard"', *play, cards=[RAISE], A={"hand": [named("Raise", "it")]}, B={"graveyard": [CUB]})


def test_a_host_with_protection_comes_back_and_is_sacrificed():
    saint = creature("Saint", "Protection from enchantments\nWhen ~ enters, you gain 1 life.")
    a = {"hand": ["Raise"], "graveyard": ["Saint"]}
    proves(["count() == 0", "A.life == 21"], cast("Raise", "Saint"), cards=[RAISE, saint], A=a)


def test_an_aura_that_sees_its_host_die_finds_itself_in_the_graveyard():
    text = "Enchant creature\nWhen enchanted creature dies, return this card from your graveyard to your hand."
    proves(
        'it.zone == "hand"',
        {"destroy": "cub"},
        cards=[aura("Echo", text)],
        A=[CUB, named("Echo", "it", attached="cub")],
    )


def test_a_trigger_does_not_follow_its_source_for_dying_at_the_same_time():
    mourner = creature("Mourner", "Whenever another creature dies, return ~ to its owner's hand.")
    proves('it.zone == "graveyard"', {"destroy": ["cub", "it"]}, cards=[mourner], A=[CUB, named("Mourner", "it")])


TEMPT = instant("Tempt", "The Ring tempts you.")
RINGED = {"battlefield": [CUB], "hand": ["4 Tempt", "Forest"]}
ATTACK = {"attack": [["cub", "B"]]}


@pytest.mark.parametrize(("times", "cards", "life"), [(1, 1, 18), (2, 3, 18), (4, 5, 15)])
def test_the_ring_gains_abilities(times, cards, life):
    play = [*[cast("Tempt")] * times, ATTACK, {"advance": "main2"}]
    proves(
        ['cub.is_a("legendary")', f'count(zone="graveyard") == {cards}', f"B.life == {life}"],
        *play,
        cards=[TEMPT],
        A=RINGED,
    )


def test_the_ring_bearer_is_blocked_only_by_the_weak_who_are_then_sacrificed():
    cards = [TEMPT, creature("Ox", pt="3/3"), creature("Fence", pt="0/9")]
    blocks = [{"block": [["Ox", "cub"]], "illegal": True}, {"block": [["Fence", "cub"]]}]
    play = [*[cast("Tempt")] * 3, ATTACK, *blocks, {"advance": "main2"}]
    proves('count(name="Fence") == 0', *play, cards=cards, A=RINGED, B=["Ox", "Fence"])


def test_a_ring_bearer_that_changes_hands_is_one_no_more():
    play = [cast("Tempt"), {"gain_control": "cub", "by": "B"}, {"gain_control": "cub", "by": "A"}]
    proves('not cub.is_a("legendary")', *play, cards=[TEMPT], A=RINGED)


def test_speed_rises_once_in_each_of_your_turns():
    racer = creature("Racer", "Start your engines!\nMax speed — ~ gets +1/+1.")
    hit = {"lose_life": "B", "amount": 1}
    play = [
        hit,
        hit,
        advance("main1", 2),
        hit,
        advance("main1", 3),
        hit,
        check("it.power == 2"),
        advance("main1", 5),
        hit,
    ]
    proves("it.power == 3", *play, cards=[racer], A=[named("Racer", "it")])


def test_a_debt_is_due_at_the_next_upkeep():
    pact = instant(
        "Loan", "You gain 5 life.\nAt the beginning of your next upkeep, pay {G}. If you don't, you lose 9 life."
    )
    assert values(
        "A.life", cast("Loan"), advance("main1", 5), cards=[pact], A={"battlefield": ["Forest"], "hand": ["Loan"]}
    ) == {25, 16}


def test_recover_returns_the_card_or_exiles_it():
    a = {"battlefield": [CUB], "graveyard": [named("Thing", "it")]}
    assert values("it.zone", {"destroy": "cub"}, cards=[creature("Thing", "Recover {0}")], A=a) == {"hand", "exile"}


def test_a_partner_may_be_fetched():
    a = {"hand": ["Thing"], "library": [CUB, "Forest"]}
    assert values("cub.zone", cast("Thing"), cards=[creature("Thing", "Partner with Cub")], A=a) == {"hand", "library"}


def test_an_anchor_word_gives_one_of_two_abilities():
    text = (
        "As ~ enters, choose Sun or Moon.\n• Sun — At the beginning of your end step, you gain 1 life.\n"
        "• Moon — Creatures you control get +1/+0."
    )
    a = {"battlefield": [CUB], "hand": ["Fork"]}
    assert values(
        ["A.life", "cub.power"], cast("Fork"), advance("main1", 2), cards=[enchantment("Fork", text)], A=a
    ) == {(21, 2), (20, 3)}
    assert values(["A.life", "cub.power"], cards=[enchantment("Fork", text)], A={"battlefield": [CUB, "Fork"]}) == {
        (20, 2),
        (20, 3),
    }


# Who cast it

CUSTOMS = instant(
    "Customs", "If a Bear would enter under an opponent's control this turn, it enters under your control instead."
)


@pytest.mark.parametrize(
    ("fact", "life"),
    [
        ("you cast it", 20),
        ("you cast it from your hand", 20),
        ("it was cast from your hand", 20),
        ("it was cast", 23),
        ("you didn't cast it", 23),
        ("you didn't cast it from your hand", 23),
    ],
)
def test_whoever_takes_a_permanent_as_it_enters_did_not_cast_it(fact, life):
    envoy = creature("Envoy", f"When ~ enters, if {fact}, you gain 3 life.")
    a, play = {"hand": [named("Envoy", "it")]}, [cast("Customs", by="B"), cast("it")]
    proves(["it.controller == B", f"B.life == {life}"], *play, cards=[envoy, CUSTOMS], A=a, B={"hand": ["Customs"]})


@pytest.mark.parametrize(
    ("fact", "lives"),
    [("you cast ~", {20, 23}), ("~ was cast from a graveyard", {20, 23}), ("~ was cast from your graveyard", {20})],
)
def test_the_graveyard_of_another_player_is_not_yours(fact, lives):
    rob = instant("Rob", "You may cast target instant card from a graveyard without paying its mana cost.")
    cards, b = [rob, instant("Boon", f"If {fact}, you gain 3 life.")], {"graveyard": ["Boon"]}
    assert values("A.life", cast("Rob", "Boon"), cards=cards, A={"hand": ["Rob"]}, B=b) == lives


def test_a_spell_from_the_hand_of_another_player_does_not_rebound():
    text = "Target opponent reveals their hand. You may cast an instant spell from among those cards"
    cards = [instant("Rob", f"{text} without paying its mana cost."), instant("Boon", "You gain 3 life.\nRebound")]
    b = {"hand": [named("Boon", "it")]}
    assert values("it.zone", cast("Rob", "B"), cards=cards, A={"hand": ["Rob"]}, B=b) == {"hand", "graveyard"}


# What it exiled

RELEASE = "When ~ leaves the battlefield, return the exiled card to the battlefield under its owner's control."
WARDEN = creature("Warden", f"{{0}}: Exile target Ox.\n{RELEASE}")
OX = card("Ox", "Creature — Ox", pt="3/3")
HERD = [named("Ox", "ox"), CUB]
JAILS = {"activate": "it", "targets": ["ox"]}


@pytest.mark.parametrize(
    ("ability", "deed"),
    [
        ("When this creature enters, exile target Bear an opponent controls.", []),
        ("If a creature an opponent controls would die, exile it instead.", [{"destroy": "cub"}]),
    ],
)
def test_a_granted_ability_is_not_linked_to_a_printed_one(ability, deed):
    cards = [WARDEN, OX, enchantment("Badge", f'Creatures you control have "{ability}"')]
    a = {"battlefield": ["Badge"], "hand": [named("Warden", "it")]}
    play = [cast("it"), JAILS, *deed, check('cub.zone == ox.zone == "exile"'), {"bounce": "it"}]
    proves(['ox.zone == "battlefield"', 'cub.zone == "exile"'], *play, cards=cards, A=a, B=HERD)


def test_an_instruction_that_is_both_printed_and_granted_is_unsupported():
    cards = [
        WARDEN,
        OX,
        enchantment("Badge", 'Creatures you control have "When this creature enters, exile target Ox."'),
    ]
    a = {"battlefield": ["Badge"], "hand": [named("Warden", "it")]}
    with pytest.raises(AssertionError, match=r"unsupported.*607"):
        proves('ox.zone == "battlefield"', cast("it"), {"bounce": "it"}, cards=cards, A=a, B=HERD)


def test_a_card_on_its_way_to_exile_keeps_its_link():
    text = "Return target creature card from your graveyard to the battlefield."
    lift = instant("Lift", f"{text} If it would leave the battlefield, exile it instead of putting it anywhere else.")
    a = {"battlefield": [named("Warden", "it")], "hand": ["Lift"], "graveyard": [named("Ox", "ox")]}
    proves('ox.zone == "battlefield"', cast("Lift", "ox"), JAILS, {"bounce": "it"}, cards=[WARDEN, OX, lift], A=a)


MIMIC = instant("Mimic", "Target creature you control becomes a copy of target creature until end of turn.")


def test_a_link_outlasts_being_a_copy_of_something_without_one():
    a = {"battlefield": [named("Warden", "it")], "hand": ["Mimic"]}
    play = [JAILS, cast("Mimic", "it", "cub"), advance("main1", 2), {"bounce": "it"}]
    proves('ox.zone == "battlefield"', *play, cards=[WARDEN, OX, MIMIC], A=a, B=HERD)


def test_links_from_before_and_after_becoming_a_copy_are_unsupported():
    a = {"battlefield": [named("Warden", "it"), named("Warden", "other")], "hand": ["Mimic"]}
    play = [JAILS, cast("Mimic", "it", "other"), {"bounce": "it"}]
    with pytest.raises(AssertionError, match=r"unsupported.*607\.5"):
        proves('ox.zone == "battlefield"', *play, cards=[WARDEN, OX, MIMIC], A=a, B=HERD)


@pytest.mark.parametrize(
    "text",
    [
        "Champion a Bear\n{0}: Exile target Ox.",
        f"When ~ enters, exile target Bear.\n{RELEASE}\n{{0}}: Exile target Ox.",
    ],
)
def test_an_unclear_link_is_unsupported(text):
    with pytest.raises(AssertionError, match=r"unsupported.*linked"):
        proves("A.life == 20", cards=[creature("Thing", text)], A=["Thing"])


def test_a_card_exiled_for_a_spell_is_linked_to_its_permanent():
    thing = creature("Thing", f"As an additional cost to cast ~, exile a creature card from your graveyard.\n{RELEASE}")
    a = {"hand": [named("Thing", "it")], "graveyard": [named("Cub", "cub")]}
    play = [cast("it"), {"check": 'cub.zone == "exile"'}, {"destroy": "it"}]
    proves('cub.zone == "battlefield"', *play, cards=[thing], A=a)


def test_the_opponent_chosen_for_a_gift_gets_it_as_the_permanent_enters():
    hands = ["count(zone='hand', owner=A)", "count(zone='hand', owner=B)"]
    exactly({(0, 0), (0, 1)}, hands, cast("urn"), hand="urn {0} [Artifact] Gift a card")


def test_one_card_from_each_graveyard_is_one_from_each_that_has_any():
    sides = {"graveyard": ["Cub", "Cub"], "their_graveyard": ["Cub", "Otter"]}
    claim = "count(zone='exile', owner=A) == 1 and count(zone='exile', owner=B) == 1"
    proves(claim, cast("sweep"), hand="sweep {0} Exile a Bear card from each graveyard.", **sides)


def test_cards_exiled_with_it_are_those_of_each_printed_ability():
    text = "{0}: Exile target Ox.\nWhen ~ enters, exile target Bear an opponent controls.\n"
    keeper = creature("Keeper", f"{text}~ gets +1/+1 for each card exiled with ~.")
    proves("it.power == 4", cast("it"), JAILS, cards=[keeper, OX], A={"hand": [named("Keeper", "it")]}, B=HERD)


def test_used_up_modes_are_not_carried_into_a_copy():
    urn = enchantment("Urn", "{0}: Choose one that hasn't been chosen —\n• You gain 1 life.\n• You gain 2 life.")
    mimic = instant("Mimic", "Target permanent becomes a copy of another target permanent.")
    a = {"battlefield": [named("Urn", "one"), named("Urn", "two")], "hand": ["Mimic"]}
    with pytest.raises(AssertionError, match=r"unsupported.*already used up"):
        proves("A.life > 20", {"activate": "one"}, cast("Mimic", "one", "two"), cards=[urn, mimic], A=a)
