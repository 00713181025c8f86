"""Forge's two ways to name a token, put into the Oracle wording that a board takes."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import takewhile

from apnap.model.errors import Unsupported
from apnap.model.keyword_names import KEYWORD_ABILITIES
from apnap.model.mana import COLOR_NAMES
from apnap.model.types import CREATURE_TYPES

_CARD_TYPES = ("enchantment", "artifact", "land", "creature")
_TYPE_LETTERS = {"a": "artifact", "e": "enchantment"}
_SCRIPT = re.compile(r"(?P<colors>[wubrg]+|c|all)_(?P<power>\d+)_(?P<toughness>\d+)_(?P<words>\w+)")
# The tokens that the rules define (111.10), whose scripts end in a hint at their ability.
_PREDEFINED = re.compile(
    r"c_[ae]_(treasure|food|clue|blood|gold|map|powerstone|junk|lander|mutagen|shard)(_sac|_draw|_sac_\w+)?"
)
_ROLE = re.compile(r"role_(cursed|monster|royal|sorcerer|virtuous|wicked|young_hero)")
# No description gives a token two faces, so this one is a copy of a custom card (111.10i).
INCUBATOR_SCRIPT = "T:incubator_c_0_0_a_phyrexian"
INCUBATOR = {
    "name": "Incubator Token",
    "type": "Artifact — Incubator",
    "text": "{2}: Transform ~.",
    "second": {"name": "Phyrexian Token", "type": "Artifact Creature — Phyrexian", "pt": "0/0"},
}
_KEYWORDS = {name.replace(" ", ""): name for name in KEYWORD_ABILITIES}
# A script abbreviates any other ability. These mean one thing, whichever token has them.
_ABBREVIATIONS = {
    "noblock": '"This token can\'t block."',
    "unblockable": '"This token can\'t be blocked."',
    "blockflying": '"This token can block only creatures with flying."',
    "totalartifacts": '"This token gets +1/+1 for each artifact you control."',
    "snipe": '"Whenever you cast a noncreature spell, this token deals 1 damage to each opponent."',
}
# And these, on a token of this type.
_ABBREVIATIONS_BY_TYPE = {
    **{(subtype, "sac"): '"Sacrifice this token: Add {C}."' for subtype in ("spawn", "scion")},
    ("mite", "toxic"): "toxic 1",
    ("pest", "lifegain"): '"When this token dies, you gain 1 life."',
    ("devil", "burn"): '"When this token dies, it deals 1 damage to any target."',
    ("mercenary", "tappump"): (
        '"{T}: Target creature you control gets +1/+0 until end of turn. Activate only as a sorcery."'
    ),
}


def from_script(script: str) -> str:
    """From a name like `w_1_1_soldier_lifelink`. Raises `Unsupported` if the name does not say all about the token."""
    name = script.strip().casefold()
    if known := _PREDEFINED.fullmatch(name):
        return f"{known[1].title()} token"
    if role := _ROLE.fullmatch(name):
        return f"{role[1].replace('_', ' ').title()} Role token"
    if not (parts := _SCRIPT.fullmatch(name)):
        raise Unsupported("only Forge's own script says what this token is")
    words = parts["words"].split("_")
    letters = list(takewhile(_TYPE_LETTERS.__contains__, words))
    subtypes = list(takewhile(CREATURE_TYPES.__contains__, words[len(letters) :]))
    if not subtypes:
        raise Unsupported("only Forge's own script says what this token is")
    abilities = _abilities(words[len(letters) + len(subtypes) :], subtypes[-1])
    colors = {"c": "", "all": "wubrg"}.get(parts["colors"], parts["colors"])
    types = [*map(_TYPE_LETTERS.__getitem__, letters), "creature"]
    return _description(f"{parts['power']}/{parts['toughness']}", colors, subtypes, types, abilities)


def _abilities(words: list[str], subtype: str) -> list[str]:
    found = []
    while words:
        pair = "".join(words[:2])
        word, words = (pair, words[2:]) if pair in _KEYWORDS or pair in _ABBREVIATIONS else (words[0], words[1:])
        ability = _ABBREVIATIONS_BY_TYPE.get((subtype, word)) or _KEYWORDS.get(word) or _ABBREVIATIONS.get(word)
        if ability is None:
            raise Unsupported(f"only Forge's own script says what `{word}` stands for")
        found.append(ability)
    return found


def from_fields(text: str) -> str:
    """From the like of `Cat,P:1,T:1,Color:W,Types:Creature-Cat,Keywords:Lifelink`. Raises `Unsupported`."""
    name, *rest = (part.strip() for part in text.split(","))
    fields = {key.casefold(): value.strip() for key, _, value in (part.partition(":") for part in rest if part)}
    if strange := sorted(fields.keys() - {"p", "t", "cost", "color", "types", "keywords", "image"}):
        raise Unsupported(f"apnap does not know a token's `{strange[0]}`")
    if fields.get("cost", "").casefold() not in ("", "no cost"):
        raise Unsupported("a token that is no copy has no mana cost")
    words, keywords = (re.findall(r"[^-]+", fields.get(key, "").casefold()) for key in ("types", "keywords"))
    types = [kind for kind in _CARD_TYPES if kind in words]
    subtypes = [word for word in words if word not in (*_CARD_TYPES, "legendary")]
    size = f"{fields.get('p', 0)}/{fields.get('t', 0)}" if "creature" in types else ""
    colors = fields.get("color", "").casefold()
    colors = "".join(letter for letter, word in COLOR_NAMES.items() if word in colors) or re.sub(
        r"colorless|[c\s-]", "", colors
    )
    if not set(colors.upper()) <= COLOR_NAMES.keys():
        raise Unsupported(f"`{colors}` is no colour")
    described = _description(size, colors, subtypes, types, keywords, legendary="legendary" in words)
    return described if name.casefold().removesuffix(" token") == " ".join(subtypes) else f"{described} named {name}"


def _description(
    size: str,
    colors: str,
    subtypes: Sequence[str],
    types: Sequence[str],
    abilities: Sequence[str],
    *,
    legendary: bool = False,
) -> str:
    color = _listed([COLOR_NAMES[letter] for letter in colors.upper()]) or "colorless"
    before, after = (color, "") if len(colors) < 3 else ("", f"that's {color if len(colors) < 5 else 'all colors'}")
    words = ["legendary" * legendary, size, before, *map(str.title, subtypes), *types, "token", after]
    return " ".join(filter(None, words)) + (f" with {_listed(abilities)}" if abilities else "")


def _listed(words: Sequence[str]) -> str:
    return " and ".join(words) if len(words) < 3 else f"{', '.join(words[:-1])}, and {words[-1]}"
