"""Dependency graphs, as `Explorer.observe` reports them under the kind "dependencies"."""

from __future__ import annotations

from typing import NamedTuple


class DependencyGraph(NamedTuple):
    """An edge joins two effects, by their places in `effects`, and gives the reason why their order matters."""

    title: str
    rule: str
    effects: tuple[str, ...]
    edges: tuple[tuple[int, int, str], ...]
    directed: bool
