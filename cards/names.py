"""Card names, however they are typed."""

from __future__ import annotations

import unicodedata

_PLAIN = str.maketrans(
    {
        **dict.fromkeys("‘’‛ʼ´`′", "'"),
        **dict.fromkeys("“”„", '"'),
        **dict.fromkeys("‐‑‒–—−", "-"),
        **dict.fromkeys("®™"),
        "æ": "ae",
        "œ": "oe",
        "꞉": ":",
    }
)


def fold(name: str) -> str:
    """The form in which names are compared: `Æther  Vial` is `aether vial`, and `Fire/Ice` is `fire // ice`.

    The store is indexed by it, so a change here needs a new `store.VERSION`.
    """
    name = name.casefold()
    if not name.isascii():
        letters = unicodedata.normalize("NFKD", name.translate(_PLAIN)).casefold().translate(_PLAIN)
        name = "".join(letter for letter in letters if not _is_ornament(letter))
    if "/" not in name:
        return " ".join(name.replace("`", "'").split())
    halves = (" ".join(half.split()) for half in name.replace("`", "'").split("/"))
    return " // ".join(half for half in halves if half)


def _is_ornament(letter: str) -> bool:
    """A Latin accent or an invisible character. The marks of other scripts tell words apart, so they stay."""
    return "\u0300" <= letter <= "\u036f" or unicodedata.category(letter) in ("Cf", "Cs")


def spellings(name: str) -> list[str]:
    """The folded names that a card answers to: its whole name, then each face's."""
    whole = fold(name)
    return [whole, *(fold(face) for face in name.split(" // "))] if " // " in name else [whole]


def one_side(name: str) -> str:
    """Lists name a reversible printing by both of its sides: `A // A`, or `A // B // A // B`. The result is folded."""
    return " // ".join(dict.fromkeys(fold(name).split(" // ")))


def plain(text: str) -> str:
    """The text with control characters spelt out, so that card data cannot steer a terminal."""
    return "".join(
        ascii(letter)[1:-1] if unicodedata.category(letter) in ("Cc", "Cf", "Cs", "Zl", "Zp") else letter
        for letter in text
    )
