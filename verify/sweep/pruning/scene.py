"""What may have been true at some moment of a board's lines of play. Every test here errs towards "it may"."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from apnap.game.query.patterns import could_match
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.events import Event
from apnap.verify.sweep.pruning.footprint import Appearance, Footprint, Sight, Thing, is_added
from apnap.verify.sweep.pruning.reading import SIZE, words_of

NO_HOST = Thing("nothing", "")
_SOME_OBJECT = Thing("object")
_MIRRORING = frozenset({"could_produce", "could_produce of the board", "could_produce of lands"})
_PLAYERS_ACT = frozenset(f"step {kind}" for kind in ("cast", "land", "activate", "turn_face_up", "suspend", "unlock"))


class Stance(NamedTuple):
    """Where an ability is. None stands for whichever."""

    holders: frozenset[Thing] | None
    controller: str | None
    host: Thing | None = None
    zones: frozenset[Zone] | None = None
    looks: tuple[Appearance, ...] = ()  # of the added card that holds it, where they are known
    text: t.Face | None = None  # all that was added, where that is known


class Scene:
    """A footprint, with the words (see `reading`) of all that was at work in it."""

    def __init__(self, footprint: Footprint, words: frozenset[str], added: int) -> None:
        self.key = footprint, words, added
        self.footprint = footprint
        self.words = words = words.union(*map(words_of, footprint.texts))
        self.added = frozenset(Thing("added", slot) for slot in range(added))
        self.happened = footprint.happened
        self.triggered = footprint.triggered
        self._sought = footprint.sought
        # Thousands of abilities have the same few patterns, and reach the same few sets of objects.
        self._matches: dict[tuple[t.When, Stance, bool], bool] = {}
        self._reached: dict[tuple[t.Ref, Stance], frozenset[Thing]] = {}
        self.sights: defaultdict[EventKind, list[Sight]] = defaultdict(list)
        for sight in footprint.attempted | footprint.happened:
            self.sights[sight.kind].append(sight)
        self.looks: defaultdict[str | int | None, list[Appearance]] = defaultdict(list)
        for appearance in footprint.appearances:
            self.looks[appearance.name].append(appearance)
        self._movers: defaultdict[Sight, list[Appearance]] = defaultdict(list)
        for sight, appearance in footprint.movers:
            self._movers[sight].append(appearance)
        # One that enters anew is another object than it was.
        self.returning = {each.subject for each in self.sights[EventKind.MOVE] if each.destination == Zone.BATTLEFIELD}
        self.objects = frozenset(Thing("object", name) for name in self.looks) | self.added
        self.control_changes = (
            "control" in words or "step gain_control" in words or bool(self.sights[EventKind.GAIN_CONTROL])
        )
        self.combat = "step attack" in words or any(sight.kind == EventKind.ATTACK for sight in self.happened)
        self.combat_step = self.combat or any(
            each.detail in (TurnStep.BEGIN_COMBAT, TurnStep.ATTACKERS) for each in self.sights[EventKind.STEP]
        )
        # That is, an added card may fight. One that enters may do so attacking.
        self.compelled = "open combat" in words or ("requires" in words and self.combat_step)
        self.compelled |= self.combat and not self.added.isdisjoint(self.returning)
        self.sizes_matter = "size" in words or self.combat or any(map(self._resizes, self._all_sights()))

    def _all_sights(self) -> Iterator[Sight]:
        return (sight for sights in self.sights.values() for sight in sights)

    def _resizes(self, sight: Sight) -> bool:
        if sight.subject is None or sight.subject.sort == "player":
            return False
        counter = sight.detail or ""
        return sight.kind == EventKind.DAMAGE or (sight.kind == EventKind.PUT_COUNTERS and "-" in counter)

    @cached_property
    def added_stats(self) -> frozenset[str]:
        """What may be read of an added card, of power, toughness, counters, colours and mana value."""
        kinds = (EventKind.DAMAGE, EventKind.PUT_COUNTERS, EventKind.REMOVE_COUNTERS)
        touches = [sight for kind in kinds for sight in self.sights[kind] if is_added(sight.subject)]
        read = self.words | ({"counters"} if touches else set()) | (SIZE if self.compelled else set())
        read |= {"toughness" for sight in touches if sight.kind == EventKind.REMOVE_COUNTERS or self._resizes(sight)}
        return read | {"counters"} if self.combat or not read.isdisjoint({"power", "toughness"}) else read

    def may_pay(self, player: str | None) -> bool:
        """Whether this player's mana abilities may be used."""
        payers = self._payers
        return bool(payers) and (player is None or None in payers or Thing("player", player) in payers)

    @cached_property
    def _payers(self) -> frozenset[Thing | None]:
        """None stands for anyone."""
        words = self.words
        if not words.isdisjoint({"anyone pays", "step turn_face_up", "step suspend", "step unlock"}):
            return frozenset({None})
        payments = self.sights[EventKind.CAST] + (self.sights[EventKind.ACTIVATE] if "costs mana" in words else [])
        return frozenset(sight.player for sight in payments)

    def may_be_mirrored(self, stance: Stance) -> bool:
        """Whether anything may ask what the holder could produce (106.7)."""
        words, holders = self.words, stance.holders
        if words.isdisjoint(_MIRRORING):
            return False
        if "could_produce" in words or (
            "could_produce of the board" in words and not (holders and holders <= self.added)
        ):
            return True
        may_be_a_land = holders is None or any(self.may_fit(each, t.IsType("land"), stance) for each in holders)
        return "could_produce of lands" in words and may_be_a_land

    @cached_property
    def players_act(self) -> bool:
        """Whether anything may be cast, played, activated or paid for."""
        return self.may_pay(None) or not self.words.isdisjoint(_PLAYERS_ACT)

    @cached_property
    def may_target(self) -> bool:
        return "targets" in self.words or ("enchants" in self.words and bool(self.sights[EventKind.CAST]))

    @cached_property
    def attaches(self) -> bool:
        """Whether something may become attached to an added card."""
        entering = t.When(EventKind.MOVE, t.IsType("aura"), destination=Zone.BATTLEFIELD)
        return "attaches" in self.words or self.may_match(entering, Stance(None, None))

    @property
    def may_attach(self) -> bool:
        return len(self.added) > 1 or self.attaches

    @property
    def activates(self) -> bool:
        """Whether a step does. One that finds no such ability makes no event, and nor does a special action."""
        return "step activate" in self.words

    def takes_part(self, stance: Stance, role: str, *kinds: EventKind) -> bool:
        things = (getattr(sight, role) for kind in kinds for sight in self.sights[kind])
        return any(thing is not None and _may_be(thing, stance.holders) for thing in things)

    def looks_for(self, rule: t.Continuous) -> bool:
        """Whether the game ever looked for effects of its kind. Until it does, one can make no difference."""
        kind, when = type(rule), getattr(rule, "when", None)
        return not self._sought.isdisjoint([kind] if when is None else [kind, (kind, when.kind)])

    def may_match(self, when: t.When, stance: Stance, *, happened: bool = False) -> bool:
        if when.kind == EventKind.TRIGGER:
            return (t.Triggered, EventKind.TRIGGER) in self._sought and self._may_trigger_notably
        if when.kind == EventKind.CRIME and not self.may_target:
            return False
        if when.kind in self._sought:  # the game makes such events only if some card watches for them
            return True
        if not self.sights[when.kind]:
            return False
        found = self._matches.get(key := (when, stance, happened))
        if found is None:
            found = self._matches[key] = self._may_match_a_sight(when, stance, happened)
        return found

    @cached_property
    def _may_trigger_notably(self) -> bool:
        """Only a chapter ability, or one that a permanent's entering sets off, makes an event of its triggering."""
        fired = [each for each in self.footprint.texts if isinstance(each, t.Triggered)]
        moves = [when for each in fired for when in each.when if when.kind == EventKind.MOVE]
        may_be_entering = any(when.destination in (None, Zone.BATTLEFIELD) for when in moves)
        return may_be_entering or any(each.provided for each in fired) or any(map(is_added, self.triggered))

    def _may_match_a_sight(self, when: t.When, stance: Stance, happened: bool) -> bool:
        for sight in self.sights[when.kind]:
            if (
                could_match(when, _as_event(sight))
                and (not happened or sight in self.happened)
                and self._may_play(sight.subject, when.subject, stance, self._as_judged(sight, when, happened))
                and self._may_play(sight.player, when.player, stance)
                and self._may_play(sight.source, when.source, stance)
            ):
                return True
        return False

    def _as_judged(self, sight: Sight, when: t.When, happened: bool) -> Sequence[Appearance]:
        """Patterns about dying and entering see the permanent, but for a ban on leaving some zone (614.17d)."""
        looks = self._movers.get(sight, [])
        if when.origin == Zone.BATTLEFIELD or (
            when.destination == Zone.BATTLEFIELD and (happened or when.origin is None)
        ):
            return [look for look in looks if look.zone == Zone.BATTLEFIELD]
        return looks

    def _may_play(
        self, thing: Thing | None, wanted: t.Filter | None, stance: Stance, seen: Sequence[Appearance] = ()
    ) -> bool:
        if wanted is None:
            return True
        return isinstance(wanted, t.IsObject) if thing is None else self.may_fit(thing, wanted, stance, True, seen)

    def may_fit(
        self, thing: Thing, wanted: t.Filter, stance: Stance, anywhere: bool = False, seen: Sequence[Appearance] = ()
    ) -> bool:
        """Whether it could at some moment or, given `seen`, while it looked so.

        Of another added card, all that is known is that it is an object.
        """
        match wanted:
            case t.AllOf(parts=parts):
                return all(self.may_fit(thing, part, stance, anywhere, seen) for part in parts)
            case t.AnyOf(parts=parts):
                return any(self.may_fit(thing, part, stance, anywhere, seen) for part in parts)
            case t.Status(name="commander"):
                return "commanders" in self.words
            case t.Is(ref=ref):
                return self._may_name(ref, thing, stance)
            case t.Not(part=t.Is(ref=t.This())):
                return not is_added(thing) or stance.holders != frozenset({thing}) or thing in self.returning
            case t.IsPlayer():
                return thing.sort == "player"
            case t.Opponent(of=of):
                return thing.sort == "player" and (of is not t.You() or thing.name != stance.controller)
            case t.IsType() | t.IsColor() | t.InZone() | t.ControlledBy() | t.Status() if thing.sort == "player":
                return False
        looks: Sequence[Appearance] = stance.looks if stance.holders == frozenset({thing}) else ()
        if thing.sort == "object":
            looks = seen or self.looks.get(thing.name, ())
        return not looks or any(self._may_look(look, wanted, stance, anywhere) for look in looks)

    def _may_look(self, look: Appearance, wanted: t.Filter, stance: Stance, anywhere: bool) -> bool:
        match wanted:
            case t.IsType(name=name):
                printed = any(name in face.types + face.subtypes + face.supertypes for face in look.faces)
                hidden = name == "creature" and (look.face_down or any(_can_hide(face) for face in look.faces))
                return printed or hidden or f"becomes {name}" in self.words
            case t.IsColor(color=color):
                return "recolors" in self.words or any(color in face.colors for face in look.faces)
            case t.InZone(zone=zone):
                return anywhere or look.zone == zone
            case t.Status(name="token"):
                return look.token
            case t.Status(name="attacking" | "blocking" | "blocked" | "unblocked"):
                return self.combat or self.compelled
            case t.Status(name="face_down"):
                return look.face_down or any(map(_can_hide, look.faces))
            case t.ControlledBy(who=who) if look.zone == Zone.BATTLEFIELD and not self.control_changes:
                return self._may_name(who, Thing("player", look.controller), stance)
            case t.OwnedBy(who=who) if look.owner is not None:
                return self._may_name(who, Thing("player", look.owner), stance)
        return True

    def _may_name(self, ref: t.Ref, thing: Thing, stance: Stance) -> bool:
        match ref:
            case t.This():
                return _may_be(thing, stance.holders)
            case t.You():
                return thing.sort == "player" and stance.controller in (None, thing.name)
            case t.Host() if stance.host is not None:
                return _may_be(thing, frozenset({stance.host}))
            case t.Each(filter=wanted):
                return self.may_fit(thing, wanted, stance)
        return True

    def reached_by(self, ref: t.Ref, stance: Stance) -> frozenset[Thing]:
        found = self._reached.get(key := (ref, stance))
        if found is None:
            found = self._reached[key] = frozenset([each for each in self.objects if self._may_name(ref, each, stance)])
        return found

    def names_nothing(self, ref: t.Ref, stance: Stance) -> bool:
        """Only in zones which nothing comes into without an event, since a copy or an emblem may never be seen."""
        parts = ref.filter.parts if isinstance(ref, t.Each) and isinstance(ref.filter, t.AllOf) else ()
        zones = {part.zone for part in parts if isinstance(part, t.InZone)}
        return bool(zones - {Zone.STACK, Zone.COMMAND}) and not self.reached_by(ref, stance)


@lru_cache(maxsize=4096)
def _as_event(sight: Sight) -> Event:
    return Event(sight.kind, origin=sight.origin, destination=sight.destination, detail=sight.detail, tags=sight.tags)


def _may_be(thing: Thing, among: frozenset[Thing] | None) -> bool:
    if among is None:
        return thing.sort != "player"
    return thing in among or (thing == _SOME_OBJECT and any(each.sort in ("object", "added") for each in among))


def _can_hide(face: t.Face) -> bool:
    return any(
        isinstance(each, t.Morph | t.Disguise)
        for ability in face.abilities
        for each in (ability, *getattr(ability, "means", ()))
    )
