"""Events that happen to each member of a herd, and replacement effects of which there are any number.

One event stands for those of all the members only while no player could have it go differently for two of them: it
meets at most one replacement effect at a time, which does nothing but rewrite it.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from apnap.game.core.herds import Scatter
from apnap.game.events import replacing
from apnap.game.query import patterns
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.errors import DeadEnd
from apnap.model.events import Event
from apnap.model.facets import Facet
from apnap.model.objects import Oid, Player, with_counters
from apnap.model.terms import Num
from apnap.verify.shortcuts.herds import admission, libraries, members

if TYPE_CHECKING:
    from apnap.game.core.semantics import Overrides
    from apnap.game.game import Game

_FOR_EACH_MEMBER = (
    *(EventKind.MOVE, EventKind.DESTROY, EventKind.DRAW, EventKind.TAP, EventKind.UNTAP, EventKind.GAIN_CONTROL),
    *(EventKind.DAMAGE, EventKind.EXCESS_DAMAGE, EventKind.PUT_COUNTERS, EventKind.REMOVE_COUNTERS),
    *(EventKind.ATTACK, EventKind.UNBLOCKED),
)
_WITH_A_RESULT = ("lifelink", "infect", "wither")  # of which each source has an event of its own
Performer = Callable[["Game", list[Event]], list[Event]]


def _is_dealt_by_many(g: Game, event: Event) -> bool:
    """Any other source of damage is the one member whose ability deals it."""
    return event.kind == EventKind.DAMAGE and "combat" in event.tags and members.is_herd(g, event.source)


def is_many(g: Game, event: Event) -> bool:
    return _is_dealt_by_many(g, event) or (event.kind in _FOR_EACH_MEMBER and members.is_herd(g, event.subject))


def how_many(g: Game, event: Event) -> Num:
    return members.size(g, event.source if _is_dealt_by_many(g, event) else event.subject) if is_many(g, event) else 1


def review(g: Game, done: list[Event]) -> None:
    for event in done:
        if event.kind == EventKind.BLOCK and members.is_herd(g, event.source):
            raise DeadEnd  # as many attackers were split off as can be blocked
        if event.kind == EventKind.ATTACK and is_many(g, event):  # whether they attack alone is not worked out
            members.pass_over(g, EventKind.ATTACK, EventKind.UNBLOCKED)
        if members.is_herd(g, event.subject) and event.kind not in (*_FOR_EACH_MEMBER, EventKind.MANA):
            raise Scatter(f"an event ({event.kind}) is not modelled for any number of {g.name_of(event.subject)}")
        if event.result and event.kind == EventKind.MOVE and is_many(g, event) and not members.is_herd(g, event.result):
            raise Scatter(f"this way to move any number of {g.name_of(event.subject)} is not modelled")
        is_cleanup = (event.kind, event.detail) == (EventKind.STEP, TurnStep.CLEANUP)
        if is_cleanup and any(members.is_herd(g, oid) for oid in g.zone(Zone.HAND, g.state.active)):
            raise Scatter("a player may have any number of cards to discard")
    admission.insist_on_the_herds(g)


def _move(usual: Performer, g: Game, events: list[Event]) -> list[Event]:
    done = usual(g, events)
    for event in done:
        if event.kind == EventKind.MOVE and members.is_herd(g, event.subject) and event.result is not None:
            if event.destination == Zone.LIBRARY or g.obj(event.result).host is not None:
                raise Scatter(f"each {g.name_of(event.result)} would have a place of its own")
            members.resize(g, event.result, members.size(g, event.subject))
            g.pinned.add(event.result)  # the instruction may go on to speak of them all
    return done


def _create(usual: Performer, g: Game, events: list[Event]) -> list[Event]:
    moves = []
    for event in events:
        for face, count in event.parts:
            if isinstance(count, int):
                moves += usual(g, [event._replace(parts=((face, count),))])
            elif g.positive(count):
                if "attacking" in event.tags or "aura" in face.subtypes:
                    raise Scatter(f"a choice is made for each {face.name}")
                (move,) = usual(g, [event._replace(parts=((face, 1),))])
                members.resize(g, Oid(move.subject or 0), count)
                moves.append(move)
    return moves


def _damage_results(usual: Performer, g: Game, events: list[Event]) -> list[Event]:
    for event in events:
        has_more = event.source is not None and any(g.has(event.source, name) for name in _WITH_A_RESULT)
        if is_many(g, event) and (has_more or (_is_dealt_by_many(g, event) and isinstance(event.subject, Oid))):
            raise Scatter("the results of this damage are not modelled for any number of creatures")
    return usual(g, [e._replace(amount=e.amount * how_many(g, e)) if _is_dealt_by_many(g, e) else e for e in events])


def _addend(each: replacing.Effect) -> int | None:
    """What the effect adds to an amount, if that is all it does."""
    how = each.effect.how
    parts = how.to.parts if isinstance(how, t.ChangeAmount) and isinstance(how.to, t.Plus) else ()
    added = [part for part in parts if isinstance(part, int) and part > 0]
    return sum(added) if len(added) == len(parts) - 1 and t.EventAmount() in parts else None


def _only_rewrites_the_amount(each: replacing.Effect, event: Event) -> bool:
    effect = each.effect
    is_plain = isinstance(effect.how, t.Scale | t.ChangeAmount | t.Prevent) and effect.when.kind == event.kind
    is_plain = is_plain and not event.parts and not patterns.reads_quantity(effect.when)
    return is_plain and replacing.is_pure(effect) and footprints.writes(effect.how) in Facet.QUANTITY


def _added_among_others(g: Game, chooser: Player, event: Event, concerned: list[replacing.Effect]) -> Event | None:
    """Additions commute, so an order is told by how many of them come before each of the other effects."""
    left: dict[int, Num] = {}
    others = []
    for each in concerned:
        if (addend := _addend(each)) is not None:
            left[addend] = left.get(addend, 0) + g.engine.instances(g, each)
        elif members.is_herd(g, each.scope.source):
            raise Scatter(f"any number of {g.name_of(each.scope.source)} do more than add to an amount")
        else:
            others.append(each)
    now: Event | None = event
    while now is not None and g.positive(now.amount):
        for addend in left:
            count = members.some_of(g, chooser, "additions", left[addend]) if others else left[addend]
            now, left[addend] = now._replace(amount=now.amount + addend * count), left[addend] - count
        if not others:
            break
        place = g.choose(chooser, "the next replacement effect", "616.1", range(len(others)))
        now = replacing.rewritten(g, others.pop(place), now)
    return now


def _is_last_word(g: Game, each: replacing.Effect, after: Event | None, applied: replacing.Applied) -> bool:
    """Whether the same effect of another member would change nothing, and no other effect could come between."""
    is_idempotent = isinstance(each.effect.how, t.EntersTapped | t.ChangeDestination)
    return after is None or (is_idempotent and not replacing.concerned_with(g, after, applied))


def replaced(
    g: Game, event: Event, applied: replacing.Applied, concerned: list[replacing.Effect]
) -> tuple[Event | None, replacing.Applied] | None:
    """None if no herd has a part in it."""
    of_herds = any(members.is_herd(g, each.scope.source) for each in concerned)
    if not of_herds and not is_many(g, event):
        return None
    first, applied = concerned[0], applied.union(each.key for each in concerned)
    is_irregular = bool(g.setting.dropped) or replacing.is_no_effect_yet(g, event)  # which may wake others (614.16)
    if len(concerned) == 1 and replacing.is_pure(first.effect) and not is_irregular:
        after = replacing.rewritten(g, first, event)
        if after is not None and after.subject != event.subject and is_many(g, event):
            raise Scatter(f"any number of events would be turned on {g.name_of(after.subject)}")
        if not of_herds or _is_last_word(g, first, after, applied):
            return after, applied
    counters = event.entry.counters if event.kind == EventKind.MOVE else ()
    sized = (
        event if len(counters) != 1 else Event(EventKind.PUT_COUNTERS, event.result, event.player, None, counters[0][1])
    )
    if is_irregular or is_many(g, event) or not all(_only_rewrites_the_amount(each, sized) for each in concerned):
        raise Scatter("these replacement effects are not modelled for any number of objects")
    after = _added_among_others(g, replacing.affected_player(g, event), sized, concerned)
    if sized is not event:  # a permanent enters with them (122.6)
        count = after.amount if after and g.positive(after.amount) else 0
        after = event._replace(entry=event.entry._replace(counters=with_counters((), counters[0][0], count)))
    if after is not None and replacing.concerned_with(g, after, applied):
        raise Scatter("a replacement effect comes to apply in the midst of any number of others")
    return after, applied


def _draw(usual: Performer, g: Game, events: list[Event]) -> list[Event]:
    for event in events:
        if event.player is not None and libraries.IN_BULK not in event.tags:
            libraries.uncover(g, event.player, 1)
    plain = [event._replace(tags=tuple(tag for tag in event.tags if tag != libraries.IN_BULK)) for event in events]
    return _move(usual, g, plain)


OVERRIDES: Overrides = {
    "performers": {EventKind.MOVE: _move, EventKind.DRAW: _draw},
    "expansions": {EventKind.CREATE_TOKENS: _create, EventKind.DAMAGE: _damage_results},
}
