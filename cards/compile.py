"""Compiles a printed card to ability trees. Importing this loads the grammar."""

from __future__ import annotations

import re

from apnap.cards import conjuring, frames, keyword_forms, melding
from apnap.cards.grammar.checks.consistency import check_ability
from apnap.cards.grammar.lines import compile_line
from apnap.cards.grammar.parser import Refusal
from apnap.cards.grammar.phrases.lexicon import is_mana_symbol
from apnap.cards.grammar.words import own_names, paragraphs, uncoined
from apnap.cards.own_words.reading import Glossary, own_parts, read_with, with_brackets
from apnap.model import tree as t
from apnap.model.card import Blocker, Card, PrintedCard, PrintedFace
from apnap.model.enums import Zone
from apnap.model.mana import BASIC_LAND_TYPES, COLORS, colors_of, in_order
from apnap.model.node import Node, descendants, find, rewrite
from apnap.model.types import BATTLE_TYPES, CARD_TYPES, SUPERTYPES

LAYOUTS = frozenset(
    {"normal", "split", "adventure", "transform", "modal_dfc", "token", "prototype", "saga", "class", "leveler", "flip"}
    | {"meld", "mutate", "case", "prepare"}
)
# Types that bring rules of their own, which no tree expresses.
UNMODELLED_TYPES = frozenset({"role", "attraction", "contraption"})
_SYMBOL = re.compile(r"\{([^{}]*)\}")
_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")
_STARRED = re.compile(r"(?:([0-9]{1,9})[+-])?\*(?:\+([0-9]{1,9}))?")

_Line = tuple[str, tuple[t.Ability, ...]]  # a paragraph as printed, and its abilities


def compile_card(printed: PrintedCard) -> Card:
    """Never raises: whatever is not wholly understood is among the card's `blockers`."""
    blockers: list[Blocker] = []
    if printed.layout not in LAYOUTS:
        blockers.append(Blocker(printed.layout, "cards of this layout are not modelled"))
    if not printed.faces:
        blockers.append(Blocker(printed.name, "the card has no faces"))
    compiled = [_compile_face(face, printed.glossary, blockers) for face in _as_printed(printed)]
    faces = _with_inset(tuple(face for face, _ in compiled), printed.layout)
    if printed.layout == "flip":
        faces = _as_a_flip_card(faces, blockers)
    faces = _with_doors(faces, printed.layout, blockers)
    if printed.layout == "prepare":
        faces = _with_prepare_spell(faces, blockers)
    blockers += melding.until_joined(faces, printed.layout) + conjuring.until_joined(faces)
    return Card(
        printed.name,
        faces,
        printed.layout,
        in_order("".join(map(_identity, printed.faces, faces))),
        tuple(dict.fromkeys(each._replace(clause=uncoined(each.clause)) for each in blockers)),
        tuple(wordings for _, wordings in compiled),
    )


def _with_inset(faces: tuple[t.Face, ...], layout: str) -> tuple[t.Face, ...]:
    """That a card has an Adventure or an Omen is among its copiable values (715.2b, 720.2b)."""
    if layout != "adventure" or len(faces) != 2:
        return faces
    return faces[0].but(inset="omen" if "omen" in faces[1].subtypes else "adventure"), faces[1]


def _as_a_door(half: t.Face, door: str) -> t.Face:
    named: t.Face = rewrite(half, lambda node: node.but(detail=door) if _is_this_door(node) else node)
    return named


def _is_this_door(node: Node) -> bool:
    return isinstance(node, t.When) and node.detail == t.THIS_DOOR


def _with_doors(faces: tuple[t.Face, ...], layout: str, blockers: list[Blocker]) -> tuple[t.Face, ...]:
    """Each half of a Room carries both, as both are copied (709.5b)."""
    if layout == "split" and len(faces) == 2 and all("room" in face.subtypes for face in faces):
        doors = tuple(map(_as_a_door, faces, t.DOORS))
        return tuple(door.but(doors=doors) for door in doors)
    if any("room" in face.subtypes or any(map(_is_this_door, descendants(face))) for face in faces):
        blockers.append(Blocker("Room", "a Room has two doors, which are the halves of a split card"))
    return faces


