"""What can be done after the steps so far. The engine tries each action, so a refusal comes with its rules."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from apnap.game.combat import attacking, blocking
from apnap.game.game import Game
from apnap.game.query.ability_kinds import is_mana_ability
from apnap.game.stack import casting
from apnap.model import tree as t
from apnap.model.english import describe
from apnap.model.enums import TurnStep, Zone
from apnap.model.errors import Invalid
from apnap.model.objects import Entity, Oid, index
from apnap.model.state import STEPS
from apnap.notation.loading import from_mapping
from apnap.notation.scenario import CardName, Ref, Scenario, Step
from apnap.web.service.card_facts import text_of
from apnap.web.service.drafts import mapping_of
from apnap.web.service.positions import Position, Trial, best, positions, spelt, written
from apnap.web.service.requests import Json, Request

_ZONES = (Zone.STACK, Zone.BATTLEFIELD, Zone.HAND, Zone.COMMAND, Zone.GRAVEYARD, Zone.EXILE)
_VERBS = {"cast": "Cast", "land": "Play", "activate": "Activate", "suspend": "Suspend", "turn_face_up": "Turn face up"}


class _Offer(NamedTuple):
    step: Step
    name: str
    zone: Zone
    detail: str = ""
    is_for_mana: bool = False
    text: str = ""
    is_usual: bool = True  # if it is not, nobody needs to be told why it is illegal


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
        "things": things(scenario, ends, _ZONES),
        "actions": _tried(scenario, [end for end in ends if not end.game().state.over]),
    }


def things(scenario: Scenario, ends: list[Position], zones: tuple[Zone, ...]) -> list[Json]:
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
        # One name may fit the cards of two players, and then the step is usual for both.
        here = {offer.step: offer for offer in sorted(_offers(end), key=lambda offer: offer.is_usual)}
        for step, offer in here.items():
            offers[step] = offer
            if not any(trial.legal for trial in trials.setdefault(step, [])):
                trials[step].append(end.attempt(step))
    shown = [offer for step, offer in offers.items() if offer.is_usual or best(trials[step]).legal is not False]
    shown.sort(key=lambda offer: (list(_VERBS).index(offer.step.kind), str(offer.step.by)))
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
    tops = [oid for player in g.named_players() for pile in g.side(player).library[:1] for oid in pile.cards[:1]]
    for oid in (*(oid for zone in _ZONES[1:] for oid in g.zone(zone)), *tops):
        obj, ref, holder = g.obj(oid), end.ref(g, oid), g.controller(oid)
        for player in g.named_players():
            if ref is None or (by := end.who(player)) is None:
                continue
            step = Step("", subjects=(ref,), by=by)
            for offer in _offers_of(g, oid, step):
                is_at_hand = obj.zone in (Zone.BATTLEFIELD, Zone.HAND, Zone.COMMAND)
                yield offer._replace(is_usual=offer.is_usual and is_at_hand and player == holder)


def _offers_of(g: Game, oid: Oid, step: Step) -> Iterator[_Offer]:
    obj, abilities = g.obj(oid), index(g.chars(oid).abilities)
    name = _label(g, oid).removeprefix("any ").removeprefix(f"{g.controller(oid)}’s ")
    for number, ability in enumerate(abilities.activated, 1):
        if ability.zone == obj.zone:
            which = step._replace(kind="activate", ability=number if len(abilities.activated) > 1 else None)
            yield _Offer(which, name, obj.zone, describe(ability), is_mana_ability(ability))
    if obj.zone == Zone.BATTLEFIELD:
        if obj.face_down:
            yield _Offer(step._replace(kind="turn_face_up"), name, obj.zone)
        return
    faces = [casting.face_of(g, oid, face) for face in casting.castable_faces(g, oid)]
    for face in faces:
        part = step._replace(subjects=(CardName(face.name),)) if len(faces) > 1 else step
        kind = "land" if "land" in face.types else "cast"
        yield _Offer(part._replace(kind=kind), face.name if len(faces) > 1 else name, obj.zone, text=text_of(face))
        if kind == "land":  # it may have morph
            yield _Offer(part._replace(kind="cast"), face.name, obj.zone, is_usual=False)
    if any(isinstance(ability, t.Suspend) for ability in abilities.unfolded):
        yield _Offer(step._replace(kind="suspend"), name, obj.zone)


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
        if not creatures or any(g.is_a(oid, "battle") for oid in g.zone(Zone.BATTLEFIELD)):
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
