"""Judges a contest by `check` and by plain minimax.

The claims are as sharp as can be. One is a set of endings that a player can force, though no part of it: a search that
loses one of that player's options refutes it. The other is a set that they cannot, though they could with any one
ending more: a search that lets them see the future, or loses a defence, proves it.
"""

import json
from collections import Counter
from random import Random
from typing import NamedTuple

from tabletop import scenario

from apnap.model.errors import Undecided, Unsupported
from apnap.verify.check import check
from apnap.verify.results import Limits, Options, Result

from .contests import a_contest
from .minimax import Tree, Unfit

_OPTIONS = Options(timeout=None, limits=Limits(states=20_000))  # the same games are skipped on any machine
_MOST_ENDINGS = 40


class Judged(NamedTuple):
    tally: Counter
    wrong: str = ""  # a scenario file on which `check` and minimax disagree
    result: Result | None = None  # of `check`, on that


def _tree(game, takers, most_runs):
    try:
        tree = Tree(scenario(json.dumps(game)), takers, most_runs)
    except (Unsupported, Undecided) as error:
        raise Unfit(type(error).__name__.lower()) from error
    if not 2 <= len(tree.endings) <= _MOST_ENDINGS:
        raise Unfit("too few endings, or too many")
    return tree


def _sharp_sets(tree, player, rng):
    """The least and the most. Where every strategy loses a line at the player's own step, neither can be forced."""
    endings = sorted(tree.endings, key=repr)
    least, most = set(endings), set()
    for ending in rng.sample(endings, len(endings)):
        if tree.can_force(player, least - {ending}):
            least.remove(ending)
    for ending in rng.sample(endings, len(endings)):
        if not tree.can_force(player, most | {ending}):
            most.add(ending)
    return least, most


def _forces(player, observed, endings):
    return {"forces": [{"by": player, "that": f"({', '.join(observed)}) in {sorted(endings, key=repr)}"}]}


def _on_one_board(game, takers, most_runs, rng):
    """The tree, and each claim with whether it holds."""
    tree, observed, asked = _tree(game, takers, most_runs), game.pop("observe"), []
    for player in rng.sample(game.get("players", ["A", "B"]), 2):
        sets = filter(None, _sharp_sets(tree, player, rng))
        asked += [(_forces(player, observed, each), tree.can_force(player, each)) for each in sets]
    every = {"of": f"({', '.join(observed)})", "are": sorted(map(repr, tree.endings))}
    return tree, [*asked, ({"exactly": [every]}, True)]


def _on_a_family(game, takers, most_runs, rng):
    """One player's life is a variable. The claim has a set of endings for each value, and its twin fails on one."""
    players, trees = game.get("players", ["A", "B"]), {}
    side, low = game["board"][rng.choice(players)], rng.randint(1, 3)
    for life in (low, low + 1):
        side["life"] = life
        trees[life] = _tree(game, takers, most_runs)
    side["life"], game["for_all"] = "k", {"k": f"{low}..{low + 1}"}
    player, observed = rng.choice(players), ["k", *game.pop("observe")]
    sets, asked = {life: _sharp_sets(tree, player, rng) for life, tree in trees.items()}, []
    for failing in (None, rng.choice(list(trees))):
        chosen = {life: sets[life][life == failing] for life in trees}
        claim = _forces(player, observed, [(life, *ending) for life in trees for ending in chosen[life]])
        asked.append((claim, all(trees[life].can_force(player, chosen[life]) for life in trees)))
    return trees[low], asked


def judge(seed, *, most_runs=400, whole_store=False, opening=None, plainly=False, family=False):
    """With `plainly`, `check` is asked with `--no-reduce` as well."""
    rng = Random(seed)
    game, takers = a_contest(rng, whole_store, opening)
    try:
        tree, asked = (_on_a_family if family else _on_one_board)(game, takers, most_runs, rng)
    except Unfit as why:
        return Judged(Counter([f"skipped: {why}"]))
    tally = Counter({"boards": 1, "families": family, "runs": tree.runs, "with dropped lines": tree.has_dropped_lines})
    tally.update({"with chance": "chance" in tree.choosers, "contested": len(tree.choosers - {"chance"}) > 1})
    for claim, holds in asked:
        for reduce in (True, False)[: 1 + plainly]:
            text, expected = json.dumps(game | claim), "proved" if holds else "refuted"
            found = check(scenario(text), _OPTIONS._replace(reduce=reduce))
            if found.verdict == "undecided" and not found.faults:
                tally[f"undecided: {found.reason[:60]}"] += 1
            elif found.verdict != expected or found.faults:
                said = f"seed {seed}, reduce={reduce}: minimax says {expected}, and not {found.verdict}"
                return Judged(tally, f"# {said}: {found.reason}\n{text}", found)
            else:
                tally[f"{next(iter(claim))} {expected}"] += 1
    return Judged(tally)
