"""Copies, face-down permanents, and effects that say what an object is. All the cards are made up."""

import pytest
from tabletop import assert_proved, card, written

CARDS = [
    card("Ox", "Creature — Ox", "Vigilance", pt="2/3", cost="{G}"),
    card("Idol", "Legendary Artifact", "{T}: You gain 1 life.", cost="{G}"),
    card("Moth", "Creature — Insect", "Flying", pt="1/1", cost="{G}"),
    card(
        "Swarm",
        "Creature — Insect",
        "~'s power and toughness are each equal to the number of Islands you control.",
        pt="*/*",
        cost="{G}",
    ),
]


def proved(text, type_line, board, play, claims, pt=None, kind="always"):
    assert_proved(written([*CARDS, card("Subject", type_line, text, pt)], board=board, play=play, **{kind: claims}))


def mimic(exception, original, claim):
    """The copy is made, or else the 0/0 dies."""
    proved(
        f"You may have ~ enter as a copy of any nonland permanent on the battlefield, except {exception}.",
        "Creature — Shapeshifter",
        f"{{A: {{hand: [{{card: Subject, as: it}}], battlefield: [{original}]}}}}",
        "[cast: it]",
        [{"of": f'it.zone == "battlefield" and ({claim})', "are": [True, False]}],
        "0/0",
        "exactly",
    )


@pytest.mark.parametrize(
    ("exception", "original", "claim"),
    [
        ("it's 6/5", "Ox", '(it.name, it.power, it.toughness) == ("Ox", 6, 5)'),
        ("it's 6/5", "Swarm, Island", "it.power == 6"),
        ("its name is ~ and it has reach", "Ox", 'it.name == "Subject" and it.has("reach") and it.has("vigilance")'),
        ("it isn't legendary", "Idol", 'count(name="Idol") == 2'),
        ("it has no mana cost", "Ox", "it.mana_value == 0 and it.power == 2"),
        ("it's a Wall in addition to its other types", "Ox", 'it.is_a("Wall") and it.is_a("Ox")'),
        ("it enters with an additional age counter on it if it's a creature", "Ox", 'it.counters("age") == 1'),
        ("it enters with an additional age counter on it if it's a land", "Ox", 'it.counters("age") == 0'),
    ],
)
def test_exceptions_to_a_copy(exception, original, claim):
    mimic(exception, original, claim)


def test_a_copy_for_a_turn_ends_and_ignores_counters():
    proved(
        "{0}: ~ becomes a copy of target creature until end of turn.",
        "Artifact",
        '{A: {battlefield: [{card: Subject, as: it}, {card: Ox, as: ox, counters: {"+1/+1": 2}}]}}',
        """[{activate: it, targets: [ox]}, {check: ['(it.name, it.power) == ("Ox", 2)']}, advance: upkeep]""",
        ['it.name == "Subject" and not it.is_a("Creature")'],
    )


def test_a_copy_keeps_the_ability_that_made_it_and_the_later_copy_wins():
    proved(
        "{0}: ~ becomes a copy of target creature, except it has this ability.",
        "Artifact",
        "{A: {battlefield: [{card: Subject, as: it}, {card: Ox, as: ox}, {card: Moth, as: moth}]}}",
        "[{activate: it, targets: [ox]}, {activate: it, targets: [moth]}]",
        ['it.name == "Moth" and it.has("flying") and not it.has("vigilance")'],
    )


def test_the_others_copy_the_target():
    proved(
        "Each other creature becomes a copy of target creature until end of turn.",
        "Instant",
        "{A: {hand: [Subject], battlefield: [2 Ox, {card: Moth, as: moth}]}}",
        "[{cast: Subject, targets: [moth]}]",
        ['count(name="Moth") == 3'],
    )


@pytest.mark.parametrize(
    ("statement", "claim"),
    [
        (
            "is a red Goat with base power and toughness 0/5",
            '(ox.colors, ox.toughness, ox.is_a("Ox")) == ("R", 5, False)',
        ),
        ("has reach and loses all other abilities", 'ox.has("reach") and not ox.has("vigilance")'),
        ("is an artifact creature and loses all creature types", 'ox.is_a("Artifact") and not ox.is_a("Ox")'),
        ("is an artifact in addition to its other types and loses all other card types", 'not ox.is_a("Creature")'),
        ("is a legendary 4/4 Goat creature named Old Nan", 'ox.name == "Old Nan" and ox.is_a("Legendary")'),
        ("is blue in addition to its other colors", 'ox.colors == "UG"'),
        ("isn't a creature", 'not ox.is_a("Creature") and not ox.is_a("Ox")'),
        ("is every creature type", 'ox.is_a("Goat") and ox.is_a("Ox")'),
    ],
)
def test_what_an_aura_says_its_host_is(statement, claim):
    board = "{A: {battlefield: [{card: Ox, as: ox}, {card: Subject, attached: ox}]}}"
    proved(f"Enchant permanent\nEnchanted permanent {statement}.", "Enchantment — Aura", board, "[]", [claim])


