"""What the cards and the rules can see of a combat, whatever is asked."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from apnap.constraints.state_based import survives_commander
from apnap.game.core import lookahead, seating
from apnap.game.events import damage, durations
from apnap.game.mechanics import phasing
from apnap.game.query import patterns
from apnap.model import footprints
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.events import Event
from apnap.model.facets import EVERYTHING, NOTHING, Facet, of_event
from apnap.model.node import Node, descendants, find
from apnap.model.objects import Oid, Player
from apnap.model.state import STEPS
from apnap.model.terms import total
from apnap.verify.shortcuts.combat import texts
from apnap.verify.shortcuts.combat.dependence import Causes, Dependence
from apnap.verify.shortcuts.combat.front import Front
from apnap.verify.shortcuts.combat.occasions import DECLARATIONS, declarations, departures, results_of_damage
from apnap.verify.shortcuts.combat.sight import Sight, Unforeseeable
from apnap.verify.shortcuts.combat.texts import Text

if TYPE_CHECKING:
    from apnap.game.game import Game

_LEAVES_OBJECTS_ALONE = Facet.LIFE | Facet.CHOICE | Facet.QUANTITY | Facet.EVENT | Facet.RULES | Facet.ACTIVATING
# What only a fight that is not plain gives rise to, or a text that deals damage.
_BY_PRODUCTS = (EventKind.PUT_COUNTERS, EventKind.REMOVE_COUNTERS, EventKind.PREVENT, EventKind.REDIRECT)
_OF_ANY_TRIGGER = (EventKind.ANY, EventKind.TRIGGER, EventKind.USE, EventKind.TARGET, EventKind.CRIME)
# No instruction that is followed here brings one of these about.
_NOT_CAUSED = (*DECLARATIONS, EventKind.STEP, EventKind.CAST, EventKind.ACTIVATE, EventKind.EXPEND, EventKind.PLAY_LAND)
_HELD_OFF = (EventKind.LEGEND_RULE, EventKind.FALL_OFF)  # state-based actions that follow once nothing forbids them
_THIS = t.Is(t.This())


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
        self._has_two_steps = front.deals_damage and any(each.strikes[0] for each in front.fighters.values())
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
                    self._see(event, Text(each.effect, each.scope))
                    self._altered.update(oid for oid in [event.subject] if _acts(each.effect) and isinstance(oid, Oid))
        if self._has_two_steps:  # a planeswalker that dies of the first damage takes no more
            sight.clashes |= {pair for pair in front.attacks() if isinstance(pair[1], Oid)}
        for player in dict.fromkeys(each.defender for each in front.thrusts):
            self._see_the_threat_to(player)

    def _see_the_threat_to(self, player: Player) -> None:
        g, front, life = self._g, self._front, self._g.life(player)
        attackers = {each.attacker: front.fighters[each.attacker] for each in front.thrusts if each.whom == player}
        taken = total(amount for _, amount in damage.FROM_COMMANDERS.of(g.side(player)))
        for oid, each in attackers.items():
            most = taken + each.strength * sum(each.strikes)
            if g.obj(oid).commander and g.verdict(survives_commander(player, "", most)) is not True:
                self.sight.commanders.add(oid)
                self.losers.add(player)
                self.sight.is_timed |= self._has_two_steps
        first = sum(each.strength for each in attackers.values() if each.strikes[0])
        if not isinstance(life, int) or life <= first:
            self.sight.lives.add(player)
            self.losers.add(player)
            self.sight.is_timed |= self._has_two_steps
        elif life <= first + sum(each.strength for each in attackers.values() if each.strikes[1]):
            self.sight.cuts.add((player, -life))
            self.losers.add(player)

    def _look(self) -> None:
        g, front, sight = self._g, self._front, self.sight
        if not self._is_plain:
            self.losers.update(g.named_players())
            sight.is_timed |= self._has_two_steps or self._acts_early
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
        if not (self._has_two_steps or self._acts_early):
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
        elif any(when.kind in _HELD_OFF for when in text.patterns):
            if text.scope.source in self.mortal or text.condition or self._leavers():
                raise Unforeseeable
        else:
            heard = [event for when in text.patterns for event in self._heard(text, when, events)]
            if heard or any(map(self._may_be_caused, text.patterns)) or (not text.patterns and self._may_bear(text)):
                self._live[place] = text
                is_early = self._has_two_steps or self._acts_early or any(map(_is_early, heard))
                self._follow(text, heard, is_early=is_early and self._front.deals_damage)

    def _may_bear(self, text: Text) -> bool:
        """Of a text that waits for no event. A rule bears only on what some other text, or a fight, does."""
        if isinstance(text.node, t.StateTriggered):
            reads = texts.hidden_reads(text.node.state)
            return bool(reads) or text.scope.source in self.causes or not self._is_plain
        if footprints.writes(text.node) not in Facet.RULES | Facet.ACTIVATING:
            if text.scope.source in self.mortal or self._leavers() or text.condition:
                raise Unforeseeable
            return False
        if not self._is_plain and text.scope.source in self.mortal:
            assert text.scope.source is not None
            self.sight.fates.add(text.scope.source)
        is_unsteady = any(texts.hidden_reads(tree) for tree in text.trees)
        if isinstance(text.node, t.CombatRule | t.PlayerHas):
            is_shaken = self._has_two_steps or self._acts_early
            if is_unsteady or (is_shaken and self._may_stop_bearing_on_others(text)):
                raise Unforeseeable
        elif is_unsteady and self._writes not in _LEAVES_OBJECTS_ALONE:
            raise Unforeseeable
        return False

    def _may_stop_bearing_on_others(self, text: Text) -> bool:
        is_its_own = getattr(text.node, "creatures", None) is _THIS
        return not is_its_own and (text.scope.source in self.mortal or (self.sight.is_timed and bool(self._leavers())))

    def _heard(self, text: Text, when: t.When, events: list[Event]) -> Iterator[Event]:
        for usual in (each for each in events if each.kind == when.kind):
            event = usual
            if event.kind == EventKind.MOVE and (event.subject in self._altered or event.subject in self._diverted):
                event = event._replace(destination=when.destination or event.destination, tags=when.tags)
            elif event.kind in (*DECLARATIONS, EventKind.STEP, EventKind.LOSE_GAME):
                event = event._replace(tags=when.tags)
            if event.destination == Zone.BATTLEFIELD or not patterns.could_match(when.but(without=()), event):
                continue
            roles = ((when.subject, event.subject), (when.player, event.player), (when.source, event.source))
            if all(wanted is None or self._may_fit(text, when, wanted, entity) for wanted, entity in roles):
                if "alone" in (*when.tags, *when.without):  # which turns on all the other fights
                    raise Unforeseeable
                yield event

    def _may_fit(self, text: Text, when: t.When, wanted: t.Filter, entity: Oid | Player | None) -> bool:
        if entity is None:
            return True
        if wanted is _THIS:
            return entity == text.scope.source
        is_elsewhere = when.kind == EventKind.MOVE and when.origin != Zone.BATTLEFIELD and isinstance(entity, Oid)
        if is_elsewhere or entity in self.dependence.restless:
            return True
        tests = filter(texts.is_fixed, texts.conjuncts(wanted))
        return all(self._g.fits(entity, test, text.scope) is not False for test in tests)

    def _may_be_caused(self, when: t.When) -> bool:
        """By a live text, or by a fight that is not plain. What leaves the battlefield has been named by then."""
        if when.kind in _BY_PRODUCTS:
            return bool(self.sight.fighters or self.sight.clashes) or _acts_by(self._writes)
        if when.kind in _OF_ANY_TRIGGER:  # which has no object as a target
            return bool(self._live) and not (when.kind == EventKind.TARGET and when.subject is _THIS)
        if when.kind in _NOT_CAUSED or of_event(when.kind) not in self._writes:
            return False
        if when.kind == EventKind.MOVE and Zone.BATTLEFIELD in (when.origin, when.destination):
            return Facet.ARRIVALS in self._writes and when.subject is not _THIS
        return True

    def _follow(self, text: Text, heard: list[Event], *, is_early: bool) -> None:
        g, sight = self._g, self.sight
        reads = footprints.union(map(texts.hidden_reads, text.trees)) & ~Facet.TURN
        written = footprints.union(map(texts.writes, text.trees))
        if isinstance(text.node, t.Replace) and Facet.EVENT in written:  # it makes another event of the same kind
            written |= of_event(text.node.when.kind)
        if reads not in (Facet.LIFE if self._front.attack else Facet.LIFE | Facet.TAPPED):
            raise Unforeseeable
        if written == EVERYTHING or written & texts.FIXED or texts.brings_text(text.node):
            raise Unforeseeable
        if self._front.attack and self._front.blocks and any(_comes_before_blocks(event) for event in heard):
            raise Unforeseeable
        if any(when.kind in _BY_PRODUCTS for when in text.patterns) and find(text.node, t.Role):
            raise Unforeseeable  # it may name any creature of a fight that is not plain
        self._writes |= written
        self._acts_early |= is_early
        if Facet.LIFE in reads | written:
            sight.lives.update(g.named_players())
        for event in heard:
            self._see(event, text)
            if isinstance(text.node, t.Replace) and event.kind == EventKind.MOVE and isinstance(event.subject, Oid):
                self._diverted.add(event.subject)
        named = {oid for oid in self._named(text, heard) if g.exists(oid)}
        sight.fates.update(named, [text.scope.source] if text.scope.source in self.mortal else [])
        if _acts_by(written):
            self._altered |= named
            self._altered_early |= named if is_early else set()

    def _named(self, text: Text, heard: list[Event]) -> Iterator[Oid]:
        """The objects that its references can name, beyond those that other live texts name or make."""
        nodes = {node for tree in text.trees for node in descendants(tree, t.When) if isinstance(node, t.Ref)}
        source = text.scope.source
        yield from text.known
        if source is not None and t.This() in nodes:
            yield source
        if source is not None and t.Host() in nodes and isinstance(host := self._g.obj(source).host, Oid):
            yield host
        for role in (node.name for node in nodes if isinstance(node, t.Role)):
            yield from (oid for event in heard if isinstance(oid := getattr(event, role, None), Oid))

    def _see(self, event: Event, text: Text) -> None:
        """Brings into sight whether the event happens, and all of it that the text could tell."""
        front, sight, subject = self._front, self.sight, event.subject
        if event.kind in (EventKind.GAIN_LIFE, EventKind.LOSE_LIFE):
            sight.lives.update([event.player] if event.player else [])
            sight.fighters |= {oid for oid, each in front.fighters.items() if each.lifelink}
        elif event.kind == EventKind.LOSE_GAME:
            sight.lives.update([event.player] if event.player else [])
        elif event.kind in (EventKind.DAMAGE, EventKind.BLOCK):
            pairs = {*front.clashes(), *front.attacks()}
            sight.clashes |= pairs & {(event.source, subject), (subject, event.source)}
        elif not isinstance(subject, Oid):
            return
        elif event.kind == EventKind.REMOVE_COUNTERS or subject not in front.fighters:
            sight.fates.add(subject)
            sight.clashes |= {pair for pair in front.attacks() if pair[1] == subject and event.kind != EventKind.MOVE}
        elif event.kind != EventKind.MOVE or not _lets_it_go(text.node):
            sight.fighters.add(subject)
        elif _only_counts(text) and event.origin == Zone.BATTLEFIELD:
            sight.count(subject, (id(text), event.destination))
            sight.count(subject, (self._g.obj(subject).owner, self._g.obj(subject).counters))
        else:
            sight.fates.add(subject)

    def _refuse_what_is_not_followed(self) -> None:
        g, front, leavers = self._g, self._front, self._leavers()
        permanents = g.zone(Zone.BATTLEFIELD)
        leaving = self.mortal | {oid for oid in permanents if g.obj(oid).owner in leavers}
        jails = (durations.RETURNS_WITH.of(g.obj(oid)) for oid in g.zone(Zone.EXILE))
        if any(jail and jail[0] in leaving for jail in jails):
            raise Unforeseeable
        if leavers and any(g.controller(oid) != g.obj(oid).owner for oid in permanents):
            raise Unforeseeable
        if phasing.is_anything_out(g) or any(each.duration and each.duration.condition for each in self._unseen):
            raise Unforeseeable
        # The rules have triggered abilities of their own, as for the monarch, and no text shows those.
        events = [each for each in (*declarations(g, front), *results_of_damage(g, front)) if not _is_of_object(each)]
        if any(lookahead.lines(g, lambda trial: _sets_off_a_rule(trial, events))):
            raise Unforeseeable


def _sets_off_a_rule(g: Game, events: list[Event]) -> bool:
    for follow_up in g.semantics.after_events:
        follow_up(g, events)
    return bool(g.state.waiting)


def _is_early(event: Event) -> bool:
    if event.kind == EventKind.STEP:
        return STEPS.index(TurnStep(event.detail or "")) <= STEPS.index(TurnStep.COMBAT_DAMAGE)
    return event.kind in (*DECLARATIONS, EventKind.TAP)


def _is_of_object(event: Event) -> bool:
    return isinstance(event.subject, Oid)


def _acts(node: t.Replace) -> bool:
    return _acts_by(texts.writes(node))


def _acts_by(written: Facet) -> bool:
    return written not in _LEAVES_OBJECTS_ALONE


def _only_restricts(text: Text) -> bool:
    """Whether it says which declarations are legal, which the front has taken into account."""
    kinds = t.Forbid | t.Require | t.Limit | t.NeedsCompany | t.Toll
    return isinstance(text.node, kinds) and text.node.when.kind in DECLARATIONS


def _comes_before_blocks(event: Event) -> bool:
    return event.kind in (EventKind.ATTACK, EventKind.TAP) or event.detail == TurnStep.BLOCKERS


def _lets_it_go(node: object) -> bool:
    """Whether a creature that would die still leaves the battlefield."""
    return isinstance(node.how, t.ChangeDestination) if isinstance(node, t.Replace) else not isinstance(node, t.Forbid)


def _only_counts(text: Text) -> bool:
    """Whether it does the same for each death that it hears."""
    tests = [each for when in text.patterns for each in (when.subject, when.player, when.source) if each is not None]
    is_blind = not any(Facet.EVENT in node.own_reads() for tree in text.trees for node in _beside_patterns(tree))
    is_sure = all(map(texts.is_fixed, tests)) and all(when.origin == Zone.BATTLEFIELD for when in text.patterns)
    is_simple = isinstance(text.node, t.Triggered) and not (
        text.node.per or any(w.tags or w.without for w in text.patterns)
    )
    return is_blind and is_sure and is_simple


def _beside_patterns(tree: Node) -> list[Node]:
    return [node for node in descendants(tree, t.When) if not isinstance(node, t.When)]


def _reaches_tokens(text: Text) -> bool:
    return isinstance(text.node, t.Modify) and bool(find(text.node.what, t.Each))
