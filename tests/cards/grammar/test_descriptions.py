"""Noun phrases, amounts and conditions, each played on a small board."""

import pytest
from tabletop import (
    AFTER_COMBAT,
    activate,
    advance,
    attack,
    block,
    cannot,
    card,
    cast,
    check,
    count,
    exactly,
    placed,
    proves,
)

from apnap.cards.compile import compile_card
from apnap.model.card import PrintedCard, PrintedFace

MINE = ["Cub", "Yak", placed("Otter", counters={"+1/+1": 2, "flying": 1}), "Urn"]
BOARD = {"A": MINE, "B": {"life": 17, "battlefield": ["Newt", "Bog"]}, "C": {"life": 25}, "graveyard": ["Fizz"]}


@pytest.mark.parametrize(
    ("amount", "value"),
    [
        ("the number of green mana symbols in the mana costs of creatures you control", 3),
        ("the number of different kinds of counters among creatures", 2),
        ("the number of creatures you control with base power 1", 1),
        ("the number of creatures with power greater than its base power", 1),
        ("the number of permanents except for artifacts and lands", 4),
        ("the number of opponents who have more life than you", 1),
        ("the number of players who control fewer creatures than each other player", 1),
        ("the difference between 22 and the highest life total among your opponents", 3),
        ("the number of Oxen or the number of creatures, whichever is greater", 4),
        ("the greatest mana value among Otters you control and instant cards in your graveyard", 1),
    ],
)
def test_amounts(amount, value):
    proves(f"A.life == {20 + value}", cast("zap"), hand=f"zap {{0}} You gain life equal to {amount}.", **BOARD)


@pytest.mark.parametrize(
    ("text", "life"),
    [
        ("If you control fewer than seven creatures, you gain life equal to the difference.", 24),
        ("If you control more than seven creatures, you gain life equal to the difference.", 20),
        ("You lose half your life and gain half X life. Round up each time.", 12),
        ("If you have the most life or are tied for most life, you gain 1 life.", 20),
        ("If green is the most common color among all permanents or is tied for most common, you gain 6 life.", 26),
        ("Destroy all Oxen. If an Ox is put into a graveyard this way, you gain 1 life.", 21),
        ("Exile all Wizards. You gain 1 life for each creature you controlled that was exiled this way.", 20),
        (
            "Return all Rogues to their owners' hands. If you didn't put a card into your hand this way, gain 1 life.",
            21,
        ),
    ],
)
def test_conditions(text, life):
    proves(f"A.life == {life}", cast("zap", x=3), hand=f"zap {{X}} {text}", mana="CCC", **BOARD)


def test_a_color_is_chosen_on_resolution():
    hand = "zap {0} Exile all creatures of the color of your choice."
    exactly({0, 1, 2}, count(zone="exile"), cast("zap"), hand=hand, **BOARD)


def test_the_x_of_a_spell_is_that_of_its_caster():
    watcher = "eye 1/1 Whenever you cast a spell with {X} in its mana cost, you gain X life."
    proves("A.life == 22", cast("zap", x=2), A=watcher, hand="zap {X} Scry 1.", mana="CC")


def test_the_first_combat():
    ram = (
        "ram 1/1 Vigilance\nWhenever you attack, if it's the first combat phase of the turn, you gain 1 life."
        " After this phase, there is an additional combat phase."
    )
    proves(
        ["A.life == 21", "B.life == 18"], attack("ram B"), advance("begin_combat"), attack("ram B"), AFTER_COMBAT, A=ram
    )


@pytest.mark.parametrize(("span", "life"), [("last turn", 21), ("this game", 23)])
def test_earlier_turns(span, life):
    eye = f"eye 1/1 At the beginning of each upkeep, if you lost life {span}, you gain 2 life."
    proves(f"A.life == {life}", cast("zap"), advance("main1", 3), A=eye, hand="zap {0} You lose 1 life.")


def test_an_ability_of_the_command_zone_and_casts_from_there():
    text = "At the beginning of each end step, if ~ is in the command zone or on the battlefield, you gain 1 life."
    boss = card("boss", "Legendary Creature — Ox", text, "1/1", cost="{W/U}")
    side = [placed(boss, zone="command", commander=True)]
    proves("A.life == 41", advance("upkeep", 2), A=side, format="commander")
    hand = "zap {0} You gain 2 life for each time you've cast a commander from the command zone this game."
    proves("A.life == 42", cast("boss"), cast("zap"), A=side, hand=hand, mana="W", format="commander")


