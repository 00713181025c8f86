"""Plays small boards as crowded ones are played, and holds each revision of the layers to a fresh pass."""

from collections import Counter
from contextlib import contextmanager
from unittest.mock import patch

from apnap.game.layers import system
from apnap.game.shortcuts.layers.ability_index import AbilityIndex
from apnap.game.shortcuts.layers.revision import Revision
from apnap.game.shortcuts.winnowing import Winnowing
from apnap.model.terms import same


class Stale(AssertionError):
    pass


def _compare(g):
    fresh = g.fork()
    system.compute(fresh)
    for oid in g.layered.record.objects:
        ours, theirs = ((each.chars(oid), each.controller(oid)) for each in (g, fresh))
        if not same(ours, theirs) or system.has_lost_all_abilities(g, oid) != (oid in fresh.layered.stripped):
            raise Stale(f"a revision of the layers is wrong about {g.name_of(oid)}")


@contextmanager
def crowded(*, compared=False):
    """Gives a count of the passes that were revisions, and of those that were not."""
    usual, passes = AbilityIndex.layers, Counter()

    def layers(engine, g):
        layered = usual(engine, g)
        if layered.record is not None:
            passes["afresh" if layered.record.dirty is None else "revised"] += 1
            if compared and layered.record.dirty is not None:
                _compare(g)
        return layered

    with (
        patch.object(Revision, "fewest_revised", 0),
        patch.object(Winnowing, "fewest_winnowed", 0),
        patch.object(AbilityIndex, "layers", layers),
    ):
        yield passes
