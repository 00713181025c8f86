"""What a listed board shows of the time before play begins, and what it leaves unsaid."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from apnap.game.core import aside, copiable
from apnap.game.core.interpreter import run
from apnap.game.query import history, references
from apnap.model import digital
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.events import Event
from apnap.model.node import Node, descendants, find
from apnap.model.objects import Context, Obj, Oid, index, with_entry
from apnap.model.state import Floating
from apnap.model.terms import ge

if TYPE_CHECKING:
    from apnap.game.game import Game

NO_PAST = "nothing happened before play begins, beyond what the board shows"
NO_COMMANDER_PAST = "before play begins no commander was cast or dealt combat damage, beyond what the board says"

# Questions about the game so far, and those that a permanent asks about its own life so far.
_OF_THE_GAME = frozenset(
    {
        *(t.Happened, t.CastBefore, t.PowerAttackedWith, t.OpponentsAttacked, t.FirstCombatIsOver),
        *(t.TurnsBegun, t.InExtraTurn, t.Temptations, t.OnceForItsName, t.Intensity),
        *(t.Monarch, t.Blessed, t.TimeIs, t.MostSpellsLastTurn),
        *(t.RingBearer, t.Speed, t.Venture, t.Initiative, t.DungeonsCompleted),
    }
)
_OF_A_PERMANENT = (
    *(
        t.TimesPaid,
        t.ExiledWithThis,
        t.Paid,
        t.ClassLevel,
        t.PairedWith,
        t.Adopted,
        t.CreatedWithThis,
        t.OnlyOnce,
        t.Materials,
        t.OnceEachTurn,
        t.TimesMutated,
        t.Convokers,
    ),
)
_REMEMBERED_STATUSES = ("monstrous", "renowned", "solved", "suspected", "harnessed", "new_to_its_controller")
_KEYS = {
    "creature type": "type",
    "basic land type": "type",
    "card type": "type",
    "land type": "type",
    "opponent": "player",
}


def key_of(what: str) -> str:
    """Under which name an object remembers a choice."""
    return _KEYS.get(what, what)


@lru_cache(maxsize=4096)
def choices_on_entering(face: t.Face) -> tuple[tuple[str, t.Effect], ...]:
    """What is chosen for such a permanent as it enters, each with the instruction that chooses it."""
    found: list[tuple[str, t.Effect]] = []
    own = [each.effect for each in index(face.abilities).static if isinstance(each.effect, t.Replace)]
    for how in (each.how for each in own if each.when.subject == t.Is(t.This())):
        for node in descendants(how, t.Ability) if isinstance(how, t.AsEnters) else ():
            if isinstance(node, t.Choose | t.ChooseColorBut):
                found.append((node.what if isinstance(node, t.Choose) else "color", node))
            elif isinstance(node, t.TakeShape):
                found.append(("shape", node))
            elif isinstance(node, t.OneOf) and anchor_words(node):
                found.append((references.ANCHOR, node))
    return tuple(found)


def anchor_words(choice: t.Effect) -> list[str]:
    return [each.word for each in find(choice, t.EntersWithAnchor)]


def fill_in(g: Game) -> None:
    """Call once everything is placed and attached."""
    if not g.vocabulary.kinds.isdisjoint(_OF_THE_GAME):
        g.assume(NO_PAST)
    for convention in _digital_conventions(g.vocabulary.nodes):
        g.assume(convention)
    if any(side.commanders for side in g.state.sides.values()):
        g.assume(NO_COMMANDER_PAST)
    for oid in aside.present(g):
        face = copiable.copiable(g.obj(oid))
        if _asks_about_its_past(face) or face.doors or face.prepare_spell:
            g.assume(NO_PAST)
        _make_choices(g, oid, face)
        if "saga" in face.subtypes:
            _read_chapters(g, oid, face)
    if g.may_meet(t.Happened):
        history.record(g, [event for oid in aside.present(g) for event in _shown(g, oid, g.obj(oid))])


@lru_cache(maxsize=256)
def _digital_conventions(nodes: frozenset[Node]) -> tuple[str, ...]:
    return tuple(sorted(filter(None, set(map(digital.convention_for, nodes)))))


@lru_cache(maxsize=4096)
def _asks_about_its_past(face: t.Face) -> bool:
    """Abilities that trigger as it enters are behind it."""

    def is_over(ability: t.Ability) -> bool:
        on_entering = isinstance(ability, t.Triggered) and all(map(_is_own_entry, ability.when))
        return on_entering or (isinstance(ability, t.Static) and _is_own_entry(getattr(ability.effect, "when", None)))

    abilities = [each for each in index(face.abilities).unfolded if not isinstance(each, t.Keyword)]
    nodes = [node for ability in abilities if not is_over(ability) for node in descendants(ability)]
    return any(map(_remembers, nodes)) or any(getattr(node, "until_this_leaves", False) for node in descendants(face))


def _remembers(node: Node) -> bool:
    match node:
        case t.Status(name=name):
            return name in _REMEMBERED_STATUSES
        case t.Activated(per_turn=int()) | t.Triggered(per_turn=int()) | t.Modal(fresh=True):
            return True
    return isinstance(node, _OF_A_PERMANENT)


def _is_own_entry(when: object) -> bool:
    return isinstance(when, t.When) and when.destination == Zone.BATTLEFIELD and when.subject == t.Is(t.This())


def _make_choices(g: Game, oid: Oid, face: t.Face) -> None:
    """Whatever the board leaves out is its controller's open choice."""
    for what, choice in choices_on_entering(face):
        if key_of(what) in dict(g.obj(oid).chosen):
            continue
        if what == references.ANCHOR:
            word = g.choose(g.controller(oid), f"the ability of {g.name_of(oid)}", "614.12c", anchor_words(choice))
            g.update(oid, chosen=with_entry(g.obj(oid).chosen, references.ANCHOR, word))
        else:
            run(g, g.scope(oid), choice)


def _read_chapters(g: Game, oid: Oid, face: t.Face) -> None:
    """A Saga keeps what its earlier chapters gave it. What they did to anything else, a board cannot show."""
    obj = g.obj(oid)
    for ability in index(face.abilities).triggered:
        chapters = find(ability.provided, t.ReachesChapter) if ability.provided else ()
        if not any(g.branch(ge(g.counters(oid, "lore"), chapter.number)) for chapter in chapters):
            continue
        for step in ability.effect.steps if isinstance(ability.effect, t.Steps) else (ability.effect,):
            if isinstance(step, t.Apply) and step.duration is None and _changes_itself(step.effect):
                g.state.floating += (Floating(step.effect, Context(oid, obj.controller), obj.stamp, None, (oid,)),)
                g.touch()
            else:
                g.assume(NO_PAST)


def _changes_itself(effect: t.Continuous) -> bool:
    if not isinstance(effect, t.Modify) or effect.what != t.This():
        return False
    return all(isinstance(change, t.Grant) for change in effect.changes)


def _shown(g: Game, oid: Oid, obj: Obj) -> Iterator[Event]:
    """Under another's control, a summoning-sick permanent may merely have changed hands."""
    if obj.controller == obj.owner and (obj.sick is True or (g.may_meet(t.Happened) and g.branch(obj.sick))):
        yield Event(EventKind.MOVE, oid, obj.controller, destination=Zone.BATTLEFIELD, result=oid)
    if g.positive(obj.damage):
        yield Event(EventKind.DAMAGE, oid, amount=obj.damage)
