"""Strategies and defences in words."""

from functools import cache

import apnap
from apnap.model.explorer import Note
from apnap.verify.forcing.telling import accounts
from apnap.verify.forcing.telling.sentences import told
from apnap.verify.results import Branch, Strategy

CARDS = """
cards:
  - {name: Dart, cost: "{R}", type: Sorcery, text: "Dart deals 2 damage to target opponent."}
  - {name: Veto, cost: "{U}", type: Instant, text: "Counter target sorcery spell."}
  - {name: Retort, cost: "{0}", type: Instant, text: "Counter target instant spell."}
  - {name: Pin, cost: "{0}", type: Instant, text: "Tap target creature. Its controller loses 1 life."}
  - {name: Mote, type: Creature, pt: 0/1, text: "Sacrifice this creature: Scry 1."}
  - {name: "Rex, the Hound", type: Creature, pt: 2/2}
  - {name: Fence, type: Creature, pt: 0/3}
"""


@cache
def judged(mine, theirs, until="begin_combat"):
    text = f"board: {{A: {{{mine}}}, B: {{{theirs}}}}}\nplay: [{{free: all, until: {until}}}]\n"
    (scenario,) = apnap.loads(f"{CARDS}{text}forces: [{{by: A, that: A.won}}]")
    return apnap.check(scenario)


def counter_war():
    return judged("battlefield: [Mountain], hand: [Dart, Retort]", "life: 2, battlefield: [Island], hand: [Veto]")


def texts(story):
    return [note.text for note in story]


def test_the_main_line_is_the_best_fight():
    line = accounts.main_line(counter_war().strategies[0])
    assert line == (
        Note("A casts Dart, targeting B, using Mountain for {R}", "601.2", "A"),
        Note("in response, B casts Veto, targeting Dart, using Island for {U}", "601.2", "B"),
        Note("in response, A casts Retort, targeting Veto", "601.2", "A"),
        Note("Retort resolves: Veto is countered", "608.2"),
        Note("Dart resolves: it deals 2 damage to B", "608.2"),
        Note("B loses the game; A wins the game", "704.5a"),
    )


def test_each_defence_has_its_answer_and_those_left_out_are_counted():
    (strategy,) = counter_war().strategies
    quiet, countered, *idle = accounts.of_a_proof(strategy, None).variations
    assert quiet.condition == "nobody else acts"
    assert countered.condition == "B casts Veto, targeting Dart"
    assert countered.answer[0].text == "in response, A casts Retort, targeting Veto"
    assert len(idle) <= 1
    assert accounts.of_a_proof(strategy, 0).untold == 1 + len(idle)
    assert any("A casts Retort, targeting Veto" in line for line in accounts.in_full(strategy))


def test_blocks_that_get_the_same_answer_are_one_entry():
    result = judged('battlefield: ["3 Rex, the Hound"]', "life: 2, battlefield: [2 Fence]", "main2")
    account = accounts.of_a_proof(result.strategies[0], None)
    assert account.line[0].text == "in the declare attackers step, A attacks B with 3 Rex, the Hound"
    assert "deals 2 damage to B" in account.line[-1].text  # both Fences block
    quiet, blocks = account.variations
    assert quiet.condition == "B does not block"
    assert blocks.ways >= 3  # one Fence, two on one attacker, and two apart


def test_a_defence_waits_until_it_is_needed():
    account = accounts.of_a_defence(judged("hand: [Pin]", "life: 1, battlefield: [Mote]").defence)
    assert account.line[0].text == "A casts Pin, targeting Mote"
    assert account.line[1].text.startswith("in response, B activates Mote")
    assert [each.condition for each in account.variations] == ["A casts Pin, targeting Mote"]


def test_where_no_defence_is_needed_the_nearest_try_is_shown():
    account = accounts.of_a_defence(judged("battlefield: [Mountain], hand: [Dart]", "life: 3").defence)
    assert account.summary.startswith("no defence is needed")
    assert account.summary.endswith("takes 2 life")
    assert texts(account.line)[-1] == "Dart resolves: it deals 2 damage to B"
    assert not account.variations


def test_a_main_line_does_not_go_round_a_cycle():
    acts = (Note("B chooses what to do: cast Echo", "117.1", "B"), Note("B casts Echo", "601.2"))
    points = ((Branch(acts, 1), Branch((Note("A wins the game", "104.2b"),), None)), (Branch((), 0),))
    assert texts(accounts.main_line(Strategy("A", "A.won", points))) == ["A wins the game"]


def test_what_is_not_known_or_not_doubled_is_kept():
    story = (
        Note("Dart resolves", "608.2"),
        Note("Dart deals 2 damage to B", "120.3"),
        Note("B loses 1 life", "119.3"),
        Note("something new happens", "999.1"),
    )
    assert texts(told([story])) == ["Dart resolves: it deals 2 damage to B; B loses 1 life; something new happens"]
