"""Plays generated games for as long as it is asked, replays one that it printed, or hunts broken short cuts."""

import argparse
import gc
import itertools
import json
import os
import random
import sys
import time
from collections import Counter
from concurrent.futures import FIRST_COMPLETED, ProcessPoolExecutor, wait
from functools import partial
from pathlib import Path

from generated import combats, every_card, refereeing
from generated.games import read
from generated.mutants import MUTANTS, hunt
from generated.oracles import Status, judge
from generated.reach import playable_kinds
from generated.running import Score, play_batch
from generated.stock import stock

_BATCH = 250
_MOST_FOR_A_MUTANT = 30_000
_MOST_RUNS = 1_500  # of the reference, for the whole tree of a contest
_PROGRESS_EVERY = 60  # seconds


def _arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, help="a game to replay")
    parser.add_argument("--games", type=int, help="stop once so many different games have been compared")
    parser.add_argument("--seconds", type=float, default=0)
    parser.add_argument("--minutes", type=float, default=0, help="1, if no other end is given")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--cards", choices=("store", "starter"), default="store", help="the store, if there is one")
    parser.add_argument("--symbolic", action="store_true", help="give every game a variable")
    parser.add_argument("--combats", action="store_true", help="ask questions of free combats, in one process")
    parser.add_argument("--contests", action="store_true", help="compare `forces` with minimax, in one process")
    parser.add_argument("--every-card", action="store_true", help="play one game for each supported card")
    parser.add_argument("--out", type=Path, default=Path("build/fuzz"), help="where disagreements are written")
    parser.add_argument("--mutants", nargs="*", choices=MUTANTS, help="hunt these broken short cuts, or all")
    return parser.parse_args()


def _batches(asked, is_over, wanted):
    """Scores as they come. Each batch steers towards the kinds that are still wanted as it begins."""
    numbers, running = itertools.count(asked.seed * 10**6), set()
    with ProcessPoolExecutor(asked.jobs) as workers:
        while running or not is_over():
            while len(running) < asked.jobs and not is_over():
                kinds = {"whole_store": asked.cards == "store", "symbolic": asked.symbolic}
                running.add(workers.submit(play_batch, next(numbers), _BATCH, wanted(), **kinds))
            done, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (each.result() for each in done)


def _tally(score, kinds):
    games = f"{len(score.compared):,} games compared, {score.skipped.total():,} skipped"
    return f"{games}, {len(score.wrong)} disagreements; {len(score.reached)} of {len(kinds)} kinds of node reached"


def fuzz(asked):
    cards = stock(asked.cards == "store")
    gc.freeze()  # the stock never changes, and is most of what a collection would look through
    print(f"seed {asked.seed}: {len(cards.real):,} real cards, {len(cards.seeds.everything):,} rulings", flush=True)
    score, kinds = Score(), playable_kinds()
    seconds = asked.seconds + 60 * asked.minutes or (float("inf") if asked.games else 60)
    began = told = time.monotonic()

    def is_over():
        return time.monotonic() - began >= seconds or len(score.compared) >= (asked.games or float("inf"))

    for batch in _batches(asked, is_over, lambda: kinds - score.reached):
        known = len(score.wrong)
        score.add(batch)
        for number, wrong in enumerate(score.wrong[known:], known + 1):
            asked.out.mkdir(parents=True, exist_ok=True)
            (file := asked.out / f"{asked.seed}-{number}.yaml").write_text(wrong.as_file(), encoding="utf-8")
            print(f"\n# {file}\n{wrong.as_file()}", flush=True)
        if time.monotonic() - told >= _PROGRESS_EVERY:
            told = time.monotonic()
            print(f"{told - began:.0f} s: {_tally(score, kinds)}", flush=True)
    print(f"\n{_tally(score, kinds)}, in {time.monotonic() - began:.0f} s")
    print(f"symbolic: {score.symbolic:,}, of which with herds too: {score.with_herds:,}")
    print(f"with new trees: {score.with_trees:,}; with choices: {score.with_choices:,}")
    print(f"with veiled cards too: {score.with_veils:,}")
    print("skipped:", "; ".join(f"{reason}: {count:,}" for reason, count in score.skipped.most_common()) or "none")
    print("reached:", " ".join(sorted(score.reached)))
    print("not reached:", " ".join(sorted(kinds - score.reached)) or "none")
    return 1 if score.wrong else 0


