"""Planned combats: the engines agree on what is asked, and would not if something were left out of sight."""

import pytest
from generated.combats import disagreement

from apnap.verify.shortcuts.combat import onlookers
from apnap.verify.shortcuts.combat.dependence import Dependence

pytestmark = pytest.mark.conformance

_SLIPS = {  # each with the seed of a combat that shows it
    "a creature dies whatever becomes of its lord": (Dependence, "close", lambda *_: None, 144),
    "no text hears a death": (onlookers, "departures", lambda *_: (), 239),
    "nothing changes between the damage steps": (onlookers.Onlookers, "_see_early_changes", lambda _: None, 49),
}


def test_the_engines_agree():
    found = [disagreement(seed) for seed in (*range(10), *(slip[-1] for slip in _SLIPS.values()))]
    assert not any(found)
    assert found.count("") > len(found) / 2


@pytest.mark.parametrize("slip", _SLIPS)
def test_a_slip_is_caught(slip, monkeypatch):
    owner, name, broken, seed = _SLIPS[slip]
    monkeypatch.setattr(owner, name, broken)
    assert disagreement(seed)
