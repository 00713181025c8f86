"""Which types of mana an ability may make when it looks to other permanents (106.5, 106.7)."""

from types import SimpleNamespace

import pytest

from apnap.constraints.mana import Palette, could_be_produced, undefined_makes_nothing

# Each source is the types that it offers.
VIEW = SimpleNamespace(offers=lambda how, source, mana_type: mana_type in source)


@pytest.mark.parametrize(
    ("sources", "types", "allowed"),
    [
        (("G", "UC"), "WUBRGC", {"U", "G", "C"}),
        (("G", "UC"), "WUBRG", {"U", "G"}),
        (("C",), "WUBRG", {None}),
        ((), "WUBRGC", {None}),
    ],
)
def test_it_makes_a_type_on_offer_or_else_nothing(sources, types, allowed):
    palette, rules = Palette("could_produce", sources, types), (could_be_produced, undefined_makes_nothing)
    options = [*"WUBRGC", None]
    assert {each for each in options if all(rule.formula(VIEW, palette, each) for rule in rules)} == allowed
