"""Prevention, redirection and other changes to damage (120.4, 614.9, 615). All the cards are made up."""

import pytest
from tabletop import assert_proved, card, verdict, written

CHOSEN = "The next time a source of your choice would deal damage"
CARDS = [
    card("Ox", "Creature — Ox", pt="2/9"),
    card("Calf", "Creature — Ox", pt="2/2"),
    card("Giant", "Creature — Giant", pt="5/5"),
    card("Leech", "Creature — Leech", "Lifelink", pt="3/3"),
    card("Zap", "Instant", "~ deals 5 damage to any target."),
    card("Quake", "Instant", "~ deals 3 damage to each creature and each player."),
    card(
        "Amplifier",
        "Enchantment",
        "If a source would deal damage to a permanent or player, it deals double that damage instead.",
    ),
    card("Rawness", "Enchantment", "Damage can't be prevented."),
]


def with_subject(text, board, play, of, are, type_line="Instant", pt=None):
    claim = [{"of": of, "are": [str(value) if isinstance(value, tuple) else value for value in are]}]
    return written([*CARDS, card("Subject", type_line, text, pt)], board=board, play=play, exactly=claim)


def subject_gives(*parts, **more):
    assert_proved(with_subject(*parts, **more))


def in_response(spell, text, field, of, are, targets=""):
    """A answers B's spell with the subject, and every choice is open."""
    board = f"{{A: {{hand: [Subject], battlefield: [{field}]}}, B: {{hand: [Zap, Quake]}}}}"
    aim = ", targets: [A]" if spell == "Zap" else ""
    subject_gives(text, board, f"[{{cast: {spell}{aim}, hold: true}}, {{cast: Subject{targets}}}]", of, are)


def standing(text, field, are, amount=5, to="A", of="A.life"):
    board = f"{{A: {{battlefield: [Subject, {{card: Ox, as: ox}}, {field}]}}}}"
    subject_gives(text, board, f"[{{damage: {to}, amount: {amount}, from: ox}}]", of, are, "Enchantment")


@pytest.mark.parametrize(
    ("change", "lives"),
    [
        ("prevent half that damage, rounded up", [15, 16]),
        ("prevent all but 1 of that damage", [18, 19]),
        ("it deals half that damage, rounded down, to that player instead", [15, 16]),
        ("it deals that much damage plus 1 instead", [8, 9]),
        ("you may prevent X of that damage, where X is the number of creatures you control", [10, 11, 12]),
    ],
)
def test_either_order_with_doubling(change, lives):
    standing(f"If a source would deal damage to a player, {change}.", "Amplifier", lives)


def test_a_cap_waits_until_there_is_enough_damage():
    cap = "If a source would deal 4 or more damage to a player, that source deals 3 damage to that player instead."
    standing(cap, "Amplifier", [17], amount=2)
    standing(cap, "Amplifier", [14, 17], amount=5)


def test_a_minimum_waits_until_there_is_little_enough():
    standing("If a source would deal 3 or less damage to you, prevent that damage.", "Amplifier", [20, 14], amount=3)
    standing("If a source would deal 3 or less damage to you, prevent that damage.", "Amplifier", [12], amount=4)


def test_a_chosen_source_may_be_any():
    in_response("Zap", f"{CHOSEN} to you this turn, prevent that damage.", "Ox", "A.life", [20, 15])


def test_the_next_time_covers_one_whole_instance():
    text = f"{CHOSEN} to you and/or creatures you control this turn, prevent that damage."
    in_response("Quake", text, "{card: Ox, as: ox}", "(A.life, ox.damage, B.life)", [(20, 0, 17), (17, 3, 17)])


@pytest.mark.parametrize(("extra", "life"), [("", 18), ("Rawness", 16)])
def test_the_next_time_is_once(extra, life):
    subject_gives(
        "The next time target creature would deal damage this turn, prevent that damage.",
        f"{{A: {{hand: [Subject], battlefield: [{{card: Ox, as: ox}}, {extra}]}}}}",
        "[cast: Subject, {damage: A, amount: 2, from: ox}, {damage: A, amount: 2, from: ox}]",
        "A.life",
        [life],
    )


def test_a_shield_that_prevents_nothing_is_not_used_up():
    subject_gives(
        "The next time target creature would deal damage this turn, prevent that damage.",
        "{A: {hand: [Subject], battlefield: [{card: Ox, as: ox}, Rawness]}}",
        "[cast: Subject, {damage: A, from: ox}, destroy: Rawness, {damage: A, amount: 5, from: ox}]",
        "A.life",
        [19],
    )


def test_damage_that_follows_prevention_is_a_new_event():
    text = (
        f"{CHOSEN} to you this turn, prevent that damage."
        " If damage is prevented this way, ~ deals that much damage to that source's controller."
    )
    in_response("Zap", text, "Amplifier", "(A.life, B.life)", [(10, 20), (20, 10), (20, 0)])


