"""Boards on which a part of the game that is easy to overlook makes the order of triggers, or their record, matter."""

import pytest
from tabletop import cast, count, exactly, placed, proves

_DRAW = {"draw": "A"}
_BOND = "bond 1/1 Whenever you gain life, each opponent loses 1 life."
_LEECHES = "leech*6 [Enchantment] Whenever you draw a card, target opponent loses 1 life and you gain 1 life."


def test_a_spell_beneath_like_triggers_recalls_what_they_did():
    proves(
        "B.life == 16",
        cast("spell", hold=True),
        {"draw": "A", "amount": 4},
        A="bell [Enchantment] Whenever you draw a card, you gain 1 life.",
        hand="spell {0} Each opponent loses life equal to the amount of life you gained this turn.",
        library="4 Bog",
    )


@pytest.mark.parametrize(
    ("text", "read", "expected"),
    [
        ("Whenever equipped creature deals damage, you gain 3 life.", "A.life", {20, 23}),
        (
            "If equipped creature would deal damage to a player, it deals double that damage instead.",
            "B.life",
            {18, 19},
        ),
    ],
)
def test_a_creature_that_has_died_is_no_longer_equipped_as_it_deals_damage(text, read, expected):
    own = [
        "imp 1/1 Whenever you draw a card, this creature deals 1 damage to each opponent.",
        "hail [Enchantment] Whenever you draw a card, this enchantment deals 1 damage to each creature.",
        placed(f"blade [Artifact — Equipment] {text}", attached="imp"),
    ]
    exactly(expected, read, _DRAW, A=own, library="Bog")


def test_what_a_loser_had_taken_goes_back_and_works_for_its_owner():
    """800.4a. One trigger takes B out. Each of the other five may cost C 1 life before that, or 2 afterwards."""
    exactly(
        range(10, 21),
        "C.life",
        cast("grab", "bond", by="B"),
        _DRAW,
        A=[_BOND, _LEECHES],
        B={"life": 1, "hand": "grab {0} Gain control of target creature until end of turn."},
        C={"life": 20},
        library="Bog",
    )


def test_an_aura_on_a_loser_goes_to_the_graveyard_at_once():
    """704.5m. Unless B is spared, A's life is doubled between the gains before B's loss and those after it."""
    urn = (
        "Whenever an enchantment is put into a graveyard from the battlefield, you gain life equal to your life total."
    )
    own = [_LEECHES, placed("hex [Enchantment — Aura] Enchant player", attached="B"), f"urn [Artifact] {urn}"]
    doubled = {2 * (20 + before) + after for before in range(1, 7) for after in range(7 - before)}
    exactly({26, *doubled}, "A.life", _DRAW, A=own, B={"life": 1}, C={"life": 20}, library="Bog")


def test_a_life_total_may_be_huge():
    much = 10**9 + 50
    own = {"life": much, "battlefield": "leech*6 [Enchantment] Whenever you draw a card, target player loses 1 life."}
    exactly(range(much - 6, much + 1), "A.life", _DRAW, A=own, B={"life": 3}, library="Bog")


def test_what_a_loser_held_phased_out_comes_back():
    """610.4. Each trigger that follows the one that takes B out may then cost C 2 life."""
    pit = "When this enchantment enters, target creature phases out until this enchantment leaves the battlefield."
    exactly(
        range(10, 21),
        "C.life",
        {"enter": "pit"},
        _DRAW,
        A=[_BOND, _LEECHES],
        B={"life": 1, "hand": f"pit {{0}} [Enchantment] {pit}"},
        C={"life": 20},
        library="Bog",
    )


_SPARKS = "spark*2 [Enchantment] Whenever you draw a card, this enchantment deals 1 damage to any target."


def test_a_bestowed_aura_whose_host_dies_becomes_a_creature():
    """702.103f."""
    exactly(
        {0, 1},
        count(controller="A", type="'creature'"),
        cast("nymph", "imp", using="bestow"),
        _DRAW,
        A=_SPARKS,
        hand="nymph {0} [Enchantment Creature — Nymph] 3/3 Bestow {0}",
        B="imp 1/1",
        library="Bog",
    )


def test_the_emblem_of_a_loser_ends():
    """800.4a. Once B is taken out, the damage on the ox is lethal, and A's life is doubled."""
    ox = "ox 1/1 When this creature dies, you gain life equal to your life total."
    doubled = {2 * (20 + before) + after for before in range(1, 7) for after in range(7 - before)}
    exactly(
        {26, *doubled},
        "A.life",
        cast("vow", by="B"),
        cast("zap", "ox"),
        _DRAW,
        A=[_LEECHES, ox, "zap {0} This spell deals 2 damage to target creature."],
        B={"life": 1, "hand": 'vow {0} You get an emblem with "Creatures get +0/+2."'},
        C={"life": 20},
        library="Bog",
    )


