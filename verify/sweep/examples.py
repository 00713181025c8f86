"""The scenario that shows a finding: as small as it can be made, with a claim that says what is amiss."""

from __future__ import annotations

import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from apnap.cards.names import fold
from apnap.model.errors import Invalid
from apnap.notation.loading import from_mapping
from apnap.notation.scenario import Scenario, Side
from apnap.notation.writing import to_mapping
from apnap.verify.results import Observed, Options
from apnap.verify.scenario.lookup import FILLER
from apnap.verify.sweep.boards import TRIVIAL_CLAIM, Board, without_claims
from apnap.verify.sweep.findings import Rank, Symptom
from apnap.verify.sweep.orders import in_one_order, orders_that_matter
from apnap.verify.sweep.pieces import Dealt, Placed, cards_of, with_alias, with_entries, with_pieces
from apnap.verify.sweep.searching import Pulse, Table
from apnap.verify.sweep.trial import Trial

_OBJECT_FIELDS = ("zone", "controller", "power", "toughness", "damage", "tapped")
_MOST_VALUES = 12


def example(
    board: Board, placed: Sequence[Placed], symptom: Symptom, options: Options, shrinking: Pulse | None = None
) -> dict[str, Any]:
    """Without the added cards, its board shows nothing of the kind. It is made small only if there is a pulse
    to keep up while `shrinking`."""
    hosts = {each for piece, spot in placed for each in (spot.host, spot.before, spot.player, piece.chosen)}
    hosts |= {entry.order for _, _, entry in board.scenario.entries() if entry.card == board.played}

    def shows(candidate: Scenario) -> bool:
        assert shrinking is not None
        shrinking(0)
        if not hosts & _parts(board.scenario) <= _parts(candidate):
            return False
        if board.played and _libraries(candidate) != _libraries(board.scenario):
            return False  # or it might come to show a player who draws from an empty one
        table = Table(board._replace(scenario=candidate), options)
        base = table.base.trial
        if base.obstacle or base.valueless or base.broken() or not base.endings:
            return False
        return any(each[:3] == symptom[:3] for each in table.play(placed)[1])

    focused = _focused(board.scenario, symptom)
    shown = with_pieces(smallest(focused, shows) if shrinking else focused, placed)
    mapping = to_mapping(shown)
    if symptom.kind == "loop":
        mapping["possible"] = ["game_drawn"]
    elif symptom.kind == "choice" and shrinking and not shown.observe:
        shown = with_aliases(shown)
        mapping = to_mapping(shown) | _what_varies(shown, options._replace(cards=Dealt(board.cards, cards_of(placed))))
    if not shown.has_claim and "possible" not in mapping:
        mapping["always"] = [TRIVIAL_CLAIM.expression.text]
    return mapping


def _parts(scenario: Scenario) -> set[object]:
    return {*scenario.players, *(entry.order for _, _, entry in scenario.entries())}


def _libraries(scenario: Scenario) -> list[object]:
    return [(entry.card, entry.copies) for _, zone, entry in scenario.entries() if zone == "library"]


def _focused(scenario: Scenario, symptom: Symptom) -> Scenario:
    """With the one claim that fails, and no labels. A fault may lie in reading any claim."""
    scenario = scenario._replace(id=None, title=None, source=None, rules=(), tags=(), expect="proved")
    if symptom.kind == "stuck":
        return scenario
    bare = without_claims(scenario)._replace(observe=scenario.observe if symptom.kind == "choice" else ())
    if symptom.claim is None:
        return bare._replace(claims=(TRIVIAL_CLAIM,)) if symptom.rank is Rank.ILLEGAL_STEP else bare
    is_step, number = symptom.claim
    if is_step:
        before = without_claims(scenario._replace(play=scenario.play[:number])).play
        return bare._replace(play=(*before, scenario.play[number]))
    return bare._replace(claims=(scenario.claims[number],))


def smallest(scenario: Scenario, shows: Callable[[Scenario], bool]) -> Scenario:
    """No one step, entry, second copy or idle player can be taken from the result."""
    start = 0  # what could not go before seldom can now, so it is tried last
    while True:
        candidates = list(enumerate(_smaller(scenario)))
        turn = (each for each in candidates[start:] + candidates[:start] if shows(each[1]) and _loads(each[1]))
        if (found := next(turn, None)) is None:
            return scenario
        start, scenario = found


