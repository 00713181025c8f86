"""Which parts of an added card can matter, given the footprint of a board's lines of play.

The one guarantee: if two cards have the same `likeness` under the footprint that one of them made, then the other
would make just the same lines. So every test here errs towards "it may", and what is not known always may.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from apnap.cards.names import fold
from apnap.game.production import is_mana_ability
from apnap.model import tree as t
from apnap.model.types import CREATURE_TYPES, LAND_TYPES, PLANESWALKER_TYPES
from apnap.verify.sweep.footprint import Appearance, Footprint, Sight, Thing, is_added
from apnap.verify.sweep.pieces import Piece
from apnap.verify.sweep.reading import EVERYTHING, KEYWORD_OCCASIONS, SIZE, never_negative, words_of

# No rule looks for these, but for the legend rule, which needs a second card of the name. Basic land types give
# abilities, and those are judged as abilities.
_IDLE_TYPES = CREATURE_TYPES | PLANESWALKER_TYPES | LAND_TYPES | {"legendary", "basic", "kindred"}
_ONLY_WHEN_CAST = (t.SpellEffect, t.AdditionalCost, t.AlternativeCost, t.Suspend, t.BeforeTheGame, t.Morph)
_COMBAT_EVENTS = frozenset({"attack", "block", "blocks", "blocked", "unblocked"})
# Whoever asks whether one of these is forbidden tells the witness.
_ASKED_ABOUT = frozenset(
    {
        *("move", "destroy", "damage", "prevent", "gain_life", "lose_life", "draw", "put_counters", "remove_counters"),
        *("create_tokens", "mana", "tap", "untap", "transform", "turn_face_up", "regenerate", "cast", "activate"),
        *("play_land", "target", "counter", "attach", "step", "lose_game", "win_game", "search", "legend_rule"),
        "discard_to_hand_size",
    }
)
_SOME_OBJECT = Thing("object")


class Stance(NamedTuple):
    """Where an ability is. None stands for whichever."""

    holders: frozenset[Thing] | None
    controller: str | None
    host: Thing | None = None
    zones: frozenset[str] | None = None


class Scene:
    """A footprint, with the words (see `reading`) of all that was at work in it."""

    def __init__(self, footprint: Footprint, words: frozenset[str], added: int) -> None:
        self.words = words
        self.added = frozenset(Thing("added", slot) for slot in range(added))
        self.happened = footprint.happened
        self.sights: defaultdict[str, list[Sight]] = defaultdict(list)
        for sight in footprint.attempted | footprint.happened:
            self.sights[sight.kind].append(sight)
        self.looks: defaultdict[str | int | None, list[Appearance]] = defaultdict(list)
        for appearance in footprint.appearances:
            self.looks[appearance.name].append(appearance)
        self.objects = frozenset(Thing("object", name) for name in self.looks) | self.added
        self.control_changes = "control" in words or "step gain_control" in words or bool(self.sights["gain_control"])
        self.combat = "step attack" in words or any(sight.kind == "attack" for sight in self.happened)
        self.combat_step = self.combat or any(
            each.detail in ("begin_combat", "attackers") for each in self.sights["step"]
        )
        self.compelled = "open combat" in words or ("requires" in words and self.combat_step)
        self.sizes_matter = "size" in words or self.combat or any(map(self._resizes, self._all_sights()))

    def _all_sights(self) -> Iterator[Sight]:
        return (sight for sights in self.sights.values() for sight in sights)

    def _resizes(self, sight: Sight) -> bool:
        if sight.subject is None or sight.subject.sort == "player":
            return False
        counter = sight.detail or ""
        return sight.kind == "damage" or (sight.kind == "put_counters" and "-" in counter)

    @cached_property
    def added_stats(self) -> frozenset[str]:
        """What may be read of an added card, of power, toughness, counters, colours and mana value."""
        touched = any(
            sight.kind in ("damage", "put_counters", "remove_counters") and is_added(sight.subject)
            for sight in self._all_sights()
        )
        read = self.words | ({"toughness", "counters"} if touched else set()) | (SIZE if self.compelled else set())
        return read | {"counters"} if self.combat or not read.isdisjoint({"power", "toughness"}) else read

    def may_pay(self, player: str | None) -> bool:
        """Whether this player's mana abilities may be used or looked at."""
        words = self.words
        if not words.isdisjoint({"could_produce", "anyone pays", "step turn_face_up", "step suspend"}):
            return True
        payments = self.sights["cast"] + (self.sights["activate"] if "costs mana" in words else [])
        return any(player is None or sight.player in (None, Thing("player", player)) for sight in payments)

    def takes_part(self, stance: Stance, role: str, *kinds: str) -> bool:
        things = (getattr(sight, role) for kind in kinds for sight in self.sights[kind])
        return any(thing is not None and _may_be(thing, stance.holders) for thing in things)

    def may_match(self, when: t.When, stance: Stance, *, happened: bool = False) -> bool:
        return any(
            when.origin in (None, sight.origin)
            and when.destination in (None, sight.destination)
            and (when.detail in (None, sight.detail) or sight.kind == "mana" or sight.detail is None)
            and all(tag in sight.tags for tag in when.tags if sight.kind != "cast")
            and (not happened or sight in self.happened)
            and self._may_play(sight.subject, when.subject, stance)
            and self._may_play(sight.player, when.player, stance)
            and self._may_play(sight.source, when.source, stance)
            for sight in self.sights[when.kind]
        )

    def _may_play(self, thing: Thing | None, wanted: t.Filter | None, stance: Stance) -> bool:
        if wanted is None:
            return True
        return isinstance(wanted, t.IsObject) if thing is None else self.may_fit(thing, wanted, stance, anywhere=True)

    def may_fit(self, thing: Thing, wanted: t.Filter, stance: Stance, *, anywhere: bool = False) -> bool:
        """Whether it could at some moment. Nothing is assumed of an added card but that it is an object."""
        match wanted:
            case t.AllOf(parts=parts):
                return all(self.may_fit(thing, part, stance, anywhere=anywhere) for part in parts)
            case t.AnyOf(parts=parts):
                return any(self.may_fit(thing, part, stance, anywhere=anywhere) for part in parts)
            case t.Is(ref=ref):
                return self._may_name(ref, thing, stance)
            case t.IsPlayer():
                return thing.sort == "player"
            case t.Opponent(of=of):
                return thing.sort == "player" and (of is not t.You() or thing.name != stance.controller)
            case t.IsType() | t.IsColor() | t.InZone() | t.ControlledBy() | t.Status() if thing.sort == "player":
                return False
        looks = self.looks.get(thing.name) if thing.sort == "object" else None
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
            case t.ControlledBy(who=who) if who is t.You():
                return (
                    self.control_changes or look.zone != "battlefield" or stance.controller in (None, look.controller)
                )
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
        return frozenset(thing for thing in self.objects if self._may_name(ref, thing, stance))


