"""The expressions of a scenario in English, each by its text."""

from __future__ import annotations

from apnap.notation import expressions as e
from apnap.notation.scenario import Scenario
from apnap.verify.explanation.sentences import Phrasing
from apnap.web.service.requests import Json


def wording_of(scenario: Scenario) -> Json:
    """`sentences` are for what is claimed or given, and `nouns` for the values that are asked about."""
    words = Phrasing(scenario)
    checks = (check for step in scenario.play for check in step.checks)
    stated = [*(claim.expression for claim in scenario.claims if claim.kind != "exactly"), *scenario.given, *checks]
    stated += [claim.that for claim in scenario.forces]
    stated += [step.or_when for step in scenario.play if step.or_when]
    asked = [*(claim.expression for claim in scenario.claims if claim.kind == "exactly"), *scenario.observe]
    return {
        "sentences": {each.text: words.statement(each.tree) for each in stated},
        "nouns": {
            each.text: f"whether {words.statement(each.tree)}" if _is_a_condition(each.tree) else words.noun(each.tree)
            for each in asked
        },
    }


def _is_a_condition(node: e.Node) -> bool:
    match node:
        case e.Field(_, name) | e.Global(name):
            return (e.OBJECT_FIELDS | e.PLAYER_FIELDS | e.GLOBALS)[name] == "boolean"
        case e.Method(_, name, _) | e.Call(name, _, _):
            return (e.OBJECT_METHODS | e.PLAYER_METHODS | e.FUNCTIONS)[name].result == "boolean"
    return isinstance(node, e.Compare) or (isinstance(node, e.Unary) and node.op == "not")
