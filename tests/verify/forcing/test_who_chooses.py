"""Each choice is its own player's, made when the rules make it and with what is known by then. Most tests are twins."""

import pytest
from tabletop import activate, advance, assert_refuted, attack, block, board, cast, count, placed, proves, result

FOREST_IN_HAND = count("Forest", "hand") + " == 1"
TWO_LANDS = ["Forest", "Island"]
SHUFFLE = "mix {0} Shuffle your library."
# Who knows the order of `TWO_LANDS` can get the Forest with this.
DIG = "dig {0} Choose one —\n• Draw a card.\n• Mill a card, then draw a card."


def forces(by, that, *play, **keys):
    found = result(board(*play, forces=[{"by": by, "that": that}], **keys))
    assert not found.faults
    return found.verdict


def whose(that, *play, **keys):
    """The players who can force it."""
    verdicts = {by: forces(by, that, *play, **keys) for by in ["A", "B", *(each for each in "CD" if each in keys)]}
    assert set(verdicts.values()) <= {"proved", "refuted"}, verdicts
    return "".join(by for by, verdict in verdicts.items() if verdict == "proved")


@pytest.mark.parametrize(
    ("text", "zone", "arranger"),
    [
        ("Look at the top two cards of target opponent's library, then put them back in any order.", "library", "A"),
        ("Put two target cards from an opponent's graveyard on top of their library in any order.", "graveyard", "A"),
        ("Put two target lands on top of their owners' libraries.", "battlefield", "B"),  # 401.4
        ("Target opponent puts two cards from their hand on top of their library in any order.", "hand", "B"),
    ],
)
def test_who_orders_the_cards_that_go_into_a_library(text, zone, arranger):
    play = cast("spell"), {"draw": "B", "amount": 1}
    assert whose(FOREST_IN_HAND, *play, A=f"spell {{0}} {text}", B={zone: TWO_LANDS}) == arranger


@pytest.mark.parametrize(("active", "last"), [("A", "B"), ("B", "A")])
def test_owners_order_their_libraries_in_turn_order(active, last):
    sweep = "sweep {0} Put all lands on top of their owners' libraries."
    play = cast("sweep"), {"draw": "A", "amount": 1}, {"draw": "B", "amount": 1}
    assert whose(FOREST_IN_HAND, *play, A=[sweep, *TWO_LANDS], B=TWO_LANDS, active=active) == last


@pytest.mark.parametrize(("active", "last"), [("A", "B"), ("B", "A")])
def test_owners_decide_about_their_commanders_in_turn_order(active, last):
    a, b = (placed(f"{name} [Legendary Creature — Ox] 2/2", commander=True) for name in ("ox", "yak"))
    keys = {"A": [a], "B": [b], "active": active, "format": "commander"}
    assert whose("ox.zone == yak.zone", {"destroy": ["ox", "yak"]}, **keys) == last


@pytest.mark.parametrize(("active", "last"), [("A", "B"), ("B", "A")])
def test_auras_that_enter_together_get_their_hosts_in_turn_order(active, last):
    one, two = (f"{name} [Enchantment — Aura] Enchant creature" for name in ("one", "two"))
    keys = {"A": ["ox 2/2", "yak 2/2"], "graveyard": one, "their_graveyard": two, "active": active}
    assert whose("one.attached_to == two.attached_to", {"enter": ["one", "two"]}, **keys) == last


@pytest.mark.parametrize(("leaves", "chooser"), [([], "B"), ([{"concede": "B", "hold": True}], "C")])
def test_another_opponent_chooses_for_one_who_has_left(leaves, chooser):
    ghost = (
        "ghost 1/1 Whenever this creature attacks, defending player chooses a card in your graveyard. Exile that card."
    )
    keys = {"A": ghost, "graveyard": ["ox 2/2", "yak 2/2"], "C": "Bog"}
    play = attack("ghost B", hold=True), *leaves, {"resolve": "all"}
    assert whose("ox.zone == 'exile'", *play, **keys) == chooser


@pytest.mark.parametrize(("urn", "expected"), [([], "proved"), (["Urn"], "refuted")])
def test_a_mode_with_no_target_is_no_option_for_the_opponents_trigger(urn, expected):
    toll = "toll Whenever an opponent casts a spell, choose one —\n• Destroy target artifact.\n• You gain 1 life."
    play = {"free": "A", "until": "begin_combat"}
    assert forces("A", "B.life == 21", play, A=urn, hand="Fizz", B=toll) == expected


def test_all_who_scry_at_once_have_looked_before_one_decides():
    keys = {"A": "spell {0} Each player scries 1.", "library": TWO_LANDS, "B": SHUFFLE, "their_library": TWO_LANDS}
    (strategy,) = result(board(cast("mix"), cast("spell"), forces=[{"by": "A", "that": "True"}], **keys)).strategies
    assert [note.chooser for note in strategy.main_line() if note.chooser] == ["chance", "A", "B"]  # 701.22c


@pytest.mark.parametrize(
    ("helper", "expected"),
    [
        ("spy {0} Look at the top two cards of your library.", "proved"),
        ("spy {0} Look at the top two cards of target opponent's library.", "refuted"),
        ("spy {0} Look at the top two cards of your library. Put them on the bottom in a random order.", "refuted"),
    ],
)
def test_a_look_shows_the_order_of_shuffled_cards(helper, expected):
    play = cast("mix"), cast("spy"), cast("dig")
    assert forces("A", FOREST_IN_HAND, *play, A=[SHUFFLE, helper, DIG], library=TWO_LANDS) == expected


