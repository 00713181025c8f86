"""Linked abilities (607): what an ability says was chosen, exiled or paid, another must provide."""

from __future__ import annotations

from apnap.cards.grammar.binding import antecedents
from apnap.cards.grammar.build import NESTED, THIS, YOU
from apnap.cards.grammar.parser import Refusal
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.node import Node, descendants, find

_REMEMBERED_AS = {
    "opponent": "player",
    "creature type": "type",
    "basic land type": "type",
    "card type": "type",
    "land type": "type",
}
_CHOICES = {
    "color": {"color"},
    "type": {"creature type", "basic land type", "land type", "card type"},
    "name": {"name"},
}


def _does(node: Node, verb: str) -> bool:
    if isinstance(node, t.DigUntil):
        return verb == ("exiled" if node.exile else "revealed")
    if isinstance(node, t.Move):
        return verb == "exiled" and node.to == Zone.EXILE and node.what is not THIS
    return type(node) in antecedents.RESULTS and antecedents.result_of(node).verb == verb


def costs_are_there(ability: t.Ability, face: t.Face) -> None:
    """A spell that speaks of what it has not done itself needs just one additional cost that did it."""
    own = descendants(ability, (t.Grant, t.Face)) if isinstance(ability, t.SpellEffect) else ()
    if t.Devotion("the chosen color", YOU) in descendants(ability) and t.Choose("color") not in descendants(face):
        raise Refusal("no color is chosen")
    for verb in antecedents.DONE_BY_COSTS:
        if t.ThisWay(verb) in own:
            paid = sum(_does(part, verb) for cost in find(face, t.AdditionalCost) for part in descendants(cost))
            if paid != (0 if any(_does(part, verb) for part in own) else 1):
                raise Refusal(f"it is not clear what was {verb}")


def color_is_chosen(ability: t.Ability, face: t.Face) -> None:
    if find(ability, t.ChosenColorIs) and not (
        find(ability, t.ChosenColorIs, t.Grant) and t.Choose("color") in find(face, t.Choose)
    ):
        raise Refusal("it is linked to an ability that is missing or not understood")


def one_ability_chooses(ability: t.Ability, face: t.Face) -> None:
    """A permanent remembers one choice of each kind, so another ability's would take the place of it (607.2d)."""

    def kinds(tree: Node) -> set[str]:
        return {_REMEMBERED_AS.get(each.what, each.what) for each in find(tree, t.Choose, (t.Grant, t.Face))}

    lasting = {kind for each in face.abilities if isinstance(each, t.Static) for kind in kinds(each)}
    if isinstance(ability, t.Activated | t.Triggered) and lasting & kinds(ability):
        raise Refusal("it could be linked to more than one ability")
    given = [each for each in find(ability, t.Modify) if each.what is not THIS]
    if any(find(change, t.Choose, t.Keyword) for each in given for change in each.changes):
        raise Refusal("giving another object an ability that makes a lasting choice is not modelled")


def links_are_made(ability: t.Ability, face: t.Face) -> None:
    """Linked abilities (607): a choice, an exiled card or a paid cost needs the ability that provides it."""
    own = descendants(ability, NESTED)
    chosen = {choice.what for choice in find(face, t.Choose, NESTED)}
    chosen |= {"color" for _ in (*find(ability, t.ColorNamedBy), *find(face, t.ChooseColorBut, NESTED))}
    chosen |= {choice.what for choice in find(ability, t.ChooseForNow, NESTED)}
    priced = (t.AdditionalCost, t.AlternativeCost, t.MayCast, t.CastFrom)
    tags = {cost.tag or "" for cost in (*descendants(face, NESTED), *descendants(ability)) if isinstance(cost, priced)}
    for node in descendants(ability):
        match node:
            case t.HasChosen(what=what):
                linked = bool(chosen & _CHOICES[what])
            case t.ChosenColor():
                linked = "color" in chosen
            case t.NumberChosenForThis():
                linked = "number" in chosen
            case t.ChosenPlayer():
                linked = bool(chosen & {"player", "opponent"})
            case t.ExiledWithThis():
                linked = any(t.exilings(each) for each in face.abilities)
            case t.TimesPaid(tag=tag):
                linked = any(tag in (each, each.partition(" {")[0]) for each in tags)
            case _:
                continue
        if not linked or (node not in own and not isinstance(node, t.TimesPaid)):
            raise Refusal("it is linked to an ability that is missing or not understood")


def exile_links_are_clear(ability: t.Ability, face: t.Face) -> None:
    readers = find(ability, t.ExiledWithThis)
    if any(reader.by_one for reader in readers) and sum(bool(t.exilings(each)) for each in face.abilities) > 1:
        raise Refusal("it could be linked to more than one ability")
    is_spell = "instant" in face.types or "sorcery" in face.types
    unlinked = (t.AlternativeCost, t.AdditionalCost) if is_spell else t.AlternativeCost  # 607.2q
    for node in descendants(face, NESTED) if readers else ():
        is_a_cost = isinstance(node, unlinked) and t.exilings(node)
        is_delve = isinstance(node, t.Keyword) and node.name == "delve"
        if is_a_cost or is_delve or (isinstance(node, t.CounterSpell) and node.to == Zone.EXILE):
            raise Refusal("being linked to what a spell's cost or a countering exiles is not modelled")
    if any(find(grant, t.Hideaway) for grant in find(ability, t.Grant)):
        raise Refusal("granting hideaway is not modelled")
