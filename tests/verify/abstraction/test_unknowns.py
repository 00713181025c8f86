"""`any permanent`, `any creature` and `any land`."""

import ast
import json
import random
from pathlib import Path

import pytest
from tabletop import assert_proved, assert_refuted, result, scenario

from apnap import constraints, game
from apnap.model.node import NODE_KINDS
from apnap.model.types import ALL_TYPES
from apnap.notation.binding import bind
from apnap.notation.loading import read_text
from apnap.notation.scenario import CustomCard
from apnap.notation.writing import to_yaml
from apnap.verify.abstraction import any_card
from apnap.verify.check import check


def board(claim, *, kind="creature", text="", play="", given="true", spell="Destroy target creature."):
    """A has the card as `it`, and B an enchantment with the text and a black spell."""
    return f"""
        for_all: {{c: any {kind}}}
        given: {json.dumps(given)}
        cards:
          - {{name: Idol, type: Enchantment, text: "{text}"}}
          - {{name: Spell, cost: "{{B}}", type: Instant, text: "{spell}"}}
        board:
          A: {{battlefield: [{{card: c, as: it}}]}}
          B: {{battlefield: [Idol], hand: [Spell], mana: B}}
        play: [{play}]
        always: {json.dumps(claim)}
    """


ALIVE = "c.toughness > 0"
STAYS = "(it.zone == 'battlefield')"


@pytest.mark.parametrize(
    ("claim", "setup"),
    [
        (f"{STAYS} == c.has('indestructible')", {"play": "{destroy: it}", "given": ALIVE}),
        (f"{STAYS} == (c.toughness > 1 or 'B' not in c.colors and {ALIVE})", {"text": "Black creatures get -1/-1."}),
        ("not it.has('flying')", {"text": "All creatures lose flying.", "given": ALIVE}),
        ("it.power == c.power + c.has('flying')", {"text": "Creatures with flying get +1/+0.", "given": ALIVE}),
        ("it.power == c.power + c.is_a('elf')", {"text": "Elves get +1/+0.", "given": ALIVE}),
        ("it.colors == 'U'", {"text": "All creatures are blue.", "given": ALIVE}),
        ("('G' in it.could_produce) == c.is_a('forest')", {"kind": "land", "given": "not c.is_a('creature')"}),
        (
            f"{STAYS} == (c.mana_value > 3 or c.has('indestructible'))",
            {"spell": "Destroy each creature with mana value 3 or less.", "play": "{cast: Spell}", "given": ALIVE},
        ),
    ],
)
def test_it_is_one_proof(claim, setup):
    assert "c any " in assert_proved(board(claim, **setup)).scope


@pytest.mark.parametrize(
    ("claim", "setup", "card"),
    [
        (STAYS, {}, ("", "Creature", "", "0", "0", None)),
        (f"not {STAYS}", {"play": "{destroy: it}"}, ("", "Creature", "Indestructible", "0", "1", None)),
        ("it.power < 7 or it.colors != 'WG'", {}, ("", "Creature", "", "7", "0", "WG")),
        ("it.mana_value < 2 or not it.is_a('goblin')", {}, ("{2}", "Creature — Goblin", "", "0", "0", None)),
        ("it.is_a('land') or it.is_a('creature')", {"kind": "permanent"}, ("", "Artifact", "", None, None, None)),
        ("not it.has('protection from red')", {}, ("", "Creature", "Protection from red", "0", "0", None)),
    ],
)
def test_a_counterexample_is_the_plainest_card_and_replays_from_its_text(claim, setup, card):
    bindings, example, _ = assert_refuted(board(claim, **setup)).counterexample
    made = bindings["c"]
    assert (*made[1:6], made.colors) == card or (card[1], made.type) == ("Artifact", "Planeswalker")
    (again,) = read_text(to_yaml(example))
    assert check(again).verdict == "refuted"


def test_some_creature_cannot_be_targeted():
    found = assert_refuted(board("true", play="{cast: Spell, targets: it}", given=ALIVE), by="step")
    assert found.counterexample.bindings["c"].text in ("Shroud", "Hexproof", "Protection from black")


@pytest.mark.parametrize(
    "text",
    [
        board("not it.has('prowess')"),
        board("not it.is_a('arti' + 'fact')"),
        board("true", text="As ~ enters, choose a creature type."),
        board("true", spell="Each player chooses a creature type. Exile all creatures of a type chosen this way."),
        board("true", spell="Exile target creature with mana cost {0} or {1}.", play="{cast: Spell, illegal: true}"),
        "for_all: {c: any creature}\nboard: {A: {hand: [c]}}\nplay: [{cast: c, illegal: true}]",
    ],
)
def test_what_lies_outside_the_range_is_unsupported(text):
    assert result(text).verdict == "unsupported"


