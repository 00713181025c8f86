"""Reading a state off one of our own games."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from apnap.game.core import copiable, phased_out
from apnap.game.game import Game
from apnap.game.mechanics import monarch, phasing
from apnap.model import tree as t
from apnap.model.enums import Zone
from apnap.model.objects import Characteristics, Entity, Obj, Oid, Player, index, printed
from apnap.model.state import ZONES
from apnap.model.types import CARD_TYPES, CREATURE_TYPES, SUPERTYPES
from apnap.verify.claims.values import PoolText
from apnap.verify.oracle.states import DESCRIPTION, Data, description, normal, still_playing


def state_of(g: Game) -> Data:
    """As part of a run: it forks on each number that a player's choice left open."""
    players = [_player(g, name) for name in list(g.state.sides)]
    held = [oid for zone in ZONES if zone != Zone.LIBRARY for oid in g.zone(zone)]
    objects = [_object(g, oid) for oid in (*held, *phased_out.absentees(g)) if _is_shown(g, oid)]
    objects += [obj for name in g.state.sides for obj in _library_cards(g, name)]
    moment = {"active": g.state.active, "step": str(g.state.step)}
    return normal({"drawn": g.state.drawn, "players": players, "objects": objects, **moment})


def not_as_printed(g: Game) -> set[str]:
    """The keys of `DESCRIPTION` in which some permanent of the state is not as its card, or the token's maker, says."""
    playing = still_playing({"name": name, "in_game": side.in_game} for name, side in g.state.sides.items())
    changed = set()
    for oid in g.zone(Zone.BATTLEFIELD):
        if (obj := g.obj(oid)).owner in playing:
            now, own = description(_described(g.chars(oid))), description(_described(_as_printed(obj)))
            changed |= {key for key in DESCRIPTION if now[key] != own[key]}
    return changed


def _as_printed(obj: Obj) -> Characteristics:
    chars = printed(copiable.copiable(obj) if obj.face_down else copiable.face_up(obj))
    is_changeling = "changeling" in index(chars.abilities).keywords
    return chars._replace(types=chars.types | CREATURE_TYPES) if is_changeling else chars


def _is_shown(g: Game, oid: Oid) -> bool:
    return phased_out.as_it_is(g, oid).ability is None


def _player(g: Game, name: Player) -> Data:
    side = g.side(name)
    counters = {kind: g.concrete(count) for kind, count in side.counters}
    return {
        "name": name,
        "life": g.concrete(side.life),
        "in_game": side.in_game,
        "poison": counters.get("poison"),
        "pool": PoolText(side.pool).spelt(g.concrete),
        "counters": counters,
        "monarch": monarch.the_monarch(g) == name,
        "library": [Counter(_card(g.obj(oid)) for oid in pile.cards) for pile in side.library],
    }


def _card(obj: Obj) -> str | None:
    return None if obj.token or obj.card is None else obj.card.name


def _library_cards(g: Game, player: Player) -> Iterator[Data]:
    """Most of a library is one card many times, which is read once."""
    alike: dict[object, list[Oid]] = {}
    for oid in g.zone(Zone.LIBRARY, player):
        obj = g.obj(oid)
        alike.setdefault(oid if obj.counters else (_card(obj), obj.alias), []).append(oid)
    return (_object(g, oids[0]) | {"count": len(oids)} for oids in alike.values())


def _object(g: Game, oid: Oid) -> Data:
    obj = phased_out.as_it_is(g, oid)
    data: Data = {
        "id": int(oid),
        "zone": obj.zone,
        "card": _card(obj),
        "as": obj.alias,
        "owner": obj.owner,
        "counters": {kind: g.concrete(count) for kind, count in obj.counters},
    }
    if obj.zone in (Zone.BATTLEFIELD, Zone.STACK):
        data["controller"] = phasing.controller(g, oid)
    if obj.zone != Zone.BATTLEFIELD:
        return data
    data |= {
        "token": obj.token,
        "tapped": obj.tapped,
        "face_down": obj.face_down is not None,
        "damage": g.concrete(obj.damage),
        "attached_to": obj.host,
    }
    if phased_out.is_out(g, oid):
        return data | {"phased_out": True, "name": copiable.copiable(obj).name}
    chars = g.chars(oid)
    return (
        data
        | _described(chars)
        | _in_combat(g, oid)
        | {
            "name": chars.name,
            "types": chars.types,
            "colors": chars.colors,
            "power": None if chars.power is None else g.concrete(chars.power),
            "toughness": None if chars.toughness is None else g.concrete(chars.toughness),
        }
    )


def _described(chars: Characteristics) -> Data:
    keywords = [each for each in index(chars.abilities).unfolded if isinstance(each, t.Keyword)]
    return {
        "supertypes": chars.types & SUPERTYPES,
        "subtypes": chars.types - CARD_TYPES - SUPERTYPES,
        "keywords": [f"{each.name} from" if each.quality is not None else each.name for each in keywords],
    }


def _in_combat(g: Game, oid: Oid) -> Data:
    """A creature stays in combat when what it attacked or blocked leaves it (506.4c, 509.1g)."""
    combat = g.state.combat

    def shown(entity: Entity | None) -> bool:
        return g.in_zone(entity, Zone.BATTLEFIELD) if isinstance(entity, Oid) else bool(entity and g.in_game(entity))

    attacked = {each: whom if shown(whom) else True for each, whom, _ in combat.attackers}
    blocked = {each: list(filter(shown, whom)) or True for each, whom in combat.blockers}
    return {"attacking": attacked.get(oid), "blocking": blocked.get(oid), "blocked": oid in combat.blocked}
