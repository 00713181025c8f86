"""What defines X (107.3)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import substitute
from apnap.cards.grammar.build import IS_THIS, NESTED, entering, instructions, steps
from apnap.cards.grammar.parser import Refusal
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.node import Node, children, descendants, find

NOTED_X = t.AmountThisWay("X")


def _sharing_x(node: Node) -> tuple[Node, ...]:
    """Several players who each choose what to pay have each their own X."""
    own = {offer for offer in find(node, t.EachMayPay) if find(offer, t.ChosenX)}
    return descendants(node, (*NESTED, t.EachMayPay) if own else NESTED)


def uses_x(node: Node) -> bool:
    return any(part is t.X() or (isinstance(part, t.ManaCost) and "X" in part.symbols) for part in _sharing_x(node))


def _noting_x(effect: t.Effect, amount: t.Amount) -> t.Effect:
    """X is worked out just before its first use. Targets are announced earlier, so they cannot wait for that."""
    parts = instructions(effect)
    first = next(index for index, step in enumerate(parts) if uses_x(step))
    if any(uses_x(node) for node in (*find(effect, t.Target), *find(effect, t.ManaCost, NESTED))):
        raise Refusal("X could change between its uses")
    if isinstance(amount, Node) and find(amount, t.ThisWay) and len(find(parts[first], t.Effect)) > 1:
        raise Refusal("it is not clear when X is worked out")
    setting = [part for start in find(effect, t.Apply) for part in find(start, t.SetPT)] + [*find(effect, t.SetLife)]
    if _may_be_negative(amount) and any(map(uses_x, setting)):
        raise Refusal("a negative X would count as 0 in only some of its uses")
    return steps(*parts[:first], t.NoteAmount("X", amount), *substitute(parts[first:], t.X(), NOTED_X))


def with_noted_x(effect: t.Effect) -> t.Effect | None:
    """The effect, for an X that has been noted before it. None if a target or a part of a mana cost needs X."""
    effect = substitute(effect, t.ManaCost(("X",)), t.ManaCost(("1",), times=NOTED_X))
    if any(uses_x(node) for node in (*find(effect, t.Target), *find(effect, t.ManaCost, NESTED))):
        return None
    return substitute(effect, t.X(), NOTED_X)


def as_x(amount: t.Amount, users: tuple[Node, ...]) -> t.Amount:
    """A negative X counts as 0 as a bound or as a change to a number, though not where it sets one (107.1b)."""
    kinds = (t.AddPT, t.ChangeAmount, t.Measures, t.Totalling)
    parts = (part for user in users for kind in kinds for part in find(user, kind))
    if not isinstance(amount, Node) or not any(map(uses_x, parts)):
        return amount
    return t.NotNegative(amount) if _may_be_negative(amount) else amount


def _may_be_negative(amount: t.Amount) -> bool:
    parts = descendants(amount, t.Ref) if isinstance(amount, Node) else ()
    return any(_is_changeable(part) or (isinstance(part, t.Times) and part.left == -1) for part in parts)


def read_later(tree: Node) -> list[Node]:
    """What is in the rules that the tree lays down, to be read whenever they apply. The engine works out the amounts
    of other continuous effects as those begin."""
    settled = (t.Modify, t.CostChange, t.ManaCost, t.Target, t.Chosen, t.Ability)
    rules = [start.effect for start in find(tree, t.Apply) if not isinstance(start.effect, settled)]
    return [node for effect in rules for node in descendants(effect, settled)]


def define_x(effect: t.Effect, amount: t.Amount, lasting: bool = False) -> t.Effect:
    """X is worked out once (608.2h). Where only one instruction uses it, the tree simply works it out there."""
    if not uses_x(effect):
        raise Refusal("it defines an X that it does not use")
    if lasting or (isinstance(amount, Node) and t.X() in read_later(effect)):
        return _noting_x(effect, amount)
    # Any instruction may be replaced by one that changes what X counts.
    if isinstance(amount, Node) and any(sum(map(uses_x, each.steps)) > 1 for each in find(effect, t.Steps)):
        return _noting_x(effect, amount)
    for cost in find(effect, t.ManaCost, NESTED):
        if cost.symbols == ("X",):
            effect = substitute(effect, cost, t.ManaCost(("1",), times=amount))
    return substitute(effect, t.X(), as_x(amount, (effect,)))


def _is_changeable(node: Node) -> bool:
    return isinstance(node, t.Stat) and node.name in ("power", "toughness", "life")


def check_x(ability: t.Ability, face: t.Face) -> None:
    """Refuses an X that no cost of the ability, or of the spell that it may look back at (107.3m), announces."""
    for nested in descendants(ability, NESTED):
        if isinstance(nested, NESTED):
            for inner in children(nested):
                if isinstance(inner, t.Ability):
                    check_x(inner, t.Face(""))
    if isinstance(ability, t.Keyword):
        for meant in ability.means:
            check_x(meant, face)
    elif find(ability, t.ChosenX, (*NESTED, t.EachMayPay)) and _announces(ability, face):
        raise Refusal("it has two values for X")
    elif uses_x(_apart_from_paying_x(ability)) and not _announces(ability, face):
        raise Refusal("nothing defines X")


def _offers_with_x(ability: t.Ability) -> list[t.MayPay]:
    return [each for each in find(ability, t.MayPay, t.Ability) if any(map(uses_x, each.costs))]


def with_x_chosen(ability: t.Ability) -> t.Ability:
    """A triggered ability has no cost to announce an X for, so you choose it as you pay (107.3f)."""
    for offer in _offers_with_x(ability) if isinstance(ability, t.Triggered) else ():
        if offer.who is t.You() and not any(isinstance(cost, t.ChosenX) for cost in offer.costs):
            ability = substitute(ability, offer, offer.but(costs=(*offer.costs, t.ChosenX(0))))
    return ability


def _apart_from_paying_x(ability: t.Ability) -> t.Ability:
    """Without the one offer that gives X its value, and what follows from it. Targets are announced before that."""
    offers = _offers_with_x(ability)
    if len(offers) != 1 or any(map(uses_x, find(ability, t.Target, t.Delayed))):
        return ability
    is_open = any(isinstance(cost, t.ChosenX) for cost in offers[0].costs)
    if is_open and isinstance(whole := getattr(ability, "effect", None), t.Steps) and offers[0] in whole.steps:
        return ability.but(effect=t.Steps(whole.steps[: whole.steps.index(offers[0])]))
    return substitute(ability, offers[0], offers[0].otherwise) if is_open else ability


def _announces(ability: t.Ability, face: t.Face) -> bool:
    in_mana_cost = "X" in (face.cost or ())
    match ability:
        case t.Activated(costs=costs):
            return any(map(uses_x, costs))
        case t.AdditionalCost(tag=tag):
            return tag is None
        case t.AlternativeCost():
            return in_mana_cost
        case t.Morph() | t.Suspend():
            return True
        case t.SpellEffect():
            return in_mana_cost or any(isinstance(a, t.AdditionalCost) and uses_x(a) for a in face.abilities)
        case t.Triggered(when=(event,)) if event is t.When(EventKind.TURN_FACE_UP, subject=IS_THIS):
            return any(uses_x(morph) for morph in find(face, t.Morph, t.Grant))
        case t.Triggered(when=(event,)) | t.Static(effect=t.Replace(when=event)):
            return in_mana_cost and (event is entering() or (event.kind == EventKind.CAST and event.subject is IS_THIS))
    return False
