"""What is left of an ability once all is taken out that stays dormant in a scene. What is not known is always left."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from apnap.game.query.ability_kinds import adds_mana, is_mana_ability
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import descendants, find
from apnap.model.types import CREATURE_TYPES
from apnap.verify.sweep.pruning.folding import may_hold, with_sizes_folded
from apnap.verify.sweep.pruning.footprint import Thing
from apnap.verify.sweep.pruning.reading import EVERYTHING, KEYWORD_OCCASIONS, never_negative, words_of
from apnap.verify.sweep.pruning.scene import Scene, Stance

_ANYONE = Stance(None, None)
_NOTHING = t.Steps(())
_FORKS = (t.EntersWithAnchor, t.TakeShape)
_BLANK = t.BeforeTheGame("")  # what a keyword means once its meaning has been listed beside it
_FIRST_CHAPTER, _LATER_CHAPTER = t.ReachesChapter(1), t.ReachesChapter(2)
# For each layer in which a change can be dormant, one that does nothing.
_IDLE_CHANGES = {"4": t.AddTypes(()), "5": t.AddColors(""), "6": t.GrantEach(()), "7b": t.SetPT(None, None)}
# These declare no footprint, but the game comes to them only by looking for their kind.
_SOUGHT_BY_KIND = (
    *(t.OtherCostOnce, t.PaidDiscount, t.AsThoughWithout, t.SoManyInstead, t.MustBeTargeted, t.BlocksInSpiteOf),
    *(t.AsTransforms, t.ControlsSearchers, t.ExilesWhatIsFound),
)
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


def is_asked_for(kind: str, words: frozenset[str]) -> bool:
    return f"type {kind}" in words or "any type" in words


def live(scene: Scene, ability: t.Ability, stance: Stance) -> Iterable[t.Ability]:
    """`stance` says where it is."""
    if isinstance(ability, t.Triggered) and scene.may_be_mirrored(stance) and adds_mana(ability.effect):
        return [ability]  # any ability counts for what a permanent could produce, whatever triggers it (106.7)
    zones = getattr(ability, "zones", None)
    if zones and stance.zones and stance.zones.isdisjoint(zones) and not getattr(ability, "defining", False):
        return ()
    match ability:
        case t.Triggered() if scene.may_pay(None) and is_mana_ability(ability):
            return [ability]  # it may make a payment possible that was ruled out before any mana was made
        case t.Keyword(means=means):
            parts = [each for part in means for each in live(scene, part, stance)]
            # A step may name an activated ability by its keyword, and the event of activating it has that as a tag.
            is_named = any(isinstance(each, t.Activated) and not is_mana_ability(each) for each in parts)
            if is_named or _keyword_matters(scene, ability, stance):
                return [ability.but(means=(_BLANK,)) if means else ability, *parts]
            return parts
        case t.Triggered(when=patterns):
            for when in patterns:
                if scene.may_match(when, stance, happened=True) and may_hold(scene, ability.condition, stance):
                    return [_as_far_as_it_got(scene, ability, stance)]
            return _as_a_chapter(ability) if isinstance(ability.provided, t.ReachesChapter) else ()
        case t.StateTriggered(state=state):
            return [_as_far_as_it_got(scene, ability, stance)] * may_hold(scene, state, stance)
        case t.Activated():
            is_scripted = _on_the_board(scene, stance) and scene.activates
            payer = None if any(isinstance(cost, t.OpenTo) for cost in ability.costs) else stance.controller
            if is_scripted or (scene.may_pay(payer) and is_mana_ability(ability)):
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


def _as_a_chapter(ability: t.Triggered) -> list[t.Ability]:
    """Whether it triggers or not, a Saga gets lore counters for having it, and goes if the first is its last (714.3c,
    714.4). And a board gives a Saga what its first chapter would have given it (`past.fill_in`)."""
    if ability.provided is not _FIRST_CHAPTER:
        return [ability.but(effect=_NOTHING, provided=_LATER_CHAPTER)]
    gives = any(each.what is t.This() for each in find(ability.effect, t.Modify))
    return [ability if gives else ability.but(effect=_NOTHING)]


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
            is_scripted = on_the_board and scene.activates
            return is_scripted or scene.may_pay(stance.controller) or _may_fight(scene, stance)
        case "flash":
            return on_the_board
    return True


def _rule_matters(scene: Scene, effect: t.Continuous, stance: Stance) -> bool:
    if not effect.declares() and not isinstance(effect, _SOUGHT_BY_KIND):
        return True
    match effect:
        # With no such effect about, what a permanent could produce is worked out without making any event.
        case t.Replace(when=t.When(kind=EventKind.MANA)) | t.Forbid(when=t.When(kind=EventKind.MANA)) if (
            scene.may_be_mirrored(_ANYONE)
        ):
            return True
        case t.Replace(when=t.When(kind=EventKind.MANA)) if scene.may_pay(None):  # so too what a player could pay
            return True
        # The board forks on the word, or on the shape.
        case t.Replace(how=t.AsEnters() as how) if any(isinstance(each, _FORKS) for each in descendants(how)):
            return True
        case t.Forbid(when=when) | t.Limit(when=when) if when.kind in _COMBAT_EVENTS:
            about_itself = t.Is(t.This()) in (when.subject, when.source)
            return _may_fight(scene, stance) or (scene.combat and not about_itself)
        case t.Replace(when=when):
            if when.kind in (EventKind.PUT_COUNTERS, EventKind.CREATE_TOKENS):
                # Once replaced, these come of an effect (614.16), but are marked so only if something asks.
                when = when.but(tags=tuple(tag for tag in when.tags if tag != "effect"))
            return scene.may_match(when, stance) or (when.kind not in _WITNESSED and scene.looks_for(effect))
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
    left = [each for change in changes for each in _live_change(scene, change, reached, reads)]
    # Where an effect starts, it settles what it applies to, and from then on outlasts its ability (613.6).
    start = min(each.in_layer() or "" for each in modify.changes) if left else None
    if start in _IDLE_CHANGES and all(each.in_layer() != start for each in left):
        left.insert(0, _IDLE_CHANGES[start])
    return tuple(left)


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
        asked = (is_asked_for(name, words) for name in change.names for words in (scene.words, reads))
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
            return [change.but(ability=each) for each in live(scene, ability, Stance(reached, None))]
        case t.AddPT(toughness=toughness) if never_negative(toughness) and EVERYTHING not in words_of(change):
            return [change] * (size_is_read or (on_the_board and scene.sizes_matter))
        case t.SetPT(power=None | int(), toughness=int(toughness)) if toughness > 0:
            return [change] * (size_is_read or (on_the_board and scene.sizes_matter))
        case t.SetPT(toughness=None) if not on_the_board and EVERYTHING not in words_of(change):
            return [change] * size_is_read
    return [change]
