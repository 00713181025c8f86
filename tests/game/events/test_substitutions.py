"""Replacement effects and prohibitions about zones, draws, life, counters and tokens."""

import pytest
from tabletop import (
    advance,
    card,
    cast,
    check,
    creature,
    enchantment,
    instant,
    named,
    proves,
    values,
)

CUB = named("Cub", "cub")


def under(text, play, *claims, cards=(), b=None, **zones):
    """Proves the claims with an enchantment that has this text, and a Cub, on A's battlefield."""
    proves(claims, *play, cards=[enchantment("Law", text), *cards], A={"battlefield": ["Law", CUB], **zones}, B=b)


def test_what_was_not_cast_is_exiled():
    text = "If a nontoken creature would enter and it wasn't cast, exile it instead."
    hand = [named("Cub", "put"), named("Cub", "played")]
    under(text, [{"enter": "put"}, cast("played")], 'put.zone == "exile"', 'played.zone == "battlefield"', hand=hand)


def test_cards_in_some_zones_cannot_enter():
    text = "Creature cards in graveyards and libraries can't enter the battlefield."
    zones = {"graveyard": [named("Cub", "dead"), named("Forest", "land")], "exile": [named("Cub", "away")]}
    claims = ['dead.zone == "graveyard"', 'land.zone == away.zone == "battlefield"']
    under(text, [{"enter": ["dead", "land", "away"]}], *claims, **zones)


def test_forbidden_counters_are_not_put_on_players_or_entering_permanents():
    text = "Players can't get counters.\nCounters can't be put on artifacts, creatures, enchantments, or lands."
    play = [{"add_counters": "B", "kind": "poison", "amount": 1}, cast("it")]
    cards = [creature("Sprout", "~ enters with two +1/+1 counters on it.")]
    under(text, play, "B.poison == 0", "it.power == 2", cards=cards, hand=[named("Sprout", "it")])


@pytest.mark.parametrize(("by", "count"), [("A", 6), ("B", 1)])
def test_counters_by_who_puts_them(by, count):
    text = (
        "If you would put one or more counters on a permanent or player, put twice that many of each of those kinds of"
        " counters on that permanent or player instead.\nIf an opponent would put one or more counters on a permanent"
        " or player, they put half that many of each of those kinds of counters on that permanent or player instead,"
        " rounded down."
    )
    under(text, [{"add_counters": "cub", "kind": "oil", "amount": 3, "by": by}], f'cub.counters("oil") == {count}')


def test_entering_untapped_is_a_choice_of_order_against_entering_tapped():
    cards = [enchantment("Law", "Lands you control enter untapped."), card("Bog", "Land", "~ enters tapped.")]
    assert values(
        "it.tapped", {"land": "it"}, cards=cards, A={"battlefield": ["Law"], "hand": [named("Bog", "it")]}
    ) == {
        True,
        False,
    }


def test_entering_with_another_type_outlasts_its_source():
    text = (
        "Each creature you control enters with an additional +1/+1 counter on it and as an Elf in addition"
        " to its other types."
    )
    claims = ['it.is_a("Elf") and it.is_a("Bear")', "it.power == 3", 'not cub.is_a("Elf")']
    under(text, [cast("it"), {"destroy": "Law"}], *claims, hand=[named("Cub", "it")])


def test_a_price_for_entering():
    text = (
        "If ~ would enter, you may discard a land card instead. If you do, put ~ onto the battlefield. If you don't,"
        " put it into its owner's graveyard."
    )
    found = values(
        ["it.zone", "land.zone"],
        cast("it"),
        cards=[enchantment("Gem", text)],
        A={"hand": [named("Gem", "it"), named("Forest", "land")]},
    )
    assert found == {("battlefield", "graveyard"), ("graveyard", "hand")}


def test_exile_with_a_counter_in_place_of_dying():
    text = "If a creature would die, exile it with an ice counter on it instead."
    under(text, [{"destroy": "cub"}], 'cub.zone == "exile"', 'cub.counters("ice") == 1')


def test_what_was_returned_is_exiled_if_it_would_leave():
    text = (
        "Return target creature card from your graveyard to the battlefield. If it would leave the battlefield,"
        " exile it instead of putting it anywhere else."
    )
    proves(
        'cub.zone == "exile"',
        cast("Wake"),
        {"bounce": "cub"},
        cards=[instant("Wake", text)],
        A={"hand": ["Wake"], "graveyard": [CUB]},
    )


def test_regeneration_by_a_static_ability():
    troll = creature("Troll", "If ~ would be destroyed, regenerate it.")
    proves(
        ["it.tapped", 'it.zone == "battlefield"'],
        {"destroy": "it"},
        {"destroy": "it"},
        cards=[troll],
        A=[named("Troll", "it")],
    )


def test_a_draw_is_replaced_only_while_the_condition_holds():
    text = "If you would draw a card while your library has no cards in it, you win the game instead."
    draw = {"draw": "A", "amount": 1}
    under(text, [draw, check("not A.won"), draw], "A.won", library=["Forest"])


def test_only_the_next_draw_is_replaced():
    words = instant("Words", "The next time you would draw a card this turn, you gain 5 life instead.")
    proves(
        ["A.life == 25", 'count(zone="hand") == 1'],
        cast("Words"),
        {"draw": "A", "amount": 2},
        cards=[words],
        A={"hand": ["Words"]},
    )


