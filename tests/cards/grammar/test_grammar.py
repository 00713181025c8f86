"""The grammar, on made-up cards."""

import random

import pytest

from apnap.cards.compile import compile_card
from apnap.model import tree as t
from apnap.model.card import PrintedCard, PrintedFace
from apnap.model.node import find

FIELD = t.InZone("battlefield")
CREATURE = t.AllOf((FIELD, t.IsType("creature")))


def card(text, type_line="Creature — Otter", cost="{1}{G}", size="2", layout="normal"):
    face = PrintedFace("Wibble, the Unlikely", cost, type_line, text, size, size)
    return compile_card(PrintedCard(face.name, (face,), layout))


def abilities(text, *more):
    compiled = card(text, *more)
    assert compiled.blockers == ()
    return compiled.faces[0].abilities


def spell(text):
    return abilities(text, "Instant")[0].effect


def test_verbs_share_their_subject():
    assert spell("Target player mills nine cards and gains 7 life.") == t.Steps(
        (t.Mill(9, t.Target(0, t.IsPlayer())), t.GainLife(7, t.Targeted(0)))
    )


def test_an_imperative_does_not_share_the_subject():
    assert spell("Target player mills nine cards, then scry 7.").steps[1] == t.Scry(7, t.You())


def test_targets_are_numbered_in_reading_order():
    effect = spell("Target opponent gains life equal to target creature's toughness.")
    assert (effect.who.slot, effect.amount.of.slot) == (0, 1)


def test_another_target_differs_from_the_first_and_not_from_the_source():
    effect = abilities("{7}: Tap target creature. Regenerate another target creature.")[0].effect
    assert effect.steps[1] == t.Regenerate(t.Target(1, CREATURE, other_than=(0,)))


def test_one_duration_covers_all_predicates():
    assert spell("Target creature gets +9/-1 and gains reach until end of turn.") == t.Apply(
        t.Modify(t.Target(0, CREATURE), (t.AddPT(9, -1), t.Grant(t.Keyword("reach")))), t.Duration("end_of_turn")
    )


def test_it_is_not_the_source_of_the_same_damage():
    effect = abilities("Whenever an Otter becomes tapped, ~ deals 9 damage to it.")[0].effect
    assert effect == t.Damage(t.This(), 9, t.Role("subject"))


def test_what_a_delayed_ability_will_do_has_not_happened_yet():
    effect = spell("Create a 9/9 blue Otter creature token. Exile it at end of combat. Tap that creature.")
    assert effect.steps[2] == t.Tap(t.ThisWay("created"))


def test_each_player_is_the_actor():
    effect = spell("Each player mills cards equal to their life total.")
    assert effect.count == t.Stat("life", t.Role("actor"))


def test_only_an_if_that_follows_the_trigger_intervenes():
    leading = abilities("When ~ dies, if you have 77 or more life, scry 9.")[0]
    trailing = abilities("When ~ dies, scry 9 if you have 77 or more life.")[0]
    assert (leading.effect, trailing.condition) == (t.Scry(9), None)
    assert trailing.effect == t.If(leading.condition, t.Scry(9))


def test_x_is_worked_out_once():
    effect = spell("Draw X cards and mill X cards, where X is the number of cards in your hand.")
    noted, *uses = effect.steps
    assert isinstance(noted, t.NoteAmount)
    assert uses == [t.Draw(t.AmountThisWay("X")), t.Mill(t.AmountThisWay("X"))]


def test_may_covers_the_whole_series():
    assert spell("You may scry 9, then mill a card.") == t.May(t.Steps((t.Scry(9), t.Mill(1))))


def test_abilities_work_where_their_card_is():
    assert abilities("{9}: Return ~ from your graveyard to your hand.")[0].zone == "graveyard"
    assert abilities("{9}, Discard ~: Scry 9.")[0].zone == "hand"
    assert abilities("When you cast this spell, scry 9.")[0].zones == ("stack",)


def test_names_labels_reminders_and_older_wording_make_no_difference():
    plain = abilities("When this creature enters, scry 9.")
    assert abilities("Odd Habit — When Wibble enters the battlefield, scry 9. (Peek.)", "Legendary Creature") == plain


def test_wordings_follow_activated_abilities_through_keywords():
    assert card("Flying\nCycling {9}\n{8}: Scry 9.").wordings == (("Cycling {9}", "{8}: Scry 9."),)


def test_identity_counts_rules_text_but_not_reminders():
    assert card("{U/B}: Scry 9. (Not {R}.)").identity == "UBG"


@pytest.mark.parametrize(
    "text",
    [
        "Forecast — {9}: Scry 9.",
        "When ~ dies, scry X.",
        "When ~ dies, tap target Otter and target Crab. Regenerate it.",
        "When ~ dies, that player mills nine cards.",
        "When ~ dies, you gain that much life.",
        "When ~ dies, each Otter deals 9 damage to itself.",
        "When ~ dies, you may pay {9}. If you do, scry 9. Mill a card.",
        "When ~ dies, return target Otter card from your graveyard to the battlefield. It's an Aura enchantment.",
        "When ~ dies, draw X cards and tap X target Otters, where X is the number of cards in your hand.",
        "When ~ dies, if there are nine or more cards in a graveyard, scry 9.",
        "Whenever ~ blocks or becomes blocked by an Otter, scry 9. This ability triggers only once each turn.",
        "Whenever one or more Otters deal combat damage to a player, tap that creature.",
        'Otters have "{9}: Regenerate Wibble, the Unlikely."',
        "Otters of the chosen color get +9/+9.",
        "When ~ dies, each player discards their hand, then mills that many cards.",
        "{Z}: Scry 9.",
    ],
)
def test_what_is_uncertain_or_not_modelled_is_refused(text):
    compiled = card(text)
    assert compiled.blockers
    assert compiled.faces[0].abilities == ()


@pytest.mark.parametrize(
    ("text", "clause"),
    [
        ("When ~ dies, scry 9. Juggle. Mill a card.", "Juggle"),
        ("Whenever you juggle, scry 9.", "Whenever you juggle"),
        ("{9}, Juggle twice: Scry 9.", "Juggle twice"),
        ("+9: Juggle.", "Juggle"),
    ],
)
def test_the_blocker_is_the_smallest_clause_and_the_rest_is_kept(text, clause):
    compiled = card(f"Reach\n{text}")
    assert [blocker.clause for blocker in compiled.blockers] == [clause]
    assert compiled.faces[0].abilities == (t.Keyword("reach"),)


def test_frames_with_rules_of_their_own_are_refused():
    assert card("", size="*").blockers
    assert card("", layout="planar").blockers
    assert find(
        abilities("~'s power and toughness are each equal to your life total.", "Creature", "", "*")[0], t.SetPT
    )


def test_no_text_raises():
    words = [
        "When",
        "~",
        "dies",
        ",",
        ".",
        ":",
        '"',
        "(",
        "•",
        "—",
        "\n",
        "if",
        "you",
        "do",
        "may",
        "it",
        "that",
        "target",
        "creature",
        "{T}",
        "{9",
        "X/X",
        "+1/+1",
        "draw",
        "a",
        "card",
        "and",
    ]
    chance = random.Random(1)
    texts = [" ".join(chance.choices(words, k=chance.randint(1, 12))) for _ in range(1500)]
    texts += ["Scry 9 and " * 90 + "scry 9.", "Scry " + "9" * 5000, "Tap " + "red " * 280 + "Otters."]
    refused = sum(bool(card(text, kind).blockers) for text in texts for kind in ("Instant", "Artifact"))
    assert refused > len(texts)
