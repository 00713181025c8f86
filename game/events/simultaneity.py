"""Instructions that take the place of one of several simultaneous events.

By the rules they are followed together with the other events (614.6). The engine performs those first, and then follows
each instruction in turn. That is the same if no part can tell whether the others have happened, so each part is tried
first, and last, on a copy of the game. If that changes what happens, what triggers or where the game ends up, the line
is unsupported.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING, Any

from apnap.game.core import lookahead, seating
from apnap.game.core.interpreter import run
from apnap.game.events import happening, replacing
from apnap.game.events.counters import placings
from apnap.game.query.state_key import state_key
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.objects import Oid
from apnap.model.state import Trigger
from apnap.model.terms import le

if TYPE_CHECKING:
    from apnap.game.game import Game

_OTHER_EVENTS = -1  # among the parts, each of which is otherwise the place of a sequel


def _comes_afterwards(sequel: replacing.Sequel) -> bool:
    """Draws wait for the rest of the event (121.7). So does the rest of a prevention effect (615.5), to which every
    replacement effect can therefore apply anew."""
    effect, scope = sequel
    return not scope.applied or isinstance(effect.steps[0] if isinstance(effect, t.Steps) else effect, t.Draw)


def counters_for_damage(g: Game, sequels: list[replacing.Sequel]) -> list[Event]:
    """Takes out the sequels that only put counters in place of damage, and gives their events. These join the results
    of the other damage, so they need no trial."""
    events = []
    for place, (effect, scope) in reversed(list(enumerate(sequels))):
        is_damage = (
            scope.event is not None and scope.event.kind == EventKind.DAMAGE and not _comes_afterwards((effect, scope))
        )
        if is_damage and isinstance(effect, t.PutCounters) and isinstance(effect.on, t.This | t.Role):
            del sequels[place]
            events += placings(g, scope, effect)
    return events


def ending_the_game(g: Game, events: list[Event], sequels: list[replacing.Sequel]) -> list[Event]:
    """The losses that end the game just as permanents are saved from destruction (704.3). They are performed last,
    since nothing is followed once the game is over. They are settled already, and no trigger can matter any more."""
    losses = [event for event in events if event.kind == EventKind.LOSE_GAME]
    replaced = (None if _comes_afterwards(sequel) else sequel[1].event for sequel in sequels)
    if not losses or not all(event and event.kind == EventKind.DESTROY for event in replaced):
        return []
    losers = {event.player for event in losses if event.player is not None and g.in_game(event.player)}
    return losses if g.branch(le(seating.remaining(g) - len(losers), 1)) else []


def _is_alone(events: list[Event], sequels: list[replacing.Sequel]) -> bool:
    """Whether there is one instruction, and nothing else but the move that it is written after."""
    if len(sequels) > 1:
        return False
    replaced = sequels[0][1].event
    assert replaced is not None
    return all(
        event.kind in (EventKind.MOVE, EventKind.DESTROY) and event.subject == replaced.subject for event in events
    )


def one_after_another(g: Game, events: list[Event], sequels: list[replacing.Sequel]) -> list[replacing.Sequel]:
    """The sequels in the order in which to follow them once the events have been performed."""
    together = [sequel for sequel in sequels if not _comes_afterwards(sequel)]
    if together and not _is_alone(events, together):
        parts = [*[_OTHER_EVENTS] * bool(events), *range(len(together))]
        orders = (parts[place:] + parts[:place] for place in range(len(parts)))
        results = (set(lookahead.lines(g, partial(_result, events=events, sequels=together, order=o))) for o in orders)
        usual = next(results)
        if None in usual or any(other != usual for other in results):
            names = dict.fromkeys(g.name_of(scope.source) if scope.source else "a rule" for _, scope in together)
            raise Unsupported(
                f"following the replacement of {', '.join(names)} together with the other events of that moment is not"
                " modelled, and here it could make a difference (614.6)"
            )
    return together + [sequel for sequel in sequels if _comes_afterwards(sequel)]


def _result(g: Game, events: list[Event], sequels: list[replacing.Sequel], order: list[int]) -> Hashable:
    """All that comes of the parts in this order, or None if an ability would trigger on several of them as one."""
    newest, sequels = g.state.clock, [(effect, scope.copy()) for effect, scope in sequels]
    happened: dict[int, list[Event]] = {part: [] for part in order}
    fired: dict[int, tuple[Trigger, ...]] = {}

    def note(part: int, game: Game, what: str, detail: Any) -> None:
        if game is g and what == "happened":
            happened[part] += detail
        if witness:  # a sweep must know of every event that could wake an ability
            witness(game, what, detail)

    def known(entity: object) -> object:
        """The ids of new objects depend on the order."""
        return None if isinstance(entity, Oid) and entity > newest else entity

    witness = g.setting.witness
    try:
        for part in order:
            g.setting.witness, waiting = partial(note, part), len(g.state.waiting)
            if part != _OTHER_EVENTS:
                run(g, sequels[part][1], sequels[part][0])
            elif not g.state.over:
                happening.perform(g, [event for event in events if _is_still_possible(g, event)], None, sequels)
            fired[part] = g.state.waiting[waiting:]
    finally:
        g.setting.witness = witness
    if _share_a_trigger(happened, fired):
        return None
    g.state.history = ()  # it holds the same events, in the order tried
    g.touch()
    done = Counter(
        (event.kind, known(event.subject), event.player, event.amount, event.destination, event.detail)
        for each in happened.values()
        for event in each
    )
    # A trigger that keeps its event is told from others by that, in the state's key.
    triggered = Counter(
        (None if context.event else part, ability, known(context.source))
        for part in order
        for ability, context in fired[part]
    )
    return frozenset(done.items()), frozenset(triggered.items()), state_key(g)


def _is_still_possible(g: Game, event: Event) -> bool:
    return event.subject is None or event.kind == EventKind.MANA or g.exists(event.subject)


def _share_a_trigger(happened: dict[int, list[Event]], fired: dict[int, tuple[Trigger, ...]]) -> bool:
    """Whether a "one or more" ability triggered on two parts, or may have been kept from it only by a limit."""
    first_part: dict[Hashable, int] = {}
    for part, triggers in fired.items():
        for ability, context in triggers:
            if isinstance(ability, t.Triggered) and (ability.batched or ability.per not in (None, "unit")):
                elsewhere = {event.kind for other in happened if other != part for event in happened[other]}
                is_limited = ability.per_turn is not None and any(when.kind in elsewhere for when in ability.when)
                if is_limited or first_part.setdefault((ability, context.source), part) != part:
                    return True
    return False
