"""The rules of legality decide: each carries a bundled proof, as a formula over the state, and nothing else refuses."""

import ast
import re
from pathlib import Path

import pytest
from tabletop import assert_refuted, options, result, scenario

from apnap.constraints.registry import rules_numbered
from apnap.verify.certificates.rechecking import judge_script
from apnap.verify.certificates.scripts import certify
from apnap.verify.check import check
from apnap.verify.encode import encode

ROOT = Path(__file__).resolve().parents[2]

# A rule's number, one of its constraints, and a bundled scenario that rests on that.
RESTING = [
    ("106.6", "may_be_spent_on", "doubled-mana-has-no-restriction"),
    ("107.3", "x_is_allowed", "free-spell-has-x-zero"),
    ("118.3", "has_the_objects", "ninjutsu-needs-an-attacker"),
    ("118.3", "is_carried_out", "energy-symbol"),
    ("303.4g", "has_something_to_enchant", "any-host-for-an-uncast-aura"),
    ("502.3", "untaps_within_limits", "untap-limit-picks-one"),
    ("601.2c", "targets_in_number", "spell-means-on-the-stack"),
    ("601.2d", "each_gets_a_share", "electrolyze-keeps-its-split"),
    ("601.2h", "mana_suffices", "improvise-pays-a-tax"),
    ("601.3", "has_permission", "own-leave-to-be-cast"),
    ("601.3", "may_be_cast_now", "surge-after-your-own-spell"),
    ("602.5", "may_be_activated_now", "boast-once-after-attacking"),
    ("603.3b", "is_in_this_pass", "second-pass-goes-on-top"),
    ("603.4", "intervening_if_holds", "intervening-if-is-checked-twice"),
    ("608.2b", "has_a_legal_target", "adventure-that-fails-is-not-exiled"),
    ("613.8", "waits_for_none", "a-count-of-powers-waits-for-a-boost"),
    ("614.5", "has_not_applied", "entering-counters-are-all-given-before-they-are-doubled"),
    ("614.17b", "cost_can_happen", "loyalty-that-cannot-be-added"),
    ("616.1", "may_apply_next", "control-is-replaced-first"),
    ("616.1g", "outer_event_first", "entering-counters-are-all-given-before-they-are-doubled"),
    ("700.2", "modes_are_allowed", "escalate-for-the-second-mode"),
    ("704.5d", "is_in_its_place", "bargain-with-a-token"),
    ("704.5e", "is_in_its_place", "copied-adventure"),
    ("704.5k", "is_the_newest_world", "the-newer-world-stays"),
    ("704.5s", "saga_goes_on", "finished-saga-is-sacrificed"),
    ("310.11", "may_protect", "a-siege-finds-a-new-protector"),
    ("704.5y", "may_protect", "a-siege-finds-a-new-protector"),
    ("704.5z", "is_the_newest_role", "one-role-from-each-player"),
]
each_rule = pytest.mark.parametrize(("number", "name", "resting"), RESTING)


@pytest.fixture(scope="module")
def bundled(library):
    return {each.id: each for each in library}


@each_rule
@pytest.mark.parametrize("reduce", [True, False])
def test_a_proof_is_refuted_without_the_rule(bundled, number, name, resting, reduce):
    assert name in {rule.name for rule in rules_numbered([number])}
    verdicts = [check(bundled[resting], options(without, reduce=reduce)).verdict for without in ((), number, name)]
    assert verdicts == ["proved", "refuted", "refuted"]


@each_rule
def test_the_rule_is_encoded_over_the_state(bundled, number, name, resting):
    encoding = encode(bundled[resting])
    assert encoding.verdict is None
    assert re.search(rf"state\..* :named \|rule \S+ {name} ", encoding.text)


@each_rule
def test_the_rule_is_unfolded_in_a_certificate_that_rechecks(bundled, number, name, resting):
    _, scripts = certify(bundled[resting])
    carrying = [script.text for script in scripts if re.search(rf"\|rule \S+ {name} .*\|state \d+\.", script.text)]
    assert carrying
    assert {judge_script(text) for text in carrying} == {""}


GAGS = """
cards:
  - {name: Gag, cost: "{1}", type: Enchantment, text: "Players can't cast creature spells."}
  - {name: Muzzle, cost: "{1}", type: Enchantment, text: "Your opponents can't cast spells."}
  - {name: Hush, cost: "{1}", type: Enchantment, text: "Players can't cast artifact spells."}
board: {A: {mana: GG, hand: [Grizzly Bears]}, B: {battlefield: [Gag, Muzzle, Hush]}}
play: [{cast: Grizzly Bears}]
always: [A.life == 20]
"""


