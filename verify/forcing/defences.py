"""How a claim is defeated: the other side's answer to each thing that the claimant can try."""

from __future__ import annotations

from collections.abc import Container, Iterator

from apnap.model.explorer import Note
from apnap.verify.forcing.graph import Edge, End, Node, Spot
from apnap.verify.forcing.values import Value
from apnap.verify.results import Branch, Story
from apnap.verify.scenario.free_play import PASS

_BAD = (Value.LOSS, Value.EMPTY)


def edges(node: Node, restraints: Container[Node]) -> list[tuple[int, Edge]]:
    """The options that the defence leaves, each with where it leads. See `restraint`."""
    bad = [(option, edge) for option, edge in enumerate(node.options) if edge and edge.to.value in _BAD]
    chosen = PASS if node in restraints else node.best
    return bad if node.is_mine else [each for each in bad if each[0] == chosen] or bad[:1]


def points(root: Spot, restraints: Container[Node] = ()) -> tuple[tuple[Branch, ...], ...]:
    numbers, spots, found = {root: 0}, [root], list[tuple[Branch, ...]]()
    for spot in spots:
        branches = []
        for story, to in _lines(spot, restraints):
            if isinstance(to, Spot) and to not in numbers:
                numbers[to] = len(spots)
                spots.append(to)
            branches.append(Branch(story, numbers[to] if isinstance(to, Spot) else None))
        found.append(tuple(branches))
    return tuple(found)


def _lines(
    node: Node, restraints: Container[Node], story: Story = (), *, is_first: bool = True
) -> Iterator[tuple[Story, Node]]:
    """Where the defence lets play go within one piece of work."""
    if isinstance(node, End) or (isinstance(node, Spot) and not is_first):
        yield story, node
        return
    options = edges(node, restraints)
    if isinstance(node, Spot) and not options and node.options[0]:
        yield (*story, *_refusal(node.options[0].to)), End(Value.LOSS)
    for _, edge in options:
        yield from _lines(edge.to, restraints, story + edge.story, is_first=False)


def _refusal(node: Node) -> Story:
    """Why a step could not be taken."""
    if isinstance(node, End):
        why = node.refusal and node.refusal.why
        return (Note(f"the step is illegal: {why.why}", why.rules[0] if why.rules else "733.1"),) if why else ()
    return next(filter(None, map(_refusal, node.children())), ())
