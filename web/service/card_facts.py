"""What the workbench draws a card from."""

from __future__ import annotations

from apnap.cards.names import fold
from apnap.cards.source import Cards, open_cards
from apnap.model import tree as t
from apnap.model.card import DESCRIBED, PrintedFace
from apnap.model.english import describe
from apnap.model.objects import index
from apnap.notation.scenario import Scenario
from apnap.verify.scenario.lookup import printed
from apnap.web.service.requests import Json


def facts_of_board(scenario: Scenario) -> dict[str, Json]:
    """By each card's name as the board spells it, or a token's description."""
    cards = open_cards(tuple(map(printed, scenario.cards)))
    return {name.removeprefix(DESCRIBED): facts(cards, name) for name in names_on_board(scenario)}


def names_on_board(scenario: Scenario) -> list[str]:
    return list(dict.fromkeys(entry.card for _, _, entry in scenario.entries() if isinstance(entry.card, str)))


def facts(cards: Cards, name: str) -> Json:
    """The face that the name picks out comes first. A starter card has no Oracle text, so it is put in our words."""
    card, oracle = cards.find(name), cards.printed(name)
    if card is None:
        return {"name": name, "faces": [], "problems": [cards.explain_missing(name)]}
    wordings = oracle.faces if oracle else tuple(map(_in_our_words, card.faces))
    colors = {face.name: face.colors for face in card.faces}
    faces = [_face(each, colors.get(each.name, each.colors or "")) for each in wordings]
    return {
        "name": card.name,
        "faces": sorted(faces, key=lambda face: fold(face["name"]) != fold(name)),
        "problems": [f"“{clause}” ({reason})" for clause, reason in card.blockers],
        "reworded": oracle is None and card.layout != "token",
        "static": any(index(face.abilities).static for face in card.faces),
    }


def mana_cost(symbols: tuple[str, ...] | None) -> str:
    return "".join(f"{{{symbol}}}" for symbol in symbols or ())


def type_line(types: list[str], subtypes: list[str]) -> str:
    return " — ".join(" ".join(word[:1].upper() + word[1:] for word in part) for part in (types, subtypes) if part)


def text_of(face: t.Face) -> str:
    return "\n".join(map(describe, face.abilities)).replace(" • ", "\n• ")


def _in_our_words(face: t.Face) -> PrintedFace:
    power, toughness, loyalty = (None if n is None else str(n) for n in (face.power, face.toughness, face.loyalty))
    types = type_line([*face.supertypes, *face.types], list(face.subtypes))
    return PrintedFace(face.name, mana_cost(face.cost), types, text_of(face), power, toughness, loyalty)


def _face(face: PrintedFace, colors: str) -> Json:
    size = face.loyalty or "" if face.power is None else f"{face.power}/{face.toughness}"
    return {
        "name": face.name,
        "cost": face.mana_cost,
        "type": face.type_line,
        "text": face.text,
        "size": size,
        "colors": colors,
    }
