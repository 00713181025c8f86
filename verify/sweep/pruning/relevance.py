"""Which parts of an added card can matter, given the footprint of a board's lines of play.

The one guarantee: if two cards have the same `likeness` under the footprint that one of them made, then the other
would make just the same lines. So every test here errs towards "it may", and what is not known always may.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from functools import cache

from apnap.game.query.ability_kinds import adds_mana, is_mana_ability
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.keyword_names import KEYWORD_ABILITIES
from apnap.model.node import descendants, find
from apnap.model.types import CREATURE_TYPES, IDLE_TYPES
from apnap.verify.sweep.pieces import Piece
from apnap.verify.sweep.pruning.folding import may_hold, with_sizes_folded
from apnap.verify.sweep.pruning.footprint import Appearance, Thing
from apnap.verify.sweep.pruning.reading import EVERYTHING, KEYWORD_OCCASIONS, never_negative, words_of
from apnap.verify.sweep.pruning.scene import Scene, Stance

# The counters to which the rules give a meaning (122.1), besides those that change sizes and those for keywords.
_ACTING_COUNTERS = frozenset({"defense", "finality", "lore", "shield", "stun"})
_ANYONE = Stance(None, None)
_NOTHING = t.Steps(())
_COMBAT_EVENTS = frozenset(
    {EventKind.ATTACK, EventKind.BLOCK, EventKind.BLOCKS, EventKind.BLOCKED, EventKind.UNBLOCKED}
)
# The witness hears of each such event that happens, or of which anyone asks whether it is forbidden.
_WITNESSED = frozenset(
    {
        *(EventKind.MOVE, EventKind.DESTROY, EventKind.DAMAGE, EventKind.PREVENT, EventKind.GAIN_LIFE),
        *(EventKind.LOSE_LIFE, EventKind.DRAW, EventKind.PUT_COUNTERS, EventKind.REMOVE_COUNTERS, EventKind.MANA),
        *(EventKind.CREATE_TOKENS, EventKind.TAP, EventKind.UNTAP, EventKind.TRANSFORM, EventKind.TURN_FACE_UP),
        *(EventKind.REGENERATE, EventKind.CAST, EventKind.ACTIVATE, EventKind.PLAY_LAND, EventKind.TARGET),
        *(EventKind.COUNTER, EventKind.ATTACH, EventKind.STEP, EventKind.LOSE_GAME, EventKind.WIN_GAME),
        *(EventKind.SEARCH, EventKind.LEGEND_RULE, EventKind.DISCARD_TO_HAND_SIZE),
    }
)


class Lens:
    """Shows what matters of the cards that could be added in one spot."""

    def __init__(self, scene: Scene, slot: int, player: str, zone: Zone, host: Thing | None) -> None:
        self._scene = scene
        me = Thing("added", slot)
        moves = [sight for sight in scene.sights[EventKind.MOVE] if sight.subject == me]
        zones = frozenset({zone, *(sight.destination or zone for sight in moves)})
        returns = any(sight.destination in (Zone.BATTLEFIELD, Zone.STACK) for sight in moves)
        rehosted = returns or "attaches" in scene.words
        controller = None if returns or scene.control_changes else player
        self._stance = Stance(frozenset({me}), controller, None if rehosted else host, zones)
        self._turns = zones != {Zone.BATTLEFIELD} or any(
            sight.subject == me for sight in scene.sights[EventKind.TRANSFORM]
        )
        self._player, self._is_known = player, not returns
        self.key = scene.key, self._stance
        self._opaque = EVERYTHING in scene.words or Zone.STACK in zones
        self._live: dict[t.Ability, tuple[t.Ability, ...]] = {}
        self._types: dict[Hashable, frozenset[str]] = {}
        self._names = frozenset(word.removeprefix("name ") for word in scene.words if word.startswith("name "))
        # Where nothing looks and nothing moves it, what is printed on a card makes no difference.
        self._is_unseen = (
            not moves and zone != Zone.BATTLEFIELD and scene.words.isdisjoint({f"zone {zone}", "any zone"})
        )
        self._stats = tuple(
            name in scene.added_stats for name in ("power", "toughness", "colors", "mana_value", "counters")
        )

    def is_singular(self, piece: Piece) -> bool:
        """Whether no other card can be taken for this one."""
        card = piece.card
        if len(card.faces) > 1 and not self._is_unseen and (self._turns or self._stats[3] or card.layout == "split"):
            return True
        return self._opaque or not self._names.isdisjoint(piece.names)

    def likeness(self, piece: Piece) -> Hashable:
        if self.is_singular(piece):
            return piece.number, piece.chosen
        face, abilities = piece.face, self.abilities(piece)
        if self._is_unseen and not abilities:
            return ()
        if self._is_unseen and len(piece.card.faces) > 1:
            return piece.number
        power, toughness, colors, cost, counters = self._stats
        return (
            abilities,
            piece.chosen if abilities else None,
            self._types_of(face),
            piece.is_frail,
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
            if live:
                # It was judged as if its card could be anything, which the card's face may rule out.
                is_plain = isinstance(ability, t.Keyword) and not ability.means
                found += live if is_plain else tuple(_live(self._scene, ability, self._stance_of(piece)))
        return found

    def _stance_of(self, piece: Piece) -> Stance:
        """A card that enters or is cast anew may do so face down, or for another player."""
        player, zones = self._player, self._stance.zones if self._is_known else None
        looks = [Appearance(piece.name, piece.card.faces, zone, player, owner=player) for zone in sorted(zones or ())]
        return self._stance._replace(looks=tuple(looks), text=piece.face if len(self._scene.added) == 1 else None)

    def words(self, piece: Piece) -> Iterator[str]:
        """What the piece adds to the scene."""
        trees = piece.card.faces if self.is_singular(piece) and self._turns else self.abilities(piece)
        for tree in trees:
            yield from words_of(tree, True)
        if piece.is_frail:
            yield from ("size", "toughness")

    def _types_of(self, face: t.Face) -> frozenset[str]:
        printed = (face.supertypes, face.types, face.subtypes)
        found = self._types.get(printed)
        if found is None:
            words, names = self._scene.words, (*face.supertypes, *face.types, *face.subtypes)
            kept = [name for name in names if name not in IDLE_TYPES or _is_asked_for(name, words)]
            found = self._types[printed] = frozenset(kept)
        return found


def _is_asked_for(kind: str, words: frozenset[str]) -> bool:
    return f"type {kind}" in words or "any type" in words


def _acting_counters(piece: Piece) -> tuple[tuple[str, int], ...]:
    """Of loyalty and size, all that the rules ask while nothing else does is whether the card is frail."""
    return tuple(each for each in piece.counters if each[0] in _ACTING_COUNTERS or each[0] in KEYWORD_ABILITIES)


def _live(scene: Scene, ability: t.Ability, stance: Stance) -> Iterable[t.Ability]:
    if isinstance(ability, t.Triggered) and scene.may_be_mirrored(stance) and adds_mana(ability.effect):
        return [ability]  # any ability counts for what a permanent could produce, whatever triggers it (106.7)
    zones = getattr(ability, "zones", None)
    if zones and stance.zones and stance.zones.isdisjoint(zones) and not getattr(ability, "defining", False):
        return ()
    match ability:
        case t.Triggered() if scene.may_pay(None) and is_mana_ability(ability):
            return [ability]  # it may make a payment possible that was ruled out before any mana was made
        case t.Keyword(means=means):
            name = [ability.but(means=()) if means else ability] if _keyword_matters(scene, ability, stance) else []
            return [*name, *(live for part in means for live in _live(scene, part, stance))]
        case t.Triggered(when=patterns):
            for when in patterns:
                if scene.may_match(when, stance, happened=True) and may_hold(scene, ability.condition, stance):
                    return [_as_far_as_it_got(scene, ability, stance)]
            return ()
        case t.StateTriggered(state=state):
            return [_as_far_as_it_got(scene, ability, stance)] * may_hold(scene, state, stance)
        case t.Activated():
            is_scripted = _on_the_board(scene, stance) and scene.may_be_activated(stance)
            if is_scripted or (scene.may_pay(stance.controller) and is_mana_ability(ability)):
                return [ability]
            return [_without_costs(ability)] if scene.may_be_mirrored(stance) and adds_mana(ability.effect) else []
        case t.Static(condition=t.Condition() as condition) if not may_hold(scene, condition, stance):
            return ()
        case t.Static(effect=t.Modify() as modify):
            changes = _live_changes(scene, ability, modify, stance)
            return [ability.but(effect=modify.but(changes=changes))] if changes else []
        case t.Static(effect=effect):
            return [ability] * _rule_matters(scene, effect, stance)
        case t.Toxic():
            return [ability] * _may_fight(scene, stance)
    is_dormant = isinstance(ability, t.OfPlaying) and not (_on_the_board(scene, stance) and scene.players_act)
    return [ability] * (not is_dormant)


def _without_costs(ability: t.Activated) -> t.Activated:
    """What a permanent could produce ignores them (106.7), but for {T}, which replacement effects look for (106.12).
    A cost that the effect refers to stays."""
    if any(isinstance(node, t.Quantity | t.ThisWay) for node in descendants(ability.effect)):
        return ability
    return ability.but(costs=tuple(cost for cost in ability.costs if cost is t.TapSymbol()))


def _as_far_as_it_got(scene: Scene, ability: t.Triggered | t.StateTriggered, stance: Stance) -> t.Ability:
    """What an ability would do is no matter if it never triggered."""
    holders = stance.holders
    if holders is not None and scene.triggered.isdisjoint({*holders, None, Thing("object")}):
        return ability.but(effect=_NOTHING)
    return ability


def _on_the_board(scene: Scene, stance: Stance) -> bool:
    """Whether the holder may be an object that the scenario itself has, and so can name."""
    return stance.holders is None or not stance.holders <= scene.added


def _may_fight(scene: Scene, stance: Stance) -> bool:
    return scene.compelled or (scene.combat and _on_the_board(scene, stance))


def _keyword_matters(scene: Scene, keyword: t.Keyword, stance: Stance) -> bool:
    words, on_the_board = scene.words, _on_the_board(scene, stance)
    if f"keyword {keyword.name}" in words or "keywords" in words:
        return True
    match KEYWORD_OCCASIONS.get(keyword.name):
        case None:
            return not keyword.means
        case "combat":
            return _may_fight(scene, stance)
        case "dealing damage":
            return scene.takes_part(stance, "source", EventKind.DAMAGE) or _may_fight(scene, stance)
        case "targeting":
            return scene.may_target
        case "protection":
            is_reached = scene.may_target or scene.may_attach or scene.takes_part(stance, "subject", EventKind.DAMAGE)
            return is_reached or on_the_board or scene.compelled
        case "indestructible":
            return scene.takes_part(stance, "subject", EventKind.DAMAGE, EventKind.DESTROY) or (
                on_the_board and scene.sizes_matter
            )
        case "haste":
            is_scripted = on_the_board and scene.may_be_activated(stance)
            return is_scripted or scene.may_pay(stance.controller) or _may_fight(scene, stance)
        case "flash":
            return on_the_board
    return True


def _rule_matters(scene: Scene, effect: t.Continuous, stance: Stance) -> bool:
    if not effect.declares():
        return True
    match effect:
        # With no such effect about, what a permanent could produce is worked out without making any event.
        case t.Replace(when=t.When(kind=EventKind.MANA)) | t.Forbid(when=t.When(kind=EventKind.MANA)) if (
            scene.may_be_mirrored(_ANYONE)
        ):
            return True
        case t.Replace(when=t.When(kind=EventKind.MANA)) if scene.may_pay(None):  # so too what a player could pay
            return True
        case t.Replace(how=t.AsEnters() as how) if find(how, t.EntersWithAnchor):  # the board forks on the word
            return True
        case t.Forbid(when=when) | t.Limit(when=when) if when.kind in _COMBAT_EVENTS:
            about_itself = t.Is(t.This()) in (when.subject, when.source)
            return _may_fight(scene, stance) or (scene.combat and not about_itself)
        case t.Replace(when=when):
            return scene.may_match(when, stance)
        case _ if not scene.looks_for(effect):
            return False
        case t.Forbid(when=when) | t.TriggersAgain(when=when) | t.NoTriggers(when=when):
            return when.kind not in _WITNESSED or scene.may_match(when, stance)
        case t.CostChange(when=when):
            return when.kind not in _WITNESSED or scene.may_match(t.When(when.kind, when.subject, when.player), stance)
    return True


def _live_changes(scene: Scene, static: t.Static, modify: t.Modify, stance: Stance) -> tuple[t.Change, ...]:
    reached = scene.reached_by(modify.what, stance)
    if not reached:
        return ()
    reads = _words_of_reach(modify.what, static.condition, static.zones, static.defining)
    changes = [with_sizes_folded(scene, each, stance) for each in modify.changes if not _is_idle(scene, each, stance)]
    return tuple(live for change in changes for live in _live_change(scene, change, reached, reads))


@cache
def _words_of_reach(
    what: t.Ref, condition: t.Condition | None, zones: tuple[Zone, ...], defining: bool
) -> frozenset[str]:
    return words_of(t.Static(t.Modify(what, ()), condition, zones, defining), True)


def _is_idle(scene: Scene, change: t.Change, stance: Stance) -> bool:
    """Whether it gives only colours or creature types that nothing asks for.

    Even a dormant ability counts as asking, since it may be dormant just for want of what this gives.
    """
    if stance.text is None or not isinstance(change, t.AddTypes | t.SetColors | t.AddColors):
        return False
    reads = words_of(stance.text, True)
    if EVERYTHING in reads:
        return False
    if isinstance(change, t.AddTypes):
        asked = (_is_asked_for(name, words) for name in change.names for words in (scene.words, reads))
        return CREATURE_TYPES.issuperset(change.names) and not any(asked)
    return "colors" not in reads and scene.words.isdisjoint({"colors", "colors of the board"})


def _live_change(scene: Scene, change: t.Change, reached: frozenset[Thing], reads: frozenset[str]) -> list[t.Change]:
    """`reads` are the words of what the effect applies to, and when. One that reads what its own layer changes can be
    in a dependency loop, which is a finding though nothing else come of it."""
    on_the_board = not reached <= scene.added
    size_is_read = "size" in reads or not scene.added_stats.isdisjoint({"power", "toughness"})
    if EVERYTHING in reads and ("modifies" in scene.words or len(scene.added) > 1):
        return [change]
    match change:
        case t.Grant(ability=ability) if not any(word.startswith("keyword ") for word in reads):
            return [change.but(ability=live) for live in _live(scene, ability, Stance(reached, None))]
        case t.AddPT(toughness=toughness) if never_negative(toughness) and EVERYTHING not in words_of(change):
            return [change] * (size_is_read or (on_the_board and scene.sizes_matter))
        case t.SetPT(power=None | int(), toughness=int(toughness)) if toughness > 0:
            return [change] * (size_is_read or (on_the_board and scene.sizes_matter))
        case t.SetPT(toughness=None) if not on_the_board and EVERYTHING not in words_of(change):
            return [change] * size_is_read
    return [change]
