"""What a sweep leaves undecided is named, fails the command, and is all that a longer timeout plays again."""

import json
from contextlib import closing

import pytest

import apnap
from apnap.cli.main import main
from apnap.verify.budget import Budget, Exhausted, time_is_up
from apnap.verify.inquiry import Inquiry
from apnap.verify.results import Limits
from apnap.verify.sweep.folder import Folder
from apnap.verify.sweep.tasks import Answer, Task
from apnap.verify.sweep.undecided import Unsettled, merged, roomier, time_may_help

TAPS = """
id: {name}
board: {{A: {{battlefield: [{{card: {land}, as: land}}]}}}}
play: [activate: land]
always: A.pool == "{mana}"
"""
FOREST = TAPS.format(name="forest", land="Forest", mana="G")
ISLAND = TAPS.format(name="island", land="Island", mana="U")
POOL = ["Mana Reflection", "Contamination", "Hill Giant"]


@pytest.fixture
def slow(monkeypatch, tmp_path):
    """Makes each board that has a card take 50 seconds. Gives the boards that were begun since it was last asked."""
    log, begin = tmp_path / "begun", Inquiry.__init__

    def slow(card):
        def begun(self, scenario, options, *rest, **more):
            begin(self, scenario, options, *rest, **more)
            names = sorted(str(entry.card) for _, _, entry in scenario.entries())
            with log.open("a") as file:
                print(json.dumps(names), file=file)
            if card in names and (options.timeout or 50) < 50:
                self.budget.is_late = time_is_up(options)

        def spend(self, moment, spend=Budget.spend_state):
            if reason := getattr(self, "is_late", ""):
                raise Exhausted(reason)
            spend(self, moment)

        def boards():
            lines = log.read_text().splitlines()
            log.unlink()
            return [set(json.loads(line)) for line in lines]

        monkeypatch.setattr(Inquiry, "__init__", begun)
        monkeypatch.setattr(Budget, "spend_state", spend)
        return boards

    return slow


def results(sweep):
    return sweep.boards, sweep.undecided, {(f.kind, f.source, f.pairs or frozenset(f.cards)) for f in sweep.findings()}


def test_undecided_and_unsupported_cards_are_named_and_the_command_fails(slow, card_file, tmp_path, capsys):
    def run(*more):
        with pytest.raises(SystemExit) as ended:
            main(["sweep", str(tmp_path / "taps.yaml"), "--pool", str(pool), "--out", str(tmp_path), "-j1", *more])
        return ended.value.code or 0, *capsys.readouterr()

    slow("Slow <Well>")
    (tmp_path / "taps.yaml").write_text(FOREST)
    doubles = "If you tap a Forest for mana, it produces twice as much of that mana instead."
    pool = card_file({"Slow <Well>": doubles, "Odd Well": "Juggle three hats."})
    status, out, err = run("--html", str(tmp_path / "page.html"))
    assert status == 3
    assert "undecided in forest: Slow <Well>: the time limit of 10 seconds" in out and "--timeout 60" in out
    assert "Odd Well" in err
    page = (tmp_path / "page.html").read_text()
    assert "Slow &lt;Well&gt;" in page and "Odd Well" in page
    (left,) = json.loads((tmp_path / "summary.json").read_text())["undecided_cards"]
    assert (left["source"], left["cards"]) == ("forest", ["Slow <Well>"])
    status, out, err = run("--json")
    assert (status, out, "Slow <Well>" in err, "retrying" in err) == (3, "", True, False)
    status, out, err = run("--timeout", "0")
    assert (status, "retrying only what was undecided" in err, "exception  Slow <Well>" in out) == (0, True, True)


@pytest.mark.conformance
def test_a_longer_timeout_plays_only_what_was_undecided_and_counts_nothing_twice(slow, tmp_path):
    def swept(out, timeout):
        return apnap.sweep(apnap.loads(FOREST), out=tmp_path / out, pool=POOL, depth=2, jobs=1, timeout=timeout)

    begun = slow("Contamination")
    first = swept("out", 10)
    pairs = {frozenset((a, b)) for each in first.undecided_cards for a in each.cards for b in each.partners if a != b}
    assert pairs == {frozenset(("Contamination", other)) for other in ("Mana Reflection", "Hill Giant")}
    begun()
    assert swept("out", 5) == first
    assert all(board == {"Forest"} for board in begun())
    assert results(swept("out", 60)) == results(swept("whole", 60))


def test_a_retry_leaves_alone_the_cards_that_were_decided(slow, tmp_path):
    begun = slow("Contamination")
    for timeout in (10, 60):
        result = apnap.sweep(apnap.loads(FOREST), out=tmp_path, pool=POOL, jobs=1, timeout=timeout)
        played = set().union(*begun())
    assert (played, result.undecided_cards) == ({"Forest", "Contamination"}, ())


@pytest.mark.conformance
def test_a_scenario_whose_own_proof_ran_out_of_time_joins_the_sweep_later(slow, tmp_path):
    def swept(out, timeout):
        scenarios = apnap.loads(f"{ISLAND}---{FOREST}")
        return apnap.sweep(scenarios, out=tmp_path / out, pool=POOL[:1], jobs=1, timeout=timeout)

    begun = slow("Island")
    assert swept("out", 10).surprises == ("undecided",)
    begun()
    second = swept("out", 60)
    assert {"Forest", "Mana Reflection"} not in begun()
    assert results(second) == results(swept("whole", 60))
    assert swept("out", 10) == second


def test_the_limits_grow_with_the_timeout_as_far_as_they_can():
    usual, most = Limits(states=2000, resolutions=300), Limits()
    grown = [roomier(usual, most, timeout) for timeout in (1, 10, 60, None)]
    assert [(each.states, each.resolutions) for each in grown] == [
        *[(2000, 300)] * 2,
        (12_000, 1800),
        (most.states, most.resolutions),
    ]
    assert time_may_help("the limit of 2,000 states was reached")
    assert not time_may_help(f"a line of play passed the limit of {most.resolutions:,} resolutions in a row")
    assert not time_may_help("the game passed the limit of 10,000 objects")


def test_a_million_undecided_pairs_take_little_room(tmp_path):
    names = tuple(f"Card {number}" for number in range(5000))
    with closing(Folder(tmp_path)) as folder:
        for part in range(200):
            left = merged([Unsettled("a reason", ((names[part],), names), len(names))])
            folder.store(Task("pairs", 0, "A", part, 200), Answer({}, undecided=left), 10)
        assert folder.undecided() == {"a reason": 1_000_000}
    assert (tmp_path / "state.sqlite").stat().st_size < 500_000
