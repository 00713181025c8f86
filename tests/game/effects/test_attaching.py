"""Moving Auras and Equipment to another host."""

import pytest
from tabletop import advance, board, cast, placed, proves, verdict

MOVE = "move {0} Exile target creature. Attach all Equipment that were attached to it to a creature you control."
GEAR = ["axe [Artifact — Equipment]", "orb [Artifact — Equipment] ~ can be attached only to a legendary creature."]


@pytest.mark.parametrize(("others", "host"), [([], "None"), (["king [Legendary Creature] 2/2"], "king")])
def test_a_chosen_host_must_take_them_all(others, host):
    mine = [MOVE, "ox [Legendary Creature] 2/2", "elk 2/2", *(placed(each, attached="ox") for each in GEAR), *others]
    proves([f"axe.attached_to == {host}", f"orb.attached_to == {host}"], cast("move", "ox"), A=mine)


def test_an_aura_that_moves_does_not_take_its_waiting_ability_along():
    text = "At the beginning of the end step of enchanted creature's controller, exile that creature."
    doom = placed(f"doom [Enchantment — Aura] Enchant creature\n{text}", attached="ox")
    mine = ["ox 2/2", "elk 2/2", doom, "shift {0} Attach target Aura to target creature."]
    waits = {**advance("end"), "hold": True}
    proves("ox.zone == 'exile'", waits, {"destroy": "doom"}, A=mine)
    assert verdict(board(waits, cast("shift", "doom", "elk"), A=mine, always=["True"])) == "unsupported"
