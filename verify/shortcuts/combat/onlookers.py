"""What the cards and the rules can see of a combat, whatever is asked."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from apnap.game.core import aside, lookahead, seating
from apnap.game.events import durations
from apnap.game.mechanics import phasing
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.card import MeldedCard
from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.events import Event
from apnap.model.facets import NOTHING, Facet, of_event
from apnap.model.node import find
from apnap.model.objects import Oid, Player
from apnap.model.state import STEPS
from apnap.verify.shortcuts.combat import harmless, hearing, texts
from apnap.verify.shortcuts.combat.dependence import Causes, Dependence
from apnap.verify.shortcuts.combat.front import Front
from apnap.verify.shortcuts.combat.occasions import (
    DECLARATIONS,
    declarations,
    departures,
    harm_to_players,
    results_of_damage,
)
from apnap.verify.shortcuts.combat.sight import Sight, Unforeseeable
from apnap.verify.shortcuts.combat.texts import Text
from apnap.verify.shortcuts.combat.threats import see_the_threat

if TYPE_CHECKING:
    from apnap.game.game import Game

_LEAVES_OBJECTS_ALONE = Facet.LIFE | Facet.CHOICE | Facet.QUANTITY | Facet.EVENT | Facet.RULES | Facet.ACTIVATING
# What only a fight that is not plain gives rise to, or a text that deals damage.
_BY_PRODUCTS = (EventKind.PUT_COUNTERS, EventKind.REMOVE_COUNTERS, EventKind.PREVENT, EventKind.REDIRECT)
_OF_ANY_TRIGGER = (EventKind.ANY, EventKind.TRIGGER, EventKind.USE, EventKind.TARGET, EventKind.CRIME)
# No instruction that is followed here brings one of these about.
_NOT_CAUSED = (*DECLARATIONS, EventKind.STEP, EventKind.CAST, EventKind.ACTIVATE, EventKind.EXPEND, EventKind.PLAY_LAND)
_HELD_OFF = (EventKind.LEGEND_RULE, EventKind.FALL_OFF)  # state-based actions that follow once nothing forbids them
# State-based actions ask whether these are forbidden of permanents that the combat does not touch.
_ASKED_UNPROMPTED = (EventKind.ATTACH, EventKind.DESTROY, EventKind.REMOVE_COUNTERS)


class Onlookers:
    """A text is `live` if it may come to do anything. What it does may bring more to life, so all is worked out again
    until nothing is added. `early` is whatever may happen before the last damage is dealt."""

    def __init__(self, g: Game, front: Front) -> None:
        self._g, self._front = g, front
        found = list(texts.texts(g))
        changes = [each for each in found if isinstance(each.node, t.Modify) and each.is_at_work]
        self._unseen = [each for each in found if not isinstance(each.node, t.Modify) or not each.is_at_work]
        self._changes = changes
        self.sight = Sight()
        self.dependence = Dependence(g, changes, is_attack_open=front.attack is not None)
        self.causes: Causes = {}
        self.losers: set[Player] = set()
        self._live: dict[int, Text] = {}
        self._writes = NOTHING
        self._altered: set[Oid] = set()  # by a live text that names them
        self._altered_early: set[Oid] = set()
        self._diverted: set[Oid] = set()  # these may go elsewhere when they would die
        self._acts_early = self.dependence.is_restless_at_once
        attacked = (whom for _, whom in front.attacks() if isinstance(whom, Oid))
        self._struck = {*front.fighters, *attacked} if front.deals_damage else set()
        self._see_the_fights()
        before = None
        while before != (now := self._progress()):
            before = now
            self._look()
        self._refuse_what_is_not_followed()

    def _progress(self) -> object:
        sizes = map(len, (self._live, self._altered, self._altered_early, self.causes, self.losers, self._changes))
        return self.sight.copy(), *sizes, len(self._diverted), self._acts_early, self._writes

    @property
    def mortal(self) -> set[Oid]:
        """The objects that may die or change in one way through the combat, and not in another."""
        return self._struck.union(self.causes)

    @property
    def _is_plain(self) -> bool:
        return not (self._live or self.sight.fighters or self.sight.clashes)

    def _see_the_fights(self) -> None:
        g, front, sight = self._g, self._front, self.sight
        if not front.deals_damage:
            return
        sight.fighters |= {oid for oid, each in front.fighters.items() if not each.is_plain}
        for event in results_of_damage(g, front):
            if event.kind == EventKind.DAMAGE:
                for each in (each for source in g.semantics.inherent_replacements for each in source(g, event)):
                    hearing.see(g, self._front, sight, event, Text(each.effect, each.scope))
                    self._altered.update(oid for oid in [event.subject] if _acts(each.effect) and isinstance(oid, Oid))
        if self._front.has_two_steps:  # a planeswalker that dies of the first damage takes no more
            sight.clashes |= {pair for pair in front.attacks() if isinstance(pair[1], Oid)}
        for player in dict.fromkeys(each.defender for each in front.thrusts):
            if see_the_threat(g, front, sight, player):
                self.losers.add(player)

    def _look(self) -> None:
        g, front, sight = self._g, self._front, self.sight
        if not self._is_plain:
            self.losers.update(g.named_players())
            sight.is_timed |= self._front.has_two_steps or self._acts_early
            sight.lives.update(g.named_players() if sight.fighters or sight.clashes else ())
        altered = self._altered | self.dependence.changed_as_combat_ends
        self.causes = self.dependence.spread(self._struck, altered, self._leavers())
        self._see_early_changes()
        events = [*declarations(g, front), *results_of_damage(g, front)]
        events += departures(g, self.mortal, self._leavers())
        for place, text in enumerate(self._unseen):
            if text.is_at_work or text.scope.source in self.mortal or Facet.MOVES in self._writes:
                self._consider(place, text, events)
        if Facet.ARRIVALS in self._writes:
            sight.fates.update(self.mortal & {each.scope.source for each in self._changes if _reaches_tokens(each)})
        self.dependence.close(sight, self.causes)

    def _leavers(self) -> set[Player]:
        """The players whose permanents may leave while the game goes on."""
        remaining = seating.remaining(self._g)
        return set() if isinstance(remaining, int) and remaining <= 2 else self.losers

    def _see_early_changes(self) -> None:
        """A creature that may change before it strikes, or is struck, does not fight plainly."""
        front, dependence = self._front, self.dependence
        if dependence.is_restless_at_once and front.attack:
            raise Unforeseeable
        if not (self._front.has_two_steps or self._acts_early):
            return
        quick = {oid for oid, each in front.fighters.items() if each.strikes[0]} | self.sight.fighters
        struck = {pair[side] for pair in front.clashes() for side in (0, 1) if pair[1 - side] in quick}
        struck |= {whom for attacker, whom in front.attacks() if attacker in quick}
        mortal = [oid for oid in struck if isinstance(oid, Oid)]
        early = dependence.spread(mortal, self._altered_early, self._leavers() if self.sight.is_timed else ())
        self.sight.fighters |= early.keys() & front.fighters.keys()
        self.sight.clashes |= {pair for pair in front.attacks() if pair[1] in early}

    def _consider(self, place: int, text: Text, events: list[Event]) -> None:
        if isinstance(text.node, t.Modify):  # it works where its card may go
            if text not in self._changes:
                self._changes.append(text)
                self.dependence.add(text)
                self._acts_early |= self.dependence.is_restless_at_once
        elif _only_restricts(text):
            # The blocks after an open attack were worked out before it.
            is_to_come = self._front.attack and self._front.blocks and text.patterns[0].kind != EventKind.ATTACK
            if is_to_come and any(texts.hidden_reads(tree) not in Facet.ZONES | Facet.LIFE for tree in text.trees):
                raise Unforeseeable
        elif _holds_off_a_rule(text):
            if text.scope.source in self.mortal or text.condition or self._leavers() or self._live:
                raise Unforeseeable
        else:
            hear = partial(hearing.heard, astray=self._altered | self._diverted, restless=self.dependence.restless)
            heard = [event for when in text.patterns for event in hear(self._g, text, when, events)]
            if heard or any(map(self._may_be_caused, text.patterns)) or (not text.patterns and self._may_bear(text)):
                self._live[place] = text
                is_early = self._front.has_two_steps or self._acts_early or any(map(_is_early, heard))
                is_early = is_early or _acts_with_the_damage(text, heard)
                self._follow(text, heard, is_early=is_early and self._front.deals_damage)

    def _may_bear(self, text: Text) -> bool:
        """Of a text that waits for no event. A rule bears only on what some other text, or a fight, does."""
        if isinstance(text.node, t.StateTriggered):
            return True
        if footprints.writes(text.node) not in Facet.RULES | Facet.ACTIVATING:
            is_unknown = not text.node.declares() and not isinstance(text.node, t.Copying)
            if is_unknown or text.scope.source in self.mortal or self._leavers() or text.condition:
                raise Unforeseeable
            return False
        if self._live and not isinstance(text.node, harmless.RULES):
            raise Unforeseeable
        if not self._is_plain and text.scope.source in self.mortal:
            assert text.scope.source is not None
            self.sight.fates.add(text.scope.source)
        is_unsteady = any(texts.hidden_reads(tree) for tree in text.trees)
        if isinstance(text.node, t.CombatRule | t.PlayerHas):
            is_shaken = self._front.has_two_steps or self._acts_early
            if is_unsteady or (is_shaken and self._may_stop_bearing_on_others(text)):
                raise Unforeseeable
        elif is_unsteady and self._writes not in _LEAVES_OBJECTS_ALONE:
            raise Unforeseeable
        return False

    def _may_stop_bearing_on_others(self, text: Text) -> bool:
        is_its_own = getattr(text.node, "creatures", None) is hearing.THIS
        return not is_its_own and (text.scope.source in self.mortal or (self.sight.is_timed and bool(self._leavers())))

    def _may_be_caused(self, when: t.When) -> bool:
        """By a live text, or by a fight that is not plain. What leaves the battlefield has been named by then."""
        if when.kind in _BY_PRODUCTS:
            return bool(self.sight.fighters or self.sight.clashes) or _acts_by(self._writes)
        if when.kind in _OF_ANY_TRIGGER:  # which has no object as a target
            return bool(self._live) and not (when.kind == EventKind.TARGET and when.subject is hearing.THIS)
        if when.kind == EventKind.GAIN_LIFE and not self.sight.fighters.isdisjoint(self.causes):
            return True  # a creature that changes before it strikes may have gained lifelink
        if when.kind in _NOT_CAUSED or of_event(when.kind) not in self._writes:
            return False
        if when.kind == EventKind.MOVE and Zone.BATTLEFIELD in (when.origin, when.destination):
            return Facet.ARRIVALS in self._writes and when.subject is not hearing.THIS
        return True

    def _follow(self, text: Text, heard: list[Event], *, is_early: bool) -> None:
        g, sight = self._g, self.sight
        reads = footprints.union(map(texts.hidden_reads, text.trees)) & ~Facet.TURN
        written = footprints.union(map(texts.writes, text.trees))
        if isinstance(text.node, t.Replace) and Facet.EVENT in written:  # it makes another event of the same kind
            written |= of_event(text.node.when.kind)
        if reads not in (Facet.LIFE if self._front.attack else Facet.LIFE | Facet.TAPPED):
            raise Unforeseeable
        if written not in harmless.WRITES or texts.brings_text(text.node):
            raise Unforeseeable
        if self._front.attack and self._front.blocks and any(_comes_before_blocks(event) for event in heard):
            raise Unforeseeable
        if any(when.kind in _BY_PRODUCTS for when in text.patterns) and find(text.node, t.Role):
            raise Unforeseeable  # it may name any creature of a fight that is not plain
        if _acts_by(written) and find(text.node, t.Role) and any(map(self._may_be_caused, text.patterns)):
            raise Unforeseeable  # or act on an object of an event that is not listed
        self._writes |= written
        self._acts_early |= is_early
        if Facet.LIFE in reads | written:
            sight.lives.update(g.named_players())
        for event in heard:
            hearing.see(g, self._front, sight, event, text)
            if isinstance(text.node, t.Replace) and event.kind == EventKind.MOVE and isinstance(event.subject, Oid):
                self._diverted.add(event.subject)
        named = {oid for oid in hearing.named(g, text, heard) if g.exists(oid)}
        sight.fates.update(named, [text.scope.source] if text.scope.source in self.mortal else [])
        if Facet.TAPPED in written and self._front.attack:  # whether that does anything turns on who attacked
            sight.pairs |= {pair for pair in self._front.attacks() if pair[0] in named}
        if _acts_by(written):
            self._altered |= named
            self._altered_early |= named if is_early else set()

    def _refuse_what_is_not_followed(self) -> None:
        g, front, leavers = self._g, self._front, self._leavers()
        for player in leavers:
            aside.including(g, of=player)
        permanents = aside.present(g)
        leaving = self.mortal | {oid for oid in permanents if g.obj(oid).owner in leavers}
        jails = (durations.RETURNS_WITH.of(g.obj(oid)) for oid in g.zone(Zone.EXILE))
        if any(jail and jail[0] in leaving for jail in jails):
            raise Unforeseeable
        if leavers and any(g.controller(oid) != g.obj(oid).owner for oid in permanents):
            raise Unforeseeable
        if any((obj := g.obj(oid)).host in leavers - {obj.owner} for oid in permanents):
            raise Unforeseeable  # an Aura goes when the player it enchants does
        shifting = Facet.COMBAT | (Facet.TAPPED if front.attack else NOTHING)
        if any(
            texts.hidden_reads(each) & shifting for oid in permanents for each in g.qualities(oid, "enchant") if each
        ):
            raise Unforeseeable  # or when a declaration makes its host illegal
        if Facet.ARRIVALS in self._writes and self.dependence.may_stir_a_token:
            raise Unforeseeable
        if Facet.MOVES in self._writes and any(_changes_others_from_afar(g, each) for each in self._changes):
            raise Unforeseeable  # no text need name a card to mill, draw or discard it
        if phasing.is_anything_out(g) or any(each.duration and each.duration.condition for each in self._unseen):
            raise Unforeseeable
        if any(isinstance(g.obj(oid).card, MeldedCard) for oid in leaving):
            raise Unforeseeable  # it leaves as two cards
        forbidden = {each.node.when.kind for each in self._unseen if isinstance(each.node, t.Forbid)}
        if not forbidden.isdisjoint(_ASKED_UNPROMPTED):
            raise Unforeseeable
        if EventKind.MOVE in forbidden and any(g.is_a(oid, "saga") for oid in permanents):
            raise Unforeseeable  # one that is finished is sacrificed as soon as it can be (704.5s)
        if _measures(self._changes) & self._unsteady(leaving):
            raise Unforeseeable
        if Facet.MOVES in self._writes and Facet.SIZE in _measures(self._live.values()):
            raise Unforeseeable  # what defines the size of a card from a library is not among the texts at work
        # The rules have triggered abilities of their own, as for the monarch, and no text shows those.
        events = [each for each in (*declarations(g, front), *results_of_damage(g, front)) if not _is_of_object(each)]
        events += harm_to_players(g) if self._live else ()
        if any(lookahead.lines(g, lambda trial: _sets_off_a_rule(trial, events))):
            raise Unforeseeable

    def _unsteady(self, leaving: set[Oid]) -> Facet:
        """What can change without any death that `Dependence` would follow, so that no static ability may ask about it.
        Counters come with the damage itself, and could thus change how much of it is lethal in another fight."""
        found = self._writes & Facet.MARKS
        if not self._is_plain or self._struck - self._front.fighters.keys():
            found |= Facet.COUNTERS | Facet.SIZE
        if any(self._g.obj(oid).host is not None for oid in leaving):
            found |= Facet.ATTACHMENTS
        return found


def _measures(found: Iterable[Text]) -> Facet:
    return footprints.union(harmless.measures(tree) for text in found for tree in text.trees)


def _sets_off_a_rule(g: Game, events: list[Event]) -> bool:
    for follow_up in g.semantics.after_events:
        follow_up(g, events)
    return bool(g.state.waiting)


def _is_early(event: Event) -> bool:
    if event.kind == EventKind.STEP:
        return STEPS.index(TurnStep(event.detail or "")) <= STEPS.index(TurnStep.COMBAT_DAMAGE)
    return event.kind in (*DECLARATIONS, EventKind.TAP)


def _acts_with_the_damage(text: Text, heard: list[Event]) -> bool:
    """What takes the place of damage, or of a result of it, is done before it is asked what damage is lethal."""
    is_of_damage = any(event.kind not in (EventKind.MOVE, EventKind.DESTROY) for event in heard)
    is_replaced = isinstance(text.node, t.Replace) and (_acts(text.node) or Facet.EVENT in texts.writes(text.node))
    return is_replaced and is_of_damage


def _changes_others_from_afar(g: Game, text: Text) -> bool:
    assert isinstance(text.node, t.Modify)
    source, piles = text.scope.source, (Zone.LIBRARY, Zone.HAND, Zone.GRAVEYARD)
    is_in_a_pile = source is not None and any(g.in_zone(source, zone) for zone in piles)
    return is_in_a_pile and text.affected is None and text.node.what is not t.This()


def _is_of_object(event: Event) -> bool:
    return isinstance(event.subject, Oid)


def _acts(node: t.Replace) -> bool:
    return _acts_by(texts.writes(node))


def _acts_by(written: Facet) -> bool:
    return written not in _LEAVES_OBJECTS_ALONE


def _holds_off_a_rule(text: Text) -> bool:
    """A daybound or nightbound permanent transforms as soon as no other keeps it from doing so (702.145c)."""
    if isinstance(text.node, t.Forbid) and text.node.when.kind == EventKind.TRANSFORM:
        return text.node.when.subject is not hearing.THIS or text.condition is not None
    return any(when.kind in _HELD_OFF for when in text.patterns)


def _only_restricts(text: Text) -> bool:
    """Whether it says which declarations are legal, which the front has taken into account."""
    kinds = t.Forbid | t.Require | t.Limit | t.NeedsCompany | t.Toll
    return isinstance(text.node, kinds) and text.node.when.kind in DECLARATIONS


def _comes_before_blocks(event: Event) -> bool:
    return event.kind in (EventKind.ATTACK, EventKind.TAP) or event.detail == TurnStep.BLOCKERS


def _reaches_tokens(text: Text) -> bool:
    return isinstance(text.node, t.Modify) and bool(find(text.node.what, t.Each))
