"""Each kind of finding, how findings are grouped and ranked, and that their scenarios replay."""

import copy
import multiprocessing

import pytest

import apnap
from apnap.game.rulebook import RULES
from apnap.model import tree as t
from apnap.model.errors import Stuck
from apnap.verify.results import Options
from apnap.verify.scenario import families
from apnap.verify.sweep.boards import prepare
from apnap.verify.sweep.conflicts import partners

RETURNS = """
id: returns
players: 2..4
for_all: {p: player, boss: player, k: 0..}
given: [p != boss]
board:
  boss: {battlefield: [{card: Grizzly Bears, as: bear, counters: {"+1/+1": k}}, 3 Forest]}
  p: {battlefield: [{card: Unholy Indenture, attached: bear}]}
play:
  - gain_life: p
  - destroy: bear
always:
  - bear.zone == "battlefield"
  - bear.counters("+1/+1") == 1
  - bear.power == 3
"""
TAPS = """
id: taps
board: {A: {battlefield: [{card: Elvish Mystic, as: elf}]}}
play: [activate: elf]
always: A.pool == "G"
"""
POOL = {
    "Void Pact": "If a creature would die, exile it instead.",
    "Rich Soil": "If one or more +1/+1 counters would be put on a creature you control, twice that many +1/+1 counters"
    " are put on it instead.",
    **{f"Banner {name}": "Creatures you control get +1/+1." for name in ("of Ash", "of Oak", "of Elm")},
    "Tall Banner": "Creatures you control get +2/+0.",
    "Tribal Banner": "As this enchantment enters, choose a creature type.\nCreatures of the chosen type get +1/+0.",
    "Stone Skin": ("Enchantment — Aura", "Enchant creature\nEnchanted creature loses all abilities."),
    "Land Skin": ("Enchantment — Aura", "Enchant land\nCreatures you control get +1/+1."),
    "Rock Skin": ("Enchantment — Aura", "Enchant artifact\nCreatures you control get +1/+1."),
    "Grave Drummer": (
        "Creature — Spirit",
        "As long as this card is in your graveyard, creatures you control get +1/+0.",
        "1",
        "1",
    ),
    "Plain Ox": ("Creature — Ox", "", "2", "4"),
    "Odd Ox": ("Creature — Ox", "Each player hums a tune.", "2", "4"),
}


@pytest.fixture(scope="module")
def swept(card_file, tmp_path_factory):
    scenarios = apnap.loads(f"{RETURNS}---{TAPS}")
    return apnap.sweep(scenarios, out=tmp_path_factory.mktemp("out"), pool=card_file(POOL), boards=2, jobs=1)


def naming(sweep, card, source="returns"):
    return [each for each in sweep.findings() if card in each.cards and each.source == source]


def without_added(finding):
    scenario = copy.deepcopy(finding.scenario)
    for side in scenario["board"].values():
        for entries in (each for each in side.values() if isinstance(each, list)):
            entries[:] = [e for e in entries if (e if isinstance(e, str) else e["card"]) not in finding.added]
    return scenario


def test_an_exception_names_its_mechanism_and_the_claim_as_it_was_written(swept):
    (exiled,) = naming(swept, "Void Pact")
    assert (exiled.kind, exiled.cards) == ("exception", ("Void Pact",))
    assert exiled.cause == 'dying is replaced, and `zone` is exile, against `always: bear.zone == "battlefield"`'


def test_each_finding_has_a_sentence_that_names_its_card_and_cites_a_rule(swept):
    for finding in swept.findings():
        assert finding.added[0] in finding.answer
        assert f"({finding.because[0]['rule']})" in finding.answer
    (doubled,) = naming(swept, "Rich Soil")
    assert doubled.answer == (
        "Grizzly Bears would enter with a +1/+1 counter, but with Rich Soil, it enters with two +1/+1 counters instead"
        " (614.1a); so Grizzly Bears has two +1/+1 counters."
    )


def test_each_exception_is_refuted_with_its_cards_and_proved_without(swept):
    exceptions = [each for each in swept.findings() if each.kind == "exception"]
    assert len(exceptions) >= 4
    for finding in exceptions:
        assert "for_all" not in finding.scenario
        assert apnap.check(finding.scenario).verdict == "refuted", finding.cause
        assert apnap.check(without_added(finding)).verdict == "proved", finding.cause


def test_the_scenario_is_minimal(swept):
    scenario = naming(swept, "Void Pact")[0].scenario
    held = [e if isinstance(e, str) else e["card"] for side in scenario["board"].values() for e in side["battlefield"]]
    assert sorted(held) == ["Grizzly Bears", "Unholy Indenture", "Void Pact"]
    assert (scenario["play"], len(scenario["always"])) == ([{"destroy": "bear"}], 1)
    assert "players" not in scenario


