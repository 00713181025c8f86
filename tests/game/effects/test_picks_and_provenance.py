"""Picks among what was named before, what earlier instructions leave behind, and the terms of costs and attachments."""

import pytest
from tabletop import activate, advance, attack, block, board, cannot, cast, count, exactly, placed, proves, verdict

PAIR = "Choose two target creatures controlled by the same player."
TOKENS = count("Otter Token")


def spell(text):
    return {"hand": f"it {{0}} {text}"}


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        (
            f"{PAIR} Their controller chooses and sacrifices one of them. Exile the other.",
            {("graveyard", "exile"), ("exile", "graveyard")},
        ),
        (f"{PAIR} Destroy one of them at random.", {("graveyard", "battlefield"), ("battlefield", "graveyard")}),
        (
            "Exile the Otter with the least power."
            " If two or more Otters are tied for least power, you choose one of them.",
            {("battlefield", "exile")},
        ),
        ("Each opponent sacrifices a third of the creatures they control of their choice, rounded up.", None),
        ("Each opponent sacrifices all creatures they control except for one.", None),
        ("Each opponent chooses a creature they control. Destroy each creature chosen this way.", None),
    ],
)
def test_one_of_two(text, ends):
    ends = ends or {("graveyard", "battlefield"), ("battlefield", "graveyard")}
    exactly(ends, ["elk.zone", "emu.zone"], cast("it"), **spell(text), B=["elk 2/2", "emu 1/1"])


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("Each player loses a sixth of their life, rounded up.", {(16, 16)}),
        ("Repeat the following process three times. Each opponent loses 1 life. You gain 2 life.", {(26, 17)}),
        ("Choose target opponent. The chosen player loses 2 life.", {(20, 18)}),
        ("Choose a player. They lose 1 life. Choose a second player to gain 2 life.", {(19, 22), (22, 19)}),
    ],
)
def test_life(text, ends):
    exactly(ends, ["A.life", "B.life"], cast("it"), **spell(text))


def test_each_player_names_a_type():
    text = "Each player chooses a creature type. Exile all creatures of a type chosen this way."
    ends = {(one, other) for one in ("exile", "battlefield") for other in ("exile", "battlefield")}
    exactly(ends, ["elk.zone", "emu.zone"], cast("it"), **spell(text), B=["elk [Creature — Elk] 2/2", "emu 1/1"])


def test_what_was_given_counters():
    text = "Put a +1/+1 counter on target creature. Exile each creature that had counters put on it this way."
    proves(["elk.zone == 'exile'", "emu.zone != 'exile'"], cast("it", "elk"), **spell(text), B=["elk 2/2", "emu 1/1"])


def test_tokens_are_linked_to_what_created_them():
    make = "Create a 1/1 blue Otter creature token."
    urn = f"urn [Artifact] {{0}}: {make}\n{{0}}: Exile all tokens created with this artifact."
    play = [cast("it"), activate("urn", ability=1), activate("urn", ability=2)]
    proves(f"{TOKENS} == 1", *play, **spell(make), A=[urn])


def test_an_x_that_the_text_defines():
    urn = "urn [Artifact] {X}: You gain X life. X is the number of wind counters on this artifact."
    side = [placed(urn, counters={"wind": 2}), "Forest"]
    proves("A.life == 22", activate("urn"), A=[*side, "Forest", "Forest"])
    proves([], cannot(activate("urn")), A=side)


def test_as_it_is_turned_face_up():
    eel = placed(
        "eel 0/0 Morph {0}\nAs this creature is turned face up, put two +1/+1 counters on it.", face_down="morph"
    )
    proves(["eel.zone == 'battlefield'", "eel.power == 2"], {"turn_face_up": "eel"}, A=[eel])


def test_a_token_that_enters_blocking():
    text = "Create a 3/3 blue Otter creature token that's blocking target attacking creature."
    play = [attack("ox B"), block(""), cast("it", "ox"), advance("main2")]
    proves(["ox.zone == 'graveyard'", "B.life == 20"], *play, A=["ox 2/2"], their_hand=f"it {{0}} {text}")


def test_life_for_an_opponent_in_place_of_mana():
    hand = "it {5} Rather than pay this spell's mana cost, you may have an opponent gain 2 life.\nYou gain 1 life."
    proves("(A.life, B.life) == (21, 22)", cast("it", using="alternative"), hand=hand)
    proves([], cannot(cast("it", using="alternative")), hand=hand, A=["ban [Enchantment] Players can't gain life."])


