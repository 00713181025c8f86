"""The abilities of a card, one by one, and the card as it would be without each."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.english import describe
from apnap.model.mana import colors_of
from apnap.model.node import find, rewrite
from apnap.model.objects import index
from apnap.verify.exercises.acting import modal_in
from apnap.verify.exercises.supplies import targets_in
from apnap.verify.exercises.traits import land_types


class Trial(NamedTuple):
    """One thing to show. With no `ability`: that the face can be played, or a `land_type`'s mana, from 1."""

    ability: t.Ability | None = None
    mode: int | None = None
    event: int = 0  # which of those that it triggers on
    land_type: int = 0


class Part(NamedTuple):
    """An ability or a mode. A keyword may stand for several abilities, and each gets a trial."""

    side: int  # which face has it
    key: str
    label: str
    trials: tuple[Trial, ...]
    tree: t.Ability | t.Effect | None = None


def parts(card: Card) -> Iterator[Part]:
    for side, face in enumerate(card.faces):
        prefix, where = (f"face-{side + 1}-", f"{face.name}: ") if len(card.faces) > 1 else ("", "")
        for place, ability in enumerate(face.abilities, 1):
            key = f"{prefix}ability-{place}"
            modal = modal_in(ability.effect) if isinstance(ability, t.SpellEffect | t.Activated | t.Triggered) else None
            for mode, effect in enumerate(modal.modes if modal else ()):
                label = f"{where}ability {place}, mode {mode + 1}: {describe(effect)}"
                yield Part(side, f"{key}-mode-{mode + 1}", label, (Trial(ability, mode),), effect)
            if modal is None:
                yield Part(side, key, f"{where}ability {place}: {describe(ability)}", tuple(_trials(ability)), ability)
        if count := land_types(face):
            has_more = any(each.zone == "battlefield" for each in index(face.abilities).activated)
            trials = tuple(Trial(land_type=place) for place in range(1, (count if has_more else 1) + 1))
            yield Part(side, f"{prefix}mana", f"{where}the mana of its land types", trials)


def playing(card: Card, side: int) -> Part:
    """No ability, but a face that no other board plays gets one for this."""
    face = card.faces[side]
    prefix, where = (f"face-{side + 1}-", f"{face.name}: ") if len(card.faces) > 1 else ("", "")
    return Part(side, f"{prefix}play", f"{where}{'playing' if 'land' in face.types else 'casting'} it", (Trial(),))


def _trials(ability: t.Ability) -> Iterator[Trial]:
    if isinstance(ability, t.Keyword) and ability.means:
        for inner in ability.means:
            yield from _trials(inner)
    else:
        events = len(ability.when) if isinstance(ability, t.Triggered) else 1
        yield from (Trial(ability, event=event) for event in range(events))


def without(card: Card, trial: Trial) -> Card:
    """A spell, an activated ability or a mode keeps its costs and targets, and does nothing. Any other is left out."""

    def swapped(abilities: tuple[t.Ability, ...]) -> Iterator[t.Ability]:
        for each in abilities:
            if each is not trial.ability:
                yield each.but(means=tuple(swapped(each.means))) if isinstance(each, t.Keyword) else each
            elif isinstance(each, t.SpellEffect | t.Activated | t.Triggered) and trial.mode is not None:
                yield each.but(effect=_without_mode(each.effect, trial.mode))
            elif isinstance(each, t.SpellEffect | t.Activated):
                yield each.but(effect=_idle(each.effect))

    def stripped(face: t.Face) -> t.Face:
        is_devoid = isinstance(trial.ability, t.Static) and trial.ability.defining and find(trial.ability, t.SetColors)
        return face.but(
            colors=colors_of(face.cost or ()) if is_devoid else face.colors,  # card data has the ability's result
            abilities=tuple(swapped(face.abilities)),
            doors=tuple(map(stripped, face.doors)),
            flipped=face.flipped and stripped(face.flipped),
            prepare_spell=face.prepare_spell and stripped(face.prepare_spell),
        )

    return Card(card.name, tuple(map(stripped, card.faces)), card.layout, card.identity)


def _idle(effect: t.Effect) -> t.Effect:
    if isinstance(effect, t.PricedMode):
        return effect.but(effect=_idle(effect.effect))
    return t.Steps(tuple(map(t.Select, targets_in(effect))))


def _without_mode(effect: t.Effect, mode: int) -> t.Effect:
    modal = modal_in(effect)
    assert modal is not None
    modes = tuple(_idle(each) if place == mode else each for place, each in enumerate(modal.modes))
    changed: t.Effect = rewrite(effect, lambda node: modal.but(modes=modes) if node is modal else node)
    return changed