def _with_prepare_spell(faces: tuple[t.Face, ...], blockers: list[Blocker]) -> tuple[t.Face, ...]:
    if len(faces) != 2:
        blockers.append(Blocker("prepare", "a preparation card has two parts"))
        return faces
    return faces[0].but(prepare_spell=faces[1]), faces[1]


def _as_a_flip_card(halves: tuple[t.Face, ...], blockers: list[Blocker]) -> tuple[t.Face, ...]:
    """The top half carries the bottom one, as both are copied, and gives it its cost and colours (710.1c)."""
    if len(halves) != 2:
        blockers.append(Blocker("flip", "a flip card has two halves"))
        return halves
    top, bottom = halves
    bottom = bottom.but(cost=top.cost, colors=top.colors)
    return top.but(flipped=bottom), bottom


def _as_printed(printed: PrintedCard) -> tuple[PrintedFace, ...]:
    """Some card data gives the cost of a land's Adventure to the land, which has none."""
    if printed.layout == "adventure" and len(printed.faces) == 2:
        main, adventure = printed.faces
        if "Land" in main.type_line and not adventure.mana_cost:
            return main._replace(mana_cost="", colors=""), adventure._replace(mana_cost=main.mana_cost, colors=None)
    return printed.faces


def _compile_face(printed: PrintedFace, glossary: Glossary, blockers: list[Blocker]) -> tuple[t.Face, tuple[str, ...]]:
    face = _frame(printed, blockers)
    lines = _read_text(printed, glossary, face, blockers)
    whole = face.but(abilities=tuple(ability for _, abilities in lines for ability in abilities))
    kept: list[tuple[str, t.Ability]] = []
    for text, abilities in lines:
        try:
            for ability in abilities:
                check_ability(text, ability, whole)
                _check_own_keyword(text, ability, whole, glossary)
            kept += [(text, ability) for ability in abilities]
        except Refusal as refusal:
            blockers.append(Blocker(text, str(refusal)))
    face = face.but(abilities=tuple(ability for _, ability in kept))
    if blockers and "saga" in face.subtypes:
        face = face.but(abilities=face.abilities + frames.unread_chapters(paragraphs(printed.text), face))
    face = face.but(
        power=_stat(printed.power, "power", face, blockers),
        toughness=_stat(printed.toughness, "toughness", face, blockers),
        loyalty=_stat(printed.loyalty, "loyalty", face, blockers),
    )
    face = frames.sized_by_station(face, printed.text)
    if "battle" in face.types and not BATTLE_TYPES.issuperset(face.subtypes):
        blockers.append(Blocker(printed.type_line, "the rules do not say who protects such a battle"))
    if "creature" in face.types and None in (printed.power, printed.toughness):
        blockers.append(Blocker(printed.type_line, "a creature needs a power and a toughness"))
    return face, tuple(text for text, ability in kept for _ in range(_activated_in(ability)))


def _check_own_keyword(text: str, ability: t.Ability, face: t.Face, glossary: Glossary) -> None:
    """What it stands for must pass every check as if it were printed in its place."""
    parts = own_parts(ability, glossary)
    for part in parts:
        check_ability(
            text, part, face.but(abilities=(*(each for each in face.abilities if each is not ability), *parts))
        )
        if {"instant", "sorcery"}.intersection(face.types) and not _works_on_a_spell(part):
            raise Refusal("the keyword is defined by an ability that does not work on a spell")


def _activated_in(ability: t.Ability) -> int:
    if isinstance(ability, t.Keyword):
        return sum(map(_activated_in, ability.means))
    return int(isinstance(ability, t.Activated))


def _frame(printed: PrintedFace, blockers: list[Blocker]) -> t.Face:
    """The face's name, cost, colours and types."""
    symbols = tuple(_SYMBOL.findall(printed.mana_cost.upper()))
    if _SYMBOL.sub("", printed.mana_cost).strip() or not all(map(is_mana_symbol, symbols)):
        blockers.append(Blocker(printed.mana_cost, "the mana cost is not modelled"))
        symbols = tuple(filter(is_mana_symbol, symbols))
    line = printed.type_line.lower().replace("’", "'").replace("time lord", "time_lord")
    before, _, after = re.sub(r"–|\s--?\s", "—", line).partition("—")
    words = ["kindred" if word == "tribal" else word for word in before.split() if word != "token"]
    types = tuple(word for word in words if word not in SUPERTYPES)
    subtypes = tuple(word.replace("_", " ") for word in after.split())
    if not types or not CARD_TYPES.issuperset(types) or UNMODELLED_TYPES.intersection(types + subtypes):
        blockers.append(Blocker(printed.type_line, "cards of this type are not modelled"))
    return t.Face(
        printed.name,
        symbols or None,
        colors_of(symbols) if printed.colors is None else in_order(printed.colors),
        tuple(word for word in words if word in SUPERTYPES),
        types,
        subtypes,
    )


