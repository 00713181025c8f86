"""From printed text to the words that rules match.

Words are lower case, but for a name, which is one word in «guillemets». An object's references to itself are `~`.
A word that a custom set made up is one word in ‹these›: see `Coined`.
Quotation marks are “ and ”, and a full stop stands only between sentences.
"""

from __future__ import annotations

import json
import re
from typing import NamedTuple

from apnap.model.types import ALL_TYPES, PLANESWALKER_TYPES

_WORD = re.compile(
    r"«[^»]*»|‹[0-9a-f]+›|\{[^{}\s]*\}|[+-]?[\dx*]+/[+-]?[\dx*]+|and/or|'s\b|\w+(?:-\w+)*(?:'(?:t|re|ve)\b)?|\S",
    re.IGNORECASE,
)
_THIS = re.compile(
    r"\b[Tt]his (?:creature|land|artifact|enchantment|permanent|planeswalker|spell|card|token|Aura|Equipment|Vehicle"
    r"|instant(?! or| and)|sorcery|Spacecraft|Saga|Class|Case|Room|Siege|battle|Planet)\b"
)
_NAME = r"[A-Z][\w'-]*(?:(?: of| the)* [A-Z][\w'-]*)*"
_FULL_NAME = rf"{_NAME}(?:, (?:the )?{_NAME})?"
_MELDING = re.compile(r"\bnamed ([^.]+?)((?:, exile|, you may pay| are attacking).* meld them into )([^.]+)")
_HYPHEN_FOR_A_DASH = re.compile(r"(^[A-Z][A-Za-z' ,]*[a-zIV](?= --? [A-Z{])|[a-z](?= --?$)) --?")
_ROLL = re.compile(r"[Rr]oll a d\d")
_ROLL_RESULT = re.compile(r"\d+(—\d+|\+)? \| ")
_LABEL = re.compile(r"^(• )?([A-Z][^—:\"{}•~]*?) — (?=\S)")
# Labels that are not ability words or flavour words (207.2c-d): they change how the ability after them works.
_MEANINGFUL_LABEL = re.compile(
    r"(?:boast|companion|exhaust|forecast|max speed|power-up|prize|solved|to solve|visit|[ivx, ]+|choose .*)$"
    r"|.*(?<!\w-)\d$"
    r"|(?:when|whenever|at|if|as) .*,|.*villainous choice",
    re.IGNORECASE,
)
_OLDER_WORDING = {
    r"\b(enters?|entered) the battlefield": r"\1",
    r"\bcomes into play": "enters",
    r"\bconverted mana cost": "mana value",
    r"\bhis or her\b": "their",
    r"\bhe or she\b": "they",
    r"\bhim or her\b": "them",
    r"\btotem armor\b": "umbra armor",
    r"\bTotem armor\b": "Umbra armor",
    r" to your mana pool": "",
    r"\bshuffle your library\b": "shuffle",
    r"\bhighest (?=mana value|power|toughness)": "greatest ",
    r"\bmust attack each combat": "attacks each combat",
    r"\bas if it (?:was|were)\b": "as though it were",
    r"(?<=\bThen),": "",
}
# Some legends are "he" or "she" to their own text.
_PERSONAL_PRONOUNS = {
    r"\b(?:his|her) (?=owner's control|name is|\w+ cost was paid)": "its ",
    r"(^~ enters with [^.]* counters? on) (?:him|her)\b": r"\1 it",
    r"\b(?:[Hh]is|[Hh]er(?= (?:owner|controller|power|toughness|loyalty)))\b": "~'s",
    r"(?<=except )s?he\b|(?<=~ and )s?he\b|(?<=~, )s?he(?='s)": "it",
    r"\b(?:[Hh]e|[Ss]he|him|her)\b": "~",
    r"\b(?:him|her)self\b": "itself",
}
_SOMEONE_ELSE = re.compile(r"«|\b[A-Z]\w+(?<!Target) planeswalker")  # a named token or planeswalker could be meant
_CHAPTER_TITLE = re.compile(r"^([IVX]+(?:, [IVX]+)* — )(?!Choose )[A-Z][^—:\"{}•~,]*? — (?=\S)")
_QUOTED_LABEL = re.compile(r'"Landfall — ')
_ANCHOR_WORDS = re.compile(r"^As .*, choose [A-Z]\w* or [A-Z]\w*\.$")
_TYPOGRAPHY = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "–": "—", "«": '"', "»": '"', "¶": "?"})
_COINED = re.compile("‹([0-9a-f]+)›")


class Coined(NamedTuple):
    """One use of a made-up word. As text it is a single word, which no pattern can see into."""

    written: str
    kind: str
    name: str
    meaning: str  # normalised text

    def __str__(self) -> str:
        return f"‹{json.dumps(self).encode().hex()}›"


def _decoded(word: re.Match[str]) -> Coined:
    return Coined(*json.loads(bytes.fromhex(word[1])))