NO_HOST = Thing("nothing", "")


def _may_be(thing: Thing, among: frozenset[Thing] | None) -> bool:
    if among is None:
        return thing.sort != "player"
    return thing in among or (thing == _SOME_OBJECT and any(each.sort in ("object", "added") for each in among))


def _can_hide(face: t.Face) -> bool:
    return any(
        isinstance(each, t.Morph) for ability in face.abilities for each in (ability, *getattr(ability, "means", ()))
    )


class Lens:
    """Shows what matters of the cards that could be added in one spot."""

    def __init__(self, scene: Scene, slot: int, player: str, zone: str, host: Thing) -> None:
        self._scene = scene
        me = Thing("added", slot)
        moves = [sight for sight in scene.sights["move"] if sight.subject == me]
        zones = frozenset({zone, *(sight.destination or zone for sight in moves)})
        returns = any(sight.destination in ("battlefield", "stack") for sight in moves)
        rehosted = returns or "attaches" in scene.words
        controller = None if returns or scene.control_changes else player
        self._stance = Stance(frozenset({me}), controller, None if rehosted else host, zones)
        self._turns = zones != {"battlefield"} or any(sight.subject == me for sight in scene.sights["transform"])
        self._opaque = EVERYTHING in scene.words or "stack" in zones
        self._live: dict[t.Ability, tuple[t.Ability, ...]] = {}
        self._types: dict[Hashable, frozenset[str]] = {}
        self._names = frozenset(word.removeprefix("name ") for word in scene.words if word.startswith("name "))
        self._stats = tuple(
            name in scene.added_stats for name in ("power", "toughness", "colors", "mana_value", "counters")
        )

    def is_singular(self, piece: Piece) -> bool:
        """Whether no other card can be taken for this one."""
        card = piece.card
        if len(card.faces) > 1 and (self._turns or self._stats[3] or card.layout == "split"):
            return True
        return self._opaque or not self._names.isdisjoint(_folded_names(piece))

    def likeness(self, piece: Piece) -> Hashable:
        if self.is_singular(piece):
            return piece.number
        face = piece.face
        power, toughness, colors, cost, counters = self._stats
        return (
            self.abilities(piece),
            self._types_of(face),
            is_frail(piece),
            power and face.power,
            toughness and face.toughness,
            colors and face.colors,
            cost and face.cost,
            (piece.counters, face.loyalty) if counters else piece.counters and _acting_counters(piece),
        )

    def abilities(self, piece: Piece) -> tuple[t.Ability, ...]:
        """What is left of them once all that stays dormant is taken out."""
        found: tuple[t.Ability, ...] = ()
        for ability in piece.abilities:
            live = self._live.get(ability)
            if live is None:
                live = self._live[ability] = tuple(_live(self._scene, ability, self._stance))
            found += live
        return found

    def words(self, piece: Piece) -> Iterator[str]:
        """What the piece adds to the scene."""
        trees = piece.card.faces if self.is_singular(piece) and self._turns else self.abilities(piece)
        for tree in trees:
            yield from words_of(tree, True)
        if is_frail(piece):
            yield from ("size", "toughness")

    def _types_of(self, face: t.Face) -> frozenset[str]:
        printed = (face.supertypes, face.types, face.subtypes)
        if printed not in self._types:
            words, names = self._scene.words, (name for part in printed for name in part)
            self._types[printed] = frozenset(
                name for name in names if name not in _IDLE_TYPES or f"type {name}" in words
            )
        return self._types[printed]


