"""The answer to a question, and the reasons for it."""

from __future__ import annotations

from apnap.notation.scenario import Scenario
from apnap.verify.check import check
from apnap.verify.explanation.results import MOST_REASONS, Ending, Explanation, Moment, Reason
from apnap.verify.outcomes import outcomes
from apnap.verify.results import Options, Result


def explain(
    scenario: Scenario, options: Options = Options(), result: Result | None = None, *, lines: bool = False
) -> Explanation:
    """Never raises. `result` is the verdict on the scenario's claims under these options, if that is at hand.

    With `lines`, each ending has its line of play, moment by moment.
    """
    result = result or (check(scenario, options) if scenario.has_claim else None)
    listing = outcomes(scenario, options, graphs=False)
    endings = tuple(
        Ending(
            ", ".join(f"{name} is {value}" for name, value in outcome.observed.items()),
            tuple(note.text for note in outcome.choices),
            tuple(Moment(*note, 0, outcome.board) for note in outcome.story) if lines else (),
        )
        for outcome in listing.outcomes
    )
    story = listing.outcomes[0].story if listing.outcomes else ()
    because = tuple(Reason(note.text, note.rule, "") for note in story[-MOST_REASONS:])
    answer = result.reason if result else listing.reason or f"There are {len(endings)} outcomes."
    verdict = result.verdict if result else listing.verdict
    return Explanation(answer, because, verdict, endings, (), (), listing.scope, scenario.id, scenario.title)
