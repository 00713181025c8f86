"""What an object is before any continuous effect: its copiable values (707.2) and what its land types give it."""

from __future__ import annotations

from functools import cache

from apnap.game.core import veiled
from apnap.game.core.marks import ObjectMark
from apnap.game.core.wording import Rewording, reworded
from apnap.model import tree as t
from apnap.model.card import Card, MeldedCard
from apnap.model.enums import Zone
from apnap.model.errors import Unsupported
from apnap.model.mana import BASIC_LAND_TYPES, in_order, mana_value
from apnap.model.objects import Characteristics, Obj, printed
from apnap.model.terms import Num, same
from apnap.model.types import CARD_TYPES

FACE_DOWN = t.Face("", types=("creature",), power=2, toughness=2)
_WARDED = FACE_DOWN.but(abilities=(t.WARD_TWO,))
FACE_DOWN_AS = {"disguise": _WARDED, "cloak": _WARDED}  # 702.168b, 701.58a
_LISTED = "listed as "
BLANK = t.Face("")
DOUBLE_FACED = ("transform", "modal_dfc")
FLIPPED = ObjectMark[bool]("flipped", default=False)
UNLOCKED = ObjectMark[tuple[str, ...]]("unlocked doors", default=())  # of `t.DOORS`, in that order
REWORDED = ObjectMark[tuple[Rewording, ...]]("changed words", default=())
LAND_ABILITY = "basic land type"
_INTRINSIC = {"saga": t.FIRST_LORE, "siege": t.DEFEAT}
_LAND_ABILITIES = {
    land_type: t.Keyword(LAND_ABILITY, (t.Activated((t.TapSymbol(),), t.AddMana((color,))),))
    for land_type, color in BASIC_LAND_TYPES.items()
}


@cache
def _both_halves(halves: tuple[t.Face, ...]) -> t.Face:
    """A split card anywhere but on the stack (709.4)."""
    return t.Face(
        " // ".join(half.name for half in halves),
        tuple(symbol for half in halves for symbol in half.cost or ()),
        in_order("".join(half.colors for half in halves)),
        tuple(dict.fromkeys(name for half in halves for name in half.supertypes)),
        tuple(dict.fromkeys(name for half in halves for name in half.types)),
        tuple(dict.fromkeys(name for half in halves for name in half.subtypes)),
        abilities=tuple(ability for half in halves for ability in half.abilities),
        doors=halves[0].doors,
    )


@cache
def _behind_its_doors(room: t.Face, unlocked: tuple[str, ...]) -> t.Face:
    """A Room permanent has no name, mana cost or text but those of its unlocked halves (709.5)."""
    halves = tuple(half for door, half in zip(t.DOORS, room.doors, strict=True) if door in unlocked)
    own = _both_halves(halves) if halves else BLANK
    return room.but(name=own.name, cost=own.cost or None, colors=own.colors, abilities=own.abilities)


def represented_by(obj: Obj) -> t.Face:
    """The front of the physical card, whatever it is a copy of."""
    return face_up(Obj(obj.card, obj.zone, obj.owner, obj.owner))


def is_flipped(obj: Obj) -> bool:
    """A board lists a flipped permanent by the name of its bottom half."""
    return FLIPPED.of(obj) or bool(obj.face and obj.card and obj.card.layout == "flip")


def _unflipped(obj: Obj) -> t.Face:
    if obj.copy is not None:
        return obj.copy
    if obj.card is None:
        return BLANK
    if obj.face is None:
        return _both_halves(obj.card.faces) if obj.card.layout == "split" else obj.card.faces[0]
    return obj.card.faces[0 if obj.card.layout == "flip" else obj.face]


def face_up(obj: Obj) -> t.Face:
    """Its copiable values as they would be if it were face up."""
    face = _unflipped(obj)
    if face.doors and obj.zone == Zone.BATTLEFIELD:
        return _behind_its_doors(face, UNLOCKED.of(obj))
    return face.flipped if face.flipped is not None and obj.zone == Zone.BATTLEFIELD and is_flipped(obj) else face


def face_down_with(types: tuple[str, ...], size: tuple[int, int] | None) -> str:
    """The value of `Obj.face_down` for a permanent whose characteristics an effect has listed (708.2)."""
    return _LISTED + " ".join(("/".join(map(str, size or ())), *types))


@cache
def _face_down_as(how: str) -> t.Face:
    if not how.startswith(_LISTED):
        return FACE_DOWN_AS.get(how, FACE_DOWN)
    size, *names = how.removeprefix(_LISTED).split(" ")
    power, toughness = map(int, size.split("/")) if size else (None, None)
    types, subtypes = (tuple(name for name in names if (name in CARD_TYPES) == wanted) for wanted in (True, False))
    return t.Face("", types=types, subtypes=subtypes, power=power, toughness=toughness)


