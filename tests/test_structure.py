"""The source stays in rooms of a size that can be read, and what is imported first makes no difference."""

import json
import random
import subprocess
import sys
from collections import Counter

import grimp
import networkx as nx
import pytest

import apnap
from apnap.game.core.semantics import TABLES
from apnap.game.rulebook import RULES
from apnap.model import tree as t
from apnap.verify.scenario.families import Family

MOST_IN_A_CYCLE, MOST_IN_A_FOLDER = 20, 30

# For each order, forgets the engine and the verifier, imports those modules, and describes the rules that result.
IMPORTER = """
import dataclasses, importlib, json, sys

def named(value):
    if callable(value):
        return f"{value.__module__}.{value.__qualname__}"
    return list(map(named, value)) if isinstance(value, tuple) else {str(key): named(value[key]) for key in value}

orders, describe = json.load(sys.stdin)
for order in orders:
    for name in [name for name in sys.modules if name.startswith(("apnap.game.", "apnap.verify."))]:
        parent, _, child = name.rpartition(".")
        del sys.modules[name]
        if parent in ("apnap.game", "apnap.verify"):
            delattr(sys.modules[parent], child)
    for name in order:
        importlib.import_module(name)
    if describe:
        rules = importlib.import_module("apnap.game.rulebook").RULES
        found = {field.name: named(getattr(rules, field.name)) for field in dataclasses.fields(rules)}
        print(json.dumps(found, sort_keys=True))
"""


@pytest.fixture(scope="module")
def graph():
    """Imports within functions count, and those that only a type checker makes do not."""
    return grimp.build_graph("apnap", exclude_type_checking_imports=True, cache_dir=None)


def imported(orders, *, describe):
    run = subprocess.run(
        [sys.executable, "-c", IMPORTER], input=json.dumps([orders, describe]), capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    return run.stdout.splitlines()


def cycles(graph):
    edges = [(one, other) for one in graph.modules for other in graph.find_modules_directly_imported_by(one)]
    return [sorted(part) for part in nx.strongly_connected_components(nx.DiGraph(edges)) if len(part) > 1]


def test_no_import_cycle_is_large(graph):
    assert len(graph.modules) > 300
    assert [part for part in cycles(graph) if len(part) > MOST_IN_A_CYCLE] == []


def test_no_folder_is_crowded(graph):
    sizes = Counter(name.rpartition(".")[0] for name in graph.modules if not graph.find_children(name))
    assert {folder: size for folder, size in sizes.items() if size > MOST_IN_A_FOLDER} == {}


def test_a_cycle_can_be_entered_at_any_module(graph):
    """Only within a cycle can a module meet another that is half imported."""
    names = [name for part in cycles(graph) for name in part if name.startswith(("apnap.game.", "apnap.verify."))]
    assert "apnap.game.events.happening" in names
    imported([[name] for name in names], describe=False)


def test_the_rules_are_the_same_in_any_order_of_imports(graph):
    names = sorted(graph.find_descendants("apnap.game") | graph.find_descendants("apnap.verify.abstraction"))
    orders = [[], names, names[::-1], *(random.Random(seed).sample(names, len(names)) for seed in range(4))]
    described = imported(orders, describe=True)
    assert len(described) == len(orders)
    assert len(set(described)) == 1
    assert len(json.loads(described[0])["effects"]) == len(RULES.effects)


def test_the_rules_cannot_be_changed():
    for name in TABLES:
        with pytest.raises(TypeError):
            getattr(RULES, name)[t.Draw] = print
    with pytest.raises(AttributeError):
        RULES.after_events = ()


@pytest.mark.parametrize(("players", "overridden"), [(3, False), ("2..", True)])
def test_an_abstraction_overrides_the_rules_of_its_own_games_only(monkeypatch, players, overridden):
    games, make = [], Family.game
    monkeypatch.setattr(Family, "game", lambda *args: games.append(make(*args)) or games[-1])
    scenario = {
        "players": players,
        "for_all": {"p": "player"},
        "play": [{"gain_life": "p"}],
        "always": ["p.life == 21"],
    }
    assert apnap.check(scenario).verdict == "proved"
    assert {g.semantics.effects[t.Draw] is not RULES.effects[t.Draw] for g in games} == {overridden}
