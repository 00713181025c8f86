"""Cockatrice's XML card database, versions 3 and 4, which is also how custom sets are shared."""

from __future__ import annotations

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from apnap.cards.importers.files import Text
from apnap.cards.importers.scryfall import BadRecord, Record

_MANA_SYMBOL = re.compile(r"[{(]([^{}()]+)[})]|(\w(?:/\w)+|\d+|\S)")
_TRANSFORMS = re.compile(r"[Tt]ransform (?:this|it|~|[A-Z])|transforms into|battlefield transformed")


def elements(text: Text, tag: str) -> Iterator[Element]:
    """Each element with this tag, as it ends. Entities are refused, since they can expand without bound."""
    from defusedxml.ElementTree import iterparse

    for _, element in iterparse(text):
        if element.tag == tag:
            yield element
            element.clear()


def records(text: Text) -> Iterator[Record]:
    """The cards in Scryfall's shape. The two sides of a double-faced card are separate elements, joined here."""
    fronts: list[tuple[Record, list[str]]] = []
    backs: dict[str, Record] = {}  # by name, and by the picture of their front, which is all that spoiler files give
    for element in elements(text, "card"):
        card = _card(element)
        pictures = [printing.get("picURL", "") for printing in element.findall("set")]
        front_pictures = [picture.replace("/back/", "/front/") for picture in pictures if "/back/" in picture]
        if card["layout"] != "meld" and (_field(element, "side") == "back" or front_pictures):
            backs.update(dict.fromkeys([card["name"], *front_pictures], card))
        else:
            related = [link for link in element.findall("related") if link.get("attach") or card["layout"] != "normal"]
            fronts.append((card, [*((link.text or "").strip() for link in related), *pictures]))
    joined = set()
    for front, links in fronts:
        back = next((backs[link] for link in links if link in backs), None)
        if back and back["name"] != front["name"]:
            joined |= {front["name"], back["name"]}
            yield {**_two_faced(front), "card_faces": [front, back]}
    for front, _ in fronts:
        if front["name"] not in joined:
            yield _two_faced(front) if _TRANSFORMS.search(front.get("oracle_text", "")) else front
    known = joined | {front["name"] for front, _ in fronts}
    yield from (_two_faced(back) for back in backs.values() if back["name"] not in known)


def _two_faced(card: Record) -> Record:
    """Marked so that, if its other face is missing, it is not taken for an ordinary card."""
    return {**card, "layout": "transform"} if card["layout"] == "normal" else card


def _field(card: Element, tag: str) -> str:
    return (card.findtext(f"prop/{tag}") or card.findtext(tag) or "").strip()


def _card(element: Element) -> Record:
    name, type_line = _field(element, "name"), _field(element, "type")
    is_token = _field(element, "token") in ("1", "true") or type_line.startswith("Token")
    layout = "token" if is_token else _field(element, "layout").replace("aftermath", "split") or "normal"
    text = _field(element, "text")
    cost, stats = _field(element, "manacost"), _field(element, "pt")
    if " // " not in name:
        face = _face(name, cost, type_line, text, stats)
        colors = _field(element, "colors") or "".join(color.text or "" for color in element.findall("color"))
        if colors:
            face["colors"] = re.findall(r"\w", colors.upper())
        numbers = {key: _field(element, key) or None for key in ("loyalty", "defense")}
        return {**face, **numbers, "layout": layout}
    names, costs, types = name.split(" // "), cost.split("//"), type_line.split(" // ")
    texts = re.split(r"\s*\n(?:-{3,}|//)\n\s*", text)
    if len(texts) != len(names):
        raise BadRecord(f"{name!r} needs a line of --- between the texts of its halves")
    if layout == "normal":
        layout = "adventure" if re.search("Adventure|Omen", type_line) else "split"
    costs, types = [""] * (len(names) - len(costs)) + costs, types + types[-1:] * len(names)
    all_stats = stats.split(" // ") + [""] * len(names)
    faces = [_face(*parts) for parts in zip(names, costs, types, texts, all_stats, strict=False)]
    return {"name": name, "layout": layout, "card_faces": faces}


def _face(name: str, cost: str, type_line: str, text: str, stats: str) -> Record:
    power, slash, toughness = stats.partition("/")
    return {
        "name": name,
        "mana_cost": "".join(f"{{{braced or bare}}}" for braced, bare in _MANA_SYMBOL.findall(cost.upper())),
        "type_line": re.sub(r" [-–] ", " — ", type_line) or None,
        "oracle_text": text,
        "power": power if slash else None,
        "toughness": toughness if slash else None,
    }
