"""Made-up cards, so that no reason can come of anything but the play."""

import pytest
from tabletop import advance, attack, block, board, cannot, cast, placed

import apnap
from apnap.verify.explanation.clauses import Clause, folded, joined, one_of
from apnap.verify.explanation.paraphrases import PARAPHRASES
from apnap.verify.rules.edition import edition

ZAP = "zap {0} ~ deals 2 damage to any target."
KILL = "kill {0} Destroy target creature."
SHRINK = "shrink [Enchantment] Creatures lose all abilities and have base power and toughness 1/1."
GROW = "grow [Enchantment] Creatures have base power and toughness 3/3."
DOUBLE = "double [Enchantment] If a source would deal damage to a player, it deals double that damage instead."
LESS = "less [Enchantment] If a source would deal damage to you, prevent 1 of that damage."
MOURNER = "mourner 1/1 Whenever another creature dies, you gain 1 life."


def explain(*play, timeout=60, **keys):
    (scenario,) = apnap.loads(board(*play, **keys))
    told = apnap.explain(scenario, timeout=timeout)
    assert not told.faults
    assert len(told.because) <= 6 and all(reason.paraphrase for reason in told.because)
    return told


def first(told):
    return told.because[0].rule, told.because[0].text


def test_with_no_claim_it_says_what_changed_and_not_how_that_was_paid_for():
    told = explain(cast("burn", "ox"), A=["3 Forest", "burn {2} Destroy target creature. You gain 2 life."], B="ox 2/2")
    assert (told.answer, told.verdict) == ("A goes from 20 to 22 life, and The Ox dies.", None)
    assert len(told.endings) == 1
    assert "Forest" not in " ".join(map(str, told.because))


def test_each_card_of_a_merged_permanent_is_told_by_name():
    merged = ["newt 5/1 Mutate {1}", placed("ox 2/2", beneath="newt")]
    spell = "spell {0} Exile target creature. You gain life equal to its power."
    told = explain(cast("spell"), A=[*merged, spell], always=["A.life == 25"])
    assert any("The Newt and The Ox are exiled" in reason.text for reason in told.because)


def test_the_labels_of_a_scenario_have_no_part_in_it():
    plain = explain(cast("zap", "B"), A=ZAP)
    labelled = explain(cast("zap", "B"), A=ZAP, title="Layers", rules=["613.7"])
    assert (labelled.answer, labelled.because) == (plain.answer, plain.because)


@pytest.mark.parametrize(("order", "size"), [((SHRINK, GROW), "3/3"), ((GROW, SHRINK), "1/1")])
def test_timestamps_are_told_in_their_order(order, size):
    told = explain(A=[*order, "ox 2/2"])
    names = [f"The {each.split()[0].title()}" for each in order]
    assert told.answer == f"The Ox is {size}."
    assert told.because[0].rule == "613.7"
    assert told.because[0].text.index(names[0]) < told.because[0].text.index(names[1])
    assert [(each.layer, each.source, each.timestamp) for each in told.layers] == [
        ("7b", names[0], 1),
        ("7b", names[1], 2),
    ]


def test_a_dependency_names_what_waits_for_what():
    bogs, hills = "bogs [Enchantment] All Mountains are Swamps.", "hills [Enchantment] All Forests are Mountains."
    told = explain(A=[bogs, hills, "Forest"])
    assert told.answer == "Forest is a basic Swamp land."
    assert told.because[0].rule == "613.8a" and "The Hills applies first, although it is newer" in told.because[0].text
    assert [(each.source, each.depends_on) for each in told.layers] == [("The Hills", ()), ("The Bogs", ("The Hills",))]


def test_an_effect_outlives_its_ability_in_an_earlier_layer():
    told = explain({"enter": "shrink"}, A=["mage 2/2 All Forests are Mountains.", "Forest"], hand=SHRINK)
    assert told.answer.startswith("Forest is still a basic Mountain land; ")
    assert told.because[0].rule == "613.1"


@pytest.mark.parametrize(
    ("others", "rule", "why"),
    [
        (["void [Enchantment] If a creature would die, exile it instead."], "614.6", "The Void replaces that"),
        ([SHRINK], "603.10a", "The Shrink has taken that ability away"),
        (["hush [Enchantment] Creatures dying don't cause abilities to trigger."], "603.2", "because of The Hush"),
    ],
)
def test_why_an_ability_did_not_trigger(others, rule, why):
    told = explain({"destroy": "ox"}, A=[MOURNER, "ox 2/2", *others])
    assert told.answer.startswith("The Mourner does not trigger; ")
    assert told.because[0].rule == rule and why in told.because[0].text


def test_an_intervening_if_that_fails_on_resolution():
    sage = "sage 1/1 When ~ enters, if you have 20 or more life, draw a card."
    told = explain({"enter": "sage", "hold": True}, {"lose_life": "A", "amount": 1}, hand=sage)
    assert told.because[0].rule == "603.4" and "no longer true" in told.because[0].text


def test_a_lost_target():
    told = explain(cast("kill", "ox", hold=True), {"bounce": "ox"}, A=KILL, B="ox 2/2")
    assert first(told) == ("608.2b", "The Kill does not resolve, since The Ox has left the battlefield.")


