"""No convention hides behind a verdict."""

import pytest
from tabletop import assert_proved, listing, result

from apnap.cli.reports import text
from apnap.game.board.past import NO_PAST

BOLT = "board: {A: {life: k, mana: R, hand: [Lightning Bolt]}}\n"


def test_a_step_that_no_line_gets_to_is_named_in_the_verdict():
    found = assert_proved(
        f"for_all: {{k: 1..3}}\n{BOLT}play: [{{lose_life: A, amount: 3}}, cast: Lightning Bolt]\nnever: B.life < 20"
    )
    assert "no line of play got to step 2" in found.reason and "step 2" in found.scope
    assert "step 2" in text.as_plain(text.of_result(found, in_full=False))


def test_steps_that_some_lines_skip_are_named_in_the_scope():
    found = assert_proved(
        f"for_all: {{k: 1..4}}\n{BOLT}play: [{{lose_life: A, amount: 3}}, cast: Lightning Bolt]\nnever: B.life < 17"
    )
    assert found.reason == "every claim holds" and "from step 2 on were skipped" in found.scope


def test_a_game_that_ends_with_the_last_step_skips_nothing():
    found = assert_proved("play: [{lose_life: A, amount: 20}]\nalways: B.won")
    assert found.reason == "every claim holds" and "skipped" not in found.scope


@pytest.mark.parametrize("held", [True, False])
def test_what_is_left_on_the_stack_is_named(held):
    found = assert_proved(
        f"for_all: {{k: 9..9}}\n{BOLT}play: [{{cast: Lightning Bolt, hold: {held}}}]\nalways: A.in_game"
    )
    assert ("Lightning Bolt is still on the stack" in found.reason) == held


@pytest.mark.parametrize(
    ("ability", "asks"),
    [
        ("This creature has flying as long as you gained life this turn.", True),
        ("This creature has flying as long as it's monstrous.", True),
        ("When this creature enters, exile target land until this creature leaves the battlefield.", True),
        ("{1}: You gain 1 life. Activate only once each turn.", True),
        ("Whenever you draw a card, you gain 1 life. This ability triggers only once each turn.", True),
        ("Echo {1}", True),
        ("{1}: You gain 1 life.", False),
        ("This creature has flying as long as you control a Forest.", False),
    ],
)
def test_the_scope_says_when_a_card_asks_about_the_past(ability, asks):
    found = assert_proved(
        f"""
        cards: [{{name: Moth, type: Creature — Insect, pt: 1/1, text: "{ability}"}}]
        board: {{A: {{battlefield: [{{card: Moth, as: moth}}]}}}}
        never: moth.has("flying")
        """
    )
    assert (NO_PAST in found.scope) == asks


def library_of(outcome):
    return dict(outcome.board[0].zones)["library"]


def test_an_order_that_nothing_has_read_is_shown_as_open():
    found = listing(
        """
        cards: [{name: Peek Twice, cost: "{0}", type: Sorcery, text: "Scry 2."}]
        board: {A: {hand: [Peek Twice], library: [Island, Swamp, Forest]}}
        play: [cast: Peek Twice]
        """
    )
    both = "(Island, Swamp: in any order that A chooses)"
    assert {library_of(each) for each in found.outcomes} == {
        (both, "Forest"),
        ("Forest", both),
        ("Island", "Forest", "Swamp"),
        ("Swamp", "Forest", "Island"),
    }


def test_a_library_is_shown_in_its_order():
    (outcome,) = listing("board: {A: {library: [Island, 2 Swamp, Island]}}").outcomes
    assert library_of(outcome) == ("Island", "2 Swamp", "Island")


@pytest.mark.parametrize(("lore", "zone"), [(1, "battlefield"), (2, "graveyard")])
def test_ignoring_a_chapter_does_not_shorten_a_saga(lore, zone):
    written = f"""
        cards:
          - {{name: Tall Tale, type: Enchantment — Saga, text: "I, II — You gain 1 life.\\nIII — Frobnicate twice."}}
        board: {{A: {{battlefield: [{{card: Tall Tale, as: tale, counters: {{lore: {lore}}}, ignore_text: true}}]}}}}
        step: draw
        play: [advance: main1]
        always: [tale.zone == "{zone}", tale.triggered == {2 - lore}]
        """
    assert_proved(written)
    assert result(written.replace(", ignore_text: true", "")).verdict == "unsupported"
