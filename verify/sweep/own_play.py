"""Probes that cast and activate the pool's own cards: the boards made for a card, with claims of what it does there.

Another card of the pool is a finding on such a board if it meddles: if it stops or replaces what the card does, loops
with it, or makes an order matter. That it adds a trigger or a bonus of its own is what any deck is built for.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from apnap.cards.source import Cards
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.notation.expressions import Alias
from apnap.notation.loading import from_mapping
from apnap.notation.scenario import CardName, Entry, Scenario
from apnap.notation.writing import to_mapping
from apnap.verify.exercises import Exercise, exercises
from apnap.verify.outcomes import outcomes
from apnap.verify.results import Observed, Options
from apnap.verify.scenario.lookup import FILLER
from apnap.verify.sweep.boards import Board, Noting, wordings
from apnap.verify.sweep.examples import equation, with_aliases
from apnap.verify.sweep.findings import Symptom
from apnap.verify.sweep.pieces import Dealt, Piece, Spot, in_file_order, with_entry
from apnap.verify.sweep.placing import Group
from apnap.verify.sweep.trial import Trial

MOST_CARDS = 600  # in a pool whose cards are played. The work grows with the square of the pool
HOLDER = "A"  # of the card that is played, and so of the rest of the pool
_SPARE_CARDS = Entry(FILLER, copies=10)


def own_boards(card: Card, cards: Cards, options: Options) -> Iterator[Board]:
    """A board for contrast, or one whose step is refused, has nothing to stop."""
    options = options._replace(cards=cards)
    for exercise in exercises(card, options).exercises:
        if exercise.outcomes and not exercise.contrast:
            noting = Noting(cards)
            scenario = _claiming(card, exercise, noting, options)
            trial = Trial(scenario, options._replace(cards=noting))
            if trial.endings and not (trial.obstacle or trial.valueless or trial.broken()):
                source = f"{card.name}, {exercise.ability.partition(':')[0]}"
                yield Board(source, scenario, noting.found, wordings(scenario), card.name)


def _claiming(card: Card, exercise: Exercise, noting: Noting, options: Options) -> Scenario:
    """It claims what is the card's doing: what is not so if the card has no text or,
    if the play needs that text, before the play."""
    scenario = _spacious(with_aliases(exercise.scenario))
    asked = list(_results(scenario, exercise))
    observed = from_mapping({**to_mapping(scenario), "observe": asked})

    def values(board: Scenario, cards: Cards) -> dict[str, list[Observed]]:
        found = outcomes(board, options._replace(cards=cards), graphs=False).outcomes
        return {text: sorted({each.observed[text] for each in found}, key=repr) for text in asked if found}

    sure = values(observed, noting)
    blank = Card(card.name, tuple(face.but(abilities=()) for face in card.faces), card.layout, card.identity)
    blanked = Dealt({name: blank if each and each.name == card.name else each for name, each in noting.found.items()})
    otherwise = values(observed, blanked)
    if otherwise == sure:  # all that it does here is to be played
        own = _aliases_of(card.name, scenario, noting.found)
        sure, otherwise = {text: seen for text, seen in sure.items() if text.partition(".")[0] in own}, {}
    otherwise = otherwise or values(observed._replace(play=()), noting)
    doings = {text: seen for text, seen in sure.items() if seen != otherwise.get(text)}
    claims = {
        "always": [equation(text, *seen) for text, seen in doings.items() if len(seen) == 1] or ["True"],
        "possible": [equation(text, value) for text, seen in doings.items() if len(seen) > 1 for value in seen],
    }
    return in_file_order(from_mapping(to_mapping(scenario) | claims))


def _aliases_of(name: str, scenario: Scenario, cards: Mapping[str, Card | None]) -> list[str]:
    entries = (entry for _, _, entry in scenario.entries())
    return [it.alias for it in entries if it.alias and (found := cards.get(str(it.card))) and found.name == name]


def _spacious(scenario: Scenario) -> Scenario:
    """With libraries that an added card's draws will not empty."""
    for player in scenario.players:
        scenario = with_entry(scenario, str(player), Zone.LIBRARY, _SPARE_CARDS)
    return scenario


def _results(scenario: Scenario, exercise: Exercise) -> Iterator[str]:
    """The most telling first. None is a thing that another permanent changes just by being there."""
    aliases = [entry.alias for _, _, entry in scenario.entries() if entry.alias]
    states = [each.state for each in exercise.outcomes]
    counters = sorted({kind for state in states for obj in state["objects"] for kind in obj.get("counters") or ()})
    yield from (f'{alias}.counters("{kind}")' for alias in aliases for kind in counters)
    yield from (f"count(token=True, controller={player})" for player in map(str, scenario.players))
    for player in map(str, scenario.players):
        yield from (f"{player}.life", f"{player}.poison", f'count(zone="hand", owner={player})')
    yield from (f"{alias}.{field}" for field in ("zone", "tapped", "damage") for alias in aliases)
    if any(side.get("pool") for state in states for side in state["players"]):
        yield f"{HOLDER}.pool"


def fitting(board: Board, groups: list[Group]) -> list[Group]:
    """A card is not added beside itself, nor beside a namesake that a step could take it for. Equipment goes only on
    its controller's creatures."""
    if not board.played:
        return groups
    there = {card.name for card in board.cards.values() if card}
    foreign = {entry.order for side, _, entry in board.scenario.entries() if side.player != HOLDER}

    def fits(piece: Piece, spot: Spot) -> bool:
        return piece.name not in there and not (spot.host in foreign and "equipment" in piece.face.subtypes)

    narrowed = (group._replace(pieces=[it for it in group.pieces if fits(it, group.spot)]) for group in groups)
    return [group for group in narrowed if group.pieces]


def meddles(board: Board, symptom: Symptom) -> bool:
    """A step that only sets the scene may become illegal with no harm to the card."""
    if symptom.is_routine or symptom.refused_at is None:
        return not symptom.is_routine
    names = [name for name, card in board.cards.items() if card and card.name == board.played]
    own = [*map(CardName, names), *map(Alias, _aliases_of(board.played, board.scenario, board.cards))]
    return any(each in own for each in board.scenario.play[symptom.refused_at].subjects)


def source_of(board: Board, added: str, symptom: Symptom) -> str:
    """Exceptions are gathered by the card that makes them. Anything else is of a pair, whichever card is played."""
    if symptom.kind == "exception":
        return f"a card is played beside {added}"
    return f"{' and '.join(sorted([board.played, added]))} are played together"
