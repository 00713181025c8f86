"""The answer in a sentence, where it has to come from the lines that were played."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from apnap.notation.scenario import Scenario
from apnap.verify.explanation.clauses import Clause, joined, listed, one_of, several
from apnap.verify.explanation.endings import End, Survey, stated, terms_of
from apnap.verify.explanation.sentences import Phrasing

MOST_CLAUSES = 6
_MOST_ALTERNATIVES = 4
_NOTHING = "nothing changes"


def of_results(results: Sequence[Sequence[Clause]], ends: Sequence[End], upshots: Sequence[Clause] = ()) -> str:
    """`results` has what is so in each of the ends, and `upshots` what is not so in any."""
    fresh = (
        each for each in upshots if each._replace(predicate=each.predicate.replace("still ", "")) not in results[0]
    )
    but = joined(fresh, 2)
    results = [[_staying(clause, but) for clause in each] for each in results]
    distinct = list({frozenset(Counter(each).items()): each for each in results}.values())
    if len(distinct) == 1:
        return "; ".join(filter(None, [but, joined(distinct[0], MOST_CLAUSES)])) or _NOTHING
    common = [
        clause for clause in distinct[0] if all(each.count(clause) == distinct[0].count(clause) for each in distinct)
    ]
    rests = [joined((it for it in each if it not in common), 5) or unchanged(each, distinct) for each in distinct]
    choices = list(dict.fromkeys(end.fork.as_noun() for end in ends if end.fork))
    choosers = dict.fromkeys(end.fork.chooser for end in ends if end.fork)
    cause = listed(choices) if 0 < len(choices) < 3 else f"the choices of {listed(choosers) or 'the players'}"
    alternatives = one_of(rests)
    if len(distinct) > _MOST_ALTERNATIVES and alternatives.startswith("either "):
        varying = [clause for each in distinct for clause in each if clause not in common]
        alternatives = f"there are {len(distinct):,} possible results, in which {_spread(varying, distinct)}"
    sure = "; ".join(filter(None, [but, joined(common, MOST_CLAUSES - 2)]))
    return f"{f'{sure}. The rest' if sure else 'it'} depends on {cause}: {alternatives}"


def _staying(clause: Clause, upshots: str) -> Clause:
    """Where an ability of a new permanent came to nothing, it is worth saying that the permanent is still there."""
    is_news = clause.predicate == "enter" and clause.subject in upshots
    return clause._replace(predicate="stay on the battlefield") if is_news else clause


def unchanged(result: Sequence[Clause], results: Sequence[Sequence[Clause]]) -> str:
    """For the result that has only what all of them have."""
    lives = (
        (it.subject, re.match(r"go from (-?\d+) to", it.predicate))
        for each in results
        for it in each
        if it not in result
    )
    kept = dict.fromkeys(Clause(player, f"stay at {found[1]} life") for player, found in lives if found)
    return joined(kept) or ("nothing else changes" if result else _NOTHING)


def _spread(varying: list[Clause], results: Sequence[Sequence[Clause]]) -> str:
    """The range of each life total that varies, and what else does."""
    totals: dict[str, list[int]] = {}
    others = []
    for clause in varying:
        if found := re.fullmatch(r"go from (-?\d+) to (-?\d+) life|be at (-?\d+) life", clause.predicate):
            totals.setdefault(clause.subject, []).append(int(found[2] or found[3]))
            is_ever_unchanged = found[1] and any(
                all(it.subject != clause.subject or " life" not in it.predicate for it in each) for each in results
            )
            totals[clause.subject] += [int(found[1])] if is_ever_unchanged else []
        elif clause.predicate:
            others.append(clause.subject)
    parts = [f"{player} ends with {min(lives)} to {max(lives)} life" for player, lives in totals.items()]
    return (
        listed([*parts, *[f"things go differently for {several(dict.fromkeys(others))}"] * bool(others)])
        or "other cards move"
    )


def failing_claims(scenario: Scenario, ends: Sequence[End]) -> list[int]:
    def fails(parts: Sequence[tuple[bool, bool]]) -> bool:
        holds = [value for _, value in parts]
        return not all(holds) if parts[0][0] else not any(holds)

    by_claim = zip(*(end.reading.claims for end in ends), strict=True)
    return [place for place, claim in enumerate(by_claim) if any(map(fails, zip(*claim, strict=True)))]


def of_refutation(scenario: Scenario, found: Survey) -> str | None:
    """What is so, in place of what was claimed. None if the lines that were recorded do not show it."""
    say, play = Phrasing(scenario), scenario.play
    for index in found.taken[:1]:
        actor, action = say.attempt(play[index])
        return str(Clause(actor, f"can {action}"))
    for index, clauses in list(found.failed_checks.items())[:1]:
        return f"{say.moment(play[:index])}, {joined(clauses)}"
    if not found.ends:
        return no_line(scenario, found)
    terms = {
        term
        for place in failing_claims(scenario, found.ends)
        for term in terms_of(scenario.claims[place].expression.tree)
    }
    if not terms or found.trouble:
        return None
    values = [{term: value for term, value in end.reading.values.items() if term in terms} for end in found.ends]
    return of_results(
        [stated(end.account, say, each) for end, each in zip(found.ends, values, strict=True)], found.ends
    )


def no_line(scenario: Scenario, found: Survey) -> str | None:
    barred = [each.step for each in found.barred if not each.is_claimed]
    if not barred or found.trouble:
        return None
    actor, action = Phrasing(scenario).attempt(scenario.play[max(barred)])
    return f"{Clause(actor, f'cannot {action}')}, so the play goes no further"
