"""Compares the classes of a sweep with play, on bundled scenarios, until they or its minutes run out."""

import argparse
import gc
import random
import sys
import time
from pathlib import Path

from generated.sweeps import OPTIONS, Urn, compare, compare_own_cards

import apnap
from apnap.cards.source import open_cards
from apnap.game.vocabulary import patterns_of
from apnap.model import tree as t
from apnap.verify.exercises.workout import exercises
from apnap.verify.sweep.boards import prepare

_AT_A_TIME, _MOST_DRAWS = 3, 1_000_000
_PREPARING = OPTIONS._replace(timeout=0.5)


def _arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="scenarios to take in place of the bundled ones")
    parser.add_argument("--minutes", type=float, default=1, help="of CPU time")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    parser.add_argument("--pairs", type=float, default=0.15, help="the share of boards on which pairs are tried")
    parser.add_argument("--own-cards", action="store_true", help="add no card but those of each board")
    parser.add_argument("--exercises", action="store_true", help="take the boards that are made for cards")
    return parser.parse_args()


def _boards(asked, rng):
    """A few of each file at a time, so that a short run has many kinds."""
    files = asked.files or sorted((Path(__file__).parent.parent / "scenarios").glob("*.yaml"))
    left = {}
    while files:
        for file in rng.sample(files, len(files)):
            if file not in left:
                left[file] = rng.sample(loaded := apnap.load(file), len(loaded))
            for scenario in [left[file].pop() for _ in left[file][:_AT_A_TIME]]:
                yield from prepare(scenario.id or scenario.title, scenario, 1, _PREPARING).boards
        files = [file for file in files if left[file]]


def _exercises(urn, rng):
    """The boards that are made for a card, if it has an ability that could be at work with no step to use it."""
    seen = set()
    for card in (urn.any_card(rng) for _ in range(_MOST_DRAWS)):
        if card not in seen and any(map(_stands_by, (each for face in card.faces for each in face.abilities))):
            seen.add(card)
            for each in exercises(card, _PREPARING).exercises:
                if each.tree is None or _stands_by(each.tree):
                    yield from prepare(f"{card.name}: {each.ability}", each.scenario, 1, _PREPARING).boards


def _stands_by(ability):
    if isinstance(ability, t.Keyword):
        return any(map(_stands_by, ability.means))
    patterns = patterns_of(ability.effect if isinstance(ability, t.Static) else ability)
    is_about_itself = patterns and all(when.subject is t.Is(t.This()) for when in patterns)
    return isinstance(ability, t.Static | t.Triggered | t.StateTriggered) and not is_about_itself


def main():
    asked, source = _arguments(), open_cards()
    rng = random.Random(asked.seed)
    gc.disable()
    names = () if asked.own_cards and not asked.exercises else source.pool_names()
    cards = [card for name in names if (card := source.find(name))]
    urn = Urn([card for card in cards if not card.blockers])
    gc.freeze()
    gc.enable()
    boards = compared = wrong = 0
    end = time.process_time() + 60 * asked.minutes
    for board in _exercises(urn, rng) if asked.exercises else _boards(asked, rng):
        tallies = [compare_own_cards(board)]
        tallies += [] if asked.own_cards else [compare(board, urn, rng, depth=1 + (rng.random() < asked.pairs))]
        boards, compared = boards + 1, compared + sum(tally.compared for tally in tallies)
        for complaint in (each for tally in tallies for each in tally.wrong):
            wrong += 1
            print(f"---\n{complaint}", end="", flush=True)
        if time.process_time() >= end:
            break
    print(f"# seed {asked.seed}: {compared:,} cards or pairs compared on {boards:,} boards, {wrong} disagreements")
    return int(bool(wrong) or not compared)


if __name__ == "__main__":
    sys.exit(main())
