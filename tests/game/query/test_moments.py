"""Which moment's information an ability uses."""

import pytest
from tabletop import (
    advance,
    board,
    card,
    cast,
    creature,
    enchantment,
    instant,
    named,
    proves,
    values,
    verdict,
)

CUB = named("Cub", "cub")
SILLY = named("Silly", "silly")
GEAR = [card("Stick", "Artifact — Equipment"), card("Halo", "Enchantment — Aura", "Enchant creature")]
THREE = {"players": ["A", "B", "C"]}


@pytest.mark.parametrize(
    ("status", "worn", "life"),
    [
        ("equipped", "Stick", 27),
        ("equipped", "Halo", 20),
        ("enchanted", "Halo", 27),
        ("enchanted", "Stick", 20),
        ("modified", "Stick", 27),
        ("modified", "Halo", 27),
    ],
)
@pytest.mark.parametrize("doomed", [["silly"], ["worn", "silly"]])
def test_a_dead_creature_is_remembered_with_its_attachments(status, worn, life, doomed):
    ghost = creature("Silly", f"When ~ dies, if it was {status}, you gain 7 life.")
    a = [SILLY, named(worn, "worn", attached="silly")]
    proves(f"A.life == {life}", {"destroy": doomed}, cards=[ghost, *GEAR], A=a)


def test_attachments_that_have_come_off_are_not_miscounted():
    ghost = creature("Silly", "When ~ dies, you gain 1 life for each Aura attached to it.")
    proves("A.life == 20", {"destroy": "silly"}, cards=[ghost], A=[SILLY])
    a = [SILLY, named("Halo", "halo", attached="silly")]
    assert verdict(board({"destroy": "silly"}, cards=[ghost, *GEAR], A=a, always="A.life == 20")) == "unsupported"


def test_an_aura_enters_even_if_it_will_spoil_its_own_host():
    text = "Enchant creature with power 2 or less\nWhen ~ enters, you gain 7 life.\nEnchanted creature gets +7/+7."
    aura = card("Silly", "Enchantment — Aura", text)
    a = {"battlefield": [CUB], "hand": [SILLY]}
    proves(["A.life == 27", "silly.zone == 'graveyard'"], cast("silly", "cub"), cards=[aura], A=a)


def test_an_aura_that_spares_itself_may_be_of_the_chosen_color():
    text = (
        "Enchant creature\nAs ~ enters, choose a color.\n"
        "Enchanted creature has protection from the chosen color. This effect doesn't remove ~."
    )
    aura = card("Silly", "Enchantment — Aura", text, cost="{G}")
    a = {"battlefield": [CUB], "hand": [SILLY], "mana": "G"}
    proves("silly.attached_to == cub", cast("silly", "cub"), cards=[aura], A=a)


def test_its_controller_stays_the_same_player():
    gag = instant("Silly", "Tap target creature. Its controller can't cast spells this turn.")
    play = [
        cast("silly", "cub"),
        {"gain_control": "cub", "by": "A"},
        cast("Shrug", by="B", illegal=True),
        cast("Shrug", by="A"),
    ]
    b = {"battlefield": [CUB], "hand": ["Shrug"]}
    proves("A.life == 21", *play, cards=[gag, instant("Shrug", "You gain 1 life.")], A={"hand": [SILLY, "Shrug"]}, B=b)


def test_a_discount_is_sized_as_it_begins():
    broker = creature("Silly", "{0}: Until end of turn, spells you cast cost {X} less to cast, where X is ~'s power.")
    wares = [creature(name, cost=cost) for name, cost in (("Cheap", "{2}"), ("Dear", "{3}"))]
    grow = {"add_counters": "silly", "kind": "+1/+1", "amount": 1}
    play = [{"activate": "silly"}, grow, cast("Dear", illegal=True), cast("Cheap")]
    proves("count() == 2", *play, cards=[broker, *wares], A={"battlefield": [SILLY], "hand": ["Cheap", "Dear"]})


@pytest.mark.parametrize(
    ("duration", "meanwhile", "holder"),
    [
        ("you control ~", [{"gain_control": "silly", "by": who, "hold": True} for who in "BA"], "B"),
        ("~ remains tapped", [{"untap": "silly", "hold": True}, {"tap": "silly", "hold": True}], "B"),
        ("~ remains tapped", [{"gain_life": "A", "amount": 1, "hold": True}], "A"),
    ],
)
def test_a_duration_that_ends_on_the_stack_does_not_begin_again(duration, meanwhile, holder):
    thief = creature("Silly", f"{{T}}: Gain control of target creature for as long as {duration}.")
    play = [{"activate": "silly", "targets": ["cub"], "hold": True}, *meanwhile, {"resolve": "all"}]
    proves(f"cub.controller == {holder}", *play, cards=[thief], A=[SILLY], B=[CUB])


def test_the_defending_player_is_the_one_whom_a_dead_attacker_attacked():
    horn = enchantment(
        "Horn", "Whenever a creature you control becomes blocked by a creature, defending player loses 7 life."
    )
    play = [{"attack": [["cub", "B"]]}, {"block": [["wall", "cub"]], "hold": True}, {"destroy": "cub"}]
    proves("(B.life, C.life) == (13, 20)", *play, cards=[horn], A=["Horn", CUB], B=[named("Cub", "wall")], **THREE)


