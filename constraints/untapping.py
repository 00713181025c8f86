"""How many permanents untap in the untap step (502.3)."""

from __future__ import annotations

from typing import NamedTuple

from apnap.constraints.registry import rule
from apnap.model.objects import Oid, Player
from apnap.model.terms import Truth, all_of, implies, ite, le, total
from apnap.model.tree import UntapLimit
from apnap.model.view import View


class Limit(NamedTuple):
    effect: UntapLimit
    reader: object


@rule("502.3", "A player untaps no more permanents of a kind than effects allow.")
def untaps_within_limits(view: View, player: Player, untapping: tuple[Oid, ...], limits: tuple[Limit, ...]) -> Truth:
    return all_of(
        implies(
            view.fits(player, effect.who, reader),
            le(total(ite(view.fits(oid, effect.permanents, reader), 1, 0) for oid in untapping), effect.most),
        )
        for effect, reader in limits
    )
