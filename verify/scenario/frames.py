"""The keys of a board that say a permanent is unlocked, solved, prepared, protected or merged."""

from __future__ import annotations

from apnap.game.core import copiable
from apnap.game.events import preparing
from apnap.game.game import Game
from apnap.game.mechanics.frames import cases
from apnap.game.query import protectors
from apnap.game.stack import merging
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.model.node import find
from apnap.model.objects import Entity, Oid, index
from apnap.notation.places import Misread
from apnap.notation.scenario import Entry
from apnap.verify.claims.evaluation import Evaluator


def unlocked_doors(card: Card, named: int | None, entry: Entry) -> tuple[str, ...]:
    """Without the key, a Room that is listed by the name of one half has that door unlocked."""
    if not card.faces[0].doors:
        if entry.unlocked is not None:
            raise Misread(entry.place, f"{card.name} has no doors, so it takes no `unlocked`")
        return ()
    if entry.unlocked is None:
        return () if named is None else (t.DOORS[named],)
    return tuple(door for door in t.DOORS if entry.unlocked in (door, "both"))


def face_down(card: Card, entry: Entry) -> str | None:
    """`cast` stands for the way in which the card's own keyword has it cast."""
    if entry.face_down != "cast":
        return entry.face_down
    return "disguise" if any("disguise" in index(face.abilities).keywords for face in card.faces) else "morph"


def designate(g: Game, read: Evaluator, oid: Oid, entry: Entry) -> None:
    if entry.solved is not False and read.flag(entry.solved):
        if not find(copiable.copiable(g.obj(oid)), t.Solve):
            raise Misread(entry.place, f"{g.name_of(oid)} is no Case, so it cannot be `solved`")
        cases.SOLVED.set(g, oid, True)
    if entry.prepared is not False and read.flag(entry.prepared) and not preparing.prepare(g, oid):
        raise Misread(entry.place, f"{g.name_of(oid)} has no prepare spell, so it cannot be `prepared` (722.3a)")
    if entry.protector is not None:
        if not g.is_a(oid, "battle"):
            raise Misread(entry.place, f"{g.name_of(oid)} is no battle, so it has no `protector`")
        protector = read.player(entry.protector)
        if protector not in protectors.candidates(g, oid):
            raise Misread(entry.place, f"{protector} cannot be the `protector` of {g.name_of(oid)} (310.9a)")
        protectors.PROTECTOR.set(g, oid, protector)
    if {kind for kind, _ in entry.counters or ()} == {"loyalty"} and g.is_a(oid, "battle"):
        raise Misread(entry.place, f"{g.name_of(oid)} is a battle, so its counters are `defense`, not `loyalty`")


def put_beneath(g: Game, card: Oid, top: Entity, entry: Entry) -> None:
    if not isinstance(top, Oid) or top == card or not g.in_zone(top, Zone.BATTLEFIELD):
        raise Misread(entry.place, "`beneath` must name another permanent")
    if g.obj(top).owner != g.obj(card).owner:
        raise Misread(entry.place, "the cards of a mutated permanent have one owner (702.140a)")
    if not any(find(copiable.for_a_copy(g.obj(oid)), t.Merges) for oid in (top, card)):
        raise Misread(entry.place, f"neither {g.name_of(card)} nor {g.name_of(top)} has mutate")
    merging.join(g, top, card, on_top=False)
