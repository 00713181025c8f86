"""Events: what is about to happen, or has.

| kind | subject | player | source | other fields |
| --- | --- | --- | --- | --- |
| move | the object | its controller-to-be if it enters, else its controller or owner | | origin, destination; tags cast, play, resolve, draw, discard, mill, sacrifice, destroy, counter |
| destroy | the permanent | its controller | | |
| damage | the recipient | | the source | amount; tag combat |
| gain_life, lose_life | | who | | amount |
| draw | the card, once drawn | who | | amount 1; tag first_in_draw_step |
| put_counters, remove_counters | object or player | who puts them | | detail (kind), amount; tag effect |
| create_tokens | | who | | amount; tag effect |
| mana | the permanent or spell | who | | amount; tag tapped_for_mana |
| tap, untap, transform, turn_face_up, regenerate | the permanent | its controller | | untap: tag untap_step |
| cast | the spell | who | | origin; a tag for each optional or alternative cost |
| activate | the ability's source | who | | tags mana, loyalty, and its keyword's name |
| expend | the spell | who | | amount (the mana spent on it) |
| play_land | the card | who | | |
| target | object or player | who targets | the spell or ability | |
| trigger | the permanent that entered, or the Saga | who controls the ability | the ability | tags entering, own, final_chapter |
| counter | the spell or ability | who counters | | |
| attach | the Aura or Equipment | | its host | |
| attack | the creature | its controller | whom it attacks | tag alone |
| block | the blocker | its controller | the attacker | one for each pair |
| blocks, blocked, unblocked | the blocker; the attacker | its controller | | one for each creature |
| step | | the active player | | detail (the step) |
| gain_control | the permanent | who gains it | | |
| lose_game | | who | | tags life, poison, library, commander, effect |
| win_game, shuffle, search, scry, surveil | | who | | |
| excess_damage | the permanent | | | amount; the tags of the damage |
| use | the ability's source | | | detail (activated, resolved) |
| redirect | the recipient | | the source | only to be forbidden |
| turn | | who would take it | | tag extra |
| phase_out, phase_in | the permanent | its controller | | |
| gain_level | the Class | its controller | | detail (the level) |
| fall_off | the Aura | | its host | only to be forbidden: protection does not remove it |
| become_monarch, tempt, crime | | who | | |
| day_or_night | | | | detail (what it becomes) |
| prevent | the recipient | | the source | only to be forbidden: "can't be prevented" |
"""
# ruff: noqa: E501

from __future__ import annotations

from typing import Any, NamedTuple

from apnap.model.objects import Entity, Oid, Player
from apnap.model.terms import Num
from apnap.model.tree import Face


class Entry(NamedTuple):
    """How a permanent is to enter the battlefield."""

    tapped: bool = False
    counters: tuple[tuple[str, Num], ...] = ()
    host: Entity | None = None
    host_named: bool = False  # the effect says what it is attached to, even if that is gone (303.4i)
    face: int = 0
    face_down: str | None = None
    copy: Face | None = None
    chosen: tuple[tuple[str, Any], ...] = ()
    before_exception: tuple[bool, tuple[tuple[str, Num], ...]] | None = None  # `tapped` and `counters`

    def as_copy(self, face: Face) -> Entry:
        """A further copy effect undoes what the exception of an earlier one added (707.9e)."""
        tapped, counters = self.before_exception or (self.tapped, self.counters)
        return self._replace(copy=face, tapped=tapped, counters=counters, before_exception=None)


class Event(NamedTuple):
    kind: str
    subject: Entity | None = None
    player: Player | None = None
    source: Entity | None = None
    amount: Num = 1
    origin: str | None = None
    destination: str | None = None
    detail: str | None = None  # for a move to a library, the position
    tags: tuple[str, ...] = ()
    parts: tuple[tuple[Any, Num], ...] = ()  # what the amount is made of: types of mana, or token definitions
    entry: Entry = Entry()
    result: Oid | None = None  # the new object that a move made
