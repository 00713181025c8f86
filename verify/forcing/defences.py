"""How a claim is defeated: the other side's answer to each thing that the claimant can try."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator

from apnap.model.explorer import CHANCE, Note
from apnap.verify.forcing.graph import End, Fork, Node, Spot
from apnap.verify.forcing.values import Value
from apnap.verify.results import Branch, Story

MOST_POINTS = 2_000  # that are shown
_BAD = (Value.LOSS, Value.EMPTY)


def points(root: Spot) -> tuple[tuple[Branch, ...], ...]:
    """The main line comes first: the try that needs the most answers, since that shows the defence best."""
    stubborn = _stubbornness(root)
    numbers, todo, found = {root: 0}, deque([root]), dict[int, tuple[Branch, ...]]()
    main: Node | None = root
    while todo:
        spot, branches = todo.popleft(), list[Branch]()
        lines = sorted(_lines(spot), key=lambda line: _weight(line, stubborn), reverse=True)
        is_main, main = spot is main, lines[0][2] if spot is main and lines else main
        for place, (story, _, to) in enumerate(lines):
            goes_on = is_main and not place
            if isinstance(to, Spot) and to not in numbers and (goes_on or len(numbers) < MOST_POINTS):
                numbers[to] = len(numbers)
                (todo.appendleft if goes_on else todo.append)(to)
            branches.append(Branch(story, numbers.get(to) if isinstance(to, Spot) else None))
        found[numbers[spot]] = tuple(branches)
    return tuple(found[number] for number in range(len(found)))


def _weight(line: tuple[Story, tuple[int, int], Node], stubborn: dict[Node, tuple[int, int]]) -> tuple[int, int]:
    _, own, to = line
    rest = stubborn.get(to, (0, 0))
    return own[0] + rest[0], own[1] + rest[1]


def _stubbornness(root: Spot) -> dict[Node, tuple[int, int]]:
    """For each spot, of its main line: how many answers the other side needs, and less how many actions it takes."""
    found: dict[Node, tuple[int, int]] = {root: (0, 0)}
    stack = [(root, _lines(root))]
    while stack:
        spot, lines = stack[-1]
        to = next((to for _, _, to in lines if isinstance(to, Spot) and to not in found), None)
        if isinstance(to, Spot):
            found[to] = (0, 0)
            stack.append((to, _lines(to)))
        else:
            found[spot] = max((_weight(line, found) for line in _lines(spot)), default=(0, 0))
            stack.pop()
    return found


def _lines(
    node: Node, story: Story = (), weight: tuple[int, int] = (0, 0), *, is_first: bool = True
) -> Iterator[tuple[Story, tuple[int, int], Node]]:
    """Where the defence lets play go within one piece of work."""
    if isinstance(node, End) or (isinstance(node, Spot) and not is_first):
        yield story, weight, node
        return
    options = [place for place, edge in enumerate(node.options) if edge and edge.to.value in _BAD]
    if not node.is_mine:
        options = [option for option in options if option == node.best] or options[:1]
    if isinstance(node, Spot) and not options and node.options[0]:
        yield (*story, *_refusal(node.options[0].to)), weight, End(Value.LOSS)
    for option in options:
        edge = node.options[option]
        assert edge is not None
        acts = isinstance(node, Fork) and node.is_an_action(option)
        answers = not node.is_mine and any(child.value is Value.WIN for child in node.children())
        is_needed = answers and isinstance(node, Fork) and (acts or node.chooser == CHANCE or not node.is_priority)
        yield from _lines(edge.to, story + edge.story, (weight[0] + is_needed, weight[1] - acts), is_first=False)


def _refusal(node: Node) -> Story:
    """Why a step could not be taken."""
    if isinstance(node, End):
        why = node.refusal and node.refusal.why
        return (Note(f"the step is illegal: {why.why}", why.rules[0] if why.rules else "733.1"),) if why else ()
    return next(filter(None, map(_refusal, node.children())), ())
