"""The doors of Rooms (709.5)."""

from __future__ import annotations

from apnap.cards.grammar.build import IS_THIS, IS_YOU, Effects
from apnap.cards.grammar.parser import phrases, rule
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.node import find

_UNLOCKING = t.When(EventKind.UNLOCK)

phrases(
    "doing",
    {
        "unlock this door": _UNLOCKING.but(subject=IS_THIS, detail=t.THIS_DOOR),
        "fully unlock(s) a room": _UNLOCKING.but(subject=t.IsType("room"), tags=("fully",)),
    },
)

rule("order", "unlock a locked door of <objects>", "unlock a locked door of <any_one>")(t.Unlock)
rule("tally", "unlocked door(s) among <group>")(t.UnlockedDoors)
rule("tally", "different names among unlocked doors of <group>")(lambda rooms: t.UnlockedDoors(rooms, by_name=True))


@rule("order", "lock or unlock a door of <object>")
def lock_or_unlock(room: t.Ref) -> t.Effect:
    return t.OneOf((t.Lock(room), t.Unlock(room)))


@rule("fact", "there are <bound> unlocked doors among <group>")
def so_many_doors(bound: tuple[str, t.Amount], rooms: t.Ref) -> t.Condition:
    return t.Compare(t.UnlockedDoors(rooms), *bound)


@rule("fact", "there are <bound> different names among unlocked doors of <group>")
def so_many_names(bound: tuple[str, t.Amount], rooms: t.Ref) -> t.Condition:
    return t.Compare(t.UnlockedDoors(rooms, by_name=True), *bound)


@rule("statement", "unlock costs you pay cost <symbol> less")
def cheaper_doors(symbol: str) -> Effects | None:
    return (t.CostChange(_UNLOCKING.but(player=IS_YOU), -int(symbol)),) if symbol.isdigit() else None


@rule("instruction", "<clause> or unlock a locked door of <any_one>")
def or_unlock(other: t.Effect, rooms: t.Ref) -> t.Effect | None:
    return None if find(other, t.Target) else t.OneOf((other, t.Unlock(rooms)))


@rule("riders", "spend this mana only to <acts> (and|or|,) unlock (a door|doors) [<=, or turn a permanent face up>]")
def also_for_doors(uses: tuple[t.When, ...], turning: str | None) -> tuple[t.SpendOnly]:
    return (t.SpendOnly((*uses, _UNLOCKING, *([t.When(EventKind.TURN_FACE_UP)] if turning else ()))),)
