"""The base of ability trees: immutable, interned records.

Interning makes equality and hashing cost nothing however deep a tree is, which matters because trees sit inside
game states. It also spares the import time of several hundred dataclasses.
"""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Any, ClassVar, Self, TypeAlias, TypeVar, dataclass_transform

from apnap.model.enums import ClosedSet
from apnap.model.facets import EVERYTHING, NOTHING, Facet

NODE_KINDS: dict[str, type[Node]] = {}
_REQUIRED: Any = object()
_N = TypeVar("_N", bound="Node")
_CLOSED_SETS = {each.__name__: each for each in ClosedSet.__subclasses__()}


@cache
def _closed_set_in(annotation: str) -> type[ClosedSet] | None:
    return next((_CLOSED_SETS[word] for word in re.findall(r"\w+", annotation) if word in _CLOSED_SETS), None)


def _as_members(closed: type[ClosedSet] | None, value: Any) -> Any:
    """A word equals its member, so both find the same node. It must hold the member, whichever came first."""
    if closed is None or value is None:
        return value
    return tuple(map(closed, value)) if isinstance(value, tuple) else closed(value)


Declared: TypeAlias = "Facet | Callable[[Any], Facet]"


@dataclass_transform(eq_default=False, frozen_default=True)
class Node:
    """Subclasses declare fields as a dataclass does. A field holds a node, a plain value or a tuple of those.

    There is no metaclass, since one would slow every `isinstance` and `match` on a node.
    """

    fields: ClassVar[tuple[str, ...]] = ()
    defaults: ClassVar[dict[str, Any]] = {}
    closed: ClassVar[dict[str, type[ClosedSet]]] = {}  # the fields that hold members of a closed set
    instances: ClassVar[dict[tuple[Any, ...], Any]] = {}
    values: ClassVar[tuple[Any, ...]]  # set on each instance; declared so to keep it out of the fields
    footprint: ClassVar[tuple[Declared, Declared]] = (EVERYTHING, EVERYTHING)
    asks_for_types: ClassVar[tuple[str, ...]] = ()  # those that it tells apart, though none of its fields names them

    def __new__(cls, *args: Any, **named: Any) -> Self:
        fields = cls.fields
        if named or len(args) != len(fields):
            args += tuple([named.pop(name, cls.defaults[name]) for name in fields[len(args) :]])
            if named or len(args) != len(fields) or id(_REQUIRED) in map(id, args):
                raise TypeError(f"{cls.__name__} takes the fields {', '.join(fields)}")
        node: Self | None = cls.instances.get(args)
        if node is None:
            if cls.closed:
                args = tuple([_as_members(cls.closed.get(name), arg) for name, arg in zip(fields, args, strict=True)])
            node = cls.instances[args] = object.__new__(cls)
            vars(node).update(zip(fields, args, strict=True), values=args)
        return node

    def __init_subclass__(cls, reads: Declared | None = None, writes: Declared | None = None) -> None:
        """`reads` and `writes` are explained in `footprints`."""
        unsaid = EVERYTHING if reads is None else NOTHING
        cls.footprint = (EVERYTHING if reads is None else reads, unsaid if writes is None else writes)
        declared = {name: str(kind) for name, kind in inspect.get_annotations(cls).items()}
        own = {name: kind for name, kind in declared.items() if not kind.startswith("ClassVar")}
        cls.closed = {**cls.closed, **{name: closed for name, kind in own.items() if (closed := _closed_set_in(kind))}}
        cls.defaults = {**cls.defaults, **{name: vars(cls).get(name, _REQUIRED) for name in own}}
        cls.fields = tuple(cls.defaults)
        cls.instances = {}
        if NODE_KINDS.setdefault(cls.__name__, cls) is not cls:
            raise TypeError(f"two kinds of node are called {cls.__name__}")

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("nodes are immutable")

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self.values

    def __repr__(self) -> str:
        """The ability-tree notation: required fields in order, then those that differ from their default by name."""
        shown = [
            repr(value) if default is _REQUIRED else f"{name}={value!r}"
            for (name, default), value in zip(self.defaults.items(), self.values, strict=True)
            if default is _REQUIRED or type(value) is not type(default) or value != default
        ]
        return f"{type(self).__name__}({', '.join(shown)})"

    def own_reads(self) -> Facet:
        declared = self.footprint[0]
        return declared if isinstance(declared, Facet) else declared(self)

    def own_writes(self) -> Facet:
        declared = self.footprint[1]
        return declared if isinstance(declared, Facet) else declared(self)

    def declares(self) -> bool:
        return self.footprint != (EVERYTHING, EVERYTHING)

    def spelled(self) -> tuple[str, ...]:
        """The words in its own fields, among which are the types and keywords that it asks for or gives."""
        parts = (part for value in self.values for part in (value if isinstance(value, tuple) else (value,)))
        return (*(part for part in parts if isinstance(part, str)), *self.asks_for_types)

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed."""
        return type(self)(**{**dict(zip(self.fields, self.values, strict=True)), **changes})


def children(value: object) -> Iterator[Node]:
    """The nodes directly inside a node or a tuple."""
    for part in value.values if isinstance(value, Node) else value if isinstance(value, tuple) else ():
        if isinstance(part, Node):
            yield part
        elif isinstance(part, tuple):
            yield from children(part)


@cache
def descendants(node: Node, stop_at: type | tuple[type, ...] = ()) -> tuple[Node, ...]:
    """The node and all below it, in reading order. Nodes of a kind in `stop_at` are listed but not entered."""
    found = [node]
    for child in children(node):
        found.extend((child,) if isinstance(child, stop_at) else descendants(child, stop_at))
    return tuple(found)


def find(node: Node, kind: type[_N], stop_at: type | tuple[type, ...] = ()) -> list[_N]:
    sort: type = kind
    return list(_of_a_kind(node, sort, stop_at))


@lru_cache(maxsize=1 << 14)
def _of_a_kind(node: Node, kind: type, stop_at: type | tuple[type, ...]) -> tuple[Any, ...]:
    return tuple([found for found in descendants(node, stop_at) if isinstance(found, kind)])


def rewrite(value: Any, change: Callable[[Node], Any]) -> Any:
    """The tree rebuilt from the leaves up, with `change` applied to every node."""
    if isinstance(value, Node):
        return change(type(value)(*[rewrite(part, change) for part in value.values]))
    if isinstance(value, tuple):
        return tuple([rewrite(part, change) for part in value])
    return value
