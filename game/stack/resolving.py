"""The stack (405), and resolving spells and abilities (608)."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, cast

from apnap.constraints.conditions import intervening_if_holds
from apnap.game.combat import attacking
from apnap.game.core import zones
from apnap.game.core.interpreter import Scope, performers, run
from apnap.game.costs import payment, stand_ins, tapping_for_power
from apnap.game.events import happening, hosts, moving
from apnap.game.layers import bestowed
from apnap.game.query import exile_links, history, lost_targets
from apnap.game.stack import merging, rechecking
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Entry, Event
from apnap.model.node import Node, rewrite
from apnap.model.objects import Context, Obj, Oid, Stamp, index, with_entry
from apnap.model.types import PERMANENT_TYPES

if TYPE_CHECKING:
    from apnap.game.game import Game

SPLICED = "spliced"
_SLOTS = 20  # more than any one ability has targets


def push_ability(
    g: Game, ability: t.Ability, context: Context, batch: Stamp | None = None, reserved: Oid | None = None
) -> Oid:
    oid, player = reserved or g.new_id(), context.controller
    g.state.last_known.pop(oid, None)
    zones.add(g, oid, Obj(None, Zone.STACK, player, player, ability=ability, context=context, batch=batch))
    return oid


def _renumbered(effect: t.Effect, shift: int) -> t.Effect:
    """The effect with other slots for its targets."""

    def change(node: Node) -> Node:
        if isinstance(node, t.Target):
            return node.but(slot=node.slot + shift, other_than=tuple(slot + shift for slot in node.other_than))
        return t.Targeted(node.slot + shift) if isinstance(node, t.Targeted) else node

    return cast("t.Effect", rewrite(effect, change)) if shift else effect


@cache
def _joined(parts: tuple[t.Effect, ...]) -> t.Effect | None:
    """One effect, in which each part, and each repeat of a mode (700.2d), has targets of its own."""

    def unrolled(node: Node) -> Node:
        if not (isinstance(node, t.Modal) and node.repeat):
            return node
        return node.but(modes=tuple(_renumbered(mode, _SLOTS * n) for n in range(node.most) for mode in node.modes))

    steps = [_renumbered(rewrite(part, unrolled), _SLOTS * _SLOTS * place) for place, part in enumerate(parts)]
    return None if not steps else steps[0] if len(steps) == 1 else t.Steps(tuple(steps))


@cache
def spell_effects(abilities: tuple[t.Ability, ...]) -> tuple[t.Effect, ...]:
    """A gift is given before the printed instructions are followed (702.174j), and other keywords' parts after."""

    def place(ability: t.Ability) -> int:
        return 1 if not isinstance(ability, t.Keyword) else 0 if ability.name == "gift" else 2

    ordered = index(tuple(sorted(abilities, key=place))).unfolded
    return tuple(each.effect for each in ordered if isinstance(each, t.SpellEffect))


def instructions(g: Game, oid: Oid) -> t.Effect | None:
    """What the spell or ability does. For an Aura spell, that is only to have its target (303.4a)."""
    obj = g.obj(oid)
    if isinstance(obj.ability, t.Activated | t.Triggered | t.StateTriggered):
        return _joined((obj.ability.effect,))
    if g.is_a(oid, "aura"):
        wanted = tuple(quality for quality in g.qualities(oid, "enchant") if quality is not None)
        return t.Select(t.Target(0, wanted[0] if len(wanted) == 1 else t.AllOf(wanted) if wanted else t.AnyOf(())))
    if (host := merging.wanted_by(g, oid)) is not None:
        return t.Select(t.Target(0, host))
    spliced = dict(obj.context.notes).get(SPLICED, ()) if obj.context else ()
    return _joined(spell_effects(g.chars(oid).abilities) + spliced)


def resolve_top(g: Game) -> None:
    oid = g.engine.next_to_resolve(g)
    if g.engine.ready_to_resolve(g, oid):
        resolve(g, oid)


def _needs_no_target(g: Game, spell: Oid) -> bool:
    """With none, it goes on as a creature spell (702.103e, 702.140b)."""
    return bestowed.end_bestowal(g, spell) or merging.wanted_by(g, spell) is not None


