"""All that may come of resolving one spell or ability: its own events, the abilities that they trigger, and so on.

A prospect is worked out from the text at work now. That is all the text that will be at work as long as nothing that is
judged all the time notices a change, and nothing that arrives listens: `outlook` sees to those. Whatever else would
make it wrong or endless raises `Unforeseeable`.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from apnap.game.core import aside, copiable, herds, seating, veiled
from apnap.game.core.interpreter import Scope
from apnap.game.core.zones import within_reach
from apnap.game.events import durations, preparing
from apnap.game.layers import bestowed
from apnap.game.query import ability_kinds
from apnap.game.shortcuts.triggers import doings, mana_sources
from apnap.game.shortcuts.triggers.at_work import HELD_OFF, Listener, at_work, is_about_staying, of_text, reader_of
from apnap.game.shortcuts.triggers.happenings import Happening, Operand, Party, Reader, a_player, may_fit
from apnap.game.stack import announcing, resolving
from apnap.model import tree as t
from apnap.model.card import Card, MeldedCard
from apnap.model.enums import EventKind, Zone
from apnap.model.facets import NOTHING, Facet
from apnap.model.node import Node, find
from apnap.model.objects import Entity, Oid, Player, index, printed
from apnap.model.state import Combat
from apnap.model.terms import same
from apnap.model.types import PERMANENT_TYPES

if TYPE_CHECKING:
    from apnap.game.game import Game

_BATTLEFIELD = (Zone.BATTLEFIELD,)
_ANY_PERMANENT = Party(None, False, _BATTLEFIELD)
_GOING = Facet.ZONES | Facet.COMBAT | Facet.ATTACHMENTS | Facet.MARKS
_WITH_RULES_OF_THEIR_OWN = frozenset({"legendary", "world", "aura", "planeswalker", "battle", "saga"})  # 704.5
_INERT_COUNTERS = frozenset({"+1/+1", "-1/-1", "loyalty"})


class Unforeseeable(Exception):
    pass


class Endless(Unforeseeable):
    """An ability may set itself off again."""


class _Doer(NamedTuple):
    reader: Reader
    times: float  # at most
    that_much: float  # at most, of the event that set it off
    targets: Mapping[int, tuple[Entity, ...]] | None  # by slot, all that they may be; None if they are yet to be chosen
    causes: tuple[Node, ...] = ()  # the abilities that led to it
    that_player: Player | None = None  # of the event that set it off, if that is known


def _product(one: float, other: float) -> float:
    return one * other if one and other else 0


def _most(amount: t.Amount, doer: _Doer) -> float:
    if isinstance(amount, int):
        return max(amount, 0)
    return doer.that_much if isinstance(amount, t.EventAmount) else math.inf


def _gives_nothing_that_works(change: t.Change) -> bool:
    granted = index((change.ability,)).unfolded if isinstance(change, t.Grant) else None
    return granted is not None and not any(isinstance(it, t.Triggered | t.StateTriggered | t.Static) for it in granted)


def _insist_on_plain_frames(g: Game) -> None:
    """The rules for battles, dungeons and prepared permanents act with no text to show for it."""
    permanents = aside.present(g)
    if t.Venture in g.vocabulary.kinds or any(
        g.is_a(oid, "battle") or preparing.is_prepared(g, oid) for oid in permanents
    ):
        raise Unforeseeable


class Prospect:
    def __init__(self, g: Game) -> None:
        self._g = g
        self._at_work = at_work(g)
        self._gone_at_once: set[Oid] = set()  # with their owner
        self.happenings: defaultdict[Happening, float] = defaultdict(float)  # how often, at most
        self.operands: set[Operand] = set()
        self.heard: set[Happening] = set()  # those that may trigger an ability
        self.helpers: set[Oid] = set()  # objects whose text has a part in it, by being where they are
        self.targets: set[Entity] = set()
        self.leaving: set[Oid] = set()  # the permanents that may
        self.woken: set[t.When] = set()  # patterns that start to work
        self.payers: set[Player] = set()  # who may be asked for mana, and so read anything
        self.choosers: set[Player | None] = set()  # None for any
        self.upsets = False  # a continuous effect may end, on which characteristics or state-based actions turn
        self.hits_newcomers = False  # it may damage a permanent that is not there yet

    def hears_of_a_library(self) -> bool:
        return any(each.subject.zones and each.subject.zones[0] == Zone.LIBRARY for each in self.heard)

    # What is on the stack

    def resolve(self, item: Oid, targets: Iterable[Entity] | None = None) -> Prospect:
        """`targets` are all that are meant of those that the item has left open."""
        g, obj = self._g, self._g.obj(item)
        _insist_on_plain_frames(g)
        context, effect = obj.context, resolving.instructions(g, item)
        if context is None or effect is None or isinstance(obj.ability, t.StateTriggered):
            raise Unforeseeable
        if context.source is not None and g.is_a(context.source, "saga"):  # it waits for its ability to leave (714.4)
            raise Unforeseeable
        aimed = dict(context.targets)
        if options := announcing.OPEN_TARGET.of(obj):
            aimed[announcing.targets_of(effect, ())[0].slot] = tuple(targets or options)
            self.choosers.add(g.controller(item))
        self.targets.update(*aimed.values())
        amount = context.event.amount if context.event else 0
        times = math.inf if herds.is_herd(obj) else 1
        reader = reader_of(g, context.source, g.controller(item))
        player = context.event.player if context.event and "player" not in dict(context.notes) else None
        doer = _Doer(reader, times, amount if isinstance(amount, int) else math.inf, aimed, (), player)
        if isinstance(effect, t.CopyOnStack) and isinstance(obj.ability, t.Triggered) and not obj.ability.condition:
            self._copy(effect, doer, Scope.of(context))
        else:
            self._follow(doings.of_ability(obj.ability) if isinstance(obj.ability, t.Triggered) else None, effect, doer)
        return self

    def _copy(self, node: t.CopyOnStack, doer: _Doer, scope: Scope) -> None:
        g, spell = self._g, doer.reader.source
        is_fixed = isinstance(node.times, int | t.CastBefore) and node is t.CopyOnStack(t.This()).but(
            times=node.times, new_targets=node.new_targets
        )
        if not is_fixed or spell is None or not g.in_zone(spell, Zone.STACK) or not g.obj(spell).card:
            raise Unforeseeable
        count, effect = g.amount(node.times, scope), resolving.instructions(g, spell)
        if not isinstance(count, int) or effect is None:
            raise Unforeseeable
        copy = _Doer(doer.reader._replace(source=spell, zone=None), _product(doer.times, count), 0, None)
        self._happen(Happening(EventKind.COPY), copy)
        self._follow(None, effect, copy)
        self.leave_the_stack(spell)

    def leave_the_stack(self, item: Oid) -> Prospect:
        """Nothing may hear of it, since it does so whether or not it resolves."""
        g, obj = self._g, self._g.obj(item)
        if obj.card is not None and (obj.face or not g.chars(item).types.isdisjoint(PERMANENT_TYPES)):
            raise Unforeseeable
        for zone in (Zone.GRAVEYARD, Zone.EXILE) if obj.card else ():
            going = Happening(EventKind.MOVE, Party(None, False, (Zone.STACK, zone)), writes=Facet.ZONES)
            if any(each.pattern.text for each in self._at_work.hearing(going)) or obj.commander:
                raise Unforeseeable
            self._arrive(going.subject, [face.abilities for face in obj.card.faces] if obj.card else [])
            self.happenings[going] += 1
        return self

    def lose(self, player: Player) -> Prospect:
        g, doer = self._g, _Doer(Reader(), 1, 0, None)
        _insist_on_plain_frames(g)
        self._happen(Happening(EventKind.LOSE_GAME, a_player(player), player, Facet.ZONES), doer)
        self._happen(Happening(EventKind.BECOME_MONARCH), doer)
        self._happen(Happening(EventKind.MOVE, Party(None, False, (Zone.BATTLEFIELD, Zone.GONE), player), player), doer)
        self._happen(Happening(None, Party(None, False), writes=_GOING), doer)
        self._gone_at_once = {oid for oid in aside.including(g, of=player) if g.obj(oid).owner == player}
        for oid in aside.present(g):
            if oid in self._gone_at_once:
                self._leave(oid, Zone.GONE, doer)
            elif g.controller(oid) == player:
                if oid in g.layers().controllers:  # it may go back, and work for another player (800.4a)
                    raise Unforeseeable
                self._leave(oid, Zone.EXILE, doer)
            elif _goes_with(g, g.obj(oid).host, player):
                self._die(oid, doer)
        for effect, reader in self._at_work.continuous:  # of emblems, and of cards in other zones
            is_theirs = reader.source is not None and g.obj(reader.source).owner == player
            bears_on_objects = isinstance(effect, t.Modify) or hasattr(effect, "when")
            if is_theirs and bears_on_objects and reader.zone != Zone.BATTLEFIELD:
                self._end(effect, reader, doer)
        return self

    def receive(self, party: Party, most: float) -> Prospect:
        """What so many cards from the top of a library bring with them. Only `outlook` knows how many may be taken."""
        assert party.controller is not None
        cards = list(map(self._g.obj, within_reach(self._g, party.controller, most)))
        if any(obj.commander or obj.marks for obj in cards):
            raise Unforeseeable
        possible = frozenset[Card]().union(*map(veiled.possible, {obj.card for obj in cards}))
        self._arrive(party, {face.abilities for card in possible for face in card.faces})
        return self

    # Instructions

    def _follow(self, known: doings.Doings | None, effect: t.Effect, doer: _Doer) -> None:
        if (plain := known or doings.of(effect)) is None:
            raise Unforeseeable
        self.operands.update(Operand(node, doer.reader, doer.targets is not None) for node in plain.operands)
        if plain.chooses:
            self.choosers.add(doer.reader.controller)
        if doer.targets is None and announcing.targets_of(effect, ()):
            self.choosers.add(doer.reader.controller)
            for kind in (EventKind.TARGET, EventKind.CRIME):
                self._happen(Happening(kind), doer._replace(times=_product(doer.times, math.inf)))
        for act in plain.acts:
            self._act(act, doer)

    def _act(self, act: t.Effect, doer: _Doer) -> None:
        match act:
            case t.GainLife() | t.LoseLife():
                kind = EventKind.GAIN_LIFE if isinstance(act, t.GainLife) else EventKind.LOSE_LIFE
                for player in self._players(act.who, doer):
                    self._happen(Happening(kind, Party(), player, Facet.LIFE, _most(act.amount, doer)), doer)
            case t.Damage():
                self._damage(act, doer)
            case t.PutCounters():
                for kind in (EventKind.PUT_COUNTERS, EventKind.REMOVE_COUNTERS):  # 704.5q
                    grown = Happening(kind, Party(), None, Facet.COUNTERS | Facet.SIZE, _most(act.count, doer))
                    self._happen(grown, doer._replace(times=_product(doer.times, self._how_many(act.on))))
            case t.Apply():
                self._happen(Happening(None, _ANY_PERMANENT, writes=Facet.SIZE | Facet.EFFECTS), doer)
            case t.CreateTokens():
                for player in self._players(act.who, doer):
                    self._create(act, player, doer)
            case t.Draw() | t.Mill():
                for player in self._players(act.who, doer):
                    self._take_cards(act, player, doer)
            case t.MayPay():
                for player in self._players(act.who, doer):
                    self._pay(player, doer)
            case _:
                self._happen(Happening(EventKind.MANA, writes=Facet.MANA, amount=math.inf), doer)

    def _how_many(self, ref: t.Ref) -> float:
        return 1 if isinstance(ref, t.This) or (isinstance(ref, t.Target) and ref.most == 1) else math.inf

    def _entities(self, ref: t.Ref, doer: _Doer) -> list[Entity | None]:
        """All that it may name of the players and the permanents. None is for any player."""
        g, reader = self._g, doer.reader
        if isinstance(ref, t.You):
            return [reader.controller]
        if ref is t.Role("player") and doer.that_player is not None:
            return [doer.that_player]
        if isinstance(ref, t.Target | t.Targeted) and doer.targets is not None:
            return list(doer.targets.get(ref.slot, ()))
        wanted = ref.filter if isinstance(ref, t.Each | t.Target) else None
        everyone: list[Player | None] = [*g.named_players()] if same(seating.unnamed(g), 0) else [None]
        found: list[Entity | None] = [each for each in everyone if may_fit(wanted, a_player(each), reader)]
        names_players = isinstance(ref, t.ControllerOf | t.OwnerOf) or ref is t.Role("player")
        if not names_players and may_fit(wanted, _ANY_PERMANENT, reader):
            is_known = isinstance(ref, t.This | t.Host | t.Role)  # and so is not set aside
            found += aside.present(g) if is_known else aside.fitting(g, wanted or t.IsObject(), reader.controller)
        return found

    def _players(self, ref: t.Ref, doer: _Doer) -> list[Player | None]:
        return [each for each in self._entities(ref, doer) if not isinstance(each, Oid)]

    def _damage(self, act: t.Damage, doer: _Doer) -> None:
        g, source, amount = self._g, doer.reader.source, _most(act.amount, doer)
        if source is None or g.has(source, "infect") or g.has(source, "wither"):
            raise Unforeseeable
        recipients = self._entities(act.to, doer)
        is_aimed = isinstance(act.to, t.Target | t.Targeted) and doer.targets is not None
        self.hits_newcomers |= not is_aimed and any(isinstance(each, Oid) for each in recipients)
        dealer = source if doer.reader.zone else None
        for each in recipients:
            if isinstance(each, Oid) and not self._can_be_damaged(each):
                continue
            party = self._permanent(each, _BATTLEFIELD) if isinstance(each, Oid) else a_player(each)
            for kind in (EventKind.DAMAGE, EventKind.PREVENT, EventKind.EXCESS_DAMAGE):
                self._happen(Happening(kind, party, amount=amount, source=dealer), doer)
            dealt = self._modified(Happening(EventKind.DAMAGE, party, amount=amount, source=dealer))
            if isinstance(each, Oid):
                self._happen(Happening(EventKind.REMOVE_COUNTERS, party, None, Facet.DAMAGE, dealt), doer)
                self._die(each, doer)
            else:
                self._happen(Happening(EventKind.LOSE_LIFE, Party(), each, Facet.LIFE, dealt), doer)
            if g.has(source, "lifelink"):
                self._happen(Happening(EventKind.GAIN_LIFE, Party(), g.controller(source), Facet.LIFE, dealt), doer)

    def _create(self, act: t.CreateTokens, player: Player | None, doer: _Doer) -> None:
        if isinstance(act.token, t.Face):
            face = copiable.named_token(act.token)
        else:
            obj = None if doer.reader.source is None else self._g.obj(doer.reader.source)
            if obj is None or obj.card is None or len(obj.card.faces) > 1 or obj.card.layout == "meld":
                raise Unforeseeable
            face = copiable.copiable(obj)
        looks = printed(face)
        if away := aside.absentees(self._g):
            for maker in [player] if player else self._g.named_players():
                away.foresee(maker, looks.types, looks.colors)
        party = Party(None, False, (Zone.NOWHERE, Zone.BATTLEFIELD), player, looks.types, face)
        lives = "creature" not in looks.types or (isinstance(looks.toughness, int) and looks.toughness > 0)
        if not lives or not looks.types.isdisjoint(_WITH_RULES_OF_THEIR_OWN) or find(face, t.Static, t.Activated):
            raise Unforeseeable
        self._arrive(party, [face.abilities])
        creation = Happening(EventKind.CREATE_TOKENS, Party(), player, amount=_most(act.count, doer))
        self._happen(creation, doer)
        each_one = doer._replace(times=_product(doer.times, self._modified(creation)))
        self._happen(Happening(EventKind.MOVE, party, player, Facet.ZONES), each_one)

    def _take_cards(self, act: t.Draw | t.Mill, player: Player | None, doer: _Doer) -> None:
        zone = Zone.HAND if isinstance(act, t.Draw) else Zone.GRAVEYARD
        if player is None:
            raise Unforeseeable
        party = Party(None, False, (Zone.LIBRARY, zone), player)
        each_one = doer._replace(times=_product(doer.times, _most(act.count, doer)))
        if isinstance(act, t.Draw):
            draw = Happening(EventKind.DRAW, party, player)
            each_one = each_one._replace(times=_product(each_one.times, self._modified(draw)))
            self._happen(draw, each_one)
        self._happen(Happening(EventKind.MOVE, party, player, Facet.ZONES), each_one)

    def _pay(self, player: Player | None, doer: _Doer) -> None:
        g = self._g
        if player is None or mana_sources.may_be_elsewhere(g.vocabulary.nodes):
            raise Unforeseeable
        self.payers.add(player)
        self._happen(Happening(None, writes=Facet.MANA), doer)
        aside.including(g, gives_mana=True)  # everyone's at once, since those who are asked to pay are often several
        for oid in aside.sources(g, player):
            for ability in filter(ability_kinds.is_mana_ability, index(aside.but_for_keywords(g, oid)).activated):
                if (use := mana_sources.use_of(ability)) is None:
                    raise Unforeseeable
                self._use(oid, use, _Doer(reader_of(g, oid, player), doer.times, 0, {}, doer.causes))

    def _use(self, oid: Oid, use: mana_sources.Use, doer: _Doer) -> None:
        player, party = doer.reader.controller, self._permanent(oid, _BATTLEFIELD)
        self._happen(Happening(EventKind.ACTIVATE, player=player), doer)
        self._happen(Happening(EventKind.TAP, party, player, Facet.TAPPED), doer)
        if use.sacrifices:
            self._die(oid, doer, "sacrifice")
        for act in use.acts:
            self._act(act, doer)

    # Objects that come and go

    def _permanent(self, oid: Oid, zones: tuple[Zone, ...]) -> Party:
        """Its types are known if they are those of its card, wherever that is."""
        g, card = self._g, self._g.obj(oid).card
        types = g.chars(oid).types
        faces = card.faces if card else ()
        is_as_printed = all(printed(face).types == types and not find(face, t.Modify) for face in faces)
        return Party(oid, False, zones, g.controller(oid), types if is_as_printed else None)

    def _can_be_damaged(self, oid: Oid) -> bool:
        g = self._g
        return g.in_zone(oid, Zone.BATTLEFIELD) and (g.is_a(oid, "creature") or g.is_a(oid, "planeswalker"))

    def _arrive(self, party: Party, texts: Iterable[tuple[t.Ability, ...]]) -> None:
        """No effect may do more to it there than make it bigger, and it may bring only patterns."""
        assert party.zones is not None
        there = party._replace(zones=party.zones[-1:])
        for effect, reader in self._at_work.continuous:
            if not isinstance(effect, t.Modify):
                continue
            applies = any(may_fit(each.filter, there, reader) for each in find(effect.what, t.Each))
            if applies and not all(doings.only_grows(it) or _gives_nothing_that_works(it) for it in effect.changes):
                raise Unforeseeable
        for abilities in texts:
            text = of_text(abilities, party.zones[-1])
            if text.standing or any(not hasattr(each, "when") for each in text.continuous):
                raise Unforeseeable
            self.woken.update(pattern.when for pattern in text.patterns)

    def _die(self, oid: Oid, doer: _Doer, *tags: str) -> None:
        if oid in self._gone_at_once:
            return
        may_come_alive = bestowed.among(self._g, (oid,))  # 702.103f
        if may_come_alive or not _INERT_COUNTERS.issuperset(dict(self._g.obj(oid).counters)):
            raise Unforeseeable
        if self._g.obj(oid).counters:
            self._happen(Happening(None, self._permanent(oid, _BATTLEFIELD), writes=Facet.COUNTERS), doer)
        self._leave(oid, Zone.GRAVEYARD, doer, *tags)

    def _leave(self, oid: Oid, zone: Zone, doer: _Doer, *tags: str) -> None:
        g, obj, once = self._g, self._g.obj(oid), doer._replace(times=1)
        party = self._permanent(oid, (Zone.BATTLEFIELD, zone))
        going = Happening(EventKind.MOVE, party, g.controller(oid), _changed_by_going(g, oid), tags=tags)
        if going in self.happenings:
            return
        if herds.is_herd(obj) or self._at_work.has_conditional_durations or _holds_a_prisoner(g, oid):
            raise Unforeseeable
        if isinstance(obj.card, MeldedCard):  # which goes as two cards (712.21)
            raise Unforeseeable
        self.leaving.add(oid)
        self._happen(going, once)
        if zone != Zone.GONE:
            self._happen(Happening(EventKind.DESTROY, self._permanent(oid, _BATTLEFIELD), going.player), once)
            texts = [face.abilities for face in obj.card.faces] if obj.card else []
            self._arrive(Party(None, False, (zone,), obj.owner), texts)
            if obj.commander:  # 903.9a
                home = Party(None, False, (zone, Zone.COMMAND), obj.owner)
                self._arrive(home, texts)
                self._happen(Happening(EventKind.MOVE, home, obj.owner, Facet.ZONES), once)
        for aura in aside.present(g):
            if g.obj(aura).host == oid and g.is_a(aura, "aura"):
                self._die(aura, once)
        for effect in of_text(aside.but_for_keywords(g, oid), Zone.BATTLEFIELD).continuous:
            self._end(effect, reader_of(g, oid, g.controller(oid)), once)

    def _end(self, effect: t.Continuous, reader: Reader, doer: _Doer) -> None:
        g, when = self._g, getattr(effect, "when", None)
        if when is not None and not is_about_staying(when):
            return
        changes = effect.changes if isinstance(effect, t.Modify) else ()
        is_tame = all(isinstance(each, t.AddPT | t.SetPT) or _gives_nothing_that_works(each) for each in changes)
        if not is_tame or not effect.declares() or (when is not None and when.kind in HELD_OFF):
            raise Unforeseeable
        if isinstance(effect, t.Forbid) and effect.when.kind == EventKind.MOVE and g.may_meet(t.ReachesChapter):
            raise Unforeseeable  # it may be keeping a finished Saga (704.5s)
        what = effect.what if isinstance(effect, t.Modify) else None
        if isinstance(what, t.This):
            return
        self.upsets = True
        self._happen(Happening(None, _ANY_PERMANENT, writes=Facet.SIZE | Facet.ABILITIES), doer)
        wanted = what.filter if isinstance(what, t.Each) else t.Is(what) if isinstance(what, t.Host) else None
        affected = {it for it in g.zone(Zone.BATTLEFIELD) if may_fit(wanted, self._permanent(it, _BATTLEFIELD), reader)}
        for oid in g.zone(Zone.BATTLEFIELD):
            is_hit = oid in affected and (g.is_a(oid, "creature") or g.is_a(oid, "aura"))
            if is_hit or (g.is_a(oid, "aura") and (g.obj(oid).host in affected or not changes)):
                self._die(oid, doer)

    # Events, and who hears them

    def _modified(self, happening: Happening) -> float:
        """The most that it is for, once it has been replaced."""
        amount = happening.amount
        for listener in self._at_work.hearing(happening):
            if isinstance(listener.pattern.text, t.Replace):
                how = listener.pattern.text.how
                amount = _product(amount, max(how.factor, 1)) if isinstance(how, t.Scale) else math.inf
                amount = math.inf if self._is_many(listener) else amount
        return amount

    def _is_many(self, listener: Listener) -> bool:
        return listener.reader.source is not None and herds.is_herd(self._g.obj(listener.reader.source))

    def _happen(self, happening: Happening, doer: _Doer) -> None:
        listeners = self._at_work.hearing(happening)
        modified = happening._replace(amount=self._modified(happening)) if listeners else happening
        self.happenings[modified] += doer.times
        for listener in listeners:
            pattern, reader = listener
            if pattern.counts or reader.zone == Zone.LIBRARY or not all(map(doings.of, pattern.tests)):
                raise Unforeseeable
            if reader.source is not None and not _hears_its_own_end(listener, happening):
                self.helpers.add(reader.source)
            if happening.source is not None and happening.source == reader.host:  # which it is no more if it has left
                self.helpers.add(happening.source)
            self.operands.update(Operand(test, reader) for test in pattern.tests)
            if isinstance(pattern.text, t.Triggered):
                self._trigger(listener, pattern.text, modified, doer)
            elif pattern.text and not _only_scales_or_stops(pattern.text):
                raise Unforeseeable
            elif isinstance(pattern.text, t.Replace) and (pattern.text.optional or len(listeners) > 1):
                self.choosers.add(None)

    def _trigger(self, listener: Listener, ability: t.Triggered, happening: Happening, cause: _Doer) -> None:
        plain, reader = doings.of_ability(ability), listener.reader
        if plain is None or ability in cause.causes:
            raise Unforeseeable if plain is None else Endless
        self.heard.add(happening)
        again = [it.source for effect, it in self._at_work.continuous if isinstance(effect, t.TriggersAgain)]
        self.helpers.update(filter(None, again))
        is_countless = ability.per == "unit" or self._is_many(listener) or not same(seating.unnamed(self._g), 0)
        times = _product(cause.times, math.inf if is_countless else 1 + len(again))
        doer = _Doer(reader, times, happening.amount, None, (*cause.causes, ability))
        self._happen(Happening(EventKind.TRIGGER), doer)
        self._follow(plain, ability.effect, doer)


def _changed_by_going(g: Game, oid: Oid) -> Facet:
    """Nothing that is foreseen begins a combat or attaches anything."""
    objects = g.state.objects
    is_tied = objects[oid].host is not None or any(objects[other].host == oid for other in aside.present(g))
    ties = Facet.ATTACHMENTS if is_tied else NOTHING
    return Facet.ZONES | Facet.MARKS | ties | (NOTHING if g.state.combat == Combat() else Facet.COMBAT)


def _holds_a_prisoner(g: Game, oid: Oid) -> bool:
    """Which comes back from exile when it leaves (610.3)."""
    return oid in [jail[0] for card in g.zone(Zone.EXILE) if (jail := durations.RETURNS_WITH.of(g.obj(card)))]


def _goes_with(g: Game, host: Entity | None, player: Player) -> bool:
    """Of a host that is no permanent: the player, or a card of theirs in another zone (800.4a)."""
    if isinstance(host, Oid):
        return not g.in_zone(host, Zone.BATTLEFIELD) and g.obj(host).owner == player
    return host == player


def _hears_its_own_end(listener: Listener, happening: Happening) -> bool:
    """For which it is always there (603.10a)."""
    is_own = happening.origin == Zone.BATTLEFIELD and happening.subject.entity == listener.reader.source
    return is_own and isinstance(listener.pattern.text, t.Triggered)


def _only_scales_or_stops(effect: Node) -> bool:
    if isinstance(effect, t.Replace):
        return not effect.once and isinstance(effect.how, t.Scale | t.ChangeAmount)
    return isinstance(effect, t.Forbid | t.NoTriggers | t.TriggersAgain)