def _read_text(printed: PrintedFace, glossary: Glossary, face: t.Face, blockers: list[Blocker]) -> list[_Line]:
    names = own_names(printed.name, "legendary" in face.supertypes)
    is_spell = "instant" in face.types or "sorcery" in face.types
    lines: list[_Line] = []
    instructions: list[str] = []
    glossary, texts = with_brackets(glossary, paragraphs(printed.text))
    read = [(paragraph, read_with(glossary, paragraph, names)) for paragraph in texts]
    blockers += [text for _, text in read if isinstance(text, Blocker)]
    texts = [paragraph for paragraph, text in read if isinstance(text, str)]
    normalised = [text for _, text in read if isinstance(text, str)]
    for paragraph, text, result in zip(texts, normalised, frames.compile_box(normalised, face), strict=True):
        if is_spell and (isinstance(result, Blocker) or not all(map(_works_on_a_spell, result))):
            instructions.append(text)
        elif isinstance(result, Blocker):
            blockers.append(result)
        else:
            lines.append((paragraph, result if is_spell else tuple(map(keyword_forms.on_a_permanent, result))))
    return [("", frames.intrinsic(normalised, face)), *lines, *_spell_effect(instructions, blockers)]


def _works_on_a_spell(ability: t.Ability) -> bool:
    if isinstance(ability, (t.Static, t.Triggered)):
        return ability.zones != t.ON_BATTLEFIELD
    if isinstance(ability, t.Activated):
        return ability.zone != Zone.BATTLEFIELD
    if isinstance(ability, t.Keyword):
        return ability.name != "ascend"
    return not isinstance(ability, t.StateTriggered)


def _spell_effect(instructions: list[str], blockers: list[Blocker]) -> list[_Line]:
    """The paragraphs are one effect: they share their targets, and a later one may replace an earlier one."""
    if not instructions:
        return []
    text = " ¶ ".join(instructions)
    result = keyword_forms.cleaving(text) if "[" in text else compile_line(text, "spell")
    if not isinstance(result, Blocker):
        return [(text.replace(" ¶", "."), result)]
    alone = {line: compile_line(line, "spell") for line in instructions}
    failed = [blocker for blocker in alone.values() if isinstance(blocker, Blocker)]
    blockers += failed or [result._replace(clause=result.clause.replace(" ¶", "."))]
    understood = [line for line in instructions if not isinstance(alone[line], Blocker)]
    return _spell_effect(understood, blockers) if failed else []


def _stat(printed: str | None, name: str, face: t.Face, blockers: list[Blocker]) -> int | None:
    if printed is None:
        return None
    if _NUMBER.fullmatch(printed):
        return int(printed)
    starred = _STARRED.fullmatch(printed)
    if not starred or not any(getattr(change, name, None) is not None for change in _defined(face, t.SetPT)):
        blockers.append(Blocker(printed, f"nothing that is understood defines this {name}"))
    return int(starred[1] or starred[2] or 0) if starred else 0


def _defined(face: t.Face, kind: type[t.Change]) -> list[t.Change]:
    defining = [ability for ability in face.abilities if isinstance(ability, t.Static) and ability.defining]
    shapes = [shape for ability in face.abilities for shape in find(ability, t.TakeShape, t.Grant)]  # 208.2b
    return [change for definition in (*defining, *shapes) for change in find(definition, kind)]


def _identity(printed: PrintedFace, face: t.Face) -> str:
    """903.4. The colours of basic land types are included, as card data has it (903.5d)."""
    symbols = _SYMBOL.findall((printed.mana_cost + " ".join(paragraphs(printed.text))).upper())
    in_symbols = [letter for symbol in symbols for letter in symbol.split("/") if letter in tuple(COLORS)]
    of_lands = [BASIC_LAND_TYPES[subtype] for subtype in face.subtypes if subtype in BASIC_LAND_TYPES]
    return face.colors + "".join(in_symbols + of_lands)
