"""The answers that take no further play: the claims of a proof in English, or why there is no answer."""

from __future__ import annotations

from collections import defaultdict

from apnap.notation.scenario import PlayerCount, Scenario, Step, Unreadable, Variable
from apnap.verify.explanation.clauses import Clause, joined, listed, sentence
from apnap.verify.explanation.naming import proper_names
from apnap.verify.explanation.results import Explanation
from apnap.verify.explanation.sentences import Phrasing, sized
from apnap.verify.results import Verdict
from apnap.verify.scenario.families import describe_range

_NO_ANSWER = {
    Verdict.UNSUPPORTED: "apnap cannot answer this",
    Verdict.UNDECIDED: "apnap did not reach an answer",
    Verdict.INVALID: "The question cannot be read",
}


def labelled(
    question: Scenario | Unreadable, answer: str, verdict: Verdict | None = None, scope: str = ""
) -> Explanation:
    return Explanation(answer, verdict=verdict, scope=scope, id=question.id, title=question.title, place=question.place)


def unanswered(question: Scenario | Unreadable, verdict: Verdict, reason: str) -> Explanation:
    return labelled(question, sentence(f"{_NO_ANSWER[verdict]}: {reason}", ["apnap"]), verdict)


def proved_answer(scenario: Scenario) -> str:
    say, play = Phrasing(scenario), scenario.play
    taken = [step for step in play if step.kind != "check" and step.illegal is False]
    stages: defaultdict[int, list[Clause]] = defaultdict(list)  # by how many steps have been taken
    done = 0
    for step in play:
        stages[done] += [clause for check in step.checks for clause in say.clauses(check.tree)]
        if step.illegal is not False:
            actor, action = say.attempt(step)
            only = "" if step.illegal is True else f" if {say.statement(step.illegal.tree)}"
            stages[done].append(Clause(actor, f"cannot {action}{only}"))
        done += step.kind != "check" and step.illegal is False
    stages[done] += _at_the_end(scenario, say)
    said = {count: joined(sized(clauses)) for count, clauses in stages.items() if clauses}
    parts = [text if list(said) == [done] else f"{_when(say, taken, count)}, {text}" for count, text in said.items()]
    return sentence(for_every_board(scenario) + "; ".join(parts), proper_names(scenario))


def _when(say: Phrasing, taken: list[Step], count: int) -> str:
    if count == len(taken):
        return "in the end"
    moment = say.moment(taken[:count])
    return f"{moment} again" if any(say.moment(taken[:earlier]) == moment for earlier in range(count)) else moment


def _at_the_end(scenario: Scenario, say: Phrasing) -> list[Clause]:
    found: list[Clause] = []
    possible = []
    for claim in scenario.claims:
        tree = claim.expression.tree
        if claim.kind == "exactly":
            found += say.among(tree, [value.tree for value in claim.values])
        elif claim.kind == "possible":
            possible.append(f"that {say.statement(tree)}")
        else:
            found += say.clauses(tree, claim.kind == "always")
    found += [Clause(str(each.by), f"can make sure that {say.statement(each.that.tree)}") for each in scenario.forces]
    return found + [Clause(f"it is possible {listed(possible, 'or')}")] * bool(possible)


def for_every_board(scenario: Scenario) -> str:
    """The beginning of a sentence about a family of boards, or nothing for one board."""
    players = scenario.players
    seated = [variable.name for variable in scenario.variables if variable.kind == "player"]
    ranges = [f"any player{'s' * (len(seated) > 1)} {listed(seated)}"] * bool(seated)
    ranges += [_range(variable) for variable in scenario.variables if variable.kind != "player"]
    if isinstance(players, PlayerCount) and players.low != players.high:
        ranges.append("any number of players" if players.high is None else f"up to {players.high} players")
    given = [Phrasing(scenario).statement(each.tree) for each in scenario.given]
    return f"for {listed(ranges)}{f', where {listed(given)}' if given else ''}: " if ranges else ""


def _range(variable: Variable) -> str:
    name, _, values = describe_range(variable).partition(" ")
    if variable.kind == "int":
        return f"any {name} {'of ' * values.endswith('or more')}{values}"
    if variable.kind == "card" and len(variable.cards) < 4:
        values = listed(variable.cards, "or")
    return f"{values} {name}" if variable.kind == "any" else f"{name} being {values}"
