"""`forces` on families of boards, and where a number is chosen among too many to play each."""

import itertools
import random

import pytest

import apnap
from apnap.game.costs import payment
from apnap.notation.binding import bind
from apnap.verify.check import check
from apnap.verify.results import Limits, Options
from apnap.verify.why import explained

CARDS = """
cards:
  - {name: Torch, cost: "{X}", type: Sorcery, text: "Torch deals X damage to target opponent."}
  - {name: Flare, cost: "{X}", type: Instant, text: "Flare deals X damage to target opponent."}
  - {name: Tonic, cost: "{X}", type: Instant, text: "You gain X life."}
  - {name: Dart, cost: "{0}", type: Instant, text: "Dart deals 1 damage to target opponent."}
  - {name: Spear, cost: "{0}", type: Sorcery, text: "Spear deals 3 damage to target opponent."}
  - {name: Sip, cost: "{0}", type: Instant, text: "You gain 2 life."}
  - {name: Halve, cost: "{0}", type: Sorcery, text: "Target opponent loses half their life, rounded up."}
  - name: Spray
    cost: "{X}"
    type: Instant
    text: "Spray deals X damage divided as you choose among any number of targets."
  - {name: Leech, type: Artifact, text: "{T}, Pay X life: This artifact deals X damage to target opponent."}
  - {name: Coil, type: Artifact, text: "{T}, Remove X oil counters from this artifact: Target opponent loses X life."}
  - {name: Ram, type: Creature, pt: 2/2, text: "Trample"}
  - {name: Post, type: Creature, pt: 0/2, text: "Defender"}
  - {name: Sling, type: Artifact, text: "{1}: This artifact deals 1 damage to target opponent."}
"""
A_WINS = "forces: [{by: A, that: A.won}]"
SHORT = "step: end\nplay: [{free: all}]"
FREE = "play: [{free: all}]"


def scenario(*lines):
    (found,) = apnap.loads("\n".join([CARDS, *lines]))
    return found


def judged(*lines, **options):
    result = check(scenario(*lines), Options(**options))
    assert not result.faults
    return result


def choices(strategy):
    notes = (note for point in strategy.points for branch in point for note in branch.story)
    return {note.text for note in notes if note.rule == "107.3a"}


def refuted_at(result):
    """The board must be refuted by itself, too."""
    assert (result.verdict, result.refuted_by) == ("refuted", "claim")
    board = result.counterexample.scenario
    assert not board.is_a_family
    assert result.defence.points[0]
    assert check(board).verdict == "refuted"
    return result.counterexample.bindings


def test_a_number_is_fitted_to_the_board():
    board = "board: {A: {mana: {R: k + 2}, hand: [Flare]}, B: {life: k, hand: [Sip]}}"
    result = judged("for_all: {k: 1..}", board, SHORT, A_WINS)
    assert result.verdict == "proved"
    assert result.scope.startswith("every board with 2 players, k 1 or more")
    (strategy,) = result.strategies
    assert (strategy.boards, choices(strategy)) == ("", {"A chooses the value of X: k + 2"})


@pytest.mark.parametrize(
    ("mana", "that"), [('"min(k, 999)"', "A.won"), ("k", "A.won and k != 1000"), ("k - k // 1000", "A.won")]
)
def test_a_claim_that_fails_only_far_out(mana, that):
    board = f"board: {{A: {{mana: {{R: {mana}}}, hand: [Flare]}}, B: {{life: k}}}}"
    result = judged("for_all: {k: 1..}", board, "play: [{cast: Flare}]", f"forces: [{{by: A, that: {that}}}]")
    assert refuted_at(result) == {"k": 1000}


@pytest.mark.parametrize(("life", "expected"), [(777, "proved"), (778, "refuted")])
def test_one_board_with_too_much_mana_to_try_each_x(life, expected):
    board = f"board: {{A: {{mana: {{R: 777}}, hand: [Flare]}}, B: {{life: {life}}}}}"
    assert judged(board, SHORT, A_WINS).verdict == expected


