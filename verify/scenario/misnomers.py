"""Names and kinds of counter that nothing in a scenario has. A claim about one is true or false for no reason.

One that merely is absent is refused only in place of a proof. A counterexample is one board of a family, and may well
lack what the claims ask about.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import TypeAlias

from apnap.cards.names import fold, spellings
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.node import Node, descendants
from apnap.notation import expressions as e
from apnap.notation.counter_kinds import PRINTED_KINDS
from apnap.notation.places import Misread, Place, quoted, suggestion
from apnap.notation.scenario import Scenario, Step

Nodes: TypeAlias = Callable[[], Iterable[Node]]  # all that the scenario's cards are made of
Asked: TypeAlias = Sequence[tuple[e.Node, Place]]  # all parts of its claims

# The rules themselves give these out, with no card to name them.
_ON_OBJECTS = frozenset({"+1/+1", "-1/-1", "loyalty"})
_ON_PLAYERS = frozenset({"poison"})
_USUAL: dict[type, frozenset[str]] = {e.Player: _ON_PLAYERS, e.Alias: _ON_OBJECTS}


def _given_in(steps: Iterable[Step]) -> Iterator[tuple[str, Place]]:
    for step in steps:
        if step.counter:
            yield step.counter, step.place
        yield from _given_in(step.steps)


def _given(scenario: Scenario) -> list[tuple[str, Place]]:
    listed = [(kind, entry.place) for _, _, entry in scenario.entries() for kind, _ in entry.counters or ()]
    listed += [(kind, side.place) for side in scenario.board for kind, _ in side.counters]
    return [*listed, *_given_in(scenario.play)]


def _asked(read: Asked) -> Iterator[tuple[str, e.Node, Place]]:
    for node, place in read:
        if isinstance(node, e.Method) and node.name == "counters":
            texts = (part.value for part in e.walk(node.args[0]) if isinstance(part, e.Const))
            yield from ((text, node.of, place) for text in texts if isinstance(text, str))


def _words_in(values: Iterable[object]) -> Iterator[str]:
    for value in values:
        if isinstance(value, str):
            yield value
        elif isinstance(value, tuple):
            yield from _words_in(value)


def _on_cards(nodes: Nodes) -> set[str]:
    return {word for node in nodes() for word in _words_in(node.values)}


def refuse_misspelt_counters(scenario: Scenario, read: Asked, nodes: Nodes) -> None:
    """A kind may be made up, but not one that is nearly a real one."""
    for kind, place in (*_given(scenario), *((kind, place) for kind, _, place in _asked(read))):
        if kind not in PRINTED_KINDS and kind[0] not in "+-" and kind not in _on_cards(nodes):
            hint = "; did you mean `+1/+1` or `-1/-1`?" if kind.startswith(("plus", "minus")) else ""
            if hint := hint or suggestion(kind, PRINTED_KINDS):
                raise Misread(place, f"unknown kind of counter {quoted(kind)}{hint}")


def refuse_absent_counters(scenario: Scenario, read: Asked, nodes: Nodes) -> None:
    given = {kind for kind, _ in _given(scenario)}
    for kind, holder, place in _asked(read):
        usual = _USUAL.get(type(holder)) or _ON_OBJECTS | _ON_PLAYERS
        if kind in usual or kind in given:
            continue
        named = _on_cards(nodes) - _ON_OBJECTS - _ON_PLAYERS
        if kind not in named:
            known = sorted(usual | given | {word for word in named if word in PRINTED_KINDS or word[:1] in ("+", "-")})
            hint = suggestion(kind, known, f"the kinds here are {', '.join(known)}")
            raise Misread(place, f"nothing in this scenario can give {quoted(kind)} counters to that{hint}")


@lru_cache(maxsize=1 << 14)
def _names_on(card: Card) -> tuple[tuple[str, str], ...]:
    """Each spelling, with its name."""
    nodes = (node for face in card.faces for node in descendants(face))
    names = {card.name, *(node.name for node in nodes if isinstance(node, t.Face | t.SetName))}
    return tuple((spelling, name) for name in names for spelling in spellings(name))


def refuse_absent_names(
    asked: Sequence[tuple[str, Place]], cards: Iterable[Card], are_types: Callable[[str], bool]
) -> None:
    """A name that nothing here can bear is a slip if something here nearly bears it, or it is a token's type."""
    if not asked:
        return
    borne = dict(chain.from_iterable(map(_names_on, cards)))
    for text, place in asked:
        name = fold(text)
        if not name or name in borne:
            continue
        from difflib import get_close_matches

        words = set(name.split()) - {"token"}
        tokens = [each for each in sorted(borne) if each.endswith(" token") and words <= set(each.split())]
        if meant := tokens or get_close_matches(name, borne, n=1, cutoff=0.85):
            raise Misread(place, f"nothing here is named {quoted(text)}; did you mean {quoted(borne[meant[0]])}?")
        if are_types(name):
            raise Misread(place, f'nothing here is named {quoted(text)}; to ask for a type, write type="{text}"')
