"""The keys of a board that take more than placing cards: `earlier`, designations, levels, speed and attackers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from apnap.cards.names import fold
from apnap.cards.source import open_cards
from apnap.game.board import beforehand
from apnap.game.combat import attacking
from apnap.game.core import copiable
from apnap.game.core.interpreter import Scope, run
from apnap.game.game import Game
from apnap.game.mechanics import speed
from apnap.game.turn import flow
from apnap.model import tree as t
from apnap.model.card import Card, PrintedCard, PrintedFace
from apnap.model.enums import TurnStep, Zone
from apnap.model.errors import Illegal, Unsupported
from apnap.model.node import descendants, find
from apnap.model.objects import Entity, Oid, Player
from apnap.model.types import PERMANENT_TYPES
from apnap.notation.expressions import Alias
from apnap.notation.expressions import Player as Named
from apnap.notation.places import Misread, Place, quoted
from apnap.notation.scenario import Earlier, Entry, Scenario, Side
from apnap.verify.claims.evaluation import Evaluator
from apnap.verify.scenario import excerpts, gaps

Finder = Callable[[str, Place], Card]

UNNOTICED = "what resolved before play begins triggered nothing, and left nothing summoning sick"
CURSED = "a Curse that resolved before play begins, and is given no target, enchants the opponent"
_OF_AN_EVENT = ("subject", "source", "player")
_NESTED = (t.Ability, t.Replace)
_WITH_ATTACKERS = (TurnStep.ATTACKERS, TurnStep.BLOCKERS, TurnStep.COMBAT_DAMAGE, TurnStep.END_COMBAT)
_ENGINES = Card("", (t.Face("", abilities=(t.Static(t.StartsEngines()),)),))


@cache
def mentioning(effect: t.Effect) -> Card:
    """A nameless card, by which a game knows to reckon with the instruction."""
    return Card("", (t.Face("", abilities=(t.SpellEffect(effect),)),))


def implied_cards(scenario: Scenario, card_named: Finder) -> Iterator[Card]:
    """All that these keys bring into a game, beside the cards of the board."""
    for item in scenario.earlier:
        yield from [card_named(item.card, item.place)] if item.card else ()
        yield from [mentioning(_worded(item.text, item.place))] if item.text else ()
        yield from [mentioning(excerpts.COPYING)] if item.instruction == "copy" else ()
    for side in scenario.board:
        yield from [mentioning(beforehand.LASTING)] if side.lasting_mana else ()
        yield from [_ENGINES] if side.speed is not None else ()
        yield from [mentioning(t.RingTempts())] if side.tempted is not None else ()
    for name in {name for _, _, entry in scenario.entries() for name in entry.designations}:
        yield from [mentioning(beforehand.DESIGNATING[name])] if name in beforehand.DESIGNATING else ()


@cache
def _worded(text: str, place: Place) -> t.Effect:
    face = PrintedFace("Its Source", type_line="Sorcery", text=text)
    card = open_cards((PrintedCard(face.name, (face,)),)).find(face.name)
    match card.faces[0].abilities if card and not card.blockers else ():
        case [t.SpellEffect(effect=effect)]:
            return effect
    raise Unsupported(gaps.placed(place, f"{quoted(text, 300)} is not understood as the text of a sorcery"))


class Prologue:
    def __init__(self, g: Game, read: Evaluator, card_named: Finder) -> None:
        self._g = g
        self._read = read
        self._card_named = card_named

    def play(self, scenario: Scenario, placed: Sequence[tuple[Oid, Entry]]) -> None:
        """Call once the rest of the board is set."""
        g = self._g
        for oid, entry in placed:
            self._of_object(oid, entry)
        for item in scenario.earlier:
            if not item.on_stack:
                g.assume(UNNOTICED)
                g.note(f"before play begins, {self._name(item)} resolves", "608.2")
                with beforehand.unnoticed(g):
                    self._explained(item, self._resolve)
        for side in scenario.board:
            self._of_player(self._read.player(side.player), side)
        if pairs := [self._attacker(oid, entry, entry.attacking) for oid, entry in placed if entry.attacking]:
            beforehand.attack(g, pairs)
        for item in scenario.earlier:
            if item.on_stack:
                self._explained(item, self._cast)
        if g.state.step == TurnStep.CLEANUP and not g.zone(Zone.STACK):
            flow.NO_PRIORITY.set(g, True)  # 514.3

    def _of_object(self, oid: Oid, entry: Entry) -> None:
        g, name = self._g, self._g.name_of(oid)
        if entry.level is not None:
            if t.SetLevel(entry.level) not in descendants(copiable.copiable(g.obj(oid))) and entry.level != 1:
                raise Misread(entry.place, f"{name} has no `level` {entry.level}")
            with beforehand.unnoticed(g):
                beforehand.follow(g, oid, t.SetLevel(entry.level))
        for word in sorted(entry.designations, key="phased_out".__eq__):
            if word in beforehand.DESIGNATING:
                with beforehand.unnoticed(g, is_of_this_turn=word == "saddled"):
                    beforehand.follow(g, oid, beforehand.DESIGNATING[word])
            elif word == "foretold" and not beforehand.foretell(g, oid):
                raise Unsupported(gaps.placed(entry.place, f"{name} has no foretell, so its cost is not known"))
            elif word == "on_an_adventure" and not beforehand.send_on_an_adventure(g, oid):
                raise Misread(entry.place, f"{name} has no Adventure")

    def _of_player(self, player: Player, side: Side) -> None:
        g = self._g
        if side.lasting_mana:
            beforehand.add_lasting_mana(g, player, list(side.lasting_mana))
        if side.speed is not None:
            if g.positive((amount := self._read.amount(side.speed)) - speed.MAX_SPEED):
                raise Misread(side.place, f"`speed` is at most {speed.MAX_SPEED} (702.179e)")
            speed.begin_at(g, player, g.concrete(amount))

    def _attacker(self, oid: Oid, entry: Entry, attacked: Alias | Named) -> tuple[Oid, Entity]:
        g, whom = self._g, self._entity(attacked, entry.place)
        if g.state.step not in _WITH_ATTACKERS:
            raise Misread(entry.place, f"nothing is `attacking` in the {g.state.step} step; set `step: attackers`")
        if not (g.in_zone(oid, Zone.BATTLEFIELD) and g.is_a(oid, "creature") and g.controls(g.state.active, oid)):
            raise Misread(entry.place, f"only the active player's creatures attack (506.2), unlike {g.name_of(oid)}")
        if whom not in attacking.attackable(g):
            raise Misread(entry.place, f"{g.name_of(oid)} cannot be attacking {g.name_of(whom)} (506.2)")
        return oid, whom

    def _entity(self, ref: Alias | Named, place: Place) -> Entity:
        if isinstance(ref, Alias) and ref.name not in self._g.state.aliases:
            raise Misread(place, f"{quoted(ref.name)} names nothing that is on the board")
        return self._g.state.aliases[ref.name] if isinstance(ref, Alias) else ref.name

    def _explained(self, item: Earlier, work: Callable[[Earlier, list[Entity]], None]) -> None:
        try:
            work(item, [self._entity(target, item.place) for target in item.targets])
        except (Unsupported, Illegal) as error:
            text = f"what {self._name(item)} did before play begins is not modelled: {error}"
            raise Unsupported(gaps.placed(item.place, text)) from None

    def _name(self, item: Earlier) -> str:
        if item.source is not None:
            return f"an ability of {self._g.name_of(self._entity(item.source, item.place))}"
        return item.card or f'"{item.text}"'

    def _card(self, item: Earlier) -> tuple[Card, int | None]:
        """With the face or part that its name picks out."""
        assert item.card is not None
        card = self._card_named(item.card, item.place)
        parts = (number for number, face in enumerate(card.faces) if fold(face.name) == fold(item.card))
        return card, next(parts, None) if len(card.faces) > 1 else None

    def _cast(self, item: Earlier, targets: list[Entity]) -> None:
        beforehand.cast(self._g, *self._card(item), item.by, targets)

    def _resolve(self, item: Earlier, targets: list[Entity]) -> None:
        g = self._g
        source, face = None, copiable.BLANK
        if item.source is not None:
            source = Oid(self._entity(item.source, item.place))
            face = copiable.face_up(g.obj(source))
        elif item.card is not None:
            card, part = self._card(item)
            face = card.faces[part or 0]
            if (item.text, item.ability, item.instruction) == (None,) * 3 and set(face.types) & set(PERMANENT_TYPES):
                beforehand.enter(g, card, part, item.by, self._host(item.by, face, targets))
                return
            source = beforehand.gone(g, card, part, item.by)
        effect = _worded(item.text, item.place) if item.text else excerpts.meant(item, face)
        scope = Scope(source, item.by)
        scope.paid = (item.ability,) if isinstance(item.ability, str) else ()
        _aim(scope, effect, targets, is_on_the_board=item.source is not None)
        _insist_on_zones(g, scope, effect)
        run(g, scope, effect)

    def _host(self, player: Player, face: t.Face, targets: list[Entity]) -> Entity | None:
        if len(targets) > ("aura" in face.subtypes):
            raise Unsupported("of permanent spells, only an Aura has a target")
        if not targets and "curse" in face.subtypes and len(players := self._g.players()) == 2:
            self._g.assume(CURSED)
            return next(other for other in players if other != player)
        return next(iter(targets), None)


def _insist_on_zones(g: Game, scope: Scope, effect: t.Effect) -> None:
    for target in find(effect, t.Target, t.Ability):
        zones = {each.zone for each in find(target.filter, t.InZone)}
        for oid in scope.targets.get(target.slot, ()):
            if isinstance(oid, Oid) and zones and g.obj(oid).zone not in zones:
                raise Unsupported(f"{g.name_of(oid)} is not in the zone in which it could be the target")


def _aim(scope: Scope, effect: t.Effect, targets: list[Entity], *, is_on_the_board: bool) -> None:
    """Where an instruction has no target, one stands for the object that it is about."""
    nodes = descendants(effect, t.Ability)
    slots = sorted({node.slot for node in nodes if isinstance(node, t.Target | t.Targeted)})
    roles = {role.name for role in find(effect, t.Role, _NESTED) if role.name in _OF_AN_EVENT}
    if not slots and len(roles) == len(targets) == 1:
        scope.notes[roles.pop()] = tuple(targets)
    elif not slots and len(targets) == 1 and not is_on_the_board and t.This() in nodes and isinstance(targets[0], Oid):
        scope.source = targets[0]
    elif len(slots) == len(targets):
        scope.targets.update((slot, (target,)) for slot, target in zip(slots, targets, strict=True))
    elif targets or not all(node.least == 0 for node in nodes if isinstance(node, t.Target)):
        raise Unsupported(f"it is given {len(targets)} of the {len(slots)} targets that it has")
    if roles or find(effect, t.EventAmount, _NESTED):
        raise Unsupported("it refers to the event that it triggered on")