def test_a_cant_is_a_reason_only_where_it_stopped_something():
    angel = "angel 1/1 You can't lose the game."
    assert first(explain(cast("zap", "A"), A=[{"life": 2}, angel, ZAP]))[0] == "101.2"
    assert "The Angel" not in " ".join(map(str, explain(cast("zap", "A"), A=[angel, ZAP]).because))


def test_hexproof_is_a_reason_only_if_the_results_differ_without_it():
    def rules(text):
        return [
            each.rule
            for each in explain(cast("spell"), A=f"spell {{0}} {text}", B=["ox 2/2", "elk 2/2 Hexproof"]).because
        ]

    assert "702.11b" in rules("Destroy target creature.")
    assert "702.11b" not in rules("Untap target creature.")


def test_an_illegal_step_is_answered_with_what_is_in_the_way():
    told = explain(cast("kill", "elk"), A=KILL, B="elk 2/2 Hexproof")
    assert told.verdict == "refuted" and told.answer.startswith("A cannot cast The Kill targeting The Elk")
    assert first(told) == ("702.11b", "A cannot cast The Kill targeting The Elk, since The Elk has hexproof.")
    claimed = explain(attack("hawk B"), cannot(block("ox hawk")), A="hawk 1/1 Flying", B="ox 2/2")
    assert claimed.verdict == "proved" and claimed.because[0].rule == "702.9b"


def test_it_says_whose_choice_decides():
    told = explain(cast("zap", "B"), A=[ZAP, DOUBLE], B=LESS)
    assert (
        told.answer
        == "It depends on B's choice of the order of the replacement effects: B goes from 20 to 17 or 18 life."
    )
    assert told.because[0].rule == "616.1" and len(told.endings) == 2


def test_two_abilities_of_one_card_are_told_apart_and_repeats_are_folded():
    twin = "twin 1/1 Whenever ~ attacks, you gain 1 life.\nWhenever ~ attacks, draw a card."
    text = " ".join(map(str, explain(attack("twin B"), advance("main2"), A=twin).because))
    assert "first attack ability triggers" in text and "second attack ability triggers" in text
    told = explain(cast("wrath"), A=["ox*3 2/2", "wrath {0} Destroy all creatures."], B=MOURNER)
    assert "three The Oxes" in told.answer
    assert any("triggers three times" in each.text for each in told.because)


def test_namesakes_that_fare_differently_are_not_taken_for_one():
    told = explain(cast("zap", "Cub", hold=True), {"add_counters": "Cub", "kind": "charge"}, A=[ZAP, "2 Cub"])
    assert not any("dies and has" in each.summary for each in told.endings)


def test_claims_are_put_into_words():
    keys = {"A": [ZAP, "ox 2/3"]}
    proved = explain(cast("zap", "ox"), always=["ox.power == 2", "ox.toughness == 3", "B.life > 19"], **keys)
    assert proved.answer == "The Ox is 2/3, and B has more than 19 life."
    refuted = explain(cast("zap", "ox"), always=["ox.zone == 'graveyard'", "B.life == 20"], **keys)
    assert (refuted.verdict, refuted.answer) == ("refuted", "No: The Ox is on the battlefield.")
    assert explain(cast("zap", "ox"), observe=["ox.damage"], **keys).answer == "The Ox has 2 damage marked on it."


def test_claims_about_different_moments_are_kept_apart():
    steps = [cast("zap", "B"), {"check": "B.life == 18"}, cast("zip", "B"), {"check": "B.life == 16"}]
    told = explain(*steps, A=[ZAP, ZAP.replace("zap", "zip")])
    assert told.answer == "After A casts The Zap, B is at 18 life; in the end, B is at 16 life."


def test_a_family_is_explained_on_a_board_that_is_named():
    told = explain({"damage": "B", "amount": "k"}, for_all={"k": "1..9"})
    assert told.answer == "For example, with k = 2: B goes from 20 to 18 life."


def test_what_is_not_modelled_gets_no_answer():
    told = explain(A="imp 1/1 Imp wibbles.")
    assert (told.verdict, told.because) == ("unsupported", ()) and "wibbles" in told.answer


def test_alternatives_are_not_cut_short_inside_a_sum():
    assert one_of(["it is 2 * k + 2", "it is 2 * k + 4"]) == "either it is 2 * k + 2, or it is 2 * k + 4"
    assert one_of(["B is at 12 life", "B is at 9 life"]) == "B is at 9 or 12 life"
    assert joined([Clause("A", "draw a card"), Clause("B", "draw a card")]) == "A and B each draw a card"


def test_two_facts_of_one_pattern_are_told_as_one():
    fate = "would die, but with Void, it is exiled instead"
    assert folded(f"Ox {fate}", f"Big Elk {fate}") == [f"Ox {fate}; the same goes for Big Elk"]
    assert folded("in layer 4, Ox is a land", "in layer 4, Elk is blue") == [
        "in layer 4, Ox is a land; and Elk is blue"
    ]
    assert (
        len(folded("Ox deals 2 damage to A at the end of the turn", "Ox deals 2 damage to B at the end of the turn"))
        == 2
    )


def test_every_paraphrase_is_of_a_rule_of_the_edition():
    assert not {key.partition(" ")[0] for key in PARAPHRASES} - set(edition().examples)


def test_a_spell_that_has_merged_is_not_said_to_be_on_the_stack():
    told = explain(cast("newt", using="mutate"), A="ox 2/2", hand="newt {3} 2/2 Mutate {0}\nFlying")
    assert "flying" in told.answer and "stack" not in told.answer