def test_all_that_shift_one_total_are_one_row_which_ranks_last_but_for_illegal_steps(swept):
    *better, shift, illegal = swept.findings()
    banners = {name for name in POOL if "Banner" in name}
    assert set(shift.cards) == banners | {"Land Skin", "Grave Drummer"}
    assert (illegal.cards, illegal.cause) == (("Stone Skin",), "the `activate` step becomes illegal")
    assert {name for each in better for name in each.cards} >= {"Void Pact", "Rich Soil"}


def test_an_aura_with_no_legal_host_and_an_idle_card_are_in_no_finding(swept):
    assert not {"Rock Skin", "Plain Ox"} & {name for each in swept.findings() for name in each.cards}


def test_the_summary_counts_what_was_left_out(swept):
    assert (swept.scenarios, swept.cards, swept.unsupported_cards, swept.undecided) == (2, len(POOL) - 1, 1, {})
    assert swept.played < swept.boards


def test_a_scenario_that_cannot_be_judged_is_skipped_and_the_rest_go_on(tmp_path):
    scenarios = apnap.loads(f"{TAPS}---{TAPS.replace('Elvish Mystic', 'Elvish Nobody')}")
    result = apnap.sweep(scenarios, out=tmp_path, pool=["Mana Reflection", "Mana Deflection"], jobs=1)
    assert [each.cards for each in result.findings()] == [("Mana Reflection",)]
    assert result.surprises == ("invalid",)
    assert ["Mana Deflection" in result.skipped[0], "Elvish Nobody" in result.skipped[1]] == [True, True]


PAIRS = {
    "Twin Spring": "If you would gain life, you gain twice that much life instead.",
    "Thin Spring": "If you would gain life, you gain that much life plus 1 instead.",
    "Other Spring": "If you would gain life, you gain twice that much life instead.",
    "Glad Bell": "Whenever you gain life, put a +1/+1 counter on each creature you control.",
    "Glad Ox": (
        "Creature — Ox",
        "Whenever one or more +1/+1 counters are put on this creature, you gain 1 life.",
        "1",
        "1",
    ),
    "Red Tide": "White creatures are red.",
    "White Tide": "Red creatures are white.",
}


@pytest.fixture(scope="module")
def paired(card_file, tmp_path_factory):
    scenario = {
        "board": {"A": {"battlefield": ["Hill Giant", "Savannah Lions"]}},
        "play": {"gain_life": "A", "amount": 2},
    }
    result = apnap.sweep(scenario, out=tmp_path_factory.mktemp("out"), pool=card_file(PAIRS), depth=2, jobs=1)
    return {each.kind: each for each in result.findings()}


def test_a_pair_whose_order_matters(paired):
    choice = paired["choice"]
    assert choice.pairs == (("Other Spring", "Thin Spring"), ("Thin Spring", "Twin Spring"))
    assert {each.observed["A.life"] for each in apnap.outcomes(choice.scenario).outcomes} == {25, 26}
    assert apnap.check(choice.scenario).verdict == "proved"
    assert all(words in choice.answer for words in (*choice.added, "25 or 26 life", "(616.1)"))


def test_a_pair_that_loops(paired):
    assert paired["loop"].pairs == (("Glad Bell", "Glad Ox"),)
    assert paired["loop"].answer == "Glad Bell and Glad Ox trigger again and again (104.4b); so the game is a draw."
    assert paired["loop"].scenario["possible"] == ["game_drawn"]
    assert apnap.check(paired["loop"].scenario).verdict == "proved"


def test_a_pair_that_depends_on_each_other(paired):
    assert paired["dependency_loop"].pairs == (("Red Tide", "White Tide"),)
    assert "613.8b" in apnap.check(paired["dependency_loop"].scenario).rules


BELL = {"name": "Toll Bell", "type": "Enchantment", "text": "Whenever a creature dies, put a +1/+1 counter on each Ox."}
OX = {"name": "Ox", "type": "Creature — Ox", "pt": "1/1"}
TOLLS = {
    "cards": [BELL, OX],
    "board": {"A": {"battlefield": ["Toll Bell", "Ox", {"card": "Grizzly Bears", "as": "bear"}]}},
    "play": {"destroy": "bear"},
}
MOURNERS = {
    "Asks": "Whenever a creature dies, you may gain 1 life.",
    "Aims": "Whenever a creature dies, target player loses 1 life.",
    "Picks": "Whenever a creature dies, choose one —\n• You gain 1 life.\n• You draw a card.",
    "Adds": "Whenever a creature dies, you may put a +1/+1 counter on target creature.",
    "Reads": "Whenever a creature dies, you gain life equal to the greatest power among creatures you control.",
    "Asks and Reads": "Whenever a creature dies, you may draw cards equal to the greatest power among creatures you"
    " control.",
}


