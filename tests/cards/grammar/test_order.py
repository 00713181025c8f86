"""What the grammar makes of a text does not depend on the order in which its rules were registered."""

import ast
import pickle
import pkgutil
import random
import subprocess
import sys
from pathlib import Path

import networkx as nx
import pytest

from apnap.cards import grammar
from apnap.cards.compile import compile_card
from apnap.cards.grammar import parser
from apnap.cards.grammar.instructions.sentences import link
from apnap.cards.source import open_cards
from apnap.model.card import PrintedCard, PrintedFace

# `lines` loads all the others, so it comes after them.
MODULES = [
    module.name
    for module in pkgutil.walk_packages(grammar.__path__, f"{grammar.__name__}.")
    if module.name.rpartition(".")[2] not in ("__main__", "lines")
]
ORDERS = {"reversed": MODULES[::-1], "shuffled": random.Random(603).sample(MODULES, len(MODULES))}
COMPILE = """
import importlib, pickle, sys
modules, cards = pickle.load(sys.stdin.buffer)
for module in modules:
    importlib.import_module(module)
from apnap.cards.compile import compile_card
from apnap.cards.grammar.parser import _RULES
pickle.dump((list(_RULES), [repr(compile_card(card)) for card in cards]), sys.stdout.buffer)
"""


def made_up_cards():
    """Every sentence in the grammar's tests, on a permanent and on a spell."""
    nodes = [node for file in Path(__file__).parent.glob("*.py") for node in ast.walk(ast.parse(file.read_bytes()))]
    texts = sorted({node.value for node in nodes if isinstance(node, ast.Constant) and str(node.value).endswith(".")})
    return [
        PrintedCard("Wibble", (PrintedFace("Wibble", "{X}", type_line, text, size, size),))
        for text in texts
        for type_line, size in (("Creature", "2"), ("Instant", None))
    ]


def compiled_after_loading(modules, cards):
    child = subprocess.run([sys.executable, "-c", COMPILE], input=pickle.dumps((modules, cards)), capture_output=True)
    assert child.returncode == 0, child.stderr.decode()
    categories, trees = pickle.loads(child.stdout)
    assert categories != list(parser._RULES), "the rules were registered in the usual order"
    return trees


@pytest.mark.parametrize("order", ORDERS)
def test_made_up_cards_compile_alike_in_any_order(order):
    cards = made_up_cards()
    assert len(cards) > 200
    assert compiled_after_loading(ORDERS[order], cards) == [repr(compile_card(card)) for card in cards]


@pytest.mark.conformance
@pytest.mark.parametrize("order", ORDERS)
def test_real_cards_compile_alike_in_any_order(order, full_store):
    cards = [entry.printed for entry in open_cards().pool()][::20]
    assert compiled_after_loading(ORDERS[order], cards) == [repr(compile_card(card)) for card in cards]


def test_no_two_categories_begin_with_each_other():
    """The one that was asked for first would see only some readings of the other."""
    beginnings = [(name, first) for name, trie in parser._RULES.items() for first in trie.phrases if first != name]
    assert nx.is_directed_acyclic_graph(nx.DiGraph(beginnings))


def test_every_category_has_rules():
    named, pending = set(), list(parser._RULES.values())
    while pending:
        trie = pending.pop()
        named.update(trie.phrases)
        pending += [*trie.words.values(), *trie.phrases.values()]
    assert named <= {name for name, trie in parser._RULES.items() if trie.words or trie.phrases} | {*parser._TERMINALS}


@pytest.mark.parametrize(
    "register",
    [parser.terminal("color"), parser.terminal("noun"), parser.rule("color", "puce"), link("otherwise")],
    ids=["terminal twice", "terminal over rules", "rule under a terminal", "link twice"],
)
def test_a_later_definition_never_takes_the_place_of_an_earlier_one(register):
    with pytest.raises(ValueError, match=r"color|noun|otherwise"):
        register(lambda *_: None)
