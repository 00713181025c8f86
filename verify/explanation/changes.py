"""What is different at the end of a line: the answer to a question that does not say what it asks about."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from apnap.game.core import copiable
from apnap.game.game import Game
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone
from apnap.model.events import Event
from apnap.model.mana import MANA_TYPES
from apnap.model.objects import Characteristics, Entity, Obj, Oid, Player
from apnap.model.state import Side
from apnap.model.terms import Num
from apnap.verify.explanation.account import Account
from apnap.verify.explanation.clauses import Clause, counted, ordinal
from apnap.verify.explanation.sentences import amount_of_mana
from apnap.verify.explanation.telling import differences, names, rendered, token_name

_GAME, _LIFE, _ZONE, _TOKENS, _CHARACTERISTICS, _CARDS, _STATUS, _ROUTINE = range(8)
_FEW_CARDS = 3
_ENDS_UP = {
    Zone.GRAVEYARD: "go to the graveyard",
    Zone.EXILE: "end up in exile",
    Zone.HAND: "go to {}'s hand",
    Zone.LIBRARY: "end up in {}'s library",
    Zone.COMMAND: "go to the command zone",
    Zone.STACK: "be on the stack",
}


class Look(NamedTuple):
    obj: Obj
    chars: Characteristics
    controller: Player


class Sheet(NamedTuple):
    """A board with plain numbers, apart from its libraries."""

    looks: dict[Oid, Look]
    sides: dict[Player, Side]
    drawn: bool


class Change(NamedTuple):
    rank: int  # the lower, the sooner it is told
    about: Entity | None
    clause: Clause


def sheet_of(g: Game) -> Sheet:
    """This forks on whatever the line has left open of it. Nothing else matters of a drawn game, whose loop may have
    been stopped anywhere."""
    if g.state.drawn:
        return Sheet({}, {}, True)

    def plain(counters: tuple[tuple[str, Num], ...]) -> tuple[tuple[str, int], ...]:
        return tuple((kind, g.concrete(count)) for kind, count in counters)

    looks = {}
    for oid in (oid for zone in g.state.zones.values() for oid in zone):
        obj, chars = g.obj(oid), g.chars(oid)
        if obj.zone == Zone.BATTLEFIELD:
            obj = obj._replace(damage=g.concrete(obj.damage), counters=plain(obj.counters))
        if chars.power is not None and chars.toughness is not None:
            chars = chars._replace(power=g.concrete(chars.power), toughness=g.concrete(chars.toughness))
        looks[oid] = Look(obj, chars, g.controller(oid))
    sides = {
        player: side._replace(life=g.concrete(side.life), counters=plain(side.counters))
        for player, side in g.state.sides.items()
    }
    return Sheet(looks, sides, g.state.drawn)


def changes(a: Account, start: Sheet, end: Sheet) -> list[Change]:
    """Where play changes nothing, what is told is how the cards differ from what is printed on them."""
    if end.drawn:
        return [Change(_GAME, None, Clause("the game", "be a draw"))]
    found = [*_of_players(a, start, end), *_of_cards(a, start, end), *_of_combat(a)]
    found = [each for each in found if each.rank != _ROUTINE] or found
    if not found or not a.scenario.play:
        found += [each for oid, look in end.looks.items() for each in _unlike_print(a, oid, look)]
    worded = (each._replace(clause=Clause(*(rendered(a, part) for part in each.clause))) for each in found)
    return sorted(_told_apart(list(dict.fromkeys(worded))), key=lambda each: each.rank)


def _told_apart(found: list[Change]) -> Iterator[Change]:
    """Namesakes that fare differently are "one" and "another"."""
    fates: dict[str, dict[Entity | None, list[str]]] = {}
    for each in found:
        fates.setdefault(each.clause.subject, {}).setdefault(each.about, []).append(each.clause.predicate)
    for each in found:
        name = each.clause.subject
        kinds = list(dict.fromkeys(map(tuple, fates[name].values())))
        place = kinds.index(tuple(fates[name][each.about]))
        is_alone = sum(tuple(fate) == kinds[place] for fate in fates[name].values()) == 1
        if len(kinds) > 1 and (is_alone or place):
            which = "one" if place == 0 else "another" if place == 1 else f"a {ordinal(place)}"
            each = each._replace(clause=each.clause._replace(subject=f"{which} {name.removeprefix('the ')}"))
        yield each


def _unlike_print(a: Account, oid: Oid, look: Look) -> Iterator[Change]:
    for predicate in differences(copiable.characteristics(look.obj), look.chars):
        yield Change(_CHARACTERISTICS, a.card(oid), Clause(a.name(oid), predicate))
    if look.controller != look.obj.controller:
        yield Change(_ZONE, a.card(oid), Clause(a.name(oid), f"be under {look.controller}'s control"))


def _of_players(a: Account, start: Sheet, end: Sheet) -> Iterator[Change]:
    draws = Counter(event.player for _, event in a.events(EventKind.DRAW))
    adders = {event.player for at, event in a.events(EventKind.MANA) if not _is_to_pay(a, at)}
    for player, now in end.sides.items():
        was = start.sides[player]
        if now.won or not (now.in_game or len(end.sides) == 2):
            yield Change(_GAME, player, Clause(player, f"{'win' if now.won else 'lose'} the game"))
        if now.life != was.life:
            yield Change(_LIFE, player, Clause(player, f"go from {was.life} to {now.life} life"))
        for predicate in _counters(was.counters, now.counters):
            yield Change(_LIFE, player, Clause(player, predicate))
        if draws[player]:
            is_routine = all(_is_for_the_turn(a, at) for at, it in a.events(EventKind.DRAW) if it.player == player)
            yield Change(
                _ROUTINE if is_routine else _CARDS, player, Clause(player, f"draw {counted(draws[player], 'card')}")
            )
        amounts = [(kind, new, old) for kind, new, old in zip(MANA_TYPES, now.pool, was.pool, strict=True)]
        if player in adders and any(
            isinstance(new, int) and isinstance(old, int) and new > old for _, new, old in amounts
        ):
            shown = amount_of_mana((kind, new) for kind, new, _ in amounts)
            yield Change(_CARDS, player, Clause(player, f"have {shown} in their mana pool"))


def _is_to_pay(a: Account, at: int) -> bool:
    return any("mana" not in action.tags for _, (action, *_) in a.of_kind("billed", a.began(at), at))


def _is_for_the_turn(a: Account, at: int) -> bool:
    return a.facts[at].state.step == TurnStep.DRAW and a.instruction_at(at) is None


def _of_combat(a: Account) -> Iterator[Change]:
    """Before there is any damage to tell of."""
    state = a.facts[-1].state
    if state.step in (TurnStep.ATTACKERS, TurnStep.BLOCKERS):
        for attacker, whom, _ in state.combat.attackers if state.step == TurnStep.ATTACKERS else ():
            yield Change(
                _STATUS, a.card(attacker), Clause(a.name(attacker), f"attack {a.name(whom)}" if whom else "attack")
            )
        for blocker, attackers in state.combat.blockers:
            yield Change(_STATUS, a.card(blocker), Clause(a.name(blocker), f"block {names(a, attackers)}".strip()))


def _counters(was: tuple[tuple[str, Num], ...], now: tuple[tuple[str, Num], ...]) -> list[str]:
    old, new = dict(was), dict(now)
    kinds = [kind for kind in {**old, **new} if old.get(kind) != new.get(kind)]
    return [f"have {counted(new.get(kind, 0), f'{kind} counter')}" for kind in kinds]


def _of_cards(a: Account, start: Sheet, end: Sheet) -> Iterator[Change]:
    moves = {a.card(event.subject): event for _, event in a.events(EventKind.MOVE) if event.subject}
    latest = {a.card(oid): (oid, look) for oid, look in end.looks.items() if look.obj.card}
    turned, countered = _turned(a), [Oid(it.subject or 0) for _, it in a.events(EventKind.COUNTER)]
    yield from (Change(_ZONE, a.card(oid), Clause(a.name(oid), "be countered")) for oid in countered)
    tokens: Counter[tuple[Player, str]] = Counter()
    unseen: dict[tuple[Player, str], list[Change]] = {}
    for card in dict.fromkeys([*moves, *latest]):
        was, (oid, now) = start.looks.get(Oid(card)), latest.get(card, (Oid(card), None))
        move, name = moves.get(card), a.name(card)
        if now and now.obj.token and not was:
            face = copiable.copiable(now.obj).but(power=now.chars.power, toughness=now.chars.toughness)
            tokens[now.controller, token_name(face)] += now.obj.zone == Zone.BATTLEFIELD
            continue
        if move and (predicate := _whereabouts(a, move, was, now)):
            change = Change(_ZONE, card, Clause(name, predicate))
            if was or (now and now.obj.zone == Zone.BATTLEFIELD) or (now and now.obj.alias):
                yield change
            else:
                owner = (a.obj(oid) or a.facts[0].state.objects[Oid(card)]).owner
                unseen.setdefault((owner, predicate), []).append(change)
        if now and now.obj.zone == Zone.BATTLEFIELD:
            before = was if was and was.obj.zone == Zone.BATTLEFIELD and not move else None
            yield from _of_a_permanent(a, card, before, now, card in turned)
        elif was and not now and not move and was.obj.zone == Zone.BATTLEFIELD:
            yield Change(
                _ZONE, card, Clause(name, "be phased out" if end.sides[was.obj.owner].in_game else "leave the game")
            )
    for (player, kind), count in (+tokens).items():
        yield Change(_TOKENS, player, Clause(player, f"get {counted(count, kind)}"))
    for (owner, predicate), found in unseen.items():
        lumped = Clause(f"{counted(len(found), 'card')} from {owner}'s library {predicate}")
        yield from found if len(found) <= _FEW_CARDS else [Change(_CARDS, owner, lumped)]


def _turned(a: Account) -> set[Entity]:
    """The permanents whose being tapped or not is a result, and no matter of paying, attacking or a new turn."""
    found = set()
    for at, event in a.events(EventKind.TAP, EventKind.UNTAP):
        instruction = a.instruction_at(at)
        if (
            event.subject
            and instruction
            and isinstance(instruction.node, t.Tap | t.Untap)
            and not instruction.scope.paying
        ):
            found.add(a.card(event.subject))
    entries = (now for _, (_, now, _) in a.of_kind("rewritten") if now and now.entry.tapped)
    tried = (event for _, event in a.of_kind("attempted") if event.entry.tapped)
    return found | {a.card(event.subject) for event in (*entries, *tried) if event.subject}


def _whereabouts(a: Account, move: Event, was: Look | None, now: Look | None) -> str | None:
    """What the last move of a card says of it, unless that goes without saying."""
    zone = now.obj.zone if now else move.destination
    if "draw" in move.tags or (move.origin == Zone.STACK and zone == Zone.GRAVEYARD):
        return None
    if zone == Zone.STACK and not now:  # it has merged with a permanent, which is told of that one
        return None
    obj = now.obj if now else a.obj(Oid(move.subject or 0))
    if obj is None or (obj.token and not was) or move.destination == Zone.GONE:
        return None
    if zone == Zone.BATTLEFIELD and now:
        if was and was.obj.zone == Zone.BATTLEFIELD:
            return "come back as a new object"
        return "return to the battlefield" if was and was.obj.zone in (Zone.GRAVEYARD, Zone.EXILE) else "enter"
    if zone == Zone.GRAVEYARD and move.origin == Zone.BATTLEFIELD:
        is_creature = (
            "creature" in a.facts[-1].state.last_known[Oid(move.subject or 0)].characteristics.types
            if move.subject in a.facts[-1].state.last_known
            else False
        )
        return "die" if is_creature else _ENDS_UP[zone]
    if zone == Zone.GRAVEYARD and "discard" in move.tags:
        return "be discarded"
    is_idle = was is None and zone == Zone.LIBRARY
    return _ENDS_UP[zone].format(obj.owner) if zone in _ENDS_UP and not is_idle else None


def _of_a_permanent(a: Account, card: Entity, was: Look | None, now: Look, turned: bool) -> Iterator[Change]:
    name, obj = a.name(card), now.obj
    printed = copiable.characteristics(Obj(obj.card, obj.zone, obj.owner, obj.owner, face=obj.face))
    old = was.chars if was else printed
    if now.controller != (was.controller if was else obj.owner):
        yield Change(_ZONE, card, Clause(name, f"be under {now.controller}'s control"))
    is_copy = now.chars.name not in (old.name, "") and obj.copy is not None
    if obj.face_down and not (was and was.obj.face_down):
        old, said = copiable.characteristics(obj), ["be face down"]
    elif is_copy:
        old, said = copiable.characteristics(obj), [f"be a copy of {now.chars.name}"]
    else:
        said = []
    said += differences(old, now.chars) + _counters(was.obj.counters if was else (), obj.counters)
    yield from (Change(_CHARACTERISTICS, card, Clause(name, predicate)) for predicate in said)
    status = []
    if obj.host is not None and (not was or was.obj.host != obj.host):
        status.append(f"be attached to {a.name(obj.host)}")
    elif obj.host is None and was and was.obj.host is not None:
        status.append("be unattached")
    if obj.damage and obj.damage != (was.obj.damage if was else 0):
        status.append(f"survive with {obj.damage} damage")
    if turned and isinstance(obj.tapped, bool) and obj.tapped is not (was.obj.tapped if was else False):
        status.append("be tapped" if obj.tapped else "be untapped")
    yield from (Change(_STATUS, card, Clause(name, predicate)) for predicate in status)
