"""What happens at one moment: the moves of one verb, and instructions that take the place of one of several events."""

import pytest
from tabletop import (
    card,
    cast,
    creature,
    enchantment,
    instant,
    named,
    proves,
    values,
)

CUB = named("Cub", "cub")
SORT = "Reveal the top two cards of your library. Put an enchantment card from among them onto the battlefield"


def sorting(text):
    cards = [instant("Sort", f"{SORT} and the rest into your graveyard."), enchantment("Idol", text)]
    return {"cards": cards, "A": {"hand": ["Sort"], "library": ["Idol", CUB]}}


def test_a_permanent_does_not_replace_a_move_that_is_made_as_it_enters():
    proves(
        'cub.zone == "graveyard"',
        cast("Sort"),
        **sorting("If a creature card would be put into a graveyard from anywhere, exile it instead."),
    )


def test_a_permanent_enters_with_the_rest_already_gone():
    proves(
        "A.life == 23",
        cast("Sort"),
        **sorting("When ~ enters, if there is a creature card in your graveyard, you gain 3 life."),
    )


def test_one_verb_triggers_a_one_or_more_ability_once():
    text = "Put target creature card from your graveyard into your hand"
    text += " and target land card from your graveyard on top of your library."
    cards = [
        instant("Riddle", text),
        enchantment("Bell", "Whenever one or more cards leave your graveyard, you gain 1 life."),
    ]
    a = {"battlefield": ["Bell"], "hand": ["Riddle"], "graveyard": [CUB, "Forest"]}
    proves(["A.life == 21", 'cub.zone == "hand"'], cast("Riddle"), cards=cards, A=a)


def test_a_card_that_cannot_enter_is_among_the_rest():
    parts = sorting("Creatures get +1/+1.")
    bar = enchantment("Bar", "Permanent cards in graveyards and libraries can't enter the battlefield.")
    proves('count(zone="graveyard") == 3', cast("Sort"), **parts, B=[bar])


def umbra(text=""):
    return card("Shell", "Enchantment — Aura", f"Enchant creature\nUmbra armor\n{text}".strip())


SHELLED = [CUB, named("Shell", "shell", attached="cub")]


def is_unsupported(*scenario, **keys):
    with pytest.raises(AssertionError, match=r"unsupported.*614\.6"):
        proves(*scenario, **keys)


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        (
            "If an enchantment would be put into a graveyard from the battlefield, exile it instead.",
            'shell.zone == "graveyard"',
        ),
        ("Whenever an enchantment is put into a graveyard from the battlefield, you gain 1 life.", "A.life == 20"),
    ],
)
def test_what_leaves_at_the_same_time_would_still_have_its_say(text, wrong):
    a = [*SHELLED, named("Seer", "seer")]
    is_unsupported(wrong, {"destroy": ["cub", "seer"]}, cards=[umbra(), creature("Seer", text)], A=a)


def test_one_or_more_would_count_the_replacement_with_the_rest():
    bell = enchantment("Bell", "Whenever one or more permanents you control leave the battlefield, you gain 1 life.")
    a = [*SHELLED, named("Cub", "other"), "Bell"]
    is_unsupported("A.life == 22", {"destroy": ["cub", "other"]}, cards=[umbra(), bell], A=a)


def test_a_replacement_competes_for_a_card_that_is_moved_anyway():
    saint = creature("Saint", "If you would lose the game, instead exile ~ and your life total becomes 5.")
    blast = instant("Blast", "~ deals 20 damage to you and 20 damage to each creature.")
    a = {"battlefield": [named("Saint", "it")], "hand": ["Blast"]}
    assert values(["it.zone", "A.life"], cast("Blast"), cards=[saint, blast], A=a) == {("exile", 5), ("graveyard", 5)}


@pytest.mark.parametrize("doomed", [["cub"], ["cub", "other"], ["cub", "other", "shell"]])
def test_a_replacement_that_nothing_else_bears_on_is_followed(doomed):
    mourner = enchantment("Mourner", "Whenever a creature dies, you gain 1 life.")
    a, claims = [*SHELLED, named("Cub", "other"), "Mourner"], ['cub.zone == "battlefield"', 'shell.zone == "graveyard"']
    proves([*claims, f"A.life == {20 + ('other' in doomed)}"], {"destroy": doomed}, cards=[umbra(), mourner], A=a)


def test_the_rest_of_a_prevention_effect_comes_afterwards():
    text = "If damage would be dealt to ~, prevent that damage. You gain life equal to the damage prevented this way."
    cards = [creature("Monk", text), instant("Blast", "~ deals 2 damage to you and 2 damage to each creature.")]
    cards.append(enchantment("Bell", "Whenever you gain life, if you have 20 or less life, draw a card."))
    a = {"battlefield": ["Monk", "Bell"], "hand": ["Blast"]}
    assert values(["A.life", 'count(zone="hand")'], cast("Blast"), cards=cards, A=a) == {(20, 1)}


def test_like_replacements_may_share_out_a_library_in_any_order():
    text = "If a Bear you control would deal combat damage to a player, instead that player mills that many cards."
    text += "\nWhenever a creature card is put into an opponent's graveyard from their library, exile that card."
    a, b = ["Sieve", CUB, named("Cub", "other")], {"library": ["Cub", "4 Forest"]}
    play = [{"attack": [["cub", "B"], ["other", "B"]]}, {"advance": "main2"}]
    proves(
        ['count(zone="exile") == 1', 'count(zone="graveyard") == 3'],
        *play,
        cards=[enchantment("Sieve", text)],
        A=a,
        B=b,
    )


def test_a_devourer_would_count_what_another_has_eaten():
    maw = creature("Maw", "Devour 1\n~ enters with a +1/+1 counter on it for each creature you control.")
    a = {"battlefield": [CUB], "hand": [named("Maw", "one"), named("Maw", "other")]}
    with pytest.raises(AssertionError, match=r"unsupported.*614\.12"):
        proves("other.power > 0", {"enter": ["one", "other"]}, cards=[maw], A=a)


def test_an_extra_token_would_be_added_once_for_each_way_of_entering():
    text = "If you would create one or more tokens, instead create those tokens plus a Food token."
    cards = [enchantment("Pantry", text), instant("Loot", "Create a tapped Treasure token and a Clue token.")]
    with pytest.raises(AssertionError, match=r"unsupported.*different ways"):
        proves("count(token=True) == 4", cast("Loot"), cards=cards, A={"battlefield": ["Pantry"], "hand": ["Loot"]})


def test_a_devoured_mourner_would_see_what_another_devours():
    cards = [creature("Maw", "Devour 1"), creature("Mourner", "Whenever another creature dies, you gain 1 life.")]
    a = {"battlefield": [CUB, "Mourner"], "hand": [named("Maw", "one"), named("Maw", "other")]}
    with pytest.raises(AssertionError, match=r"unsupported.*614\.13"):
        proves("A.life >= 20", {"enter": ["one", "other"]}, cards=cards, A=a)
