"""Where the rules give no answer, or the engine cannot keep what the answer needs, there is no verdict."""

from tabletop import result


def refusal(text):
    found = result(text)
    assert found.verdict == "unsupported", found.reason
    return found.reason


def test_mana_value_of_a_copied_back_face():
    assert "202.3b" in refusal("""
        board: {A: {mana: UUU, hand: [Cackling Counterpart], battlefield: [Insectile Aberration]}}
        play: [{cast: Cackling Counterpart}]
        always: ['all(each.mana_value == 1 for each in objects())']
    """)


def test_tapping_all_when_some_are_tapped():
    assert "118.3" in refusal("""
        cards:
          - name: Rest Day
            cost: "{0}"
            type: Instant
            text: "You may tap all creatures you control. If you do, you gain 3 life."
        board: {A: {hand: [Rest Day], battlefield: [{card: Grizzly Bears, tapped: true}]}}
        play: [{cast: Rest Day}]
        possible: [A.life == 23]
    """)


def test_step_of_an_opponent_who_left():
    assert "800.4j" in refusal("""
        players: [A, B, C]
        cards:
          - name: Vigil
            cost: "{0}"
            type: Artifact
            text: "At the beginning of each opponent's end step, you gain 1 life."
        board: {B: {battlefield: [Vigil]}}
        play: [{concede: A}, {advance: end}]
        always: [B.life == 21]
    """)


def test_entering_as_the_cause_of_leaving_a_graveyard():
    assert "603.10a" in refusal("""
        cards:
          - name: Sexton
            cost: "{0}"
            type: Artifact
            text: "Whenever one or more cards leave your graveyard, you gain 1 life."
        board: {A: {battlefield: [Sexton, Panharmonicon], graveyard: [Grizzly Bears]}}
        play: [{enter: Grizzly Bears}]
        always: [A.life == 22]
    """)


def test_counted_ability_waits_as_its_source_copies():
    assert "loses as it waits" in refusal("""
        cards:
          - name: Tally
            cost: "{0}"
            type: Creature — Elf
            pt: 1/1
            text: "{0}: You gain 1 life. If this is the second time this ability has resolved this turn, draw a
              card."
          - name: Mimicry
            cost: "{0}"
            type: Instant
            text: Target creature becomes a copy of another target creature.
        board: {A: {hand: [Mimicry], battlefield: [{card: Tally, as: one}, {card: Tally, as: two}]}}
        play: [{activate: one, hold: true}, {cast: Mimicry, targets: [one, two]}, {activate: one}]
        always: [count(zone="hand") == 1]
    """)


def test_option_that_only_measures_a_player_who_left():
    assert "800.4g" in refusal("""
        players: [A, B, C]
        cards:
          - name: Tithe Box
            cost: "{0}"
            type: Artifact
            text: "Whenever an opponent gains life, that player may draw a card and destroy all creatures."
        board: {A: {battlefield: [Tithe Box, {card: Grizzly Bears, as: bear}]}}
        play: [{gain_life: B, amount: 1, hold: true}, {concede: B}]
        always: [bear.zone == "battlefield"]
    """)


def test_doubling_tokens_that_are_taken():
    assert "616.1b" in refusal("""
        board: {A: {mana: W, hand: [Raise the Alarm], battlefield: [Plains]}, B: {mana: UUUUUU, hand: [Gather
          Specimens], battlefield: [Parallel Lives]}}
        play: [{cast: Gather Specimens}, {cast: Raise the Alarm}]
        always: [count(token=True) == 2]
    """)


def test_copying_what_another_entrant_devoured():
    assert "614.12" in refusal("""
        board: {A: {hand: [2 Clone], battlefield: [Thunder-Thrash Elder, Grizzly Bears, Glorious Anthem]}}
        play: [{enter: [Clone, Clone]}]
        always: [A.life == 20]
    """)


def test_one_event_for_two_trigger_conditions():
    assert "both trigger conditions" in refusal("""
        cards:
          - name: Chime
            cost: "{0}"
            type: Artifact
            text: "When this artifact enters and whenever an artifact enters, you gain 1 life."
        board: {A: {hand: [Chime]}}
        play: [{cast: Chime}]
        always: [A.life == 21]
    """)


def test_other_than_this_and_another():
    assert "left out or be included" in refusal("""
        cards:
          - name: Duelist
            cost: "{0}"
            type: Creature — Elf
            pt: 3/3
            text: "When this creature enters, choose a creature an opponent controls. Until end of turn, creatures
              other than this creature and the chosen creature get -2/-2."
        board: {A: {hand: [Duelist]}}
        always: [A.life == 20]
    """)


def test_overloaded_rule_about_that_creature():
    assert "overloaded spell" in refusal(r"""
        cards:
          - name: Trip
            cost: "{0}"
            type: Instant
            text: "Tap target creature. That creature can't block this turn.\nOverload {4}"
        board: {A: {hand: [Trip]}}
        always: [A.life == 20]
    """)


def test_size_of_a_vehicle_that_copies_a_land():
    assert "707.9b" in refusal("""
        cards:
          - name: Mimic Cart
            cost: "{0}"
            type: Artifact — Vehicle
            pt: 2/5
            text: "{0}: This Vehicle becomes a copy of target land, except it's 2/5 and it's a Vehicle artifact in
              addition to its other types."
        board: {A: {battlefield: [Mimic Cart, Forest]}}
        play: [{activate: Mimic Cart}]
        always: [A.life == 20]
    """)
