"""Every kind of node, and every keyword, has a scenario that is no longer proved when it is ignored.

The scenarios are the bundled ones, those of the other tests, and XMage's. Ignoring is done to the trees: each
node of the kind is replaced by one that says nothing.
"""

import json
import os
import pickle
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest

from apnap.cards.source import open_cards
from apnap.cli.batch import gather
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import EventKind
from apnap.model.node import descendants, rewrite
from apnap.notation.loading import from_mapping
from apnap.notation.writing import to_yaml
from apnap.verify.check import check
from apnap.verify.results import Options
from apnap.verify.scenario.lookup import printed

pytestmark = pytest.mark.conformance

ROOT = Path(__file__).resolve().parents[2]
NO_ABILITY = t.BeforeTheGame("nothing")
NO_EFFECT = t.Modify(t.Together(()), ())
SILENT = {
    t.Ability: NO_ABILITY,
    t.Effect: t.Select(t.Together(())),
    t.Filter: t.AllOf(()),
    t.Condition: t.AllTrue(()),
    t.Quantity: 0,
    t.Ref: t.Together(()),
    t.Cost: t.ManaCost(()),
    t.Change: t.AddColors(""),
    t.Continuous: NO_EFFECT,
    t.Replacement: t.AsEnters(t.Steps(())),
    t.ManaTypes: t.TheseTypes(""),
    t.Duration: None,
    t.When: t.When(EventKind.MOVE, tags=("nothing",)),
}
# The first holds the others, the second is about a time before any board, and no verdict depends on odds.
EXEMPT = {"Face", "BeforeTheGame", "ChangesOdds"}
# No verdict depends on who makes a choice. And a filter about "the player in question" is refused without its manner.
EXEMPT |= {"AimedAtRandom", "AimedBy", "ChoosesVotes", "ControlsSearchers", "OneForEach"}


def is_for_decks(keyword):
    return keyword.means and all(isinstance(part, t.BeforeTheGame) for part in keyword.means)


def features(card):
    nodes = {node for face in card.faces for node in descendants(face)}
    keywords = {f"keyword {node.name}" for node in nodes if isinstance(node, t.Keyword) and not is_for_decks(node)}
    return {type(node).__name__ for node in nodes} | keywords


def silenced(node, feature):
    if isinstance(node, t.Keyword) and feature == f"keyword {node.name}":
        return t.Keyword("nothing")
    if type(node).__name__ != feature:
        return node
    return next((quiet for sort, quiet in SILENT.items() if isinstance(node, sort)), None)


class Ignoring:
    """A card source whose cards have lost one feature. It notes the features of those that were asked for."""

    def __init__(self, scenario, feature=None):
        self._source = open_cards(tuple(map(printed, scenario.cards)))
        self._feature, self._changed, self.seen = feature, {}, set()

    def __getattr__(self, name):
        return getattr(self._source, name)

    def find(self, name):
        card = self._source.find(name)
        if card is not None and card not in self._changed:
            self.seen |= features(card)
            faces = rewrite(card.faces, lambda node: silenced(node, self._feature))
            self._changed[card] = Card(card.name, faces, card.layout, card.identity, card.blockers, card.wordings)
        return self._changed.get(card)


def proved_in_tests(file):
    search_path = os.pathsep.join([str(ROOT / "tests"), os.environ.get("PYTHONPATH", "")]).rstrip(os.pathsep)
    environment = {**os.environ, "APNAP_PROVED": str(file), "PYTHONPATH": search_path}
    folders = ["tests/game", "tests/cards/grammar"]
    command = [sys.executable, "-m", "pytest", "-q", "-p", "recording", "-m", "not conformance", *folders]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    with open(file, "rb") as saved:
        while saved.peek():
            yield pickle.load(saved)


def is_noticed(scenario, feature):
    if feature.startswith("keyword ") and f'has("{feature[8:]}")' in to_yaml(scenario).lower():
        return False  # a claim that merely looks for the word would prove nothing
    return check(scenario, Options(timeout=10, cards=Ignoring(scenario, feature))).verdict == "refuted"


def unnoticed(scenarios, wanted):
    using = defaultdict(list)
    for scenario in scenarios:
        source = Ignoring(scenario)
        if check(scenario, Options(timeout=10, cards=source)).verdict == "proved":
            for feature in source.seen:
                using[feature].append(scenario)
    return [feature for feature in sorted(wanted) if not any(is_noticed(each, feature) for each in using[feature])]


def test_nothing_can_be_ignored_unnoticed(shared, full_store, tmp_path):
    source = open_cards()
    cards = [card for name in source.pool_names() if (card := source.find(name)) and not card.blockers]
    wanted = set().union(*map(features, cards)) - EXEMPT
    xmage = (shared / "cases" / "xmage.jsonl").read_text(encoding="utf-8").splitlines()
    written = gather([str(file) for file in (ROOT / "tests" / "game").glob("*.yaml")])
    scenarios = [
        *gather(None),
        *written,
        *proved_in_tests(tmp_path / "proved"),
        *(from_mapping(json.loads(x)) for x in xmage),
    ]
    assert len(wanted) > 200
    missing = unnoticed(scenarios, wanted)
    assert not missing, ", ".join(missing)
