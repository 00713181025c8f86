"""Which permanents can change, or die, because of what becomes of others."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from apnap.game.core import aside
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.enums import Until, Zone
from apnap.model.facets import EVERYTHING, NOTHING, Facet
from apnap.model.node import Node, find
from apnap.model.objects import Oid, Player
from apnap.verify.shortcuts.combat import texts
from apnap.verify.shortcuts.combat.sight import Sight, Unforeseeable
from apnap.verify.shortcuts.combat.texts import Text

if TYPE_CHECKING:
    from apnap.game.core.interpreter import Scope
    from apnap.game.game import Game

Causes = dict[Oid, set[Oid]]  # for each object that can be changed, those whose fate or state can change it
_ATTACKING = t.Status("attacking")
_CHANGED_BY_DECLARING = Facet.COMBAT | Facet.TURN | Facet.TAPPED | Facet.MANA | Facet.HISTORY


class Dependence:
    """An attachment depends on its host, and what a static ability affects depends on its source."""

    def __init__(self, g: Game, changes: Iterable[Text], *, is_attack_open: bool) -> None:
        self._g = g
        self._is_attack_open = is_attack_open
        self._changes: defaultdict[Oid, list[tuple[Text, tuple[Oid, ...]]]] = defaultdict(list)  # by source
        self._attachments: defaultdict[Oid, list[Oid]] = defaultdict(list)
        self.restless: set[Oid] = set()  # these can change with what is out of sight, such as a number of creatures
        self.is_restless_at_once = False  # some can even before any damage is dealt
        self.changed_as_combat_ends: set[Oid] = set()
        self.reaches_other_zones = False
        self.may_stir_a_token = False  # one that is yet to be made would be restless, or be given text
        self._may_begin: list[Text] = []
        for oid in aside.present(g):
            if isinstance(host := g.obj(oid).host, Oid):
                self._attachments[host].append(oid)
        for text in changes:
            self.add(text)

    def add(self, text: Text) -> None:
        assert isinstance(text.node, t.Modify)
        what, until = text.node.what, text.duration and text.duration.until
        if text.affected is None:
            affected, trees = (
                self._affected(text.scope, text.node),
                [*_tests(what), *text.node.changes, *text.trees[1:]],
            )
        else:
            affected, trees = text.affected, [each.condition for each in [text.duration] if each and each.condition]
        # Once attackers are declared, being one changes only as combat ends.
        is_for_attackers = _ATTACKING in _tests(what) and not self._is_attack_open
        if is_for_attackers:
            trees.remove(_ATTACKING)
        if is_for_attackers or until == Until.END_OF_COMBAT:
            _insist_on_the_rest(text)
            self.changed_as_combat_ends.update(affected)
        reads = footprints.union(map(_hidden_reads, trees))
        reads &= EVERYTHING if self._is_attack_open else ~Facet.TAPPED
        if reads or (text.affected is not None and trees):
            _insist_on_the_rest(text, is_alone=affected == (text.scope.source,))
            self.restless.update(affected)
            self.is_restless_at_once |= bool(affected and reads & _CHANGED_BY_DECLARING)
        if text.affected is None and isinstance(what, t.Each):
            self.may_stir_a_token |= bool(reads) or texts.brings_text(text.node)
        if text.affected is None and text.scope.source is not None:
            self._changes[text.scope.source].append((text, affected))
            self._may_begin += [text] * _may_begin(text)

    def _affected(self, scope: Scope, effect: t.Modify) -> tuple[Oid, ...]:
        """All that it could come to affect."""
        g, what = self._g, effect.what
        if isinstance(what, t.Each):
            tests = texts.conjuncts(what.filter)
            if t.InZone(Zone.BATTLEFIELD) not in tests:
                self.reaches_other_zones = True
                return tuple(g.state.objects)
            what = t.Each(t.AllOf(tuple(filter(texts.is_fixed, tests))))
        elif not texts.is_fixed(what):
            return tuple(g.zone(Zone.BATTLEFIELD))
        return g.engine.modified(g, scope.copy(), effect.but(what=what))

    def spread(self, mortal: Collection[Oid], altered: Iterable[Oid], losers: Iterable[Player]) -> Causes:
        """What can follow if those may die, those may be changed in any way, and those may leave the game."""
        g = self._g
        causes: Causes = {oid: set() for oid in (*altered, *self.restless)}
        waiting: list[tuple[Oid, Oid | None]] = [(oid, None) for oid in (*mortal, *causes)]

        def follow(source: Oid, spared: Iterable[Oid | None]) -> None:
            for oid, is_attached in self._dependants(source, {source, *spared}):
                if source not in causes.setdefault(oid, set()):
                    causes[oid].add(source)
                    waiting.append((oid, source if is_attached else None))

        for player in losers:
            leaving = {oid for oid, obj in g.state.objects.items() if obj.owner == player}
            for oid in leaving & {*self._changes, *self._attachments}:
                follow(oid, leaving)
        while waiting:
            source, host = waiting.pop()
            follow(source, [host])  # what goes only once its host has gone does nothing to that host by going
        for text in self._may_begin:
            assert isinstance(text.node, t.Modify)
            # Damage can put counters on a permanent, or take them off.
            reads_counters = any(Facet.COUNTERS in footprints.reads(tree) for tree in text.trees)
            changing = {*causes, *mortal} if reads_counters else causes.keys()
            if changing and (isinstance(text.node.what, t.Each) or text.scope.source in changing):
                _insist_on_the_rest(text)
        return causes

    def _dependants(self, source: Oid, spared: set[Oid | None]) -> list[tuple[Oid, bool]]:
        found = [(oid, True) for oid in self._attachments.get(source, ()) if oid not in spared]
        if any(self._g.obj(oid).marks for oid, _ in found):  # as one that was bestowed has
            raise Unforeseeable
        for text, affected in self._changes.get(source, ()):
            if others := [(oid, False) for oid in affected if oid not in spared]:
                _insist_on_the_rest(text)
                found += others
        return found

    def close(self, sight: Sight, causes: Causes) -> None:
        """Whether a creature that can change dies depends on all its damage, and on what can change it."""
        waiting, done = list(sight.watched()), set()
        while waiting:
            if (oid := waiting.pop()) in self.restless:
                raise Unforeseeable
            if oid in causes and oid not in done:
                done.add(oid)
                sight.wounds.add(oid)
                sight.fates |= causes[oid]
                waiting += causes[oid]


def _tests(what: t.Ref) -> tuple[Node, ...]:
    """That a static ability asks these of each object is no reading of the whole zone."""
    return texts.conjuncts(what.filter) if isinstance(what, t.Each) else (what,)


def _hidden_reads(tree: Node) -> Facet:
    """Players are always in sight, but here it matters that they can leave, or get counters, between two steps."""
    others = [ref for ref in find(tree, t.Ref, t.Ability) if not isinstance(ref, t.This | t.Host | t.Candidate)]
    counts_players = bool(find(tree, t.Each, t.Ability)) and not isinstance(tree, t.ControlledBy | t.OwnedBy)
    is_unsteady = counts_players or (others and Facet.COUNTERS in footprints.reads(tree))
    return texts.hidden_reads(tree) | (Facet.ZONES if is_unsteady else NOTHING)


def _may_begin(text: Text) -> bool:
    """Whether it could come to apply to an object that changes, or because its source does."""
    assert isinstance(text.node, t.Modify)
    return text.condition is not None or not all(map(texts.is_fixed, _tests(text.node.what)))


def _insist_on_the_rest(text: Text, *, is_alone: bool = False) -> None:
    """An effect that comes or goes must leave alone what is taken for fixed, and bring no text that was not seen."""
    overwritten = footprints.writes(text.node) & (Facet.MODIFIERS if is_alone else texts.FIXED)
    may_be_off = _may_begin(text) or not text.is_at_work
    if overwritten or (may_be_off and texts.brings_text(text.node)):
        raise Unforeseeable