def test_a_permanent_that_was_kept_from_transforming_does_so_at_once():
    """702.145c."""
    exactly(
        {0, 1},
        count("Tavern Smasher"),
        cast("dusk"),
        _DRAW,
        A=[_SPARKS, "Tavern Ruffian", "dusk {0} It becomes night."],
        B="warden 1/1 Creatures can't transform.",
        library="Bog",
    )


def test_each_token_that_leaves_with_a_loser_is_heard_of():
    """800.4a. Two stings, the blight and the four tokens that go with B are just enough to take C out."""
    own = [
        "blight [Enchantment] Whenever you draw a card, each opponent loses 1 life.",
        "toll [Enchantment] Whenever a creature leaves the battlefield, each opponent loses 1 life.",
    ]
    nest = "nest [Enchantment] Whenever an opponent draws a card, create four 1/1 green Elf creature tokens."
    exactly(
        {False, True},
        "C.in_game",
        _DRAW,
        A={"life": 4, "battlefield": own},
        B={"life": 1, "battlefield": nest},
        C={"life": 7},
        D="sting*2 [Enchantment] Whenever an opponent draws a card, target player loses 1 life.",
        library="Bog",
    )


def test_like_triggers_of_dead_sources_differ_to_what_asks_for_their_source():
    """113.7a. Either may resolve first, and only the artifact's can then be countered."""
    mourn = "When this creature dies, you gain 1 life."
    own = [f"bear 2/2 {mourn}", f"golem [Artifact Creature — Golem] 2/2 {mourn}"]
    veto = "veto {0} Counter up to one target triggered ability from an artifact source."
    for dying in (["bear", "golem"], ["golem", "bear"]):
        for side in (own, own[::-1]):
            exactly([21, 22], "A.life", {"destroy": dying, "hold": True}, {"resolve": 1}, cast("veto"), A=[*side, veto])


def test_the_later_of_two_exchanges_sets_the_toughness():
    """613.7b. Once the life totals are levelled, nothing else tells which opponent came first."""
    tree = "tree 0/13 Whenever you draw a card, exchange target opponent's life total with this creature's toughness."
    own = [tree, "level {0} Each player's life total becomes 10."]
    play = ({"draw": "A", "amount": 2}, cast("level"), {"gain_life": "A"})
    exactly([5, 13, 20], "tree.toughness", *play, A=own, C={"life": 5}, library="2 Bog")


def test_a_perpetual_ability_works_in_a_library():
    lost = "If this card would be put into a graveyard from anywhere, exile it instead."
    boon = f'boon {{0}} Creature cards in your library perpetually gain "{lost}"'
    proves("bear.zone == 'exile'", cast("boon"), {"mill": "A"}, hand=boon, library="bear 2/2")


def test_a_perpetual_ability_starts_to_work_as_its_card_dies():
    """Whether the gain is doubled turns on whether the bear has died by then."""
    twice = "As long as this card is in your graveyard, if you would gain life, you gain twice that much life instead."
    own = [
        "bear 1/1",
        f'boon {{0}} Target creature perpetually gains "{twice}"',
        "bell [Enchantment] Whenever you draw a card, you gain 1 life.",
        "hail [Enchantment] Whenever you draw a card, this enchantment deals 1 damage to each creature.",
    ]
    exactly([21, 22], "A.life", cast("boon", "bear"), _DRAW, A=own, library="Bog")


def test_a_counter_modifies_a_creature_before_or_after_it_deals_damage():
    own = [
        "imp 1/1 Whenever you draw a card, this creature deals 1 damage to each opponent.",
        "well [Enchantment] Whenever you draw a card, put a +1/+1 counter on each creature you control.",
        "bell [Enchantment] Whenever you draw a card, create a Treasure token.",
        "flag [Enchantment] Modified creatures you control have lifelink.",
    ]
    exactly({20, 21}, "A.life", _DRAW, A=own, library="Bog")


def test_an_aura_that_goes_with_a_loser_leaves_a_creature_unenchanted():
    """800.4a. The Imp has lifelink only if it deals its damage before a Leech takes B out."""
    own = [
        "imp 1/1 Whenever you draw a card, this creature deals 1 damage to you.",
        "leech*3 [Enchantment] Whenever you draw a card, each opponent loses 1 life.",
        "flag [Enchantment] Enchanted creatures you control have lifelink.",
    ]
    theirs = {"life": 3, "battlefield": [placed("halo [Enchantment — Aura] Enchant creature", attached="imp")]}
    exactly({19, 20}, "A.life", _DRAW, A=own, B=theirs, C={"life": 20}, library="Bog")
