"""Banding (702.22): attackers that are blocked as one, and who divides the damage."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from apnap.game.combat import declaring
from apnap.game.core.marks import GameMark
from apnap.model import tree as t
from apnap.model.objects import Entity, Oid

if TYPE_CHECKING:
    from apnap.game.game import Game

_BANDS = GameMark[tuple[tuple[Oid, ...], ...]]("attacking bands", default=())


def has_banding(g: Game, creature: Oid) -> bool:
    return bool(declaring.applying(g, t.Bands, creature))


def declare(g: Game, attacks: Sequence[tuple[Oid, Entity]]) -> None:
    """702.22c-d. Those with banding come first, so that each of the others finds every band that it could join."""
    if not g.may_meet(t.Bands):
        return
    attacked = dict(attacks)
    able = [creature for creature in attacked if has_banding(g, creature)]
    bands: list[list[Oid]] = []
    for creature in (*able, *(creature for creature in attacked if creature not in able)):
        open_to_it = [band for band in bands if attacked[band[0]] == attacked[creature] and band[-1] in able]
        question = f"with what {g.name_of(creature)} bands"
        band = g.choose(g.state.active, question, "702.22c", [[], *open_to_it], g.names)
        if not band and creature in able:
            bands.append(band)
        band.append(creature)
    _BANDS.set(g, tuple(tuple(band) for band in bands if len(band) > 1))


def band_of(g: Game, attacker: Entity) -> tuple[Entity, ...]:
    return next((band for band in _BANDS.of(g.state) if attacker in band), (attacker,))


def with_their_bands(g: Game, attackers: Iterable[Entity]) -> list[Oid]:
    return list(dict.fromkeys(Oid(member) for attacker in attackers for member in band_of(g, attacker)))


def leave(g: Game, creature: Oid) -> None:
    """702.22f."""
    bands = (tuple(member for member in band if member != creature) for band in _BANDS.of(g.state))
    _BANDS.set(g, tuple(band for band in bands if len(band) > 1))


def disband(g: Game) -> None:
    _BANDS.clear(g)
