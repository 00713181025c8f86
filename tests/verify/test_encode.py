"""The models of an encoded decision are the options that the engine explores, and those that the rules allow."""

import z3
from tabletop import observed, options, scenario

from apnap.verify.encode import CHOICE, encode

INDENTURES = """
players: [A, B, C]
active: B
board:
  A: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Unholy Indenture, attached: bear}]}
  C: {battlefield: [{card: Unholy Indenture, attached: bear}]}
play: [{destroy: bear}]
observe: bear.controller
"""
ORCHARD = """
board:
  A: {battlefield: [{card: Exotic Orchard, as: orchard}]}
  B: {battlefield: [Forest, Island, Wastes]}
play: [{activate: orchard}]
observe: A.pool
"""
AURA = """
board:
  A: {mana: W, battlefield: [Watchwolf, {card: Forest, tapped: true}], hand: [{card: Holy Strength, as: aura}]}
  B: {battlefield: [Grizzly Bears, {card: Hill Giant, as: giant}, {card: Lightning Greaves, attached: giant}]}
play: [{cast: aura}]
observe: aura.attached_to.name
"""


def models(decision, *assumed):
    solver, choice = z3.Solver(), z3.Int(CHOICE)
    solver.from_string(decision.script)
    solver.add(*assumed)
    return {label for number, label in enumerate(decision.options) if solver.check(choice == number) == z3.sat}


def decision_under(rule, text, **settings):
    encoding = encode(scenario(text), options(**settings))
    assert encoding.verdict is None, encoding.reason
    return next(each for each in encoding.decisions if f":named |rule {rule} " in each.script and each.options[1:])


def test_apnap_order():
    # C's trigger goes on the stack first, so A's resolves first.
    assert (models(decision_under("603.3b", INDENTURES)), observed(INDENTURES)) == ({"C"}, {"A"})


def test_apnap_order_follows_symbolic_seats():
    text = """
        players: 3..
        for_all: {p: player, q: player}
        given: [seat(p) > 0, seat(q) > 0, p != q]
        board:
          p: {battlefield: [{card: Grizzly Bears, as: bear}, {card: Unholy Indenture, attached: bear}]}
          q: {battlefield: [{card: Unholy Indenture, attached: bear}]}
        play: [{destroy: bear}]
    """
    decision, p, q = decision_under("603.3b", text), z3.Int("seat(p)"), z3.Int("seat(q)")
    assert (models(decision), models(decision, p < q), models(decision, q < p)) == ({"p", "q"}, {"p"}, {"q"})


def test_mana_types():
    assert models(decision_under("106.5", ORCHARD)) == observed(ORCHARD) == {"G", "U"}


def test_aura_targets():
    assert models(decision_under("115.1", AURA)) == observed(AURA) == {"Watchwolf", "Grizzly Bears"}


def test_the_state_is_variables_that_the_rules_read():
    decision = decision_under("603.3b", INDENTURES)
    before, _, after = decision.script.partition("; The state of the game")
    assert models(decision._replace(script=before + after[after.index("; The rules") :])) == {"A", "C"}