def test_a_cost_in_the_colors_of_a_commander():
    well = "well Pay life equal to the number of colors in your commanders' color identity: Scry 1."
    boss = placed(card("boss", "Legendary Creature — Ox", pt="1/1", cost="{W/U}"), commander=True)
    proves("A.life == 38", activate("well"), A=[well, boss], format="commander")
    proves([], cannot(activate("well")), A=well)


def test_what_an_ability_put_onto_the_battlefield_does_not_trigger_it():
    tree = (
        "tree 1/1 Whenever another creature enters, if it wasn't put onto the battlefield with this ability,"
        " put a creature card from your graveyard onto the battlefield."
    )
    proves(f"{count('Yak')} == 1", cast("Cub"), A=tree, hand="Cub", graveyard=["Yak", "Yak"])


def test_a_duration_ends_for_good():
    hand = [
        "zap {0} Gain control of target creature for as long as it remains tapped.",
        "up {0} Untap target creature.",
    ]
    steps = cast("zap", "ox"), check("ox.controller == A"), cast("up", "ox")
    proves("ox.controller == B", *steps, hand=hand, B=[placed("ox 1/1", tapped=True)])


def test_the_top_card_is_watched():
    seer = "seer 1/1 As long as the top card of your library is a noncreature card, ~ gets +2/+2."
    steps = check("seer.power == 3"), cast("zap")
    proves("seer.power == 1", *steps, A=seer, hand="zap {0} Draw a card.", library=["Bog", "Cub"])


@pytest.mark.parametrize(("others", "zone"), [([], "graveyard"), (["hat"], "battlefield")])
def test_another_aura_is_other_than_this(others, zone):
    crown = placed("crown [Enchantment — Aura] Enchant creature with another Aura attached to it", attached="ox")
    hats = [placed("hat [Enchantment — Aura] Enchant creature", attached="ox") for _ in others]
    proves(f"crown.zone == '{zone}'", cast("Fizz"), A=["ox 1/1", crown, *hats], hand="Fizz")


@pytest.mark.parametrize(
    "text",
    [
        "~ and other Elves you control can't be blocked by creatures with greater toughness",
        "{T}: Untap each Elf. Each of those creatures gets +1/+1 for as long as it has a time counter on it",
        "{T}: Draw half X cards",
        "{T}: Draw cards equal to the difference",
        "{T}: Destroy all creatures with different powers",
        "{T}: Exile any number of creatures with the same name",
        "{T}: Tap target creature of the color of your choice",
        "When ~ enters, if it isn't a mana ability, scry 1",
    ],
)
def test_what_is_left_open_is_refused(text):
    assert compile_card(PrintedCard("~", (PrintedFace("~", "{X}", "Creature", text, "1", "1"),))).blockers


@pytest.mark.parametrize(("lands", "life"), [(3, 21), (4, 20)])
def test_a_prime_number(lands, life):
    hand = "zap {0} If you control a prime number of lands, you gain 1 life."
    proves(f"A.life == {life}", cast("zap"), hand=hand, A=["Bog"] * lands)


@pytest.mark.parametrize(("mine", "life"), [(["Yak"], 21), ([], 20)])
def test_what_was_controlled_as_a_spell_was_cast(mine, life):
    hand = ["zap {0} If you controlled an Ox as you cast this spell, you gain 1 life.", "doom {0} Exile all Oxen."]
    proves(f"A.life == {life}", cast("zap", hold=True), cast("doom"), hand=hand, A=mine)


@pytest.mark.parametrize(("words", "life"), [("total mana value of", 25), ("greatest mana value among", 23)])
def test_the_mana_values_of_past_spells(words, life):
    hand = ["Urn", "Yak", f"zap {{0}} You gain life equal to the {words} spells you've cast this turn."]
    proves(f"A.life == {life}", cast("Urn"), cast("Yak"), cast("zap"), hand=hand, mana="GGGGG")