def _loads(scenario: Scenario) -> bool:
    """Whether no alias or player that was taken away is still mentioned."""
    try:
        from_mapping(to_mapping(scenario))
    except Invalid:
        return False
    return True


def _smaller(scenario: Scenario) -> Iterator[Scenario]:
    play = scenario.play
    for place in reversed(range(len(play))):
        yield scenario._replace(play=play[:place] + play[place + 1 :])
    for _, _, entry in scenario.entries():
        yield _without_idle(with_entries(scenario, {entry.order: ()}))
        if isinstance(entry.copies, int) and entry.copies > 1:
            yield with_entries(scenario, {entry.order: [entry._replace(copies=entry.copies // 2)]})
            yield with_entries(scenario, {entry.order: [entry._replace(copies=entry.copies - 1)]})
    players = tuple(player for player in scenario.players if isinstance(player, str))
    for player in players if len(players) > 2 else ():
        if all(side.player != player for side in scenario.board):
            yield scenario._replace(players=tuple(each for each in players if each != player))


def _without_idle(scenario: Scenario) -> Scenario:
    sides = tuple(side for side in scenario.board if side != Side(side.player, side.place))
    return scenario._replace(board=sides)


def _what_varies(scenario: Scenario, options: Options) -> dict[str, Any]:
    """An `observe` that tells the outcomes apart. Its first claim is that a result is possible which some order rules
    out, and any others are of the other values of the same thing."""
    asked = list(_observables(scenario))
    trial = Trial(from_mapping({**to_mapping(scenario), "observe": asked}), options)
    every = [each.observed for each in trial.endings]
    varying = [at for at in range(len(asked)) if len({each[at] for each in every}) > 1]
    if trial.obstacle or not varying:
        return {}
    narrowed = [each.endings for rule in sorted(orders_that_matter(trial)) for each in in_one_order(trial, rule)]
    sights = (places for size in (1, 2, len(varying)) for places in itertools.combinations(varying, size))
    for places in sights if narrowed else ():
        seen = [_seen(each, places) for each in every]
        kept = [{_seen(each.observed, places) for each in endings} for endings in narrowed]
        if rare := [each for each in seen if any(each not in some for some in kept)]:
            claims = dict.fromkeys([rare[0], *(seen if len(places) == 1 else ())])
            possible = [" and ".join(equation(asked[at], value) for at, value in each) for each in claims]
            return {
                "possible": possible[:_MOST_VALUES],
                "observe": [asked[at] for at in dict.fromkeys([*places, *varying])],
            }
    return {}


def _seen(observed: Sequence[Observed], places: Sequence[int]) -> tuple[tuple[int, Observed], ...]:
    return tuple((at, observed[at]) for at in places)


def with_aliases(scenario: Scenario) -> Scenario:
    """For each single card, but for the filler of a library."""
    for _, _, entry in list(scenario.entries()):
        if entry.copies == 1 and entry.card != FILLER:
            word = ["card", *re.findall("[a-z]+", fold(str(entry.card)))][-1]
            scenario, _ = with_alias(scenario, entry.order, f"{word}{entry.order}")
    return scenario


def equation(text: str, value: Observed) -> str:
    return f'{text} == "{value}"' if text.endswith((".zone", ".pool")) else f"{text} == {value}"


def _observables(scenario: Scenario) -> Iterator[str]:
    aliases = [entry.alias for _, _, entry in scenario.entries() if entry.alias and entry.copies]
    yield from (f"{alias}.{field}" for field in _OBJECT_FIELDS for alias in aliases if alias.isidentifier())
    for player in scenario.players:
        if isinstance(player, str) and player.isidentifier():
            yield from (f"{player}.life", f"{player}.pool", f"{player}.poison", f"count(controller={player})")
            yield from (f'count(type="{kind}", controller={player})' for kind in ("Creature", "Artifact", "Land"))
            yield from (f'count(zone="{zone}", owner={player})' for zone in ("hand", "graveyard", "exile", "library"))
    yield from (f'{alias}.counters("+1/+1")' for alias in aliases if alias.isidentifier())
    yield "count(tapped=True)"