def fuzz_combats(asked):
    end, compared = time.monotonic() + (asked.seconds + 60 * asked.minutes or 60), 0
    for seed in itertools.takewhile(lambda _: time.monotonic() < end, itertools.count(asked.seed * 10**6)):
        if found := combats.disagreement(seed):
            print(f"# {found}\n{json.dumps(combats.combat(random.Random(seed))[0])}")
            return 1
        compared += found is not None
    print(f"seed {asked.seed}: {compared:,} combats compared, with no disagreement")
    return 0


def fuzz_contests(asked):
    end, tally = time.monotonic() + (asked.seconds + 60 * asked.minutes or 60), Counter()
    for seed in itertools.takewhile(lambda _: time.monotonic() < end, itertools.count(asked.seed * 10**6)):
        kinds = {"whole_store": asked.cards == "store", "plainly": seed % 4 == 0, "family": seed % 4 == 1}
        found = refereeing.judge(seed, most_runs=_MOST_RUNS, **kinds)
        if found.wrong:
            print(found.wrong)
            return 1
        tally += found.tally
    print(f"seed {asked.seed}: no disagreement", *(f"{what}: {n:,}" for what, n in sorted(tally.items())), sep="\n")
    return 0


def _play_share(asked, first):
    """Each card's name, how its game ended, and the game itself if the engines disagree."""
    whole_store = asked.cards == "store"
    cards = every_card.real_cards(whole_store)[first : first + _BATCH]
    judged = [every_card.judged(card, asked.seed, whole_store=whole_store) for card in cards]
    return [
        (card.name, found.reason or "compared", found.as_file() if found.status is Status.WRONG else "")
        for card, found in zip(cards, judged, strict=True)
    ]


def play_every_card(asked):
    count, endings, wrong = len(every_card.real_cards(asked.cards == "store")), Counter(), 0
    gc.freeze()
    with ProcessPoolExecutor(asked.jobs) as workers:
        for share in workers.map(partial(_play_share, asked), range(0, count, _BATCH)):
            for name, ending, game in share:
                endings[ending] += 1
                if game:
                    wrong += 1
                    print(f"\n# {name}\n{game}", flush=True)
    print(f"seed {asked.seed}: {count:,} cards, {wrong} disagreements")
    print("; ".join(f"{ending}: {cards:,}" for ending, cards in endings.most_common()))
    return 1 if wrong else 0


def hunt_mutants(asked):
    stock(False)
    gc.freeze()
    names, escaped = asked.mutants or list(MUTANTS), 0
    with ProcessPoolExecutor(asked.jobs) as workers:
        hunts = workers.map(partial(hunt, seed=asked.seed, most_games=asked.games or _MOST_FOR_A_MUTANT), names)
        for name, (played, wrong) in zip(names, hunts, strict=True):
            print(f"\n# {name}: {'caught' if wrong else 'NOT CAUGHT'} in {played:,} games", flush=True)
            print(wrong.as_file() if wrong else "", end="", flush=True)
            escaped += not wrong
    print(f"\nseed {asked.seed}: {len(names) - escaped} of {len(names)} broken short cuts were caught")
    return 1 if escaped else 0


def replay(file):
    found = judge(read(file.read_text(encoding="utf-8")))
    print(found.status, found.reason, found.detail, sep="\n")
    return 0 if found.status is Status.COMPARED else 1


if __name__ == "__main__":
    asked = _arguments()
    if asked.every_card:
        sys.exit(play_every_card(asked))
    if asked.contests:
        sys.exit(fuzz_contests(asked))
    if asked.combats:
        sys.exit(fuzz_combats(asked))
    sys.exit(replay(asked.file) if asked.file else fuzz(asked) if asked.mutants is None else hunt_mutants(asked))