@pytest.mark.parametrize("reduce", [True, False])
def test_an_order_is_a_finding_only_if_it_changes_what_can_happen(reduce, card_file, tmp_path):
    result = apnap.sweep(TOLLS, out=tmp_path, pool=card_file(MOURNERS), reduce=reduce, jobs=1)
    (order,) = result.findings()
    assert (result.unsupported, order.rank, set(order.cards)) == ({}, 5, {"Reads", "Asks and Reads"})


def test_a_may_that_breaks_a_claim_is_an_exception_and_each_way_to_break_it_is_a_finding(card_file, tmp_path):
    pool = card_file({name: MOURNERS[name] for name in ("Asks", "Aims", "Adds")})
    result = apnap.sweep({**TOLLS, "always": "A.life == 20"}, out=tmp_path, pool=pool, jobs=1)
    assert {(each.cards, each.cause.partition(", against")[0]) for each in result.findings()} == {
        (("Asks",), "a trigger is added, on dying, and `life` is higher"),
        (("Aims",), "a trigger is added, on dying, and `life` is lower"),
    }


def test_the_probes_stand_in_for_scenarios(card_file, tmp_path):
    pool = card_file({name: PAIRS[name] for name in ("Twin Spring", "Thin Spring")})
    result = apnap.sweep(out=tmp_path, pool=pool, depth=2, jobs=1)
    assert ("choice", "a player gains life") in {(each.kind, each.source) for each in result.findings()}
    assert (result.scenarios, result.skipped) == (10, ())


DECK = {
    "Muster": ("Sorcery", "Create two 1/1 white Soldier creature tokens."),
    "Drill Yard": ("Artifact", "{T}: Put a +1/+1 counter on target creature."),
    "Rich Soil": POOL["Rich Soil"],
    "Rust": "Activated abilities of artifacts can't be activated.",
    "Toll Gate": "Sorcery spells cost {1} more to cast.",
    "Welcome Bell": "Whenever a creature you control enters, you gain 1 life.",
}


def test_the_probes_play_the_pools_own_cards_and_report_those_that_meddle(card_file, tmp_path):
    result = apnap.sweep(out=tmp_path, pool=card_file(DECK), jobs=1)
    findings = list(result.findings())
    assert {pair for each in findings for pair in each.pairs} == {("Drill Yard", "Rich Soil"), ("Drill Yard", "Rust")}
    assert (result.skipped, result.undecided, result.unsupported) == ((), {}, {})
    for finding in findings:
        assert all(card in finding.answer for card in finding.pairs[0])
        assert apnap.check(finding.scenario).verdict == "refuted"
        assert apnap.check(without_added(finding)).verdict == "proved"


EXILES = """
id: exiles
cards: [{name: Void Pact, type: Enchantment, text: "If a creature would die, exile it instead."}]
board: {B: {battlefield: [Void Pact]}, A: {battlefield: [{card: Hill Giant, as: giant}, Island]}}
play: [destroy: giant]
always: giant.zone == "exile"
"""
COMES_BACK = """
id: comes-back
board: {B: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Unholy Indenture, attached: bear}]}}
play: [destroy: bear]
always: [bear.zone == "battlefield", bear.owner == B]
"""


@pytest.mark.parametrize("text", [f"{EXILES}---{COMES_BACK}", f"{COMES_BACK}---{EXILES}"])
def test_a_conflict_says_which_scenario_prevails(text, tmp_path):
    (conflict,) = apnap.sweep(apnap.loads(text), out=tmp_path, pool=["Island"], jobs=1).findings()
    assert (conflict.kind, conflict.prevails) == ("conflict", "exiles")
    assert all(words in conflict.answer for words in ("Void Pact", "(614.", "is in exile"))
    verdicts = {
        claim.split()[-1]: apnap.check({**conflict.scenario, "always": claim}).verdict
        for claim in conflict.scenario["always"]
    }
    assert verdicts == {'"exile"': "proved", '"battlefield"': "refuted"}
    shown = str(conflict.scenario["board"])
    assert [name in shown for name in ("Void Pact", "Unholy Indenture", "Island")] == [True, True, False]
    assert conflict.cards in (("Void Pact",), ("Unholy Indenture",))


