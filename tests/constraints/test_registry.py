"""Named constraints are found by number or by name, and none is idle."""

from functools import cache

import pytest

from apnap.constraints import mana, turn_order
from apnap.constraints.registry import RULES, rules_numbered
from apnap.model.errors import Invalid
from apnap.verify.check import check
from apnap.verify.rules import catalogue


@pytest.mark.parametrize("number", ["603.3b", "101.4", "goes_next"])
def test_a_constraint_is_found_by_each_of_its_numbers_and_by_its_name(number):
    assert turn_order.goes_next in rules_numbered([number])


def test_a_name_picks_one_constraint_alone():
    assert rules_numbered(["could_be_produced"]) == {mana.could_be_produced}
    assert len({rule.name for rule in RULES}) == len(RULES)


def test_an_unknown_number_is_invalid():
    with pytest.raises(Invalid, match="no named constraint"):
        rules_numbered(["100.1"])


@pytest.mark.parametrize("stride", [10, pytest.param(1, marks=pytest.mark.conformance)])
def test_every_named_constraint_is_needed_by_a_bundled_scenario(stride, library):
    @cache
    def used_by(place):
        result = check(library[place])
        return result.rules if result.verdict == "proved" else ()

    def is_needed(rule):
        likeliest = sorted(range(len(library)), key=lambda place: set(library[place].rules).isdisjoint(rule.numbers))
        return any(rule.number in used_by(place) and catalogue.rests_on(library[place], rule) for place in likeliest)

    idle = [f"{rule.number} {rule.name}" for rule in RULES[::stride] if not is_needed(rule)]
    assert idle == []
