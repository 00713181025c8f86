"""What each kind of replacement does to an event, and the replacement effects that the rules themselves generate."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from apnap.constraints.targeting import shielded
from apnap.game.core import copiable, waking
from apnap.game.core.interpreter import (
    Scope,
    amount,
    effects,
    fixed,
    natural,
    replacements,
    run,
)
from apnap.game.core.marks import ObjectMark
from apnap.game.events import entering, entering_together, happening, moving, replacing
from apnap.game.query import exile_links, in_force, references
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.errors import Unsupported
from apnap.model.events import Entry, Event
from apnap.model.node import descendants, find
from apnap.model.objects import Context, Oid, Player, with_counters
from apnap.model.state import Floating
from apnap.model.terms import Num, total

if TYPE_CHECKING:
    from apnap.game.game import Game

_DRAWN_THIS_WAY = t.ThisWay("drawn")
EXILE_AFTER = ObjectMark[bool]("exile after", default=False)  # a spell, wherever else it would go


def _with_parts(event: Event, parts: list[tuple[Any, Num]]) -> replacing.Replaced:
    merged: dict[Any, Num] = {}
    for kind, count in parts:
        merged[kind] = merged.get(kind, 0) + count
    ordered = sorted(merged.items(), key=lambda part: getattr(part[0], "name", None) or str(part[0]))
    return replacing.Replaced(event._replace(parts=tuple(ordered), amount=total(merged.values())))


def _insist_on_uncounted_draws(g: Game) -> None:
    """Nothing further is done to the cards that a replacement draws (121.6c), but they may count as drawn this way."""
    nodes = g.vocabulary.nodes
    if _DRAWN_THIS_WAY in nodes and any(
        isinstance(node, t.Count | t.Exists) and _DRAWN_THIS_WAY in descendants(node) for node in nodes
    ):
        raise Unsupported('counting the cards "drawn this way" when one draw is replaced by others is not modelled')


def _with_amount(g: Game, event: Event, value: Num) -> replacing.Replaced:
    if event.kind == EventKind.DRAW:  # cards are drawn one at a time (121.2)
        _insist_on_uncounted_draws(g)
        return replacing.Replaced(None, t.Draw(value, t.Role("player")))  # type: ignore[arg-type]
    if len(event.parts) > 1:
        raise Unsupported("changing the total of an event that makes several kinds of mana or token is not modelled")
    return replacing.Replaced(event._replace(amount=value, parts=tuple((kind, value) for kind, _ in event.parts)))


@replacements(t.Instead)
def _instead(how: t.Instead, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    if event.kind == EventKind.DRAW and find(how.effect, t.Draw):
        _insist_on_uncounted_draws(g)
    return replacing.Replaced(None, how.effect)


@replacements(t.Skip)
def _skip(how: t.Skip, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    return replacing.Replaced(None)


@replacements(t.Scale)
def _scale(how: t.Scale, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    if event.parts:
        return _with_parts(event, [(kind, count * how.factor) for kind, count in event.parts])
    return _with_amount(g, event, event.amount * how.factor)


@replacements(t.ChangeAmount)
def _change_amount(how: t.ChangeAmount, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    if len(event.parts) > 1:
        return _with_parts(event, [(kind, _for_part(g, scope, how, event, count)) for kind, count in event.parts])
    return _with_amount(g, event, amount(g, scope, how.to))


def _for_part(g: Game, scope: Scope, how: t.ChangeAmount, event: Event, count: Num) -> Num:
    """Only a multiple of the whole says what becomes of each kind."""
    if not (isinstance(how.to, t.Times) and {type(how.to.left), type(how.to.right)} == {int, t.EventAmount}):
        if event.parts[-1][0] is None:  # the generalised event of a commutation proof, which this then fails
            return 0
        _with_amount(g, event, count)
    return amount(g, scope.about(event._replace(amount=count)), how.to)


@replacements(t.ChangeMana)
def _change_mana(how: t.ChangeMana, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    return _with_parts(event, [(how.type, event.amount if how.amount is None else how.amount)])


@replacements(t.AlsoCreate)
def _also_create(how: t.AlsoCreate, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    return _with_parts(event, [*event.parts, (copiable.named_token(how.token), amount(g, scope, how.count))])


def _is_of(token: t.Face, types: tuple[str, ...]) -> bool:
    return any(name in token.types + token.subtypes for name in types)


@replacements(t.SwapTokens)
def _swap_tokens(how: t.SwapTokens, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    others = [(token, count) for token, count in event.parts if not _is_of(token, how.types)]
    count = total(count for token, count in event.parts if _is_of(token, how.types))
    return _with_parts(event, [*others, *((copiable.named_token(token), count) for token in how.into)])


@replacements(t.ScaleTokens)
def _scale_tokens(how: t.ScaleTokens, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    return _with_parts(event, [(one, n * how.factor if _is_of(one, how.types) else n) for one, n in event.parts])


@replacements(t.OneMoreToken)
def _one_more_token(how: t.OneMoreToken, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    return _with_parts(event, [*event.parts, (copiable.named_token(how.token), 1)])


@effects(t.RemoveDamage)
def _remove_damage(node: t.RemoveDamage, g: Game, scope: Scope) -> None:
    for oid in references.permanents(g, scope, node.what):
        g.update(oid, damage=0, deathtouched=False)


@effects(t.Exploit)
def _exploit(node: t.Exploit, g: Game, scope: Scope) -> None:
    victims = references.permanents(g, scope, node.what)
    tags = ("sacrifice", "exploit") if g.exists(scope.source) else ("sacrifice",)
    moves = [moving.move(g, oid, Zone.GRAVEYARD, *tags)._replace(source=scope.source) for oid in victims]
    scope.shortfalls += not all(moving.can_move(g, event) for event in moves)
    happening.happen(g, moves, scope)


def can_be_damaged(g: Game, entity: Oid | Player) -> bool:
    if isinstance(entity, str):
        return g.in_game(entity)
    return g.in_zone(entity, Zone.BATTLEFIELD) and any(
        g.is_a(entity, k) for k in ("creature", "planeswalker", "battle")
    )


@replacements(t.ChangeDestination)
def _change_destination(how: t.ChangeDestination, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    position = how.position if how.zone == Zone.LIBRARY else None
    moved = event._replace(destination=how.zone, detail=position, entry=Entry())
    if how.zone == event.origin == Zone.LIBRARY:
        moved = moved._replace(tags=(*event.tags, moving.PUT_BACK))
    if how.zone == Zone.EXILE and event.destination != Zone.EXILE and g.may_meet(t.ExiledWithThis):
        moved = moved._replace(source=exile_links.exiler(g, scope, how))
    return replacing.Replaced(moved, how.then)


def _entering(event: Event, **fields: Any) -> replacing.Replaced:
    return replacing.Replaced(event._replace(entry=event.entry._replace(**fields)))


@replacements(t.EntersTapped)
def _enters_tapped(how: t.EntersTapped, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    return _entering(event, tapped=True)


@replacements(t.EntersUntapped)
def _enters_untapped(how: t.EntersUntapped, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    return _entering(event, tapped=False)


@replacements(t.EntersTransformed)
def _enters_transformed(how: t.EntersTransformed, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    card = g.obj(event.subject).card if isinstance(event.subject, Oid) else None
    if card is None or card.layout not in copiable.DOUBLE_FACED:
        return _entering(event, face=0)
    if {"instant", "sorcery"}.isdisjoint(card.faces[1].types):
        return _entering(event, face=1)
    if event.origin != Zone.STACK:
        raise Unsupported("a card that is not a spell entering with an instant or sorcery face up is not modelled")
    g.note(f"{g.name_of(event.subject)} cannot enter with its back face up", "712.13a")
    return replacing.Replaced(event._replace(destination=Zone.GRAVEYARD, entry=Entry()))


@replacements(t.EntersChanged)
def _enters_changed(how: t.EntersChanged, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    assert event.result is not None
    effect = t.Modify(t.Candidate(), tuple(fixed(g, scope, change) for change in how.changes))
    g.state.floating += (Floating(effect, Context(None, scope.controller), g.new_stamp(), None, (event.result,)),)
    g.touch()
    return replacing.Replaced(event)


@replacements(t.EntersWithCounters)
def _enters_with(how: t.EntersWithCounters, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    return _entering(event, counters=with_counters(event.entry.counters, how.kind, natural(g, scope, how.count)))


@replacements(t.EntersAsCopy)
def _enters_as_copy(how: t.EntersAsCopy, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    originals = [oid for oid in references.read(g, scope, how.of) if isinstance(oid, Oid)]
    if originals:
        waking.put_to_work(g, originals[0])
        event = event._replace(entry=event.entry.as_copy(copiable.for_a_copy(g.obj(originals[0]))))
    return replacing.Replaced(event)


@replacements(t.EntersUnderControl)
def _enters_under(how: t.EntersUnderControl, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    players = references.players(g, scope, how.of)
    if players and event.origin == Zone.NOWHERE and players[0] != event.player:
        creation = Event(EventKind.CREATE_TOKENS, None, players[0], tags=("effect",))
        if replacing.concerned_with(g, creation, frozenset()):
            raise Unsupported(
                "changing the creation of tokens for a player who only takes them is not modelled (616.1b)"
            )
    return replacing.Replaced(event._replace(player=players[0]) if players else event)


@replacements(t.AsEnters)
def _as_enters(how: t.AsEnters, g: Game, scope: Scope, event: Event) -> replacing.Replaced:
    run(g, scope, entering_together.sparing_entrants(how.effect))
    return replacing.Replaced(scope.event)


@effects(t.ReplaceEntry)
def _replace_entry(node: t.ReplaceEntry, g: Game, scope: Scope) -> None:
    scope.event = g.semantics.replacements[type(node.how)](node.how, g, scope, scope.event).event
    if isinstance(node.how, t.EntersWithCounters) and scope.event is not None:
        # Counters that it can't be given are not an option (608.2d).
        scope.shortfalls += entering.bars_counters(g, scope.event, node.how.kind)


def by_rule(
    name: str, controller: Player, event: Event, how: t.Replacement, optional: bool = False
) -> replacing.Effect:
    """A replacement effect that no object's ability generates, already known to apply to this event."""
    scope = Scope(None, controller)
    scope.notes["name"] = name
    return in_force.Active(t.Replace(t.When(event.kind), how, optional), scope, (name, event.subject))