def test_scenarios_that_agree_are_no_conflict(tmp_path):
    scenarios = apnap.loads(f"{COMES_BACK}---{COMES_BACK.replace('comes-back', 'again')}")
    assert list(apnap.sweep(scenarios, out=tmp_path, pool=["Island"], jobs=1).findings()) == []


@pytest.mark.skipif(multiprocessing.get_start_method() != "fork", reason="the fault is planted in this process")
@pytest.mark.parametrize("fault", [Stuck("no option is legal"), KeyError("lost")])
def test_a_fault_of_the_engine_is_a_finding(fault, card_file, tmp_path, monkeypatch):
    def fail(*_):
        raise fault

    monkeypatch.setattr(families, "RULES", RULES.overridden_by({"effects": {t.Scry: fail}}))
    pool = card_file({"Seer's Bell": "Whenever you gain life, scry 1."})
    result = apnap.sweep({"play": {"gain_life": "A"}}, out=tmp_path, pool=pool, jobs=1)
    (stuck,) = result.findings()
    assert (stuck.kind, stuck.cards, result.undecided) == ("stuck", ("Seer's Bell",), {"the engine failed": 1})
    assert apnap.check(stuck.scenario).faults


def test_scenarios_are_checked_against_each_other_with_no_card_added(tmp_path):
    result = apnap.sweep(apnap.loads(f"{EXILES}---{COMES_BACK}---{TAPS}"), out=tmp_path, depth=0, jobs=1)
    assert [(each.kind, each.prevails) for each in result.findings()] == [("conflict", "exiles")]
    assert (result.cards, result.scenarios, result.conclusions) == (0, 3, ())


@pytest.mark.parametrize(("others", "expected"), [(0, {0: [1, 2], 1: [2]}), (50, {0: [1]})])
def test_among_many_scenarios_a_card_with_no_text_is_no_reason_to_merge_two(others, expected):
    mirrored = COMES_BACK.replace("B: {", "A: {").replace("== B", "== A").replace("bear", "cub")
    texts = [COMES_BACK, mirrored, COMES_BACK.replace("destroy:", "sacrifice:"), TAPS]
    *about_bears, idle = (prepare(str(n), apnap.loads(text)[0], 1, Options()).boards[0] for n, text in enumerate(texts))
    boards = [*about_bears, *(idle._replace(source=f"idle {n}") for n in range(others))]
    assert partners(dict(enumerate(boards))) == expected


@pytest.mark.conformance
def test_cards_that_set_each_other_off_until_the_game_ends_are_found(card_file, tmp_path):
    pool = {
        "Leech": "Whenever you gain life, each opponent loses that much life.",
        "Tick": "Whenever an opponent loses life, you gain that much life.",
    }
    findings = list(apnap.sweep(out=tmp_path, pool=card_file(pool), jobs=1).findings())
    assert {each.pairs for each in findings} == {(("Leech", "Tick"),)}
    assert all(each.cause.startswith("abilities trigger again and again until the game ends") for each in findings)


def test_a_card_that_chooses_a_name_can_be_given_that_of_a_face(card_file, tmp_path):
    werewolf = {"name": "Day Ox", "type": "Creature — Ox", "pt": "1/1", "text": "{0}: You gain 1 life."}
    cards = [werewolf | {"second": {"name": "Night Ox", "type": "Creature — Ox", "pt": "2/2"}}]
    board = {"A": {"battlefield": [{"card": "Day Ox // Night Ox", "as": "ox"}]}}
    gag = "As ~ enters, choose a nonland card name.\nActivated abilities of sources with the chosen name can't be"
    scenario = {"cards": cards, "board": board, "play": {"activate": "ox"}, "always": "A.life == 21"}
    result = apnap.sweep(scenario, out=tmp_path, pool=card_file({"Gag": f"{gag} activated."}), jobs=1)
    assert ([each.cards for each in result.findings()], result.undecided) == ([("Gag",)], {})


def test_a_ban_is_given_as_the_reason_though_what_it_forbids_is_never_offered(card_file, tmp_path):
    ghost = {"name": "Ghost", "type": "Creature — Spirit", "pt": "1/1"}
    ghost["text"] = "Whenever you gain life, you may return this card from your graveyard to the battlefield."
    board = {"A": {"graveyard": [{"card": "Ghost", "as": "it"}]}}
    scenario = {"cards": [ghost], "board": board, "play": {"gain_life": "A"}, "possible": 'it.zone == "battlefield"'}
    pool = card_file({"Lid": "Creature cards in graveyards can't enter the battlefield."})
    (finding,) = apnap.sweep(scenario, out=tmp_path, pool=pool, jobs=1).findings()
    assert finding.answer == "With Lid, entering the battlefield is forbidden (101.2); so Ghost is in the graveyard."