@pytest.mark.parametrize(
    ("claim", "setup"),
    [
        (
            "it.has('protection from red') == c.has('protection from red')",
            {"spell": "Each creature loses protection from red until end of turn.", "given": ALIVE},
        ),
        (
            f"{STAYS} or c.is_a('creature') or c.is_a('planeswalker')",
            {"kind": "permanent", "spell": "Exile each permanent with a mana ability."},
        ),
    ],
)
def test_the_card_may_have_what_a_spell_asks_after(claim, setup):
    assert_refuted(board(claim, play="{cast: Spell}", **setup))


def test_some_land_is_basic_enough_to_pay():
    text = """
        for_all: {c: any land}
        cards: [{name: Spell, cost: "{1}", type: Instant, text: Spend only mana produced by basic lands to cast ~.}]
        board: {A: {battlefield: [c], hand: [Spell]}}
        play: [{cast: Spell, illegal: true}]
    """
    assert result(text).reason == "step 1 is said to be illegal, and can be taken"


def test_some_permanent_lends_a_mana_ability():
    text = """
        for_all: {c: any permanent}
        cards:
          - {name: Mimic, type: Artifact, text: ~ has all activated abilities of all lands your opponents control.}
          - {name: Spell, cost: "{1}", type: Instant, text: You gain 1 life.}
        board: {A: {battlefield: [Mimic], hand: [Spell]}, B: {battlefield: [c]}}
        play: [{cast: Spell, illegal: true}]
    """
    assert result(text).reason == "step 1 is said to be illegal, and can be taken"


def test_every_type_that_the_engine_names_is_accounted_for():
    """A type that the rules ask about, and that no scenario need mention, must be one that the card may have."""
    named = {
        node.value
        for package in (game, constraints)
        for file in Path(package.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and node.value in ALL_TYPES
        if file.name != "wording.py"  # it names the types of tokens to tell whose words they are, and asks no card
    }
    asked = [*any_card.READ_FOR.values(), *(kind.asks_for_types for kind in NODE_KINDS.values())]
    for_some_word = {name for names in asked if len(names) < 6 for name in names}
    # Kindred is asked for only of a card with no permanent type (110.4), which an unknown card never is.
    # Vehicle is asked for only of a copy of a card with no printed size, which an unknown Vehicle has.
    # Enchantment is asked for only of a card that the board names, to set it aside.
    assert named <= any_card.ALWAYS_READ | any_card.LEFT_OUT | for_some_word | {"kindred", "vehicle", "enchantment"}


def some_card(chance):
    types = ["Creature", *chance.sample(["Artifact", "Enchantment", "Land", "Planeswalker"], chance.randint(0, 2))]
    return CustomCard(
        "Sample",
        f"{{{chance.randint(1, 5)}}}",
        " ".join(types) + chance.choice(["", " — Elf", " — Goblin Wizard"]),
        "\n".join(word.capitalize() for word in chance.sample(any_card.KEYWORDS, chance.randint(0, 8))),
        str(chance.randint(0, 4)),
        str(chance.randint(0, 4)),
        "2" if "Planeswalker" in types else None,
        colors="".join(color for color in "WUBRG" if chance.random() < 0.3),
    )


def test_what_is_proved_holds_for_cards_drawn_at_random():
    chance, seen = random.Random(11), set()
    texts = ["Elves get +1/+1.", "Nonblack creatures get -1/-1.", "Artifacts have indestructible.", ""]
    plays = ["{destroy: it}", "{damage: it, amount: 2}", "{cast: Spell}", "{damage: B, from: it, amount: 2}"]
    premises = ["c.toughness > 3", "c.has('indestructible')", "c.is_a('artifact')", "not c.has('infect')"]
    for _ in range(8):
        conclusion = chance.choice([STAYS, "B.poison == 0", "A.life == 20"])
        claim = f"implies({' and '.join(chance.sample(premises, 2))}, {conclusion})"
        spell = "~ deals 2 damage to each creature."
        given = f"not c.is_a('{chance.choice(['land', 'legendary'])}') and not c.is_a('planeswalker')"
        family = scenario(board(claim, text=chance.choice(texts), play=chance.choice(plays), spell=spell, given=given))
        verdict = check(family).verdict
        seen.add(verdict)
        drawn = [some_card(chance) for _ in range(30 if verdict == "proved" else 0)]
        for card in (card for card in drawn if not any(f"'{word}'" in given for word in card.type.lower().split())):
            assert check(bind(family, {"c": card}, "AB")).verdict == "proved", (claim, card)
    assert seen == {"proved", "refuted"}