def test_the_chosen_type_reaches_other_zones():
    proved(
        "As ~ enters, choose a creature type.\nCreatures you control are the chosen type. The same is true for "
        "creature spells you control and creature cards you own that aren't on the battlefield.",
        "Enchantment",
        "{A: {battlefield: [{card: Subject, chosen: Goat}, {card: Ox, as: ox}], hand: [{card: Moth, as: moth}]}}",
        "[]",
        ['ox.is_a("Goat") and not ox.is_a("Ox") and moth.is_a("Goat")'],
    )


def test_a_colour_of_your_choice_is_any_of_the_five():
    proved(
        "Target creature becomes the color of your choice until end of turn.",
        "Instant",
        "{A: {hand: [Subject], battlefield: [{card: Ox, as: ox}]}}",
        "[cast: Subject]",
        [{"of": "ox.colors", "are": [f'"{color}"' for color in "WUBRG"]}],
        kind="exactly",
    )


def test_turning_face_down_and_up():
    proved(
        "{0}: Turn target creature face down.\n{0}: Turn target face-down creature face up.",
        "Artifact",
        "{A: {battlefield: [{card: Subject, as: it}, {card: Ox, as: ox}]}}",
        """[{activate: it, ability: 1}, {check: ['(ox.name, ox.toughness) == ("", 2)']}, {activate: it, ability: 2}]""",
        ['ox.name == "Ox" and not ox.new_object'],
    )


def test_only_a_creature_without_abilities_is_meant():
    proved(
        "Creatures with no abilities get +3/+0.",
        "Enchantment",
        "{A: {battlefield: [Subject, {card: Ox, as: ox}, {card: Ox, as: hidden, face_down: manifest}]}}",
        "[]",
        ["(ox.power, hidden.power) == (2, 5)"],
    )


def test_what_cannot_be_had_is_not_gained_later():
    proved(
        "Creatures lose flying and can't have or gain flying.\n{0}: Target creature gains flying until end of turn.",
        "Artifact",
        "{A: {battlefield: [{card: Subject, as: it}, {card: Moth, as: moth}]}}",
        "[activate: it]",
        ['not moth.has("flying")'],
    )


def test_a_card_that_says_what_it_is_does_so_in_every_zone():
    proved("~ is all colors.", "Artifact", "{A: {hand: [{card: Subject, as: it}]}}", "[]", ['it.colors == "WUBRG"'])


@pytest.mark.parametrize(
    "text",
    [
        "Attach target Aura attached to a creature to another permanent.",
        "Attach target Aura attached to a creature or artifact to another permanent of that type.",
    ],
)
def test_an_aura_must_move_to_a_legal_host_if_there_is_one(text):
    enchanted = "{card: Ox, as: ox}, {card: Holy Strength, as: aura, attached: ox}"
    board = f"{{A: {{hand: [Subject], battlefield: [{enchanted}, Idol, {{card: Moth, as: moth}}]}}}}"
    proved(text, "Instant", board, "[cast: Subject]", ["aura.attached_to == moth"])


def test_an_aura_keeps_to_the_type_of_its_host():
    text = "Attach target Aura attached to a creature or artifact to another permanent of that type."
    enchanted = "{card: Idol, as: idol}, {card: Confiscate, as: aura, attached: idol}"
    board = f"{{A: {{hand: [Subject], battlefield: [{enchanted}, Ox, {{card: Sol Ring, as: ring}}]}}}}"
    proved(text, "Instant", board, "[cast: Subject]", ["aura.attached_to == ring"])


def test_a_changeling_can_choose_a_creature_type():
    proved(
        "Changeling\nAs ~ enters, choose a creature type.\nCreatures of the chosen type get +1/+0.",
        "Creature — Shapeshifter",
        "{A: {hand: [{card: Subject, as: it}], battlefield: [{card: Ox, as: ox}]}}",
        "[cast: it]",
        [{"of": "(it.power, ox.power)", "are": ["(2, 2)", "(2, 3)"]}],
        "1/1",
        "exactly",
    )


def test_effects_that_only_add_types_still_go_by_timestamp_in_a_dependency_loop():
    """Each changes what the other applies to (613.8b), and their controller orders their timestamps (613.7m)."""
    assert_proved("""
        cards:
          - {name: First, type: Enchantment, text: "Each Elf is a Goblin Zombie in addition to its other types."}
          - {name: Second, type: Enchantment, text: "Each Goblin is an Elf in addition to its other types."}
        board:
          A:
            battlefield: [{card: Raging Goblin, as: goblin}, Llanowar Elves]
            hand: [{card: First, as: one}, {card: Second, as: two}]
        play: [{enter: [one, two]}]
        exactly: {of: 'goblin.is_a("zombie")', are: [true, false]}
    """)
