"""Outcomes come one by one, and are told by how they differ."""

from itertools import islice
from pathlib import Path

import apnap
from apnap.verify.differences import Difference, differences
from apnap.verify.results import SideView

FIGHT = """
cards:
  - {name: Ox, type: Creature, pt: 2/2}
  - {name: Yak, type: Creature, pt: 3/3}
  - {name: Hare, type: Creature, pt: 1/1}
  - {name: Cairn, type: Artifact}
board:
  A: {battlefield: [Ox, Yak, Cairn]}
  B: {battlefield: [Hare, {card: Ox, as: guard}]}
play: [{attack: [[Ox, B], [Yak, B]]}, {block: any}, {advance: main2}]
"""


def told(run, text, *options):
    Path("fight.yaml").write_text(text, encoding="utf-8")
    return run("outcomes", "fight.yaml", *options)


def test_a_stream_plays_no_further_than_it_is_asked_to():
    (scenario,) = apnap.loads(FIGHT)
    whole, stream = apnap.outcomes(scenario), apnap.iter_outcomes(scenario)
    assert tuple(islice(stream, 2)) == whole.outcomes[:2]
    assert stream.listing().verdict == "undecided"
    assert stream.listing().states < whole.states / 2
    assert tuple(stream) == whole.outcomes[2:]
    assert stream.listing().verdict is None


def test_what_outcomes_share_is_told_once(run):
    assert "Ox attacks B" not in told(run, FIGHT).out
    out = told(run, FIGHT, "--log").out
    assert out.count("; Cairn") == out.count("Ox attacks B") == 1
    assert "B's life: 17, not 15" in out
    assert "B's graveyard: with Hare" in out
    assert f"\n{out.count('Outcome ')} outcomes\n" in out


def test_observed_values_are_tallied(run):
    out = told(run, FIGHT + "observe: [B.life, 'B.life < 20']").out
    assert "\n4 outcomes\n" in out
    assert "B.life < 20: True (3); False (1)" in out


def test_each_record_says_how_it_differs_from_the_first(run):
    first, *others = told(run, FIGHT + "observe: [B.life]", "--json").records
    assert first["differs"] == []
    for record in others:
        life = {"player": "B", "part": "life", "gained": [str(record["observed"][0])], "lost": ["15"]}
        assert life in record["differs"]


def test_order_is_a_difference_only_in_a_zone_that_has_one():
    def board(*cards):
        return [SideView("A", 20, (("hand", cards), ("library", cards)))]

    found = list(differences(board("Ox", "Yak"), board("Yak", "Ox")))
    assert found == [Difference("A", "library", ("Yak", "Ox"), ("Ox", "Yak"))]