def test_a_number_may_depend_on_an_earlier_one_and_on_no_later_one():
    board = "board: {A: {mana: enough, hand: [Flare]}, B: {mana: enough, hand: [Tonic]}}"
    late = judged(board, "play: [{cast: Tonic}, {cast: Flare}]", A_WINS)
    assert late.verdict == "proved"
    assert any("n'" in choice for choice in choices(late.strategies[0]) if choice.startswith("A"))
    early = judged(board, "play: [{cast: Flare, hold: true}, {cast: Tonic}]", A_WINS)
    assert refuted_at(early) == {}
    # The answer is under way first, and so its number is known, though it resolves last.
    survives = "forces: [{by: B, that: B.in_game}]"
    assert judged(board, "play: [{cast: Flare, hold: true}, {cast: Tonic}]", survives).verdict == "proved"
    assert judged(board, "play: [{cast: Tonic}, {cast: Flare}]", survives).verdict == "refuted"


@pytest.mark.parametrize(
    ("given", "fails"), [("m >= k + j", None), ("m >= k + min(j, 499)", {"j": 500, "k": 1, "m": 500})]
)
@pytest.mark.conformance
def test_every_number_of_the_opponents_is_met(given, fails):
    board = "board: {A: {mana: {R: m}, hand: [Flare]}, B: {life: k, mana: {W: j}, hand: [Tonic]}}"
    play = "play: [{cast: Flare, hold: true}, {cast: Tonic}]"
    result = judged("for_all: {j: 0.., k: 1.., m: 0..}", f"given: ['{given}']", board, play, A_WINS)
    assert refuted_at(result) == fails if fails else result.verdict == "proved"


@pytest.mark.parametrize(
    ("life", "fails"), [("n + 1", {"n": 0, "j": 0}), ('"max(n, 1)"', {"n": 0, "j": 0}), ("n - j", None)]
)
@pytest.mark.conformance
def test_counters_and_the_division_of_damage(life, fails):
    ram, post = ('{card: Ram, counters: {"+1/+1": n}}', '{card: Post, counters: {"+1/+1": j}}')
    board = f"board: {{A: {{battlefield: [{ram}]}}, B: {{life: {life}, battlefield: [{post}]}}}}"
    result = judged("for_all: {n: 0.., j: 0..}", "given: [n > j]" * (not fails), board, FREE, A_WINS)
    assert refuted_at(result) == fails if fails else result.verdict == "proved"


@pytest.mark.conformance
@pytest.mark.parametrize(
    ("side", "play"),
    [
        ("life: STOCK + 1, battlefield: [Leech]", "activate: Leech"),
        ("battlefield: [{card: Coil, counters: {oil: STOCK}}]", "activate: Coil"),
        ("mana: {R: STOCK}, hand: [Spray]", "cast: Spray"),
    ],
)
def test_x_is_paid_from_any_stock_and_divided(side, play):
    def with_a_stock(stock):
        board = f"board: {{A: {{{side.replace('STOCK', stock)}}}, B: {{life: k}}}}"
        return judged("for_all: {k: 1..}", board, f"play: [{{{play}}}]", A_WINS)

    assert with_a_stock("k").verdict == "proved"
    assert refuted_at(with_a_stock("k - k // 1000")) == {"k": 1000}


@pytest.mark.parametrize(
    ("targets", "claim", "expected"),
    [
        ("", "always: [A.life + B.life == 2000 - k or A.life + B.life == 2000]", "proved"),
        ("", "never: [k == 1 and A.life < 1000 and B.life < 1000]", "proved"),
        ("", "possible: [k < 2 or (A.life == 999 and B.life == 1001 - k)]", "proved"),
        (", targets: [A, B]", "always: [A.life < 1000]", "refuted"),  # 1 cannot be divided between two
    ],
)
def test_each_target_gets_a_share_of_an_amount_that_varies(targets, claim, expected):
    board = "board: {A: {life: 1000, mana: enough, hand: [Spray]}, B: {life: 1000}}"
    result = judged("for_all: {k: 1..900}", board, f"play: [{{cast: Spray, x: k{targets}}}]", claim)
    assert (result.verdict, result.refuted_by) == (expected, "step" if targets else None)


