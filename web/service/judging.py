"""The answer to a scenario, its outcomes, and the lines of play that lead to them."""

from __future__ import annotations

from itertools import islice

from apnap.model.errors import Invalid
from apnap.notation.writing import to_yaml
from apnap.verify.check import check
from apnap.verify.explanation.explain import explain
from apnap.verify.forcing.telling.sentences import is_of_free_play, told
from apnap.verify.outcomes import OutcomeStream
from apnap.verify.results import Graph, Observed, Outcome, Result
from apnap.web.service import lines, strategies
from apnap.web.service.drafts import scenario_in
from apnap.web.service.requests import Json, Request
from apnap.web.service.verdicts import SECONDS, verdict_on

_MOST_OUTCOMES = 24


def answer(request: Request) -> Json:
    scenario, options = scenario_in(text := request.text("text")), request.options(SECONDS)
    result = verdict_on(text, scenario, options) if scenario.has_claim else None
    explanation = explain(scenario, options, result)
    return {
        "answer": explanation.answer,
        "verdict": explanation.verdict and str(explanation.verdict),
        "refuted_by": result.refuted_by if result else None,
        "because": [reason._asdict() for reason in explanation.because],
        "endings": [{"summary": each.summary, "choices": list(each.choices)} for each in explanation.endings],
        "layers": [effect._asdict() for effect in explanation.layers],
        "rulings": [ruling._asdict() for ruling in explanation.rulings],
        "scope": explanation.scope,
        "warnings": list(result.warnings) if result else [],
        "counterexample": _counterexample(result) if result else None,
        **strategies.in_words(scenario, result, options),
    }


def _counterexample(result: Result) -> Json | None:
    if not (example := result.counterexample):
        return None
    values = [f"{name} = {getattr(value, 'name', value)}" for name, value in example.bindings.items()]
    return {"values": values, "text": to_yaml(example.scenario), "has_line": bool(example.story) and not result.defence}


def list_outcomes(request: Request) -> Json:
    """They are all there only if there are no `more` and there is no `trouble`."""
    scenario = scenario_in(request.text("text"))
    stream = OutcomeStream(scenario, request.options(SECONDS), lines.take_snapshots, graphs=True)
    listing = stream.listing(tuple(islice(stream, _MOST_OUTCOMES + 1)))
    has_more = len(listing.outcomes) > _MOST_OUTCOMES
    return {
        "outcomes": list(map(_outcome, listing.outcomes[:_MOST_OUTCOMES])),
        "more": has_more,
        "trouble": listing.reason if listing.verdict and not has_more else "",
        "graphs": list(map(_graph, listing.graphs)),
    }


def line(request: Request) -> Json:
    """The line that leads to an outcome or, with `refuting`, the one that refutes a scenario with no variables."""
    scenario, options = scenario_in(request.text("text")), request.options(SECONDS)
    if request.flag("refuting"):
        result = check(scenario, options, lines.take_snapshots)
        if result.counterexample and result.counterexample.story:
            return lines.frames(result.counterexample.story)
        raise Invalid(f"no one line of play shows this: {result.reason}")
    stream = OutcomeStream(scenario, options, lines.take_snapshots)
    outcome = next((each for number, each in enumerate(stream) if number == request.count("outcome")), None)
    if outcome is None:
        raise Invalid(stream.listing().reason or "there is no such outcome")
    return lines.frames(outcome.story)


def _outcome(outcome: Outcome) -> Json:
    values = [f"{name} = {value}" for name, value in (outcome.bindings or {}).items() if name != value]
    story = tuple(note for note in outcome.story if note.text)
    choices = [note for note in told([story]) if note.chooser] if is_of_free_play(story) else outcome.choices
    return {
        "observed": [{"of": text, "value": _shown(value)} for text, value in outcome.observed.items()],
        "choices": list(map(lines.told, choices)),
        "where": "; ".join(filter(None, (*values, outcome.condition))),
        "board": lines.last_board(outcome.story),
        "drawn": outcome.drawn,
    }


def _shown(value: Observed) -> str:
    if isinstance(value, tuple):
        return f"({', '.join(map(_shown, value))})"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "none" if value in (None, "") else str(value)


def _graph(graph: Graph) -> Json:
    return {
        "title": graph.title,
        "rule": graph.rule,
        "nodes": list(graph.nodes),
        "edges": [{"from": tail, "to": head, "reason": reason} for tail, head, reason in graph.edges],
        "parts": [list(part) for part in graph.parts],
    }