@pytest.mark.parametrize(("holder", "expected"), [("A", "proved"), ("B", "refuted")])
def test_a_top_card_that_is_revealed_is_known(holder, expected):
    sides = {"A": [SHUFFLE, DIG], "B": []}
    sides[holder].append("lamp [Artifact] Play with the top card of your library revealed.")
    assert forces("A", FOREST_IN_HAND, cast("mix"), cast("dig"), library=TWO_LANDS, **sides) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Put target creature into its owner's library second from the top.",
        "Exile the top card of your library face down.",
    ],
)
def test_shuffled_cards_that_nobody_has_seen_are_never_known(text):
    keys = {"A": [SHUFFLE, f"hide {{0}} {text}", "ox 2/2"], "library": TWO_LANDS}
    assert forces("A", "A.in_game", cast("mix"), cast("hide"), **keys) == "unsupported"
    assert forces("A", "A.in_game", cast("hide"), **keys) == "proved"
    proves("A.in_game", cast("mix"), cast("hide"), **keys)


@pytest.mark.parametrize(
    ("vote", "expected"),
    [
        ("Starting with you, each player votes for peace or war.", ["refuted", "proved"]),
        ("Each player secretly votes for peace or war, then those votes are revealed.", ["refuted", "unsupported"]),
    ],
)
def test_no_claimant_sees_a_secret_vote(vote, expected):
    poll = f"poll {{0}} {vote} You gain 1 life for each peace vote."
    assert [forces(by, "A.life == 21", cast("poll"), A=poll) for by in "AB"] == expected


def test_nobody_has_to_assist():
    gift = "gift {1} Assist\nYou gain 1 life."
    assert forces("A", "A.life == 21", cast("gift"), A=[gift, "Forest"], B="Island") == "proved"
    assert forces("A", "A.life == 21", cast("gift"), A=gift, B="Island") != "proved"


def test_a_second_choice_of_a_creature_type_can_differ_from_the_first():
    mask = "Target creature becomes the creature type of your choice until end of turn."
    pack = "pack [Artifact] Each creature gets +1/+1 for each other creature that shares a creature type with it."
    ban = "ban [Artifact] Otters get +5/+5."
    things = [f"one {{0}} {mask}", f"two {{0}} {mask}", pack, ban, "ox 2/2", "yak 2/2"]
    assert forces("A", "ox.power + yak.power == 4", cast("one", "ox"), cast("two", "yak"), A=things) == "proved"


# What a step leaves open, and whose step it is

PINGERS = [placed("Prodigal Pyromancer", **{"as": alias}) for alias in ("one", "two")]


def test_a_name_in_a_players_step_means_what_they_choose():
    assert whose("one.tapped", activate("Prodigal Pyromancer", "B"), A=PINGERS) == "A"
    assert whose("one.tapped", {"tap": "Prodigal Pyromancer"}, A=PINGERS) == ""


def test_a_name_that_two_players_have_is_the_step_of_the_one_who_can_take_it():
    a = {"hand": "Shock", "battlefield": ["Island", "Mountain"]}
    assert whose("B.life == 18", cast("Shock"), A=a, their_graveyard="Shock") == "A"
    assert whose("B.life == 18", cast("Shock"), A=a, B={"hand": "Shock", "battlefield": "Mountain"}) == ""


@pytest.mark.parametrize(("by", "expected"), [("A", "refuted"), ("B", "proved")])
def test_an_attack_is_the_active_players_step_though_its_creature_was_taken(by, expected):
    grab = "grab {0} Flip a coin. If you win the flip, gain control of target creature."
    play = cast("grab", "ox"), attack("ox B"), advance("main2")
    assert forces(by, "B.life == 18", *play, A="ox 2/2", B=grab) == expected


@pytest.mark.parametrize(("by", "expected"), [("A", "proved"), ("B", "refuted")])
def test_a_block_is_the_defending_players_step_though_the_attacker_has_a_namesake(by, expected):
    zap = "zap {0} Flip a coin. If you win the flip, tap target creature."
    play = cast("zap", "cub"), attack("ox B"), block("Cub ox"), advance("main2")
    sides = {"A": [zap, "ox 1/3", "Cub"], "B": [placed("Cub", **{"as": "cub"})]}
    assert forces(by, "B.life == 20", *play, **sides) == expected


@pytest.mark.parametrize(("lands", "by"), [(["Mountain"], "claim"), ([], "step")])
def test_a_strategy_must_leave_a_line_and_a_step_is_blamed_only_if_there_is_none(lands, by):
    keys = {"A": ["Urn", *lands], "hand": "Shock", "B": "ice {0} Tap target permanent."}
    text = board(cast("ice"), cast("Shock", "B"), forces=[{"by": "B", "that": "B.life == 20"}], **keys)
    assert_refuted(text, by)


def test_each_defending_player_chooses_their_own_blocker():
    cubs = {who: [placed("Cub", **{"as": f"{who}_{n}".lower()}) for n in ("one", "two")] for who in "BC"}
    play = attack("ox B, yak C"), block("Cub ox, Cub yak"), advance("main2")
    assert whose("c_one.zone == 'graveyard'", *play, A=["ox 3/3", "yak 3/3"], **cubs) == "C"


def test_free_play_goes_on_until_someone_would_get_priority():
    play = cast("halt", hold=True), {"free": "A", "until": "resolved"}
    proves(
        "B.life == 21", *play, A="halt {0} End the turn.", B="font At the beginning of your upkeep, you gain 1 life."
    )