def test_each_strategy_says_for_which_boards_it_is():
    board = "board: {A: {hand: [{card: c}]}, B: {life: k}}"
    result = judged("for_all: {c: [Dart, Spear], k: 1..}", board, FREE, "forces: [{by: A, that: B.life < k}]")
    assert [each.boards for each in result.strategies] == [
        "c is Dart and k <= 1",
        "c is Dart and k >= 2",
        "c is Spear and k <= 3",
        "c is Spear and k >= 4",
    ]


@pytest.mark.conformance
def test_the_smallest_board_of_all_families_is_given():
    board = "board: {A: {hand: [{card: c}]}, B: {life: k, hand: [{card: Sip, count: 1 if has else 0}]}}"
    result = judged("for_all: {c: [Spear, Dart], k: 1.., has: bool}", board, FREE, A_WINS)
    assert refuted_at(result) == {"c": "Dart", "k": 1, "has": True}


@pytest.mark.parametrize("play", ["play: [{free: [p, q]}]", "play: [{cast: Dart}]"])
@pytest.mark.conformance
def test_a_claim_that_fails_at_one_seat(play):
    lines = ("players: 2..4", "for_all: {p: player, q: player}", "active: p", "given: [p != q]", "step: end", play)
    claim = "forces: [{by: p, that: not q.in_game}]"
    assert judged(*lines, "board: {p: {hand: [Dart]}, q: {life: 1}}", claim).verdict == "proved"
    result = judged(*lines, "board: {p: {hand: [Dart]}, q: {life: 2 if seat(q) == 3 else 1}}", claim)
    assert refuted_at(result) == {"p": "A", "q": "D"}
    assert result.defence.by == "A"


@pytest.mark.conformance
def test_any_number_of_players_in_scripted_play():
    lines = ("players: 2..", "for_all: {p: player, q: player}", "given: [p != q]", "play: [{cast: Dart}]")
    board = "board: {p: {hand: [Dart]}, q: {life: 1}}"
    assert judged(*lines, board, "forces: [{by: p, that: not q.in_game}]").verdict == "proved"
    result = judged(*lines, board, "forces: [{by: p, that: not q.in_game and player_count < 15}]")
    assert refuted_at(result)
    assert len(result.counterexample.scenario.players) == 15


def test_the_claimant_may_depend_on_the_board():
    lines = ("for_all: {k: 0..}", "board: {A: {hand: [Dart]}, B: {life: 1}}", SHORT)
    assert refuted_at(judged(*lines, "forces: [{by: A if k < 50 else B, that: A.won}]")) == {"k": 50}


def test_a_family_that_needs_a_loop_is_undecided_and_says_how_far_it_got():
    board = "board: {A: {mana: {R: k}, battlefield: [Sling]}, B: {life: k}}"
    result = judged("for_all: {k: 1..}", board, SHORT, A_WINS, limits=Limits(values=3))
    assert result.verdict == "undecided"
    assert "3 strategies win on smaller boards, and the next is the one where k is 4" in result.reason
    assert "each value of k seems to need a strategy of its own" in result.reason
    assert judged("for_all: {k: 1..4}", board, SHORT, A_WINS, limits=Limits(values=3)).verdict == "proved"


def test_a_dropped_rule_bears_on_a_family():
    lines = ("for_all: {k: 1..3}", "board: {A: {hand: [Spear]}, B: {life: k}}", SHORT, A_WINS)
    assert refuted_at(judged(*lines)) == {"k": 1}
    survives = scenario(*lines[:-1], "forces: [{by: B, that: B.in_game}]")
    proof = explained(survives, Options(), check(survives))
    assert proof.verdict == "proved"
    (need,) = proof.why
    result = apnap.check(survives, without=[need.rule])
    assert result.verdict == "refuted"
    assert f"without {need.rule}" in result.scope