def test_a_discount_is_worked_out_as_it_begins():
    zap = "zap {0} The next artifact spell you cast this turn costs {X} less to cast, where X is your life total."
    proves([], cast("zap"), cast("Urn"), hand=[zap, "Urn", "Bog"])


def test_every_player_comes_down_to_the_poorest():
    zap = (
        "zap {0} Each player chooses a number of artifacts they control equal to the number of artifacts controlled"
        " by the player who controls the fewest, then sacrifices the rest. Each player discards cards the same way."
    )
    left = [f"{count('Urn')} == 2", f"{count(zone='hand')} == 0"]
    proves(left, cast("zap"), hand=zap, A=["Urn"] * 3, B=["Urn"], their_hand=["Cub", "Yak"])


def test_a_players_own_last_turn():
    ox = "ox 1/1 At the beginning of your upkeep, if this creature attacked during your last turn, you gain 1 life."
    proves("A.life == 21", attack("ox B"), advance("main1", 5), A=ox)


def test_the_ring_counts_its_temptations():
    hand = "zap*2 {0} The Ring tempts you. If the Ring has tempted you two or more times this game, you gain 1 life."
    proves("A.life == 21", cast("The Zap"), cast("The Zap"), hand=hand)


def test_kinds_among_past_spells():
    hand = ["Urn", "Cub", "Cub", "zap {0} You gain 1 life for each card type among spells you've cast this turn."]
    proves("A.life == 23", cast("Urn"), cast("Cub"), cast("Cub"), cast("zap"), hand=hand, mana="CC")


@pytest.mark.parametrize(("removal", "life"), [("Exile", 21), ("Destroy", 20)])
def test_leaving_without_dying(removal, life):
    ox = "ox 1/1 Whenever another creature leaves the battlefield, if it didn't die, you gain 1 life."
    proves(f"A.life == {life}", cast("zap", "elk"), A=[ox, "elk 2/2"], hand=f"zap {{0}} {removal} target creature.")


def test_mana_is_added_by_an_ability_once():
    text = "At the beginning of each of your main phases, if you control no Oxen and "
    text += "you haven't added mana with this ability this turn, "
    steps = advance("main1"), check("A.life == 21"), AFTER_COMBAT
    proves("A.life == 21", *steps, A=f"well {text}add {{G}} and you gain 1 life.", step="upkeep")


def test_who_was_damaged_decides_whose_permanents_go():
    ox = "ox 1/1 {0}: Destroy each creature whose controller was dealt combat damage by this creature this turn."
    steps = attack("ox B"), block(""), AFTER_COMBAT, activate("ox")
    proves([f"{count('Cub')} == 0", f"{count('Yak')} == 1"], *steps, A=ox, B="Cub", C="Yak")


def test_each_player_answers_for_their_own_discard():
    hand = (
        "zap {0} Each player discards a card. Each opponent who didn't discard an artifact card this way loses 1 life."
    )
    proves(["B.life == 20", "C.life == 19"], cast("zap"), hand=hand, B={"hand": ["Urn"]}, C={"hand": ["Cub"]})


@pytest.mark.parametrize(("mana", "life"), [("C", 21), ("", 20)])
def test_its_own_alternative_cost_is_told_from_another(mana, life):
    hand = "zap {5} You may pay {1} rather than pay this spell's mana cost.\nIf the {1} cost was paid, you gain 1 life."
    gift = [] if mana else ["gift You may cast spells from your hand without paying their mana costs."]
    proves(f"A.life == {life}", cast("zap", using=["alternative"]), hand=hand, mana=mana or None, A=gift)


def test_a_card_that_died_is_known_when_it_is_returned():
    ox = "ox 1/1 Whenever another creature dies, return that card to its owner's hand. "
    ox += "If that card is returned to its owner's hand this way, you gain 1 life."
    proves("A.life == 21", {"destroy": "Cub"}, A=[ox, "Cub"])


@pytest.mark.parametrize(("asked", "life"), [("you return a creature", 21), ("a card is returned to your hand", 20)])
def test_a_return_that_is_diverted(asked, life):
    ox = "ox 1/1 If this creature would leave the battlefield, exile it instead of putting it anywhere else."
    hand = f"zap {{0}} Return all creatures to their owners' hands. If {asked} this way, you gain 1 life."
    proves(f"A.life == {life}", cast("zap"), A=ox, hand=hand)
