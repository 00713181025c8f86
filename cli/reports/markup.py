"""Building HTML and SVG as element trees, in which a string can only ever be text."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeAlias
from xml.etree.ElementTree import Element

from apnap.cli.terminal import printable

Content: TypeAlias = "str | Element | Iterable[Content] | None"


def tag(name: str, /, *content: Content, **attributes: str | float) -> Element:
    """In an attribute's name, `_` stands for `-`, and is dropped at the end: `class_`, `data_kind`."""
    named = {key.rstrip("_").replace("_", "-"): printable(str(value)) for key, value in attributes.items()}
    element = Element(name, named)
    _add(element, content)
    return element


def _add(parent: Element, content: Content) -> None:
    if isinstance(content, Element):
        parent.append(content)
    elif isinstance(content, str) and len(parent):
        parent[-1].tail = (parent[-1].tail or "") + printable(content)
    elif isinstance(content, str):
        parent.text = (parent.text or "") + printable(content)
    elif content is not None:
        for part in content:
            _add(parent, part)
