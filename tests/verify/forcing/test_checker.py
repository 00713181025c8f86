"""The checker passes a strategy only if every choice in it holds."""

from tabletop import assert_proved, board, cast

from apnap.verify.forcing import checker

# A must aim the Zap at the ox, pay with the land that cannot pay for the Veto, and keep that for B's Nay.
BOARD = board(
    cast("zap", hold=True),
    {"free": "all", "until": "resolved"},
    A=["zap {1} Destroy target creature.", "veto {U} Counter target spell.", "Island", "Mountain", "yak 2/2"],
    B=["ox 2/2", "nay {0} Counter target spell with mana value 1."],
    forces=[{"by": "A", "that": "ox.zone == 'graveyard'"}],
)


def test_a_strategy_with_one_choice_changed_is_rejected(monkeypatch):
    usual, verdicts = checker.Checker.replay, {}

    def replay(self, start):
        table, advised, place_of = {}, self._choose, lambda at, run, n: (self._pieces.key(at), run.answers[:n])

        def recording(at, run, place):
            chosen = advised(at, run, place)
            table[place_of(at, run, place)] = chosen, run.questions[place].width
            return chosen

        self._choose = recording
        points = usual(self, start)
        for spot, (chosen, width) in table.items():
            changed = {key: option for key, (option, _) in table.items()} | {spot: (chosen + 1) % width}
            self._choose = lambda at, run, place, changed=changed: changed.get(place_of(at, run, place), 0)
            try:
                verdicts[spot] = usual(self, start) and "passed"
            except checker.Flawed as flaw:
                verdicts[spot] = str(flaw)
        return points

    monkeypatch.setattr(checker.Checker, "replay", replay)
    assert_proved(BOARD)
    assert len(verdicts) >= 4
    assert set(verdicts.values()) == {"a line of the strategy ends with the claim false"}