_FOLDED: dict[str, tuple[str, ...]] = {}


def _folded_names(piece: Piece) -> tuple[str, ...]:
    card = piece.card
    if card.name not in _FOLDED:
        _FOLDED[card.name] = tuple({fold(card.name), *(fold(face.name) for face in card.faces)})
    return _FOLDED[card.name]


def is_frail(piece: Piece) -> bool:
    """Whether a state-based action may remove it as it stands."""
    face = piece.face
    if face.toughness is None:
        return "planeswalker" in face.types and not face.loyalty
    if not piece.counters:
        return face.toughness < 1
    counters = dict(piece.counters)
    return face.toughness + counters.pop("+1/+1", 0) < 1 or any("-" in kind for kind in counters)


def _acting_counters(piece: Piece) -> tuple[tuple[str, int], ...]:
    return tuple(each for each in piece.counters if each[0] not in ("+1/+1", "loyalty", "charge"))


def _live(scene: Scene, ability: t.Ability, stance: Stance) -> Iterable[t.Ability]:
    zones = getattr(ability, "zones", None)
    if zones and stance.zones and stance.zones.isdisjoint(zones) and not getattr(ability, "defining", False):
        return ()
    match ability:
        case t.Keyword(means=means):
            name = [ability.but(means=())] if _keyword_matters(scene, ability, stance) else []
            return [*name, *(live for part in means for live in _live(scene, part, stance))]
        case t.Triggered(when=patterns):
            return [ability] * any(scene.may_match(when, stance, happened=True) for when in patterns)
        case t.Activated():
            is_scripted = "step activate" in scene.words and _on_the_board(scene, stance)
            return [ability] * (is_scripted or (is_mana_ability(ability) and scene.may_pay(stance.controller)))
        case t.Static(effect=t.Modify() as modify):
            changes = _live_changes(scene, ability, modify, stance)
            return [ability.but(effect=modify.but(changes=changes))] if changes else []
        case t.Static(effect=effect):
            return [ability] * _rule_matters(scene, effect, stance)
    return [ability] * (not isinstance(ability, _ONLY_WHEN_CAST) or _on_the_board(scene, stance))