def _spend(kind: str) -> t.Effect:
    return t.RemoveCounters(t.Role("subject"), kind)


def from_the_rules(g: Game, event: Event) -> list[replacing.Effect]:
    subject = event.subject
    if subject is None:
        return []
    found: list[tuple[str, t.Replacement]] = []
    if event.kind == EventKind.DAMAGE:
        source = event.source if isinstance(event.source, Oid) else None
        if g.branch(shielded(g, subject, "protection", source)):
            found.append(("protection (702.16e)", t.Prevent()))
    if isinstance(subject, Oid) and (obj := g.obj(subject)).counters and obj.zone == Zone.BATTLEFIELD:
        if event.kind == EventKind.DAMAGE and g.positive(g.counters(subject, "shield")):
            found.append(("a shield counter (122.1c)", t.Prevent(then=_spend("shield"), lumped=True)))
        elif event.kind == EventKind.DESTROY and "effect" in event.tags and g.positive(g.counters(subject, "shield")):
            found.append(("a shield counter (122.1c)", t.Instead(_spend("shield"))))
        elif event.kind == EventKind.UNTAP and g.positive(g.counters(subject, "stun")):
            found.append(("a stun counter (122.1d)", t.Instead(_spend("stun"))))
        elif event.destination == Zone.GRAVEYARD and g.positive(g.counters(subject, "finality")):
            found.append(("a finality counter (122.1h)", t.ChangeDestination(Zone.EXILE)))
    if not found:
        return []
    chooser = replacing.affected_player(g, event)
    return [by_rule(name, chooser, event, how) for name, how in found]


def on_a_move(g: Game, event: Event) -> list[replacing.Effect]:
    if event.kind != EventKind.MOVE or not isinstance(event.subject, Oid):
        return []
    obj, found = g.obj(event.subject), []
    if obj.zone == Zone.STACK and EXILE_AFTER.of(obj) and event.destination != Zone.EXILE:
        found.append(by_rule("the way it was cast", obj.controller, event, t.ChangeDestination(Zone.EXILE)))
    if obj.commander and g.setting.commander and event.destination in (Zone.HAND, Zone.LIBRARY):
        home = by_rule("the commander rule (903.9b)", obj.owner, event, t.ChangeDestination(Zone.COMMAND), True)
        found.append(home._replace(key=(home.key, event.destination)))  # it may apply more than once
    return found
