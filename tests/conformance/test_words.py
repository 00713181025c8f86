"""No word is ignored: deleting or changing one gives another tree, or a refusal."""

import random
import re

import pytest

from apnap.cards.compile import compile_card
from apnap.cards.grammar.words import paragraphs
from apnap.cards.source import open_cards

pytestmark = pytest.mark.conformance

CARDS = 3000
SWAPS = [
    ("creature", "artifact", "land"),
    ("creatures", "artifacts", "lands"),
    ("you", "opponents"),
    ("graveyard", "hand", "library"),
    ("two", "three", "four"),
    ("gain", "lose"),
    ("gains", "loses"),
    ("target", "each"),
    ("tapped", "untapped"),
    ("attacks", "blocks"),
    ("enters", "dies"),
    ("white", "blue", "black", "red", "green"),
    ("flying", "trample", "haste"),
    ("more", "less"),
    ("top", "bottom"),
    ("1", "2", "3", "4"),
]
# Where the rules say that a word carries no meaning, or a sentence means the same without it.
IDLE = re.compile(
    "|".join(
        [
            r"^(?:• )?[^—:\n]+ — ",  # ability words and flavour words (207.2c-d)
            r"(?<=\bthis )\w+|(?<=\bthat )\w+|(?<=\bthose )\w+",  # the noun only points at the object (700.7)
            r"(?<=\benchanted )\w+|(?<=\bequipped )\w+",  # whatever it is attached to (303.4m, 301.5f)
            r"(?<=\bsacrificed )\w+|(?<=\bexiled )\w+",  # whatever was acted on
            r"(?<=\bthe )(?:sacrificed|exiled|discarded|revealed)",  # where "the creature" can be no other
            r"\bpay(?= \{)|\badditional\b",  # a cost is paid, and a further card is a card
            r"\byou(?= (?:may|gain|lose|draw|get|create|discard|mill|sacrifice|scry)\b)",  # a command is to you (109.5)
            r"\byou(?= choose\b)",
            r"(?<=\bstill a )\w+|(?<=\bstill an )\w+",  # whichever type is named, it keeps them all (205.1b)
            r"(?<=\d )colorless(?= [\w ]+ tokens?\b)",  # a token has only the colours that it is given (111.3)
            r"\b(?:an?|the|then|and|of|that|also|all|each)\b",  # "all creatures get" is "creatures get"
        ]
    ),
    re.IGNORECASE | re.MULTILINE,
)


def meaningful_words(line, name):
    idle = [found.span() for found in IDLE.finditer(line)]
    words = [word for word in re.finditer(r"\b\w+\b", line) if word[0] not in re.findall(r"\w+", name)]
    return [word for word in words if not any(start <= word.start() < end for start, end in idle)]


def mutations(printed, rng):
    face = printed.faces[0]
    lines = paragraphs(face.text)
    place = rng.randrange(len(lines)) if lines else None
    words = [] if place is None else meaningful_words(lines[place], face.name)
    edits = [(rng.choice(words), "")] if words else []
    if swappable := [(word, row) for word in words for row in SWAPS if word[0] in row]:
        word, row = rng.choice(swappable)
        edits.append((word, rng.choice([other for other in row if other != word[0]])))
    for word, new in edits:
        edited = word.string[: word.start()] + new + word.string[word.end() :]
        text = "\n".join([*lines[:place], edited, *lines[place + 1 :]])
        around = word.string[max(0, word.start() - 40) : word.end() + 40]
        yield f"{word[0]!r} -> {new!r} in {around!r}", (face._replace(text=text), *printed.faces[1:])


def test_each_word_counts(full_store):
    source = open_cards()
    tried, ignored = 0, []
    for name in random.Random(20260619).sample(source.pool_names(), CARDS):
        printed, card = source.printed(name), source.find(name)
        for edit, faces in mutations(printed, random.Random(name)) if card and not card.blockers else ():
            tried += 1
            changed = compile_card(printed._replace(faces=faces))
            if not changed.blockers and changed.faces == card.faces:
                ignored.append(f"{name}: {edit}")
    assert tried > CARDS // 2
    assert not ignored, "\n".join(ignored)
