"""Text boxes whose paragraphs bear on each other: Sagas (714), Classes (716), levelers (711), station cards (721),
backup (702.165) and anchor words (614.12c)."""

from __future__ import annotations

import re

from apnap.cards.grammar.build import CREATURE, IS_THIS, ON_FIELD, THIS, all_of, entering, steps, until_end_of_turn
from apnap.cards.grammar.lines import compile_line, read_phrase
from apnap.model import tree as t
from apnap.model.card import Blocker
from apnap.model.enums import EventKind, Zone
from apnap.model.node import find, rewrite

Compiled = tuple[t.Ability, ...] | Blocker

_CLASS_BAR = re.compile(r"((?:\{[^{}]+\})+): Level ([0-9]{1,3})")
_LEVEL_SYMBOL = re.compile(r"LEVEL ([0-9]{1,3})(?:\+|-([0-9]{1,3}))")
_STATION_SYMBOL = re.compile(r"(?:STATION (?=[0-9]+\+$)|(?=[0-9]+\+ \| ))([0-9]{1,3})\+(?: \| (.+))?", re.MULTILINE)
_CREATURE_AT = re.compile(r"creature at ([0-9]{1,3})\+")
_SIZE = re.compile(r"([0-9]{1,9})/([0-9]{1,9})")
_BACKUP = re.compile(r"backup [0-9]{1,9}(?:, backup [0-9]{1,9})*", re.IGNORECASE)
_ANCHORED = re.compile(r"As ~ enters, choose (\w+) or (\w+) • \1 — ([^•]+) • \2 — ([^•]+)")
_READ_AHEAD = "Read ahead"
_CHAPTERS = re.compile(r"([IV]+(?:, [IV]+)*) — ")
_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII")


def _with_lore(count: int) -> t.Replacement:
    return t.EntersWithCounters("lore", count)


def _defeat() -> t.Ability:
    worn_down = t.When(EventKind.REMOVE_COUNTERS, IS_THIS, detail="defense")
    recast = t.May(t.MayCast(t.Those(THIS, t.Status("card")), costs=(), tag=t.TRANSFORMED))
    is_the_last = t.Compare(t.CountersOn(THIS, "defense"), "==", 0)
    ability = t.Triggered((worn_down,), steps(t.Move(THIS, Zone.EXILE), recast), provided=is_the_last, per="subject")
    return t.Keyword(t.DEFEAT, (ability,))


def intrinsic(texts: list[str], face: t.Face) -> tuple[t.Ability, ...]:
    """714.3a, 310.12b."""
    if "siege" in face.subtypes:
        return (_defeat(),)
    is_plain_saga = "saga" in face.subtypes and _READ_AHEAD not in texts
    return (t.Keyword(t.FIRST_LORE, (t.Static(t.Replace(entering(), _with_lore(1))),)),) if is_plain_saga else ()


def _printed_chapters(texts: list[str]) -> set[int]:
    numerals = [each for text in texts if (found := _CHAPTERS.match(text)) for each in found[1].split(", ")]
    return {_NUMERALS.index(numeral) + 1 for numeral in numerals if numeral in _NUMERALS}


def unread_chapters(texts: list[str], understood: t.Face) -> tuple[t.Ability, ...]:
    """Chapters that never trigger, for those that are not understood: under `ignore_text` a Saga is no shorter."""
    missing = _printed_chapters(texts) - {each.number for each in find(understood, t.ReachesChapter)}
    return tuple(t.Triggered((), t.Steps(()), provided=t.ReachesChapter(number)) for number in sorted(missing))


def compile_box(texts: list[str], face: t.Face) -> list[Compiled]:
    """The abilities of each normalised paragraph."""
    results = [_with_its_name(result, face.name) for result in _in_sections(texts, face)]
    for place in reversed(range(len(texts))):
        if _BACKUP.fullmatch(texts[place]):
            below = [ability for result in results[place + 1 :] for ability in _understood(result)]
            results[place] = tuple(_backup(int(count), below) for count in re.findall("[0-9]+", texts[place]))
    results = [_with_the_others(result, results) for result in results]
    return _read_ahead(results, texts) if _READ_AHEAD in texts else results


def _with_its_name(result: Compiled, name: str) -> Compiled:
    """The name that a copy effect gives is the one in its text, whichever object has come to have that text."""
    if isinstance(result, Blocker) or not any(find(ability, t.KeepName) for ability in result):
        return result
    return tuple(rewrite(result, lambda node: t.SetName(name) if isinstance(node, t.KeepName) else node))


def _with_the_others(result: Compiled, box: list[Compiled]) -> Compiled:
    copies = [each for ability in _understood(result) for each in find(ability, t.EntersAsCopyExcept)]
    if isinstance(result, Blocker) or not any(find(each, t.KeepOtherAbilities) for each in copies):
        return result
    others = tuple(t.Grant(ability) for each in box if each is not result for ability in _understood(each))
    return tuple(rewrite(result, lambda node: node.but(exceptions=others) if node in copies else node))


