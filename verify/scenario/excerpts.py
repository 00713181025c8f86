"""Which of a card's instructions an item of `earlier` means. Where it could mean several, none is guessed."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.errors import Unsupported
from apnap.model.node import Node, children, descendants, find
from apnap.model.objects import index
from apnap.notation.scenario import Earlier

TRIGGERED = "triggered"
COPYING = t.BecomeCopy(t.This(), t.Targeted(0))
_FRAMING = (t.Steps, t.May, t.MayPay, t.If, t.Modal)


def _makes(subtype: str) -> Callable[[Node], bool]:
    return lambda node: (
        isinstance(node, t.CreateTokens) and isinstance(node.token, t.Face) and subtype in node.token.subtypes
    )


def _applies(*changes: type[t.Change]) -> Callable[[Node], bool]:
    return lambda node: isinstance(node, t.Apply) and any(find(node, change, t.Ability) for change in changes)


_KINDS: Mapping[str, Callable[[Node], bool]] = {
    "any": lambda node: isinstance(node, t.Effect) and not isinstance(node, (*_FRAMING, t.Select)),
    "token": lambda node: isinstance(node, t.CreateTokens),
    **{subtype: _makes(subtype) for subtype in ("treasure", "food", "clue")},
    "copy": lambda node: (
        isinstance(node, t.BecomeCopy) or (isinstance(node, t.CreateTokens) and not isinstance(node.token, t.Face))
    ),
    "exile": lambda node: isinstance(node, t.Move) and node.to == Zone.EXILE,
    "control": _applies(t.SetController),
    "pump": _applies(t.AddPT, t.Grant),
    "animate": _applies(t.AddTypes, t.SetTypes),
    "energy": lambda node: isinstance(node, t.PutCounters) and node.kind == "energy",
}


def meant(item: Earlier, face: t.Face) -> t.Effect:
    """Raises `Unsupported` unless there is just one reading."""
    is_wanted = _KINDS[item.instruction] if item.instruction else None
    found: list[t.Effect] = []
    for effect in _effects(item, face):
        wanted = list(filter(is_wanted, descendants(effect, t.Ability))) if is_wanted else [effect]
        if is_wanted and item.ability is None:
            found += [_onward(effect, node) for node in wanted]
        elif wanted:
            found.append(_unasked(effect))
    found = list(dict.fromkeys(found))
    if item.nth is not None:
        found = found[item.nth - 1 : item.nth]
    if len(found) != 1:
        raise Unsupported(f"{'several' if found else 'none'} of the instructions of {face.name} could be meant")
    return found[0]


def _effects(item: Earlier, face: t.Face) -> list[t.Effect]:
    """Of the abilities that `ability` admits."""
    own = [each for each in face.abilities if not isinstance(each, t.Keyword)]
    spells = [each.effect for each in own if isinstance(each, t.SpellEffect)]
    spell: list[t.Effect] = [t.Steps(tuple(spells))] if len(spells) > 1 else spells
    activated = [each.effect for each in own if isinstance(each, t.Activated)]
    triggered = [each.effect for each in own if isinstance(each, t.Triggered)]
    if isinstance(item.ability, int):
        return (spell + activated)[item.ability - 1 : item.ability]
    if item.ability == TRIGGERED:
        return triggered
    if item.ability is not None:
        keywords = tuple(each for each in face.abilities if isinstance(each, t.Keyword) and each.name == item.ability)
        return [each.effect for each in index(keywords).unfolded if isinstance(each, t.SpellEffect | t.Triggered)]
    if item.instruction is None:
        return spell
    hows = [each.effect.how for each in own if isinstance(each, t.Static) and isinstance(each.effect, t.Replace)]
    copying = [COPYING for how in hows if isinstance(how, t.EntersAsCopy) and how is t.EntersAsCopy(how.of)]
    return [*spell, *activated, *triggered, *copying]


def _unasked(effect: t.Effect) -> t.Effect:
    """An ability that is said to have done something was not declined."""
    match effect:
        case t.May(action=action, then=then, otherwise=None):
            return t.Steps((action, then)) if then else action
        case t.MayPay(then=t.Effect() as branch, otherwise=None) | t.MayPay(then=None, otherwise=t.Effect() as branch):
            return branch
    if find(effect, t.Modal, t.Ability):
        raise Unsupported("nothing says which mode was chosen")
    return effect


def _onward(effect: t.Effect, instruction: Node) -> t.Effect:
    """That instruction, and those that come after it."""

    def holds_it(part: Node) -> bool:
        return instruction in descendants(part, t.Ability)

    if effect is instruction or not isinstance(effect, _FRAMING):
        if any(isinstance(node, t.ThisWay | t.Rest) for node in descendants(effect, t.Ability)):
            raise Unsupported("this instruction refers to what an earlier one did")
        return effect
    parts = [part for part in children(effect) if isinstance(part, t.Effect)]
    place = next(place for place, part in enumerate(parts) if holds_it(part))
    later = parts[place + 1 :] if isinstance(effect, t.Steps) else []
    if isinstance(effect, t.May) and effect.then and place == 0:
        later = [effect.then]
    first = _onward(parts[place], instruction)
    return t.Steps((first, *later)) if later else first
