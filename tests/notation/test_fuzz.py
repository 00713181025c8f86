"""Seeded fuzzing: any input gives scenarios or clean errors, and what loads can be written and loaded again."""

import json
import random
import re
from collections import Counter
from pathlib import Path

import apnap
from apnap import scenarios
from apnap.notation.loading import from_mapping, read_bytes
from apnap.notation.printing import show
from apnap.notation.scenario import Scenario, Unreadable
from apnap.notation.writing import to_mapping, to_yaml

LIBRARY = Path(scenarios.__file__).parent
SAMPLES = [
    part for file in sorted(LIBRARY.glob("*.yaml")) for part in file.read_text(encoding="utf-8").split("\n---\n")
]
ODD = [
    *"[]{}(),:-#&*!|>'\"%@`~\t\n\0\\.=’“é李\u2028\x85\ufeff²٣",
    *(
        "\n---\n",
        "<<: ",
        "&a ",
        "*a",
        "!!set ",
        "? ",
        "-1",
        "1e9",
        "9" * 200,
        "..",
        "null",
        " if ",
        " else ",
        "\\ud800",
    ),
]


def mutated(text, chance):
    words = re.findall(r"\w+|\W", text)
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(words))
        words[at] = chance.choice(["", chance.choice(words), chance.choice(ODD), words[at] + chance.choice(ODD)])
    return "".join(words)


def assert_it_can_be_written(scenario):
    mapping = to_mapping(scenario)
    assert to_mapping(from_mapping(mapping)) == mapping
    assert [to_mapping(again) for again in apnap.loads(to_yaml(scenario))] == [mapping]


def test_mutated_files(runs=1200, seed=1):
    chance, seen = random.Random(seed), Counter()
    for _ in range(runs):
        text, name = chance.choice(SAMPLES), "f.yaml"
        if chance.random() < 0.2:
            text, name = json.dumps(to_mapping(apnap.loads(text)[0])), chance.choice(["f.json", "f.jsonl"])
        data = mutated(text, chance).encode(chance.choice(["utf-8", "utf-8", "utf-16"]))
        for found in read_bytes(data[: chance.choice([None, None, None, chance.randrange(len(data))])], name):
            seen[type(found)] += 1
            if isinstance(found, Scenario):
                assert_it_can_be_written(found)
            else:
                assert found.cause
                assert found.place.file == name
    assert min(seen[Scenario], seen[Unreadable]) > runs // 20


def scrambled(value, chance):
    if chance.random() < 0.03:
        return chance.choice([None, [], {}, "", 0, -1, 2.5, True, "A", "any", [[]], [value], {"card": value}, {1: 2}])
    if isinstance(value, dict):
        return {key: scrambled(item, chance) for key, item in value.items()}
    return [scrambled(item, chance) for item in value] if isinstance(value, list) else value


def test_values_of_the_wrong_shape(library, runs=600, seed=2):
    chance, refused = random.Random(seed), 0
    for _ in range(runs):
        try:
            scenario = from_mapping(scrambled(to_mapping(chance.choice(library)), chance))
        except apnap.Invalid:
            refused += 1
        else:
            assert_it_can_be_written(scenario)
    assert runs // 10 < refused < runs


def test_mutated_claims(runs=3000, seed=3):
    chance, loaded = random.Random(seed), 0
    frame = {"for_all": {"k": "0..", "p": "player"}, "board": {"A": {"hand": {"card": "Elf", "as": "e"}}}}
    claims = [
        'any(o.power + k > -2 and not o.has("flying") for o in objects(zone="hand", owner=p) if o != e)',
        "(e.controller, seat(p) % 2) == (A if k in [1, 2] else None, max(k, player_count) // 3)",
        'implies(0 < k <= p.mana("G"), e.attached_to.name == "Elf" or game_drawn)',
    ]
    for _ in range(runs):
        try:
            scenario = from_mapping(frame | {"always": [mutated(chance.choice(claims), chance)]})
        except apnap.Invalid:
            continue
        loaded += 1
        tree = scenario.claims[0].expression.tree
        assert from_mapping(frame | {"always": show(tree)}).claims[0].expression.tree == tree
    assert runs // 50 < loaded < runs
