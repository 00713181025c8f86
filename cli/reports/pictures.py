"""Trees and dependency graphs as inline SVG."""

from __future__ import annotations

import textwrap
from xml.etree.ElementTree import Element

from apnap.cli.reports.diagrams import named_parts
from apnap.cli.reports.markup import tag
from apnap.verify.results import Graph

_LETTERS = 30  # on a line of a box, in a font of fixed width
_MOST_LINES = 8
_LINE = 15
_PADDING = 7
_WIDTH = _LETTERS * 7.25 + 2 * _PADDING
_START_WIDTH = 52
_GAP = 12
_COLUMN_GAP = 28


def _wrapped(words: str) -> list[str]:
    return textwrap.wrap(words, _LETTERS, max_lines=_MOST_LINES, placeholder=" …") or [""]


def _height(words: str, caption: str = "") -> int:
    return (len(_wrapped(words)) + bool(caption)) * _LINE + 2 * _PADDING


def _box(x: float, middle: float, words: str, caption: str = "", kind: str = "", width: float = _WIDTH) -> Element:
    height = _height(words, caption)
    top = middle - height / 2
    lines = [(textwrap.shorten(caption, _LETTERS, placeholder=" …"), "why")] if caption else []
    lines += [(line, "") for line in _wrapped(words)]
    return tag(
        "g",
        tag("title", f"{caption}: {words}" if caption else words),
        tag("rect", x=x, y=top, width=width, height=height, rx=6),
        (
            tag("text", line, x=x + _PADDING, y=top + _PADDING + (row + 0.78) * _LINE, class_=style)
            for row, (line, style) in enumerate(lines)
        ),
        class_=f"node {kind}",
    )


def _canvas(graph: Graph, width: float, height: float, parts: list[Element]) -> Element:
    picture = tag("svg", parts, width=width, height=height, role="img", aria_label=graph.title)
    return tag("div", picture, class_="picture")


def tree_picture(tree: Graph) -> Element:
    """Left to right, with each edge's reason as the caption of the box that it leads to. Parents come first."""
    children: list[list[int]] = [[] for _ in tree.nodes]
    depths, captions = [0] * len(tree.nodes), [""] * len(tree.nodes)
    for parent, child, reason in tree.edges:
        children[parent].append(child)
        depths[child], captions[child] = depths[parent] + 1, reason
    # Each node gets a band that is high enough for its own box and for the bands of its children.
    bands = [_height(words, caption) + _GAP for words, caption in zip(tree.nodes, captions, strict=True)]
    for node in reversed(range(len(bands))):
        bands[node] = max(bands[node], sum(bands[child] for child in children[node]))
    middles = [bands[0] / 2] * len(bands)
    for node, below in enumerate(children):
        top = middles[node] - sum(bands[child] for child in below) / 2
        for child in below:
            middles[child] = top + bands[child] / 2
            top += bands[child]

    def right(node: int) -> float:
        return 1 + _START_WIDTH + depths[node] * (_WIDTH + _COLUMN_GAP)

    parts = []
    for parent, child, _ in tree.edges:
        x, y, end = right(parent), middles[parent], middles[child]
        bend = x + _COLUMN_GAP / 2
        parts.append(tag("path", d=f"M{x},{y} C{bend},{y} {bend},{end} {x + _COLUMN_GAP},{end}", class_="edge"))
    for node, words in enumerate(tree.nodes):
        width = _WIDTH if node else _START_WIDTH
        parts.append(
            _box(right(node) - width, middles[node], words, captions[node], "" if children[node] else "leaf", width)
        )
    return _canvas(tree, max(map(right, range(len(bands)))) + 2, bands[0], parts)


def graph_picture(graph: Graph) -> Element:
    """The effects in a column, part by part, and the edges as arcs beside it, numbered for the list that follows."""
    captions = {node: name for name, part in named_parts(graph) for node in part}
    middles, bottom = {}, 0.0
    for node in captions or range(len(graph.nodes)):
        height = _height(graph.nodes[node], captions.get(node, "")) + 2 * _GAP
        middles[node] = bottom + height / 2
        bottom += height
    edges = sorted(graph.edges, key=lambda edge: abs(middles[edge[0]] - middles[edge[1]]))
    parts = [_box(1, middle, graph.nodes[node], captions.get(node, "")) for node, middle in middles.items()]
    x = _WIDTH + 1
    for number, (tail, head, reason) in enumerate(edges, 1):
        reach, start, end = 36 + 28 * number, middles[tail] + 6, middles[head] - 6
        arc = f"M{x},{start} C{x + reach},{start} {x + reach},{end} {x},{end}"
        at_x, at_y = x + 0.75 * reach, (start + end) / 2
        parts += [
            tag("path", tag("title", reason), d=arc, class_="edge"),
            tag("path", d=f"M{x},{end} l9,-4 v8 z", class_="arrow"),
            tag("circle", cx=at_x, cy=at_y, r=9),
            tag("text", str(number), x=at_x, y=at_y + 4, text_anchor="middle"),
        ]
    reasons = tag("ol", (tag("li", f"{graph.nodes[a]} → {graph.nodes[b]}: {reason}") for a, b, reason in edges))
    independent = tag("p", "No edges: these effects are independent.", class_="faint")
    return tag("div", _canvas(graph, x + 48 + 21 * len(edges), bottom, parts), reasons if edges else independent)