def test_each_prohibition_is_a_conjunct_that_names_its_source():
    (demand,) = [line for line in encode(scenario(GAGS)).text.splitlines() if ":named |rule 101.2 " in line]
    assert sorted(re.findall(r"\(not \|state\.forbids\((\w+), cast ", demand)) == ["Gag", "Hush", "Muzzle"]


def test_a_refusal_names_the_prohibitions_that_apply_and_no_other():
    (dropped,) = result(GAGS).dropped
    assert dropped.why.endswith("It is forbidden by Gag and Muzzle.")


def test_a_refusal_names_what_forbids_a_part_of_a_cost():
    text = """
    cards:
      - {name: Bell, cost: "{1}", type: Artifact, text: "Counters can't be put on creatures."}
      - {name: Monk, type: Creature, pt: 2/2, text: "Put a -1/-1 counter on this creature: You gain 1 life."}
    board: {A: {battlefield: [Bell, Monk]}}
    play: [{activate: Monk}]
    always: [A.life == 21]
    """
    (dropped,) = result(text).dropped
    assert dropped.why.endswith("It is forbidden by Bell.")
    assert "614.17b" in dropped.rules


@pytest.mark.parametrize("cost", ["Sacrifice two creatures", "Tap two untapped creatures you control"])
def test_a_cost_counts_each_of_any_number_of_objects(cost):
    text = f"""
    for_all: {{n: 2..}}
    cards: [{{name: Altar, type: Artifact, text: "{cost}: You gain 1 life."}}]
    board: {{A: {{battlefield: [Altar, {{card: Grizzly Bears, count: n}}]}}}}
    play: [{{activate: Altar}}]
    always: [A.life == 21]
    """
    assert result(text).verdict == "proved"


def test_without_the_rule_on_mana_a_spell_is_cast_and_no_pool_goes_below_nothing():
    text = "board: {A: {mana: R, hand: [Grizzly Bears]}}\nplay: [{cast: Grizzly Bears%s}]\nalways: ['A.pool == \"R\"']"
    assert_refuted(text % ", illegal: true", without="601.2h")
    assert result(text % "", without="601.2h").verdict == "proved"


def test_the_controller_of_the_affected_creature_chooses_among_the_effects_on_it():
    text = """
    cards:
      - {name: Mail, type: Artifact, text: "If a source would deal damage to a creature, prevent 1 of that damage."}
    board: {A: {mana: R, battlefield: [Furnace of Rath, Mail], hand: [Shock]}, B: {battlefield: [Grizzly Bears]}}
    play: [{cast: Shock, targets: [Grizzly Bears]}]
    """
    (decision,) = [each for each in encode(scenario(text)).decisions if "who chooses" in each.question]
    assert decision.options == ("A", "B")
    assert "(assert (not |state.controls(A, Grizzly Bears)|))" in decision.script
    assert "(assert |state.controls(B, Grizzly Bears)|)" in decision.script


def makers_of(name):
    """The functions that make such an exception."""
    folders = ("api", "cards", "cli", "constraints", "game", "model", "notation", "verify")
    return {
        f"{file.relative_to(ROOT).as_posix()}:{function.name}"
        for folder in folders
        for file in (ROOT / folder).rglob("*.py")
        if name in (text := file.read_text(encoding="utf-8"))
        for function in ast.walk(ast.parse(text))
        if isinstance(function, ast.FunctionDef)
        for node in ast.walk(function)
        if isinstance(node, ast.Call | ast.Raise)
        and ast.unparse(node.func if isinstance(node, ast.Call) else node.exc or node).rpartition(".")[2] == name
    }


def test_only_a_named_constraint_makes_a_step_illegal():
    """The search adds that every way to take a step came to nothing."""
    assert {each for each in makers_of("Illegal") if not each.startswith("verify/search/")} == {"game/game.py:require"}


def test_the_engine_finds_something_absent_only_where_a_step_names_it():
    assert {each for each in makers_of("Absent") if not each.startswith("verify/scenario/")} == {
        "game/combat/blocking.py:_as_listed",  # an attacker
        "game/combat/declaring.py:readings",  # so many creatures
        "game/costs/payment.py:announce_x",  # a value for an X that the text defines
        "game/mechanics/frames/rooms.py:pay_to_unlock",  # a locked door, or its cost
        "game/query/modes.py:choose_modes",  # a mode
        "game/stack/actions.py:concede",  # a player
        "game/stack/actions.py:play_land",  # a land face
        "game/stack/actions.py:suspend",  # a suspend ability
        "game/stack/actions.py:turn_face_up",  # a face-down permanent, or its cost
        "game/stack/casting.py:_choose_method",  # a face, or an alternative cost
        "game/stack/casting.py:cast",  # an optional cost
    }