def resolve(g: Game, oid: Oid) -> None:
    obj = g.obj(oid)
    assert obj.context is not None
    scope = Scope.of(obj.context)
    scope.controller = g.controller(oid)
    effect = instructions(g, oid)
    hosts.insist_unmoved(g, scope)
    condition = obj.ability.condition if isinstance(obj.ability, t.Triggered) else None
    if condition is not None and not g.allows(intervening_if_holds(condition, scope.copy())):
        g.note(f"the condition of {g.name_of(oid)} is no longer true, so it does nothing", "603.4")
    elif not rechecking.keep_legal_targets(g, oid, scope, effect) and not _needs_no_target(g, oid):
        g.note(f"{g.name_of(oid)} has no legal target left, so it does not resolve", "608.2b")
    else:
        g.note(f"{g.name_of(oid)} resolves", "608.2")
        if merging.wanted_by(g, oid) is not None and scope.targets.get(0):
            merging.mutate(g, oid, Oid(scope.targets[0][0]))
        elif obj.card is not None and not g.chars(oid).types.isdisjoint(PERMANENT_TYPES):
            _become_permanent(g, oid, scope)
        else:
            history.note_use(g, "resolved", scope.source, obj.ability)
            lost_targets.follow(g, scope, effect)
            tapping_for_power.after_resolving(g, obj.ability, scope.source)
            if obj.card is None and scope.event is not None and "madness" in scope.event.tags:
                _find_the_uncast_card(g, scope)
            _leave_stack(g, oid, "resolved")
    _leave_stack(g, oid)


def _become_permanent(g: Game, oid: Oid, scope: Scope) -> None:
    obj = g.obj(oid)
    entry = Entry(face=obj.face or 0, face_down=obj.face_down, copy=obj.copy)
    if g.is_a(oid, "aura"):
        entry = entry._replace(host=next(iter(scope.targets[0]), None), host_named=True)
    if "gift" in scope.paid:  # its trigger gives the gift to the opponent who was promised it (702.174b)
        entry = entry._replace(chosen=(("player", scope.notes["chosen player"]),))
    if convokers := scope.notes.get(stand_ins.CONVOKERS):
        entry = entry._replace(chosen=with_entry(entry.chosen, stand_ins.CONVOKERS, convokers))
    attacks = payment.ATTACKED in scope.notes  # 702.190b
    entry, tags = (
        entry._replace(tapped=attacks),
        ("resolve", "cast") if "cast" in scope.paid else ("resolve",),
    )
    sequels = [each for each in index(g.chars(oid).abilities).unfolded if isinstance(each, t.Aftereffect)]
    for event in happening.happen(
        g, [moving.move(g, oid, Zone.BATTLEFIELD, *tags, player=obj.controller, entry=entry)]
    ):
        if event.subject == oid and event.destination == Zone.BATTLEFIELD and event.result is not None:
            exile_links.hand_on(g, oid, event.result)
            if attacks:
                attacking.enter_attacking(g, [event.result], scope.notes[payment.ATTACKED])
            for sequel in dict.fromkeys(each for each in sequels if each.tag in scope.paid):
                run(g, Scope(event.result, scope.controller), sequel.effect)


def _find_the_uncast_card(g: Game, scope: Scope) -> None:
    """Where madness has put a card that was not cast, whatever knew it as the discarded card finds it (400.7k)."""
    exiled = scope.source
    if scope.event is None or exiled is None or exiled != scope.event.subject or exiled not in scope.follows:
        return
    card = scope.follows[exiled]
    if g.obj(card).zone in (Zone.STACK, *zones.HIDDEN):
        return
    for oid in g.state.zones[Zone.STACK]:
        context = g.obj(oid).context
        if context is None:
            continue
        event = context.event
        if exiled in dict(context.follows).values() or (event and "discard" in event.tags and event.subject == exiled):
            g.update(oid, context=context._replace(follows=(*context.follows, (exiled, card))))


def _leave_stack(g: Game, oid: Oid, *tags: str) -> None:
    if not g.in_zone(oid, Zone.STACK) or g.state.over:
        return
    if g.obj(oid).card is None:
        moving.cease_to_exist(g, oid)
    else:
        happening.happen(g, [moving.move(g, oid, Zone.GRAVEYARD, *tags)])


@performers(EventKind.COUNTER)
def _counter(g: Game, events: list[Event]) -> list[Event]:
    for event in events:
        g.note(f"{g.name_of(event.subject)} is countered", "701.6a")
    return events
