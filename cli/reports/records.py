"""Results as the JSON objects of `--json`. Within one version, keys may be added but never changed."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from apnap.cli.reports import solutions
from apnap.notation.scenario import CustomCard
from apnap.notation.writing import to_mapping
from apnap.verify.differences import Difference
from apnap.verify.results import Binding, Listing, Outcome, Result, Story, Strategy

if TYPE_CHECKING:
    from apnap.verify.explanation.results import Explanation
    from apnap.verify.forcing.telling.accounts import Account

JSON_VERSION = 1


def of_result(result: Result) -> dict[str, Any]:
    record = {
        **_labels(result),
        "verdict": str(result.verdict),
        "as_expected": result.as_expected,
        "reason": result.reason,
        "rules": list(result.rules),
        "scope": result.scope,
        "dropped": [{"step": line.step, "why": line.why, "rules": list(line.rules)} for line in result.dropped],
    }
    record["file_line"] = record["line"]  # a line of play may take the place of `line`
    if result.description:
        record["description"] = result.description
    if result.refuted_by:
        record["refuted_by"] = result.refuted_by
    if example := result.counterexample:
        record["counterexample"] = {
            "bindings": plain_bindings(example.bindings),
            "scenario": to_mapping(example.scenario),
            "story": _story(example.story),
        }
    return record


def of_lines(result: Result, *, everything: bool) -> dict[str, Any]:
    """`line` is that of the first `forces` claim or, with none, of the first `possible` one."""
    told = [_account(*each) for each in solutions.accounts(result, everything=everything)]
    if result.defence:
        return {"defence": told[0]}
    examples = [{"claim": each.claim, "line": _story(solutions.in_brief(each.story))} for each in result.examples]
    record: dict[str, Any] = {"line": (told or examples)[0]["line"]} if told or examples else {}
    if told:
        record |= {"strategies": told, "strategies_untold": len(result.strategies) - len(told)}
    return record | ({"examples": examples} if examples else {})


def _account(strategy: Strategy, account: Account) -> dict[str, Any]:
    return {
        "by": strategy.by,
        "that": strategy.that,
        "boards": strategy.boards,
        "summary": account.summary,
        "line": _story(account.line),
        "variations": [
            {"condition": each.condition, "answer": _story(each.answer), "ways": each.ways}
            for each in account.variations
        ],
        "untold": account.untold,
    }


def of_answer(told: Explanation) -> dict[str, Any]:
    """A reason's text is the fact and then our paraphrase of its rule."""
    return {"answer": told.answer, "because": [{"text": str(each), "rule": each.rule} for each in told.because]}


def of_explanation(told: Explanation) -> dict[str, Any]:
    return {
        **_place(told),
        "verdict": told.verdict and str(told.verdict),
        **of_answer(told),
        "outcomes": [each._asdict() for each in told.endings],
        "layers": [each._asdict() for each in told.layers],
        "rulings": [each._asdict() for each in told.rulings],
        "scope": told.scope,
    }


def of_outcome(outcome: Outcome, listing: Listing, differences: Iterable[Difference] = ()) -> dict[str, Any]:
    record = {
        **_labels(listing),
        "observed": list(outcome.observed.values()),
        "choices": _story(outcome.choices),
        "story": _story(outcome.story),
        "board": {
            side.player: {"life": side.life, **dict(side.zones), "remarks": side.remarks} for side in outcome.board
        },
        "differs": [each._asdict() for each in differences],
        "drawn": outcome.drawn,
    }
    if outcome.bindings is not None:
        record |= {"bindings": plain_bindings(outcome.bindings), "condition": outcome.condition}
    return record


def plain_bindings(bindings: Mapping[str, Binding]) -> dict[str, int | bool | str]:
    """A made-up card goes by its name; the counterexample's scenario defines it."""
    return {name: value.name if isinstance(value, CustomCard) else value for name, value in bindings.items()}


def _place(answer: Result | Listing | Explanation) -> dict[str, Any]:
    file, line = answer.place
    return {"version": JSON_VERSION, "id": answer.id, "title": answer.title, "file": file, "line": line or None}


def _labels(answer: Result | Listing) -> dict[str, Any]:
    labels = _place(answer)
    return {**labels, "custom_cards": list(answer.custom_cards)} if answer.custom_cards else labels


def _story(story: Story) -> list[dict[str, str | None]]:
    return [{"text": note.text, "rule": note.rule, "chooser": note.chooser} for note in story]