def test_defending_player_is_never_taken_for_all_of_them():
    bomb = creature("Silly", "Sacrifice ~: Defending player loses 7 life.")
    play = [{"attack": [["silly", "B"]]}, {"activate": "silly"}]
    proves("B.life == 13", *play, cards=[bomb], A=[SILLY])
    assert verdict(board(*play, cards=[bomb], A=[SILLY], always="(B.life, C.life) == (13, 20)", **THREE)) == "proved"


@pytest.mark.parametrize(("status", "life"), [("blocked", 27), ("unblocked", 20)])
def test_a_dead_attacker_is_remembered_as_blocked(status, life):
    ghost = creature("Silly", f"When ~ dies, if it was {status}, you gain 7 life.")
    play = [{"attack": [["silly", "B"]]}, {"block": [["cub", "silly"]]}, {"advance": "main2"}]
    proves(f"A.life == {life}", *play, cards=[ghost], A=[SILLY], B=[CUB])


@pytest.mark.parametrize(("attackers", "life"), [([["cub", "B"]], 27), ([], 20)])
def test_the_turn_remembers_who_was_attacking(attackers, life):
    mourner = enchantment("Silly", "{0}: You gain 7 life if an attacking creature died this turn.")
    play = [{"attack": attackers}, {"destroy": "cub"}, {"advance": "main2"}, {"activate": "silly"}]
    proves(f"A.life == {life}", *play, cards=[mourner], A=[SILLY, CUB])


def test_the_players_described_follow_every_instruction():
    alms = enchantment("Silly", "{0}: Each player who has no cards in hand draws a card and loses 7 life.")
    a = {"battlefield": [SILLY], "hand": ["Cub"]}
    proves("(A.life, B.life) == (20, 13)", {"activate": "silly"}, cards=[alms], A=a)


def test_x_is_not_changed_by_the_damage_that_it_measures():
    text = "Wither\n{0}: ~ deals X damage to target creature and you gain X life, where X is that creature's power."
    proves(
        "A.life == 22", {"activate": "silly", "targets": ["cub"]}, cards=[creature("Silly", text)], A=[SILLY], B=[CUB]
    )


def test_the_size_of_an_amassing_is_known_before_the_army_is_made():
    muster = instant("Muster", "Amass Orcs X, where X is the number of creatures you control.")
    army = "sum(o.power for o in objects(type='army'))"
    proves(f"{army} == 2", cast("Muster"), cards=[muster], A={"battlefield": ["2 Cub"], "hand": ["Muster"]})


COWED = "Creatures with power {} can't block this turn"


@pytest.mark.parametrize(
    ("lands", "change", "illegal"), [(2, {"destroy": "land"}, True), (1, {"land": "Forest"}, False)]
)
def test_x_in_a_lasting_rule_is_fixed_on_resolution(lands, change, illegal):
    cow = instant("Cow", f"{COWED.format('X or less')}, where X is the number of lands you control.")
    a = {"battlefield": [CUB, named("Swamp", "land"), *["Swamp"] * (lands - 1)], "hand": ["Cow", "Forest"]}
    play = [cast("Cow"), change, {"attack": [["cub", "B"]]}, {"block": [["guard", "cub"]], "illegal": illegal}]
    proves("A.life == 20", *play, cards=[cow], A=a, B=[named("Cub", "guard")])


def test_x_in_a_lasting_replacement_is_fixed_on_resolution():
    text = "If a source you control would deal damage this turn, it deals that much damage plus X instead"
    cards = [
        instant("Stoke", f"{text}, where X is the number of lands you control."),
        instant("Zap", "~ deals 1 damage to each opponent."),
    ]
    a = {"battlefield": ["Swamp"], "hand": ["Stoke", "Zap", "Forest"]}
    proves("B.life == 18", cast("Stoke"), {"land": "Forest"}, cast("Zap"), cards=cards, A=a)


def test_a_lasting_rule_that_does_not_say_when_it_counts_is_unsupported():
    cow = instant("Cow", f"{COWED.format('less than the number of lands you control')}.")
    assert verdict(board(cast("Cow"), cards=[cow], A={"hand": ["Cow"]}, always=["A.life == 20"])) == "unsupported"


SIZERS = [
    enchantment(name, f"Creatures have base power and toughness {n}/{n}.") for name, n in (("Small", 1), ("Large", 5))
]
BOTH_RETURN = instant("Encore", "Return all enchantment cards from your graveyard to the battlefield.")


def test_timestamps_are_remembered_while_phased_out():
    cards = [*SIZERS, BOTH_RETURN, instant("Fade", "Target enchantment phases out.")]
    a = {"battlefield": [CUB], "graveyard": ["Small", "Large"], "hand": ["Encore", "2 Fade"]}
    play = [cast("Encore"), cast("Fade", "Small"), cast("Fade", "Large"), advance("main1", 3)]
    assert values("cub.power", *play, cards=cards, A=a) == {1, 5}


def test_timestamps_are_remembered_in_a_graveyard():
    at_dusk = "At the beginning of your end step,"
    cards = [
        creature("Muse", "As long as this card is in your graveyard, creatures you control have flying.", "3/3"),
        enchantment("Weight", "Creatures lose flying."),
        enchantment("Dawn", f"{at_dusk} destroy target Bear with power 3."),
        enchantment(
            "Dusk",
            f"{at_dusk} return target enchantment card from your graveyard to the battlefield.",
        ),
    ]
    a = {"battlefield": [CUB, "Muse", "Dawn", "Dusk"], "graveyard": ["Weight"]}
    assert values('cub.has("flying")', advance("main1", 2), cards=cards, A=a) == {True, False}