@pytest.mark.parametrize(
    ("claim", "expected"),
    [
        ("always: [B.life >= k - 1]", "proved"),
        ("never: [B.life == 1000]", "refuted"),
        ("possible: [B.life == k + 1]", "proved"),
        ("exactly: [{of: B.life, are: [k - 1, k, k + 1, k + 2]}]", "proved"),
        ("exactly: [{of: B.life, are: [k - 1, k, k + 2]}]", "refuted"),
    ],
)
@pytest.mark.conformance
def test_claims_about_lines_on_a_family(claim, expected):
    board = "board: {A: {hand: [Dart]}, B: {life: k, hand: [Sip]}}"
    assert judged("for_all: {k: 2..}", board, SHORT, claim).verdict == expected


def _generated(seed):
    chance = random.Random(seed)
    own = chance.sample(["Torch", "Flare", "Dart", "Spear", "Halve"], chance.randint(1, 2))
    theirs = chance.sample(["Tonic", "Sip", "Flare"], chance.randint(0, 1))
    ram = '{card: Ram, counters: {"+1/+1": m}}' * (chance.random() < 0.3)
    post = "Post" * (chance.random() < 0.3)
    mana = chance.choice(["m", "k", "k + m", "k + m + 1", "2 * k"])
    claim = chance.choice(["A, that: A.won", "A, that: B.life < k", "B, that: B.in_game", "A, that: B.life == m"])
    return scenario(
        "for_all: {k: 1..3, m: 0..2}",
        f"board: {{A: {{mana: {{R: {mana}}}, hand: [{', '.join(own)}], battlefield: [{ram}]}}, "
        f"B: {{life: k, mana: {{W: m}}, hand: [{', '.join(theirs)}], battlefield: [{post}]}}}}",
        f"play: [{{free: all, until: {'main2' if ram else 'begin_combat'}}}]",
        f"forces: [{{by: {claim}}}]",
    )


@pytest.mark.conformance
@pytest.mark.parametrize("seed", range(8))
def test_a_family_agrees_with_its_boards_one_by_one(seed):
    """Both on the whole family, and on the part of it that is won, where no board may be missed for another reason."""
    family = _generated(seed)
    boards = [{"k": k, "m": m} for k, m in itertools.product(range(1, 4), range(3))]
    verdicts = [check(bind(family, board, family.players)).verdict for board in boards]
    lost = [board for board, verdict in zip(boards, verdicts, strict=True) if verdict != "proved"]
    assert set(verdicts) <= {"proved", "refuted"}
    result = check(family)
    assert result.counterexample.bindings == lost[0] if lost else result.verdict == "proved"
    if 0 < len(lost) < len(boards):
        assert check(_without(family, lost)).verdict == "proved"
        assert check(_without(family, lost[:-1])).counterexample.bindings == lost[-1]


def _without(family, boards):
    given = ", ".join(f"k != {board['k']} or m != {board['m']}" for board in boards)
    return family._replace(given=scenario("for_all: {k: 1..3, m: 0..2}", f"given: [{given}]").given)


@pytest.mark.conformance
@pytest.mark.parametrize("seed", range(10))
def test_numbers_as_variables_agree_with_numbers_played_one_by_one(seed, monkeypatch):
    chance = random.Random(seed)
    casts = [("A", "Flare"), ("A", chance.choice(["Flare", "Tonic"])), ("B", chance.choice(["Flare", "Tonic"]))]
    own, theirs = (", ".join(card for by, card in casts if by == player) for player in "AB")
    chance.shuffle(casts)
    steps = ", ".join(f"{{cast: {card}, by: {by}}}" for by, card in casts)
    lines = (
        f"board: {{A: {{life: 4, mana: {{R: {chance.randint(2, 4)}}}, hand: [{own}]}}, "
        f"B: {{life: {chance.randint(1, 3)}, mana: {{W: {chance.randint(1, 3)}}}, hand: [{theirs}]}}}}",
        f"play: [{steps}]",
        f"forces: [{{by: {chance.choice('AB')}, that: {chance.choice(['A.won', 'B.life == 1', 'B.life % 2 == 0'])}}}]",
    )
    one_by_one = judged(*lines).verdict
    monkeypatch.setattr(payment, "MOST_X", 1)  # any mana is now too much to try each X
    result = judged(*lines)
    assert result.verdict == one_by_one
    assert (result.defence or result.strategies[0]).has_variables