def test_a_shared_shield_is_divided_in_any_way_but_all_spent():
    text = "Prevent the next 2 damage that would be dealt to you and/or creatures you control this turn."
    in_response("Quake", text, "{card: Ox, as: ox}", "(A.life, ox.damage)", [(19, 3), (18, 2), (17, 1)])


def test_each_gets_a_shield_of_its_own():
    text = "Prevent the next 2 damage that would be dealt to each creature and each player this turn."
    in_response("Quake", text, "{card: Ox, as: ox}", "(A.life, ox.damage, B.life)", [(19, 1, 19)])


def test_shields_divided_on_casting():
    text = "Prevent the next 3 damage that would be dealt this turn to two targets, divided as you choose."
    field, of = "{card: Ox, as: ox}", "(A.life, ox.damage)"
    in_response("Quake", text, field, of, [(19, 2), (18, 1)], ", targets: [A, ox]")


def test_life_for_what_a_shield_prevents_comes_when_it_does():
    text = "Prevent the next 3 damage that would be dealt to you this turn."
    in_response("Zap", f"{text} You gain life equal to the damage prevented this way.", "", "A.life", [21])


@pytest.mark.parametrize(
    ("extra", "lives"), [("", [(17, 18)]), ("Amplifier", [(14, 16), (12, 18)]), ("Rawness", [(17, 18)])]
)
def test_part_of_the_damage_is_redirected(extra, lives):
    text = "The next 2 damage that would be dealt to you this turn is dealt to any target instead."
    in_response("Zap", text, extra, "(A.life, B.life)", lives, ", targets: [B]")


def test_redirection_is_shared_among_simultaneous_damage():
    text = "The next 2 damage that would be dealt to you and/or creatures you control this turn"
    are = [(19, 3, 15), (18, 2, 15), (17, 1, 15)]
    text += " is dealt to any target instead."
    in_response("Quake", text, "{card: Ox, as: ox}", "(A.life, ox.damage, B.life)", are, ", targets: [B]")


def test_nothing_is_redirected_to_what_has_gone():
    subject_gives(
        "The next 2 damage that would be dealt to you this turn is dealt to target creature instead.",
        "{A: {hand: [Subject], battlefield: [Ox]}}",
        "[cast: Subject, destroy: Ox, {damage: A, amount: 3}]",
        "A.life",
        [17],
    )


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("If damage would be dealt to ~, prevent that damage and remove an age counter from it.", 8),
        ("If damage would be dealt to ~, prevent that damage and remove that many age counters from it.", 4),
        ("If a source would deal damage to ~, prevent that damage and remove an age counter from ~.", 7),
    ],
)
@pytest.mark.parametrize(("extra", "marked"), [("", 0), ("Rawness", 5)])
def test_what_follows_prevention_of_simultaneous_damage(text, left, extra, marked):
    subject_gives(
        text,
        f"{{A: {{battlefield: [{{card: Subject, as: it, counters: {{age: 9}}}}, Ox, Calf, {extra}]}}}}",
        "[together: [{damage: it, amount: 2, from: Ox}, {damage: it, amount: 3, from: Calf}]]",
        '(it.counters("age"), it.damage)',
        [(left, marked)],
        "Creature — Wall",
        "0/9",
    )


FLOOR = "Damage that would reduce your life total to less than 1 reduces it to 1 instead."


def test_a_floor_is_for_damage_only():
    standing(FLOOR, "", [1], amount=30)
    subject_gives(
        FLOOR, "{A: {battlefield: [Subject]}}", "[{lose_life: A, amount: 30}]", "A.life", [-10], "Enchantment"
    )


@pytest.mark.parametrize(("amount", "life"), [(4, 1), (9, 1), (3, 2)])
def test_a_floor_sees_lifelink_in_the_same_event(amount, life):
    subject_gives(
        FLOOR,
        "{A: {life: 2, battlefield: [Subject, Leech]}}",
        f"[together: [{{damage: A, amount: {amount}}}, {{damage: B, amount: 3, from: Leech}}]]",
        "A.life",
        [life],
        "Enchantment",
    )


def test_a_floor_sees_life_that_prevention_gives():
    """As in the second example of 120.4d."""
    subject_gives(
        f"{FLOOR}\n{{0}}: The next time target creature would deal combat damage this turn, prevent that damage."
        " You gain life equal to the damage prevented this way.",
        "{A: {battlefield: [{card: Giant, as: x}, {card: Giant, as: y}]}, B: {life: 2, battlefield: [Subject]}}",
        "[{activate: Subject, targets: [x]}, {attack: [[x, B], [y, B]]}, advance: end]",
        "B.life",
        [2],
        "Enchantment",
    )


