"""Kinds of counter (122.1), as people write them."""

from __future__ import annotations

import re

from apnap.notation.places import Misread, Place, quoted

_PRINTED = """
    acorn aegis age aim arrow arrowhead awakening bait blaze blessing blight blood bloodline bloodstain book bore
    bounty brain bribery brick burden cage carrion cell charge chorus coin collection component contested corpse
    corruption credit croak crystal cube currency death deathtouch decayed defense delay depletion descent despair
    devotion divinity doom double_strike dread dream duty echo egg elixir ember energy enlightened eon everything
    exalted experience eyeball fade fate feather feeding fellowship fetch filibuster film finality first_strike
    flame flood flying foreshadow fungus fury fuse gem ghostform glyph gold growth harmony haste hatching hatchling
    healing hexproof hit hone hoofprint hope hour hourglass hunger ice impostor incarnation incubation
    indestructible infection influence ingenuity ingredient intel intervention invitation isolation javelin judgment
    ki kick knowledge landmark level lifelink loot lore loyalty luck magnet manifestation mannequin matrix memory
    menace midway mine mining mire music muster necrodermis nest net night oil omen ore page pain palliation
    paralyzation petal petrification phylactery phyresis pin plague plot point poison polyp possession pressure prey
    pupa quest rad rally reach rejection rev revival ribbon ritual rope rust scream shadow shell shield shred silver
    skewer sleep sleight slime slumber soot soul spite spore stash storage story strife study stun supply suspect
    takeover task theft ticket tide time tower training trample trap treasure unity unlock valor velocity verse
    vigilance vitality void vortex vow voyage wage winch wind wish
"""
# Those that printed cards name. A scenario may make up others.
PRINTED_KINDS = frozenset(word.replace("_", " ") for word in _PRINTED.split())

_SIZE = re.compile(r"([+pm-])([0-9]+)/?([+pm-])([0-9]+)")
_SIGNS = str.maketrans("pm", "+-")


def counter_kind(text: str) -> str:
    """Raises `ValueError` for what begins like a change of size, and is none."""
    words = text.casefold().replace("−", "-").replace("–", "-").replace("_", " ").split()
    kind = " ".join(words[:-1] if words[1:] and words[-1] in ("counter", "counters") else words)
    if size := _SIZE.fullmatch(kind.replace(" ", "")):
        return f"{size[1]}{size[2]}/{size[3]}{size[4]}".translate(_SIGNS)
    if not kind or re.search(r"^[+-]|[/0-9]", kind):
        raise ValueError(f'{quoted(text)} is no kind of counter; write one like "+1/+1" or "charge"')
    return "energy" if kind == "{e}" else kind


def read_counter_kind(text: str, place: Place) -> str:
    try:
        return counter_kind(text)
    except ValueError as error:
        raise Misread(place, str(error)) from None
