"""Every order of effects on damage, against a few lines of arithmetic that know nothing of the engine."""

import json
import random

import pytest
from tabletop import assert_proved

IF = "If a source would deal"
# Each effect: its text, when it applies, and what it makes of the damage.
EFFECTS = {
    "Double": (f"{IF} damage to a player, it deals double that damage instead.", range(1, 999), lambda n: n * 2),
    "More": (f"{IF} damage to a player, it deals that much damage plus 2 instead.", range(1, 999), lambda n: n + 2),
    "Less": (f"{IF} damage to you, prevent 2 of that damage.", range(1, 999), lambda n: n - 2),
    "Half": (f"{IF} damage to you, prevent half that damage, rounded up.", range(1, 999), lambda n: n // 2),
    "Cap": (f"{IF} 4 or more damage to you, it deals 3 damage to you instead.", range(4, 999), lambda n: 3),
    "Boost": (f"{IF} 2 or less damage to you, it deals 5 damage to you instead.", range(1, 3), lambda n: 5),
    "Shield": ("{0}: Prevent the next 3 damage that would be dealt to you this turn.", range(1, 999), lambda n: n - 3),
}
CARDS = json.dumps([{"name": name, "type": "Enchantment", "text": text} for name, (text, _, _) in EFFECTS.items()])


def ends(damage, left):
    places = [place for place, name in enumerate(left) if damage in EFFECTS[name][1]]
    if not places:
        return {max(damage, 0)}
    return set().union(*(ends(EFFECTS[left[at]][2](damage), left[:at] + left[at + 1 :]) for at in places))


@pytest.mark.parametrize("seed", range(20))
def test_the_outcomes_are_those_of_every_order(seed):
    chance = random.Random(seed)
    names = chance.choices([name for name in EFFECTS if name != "Shield"], k=chance.randint(2, 4))
    names += ["Shield"] * chance.randint(0, 1)
    damage = chance.randint(1, 7)
    assert_proved(
        f"""
        cards: {CARDS}
        board: {{A: {{life: 500, battlefield: {names}}}}}
        play: [{"activate: Shield," * names.count("Shield")} {{damage: A, amount: {damage}}}]
        exactly: [{{of: 500 - A.life, are: {sorted(ends(damage, names))}}}]
        """
    )


def test_a_shield_is_shared_out_for_any_amounts():
    assert_proved(
        f"""
        cards: {CARDS[:-1]}, {{name: Asp, type: Creature, pt: 1/1, text: Infect}}]
        for_all: {{m: 1..5, n: 1..}}
        board: {{A: {{life: n + 1, battlefield: [Shield, Asp]}}}}
        play: [activate: Shield, together: [{{damage: A, amount: m, from: Asp}}, {{damage: A, amount: n}}]]
        always: ["n + 1 - A.life + A.poison == max(m + n - 3, 0)"]
        possible: ["A.poison == max(m - 3, 0)", "A.life == n + 1 - max(n - 3, 0)"]
        """
    )
