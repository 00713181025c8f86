"""The tree of choices and the dependency graphs, as DOT and as Mermaid."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from apnap.cli.reports import text
from apnap.cli.terminal import one_line
from apnap.model.errors import Invalid
from apnap.model.explorer import Note
from apnap.verify.results import Graph, Listing, Outcome


def of(listing: Listing) -> list[Graph]:
    return [tree_of_choices(listing.outcomes, f"Choices: {text.heading(listing)}"), *listing.graphs]


def caption(graph: Graph) -> str:
    return f"{graph.title} ({graph.rule})" if graph.rule else graph.title


def named_parts(graph: Graph) -> list[tuple[str, tuple[int, ...]]]:
    """None for a graph that is all of a piece."""
    count = len(graph.parts)
    return [(f"part {number} of {count}", part) for number, part in enumerate(graph.parts, 1) if count > 1]


def tree_of_choices(outcomes: Sequence[Outcome], title: str) -> Graph:
    """Node 0 is the start and each leaf an outcome. Lines of play share nodes for as long as their choices agree."""
    nodes = ["start"]
    edges: list[tuple[int, int, str]] = []
    children: dict[tuple[int, str, str], int] = {}
    for number, outcome in enumerate(outcomes, 1):
        where, seen = text.circumstances(outcome), text.observations(outcome)
        path = [(where, "on these boards")] if where else []
        path += map(_branch, outcome.choices)
        path.append((f"Outcome {number}" + (f": {seen}" if seen else ""), "play ends"))
        at = 0
        for label, reason in path:
            if (at, label, reason) not in children:
                children[at, label, reason] = len(nodes)
                edges.append((at, len(nodes), reason))
                nodes.append(label)
            at = children[at, label, reason]
    return Graph(title, tuple(nodes), tuple(edges))


def _branch(choice: Note) -> tuple[str, str]:
    """What was chosen, and by whom under which rule."""
    who = f"{choice.chooser} chooses"
    return choice.text.removeprefix(f"{who} "), f"{who} ({choice.rule})" if choice.rule else who


def as_dot(graphs: Sequence[Graph]) -> str:
    def label(words: str) -> str:
        escaped = one_line(words).replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
        return f'label="{escaped}"'

    lines = ["digraph apnap {", "  rankdir=LR;", "  node [shape=box, style=rounded];"]
    for g, graph in enumerate(graphs):
        lines += [f"  subgraph cluster_{g} {{", f"    {label(caption(graph))};"]
        lines += [f"    g{g}n{n} [{label(node)}];" for n, node in enumerate(graph.nodes)]
        for p, (name, part) in enumerate(named_parts(graph)):
            lines.append(f"    subgraph cluster_{g}_{p} {{ {label(name)}; {' '.join(f'g{g}n{n};' for n in part)} }}")
        lines += [f"    g{g}n{tail} -> g{g}n{head} [{label(reason)}];" for tail, head, reason in graph.edges]
        lines.append("  }")
    return "\n".join([*lines, "}", ""])


def as_mermaid(graphs: Sequence[Graph]) -> str:
    def label(words: str) -> str:
        """Anything that Mermaid, Markdown or HTML could act on is written by its number."""
        return '"' + (re.sub(r"[^\w ,.'()/=]|_", lambda found: f"#{ord(found[0])};", one_line(words)) or " ") + '"'

    lines = ["flowchart LR"]
    for g, graph in enumerate(graphs):
        lines.append(f"  subgraph g{g} [{label(caption(graph))}]")
        lines += [f"    g{g}n{n}[{label(node)}]" for n, node in enumerate(graph.nodes)]
        for p, (name, part) in enumerate(named_parts(graph)):
            lines += [f"    subgraph g{g}p{p} [{label(name)}]", *(f"      g{g}n{n}" for n in part), "    end"]
        lines += [f"    g{g}n{tail} -->|{label(reason)}| g{g}n{head}" for tail, head, reason in graph.edges]
        lines.append("  end")
    return "\n".join([*lines, ""])


def _as_markdown(graphs: Sequence[Graph]) -> str:
    return f"```mermaid\n{as_mermaid(graphs)}```\n"


_WRITERS = {".dot": as_dot, ".gv": as_dot, ".mmd": as_mermaid, ".mermaid": as_mermaid, ".md": _as_markdown}


def writer_for(file: Path) -> Callable[[Sequence[Graph]], str]:
    if file.suffix.lower() not in _WRITERS:
        raise Invalid(f"{file}: the name after --graph says what to write, so end it in one of {', '.join(_WRITERS)}")
    return _WRITERS[file.suffix.lower()]
