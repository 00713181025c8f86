"""Permanents that enter at one time. None is judged by what is done as another enters (614.12), and what is done as
one enters can move none of them (614.13a, 614.13c)."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cache
from typing import TYPE_CHECKING

from apnap.game.core import seating
from apnap.game.core.interpreter import statuses
from apnap.game.events import replacing
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Unsupported
from apnap.model.events import Event
from apnap.model.node import Node, descendants, rewrite
from apnap.model.objects import Oid
from apnap.model.terms import same

if TYPE_CHECKING:
    from apnap.game.game import Game

_ENTERING = t.Status("about_to_enter")
MOVES = (t.Move, t.Sacrifice, t.Discard)
# Instructions that leave the game as it is.
_HARMLESS = (t.Steps, t.If, t.May, t.OneOf, t.Attempt, t.Choose, t.Reveal, t.Select, t.ReplaceEntry, t.FlipCoin)


@statuses(_ENTERING.name)
def _is_entering(g: Game, oid: Oid) -> bool:
    return oid in g.state.entering


def _without_entrants(ref: t.Ref) -> t.Ref:
    if isinstance(ref, t.Labelled):
        return ref.but(ref=_without_entrants(ref.ref))
    return ref.but(filter=t.AllOf((ref.filter, t.Not(_ENTERING)))) if isinstance(ref, t.Chosen | t.Each) else ref


@cache
def sparing_entrants(effect: t.Effect) -> t.Effect:
    """An "as it enters" instruction that can move nothing which is entering, though it may reveal such a card."""

    def spare(node: Node) -> Node:
        return node.but(what=_without_entrants(node.what)) if isinstance(node, MOVES) else node

    spared: t.Effect = rewrite(effect, spare)
    return spared


@cache
def acts(effect: t.Replace) -> bool:
    """Whether applying the effect can change the game, and not only the event."""
    parts = descendants(effect.how, t.Ability) if isinstance(effect.how, t.AsEnters) else ()
    return any(isinstance(node, t.Effect) and not isinstance(node, _HARMLESS) for node in parts)


def in_order(g: Game, events: list[Event], applied: replacing.Applied) -> list[Event]:
    """Those whose entering changes the game come last, after copies, which may turn out to be such. Their
    players go in APNAP order and each orders their own (616.1)."""
    effects = {
        event: [each.effect for each in replacing.concerned_with(g, event, applied)]
        for event in events
        if event.subject in g.state.entering
    }
    acting = [event for event in effects if any(map(acts, effects[event]))]
    others = [event for event in events if event not in acting]
    others.sort(key=lambda event: any(type(each.how) in replacing.CLASS_OF for each in effects.get(event, ())))
    if len(acting) < 2 or not g.engine.entering_order_may_matter(each for event in acting for each in effects[event]):
        return others + acting
    for player in seating.in_turn_order(g, [event.player or "" for event in acting], "choose"):
        own = [event for event in acting if event.player == player]
        while own:
            others.append(g.choose(player, "whose entering is next", "616.1", own, lambda one: g.name_of(one.subject)))
            own.remove(others[-1])
    return others


def departed(g: Game) -> list[Oid]:
    """The permanents that have left so far as these enter."""
    return [] if g.opening is None else [oid for oid in g.opening.zone(Zone.BATTLEFIELD) if not g.exists(oid)]


def _watches_leaving(node: Node) -> bool:
    whens = node.when if isinstance(node, t.Triggered) else (node.when,) if isinstance(node, t.Replace) else ()
    return any(
        w.kind == EventKind.MOVE and w.destination != Zone.BATTLEFIELD and w.subject is not t.Is(t.This())
        for w in whens
    )


def insist_unwatched(g: Game, earlier: list[Oid]) -> None:
    """What several permanents take as they enter leaves at one time, but the engine takes it in turns."""
    if len(departed(g)) > len(earlier):
        watchers = [node for oid in earlier for ability in g.chars(oid).abilities for node in descendants(ability)]
        watchers += [node for node in g.vocabulary.nodes if isinstance(node, t.Triggered) and node.batched]
        if any(map(_watches_leaving, watchers)):
            raise Unsupported("watching all that several permanents take as they enter is not modelled (614.13)")


def _outlook(g: Game, event: Event, applied: replacing.Applied) -> dict[Hashable, Event | None]:
    return {
        each.key: replacing.rewritten(g, each, event) if replacing.is_pure(each.effect) else None
        for each in replacing.concerned_with(g, event, applied)
    }


def insist_unchanged(g: Game, opening: Game, event: Event, applied: replacing.Applied) -> None:
    """For a permanent whose turn comes after something was done as another entered. Its own conditions, and all
    amounts, are read in the game as it now is."""
    hows = [part for each in replacing.concerned_with(g, event, applied) for part in descendants(each.effect.how)]
    misses_one = bool(departed(g)) and any(
        isinstance(how, t.EntersAsCopy | t.EntersAsCopyExcept | t.EntersBecoming) for how in hows
    )
    if misses_one or not same(_outlook(opening, event, applied), _outlook(g, event, applied)):
        raise Unsupported(
            f"what was done as another permanent entered bears on how {g.name_of(event.subject)} enters with it,"
            " which is not modelled (614.12)"
        )