def _on_the_board(scene: Scene, stance: Stance) -> bool:
    """Whether the holder may be an object that the scenario itself has, and so can name."""
    return stance.holders is None or not stance.holders <= scene.added


def _may_fight(scene: Scene, stance: Stance) -> bool:
    return scene.compelled or (scene.combat and _on_the_board(scene, stance))


def _keyword_matters(scene: Scene, keyword: t.Keyword, stance: Stance) -> bool:
    words, on_the_board = scene.words, _on_the_board(scene, stance)
    if f"keyword {keyword.name}" in words or "keywords" in words:
        return True
    targeted = "targets" in words or ("enchants" in words and bool(scene.sights["cast"]))
    match KEYWORD_OCCASIONS.get(keyword.name):
        case None:
            return not keyword.means
        case "combat":
            return _may_fight(scene, stance)
        case "dealing damage":
            return scene.takes_part(stance, "source", "damage") or _may_fight(scene, stance)
        case "targeting":
            return targeted
        case "protection":
            touched = "attaches" in words or len(scene.added) > 1 or scene.takes_part(stance, "subject", "damage")
            enters = "enchants" in words and scene.takes_part(Stance(None, None), "source", "attach")
            return targeted or touched or enters or on_the_board or scene.compelled
        case "indestructible":
            return scene.takes_part(stance, "subject", "damage", "destroy") or (on_the_board and scene.sizes_matter)
        case "haste":
            is_scripted = on_the_board and "step activate" in words
            return is_scripted or scene.may_pay(stance.controller) or _may_fight(scene, stance)
        case "flash":
            return on_the_board
    return True


def _rule_matters(scene: Scene, effect: t.Continuous, stance: Stance) -> bool:
    match effect:
        case t.Require():
            return scene.combat_step
        case t.Forbid(when=when) | t.Limit(when=when) if when.kind in _COMBAT_EVENTS:
            about_itself = t.Is(t.This()) in (when.subject, when.source)
            return _may_fight(scene, stance) or (scene.combat and not about_itself)
        case t.Forbid(when=when):
            return when.kind not in _ASKED_ABOUT or scene.may_match(when, stance)
        case t.CostChange(when=when):
            return when.kind not in _ASKED_ABOUT or scene.may_match(when.but(tags=()), stance)
        case t.Replace(when=when) | t.TriggersAgain(when=when) | t.NoTriggers(when=when):
            return scene.may_match(when, stance)
    return True


def _live_changes(scene: Scene, static: t.Static, modify: t.Modify, stance: Stance) -> tuple[t.Change, ...]:
    reached = scene.reached_by(modify.what, stance)
    if not reached:
        return ()
    # An effect that reads what its own layer changes may be caught in a dependency loop, which is a finding itself.
    reads = words_of(static.but(effect=modify.but(changes=())), True)
    if any(word in (EVERYTHING, "size", "colors") or word.startswith("keyword ") for word in reads):
        return modify.changes
    return tuple(live for change in modify.changes for live in _live_change(scene, change, reached))


def _live_change(scene: Scene, change: t.Change, reached: frozenset[Thing]) -> Sequence[t.Change]:
    on_the_board = not reached <= scene.added
    match change:
        case t.Grant(ability=ability):
            return [change.but(ability=live) for live in _live(scene, ability, Stance(reached, None))]
        case t.AddPT(toughness=toughness) if never_negative(toughness) and EVERYTHING not in words_of(change):
            is_read = not scene.added_stats.isdisjoint({"power", "toughness"})
            return [change] * (is_read or (on_the_board and scene.sizes_matter))
        case t.SetColors() | t.AddColors():
            return [change] * ("colors" in scene.words or on_the_board)
    return [change]
