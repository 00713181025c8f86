"""The answer to a question, and the reasons for it."""

from __future__ import annotations

from functools import cache

from apnap.model.errors import Invalid, Undecided, Unsupported
from apnap.notation.scenario import Scenario
from apnap.verify.budget import Exhausted, started, time_left
from apnap.verify.check import check
from apnap.verify.explanation import answers, examples, forced, layering
from apnap.verify.explanation.claimed import labelled, proved_answer, unanswered
from apnap.verify.explanation.clauses import Clause, joined, sentence
from apnap.verify.explanation.endings import End, Survey, deciding_choices, survey
from apnap.verify.explanation.naming import proper_names
from apnap.verify.explanation.official import rulings_on
from apnap.verify.explanation.reasons import reasoning
from apnap.verify.explanation.recording import unmarked
from apnap.verify.explanation.results import Ending, Explanation
from apnap.verify.inquiry import failure_of
from apnap.verify.results import Options, Result, Verdict

# A verdict needs only a few of its lines for its reasons, and must not wait long for them.
_STATES_AFTER_THE_FIRST_LINE, _ON_A_CROWDED_BOARD = 250, 1
_CROWDED = 20  # entries on the battlefield
_SECONDS_FOR_A_VERDICT = (0.5, 10.0)  # at least, and at most
_STATES_FOR_A_REPLAY = 200
_MOST_ENDINGS = 100


def explain(scenario: Scenario, options: Options = Options(), result: Result | None = None) -> Explanation:
    """Never raises. `result` is the verdict on the scenario's claims under these options, if that is at hand."""
    options = started(options)
    result = result or (check(scenario, options) if scenario.has_claim else None)
    told = of_verdict(scenario, options, result) if result else describe(scenario, options)
    try:
        rulings = rulings_on(scenario, options, [told.answer, *map(str, told.because)])
    except Invalid as error:
        return told._replace(faults=(*told.faults, str(error)))
    return told._replace(rulings=rulings)


def describe(scenario: Scenario, options: Options = Options()) -> Explanation:
    """What comes of the play, whatever is claimed. Never raises."""
    options = started(options)
    question = scenario._replace(claims=(), forces=(), play=tuple(step._replace(checks=()) for step in scenario.play))
    try:
        board, bindings = examples.example(question, options) if examples.is_a_family(question) else (question, {})
        found = survey(board, options)
        if found.trouble and (found.trouble[0] is Verdict.UNSUPPORTED or not found.ends):
            return unanswered(scenario, *found.trouble)
        told, upshots = _with_reasons(labelled(scenario, "", scope=found.scope), board, options, found)
    except Exception as error:
        verdict, reason = failure_of(error)
        return unanswered(scenario, verdict, unmarked(reason))
    example = f"for example, with {examples.in_words(bindings)}: " if bindings else ""
    if found.trouble:
        example += (
            f"one possible result is that {joined(found.ends[0].clauses, answers.MOST_CLAUSES) or 'nothing changes'}"
        )
        return told._replace(
            answer=f"{unanswered(scenario, *found.trouble).answer} {sentence(example)}", verdict=found.trouble[0]
        )
    if found.ends:
        text = answers.of_results([end.clauses for end in found.ends], found.ends, () if board.observe else upshots)
    else:
        text = answers.no_line(board, found) or "there is no legal line of play"
    return told._replace(
        answer=sentence(example + text, proper_names(board)), verdict=None if found.ends else Verdict.REFUTED
    )


def of_verdict(scenario: Scenario, options: Options, result: Result) -> Explanation:
    """The verdict stands, whether or not reasons can be found for it."""
    if result.verdict not in (Verdict.PROVED, Verdict.REFUTED):
        return unanswered(scenario, result.verdict, result.reason)
    example = result.counterexample
    answer = sentence(f"no: {result.reason}") if example else proved_answer(scenario)
    told = labelled(scenario, answer, result.verdict, result.scope)
    if result.defence:
        answer, because = forced.refutation(scenario, result)
        return told._replace(answer=answer, because=because)
    if result.strategies:
        return told._replace(because=forced.reasons(result.strategies))
    least, most = _SECONDS_FOR_A_VERDICT
    brief = started(options._replace(timeout=min(most, max(least, time_left(options))), began=None))
    try:
        board, bindings = (example.scenario, example.bindings) if example else (scenario, {})
        if examples.is_a_family(board):
            board, bindings = examples.example(board, brief)
        found = survey(board, brief, _patience(board, result))
        told, _ = _with_reasons(told, board, brief, found)
        instead = answers.of_refutation(board, found) if example else None
    except (Invalid, Unsupported, Undecided, Exhausted):
        return told
    except Exception as error:
        return told._replace(faults=(failure_of(error)[1],))
    where = f"with {examples.in_words(bindings)}, " if bindings else ""
    if instead:
        return told._replace(answer=sentence(f"no: {where}{instead}"))
    has_others = found.trouble and any(note.chooser for end in found.ends for _, note in end.account.notes())
    taken = f"Take the case {where.removesuffix(', ')}." if where else "Take one way that it can go." * bool(has_others)
    if taken and told.because:
        first, *rest = told.because
        return told._replace(because=(first._replace(text=f"{taken} {first.text}"), *rest))
    return told


def _patience(board: Scenario, result: Result) -> int:
    """Any line will show why a claim holds, but only some show how it fails."""
    is_crowded = sum(zone == "battlefield" for _, zone, _ in board.entries()) > _CROWDED
    return _ON_A_CROWDED_BOARD if is_crowded and not result.counterexample else _STATES_AFTER_THE_FIRST_LINE


def _with_reasons(
    told: Explanation, board: Scenario, options: Options, found: Survey
) -> tuple[Explanation, list[Clause]]:
    """Also gives what the reasons say did not happen."""

    @cache
    def differs_without(name: str) -> bool:
        if found.trouble or found.states > _STATES_FOR_A_REPLAY:
            return False
        limits = options.limits._replace(states=10 * _STATES_FOR_A_REPLAY)
        other = survey(board, options._replace(without=options.without | {name}, limits=limits))
        return other.taken != found.taken or not {end.clauses for end in other.ends} <= {
            end.clauses for end in found.ends
        }

    ends = sorted(found.ends, key=_interest)
    because, upshots, faults = reasoning(board, found, ends, differs_without)
    layers = layering.listing(ends[0].account) if ends else ()
    endings = () if found.trouble else tuple(_ending(board, end, found) for end in found.ends[:_MOST_ENDINGS])
    return told._replace(because=because, endings=endings, layers=layers, faults=faults), upshots


def _interest(end: End) -> tuple[bool, int, int]:
    """First a result that breaks a claim, then those that bear out the most, and then those in which most happens."""
    parts = [part for claim in end.reading.claims for part in claim]
    return all(holds for in_every, holds in parts if in_every), -sum(holds for _, holds in parts), -end.richness


def _ending(board: Scenario, end: End, found: Survey) -> Ending:
    choices = dict.fromkeys(f"{each}: {each.answer}" for each in deciding_choices(end, found))
    own = [it for it in end.clauses if len(found.ends) == 1 or any(it not in other.clauses for other in found.ends)]
    nothing = answers.unchanged(end.clauses, [other.clauses for other in found.ends])
    return Ending(sentence(joined(own) or nothing, proper_names(board)), tuple(choices))
