"""What can be done after the steps so far. The engine tries each action, so a refusal comes with its rules."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from apnap.game.combat import attacking, blocking
from apnap.game.game import Game
from apnap.game.mechanics.frames import rooms
from apnap.game.query.ability_kinds import is_mana_ability
from apnap.game.stack import casting, permissions
from apnap.model import tree as t
from apnap.model.english import describe
from apnap.model.enums import TurnStep, Zone
from apnap.model.errors import Invalid
from apnap.model.objects import Entity, Oid, Player, index
from apnap.model.state import STEPS
from apnap.notation.loading import from_mapping
from apnap.notation.scenario import CardName, Ref, Scenario, Step
from apnap.web.service.card_facts import text_of
from apnap.web.service.drafts import mapping_of
from apnap.web.service.positions import Position, Trial, best, positions, spelt, written
from apnap.web.service.requests import Json, Request

_ZONES = (Zone.STACK, Zone.BATTLEFIELD, Zone.HAND, Zone.COMMAND, Zone.GRAVEYARD, Zone.EXILE)
_VERBS = {
    "cast": "Cast",
    "land": "Play",
    "activate": "Activate",
    "suspend": "Suspend",
    "unlock": "Unlock",
    "turn_face_up": "Turn face up",
}


class _Offer(NamedTuple):
    step: Step
    name: str
    zone: Zone
    detail: str = ""
    is_for_mana: bool = False
    text: str = ""


def actions(request: Request) -> Json:
    scenario = from_mapping(mapping_of(request.mapping("draft")))
    ends = positions(scenario)
    first = next((end for end in ends if not end.game().state.over), None)
    if first is None:
        raise Invalid("the game is over by then")
    g = first.game()
    return {
        "step": str(g.state.step),
        "active": g.state.active,
        "stack": [g.name_of(oid) for oid in reversed(g.zone(Zone.STACK))],
        "combat": _combat(scenario, first),
        "things": _things(scenario, ends, _ZONES),
        "actions": _tried(scenario, [end for end in ends if not end.game().state.over]),
    }


def _things(scenario: Scenario, ends: list[Position], zones: tuple[Zone, ...]) -> list[Json]:
    """What a step can name there, players first."""
    found = named(ends, zones)
    refs = spelt(scenario, list(found))
    return [{"ref": ref, **about} for ref, about in zip(refs, found.values(), strict=True)]


def named(ends: list[Position], zones: tuple[Zone, ...]) -> dict[Ref, Json]:
    found: dict[Ref, Json] = {}
    for end in ends:
        g = end.game()
        players = [(ref, player) for player in g.named_players() if (ref := end.ref(g, player))]
        entities: list[tuple[Ref, Entity]] = [*players, *end.things(g, zones)]
        for ref, entity in entities:
            about = found.setdefault(ref, {"label": _label(g, entity), "zones": []})
            zone = "player" if isinstance(entity, str) else str(g.obj(entity).zone)
            about["zones"] += [zone] * (zone not in about["zones"])
    return found


def _label(g: Game, entity: Entity) -> str:
    if isinstance(entity, str):
        return entity
    obj = g.obj(entity)
    if obj.card is None:
        return _label(g, obj.context.source) if obj.context and obj.context.source else g.name_of(entity)
    namesakes = [oid for oid, other in g.state.objects.items() if other.card is obj.card and other.zone in _ZONES]
    if len(namesakes) < 2:
        return obj.card.name
    if not obj.alias:
        return f"any {obj.card.name}"
    holder = g.controller(entity)
    has_several = sum(g.controller(oid) == holder for oid in namesakes) > 1
    return f"{holder}’s {g.name_of(entity) if has_several else obj.card.name}"


def _tried(scenario: Scenario, ends: list[Position]) -> list[Json]:
    offers: dict[Step, _Offer] = {}
    trials: dict[Step, list[Trial]] = {}
    for end in ends:
        for step, offer in {offer.step: offer for offer in _offers(end)}.items():
            offers[step] = offer
            if not any(trial.legal for trial in trials.setdefault(step, [])):
                trials[step].append(end.attempt(step))
    shown = sorted(offers.values(), key=lambda offer: (list(_VERBS).index(offer.step.kind), str(offer.step.by)))
    return [
        {
            "step": step,
            "label": f"{_VERBS[offer.step.kind]} {offer.name}",
            "zone": str(offer.zone),
            "detail": offer.detail,
            "text": offer.text,
            "mana": offer.is_for_mana,
            **best(trials[offer.step]).as_json(),
        }
        for offer, step in zip(shown, written(scenario, [offer.step for offer in shown]), strict=True)
    ]


def _offers(end: Position) -> Iterator[_Offer]:
    g = end.game()
    tops = [pile.cards[0] for side in g.state.sides.values() for pile in side.library[:1] if len(pile.cards) == 1]
    for oid in (*(oid for zone in _ZONES[1:] for oid in g.zone(zone)), *tops):
        ref = end.ref(g, oid)
        for player in g.named_players():
            if ref is not None and (by := end.who(player)) is not None:
                step = Step("", subjects=(ref,), by=by)
                yield from _activations(g, player, oid, step)
                yield from _plays(g, player, oid, step)


def _name(g: Game, oid: Oid) -> str:
    return _label(g, oid).removeprefix("any ").removeprefix(f"{g.controller(oid)}’s ")


def _activations(g: Game, player: Player, oid: Oid, step: Step) -> Iterator[_Offer]:
    obj, abilities, is_theirs = g.obj(oid), index(g.chars(oid).abilities), g.controller(oid) == player
    for number, ability in enumerate(abilities.activated, 1):
        if ability.zone == obj.zone and (is_theirs or any(isinstance(cost, t.OpenTo) for cost in ability.costs)):
            which = step._replace(kind="activate", ability=number if len(abilities.activated) > 1 else None)
            yield _Offer(which, _name(g, oid), obj.zone, describe(ability), is_mana_ability(ability))
    if is_theirs and obj.zone == Zone.BATTLEFIELD and obj.face_down:
        yield _Offer(step._replace(kind="turn_face_up"), _name(g, oid), obj.zone)
    for door, half in rooms.doors(g, oid, unlocked=False).items() if is_theirs else ():
        yield _Offer(step._replace(kind="unlock", door=door), half.name, obj.zone)
    if is_theirs and obj.zone == Zone.HAND and any(isinstance(each, t.Suspend) for each in abilities.unfolded):
        yield _Offer(step._replace(kind="suspend"), _name(g, oid), obj.zone)


def _plays(g: Game, player: Player, oid: Oid, step: Step) -> Iterator[_Offer]:
    """Only what the player has leave to play from where it is: nobody needs to be told that of each other card."""
    zone = g.obj(oid).zone
    faces = casting.castable_faces(g, oid) if zone != Zone.BATTLEFIELD else range(0)
    for number in faces:
        face, abilities = casting.face_of(g, oid, number), permissions.abilities_of(g, oid, number)
        part = step._replace(subjects=(CardName(face.name),)) if len(faces) > 1 else step
        leaves = {}
        if "land" in face.types:
            leaves["land"] = permissions.for_land(g, oid, number)
        if "land" not in face.types or any(isinstance(each, t.Morph | t.Disguise) for each in abilities):
            leaves["cast"] = permissions.for_spell(g, player, oid, number, abilities)
        for kind, offers in leaves.items():
            if permissions.open_to(g, player, oid, offers):
                name = face.name if len(faces) > 1 else _name(g, oid)
                yield _Offer(part._replace(kind=kind), name, zone, text=text_of(face))


def _combat(scenario: Scenario, end: Position) -> Json | None:
    """The next declaration of this turn. Only a whole one is legal or not, so `able` speaks of each pair by itself."""
    g = end.game()
    state = g.state
    creatures = [oid for oid in g.zone(Zone.BATTLEFIELD) if g.is_a(oid, "creature")]
    if state.step == TurnStep.ATTACKERS and state.combat.attackers:
        kind, others = "block", list[Entity](attacker for attacker, _, _ in state.combat.attackers)
        defenders = dict.fromkeys(defender for _, _, defender in state.combat.attackers)
        creatures = [oid for oid in creatures if g.controller(oid) in defenders]
        able = [pair for player in defenders for pair in blocking.legal_pairs(g, player)]
    elif STEPS.index(state.step) < STEPS.index(TurnStep.ATTACKERS):
        creatures = [oid for oid in creatures if g.controller(oid) == state.active]
        if not creatures:
            return None
        kind, others, able = "attack", attacking.attackable(g), attacking.legal_pairs(g)
    else:
        return None
    refs = {entity: ref for entity in (*creatures, *others) if (ref := end.ref(g, entity))}
    names = dict(zip(refs, spelt(scenario, list(refs.values())), strict=True))
    rows = [
        {
            "ref": names[creature],
            "label": _label(g, creature).removeprefix("any "),
            "able": [names[other] for each, other in able if each == creature and other in names],
        }
        for creature in creatures
    ]
    against = {names[other]: _label(g, other) for other in others if other in names}
    return {"kind": kind, "creatures": rows, "others": [{"ref": ref, "label": text} for ref, text in against.items()]}