def copiable(obj: Obj) -> t.Face:
    """Its characteristics once layer 1 is done (613.2c), with any words changed (612). A copy gets `for_a_copy`."""
    if obj.face_down is None:
        card = obj.card
        if card is not None and card.layout == "normal" and obj.copy is None and obj.face is None:
            face = card.faces[0]  # by far the commonest case
        else:
            face = face_up(obj)
        return reworded(face, changes) if obj.marks and (changes := REWORDED.of(obj)) else face
    return _face_down_as(obj.face_down) if obj.zone in (Zone.BATTLEFIELD, Zone.STACK) else BLANK


def for_a_copy(obj: Obj) -> t.Face:
    """What a copy of it gets: both halves of a flip card, since being flipped is a status (707.2)."""
    return _unflipped(obj) if obj.face_down is None else copiable(obj)


def with_land_abilities(chars: Characteristics) -> Characteristics:
    """With the mana abilities of just the basic land types that it now has (305.6), and without the intrinsic
    ability of a Saga or a Siege if it is none (714.3a, 310.12b)."""
    gone = (LAND_ABILITY, *(name for subtype, name in _INTRINSIC.items() if subtype not in chars.types))
    own = [each for each in chars.abilities if not (isinstance(each, t.Keyword) and each.name in gone)]
    given = [ability for land_type, ability in _LAND_ABILITIES.items() if land_type in chars.types]
    return chars._replace(abilities=(*given, *own))


@cache
def _of_face(face: t.Face) -> Characteristics:
    return with_land_abilities(printed(face))


def _is_just_a_card(obj: Obj) -> bool:
    return obj.zone not in (Zone.BATTLEFIELD, Zone.STACK) and (obj.face, obj.face_down, obj.copy) == (None,) * 3


def _as_a_card(card: Card) -> Characteristics:
    return characteristics(Obj(card, Zone.HAND, "", ""))


def characteristics(obj: Obj) -> Characteristics:
    card = obj.card
    if type(card) is Card and card.layout != "split" and not (obj.face_down or obj.copy or obj.marks):
        chars = _of_face(face := card.faces[0])  # by far the commonest case
        if not (obj.face or face.doors or (obj.context and chars.cost and "X" in chars.cost)):
            return chars
    if type(obj.card) is veiled.VeiledCard and _is_just_a_card(obj):
        return veiled.characteristics(obj.card.pool, obj.zone, _as_a_card)
    chars = _of_face(copiable(obj))
    if obj.face and obj.card and obj.card.layout == "transform" and obj.copy is None and obj.face_down is None:
        return chars._replace(mana_value=mana_value(obj.card.faces[0].cost or ()))  # 712.8e
    if type(obj.card) is MeldedCard and obj.copy is None:  # 712.8g
        costs = (each.card.faces[0].cost or () for each in obj.card.components)
        return chars._replace(mana_value=sum(map(mana_value, costs)))
    if obj.context and obj.zone == Zone.STACK and chars.cost and "X" in chars.cost:
        return chars._replace(mana_value=chars.mana_value + chars.cost.count("X") * obj.context.x)  # 202.3e
    return chars


def known_mana_value(obj: Obj, chars: Characteristics) -> Num:
    """A double-faced copy with its back face up has a front face to go by (707.8a), yet is a copy of a back face."""
    is_back = obj.face and obj.card and obj.card.layout == "transform" and obj.copy is None and obj.face_down is None
    if obj.token and is_back and not same(chars.mana_value, 0):
        raise Unsupported("the mana value of a double-faced copy with its back face up is not modelled (202.3b)")
    return chars.mana_value


@cache
def token_card(face: t.Face) -> Card:
    """What stands in for the card of a token or an emblem."""
    for marker in face.abilities:
        if isinstance(marker, t.TwoFaced):
            front = face.but(abilities=tuple(each for each in face.abilities if each is not marker))
            return Card(face.name, (front,) if marker.layout == "meld" else (front, marker.back), marker.layout)
    return Card(face.name, (face,), "token")


def named_token(face: t.Face) -> t.Face:
    """A token that its creator gave no name is named for its subtypes (111.4)."""
    return face if face.name else face.but(name=" ".join([*map(str.title, face.subtypes), "Token"]))


def stays_face_down(obj: Obj) -> bool:
    """An instant or sorcery card is never face up on the battlefield, whatever it copies (701.40g)."""
    beneath = [each.card.faces[0] for each in obj.card.components] if isinstance(obj.card, MeldedCard) else []  # 730.2g
    return any(
        not {"instant", "sorcery"}.isdisjoint(face.types) for face in (represented_by(obj), face_up(obj), *beneath)
    )
