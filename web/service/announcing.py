"""What is still to be chosen for a step that is being made: costs, modes, X and the next target."""

from __future__ import annotations

from apnap.game.query.modes import modal_part
from apnap.game.stack import actions, resolving
from apnap.model import tree as t
from apnap.model.english import describe
from apnap.model.enums import Zone
from apnap.model.errors import Illegal
from apnap.model.objects import index
from apnap.notation.loading import from_mapping
from apnap.notation.scenario import Scenario, Step
from apnap.notation.steps import OPTIONS
from apnap.verify.scenario.mentions import BATTLEFIELD, ELSEWHERE, PUBLIC, Mentions
from apnap.verify.scenario.setup import face_named
from apnap.web.service.actions import named
from apnap.web.service.drafts import mapping_of
from apnap.web.service.positions import Position, Trial, best, is_a_misfit, last_step, positions, spelt
from apnap.web.service.requests import Json, Request

_METHODS = ("morph", "disguise", "prototype", "fuse", "alternative")  # what `using` can name, besides tagged costs


def choices(request: Request) -> Json:
    """Says too whether the step is legal as it stands, with all that it leaves open explored."""
    mapping = mapping_of(request.mapping("draft"))
    whole = from_mapping({**mapping, "play": [*mapping.get("play", ()), request.mapping("step")]})
    scenario, step = whole._replace(play=whole.play[:-1]), whole.play[-1]
    found: Json = {**last_step(whole).as_json(), "using": [], "modes": [], "x": False, "targets": []}
    if "x" not in OPTIONS[step.kind]:
        return found
    ends = positions(scenario)
    bare = step._replace(targets=None, x=None, modes=None)
    found["x"] = any(_tried(ends, bare._replace(x=x)).legal for x in (1, 2))  # 0 is allowed where there is no X
    if "targets" in OPTIONS[step.kind]:
        abilities = _abilities(ends, step)
        found["modes"] = _modes(abilities)
        found["using"] = _ways(ends, bare, abilities) if step.kind == "cast" else []
        found["targets"] = _targets(scenario, ends, step._replace(x=0) if found["x"] and step.x is None else step)
    return found


def _tried(ends: list[Position], step: Step) -> Trial:
    trials = []
    for end in ends:
        trials.append(end.attempt(step))
        if trials[-1].legal:
            break
    return best(trials)


def _abilities(ends: list[Position], step: Step) -> tuple[t.Ability, ...]:
    """The one that is activated, or those of what is cast."""
    for end in ends:
        g = end.game()
        mentions = Mentions(g, end.reader(g), step.place)
        try:
            oid = mentions.object(step.subjects[0], (*(BATTLEFIELD if step.kind == "activate" else ()), *ELSEWHERE))
        except Illegal:
            continue
        if step.kind == "activate":
            which = step.ability if isinstance(step.ability, int | str) else None
            return tuple(actions.abilities_named(g, oid, which)[:1])
        card, name = g.obj(oid).card, mentions.name(step.subjects[0])
        face = face_named(card, name) if card and name else None
        return g.chars(oid).abilities if card is None or face is None else card.faces[face].abilities
    return ()


def _modes(abilities: tuple[t.Ability, ...]) -> list[str]:
    first = abilities[0] if len(abilities) == 1 else None
    effects = (first.effect,) if isinstance(first, t.Activated) else resolving.spell_effects(abilities)
    modal = next(filter(None, map(modal_part, effects)), None)
    if modal is None:
        return []
    return list(map(describe, modal.modes[: len(modal.modes) // (modal.most if modal.repeat else 1)]))


def _ways(ends: list[Position], step: Step, abilities: tuple[t.Ability, ...]) -> list[str]:
    costs = t.AdditionalCost | t.AlternativeCost | t.CastFrom
    tags = [each.tag for each in index(abilities).unfolded if isinstance(each, costs) and each.tag]
    return [tag for tag in dict.fromkeys((*tags, *_METHODS)) if _tried(ends, step._replace(using=(tag,))).legal]


def _targets(scenario: Scenario, ends: list[Position], step: Step) -> list[Json]:
    """Those that can come next, and those that fit the text but that a rule keeps out."""
    if _tried(ends, step).legal is False:
        return []
    things, found = named(ends, PUBLIC), {}
    for ref, about in things.items():
        trial = _tried(ends, step._replace(targets=(*(step.targets or ()), ref)))
        telling = tuple(each for each in trial.refusals if not is_a_misfit(each))
        if trial.legal is not False or telling:
            where = [zone for zone in about["zones"] if zone not in ("player", Zone.BATTLEFIELD)]
            found[ref] = {"label": about["label"], "zones": where, **trial._replace(refusals=telling).as_json()}
    return [{"ref": ref, **about} for ref, about in zip(spelt(scenario, list(found)), found.values(), strict=True)]
