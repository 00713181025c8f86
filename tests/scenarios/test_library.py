"""The bundled library is as large as the manual says, cites sources that exist, and is in our own words."""

import gzip
import json
import re
from collections import Counter
from importlib.resources import files
from pathlib import Path

import pytest

from apnap.verify.rules.edition import edition

FILES = sorted(Path(str(files("apnap.scenarios"))).rglob("*.yaml"))
EXAMPLE = re.compile(r"rule (\d{3}\.\d+[a-z]*), example(?: (\d+))?")
RULING = re.compile(r"(.+) ruling of (\d{4}-\d\d-\d\d)")
RULE_NUMBER = re.compile(r"\d{3}\.\d+[a-z]*")
LONGEST_RUN = 12  # words


def cited(library, form):
    return {found.groups() for each in library if (found := form.fullmatch(each.source or ""))}


def examples(library):
    """Each rule with the number of its example, from 1."""
    return {(rule, int(number or 1)) for rule, number in cited(library, EXAMPLE)}


def rules_lines(shared):
    return (
        (shared / "data" / "comprehensive-rules-2026-08-07-repaired.txt").read_text(encoding="utf-8-sig").splitlines()
    )


def rows(shared, name):
    with gzip.open(shared / "data" / name, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def rulings(shared):
    return [*rows(shared, "rulings.jsonl.gz"), *rows(shared, "rulings-2026-07.jsonl.gz")]


def examples_per_rule(shared):
    counts, rule = {}, None
    for line in map(str.strip, rules_lines(shared)):
        if number := RULE_NUMBER.match(line):
            rule = number[0]
            counts[rule] = 0
        elif line.startswith("Example:"):
            counts[rule] += 1
    return counts


def runs(text):
    words = re.findall(r"[a-z0-9]+", re.sub("['\u2019]", "", text.lower()))
    return {" ".join(words[start : start + LONGEST_RUN]) for start in range(len(words) - LONGEST_RUN + 1)}


def copied_from(texts):
    ours = {run: path.name for path in FILES for run in runs(path.read_text(encoding="utf-8"))}
    return sorted({(ours[run], run) for text in texts for run in runs(text) if run in ours})


def test_every_scenario_has_an_id_of_its_own(library):
    assert [name for name, times in Counter(each.id for each in library).items() if name is None or times > 1] == []


def test_the_library_is_large_enough(library):
    assert len(library) >= 250
    assert len(examples(library)) >= 100
    assert len(cited(library, RULING)) >= 100


def test_an_outdated_ruling_names_the_rule_that_overturned_it(library):
    outdated = [each for each in library if each.expect == "refuted" and RULING.fullmatch(each.source or "")]
    assert outdated
    assert [each.id for each in outdated if not each.rules] == []


def test_twelve_shared_words_are_noticed_and_eleven_are_not():
    words = [f"word{number}" for number in range(LONGEST_RUN)]
    assert runs(" ".join(words)) & runs("Before: " + ",\n  ".join(words).upper())
    assert not runs(" ".join(words)) & runs("before " + " ".join(words[1:]))


@pytest.mark.conformance
def test_our_list_of_rules_is_that_of_the_rulebook(shared):
    assert f"These rules are effective as of {edition().effective}." in rules_lines(shared)
    assert list(examples_per_rule(shared).items()) == list(edition().examples.items())


def test_each_cited_example_exists(library):
    counts = edition().examples
    assert [(rule, number) for rule, number in examples(library) if not 1 <= number <= counts.get(rule, 0)] == []


def test_each_listed_rule_exists(library):
    assert [(each.id, rule) for each in library for rule in each.rules if rule not in edition().examples] == []


@pytest.mark.conformance
def test_each_cited_ruling_exists(library, shared):
    published = {(row["name"], row["published_at"]) for row in rulings(shared)}
    assert cited(library, RULING) - published == set()


@pytest.mark.conformance
def test_no_file_copies_the_rules(shared):
    assert copied_from(rules_lines(shared)) == []


@pytest.mark.conformance
def test_no_file_copies_a_ruling(shared):
    assert copied_from({row["comment"] for row in rulings(shared)}) == []


@pytest.mark.conformance
def test_no_file_copies_a_card(shared):
    faces = [face for card in rows(shared, "oracle-cards.jsonl.gz") for face in card.get("card_faces", [card])]
    assert copied_from(face.get("oracle_text", "") for face in faces) == []