def test_a_life_total_that_cannot_change():
    text = "Your life total can't change.\nPay 1 life: Draw a card."
    play = "[{damage: A, amount: 3}, {gain_life: A, amount: 1}, {activate: Subject, illegal: true}]"
    subject_gives(text, "{A: {battlefield: [Subject]}}", play, "A.life", [20], "Enchantment")


def at_a_calf(text, of, are, field="", then=""):
    board = f"{{A: {{hand: [Subject]}}, B: {{battlefield: [{{card: Calf, as: calf, damage: 1}}, {field}]}}}}"
    subject_gives(text, board, f"[{{cast: Subject, targets: [calf]}}, {then}]", of, are)


@pytest.mark.parametrize(("field", "life"), [("", 17), ("Amplifier", 14)])
def test_excess_is_moved_before_anything_is_replaced(field, life):
    text = "~ deals 4 damage to target creature. Excess damage is dealt to that creature's controller instead."
    at_a_calf(text, "B.life", [life], field)


@pytest.mark.parametrize(("field", "life"), [("", 23), ("Amplifier", 27)])
def test_excess_is_counted_as_dealt(field, life):
    text = "~ deals 4 damage to target creature. You gain life equal to the excess damage dealt this way."
    at_a_calf(text, "A.life", [life], field)


@pytest.mark.parametrize(("amount", "life"), [(9, 20), (10, 21)])
def test_excess_triggers(amount, life):
    standing("Whenever a creature is dealt excess damage, you gain 1 life.", "", [life], amount, "ox")


@pytest.mark.parametrize(("rider", "life"), [("", 20), (" The damage can't be prevented.", 16)])
def test_damage_that_cannot_be_prevented(rider, life):
    text = f"Prevent all damage that would be dealt to you this turn. ~ deals 4 damage to you.{rider}"
    subject_gives(text, "{A: {hand: [Subject]}}", "[cast: Subject, damage: A]", "A.life", [life])


def test_what_was_damaged_is_exiled_and_nothing_else():
    text = "~ deals 1 damage to target creature. If a creature dealt damage this way would die this turn,"
    of = '(calf.zone == "exile", ox.zone == "exile")'
    at_a_calf(f"{text} exile it instead.", of, [(True, False)], "{card: Ox, as: ox}", "destroy: ox")


def test_a_later_pronoun_means_the_shielded_target():
    at_a_calf("Prevent all damage that would be dealt to target creature this turn. Tap it.", "calf.tapped", [True])


def test_a_tally_of_prevention_with_no_prevention_is_refused():
    text = "Draw a card. You gain life equal to the damage prevented this way."
    assert verdict(with_subject(text, "{A: {hand: [Subject]}}", "[cast: Subject]", "A.life", [20])) == "unsupported"


def test_damage_that_is_also_returned():
    text = f"{CHOSEN} to you this turn, instead that source deals that much damage to you"
    text += " and ~ deals that much damage to that source's controller."
    in_response("Zap", text, "", "(A.life, B.life)", [(15, 15), (15, 20)])


def test_damage_as_though_its_source_had_a_keyword():
    infect = "All damage is dealt to you as though its source had infect."
    standing(infect, "", [(20, 5)], of="(A.life, A.poison)")
    standing(infect, "", [(15, 0)], to="B", of="(B.life, B.poison)")
    wither = "All damage is dealt as though its source had wither."
    standing(wither, "", [(0, 4)], to="ox", of="(ox.damage, ox.toughness)")


@pytest.mark.parametrize(("parity", "life"), [("odd", 15), ("even", 10)])
def test_sources_by_parity(parity, life):
    text = f"If a source with an {parity} mana value would deal damage to you, it deals double that damage instead."
    standing(text, "", [life])


def test_all_damage_goes_to_another():
    text = "All damage that would be dealt to you is dealt to ~ instead."
    board = "{A: {battlefield: [{card: Subject, as: it}, Amplifier]}}"
    subject_gives(text, board, "[{damage: A, amount: 2}]", "(A.life, it.damage)", [(20, 4)], "Creature — Wall", "0/9")


def test_damage_that_can_be_neither_prevented_nor_redirected():
    text = (
        "Prevent the next 1 damage that would be dealt to target creature this turn."
        " All damage that would be dealt to creatures this turn is dealt to you instead."
        " Damage that would be dealt to creatures this turn can't be prevented or dealt instead to another permanent"
        " or player."
    )
    at_a_calf(text, 'calf.zone == "graveyard"', [True], then="damage: calf")


def test_what_was_damaged_cannot_be_regenerated():
    text = "~ deals 1 damage to target creature. Regenerate each creature."
    at_a_calf(text, 'calf.zone == "graveyard"', [False])
    text = "Regenerate each creature. ~ deals 1 damage to target creature."
    at_a_calf(
        f"{text} A creature dealt damage this way can't be regenerated this turn.", 'calf.zone == "graveyard"', [True]
    )