def test_one_draw_a_turn_is_for_each_player():
    play = [{"draw": who, "amount": 3} for who in "AB"]
    under("Each player can't draw more than one card each turn.", play, 'count(zone="hand") == 2')


def test_life_loss_is_doubled_in_your_turn_alone():
    text = "If an opponent would lose life during your turn, they lose twice that much life instead."
    hit = {"damage": "B", "amount": 2}
    under(text, [hit, advance("main1", 2), hit], "B.life == 14")


def test_a_life_total_that_cannot_change():
    play = [{"damage": "A", "amount": 2}, {"gain_life": "A", "amount": 5}]
    under("Your life total can't change.", play, "A.life == 20")


def test_replacements_for_a_type_of_token_apply_in_either_order():
    cards = [
        enchantment("Mill", "If you would create a Clue, Food, or Treasure token, instead create one of each."),
        enchantment(
            "Hoard",
            "If you would create one or more Treasure tokens, instead create those tokens plus an"
            " additional Treasure token.",
        ),
        instant("Loot", "Create a Treasure token."),
        instant("Lunch", "Create a Food token."),
    ]
    a = {"battlefield": ["Mill", "Hoard"], "hand": ["Loot", "Lunch"]}
    counts = ('count(type="Treasure")', 'count(type="Clue")')
    assert values(counts, cast("Loot"), cards=cards, A=a) == {(2, 2), (2, 1)}
    assert values(counts, cast("Lunch"), cards=cards, A=a) == {(2, 1)}


def test_only_tokens_of_the_type_are_multiplied():
    text = (
        "If one or more creature tokens would be created under your control, three times that many of those"
        " tokens are created instead."
    )
    cards = [instant("Call", "Create a 1/1 green Elf creature token."), instant("Lunch", "Create a Food token.")]
    claims = ['count(type="Elf") == 3', 'count(type="Food") == 1']
    under(text, [cast("Call"), cast("Lunch")], *claims, cards=cards, hand=["Call", "Lunch"])


def test_what_cannot_be_sacrificed_or_targeted():
    text = "Creatures you control can't be sacrificed.\nCreatures can't be the targets of spells."
    cards = [instant("Zap", "Destroy target creature.")]
    under(
        text,
        [{"sacrifice": "cub"}, cast("Zap", "cub", illegal=True)],
        'cub.zone == "battlefield"',
        cards=cards,
        hand=["Zap"],
    )


def test_the_legend_rule_can_be_lifted():
    cards = [card("Hero", "Legendary Creature — Bear", pt="1/1")]
    under(
        'The "legend rule" doesn\'t apply to permanents you control.',
        [cast("Hero")] * 2,
        "count() == 4",
        cards=cards,
        hand=["2 Hero"],
    )


@pytest.mark.parametrize(("kind", "power"), [("Bear", 3), ("Elf", 1)])
def test_one_effect_or_the_other(kind, power):
    text = f"Enchant creature\nEnchanted creature gets +1/+1 as long as it's a {kind}. Otherwise, it gets -1/-1."
    proves(
        f"cub.power == {power}",
        cards=[card("Test", "Enchantment — Aura", text)],
        A=[CUB, {"card": "Test", "attached": "cub"}],
    )


def test_one_counter_fewer_can_be_none():
    text = "If one or more oil counters would be put on a creature you control, that many oil counters minus one are"
    play = [{"add_counters": "cub", "kind": "oil", "amount": count} for count in (1, 3)]
    under(f"{text} put on it instead.", play, 'cub.counters("oil") == 2')


def test_a_price_that_cannot_be_paid_in_full_is_not_paid_at_all():
    text = (
        "If ~ would enter, sacrifice two creatures instead. If you do, put ~ onto the battlefield. If you don't, put it"
        " into its owner's graveyard."
    )
    for cubs, zone, left in ((1, "graveyard", 1), (2, "battlefield", 0)):
        a = {"battlefield": [f"{cubs} Cub"], "hand": [named("Gem", "it")]}
        proves(
            [f'it.zone == "{zone}"', f'count(name="Cub") == {left}'], cast("it"), cards=[enchantment("Gem", text)], A=a
        )


def test_entering_under_your_control_instead():
    grab = instant(
        "Grab", "If a creature would enter under an opponent's control this turn, it enters under your control instead."
    )
    proves("cub.controller == A", cast("Grab"), {"enter": "cub"}, cards=[grab], A={"hand": ["Grab"]}, B={"hand": [CUB]})


@pytest.mark.parametrize(("hand", "held", "buried"), [([], 0, 1), (["Forest"], 1, 1)])
def test_a_replacement_of_several_sentences(hand, held, buried):
    text = (
        "If a player would draw a card, that player discards a card instead. If the player discards a card this way,"
        " they draw a card. If the player doesn't discard a card this way, they mill a card."
    )
    claims = [f'count(zone="hand") == {held}', f'count(zone="graveyard") == {buried}']
    under(text, [{"draw": "A", "amount": 1}], *claims, hand=hand)


def test_the_draws_of_a_target_player_are_replaced():
    text = "Until end of turn, if target player would draw a card, instead that player skips that draw and you draw"
    text += " a card."
    play = [cast("Crib", "B"), {"draw": "B", "amount": 2}]
    proves(
        'count(zone="hand", owner=A) == count(zone="hand") == 2',
        *play,
        cards=[instant("Crib", text)],
        A={"hand": ["Crib"]},
    )
