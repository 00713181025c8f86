"""Cockatrice's XML card database, versions 3 and 4, which is also how custom sets are shared."""

from __future__ import annotations

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from apnap.cards.importers.files import Text
from apnap.cards.importers.limits import Stretch
from apnap.cards.importers.scryfall import LACKS, SECONDHAND, BadRecord, Record, entry_of, is_adventure

_MANA_SYMBOL = re.compile(r"[{(]([^{}()]+)[})]|(\w(?:/\w)+|\d+?(?=2/)|\d+|\S)")  # "12/G" is {1}{2/G}
_OTHER_SIDE = re.compile(r"(?:^|\n)-{3,}\n\((?:Back|Front)\): .*\Z")  # Magic Set Editor's note
_STYLE = re.compile(r"\[/?[biu]\]")  # bold, italic and underlined, as Magic Set Editor leaves them
_NOT_CARDS = ("Token", "Emblem", "Reminder")
_TRANSFORMS = re.compile(r"[Tt]ransform (?:this|it|~|[A-Z])|transforms into|battlefield transformed")


def _card_elements(text: Text, stretch: Stretch) -> Iterator[tuple[Element, bool]]:
    """Each as it ends, and whether its sets are all custom. Entities, which can expand without bound, are refused."""
    from defusedxml.ElementTree import iterparse

    custom_sets = set()
    for _, element in iterparse(text):
        if element.tag == "set" and _field(element, "settype").lower().startswith("custom"):
            custom_sets.add(_field(element, "name"))
        elif element.tag == "card":
            sets = {(printing.text or "").strip() for printing in element.findall("set")}
            yield element, bool(sets) and sets <= custom_sets
            element.clear()
            stretch.end()


def records(text: Text, stretch: Stretch) -> Iterator[Record]:
    """The cards in Scryfall's shape. The two sides of a double-faced card are separate elements, joined here."""
    fronts: list[tuple[Record, list[str]]] = []
    backs: dict[str, Record] = {}  # by name, and by the picture of their front, which is all that spoiler files give
    for number, (element, is_custom) in enumerate(_card_elements(text, stretch), 1):
        try:
            card = {**_card(element), "legalities": None if is_custom else _legalities(element), SECONDHAND: True}
            entry_of(card)  # now, since no card is given out before the file ends
        except BadRecord as error:
            raise BadRecord(f"card {number}: {error}") from None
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
            yield {**_two_faced(front), "colors": None, "card_faces": [front, back]}  # a colourless face names none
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
    is_token = _field(element, "token") in ("1", "true") or type_line.startswith(_NOT_CARDS)
    layout = "token" if is_token else _field(element, "layout").replace("aftermath", "split") or "normal"
    text = _OTHER_SIDE.sub("", _STYLE.sub("", _field(element, "text")))
    cost, stats = _field(element, "manacost"), _field(element, "pt")
    if " // " not in name:
        face = _face(name, cost, type_line, text, stats)
        colors = _field(element, "colors") or "".join(color.text or "" for color in element.findall("color"))
        if colors:
            face["colors"] = re.findall(r"\w", colors.upper())
        numbers = {key: _field(element, key) or None for key in ("loyalty", "defense")}
        return {**face, **numbers, "layout": layout}
    if layout == "normal":
        layout = "adventure" if is_adventure(type_line) else "split"
    return {"name": name, "layout": layout, **_halves(name.split(" // "), cost, type_line, text, stats)}


def _halves(names: list[str], cost: str, type_line: str, text: str, stats: str) -> Record:
    """Cockatrice joins the halves' values, but writes equal ones once and leaves empty ones out."""
    types = _each(type_line, [True] * len(names))
    costs = _each(cost, ["Land" not in line.split() for line in types])
    sizes = _each(stats, [re.search("Creature|Vehicle|Spacecraft", line) is not None for line in types])
    texts = re.split(r"\s*(?:^|\n)(?:-{3,}|//)(?:\n|$)\s*", text)
    if len(texts) == 1 and any(map(is_adventure, types)):
        texts = [text if is_adventure(line) else "" for line in types]
    parts = list(zip(costs, types, texts + [""] * len(names), sizes, strict=False))
    if is_adventure(types[0]):  # older files give all but the name with the Adventure first
        parts.reverse()
    faces = [_face(name, *each) for name, each in zip(names, parts, strict=True)]
    return {"card_faces": faces, LACKS: None if len(texts) == len(names) else "a line of --- between its halves' texts"}


def _each(joined: str, has_one: list[bool]) -> list[str]:
    """A value for each half. A lone value is that of every half that can have one."""
    values = [value.strip() for value in joined.split("//")]
    return values if len(values) == len(has_one) else [values[0] if has else "" for has in has_one]


def _legalities(element: Element) -> Record | None:
    """Custom sets name formats of their own, which say nothing of whether a card is real."""
    found = {name: _field(element, f"format-{name}") for name in ("vintage", "commander")}
    return found if any(found.values()) else None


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
