"""The named constraints that a proof depends on, found by dropping them."""

from __future__ import annotations

from typing import NamedTuple

from apnap.constraints.registry import RULES, Rule
from apnap.notation.scenario import Scenario
from apnap.verify.budget import started
from apnap.verify.check import check
from apnap.verify.inquiry import by_number
from apnap.verify.results import Need, Options, Result, Verdict


class Needs(NamedTuple):
    """Without any one of `rules` the proof fails. Without one of `unsure`, the scenario was left without a verdict."""

    rules: tuple[Rule[...], ...] = ()
    unsure: tuple[Rule[...], ...] = ()


def needed_rules(scenario: Scenario, options: Options = Options(), proof: Result | None = None) -> Needs:
    """Nothing, unless the scenario is proved. `proof` is its result under these options, if that is at hand.

    Each is dropped alone, so of two rules that each suffice to rule something out, neither is needed.
    """
    options = started(options)
    proof = proof or check(scenario, options)
    if proof.verdict is not Verdict.PROVED:
        return Needs()
    # A constraint that was true wherever it was asked is not among the rules used, and dropping it changes nothing.
    used = sorted((rule for rule in RULES if rule.number in proof.rules), key=lambda rule: by_number(rule.number))
    verdicts = {rule: check(scenario, options._replace(without=options.without | {rule.name})).verdict for rule in used}
    return Needs(
        tuple(rule for rule in used if verdicts[rule] in (Verdict.REFUTED, Verdict.INVALID)),
        tuple(rule for rule in used if verdicts[rule] in (Verdict.UNDECIDED, Verdict.UNSUPPORTED)),
    )


def explained(scenario: Scenario, options: Options, proof: Result) -> Result:
    """The result with its `why`, if it is a proof."""
    if proof.verdict is not Verdict.PROVED:
        return proof
    needs = needed_rules(scenario, options, proof)
    found = (
        Need(rule.number, rule.name, rule.paraphrase, rule in needs.rules) for rule in (*needs.rules, *needs.unsure)
    )
    return proof._replace(why=tuple(found))