def test_an_equipment_that_only_some_can_hold():
    axe = "axe [Artifact — Equipment] This Equipment can be attached only to a creature with power 2 or greater.\n"
    side = [axe + "Equipped creature gets +1/+0.\nEquip {0}", "ox 2/2", "emu 1/1"]
    proves("ox.power == 3", activate("axe", "ox"), A=side)
    proves("emu.power == 1", activate("axe", "emu"), A=side)


def test_a_curse_passes_to_another_opponent():
    text = "Enchant player\n{0}: Attach this Aura to another one of your opponents chosen at random."
    hex = placed(f"hex [Enchantment — Aura] {text}", attached="B")
    proves("hex.attached_to == C", activate("hex"), A=[hex], C=[])
    proves("hex.attached_to == B", activate("hex"), A=[hex])


def test_a_battle_is_no_player_or_planeswalker():
    text = "Whenever this creature attacks, it deals 2 damage to the player or planeswalker it's attacking."
    fort = placed("fort [Battle — Siege]", counters={"defense": 3})
    proves("fort.counters('defense') == 3", attack("ox fort"), A=[f"ox 0/2 {text}", fort])


def test_an_ability_for_each_players_own_turn():
    urn = "urn [Artifact] {0}: You gain 1 life. Any player may activate this ability but only during their turn."
    proves("A.life == 21", activate("urn", by="A"), B=[urn])
    proves([], cannot(activate("urn", by="B")), B=[urn])


def test_the_new_target_is_of_the_stated_kind():
    hand = ["zap {0} This spell deals 1 damage to any target."]
    hand.append("it {0} Change the target of target spell with a single target. The new target must be a player.")
    proves("A.life == 19", cast("zap", "B", hold=True), cast("it", "zap"), hand=hand, B=["emu 1/1"])


def test_one_of_those_that_dealt_damage():
    urn = "urn [Artifact] Whenever one or more creatures deal combat damage to a player, sacrifice one of them."
    ends = {("graveyard", "battlefield", "battlefield"), ("battlefield", "graveyard", "battlefield")}
    play = [attack("ox B, elk B"), advance("main2")]
    exactly(ends, ["ox.zone", "elk.zone", "emu.zone"], *play, A=[urn, "ox 2/2", "elk 3/3", "emu 1/1"])


def test_a_coin_for_each_attacker():
    text = "For each attacking creature, flip a coin. If you win the flip, prevent all damage that would be"
    play = [attack("ox B, emu B"), cast("it"), advance("main2")]
    hand = spell(f"{text} dealt by that creature this turn.")
    exactly({17, 18, 19, 20}, "B.life", *play, **hand, A=["ox 2/2", "emu 1/1"])


def test_a_combat_is_skipped():
    play = [cast("it", "A"), advance("end")]
    side = ["urn [Artifact] At the beginning of each combat, you gain 1 life."]
    proves("A.life == 20", *play, **spell("Target player skips their next combat phase this turn."), A=side)


def test_a_card_that_is_exiled_in_place_of_a_graveyard_is_still_found():
    text = "Put the bottom card of your library into your graveyard. If it's an Otter card, you gain 4 life."
    urn = "urn [Artifact] If a card would be put into a graveyard from anywhere, exile it instead."
    proves(["ox.zone == 'exile'", "A.life == 24"], cast("it"), **spell(text), A=[urn], library=["ox 2/2"])


def test_a_card_that_is_looked_at_and_exiled_face_down_can_still_be_looked_at():
    text = "Look at the top two cards of your library. Exile one of them face down"
    hand = spell(f"{text}, then put the rest into your graveyard.")
    proves(["ox.visible_to(A)", "not ox.visible_to(B)"], cast("it"), **hand, library=["ox 2/2"])


@pytest.mark.parametrize(("keyword", "expected"), [("flying", "proved"), ("double team", "unsupported")])
def test_a_keyword_that_duplicates_its_card_is_not_gained_perpetually(keyword, expected):
    hand = spell(f"Target creature perpetually gains {keyword}.")
    assert verdict(board(cast("it", "ox"), **hand, A=["ox 2/2"], always=["True"])) == expected
