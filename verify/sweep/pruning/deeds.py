"""All that an ability could do on a board where no player acts and no time passes, in the words of `hearing`.

Only those have `Deeds` that leave the board's own objects alone. A kind of node that is not named here has none, which
costs time and never a proof.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.facets import EVERYTHING, Facet
from apnap.model.node import Node, children, descendants, find
from apnap.verify.sweep.pruning import hearing as h
from apnap.verify.sweep.pruning.reading import KEYWORD_OCCASIONS, never_negative

# Of two permanents with one of these types, the rules may remove either (704.5k, 704.5z).
RIVAL_TYPES = frozenset({"world", "role"})
_UNRULY_TOKENS = RIVAL_TYPES | {"aura", "battle", "legendary", "planeswalker", "saga"}
_THIS, _SUBJECT = t.This(), t.Role("subject")
_OF_PLAYERS = (t.Each, t.Target, t.AllOf, t.Not, t.Is, t.IsPlayer, t.Opponent, t.You)
_OF_AN_EVENT = (*_OF_PLAYERS, t.When, t.AnyOf, t.This, t.Host, t.IsObject, t.InZone, t.ControlledBy, t.OwnedBy)
_OF_A_CARD = (t.IsType, t.IsColor, t.Status, t.HasCounter)
_OF_ITS_SIZE = (t.Measures, t.HasKeyword)
_SAFE_CHANGES = (t.SetColors, t.AddColors, t.LoseKeyword, t.CannotHave, t.LoseAllAbilities, t.GrantAbilitiesOf)
_RISKY_CHANGES = (
    *(t.AddPT, t.SetPT, t.SwitchPT, t.AddTypes, t.SetTypes, t.RemoveTypes, t.LoseCardTypes, t.LoseSubtypes),
    t.BeOfChosen,
)


class Deeds(NamedTuple):
    words: frozenset[str] = frozenset()
    minds: frozenset[str] = frozenset()  # what no other ability may do, or an order could matter
    life: int = 0  # the most that it takes from a player each time an object moves
    cards: int = 0  # and from a library


def _does(*words: str, life: int = 0, cards: int = 0) -> Deeds:
    return Deeds(frozenset(words), frozenset(), life, cards)


NO_DEEDS = Deeds()
FALLS_OFF = _does(h.DIES, f"own {h.DIES}", h.UNSTEADY)
_MAY_DIE = FALLS_OFF._replace(minds=frozenset({h.TRIGGERS}))
# If that goes only by which objects there are, most triggers cannot bear on it.
FRAIL = FALLS_OFF._replace(minds=frozenset({h.ENTERS, h.CARDS, h.GROWS}))
_OF_A_CENSUS = (
    *(Facet.OBJECTS, Facet.ZONES, Facet.PLAYERS, Facet.SOURCE, Facet.ATTACHMENTS, Facet.CHOSEN, Facet.MODIFIERS),
    *(Facet.CONTROL, Facet.TYPES, Facet.ANY_TYPE, Facet.COLORS, Facet.MANA_COST),
)
_TRIGGERING = _does(EventKind.TRIGGER, EventKind.ANY, EventKind.USE, f"own {EventKind.USE}", f"own {EventKind.TRIGGER}")
_ERRATIC = _does(h.ERRATIC)


def joined(parts: Iterable[Deeds | None]) -> Deeds | None:
    whole = NO_DEEDS
    for part in parts:
        if part is None:
            return None
        whole = Deeds(
            whole.words | part.words, whole.minds | part.minds, whole.life + part.life, whole.cards + part.cards
        )
    return whole


def together(parts: list[Deeds | None]) -> Deeds | None:
    """Of several abilities, or cards. None if one minds what another does."""
    for place, part in enumerate(parts):
        if part and part.minds and any(each and each.words & part.minds for each in parts[:place] + parts[place + 1 :]):
            return None
    return joined(parts)


@cache
def of_ability(ability: t.Ability) -> Deeds | None:
    """What a static ability applies to is taken to be no object of the board."""
    match ability:
        case t.Keyword(name=name, means=means):
            return together(list(map(of_ability, means))) if means or name in KEYWORD_OCCASIONS else None
        case t.Activated() | t.OfPlaying() | t.Toxic() | t.AsTurnedUp() | t.StartingIntensity():
            return NO_DEEDS
        case t.Triggered():
            return _of_trigger(ability)
        case t.StateTriggered(effect=effect) if effect is t.Sacrifice(_THIS):
            return joined([_MAY_DIE, _TRIGGERING])
        case t.Static(effect=t.Modify() as modify):
            return joined(_of_change(change, modify.what, footprints.reads(ability)) for change in modify.changes)
        case t.Static(effect=t.Ascends() | t.StartsEngines()):
            return Deeds(frozenset({h.MARKS, h.UNSTEADY}), frozenset({h.ENTERS, h.CARDS}))
    return None


def _of_change(change: t.Change, what: t.Ref, reads: Facet) -> Deeds | None:
    fate = _MAY_DIE if reads & ~footprints.union(_OF_A_CENSUS) else FRAIL
    if isinstance(change, t.Grant) and (what is _THIS or isinstance(change.ability, t.Keyword | t.Activated)):
        done = of_ability(change.ability)
        done = done if what is _THIS or done == NO_DEEDS else None
    elif isinstance(change, _SAFE_CHANGES) or (isinstance(change, t.AddPT) and never_negative(change.toughness)):
        done = NO_DEEDS
    else:
        done = fate if isinstance(change, _RISKY_CHANGES) and RIVAL_TYPES.isdisjoint(change.spelled()) else None
    # Two effects of one layer that each read what is changed in it may be in a dependency loop.
    layer = frozenset([f"layer {change.in_layer()}"] if reads & change.own_writes() else ())
    others = [joined([fate, _does(h.MEDDLES)])] * (what is not _THIS)
    return joined([done, Deeds(layer, layer), *others])


def _of_trigger(ability: t.Triggered) -> Deeds | None:
    looks_back = all(when.origin == Zone.BATTLEFIELD for when in ability.when)
    # With a limit, it matters which event comes first.
    done = _of_effect(ability.effect, looks_back and not ability.per_turn)
    targets = find(ability.effect, t.Target, t.Ability)
    if done is None or not all(map(_are_players, targets)) or isinstance(ability.provided, t.ReachesChapter):
        return None
    if (done.life or done.cards) and (ability.per == "unit" or any(w.kind != EventKind.MOVE for w in ability.when)):
        return None
    tests = [_of_operand(part, False) for part in (ability.condition, ability.provided) if part]
    aims = _does(h.TRIGGERS, *[EventKind.TARGET, EventKind.CRIME] * bool(targets), *[h.ERRATIC] * bool(ability.ordinal))
    return joined([done, aims, _TRIGGERING, *tests, *map(_of_pattern, ability.when)])


def _of_pattern(when: t.When) -> Deeds:
    nodes = descendants(when)
    asks_for_objects = any(isinstance(each, t.Each) and not _are_players(each) for each in nodes)
    if asks_for_objects or not all(isinstance(each, _OF_AN_EVENT + _OF_A_CARD + _OF_ITS_SIZE) for each in nodes):
        return _ERRATIC
    return _does(*[h.MEASURES] * any(isinstance(each, _OF_ITS_SIZE) for each in nodes))


def _are_players(ref: t.Ref) -> bool:
    if isinstance(ref, t.Each | t.Target):
        parts = ref.filter.parts if isinstance(ref.filter, t.AllOf) else (ref.filter,)
        return t.IsPlayer() in parts and all(isinstance(each, _OF_PLAYERS) for each in descendants(ref))
    return isinstance(ref, t.You | t.ControllerOf | t.OwnerOf) or ref is t.Role("player")


def _of_operand(node: Node, is_of_the_past: bool) -> Deeds | None:
    """With `is_of_the_past`, the object that the event is about no longer changes."""
    if footprints.writes(node) or footprints.reads(node) == EVERYTHING:
        return None
    if isinstance(node, t.ControllerOf | t.OwnerOf | t.Stat):
        return _does(h.MEASURES) if is_of_the_past and node.of is _SUBJECT else _ERRATIC
    is_steady = node is _THIS or isinstance(node, t.Targeted) or (isinstance(node, t.Ref) and _are_players(node))
    return NO_DEEDS if is_steady else _ERRATIC


def _of_effect(node: Node, is_of_the_past: bool) -> Deeds | None:
    if not isinstance(node, t.Effect):
        return _of_operand(node, is_of_the_past)
    done, parts = _of_instruction(node), list(children(node))
    if isinstance(node, t.Delayed):
        parts = []
    elif isinstance(node, t.Apply):
        parts = [part for change in getattr(node.effect, "changes", ()) for part in children(change)]
    parts = [part for part in parts if not isinstance(part, t.Face | t.ManaCost | t.Keyword)]
    return done and joined([done, *(_of_effect(part, is_of_the_past) for part in parts)])


def _of_instruction(node: t.Effect) -> Deeds | None:
    """But for the instructions, references, amounts and conditions inside it."""
    match node:
        case t.Steps() | t.If() | t.May() | t.OneOf() | t.Modal(repeat=False):
            return NO_DEEDS
        case t.MayPay(costs=costs) if all(map(_is_plain_mana, costs)):
            return _does(h.PAYING)
        case t.GainLife():
            return _does(EventKind.GAIN_LIFE, h.LIFE)
        case t.LoseLife(amount=int(amount)):
            return _does(EventKind.LOSE_LIFE, h.LIFE, life=amount)
        case t.Damage(source=t.This(), amount=int(amount), to=to) if _are_players(to):
            events = (EventKind.DAMAGE, EventKind.PREVENTED, EventKind.LOSE_LIFE, EventKind.GAIN_LIFE)  # by lifelink
            return _does(*events, h.LIFE, life=amount)
        case t.Draw(count=int(count)) | t.Mill(count=int(count)) | t.Surveil(count=int(count)):
            return _does(EventKind.DRAW, EventKind.SURVEIL, h.CARDS, cards=count)
        case t.Scry():
            return _does(EventKind.SCRY, h.CARDS)
        case t.PutCounters(on=t.This(), kind=kind) if "-" not in kind:
            return joined([_on_itself(EventKind.PUT_COUNTERS, EventKind.REMOVE_COUNTERS), _does(h.GROWS)])
        case t.PutCounters(on=t.You(), kind="energy" | "experience"):
            return _does(EventKind.PUT_COUNTERS, h.ENERGY)
        case t.Untap(what=t.This()):
            return _on_itself(EventKind.UNTAP)
        case t.CreateTokens(token=t.Face() as token, exceptions=(), attacking=False, attached_to=None, counters=()):
            return _does(EventKind.CREATE_TOKENS, h.ENTERS) if _is_idle(token) else None
        case t.Apply(effect=t.Modify(what=t.This(), changes=changes), duration=t.Duration(condition=None, whose=None)):
            return _does(h.GROWS) if all(map(_only_adds, changes)) else None
        case t.Delayed(ability=t.Triggered(when=patterns)) if type(node) is t.Delayed:
            return NO_DEEDS if all(when.kind == EventKind.STEP for when in patterns) else None
    return None


def _on_itself(*kinds: EventKind) -> Deeds:
    return _does(*kinds, *(f"own {kind}" for kind in kinds))


def _is_plain_mana(cost: t.Cost) -> bool:
    return isinstance(cost, t.ManaCost) and isinstance(cost.times, int) and "P" not in "".join(cost.symbols)


def _only_adds(change: t.Change) -> bool:
    if isinstance(change, t.Grant):
        return isinstance(change.ability, t.Keyword) and of_ability(change.ability) == NO_DEEDS
    return isinstance(change, t.AddPT) and never_negative(change.toughness)


def _is_idle(token: t.Face) -> bool:
    """It stays, and its abilities wait for something to happen to it."""

    def waits(ability: t.Ability) -> bool:
        if isinstance(ability, t.Triggered):
            return all(w.subject is t.Is(_THIS) and (w.origin or w.kind != EventKind.MOVE) for w in ability.when)
        return of_ability(ability) == NO_DEEDS and not find(ability, t.Static)

    is_sturdy = token.toughness is None or token.toughness > 0
    is_plain = _UNRULY_TOKENS.isdisjoint((*token.supertypes, *token.types, *token.subtypes))
    return is_sturdy and is_plain and all(map(waits, token.abilities))