def coined(word: str, kind: str) -> Coined | None:
    own = _decoded(found) if (found := _COINED.fullmatch(word)) else None
    return own if own and own.kind == kind else None


def uncoined(text: str) -> str:
    return _COINED.sub(lambda word: _decoded(word).written, text)


def split_words(text: str) -> tuple[str, ...]:
    return tuple(word if word.startswith("«") else word.lower() for word in _WORD.findall(text))


def word_spans(text: str) -> list[tuple[int, int]]:
    """Where each of `split_words` is."""
    return [word.span() for word in _WORD.finditer(text)]


def paragraphs(text: str) -> list[str]:
    """The abilities in a text box, without reminder text. Modes stay with the line that offers them."""
    found: list[str] = []
    for line in text.translate(_TYPOGRAPHY).replace("‹", "<").splitlines():
        line = _HYPHEN_FOR_A_DASH.sub(r"\1 —", " ".join(re.sub(r" ?\([^()]*\)", "", line).split()))
        if found and (line.startswith("•") or (_ROLL.search(found[-1]) and _ROLL_RESULT.match(line))):
            found[-1] += "\n" + line
        elif line:
            found.append(line)
    return found


def own_names(name: str, legendary: bool) -> tuple[str, ...]:
    """What a card's text may call it: its name and, for a legend, the short forms of that (201.5c)."""
    name = name.translate(_TYPOGRAPHY)
    if not legendary:
        return (name,)
    short = re.split(r", | the | of ", name)[0]
    first, *rest = short.split(" ")
    forms = [name, name.partition(", ")[0], short, *(" ".join([first, *rest[:n]]) for n in range(len(rest), 0, -1))]
    if first != "The" and first.lower() not in ALL_TYPES - PLANESWALKER_TYPES:
        forms.append(first)
    return tuple(dict.fromkeys(forms))


def normalise(paragraph: str, names: tuple[str, ...]) -> str:
    lines = _CHAPTER_TITLE.sub(r"\1", paragraph).split("\n")
    text = " ".join(lines if _ANCHOR_WORDS.search(lines[0]) else map(_without_label, lines))
    for older, current in _OLDER_WORDING.items():
        text = re.sub(older, current, text)
    text = _QUOTED_LABEL.sub('"', text)
    text = re.sub(r"^Partner with (.+)", r"Partner with «\1»", text)
    text = _MELDING.sub(r"named «\1»\2«\3»", text)
    text = re.sub(rf"\bnamed (?:~|{re.escape(names[0])}(?!\w))", lambda _: f"named «{names[0]}»", text)
    text = re.sub(rf"\bnamed ({_FULL_NAME}(?=, (?:reveal|put|then) |\.| and put )|{_NAME})", r"named «\1»", text)
    text = re.sub(rf"\b([Cc]reates?) ({_FULL_NAME}), (?=an? )", r"\1 «\2», ", text)
    for token in re.findall(r"[Cc]reates? «([^»]*)», ", text):  # its own text knows it by its name
        head, quote, rest = text.partition('"')
        text = head + quote + _with_self(rest, (token,), "this token") if rest.count('"') == 1 else text
    # In a quoted ability "this creature" is what has the ability, but a name is still the card that gives it (201.5a).
    parts = text.split('"')
    text = _with_self(parts[0], names, "~")
    for index, part in enumerate(parts[1:]):
        part = part if index % 2 else _without_label(part)
        text += "”" + _with_self(part, names, "~") if index % 2 else "“" + _with_self(part, names, "«»")
    for personal, plain in () if "~" not in text or _SOMEONE_ELSE.search(text) else _PERSONAL_PRONOUNS.items():
        text = re.sub(personal, plain, text)
    text = re.sub(r"(?<= )'([~A-Z{][^“”]*?)\.?'(?=\.?”)", r"“\1”", text)  # a quotation within a quotation
    text = re.sub(r"([.,])”", r"”\1", text)
    return text.replace(". •", " •").removesuffix(".")


def _without_label(line: str) -> str:
    label = _LABEL.match(line)
    if label is None or (_MEANINGFUL_LABEL.match(label[2]) and not label[2].startswith("Descend")):
        return line
    return (label[1] or "") + line[label.end() :]


def _with_self(text: str, names: tuple[str, ...], mark: str) -> str:
    for name in filter(None, names):
        if name in text:
            # After a determiner it is a type that the name happens to share, and before a capital it begins another.
            no_determiner = r"(?<!\ba )(?<!\ban )(?<!arget )(?<!other )(?<![Ee]ach )"
            before = no_determiner if name.lower() in ALL_TYPES else rf"(?:{no_determiner}|(?<=that target ))"
            after = r"(?![\w-]| target| [A-Z][a-z]| planeswalker)(?![^«]*»)"
            text = re.sub(rf"(?<![\w-]){before}{re.escape(name)}{after}", mark, text)
    return _THIS.sub("~", text)
