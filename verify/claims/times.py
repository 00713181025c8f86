"""What a scenario's claims ask of `times`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from apnap.model.terms import COMPARISONS
from apnap.notation import expressions as e


def _kind(node: e.Node) -> str | None:
    match node:
        case e.Call("times", (e.Const(str(kind)),)):
            return kind
    return None


def asked(expressions: Iterable[e.Expression]) -> dict[str, int | None]:
    """Each kind, with a count from which on they cannot tell one from another, or None if they may tell all apart.

    A count never falls, so two states that differ only in counts beyond that have the same future. That lets a loop be
    seen for one, though it adds to a count.
    """
    nodes = [node for each in expressions for node in e.walk(each.tree)]
    bounds: dict[str, list[int]] = {}
    for node in nodes:
        if isinstance(node, e.Compare) and (node.op in COMPARISONS or node.op in ("==", "!=")):
            for one, other in ((node.left, node.right), (node.right, node.left)):
                if (kind := _kind(one)) and isinstance(other, e.Const) and isinstance(other.value, int):
                    bounds.setdefault(kind, []).append(other.value)
    uses = Counter(filter(None, map(_kind, nodes)))
    return {kind: max(bounds[kind]) + 1 if len(bounds.get(kind, ())) == used else None for kind, used in uses.items()}
