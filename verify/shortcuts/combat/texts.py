"""The text that can be at work during a combat, and what its footprint says of it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from apnap.game.core import aside, veiled
from apnap.game.core.interpreter import Scope
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.enums import Zone
from apnap.model.facets import EVERYTHING, NOTHING, Facet
from apnap.model.node import Node, descendants, find
from apnap.model.objects import Context, Oid, index

if TYPE_CHECKING:
    from apnap.game.game import Game

# No text that would change one of these is followed, so they are the same throughout.
FIXED = (
    Facet.CONTROL
    | Facet.NAME
    | Facet.MANA_COST
    | Facet.TYPES
    | Facet.ANY_TYPE
    | Facet.COLORS
    | Facet.CHOSEN
    | Facet.MODIFIERS
)
_FIXED_FOR_ONE = FIXED | Facet.OBJECTS | Facet.SOURCE | Facet.ATTACHMENTS
# To read one of these is to read what may be out of sight.
_HIDDEN = Facet.ZONES | Facet.HISTORY | Facet.COMBAT | Facet.DAMAGE | Facet.EFFECTS | Facet.TRIGGERS | Facet.MANA


class Text(NamedTuple):
    """An ability, or an effect that one has left behind."""

    node: Node  # a continuous effect, or a triggered ability
    scope: Scope
    condition: t.Condition | None = None
    is_at_work: bool = True  # it is not, until its card comes to another zone
    known: tuple[Oid, ...] = ()  # the objects that an effect remembers
    affected: tuple[Oid, ...] | None = None  # those that an effect changes for good
    duration: t.Duration | None = None

    @property
    def patterns(self) -> tuple[t.When, ...]:
        when = getattr(self.node, "when", ())
        return when if isinstance(when, tuple) else (when,)

    @property
    def trees(self) -> tuple[Node, ...]:
        return (self.node,) if self.condition is None else (self.node, self.condition)


def texts(g: Game) -> Iterator[Text]:
    for oid in dict.fromkeys((*aside.present(g), *g.engine.holders(g))):
        zone = g.obj(oid).zone
        for ability in _standing(g.chars(oid).abilities):
            if isinstance(ability, t.Static | t.Triggered) and zone in ability.zones:
                yield _of_ability(ability, g.scope(oid))
            elif isinstance(ability, t.StateTriggered) and zone == Zone.BATTLEFIELD:
                yield Text(ability, g.scope(oid))
    for oid, obj in g.state.objects.items():
        for roaming in veiled.ask(obj.card, _roaming) if obj.card else ():
            if obj.zone not in roaming.zones:
                yield _of_ability(roaming, g.scope(oid))._replace(is_at_work=False)
    for each in g.state.floating:
        affected = each.affected if isinstance(each.effect, t.Modify) else None
        yield _left_behind(each.effect, each.context, each.duration)._replace(affected=affected)
    yield from (_left_behind(each.ability, each.context, each.duration) for each in g.state.delayed)


@veiled.scan
def _standing(abilities: tuple[t.Ability, ...]) -> tuple[t.Ability, ...]:
    return tuple(
        each for each in index(abilities).unfolded if isinstance(each, t.Static | t.Triggered | t.StateTriggered)
    )


def _of_ability(ability: t.Static | t.Triggered, scope: Scope) -> Text:
    return Text(ability.effect, scope, ability.condition) if isinstance(ability, t.Static) else Text(ability, scope)


def _left_behind(node: Node, context: Context, duration: t.Duration | None) -> Text:
    return Text(node, Scope.of(context), known=tuple(_objects_in(context)), duration=duration)


def _objects_in(value: Any) -> Iterator[Oid]:
    if type(value) is Oid:
        yield value
    elif isinstance(value, tuple):
        for part in value:
            yield from _objects_in(part)


@lru_cache(maxsize=4096)
def _roaming(card: Card) -> tuple[t.Static | t.Triggered, ...]:
    abilities = (each for face in card.faces for each in index(face.abilities).unfolded)
    found = (each for each in abilities if isinstance(each, t.Static | t.Triggered))
    return tuple(each for each in found if not {Zone.BATTLEFIELD, Zone.STACK}.issuperset(each.zones))


def parts(tree: Node) -> tuple[Node, ...]:
    """A pattern's own reading is to hear events, which is dealt with apart. An ability inside does nothing yet."""
    return tuple(node for node in descendants(tree, t.Ability) if not isinstance(node, t.When | t.Ability))


def conjuncts(wanted: t.Filter) -> tuple[t.Filter, ...]:
    return wanted.parts if isinstance(wanted, t.AllOf) else (wanted,)


def is_fixed(wanted: Node) -> bool:
    """Whether an object that fits it now does for as long as it stays."""
    return all(node.own_reads() in _FIXED_FOR_ONE or _is_a_player_by_the_turn(node) for node in descendants(wanted))


def _is_a_player_by_the_turn(node: Node) -> bool:
    return isinstance(node, t.Ref) and node.own_reads() == Facet.TURN


@cache
def hidden_reads(tree: Node) -> Facet:
    """What it reads that can differ between two ways through a combat, beyond the objects that it names."""
    return footprints.union(map(_own_hidden_reads, parts(tree)))


def _own_hidden_reads(node: Node) -> Facet:
    reads = node.own_reads()
    if isinstance(node, t.Effect | t.Replacement | t.Cost):
        # It acts on what its references name, or on a library. But any permanent might help to pay a cost.
        is_routine = reads != EVERYTHING and not isinstance(node, t.Cost) and not reads & (Facet.MANA | Facet.HISTORY)
        return NOTHING if is_routine or isinstance(node, t.ChangeDestination) else EVERYTHING
    if isinstance(node, t.Ref):
        if _takes_only_players(getattr(node, "filter", None)) or _is_a_player_by_the_turn(node):
            return NOTHING
        if Facet.MARKS in reads:  # it names whatever bears a designation
            return EVERYTHING
    return reads & (_HIDDEN | Facet.LIFE | Facet.TAPPED | Facet.TURN)


def _takes_only_players(wanted: object) -> bool:
    if isinstance(wanted, t.AllOf):
        return any(map(_takes_only_players, wanted.parts))
    return isinstance(wanted, t.IsPlayer | t.Opponent)


@cache
def writes(tree: Node) -> Facet:
    return footprints.union(map(_own_writes, parts(tree)))


def _own_writes(node: Node) -> Facet:
    """These kinds declare more than this short cut could follow, and do less."""
    if isinstance(node, t.May | t.Instead) or (isinstance(node, t.Apply) and isinstance(node.effect, t.Modify)):
        return Facet.CHOICE  # besides what is inside
    if isinstance(node, t.Move):
        return EVERYTHING if node.to == Zone.BATTLEFIELD or node.until_this_leaves else Facet.MOVES
    if isinstance(node, t.CreateTokens) and not _makes_a_bystander(node):
        return EVERYTHING
    return node.own_writes()


def _makes_a_bystander(node: t.CreateTokens) -> bool:
    return isinstance(node.token, t.Face) and not (node.attacking or node.attached_to or node.exceptions)


def brings_text(tree: Node) -> bool:
    """Whether an ability that it grants, or a token that it makes, could do anything unasked."""
    tokens = find(tree, t.Face)
    abilities = (*(each.ability for each in find(tree, t.Grant)), *(each for it in tokens for each in it.abilities))
    is_idle = all(isinstance(each, t.Activated | t.Keyword) for each in index(abilities).unfolded)
    return not is_idle or any(each.supertypes or "aura" in each.subtypes for each in tokens)
