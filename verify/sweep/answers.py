"""A finding in a judge's words: one sentence that names the added cards, says what comes of them and cites the rule."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from apnap.notation.loading import from_mapping
from apnap.notation.scenario import Scenario
from apnap.verify.budget import started
from apnap.verify.check import check
from apnap.verify.explanation.clauses import listed, sentence
from apnap.verify.explanation.explain import describe, of_verdict
from apnap.verify.explanation.naming import proper_names
from apnap.verify.explanation.paraphrases import paraphrase
from apnap.verify.explanation.ranking import ELSEWHERE
from apnap.verify.explanation.results import MOST_REASONS, Explanation, Reason
from apnap.verify.explanation.sentences import Phrasing
from apnap.verify.results import Options, Verdict
from apnap.verify.scenario.lookup import FILLER
from apnap.verify.sweep.departures import parts_of
from apnap.verify.sweep.orders import ORDERED

_CANT, _LOOP, _DEPENDENCY = "101.2", "104.4b", "613.8b"
_NO_FURTHER = "the play goes no further"
_LONGEST_RESULT = 200
_CITATION = re.compile(r"\((\d{3}\.\w+)\)$")
# These rules say where an ability is aimed, or what a word means, and not what happens.
_ASIDES = ("108.", "109.", "115.1", "201.", "205.2", "205.3", "301.5", "305.6", "603.3d", "806.")


class _Fact(NamedTuple):
    text: str
    rule: str


def explained(shown: Mapping[str, Any], cards: Sequence[str], cause: str, options: Options) -> dict[str, Any]:
    """The `answer` and `because` of a finding's scenario. If that cannot be explained, the `cause` is the answer."""
    scenario = from_mapping(shown)
    rule = cited[1] if (cited := _CITATION.search(cause)) else ""
    asking = _of_a_loop if rule == _LOOP else _of_an_order if rule in ORDERED else _explanation
    told = asking(scenario, started(options._replace(reduce=True)))
    if told.verdict not in (None, Verdict.PROVED, Verdict.REFUTED):
        return {"answer": sentence(f"with {listed(cards)}, {cause}"), "because": []}
    told = _with_the_ban(told, cards, cause)
    names = [*proper_names(scenario), FILLER, *(str(entry.card) for _, _, entry in scenario.entries())]
    result = _as_a_clause(told.answer.removeprefix("No: "), names)
    facts = list(_facts(told, names))
    refusals = [each for each in facts if " cannot " in each.text and result.endswith(_NO_FURTHER)]
    fact = _decisive(refusals or facts, cards, rule)
    if rule in ORDERED:
        text = f"{cause}: {result}" if len(result) <= _LONGEST_RESULT else cause
    elif fact is None:
        text = f"{result} ({rule})" if rule else result
    elif rule == _DEPENDENCY or result.endswith(_NO_FURTHER) or fact.text.endswith(result):  # no more is to be said
        text = f"{fact.text.removeprefix(f'{ELSEWHERE}, ')} ({fact.rule})"
    else:
        text = f"{fact.text} ({rule or fact.rule}); so {result}"
    unnamed = [card for card in cards if card not in text]
    because = sorted(told.because, key=lambda each: each.rule != (rule or (fact and fact.rule)))
    return {
        "answer": sentence(f"with {listed(unnamed)}, {text}" if unnamed else text, proper_names(scenario)),
        "because": [{"text": str(each), "rule": each.rule} for each in because],
    }


def _explanation(scenario: Scenario, options: Options) -> Explanation:
    """Of the part of the claims that fails or, if none does, of the play."""
    narrowed = [scenario._replace(claims=(part,)) for claim in scenario.claims for part in parts_of(claim)]
    for each in narrowed or [scenario]:
        if (result := check(each, options)).verdict is Verdict.REFUTED:
            return of_verdict(each, options, result)
    return describe(scenario, options)


def _of_a_loop(scenario: Scenario, options: Options) -> Explanation:
    """Its claim is that a draw is possible, and nothing else need be known of a game that has no last state."""
    return of_verdict(scenario, options, check(scenario, options))._replace(answer="the game is a draw")


def _of_an_order(scenario: Scenario, options: Options) -> Explanation:
    """Where other choices have a part too, it says which result hangs on the order: that of its first claim."""
    possible = [claim for claim in scenario.claims if claim.kind == "possible"]
    told = describe(scenario._replace(observe=scenario.observe[:1]) if possible else scenario, options)
    results = told.answer.partition("depends on ")[2].partition(": ")[2].removesuffix(".") or told.answer
    questions = {choice.partition(": ")[0] for ending in told.endings for choice in ending.choices}
    if possible and (len(possible) == 1 or len(questions) > 1):
        results = f"in one order it is possible that {Phrasing(scenario).statement(possible[0].expression.tree)}"
        results += ", and in another it is not"
    return told._replace(answer=results)


def _with_the_ban(told: Explanation, cards: Sequence[str], cause: str) -> Explanation:
    """What is forbidden is not offered to a player, so a line of play may show nothing of it."""
    banned, is_banned, _ = cause.partition(" is forbidden")
    if not is_banned or any(each.rule == _CANT or cards[0] in each.text for each in told.because):
        return told
    ban = Reason(f"With {listed(cards)}, {banned} is forbidden.", _CANT, paraphrase(_CANT))
    return told._replace(because=(ban, *told.because)[:MOST_REASONS])


def _facts(told: Explanation, names: Sequence[str]) -> Iterator[_Fact]:
    """A reason may have two sentences, and a name may have a full stop in it."""
    within_a_name = "".join(
        f"(?<!{re.escape(name[: it.start()])})" for name in names for it in re.finditer(r"\. ", name)
    )
    for reason in told.because:
        for text in re.split(rf"{within_a_name}\. ", reason.text):
            yield _Fact(_as_a_clause(text, names), reason.rule)


def _decisive(facts: Sequence[_Fact], cards: Sequence[str], rule: str) -> _Fact | None:
    """`rule` is that of the finding's kind, if it has one."""

    def remoteness(fact: _Fact) -> tuple[bool, bool, list[bool]]:
        return fact.rule != rule, fact.rule.startswith(_ASIDES), [card not in fact.text for card in cards]

    return min(facts, key=remoteness, default=None)


def _as_a_clause(text: str, names: Sequence[str]) -> str:
    begins_with_a_name = any(re.match(rf"{re.escape(name)}(?!\w)", text) for name in names)
    return (text if begins_with_a_name else text[:1].lower() + text[1:]).removesuffix(".")