def _understood(result: Compiled) -> tuple[t.Ability, ...]:
    return () if isinstance(result, Blocker) else result


def _in_sections(texts: list[str], face: t.Face) -> list[Compiled]:
    results: list[Compiled] = []
    section: t.Condition | None = None
    for text in texts:
        if "class" in face.subtypes and (bar := _CLASS_BAR.fullmatch(text)):
            section = t.Compare(t.ClassLevel(), ">=", int(bar[2]))
            results.append(_class_bar(text, bar[1], int(bar[2])))
        elif anchored := _ANCHORED.fullmatch(text):
            results.append(_one_of_two({anchored[1]: anchored[3], anchored[2]: anchored[4]}))
        elif symbol := _LEVEL_SYMBOL.fullmatch(text):
            section = _level_range(int(symbol[1]), int(symbol[2]) if symbol[2] else None)
            results.append(())
        elif "Station" in texts and (symbol := _STATION_SYMBOL.fullmatch(text)):
            section = _charged(int(symbol[1]))
            results.append(_granted(symbol[2], section) if symbol[2] else ())
        elif section and (size := _SIZE.fullmatch(text)):
            results.append((t.Static(t.Modify(THIS, (t.SetPT(int(size[1]), int(size[2])),)), section),))
        else:
            results.append(_granted(text, section) if section else compile_line(text))
    return results


def _granted(text: str, condition: t.Condition) -> Compiled:
    result = compile_line(text)
    return (
        result if isinstance(result, Blocker) else (t.Static(t.Modify(THIS, tuple(map(t.Grant, result))), condition),)
    )


def _charged(least: int) -> t.Condition:
    return t.Compare(t.CountersOn(THIS, "charge"), ">=", least)


def sized_by_station(face: t.Face, text: str) -> t.Face:
    """Its size belongs to a station symbol (721.2b-c): the one that the reminder text names, or else the last."""
    symbols = [int(symbol[1]) for line in text.splitlines() if (symbol := _STATION_SYMBOL.fullmatch(line.strip()))]
    if not symbols or face.power is None or "creature" in face.types:
        return face
    named = _CREATURE_AT.search(text)
    body = t.Modify(THIS, (t.AddTypes(("creature",)), t.SetPT(face.power, face.toughness)))
    ability = t.Static(body, _charged(int(named[1]) if named else symbols[-1]))
    return face.but(power=None, toughness=None, abilities=(*face.abilities, ability))


def _one_of_two(texts: dict[str, str]) -> Compiled:
    choice = t.OneOf(tuple(t.ReplaceEntry(t.EntersWithAnchor(word)) for word in texts))
    abilities: list[t.Ability] = [t.Static(t.Replace(entering(), t.AsEnters(choice)))]
    for word, text in texts.items():
        result = _granted(text, t.AnchorIs(word))
        if isinstance(result, Blocker):
            return result
        abilities += result
    return tuple(abilities)


def _class_bar(text: str, cost: str, level: int) -> Compiled:
    """716.2a."""
    readings = read_phrase("costs", cost)
    if len(readings) != 1:
        return Blocker(text, "the cost is not understood")
    return (
        t.Activated(
            readings[0], t.SetLevel(level), as_sorcery=True, only_if=t.Compare(t.ClassLevel(), "==", level - 1)
        ),
    )


def _level_range(least: int, most: int | None) -> t.Condition:
    """711.2."""
    level = t.CountersOn(THIS, "level")
    enough = t.Compare(level, ">=", least)
    return enough if most is None else t.AllTrue((enough, t.Compare(level, "<=", most)))


def _backup(count: int, below: list[t.Ability]) -> t.Ability:
    given = [t.Grant(each) for each in below if not (isinstance(each, t.Keyword) and each.name == "backup")]
    shared = t.If(t.Fits(t.Targeted(0), t.Not(IS_THIS)), until_end_of_turn(t.Targeted(0), *given))
    counters = t.PutCounters(t.Target(0, all_of(ON_FIELD, CREATURE)), "+1/+1", count)
    return t.Keyword("backup", (t.Triggered((entering(),), steps(counters, shared)),))


def _read_ahead(results: list[Compiled], texts: list[str]) -> list[Compiled]:
    """702.155."""
    place, chapters = texts.index(_READ_AHEAD), _printed_chapters(texts)
    if not chapters:
        return results
    settled = t.Compare(t.Happened(entering()), "==", 0)

    def guarded(node: object) -> object:
        if not isinstance(node, t.ReachesChapter):
            return node
        return t.AllTrue((node, t.AnyTrue((settled, t.Compare(t.CountersOn(THIS, "lore"), "==", node.number)))))

    results = [result if isinstance(result, Blocker) else rewrite(result, guarded) for result in results]
    start = t.OneOf(tuple(t.ReplaceEntry(_with_lore(count)) for count in range(1, max(chapters) + 1)))
    if_a_saga = t.Static(t.Replace(entering(), t.AsEnters(start)), t.Fits(THIS, t.IsType("saga")))  # 714.3b
    results[place] = (t.Keyword("read ahead", (if_a_saga,)),)
    return results
