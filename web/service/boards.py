"""A game as the facts that a board is drawn from."""

from __future__ import annotations

from collections.abc import Iterable

from apnap.game.core import herds, phased_out, veiled
from apnap.game.game import Game
from apnap.model import tree as t
from apnap.model.english import describe
from apnap.model.enums import Zone
from apnap.model.keyword_names import KEYWORD_ABILITIES
from apnap.model.objects import Oid, Player, index
from apnap.model.terms import Num, same, show
from apnap.model.types import CARD_TYPES, SUPERTYPES
from apnap.verify.claims.wording import board_view
from apnap.verify.results import SideView
from apnap.web.service.card_facts import mana_cost, type_line
from apnap.web.service.requests import Json

_DRAWN = (Zone.BATTLEFIELD, Zone.HAND, Zone.GRAVEYARD, Zone.EXILE, Zone.COMMAND)
_KEYWORDS = KEYWORD_ABILITIES - {"enchant", "equip"}
_MOST_SUBTYPES = 6  # a changeling has hundreds


def unveiled(g: Game) -> Game:
    """Where a line stands for any of several cards, the one that its story names is put in their place."""
    shown = {oid: veiled.as_shown(obj) for oid, obj in g.state.objects.items()}
    if any(obj is not g.state.objects[oid] for oid, obj in shown.items()):
        g.state.objects.update(shown)
        g.touch()
    return g


def board_of(g: Game) -> Json:
    return {
        "turn": show(g.state.turn),
        "step": str(g.state.step),
        "active": g.state.active,
        "stack": _things(g, reversed(g.zone(Zone.STACK))),
        "sides": [_side(g, view) for view in board_view(g)],
        "drawn": g.state.drawn,
    }


def _side(g: Game, view: SideView) -> Json:
    zones = {zone: _things(g, (oid for oid in g.zone(zone) if g.controller(oid) == view.player)) for zone in _DRAWN}
    absent = [oid for oid in phased_out.all_permanents(g, view.player) if phased_out.is_out(g, oid)]
    return {
        "player": view.player,
        "life": str(view.life),
        "remarks": [*view.remarks, *(f"{g.name_of(oid)} is phased out" for oid in absent)],
        "zones": {str(zone): things for zone, things in zones.items() if things},
        "library": list(dict(view.zones).get(Zone.LIBRARY, ())),
    }


def _things(g: Game, held: Iterable[Oid]) -> list[Json]:
    """Neighbours that look alike are drawn once, with their number."""
    runs: list[tuple[Json, Num]] = []
    for oid in held:
        thing, size = _thing(g, oid), herds.size(g.obj(oid))
        if runs and runs[-1][0] == thing:
            size += runs.pop()[1]
        runs.append((thing, size))
    return [{**thing, "count": show(size)} for thing, size in runs]


def _thing(g: Game, oid: Oid) -> Json:
    obj = g.obj(oid)
    thing: Json = {"name": g.name_of(oid), "cost": "", "colors": "", "type": "", "size": "", "tapped": False}
    if obj.card is None:
        kind = "Activated" if isinstance(obj.ability, t.Activated) else "Triggered"
        thing |= {"name": g.name_of(obj.context.source if obj.context else None), "type": f"{kind} ability"}
        return {**thing, "text": describe(obj.ability) if obj.ability else "", "marks": _on_stack(g, oid)}
    chars = g.chars(oid)
    subtypes = sorted(chars.types - CARD_TYPES - SUPERTYPES)
    subtypes[_MOST_SUBTYPES:] = ["…"] * (len(subtypes) > _MOST_SUBTYPES)
    marks = [f"{kind} × {show(count)}" for kind, count in obj.counters]
    thing |= {
        "name": thing["name"].removesuffix(f" ({obj.alias})") if _is_unique(g, oid) else thing["name"],
        "cost": mana_cost(chars.cost) if isinstance(chars.cost, tuple) else "",
        "colors": str(chars.colors),
        "type": type_line([*sorted(chars.types & SUPERTYPES), *sorted(chars.types & CARD_TYPES)], subtypes),
    }
    if obj.zone != Zone.BATTLEFIELD:
        return {**thing, "marks": marks + (_on_stack(g, oid) if obj.zone == Zone.STACK else [])}
    return {
        **thing,
        "size": "" if chars.power is None else f"{show(chars.power)}/{show(chars.toughness)}",
        "tapped": g.tapped(oid),
        "marks": [*sorted(index(chars.abilities).keywords & _KEYWORDS), *marks, *_status(g, oid, g.controller(oid))],
    }


def _is_unique(g: Game, oid: Oid) -> bool:
    """Whether its name is enough to know it by."""
    card = g.obj(oid).card
    return sum(other.card is card for other in g.state.objects.values()) == 1


def _on_stack(g: Game, oid: Oid) -> list[str]:
    context = g.obj(oid).context
    targets = [entity for _, chosen in (context.targets if context else ()) for entity in chosen]
    return [f"controlled by {g.controller(oid)}", *([f"targets {g.names(targets)}"] if targets else [])]


def _status(g: Game, oid: Oid, controller: Player) -> list[str]:
    obj, combat = g.obj(oid), g.state.combat
    return [
        *["token"] * obj.token,
        *([] if same(obj.damage, 0) else [f"{show(obj.damage)} damage"]),
        *([] if obj.host is None else [f"on {g.name_of(obj.host)}"]),
        *([] if obj.owner == controller else [f"owned by {obj.owner}"]),
        *(f"attacking {g.name_of(whom)}" for each, whom, _ in combat.attackers if each == oid),
        *(f"blocking {g.names(whom)}" for each, whom in combat.blockers if each == oid),
    ]
