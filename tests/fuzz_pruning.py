"""Compares the classes of a sweep with play, on bundled scenarios and probes, for as long as it is asked."""

import argparse
import gc
import random
import sys
import time
from pathlib import Path

from generated.sweeps import OPTIONS, Urn, compare

import apnap
from apnap.cards.source import open_cards
from apnap.verify.sweep.boards import prepare
from apnap.verify.sweep.probes import probes


def _arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="scenarios to take in place of the bundled ones")
    parser.add_argument("--minutes", type=float, default=1, help="of CPU time")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--pairs", type=float, default=0.15, help="the share of boards on which pairs are tried")
    return parser.parse_args()


def main():
    asked, source = _arguments(), open_cards()
    rng = random.Random(asked.seed)
    files = asked.files or sorted((Path(__file__).parent.parent / "scenarios").glob("*.yaml"))
    gc.disable()
    urn = Urn([card for name in source.pool_names() if (card := source.find(name)) and not card.blockers])
    scenarios = [each for file in files for each in apnap.load(file)] + ([] if asked.files else probes())
    gc.freeze()
    gc.enable()
    boards = compared = wrong = 0
    end = time.process_time() + 60 * asked.minutes
    while time.process_time() < end:
        for scenario in rng.sample(scenarios, len(scenarios)):
            if time.process_time() >= end:
                break
            for board in prepare(scenario.id or scenario.title, scenario, 1, OPTIONS).boards:
                tally = compare(board, urn, rng, depth=1 + (rng.random() < asked.pairs))
                boards, compared = boards + bool(tally.compared), compared + tally.compared
                wrong += len(tally.wrong)
                print(*(f"---\n{each}" for each in tally.wrong), sep="", end="", flush=True)
    print(f"# seed {asked.seed}: {compared:,} cards or pairs compared on {boards:,} boards, {wrong} disagreements")
    return int(bool(wrong) or not compared)


if __name__ == "__main__":
    sys.exit(main())
