"""Finds what custom cards define, in their type lines and reminder text, and gives each card the definitions it uses.

Nothing is guessed. A word whose reminders disagree gets a definition with a `fault`, which makes its cards unsupported.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from apnap.model.card import Coinage, Definition, PrintedCard, PrintedFace
from apnap.model.keyword_names import ABILITY_WORDS, BASIC_ACTIONS, KEYWORD_ABILITIES, KEYWORD_ACTIONS
from apnap.model.types import ALL_TYPES

NUMBER, COST = "N", "COST"  # the parameters of a definition
CREATURE_TYPE = "creature type"
NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

_WORD = r"[^\W\d_]+(?:['-][^\W\d_]+)*"
_NAME = rf"(?P<name>{_WORD}(?: {_WORD}){{0,3}}?)"
_AMOUNT = r"(?: (?P<argument>[0-9]{1,9}|N))?"
_ABILITY = re.compile(
    rf"{_NAME}(?:(?: |(?=—))(?P<argument>[0-9]{{1,9}}|N|COST|(?:\{{[^{{}}]+\}})+|—\S.*?(?=\.?$))(?(argument)\.?))?"
)
_ACTION = re.compile(rf"[Tt]o {_NAME}{_AMOUNT}")
_EXPLAINED_ACTION = re.compile(rf"(?:^|(?<=\. )){_ACTION.pattern}, (?P<text>.+?)(?= To {_WORD}|$)")
_LAST_ACTION = re.compile(rf"(?:^|[,.:] |\bthen |\b[Yy]ou may |\band )(?P<name>{_WORD}){_AMOUNT}\.$")
_GROUP = re.compile(r"(?:^|(?<=\. ))((?:[A-Z][\w-]+,? )+and [A-Z][\w-]+) are ([a-z]+(?: [a-z]+)?)s\.")
_REMINDED = re.compile(r"([^()]*?) ?\(([^()]+)\)\.?")
_LABEL = re.compile(r"([^—:.]+?) — ")
_BARE_THIS = re.compile(
    r"\b([Tt]his)(?=[.,]| (?:enters|dies|attacks|blocks|deals|gets|gains|has|can't|leaves|becomes|is)\b)"
)
_THIS = re.compile(r"\bthis (?:creature|land|artifact|enchantment|permanent|planeswalker|spell|card)\b")
_PLAIN_WORDS = "add, card, choose, deal, draw, gain, instead, lose, pay, permanent, put, return, spell, token, outlaw"
_PARTNERS = {"choose a background", "doctor's companion", "friends forever"}
_TAKEN = KEYWORD_ABILITIES | KEYWORD_ACTIONS | BASIC_ACTIONS | ALL_TYPES | _PARTNERS | set(_PLAIN_WORDS.split(", "))
_REAL_KEYWORD = re.compile(rf"\b(?:{'|'.join(sorted(map(re.escape, KEYWORD_ABILITIES | KEYWORD_ACTIONS)))})\b")


def is_real(name: str) -> bool:
    """Or a form of a real keyword, such as "basic landcycling" and "affinity for Elves"."""
    words = name.split()
    begins = any(" ".join(words[:count]) in KEYWORD_ABILITIES for count in (1, 2)) and len(words) > 1
    has_object = words[0] in KEYWORD_ACTIONS | BASIC_ACTIONS or not {"for", "from", "with"}.isdisjoint(words)
    return (
        name in _TAKEN or (len(words) > 1 and (begins or has_object)) or name.endswith(("cycling", "walk", "offering"))
    )


def defined(heading: str, text: str) -> Definition:
    """As a scenario writes one. Raises `ValueError`, with the reason, for what cannot be defined."""
    if text.casefold().rstrip(".") == CREATURE_TYPE:
        kind, found = Coinage.TYPE, re.fullmatch(rf"(?P<name>{_WORD})", heading)
    elif found := re.fullmatch(rf"[Aa]n? {_NAME}", heading):
        kind = Coinage.GROUP
    elif found := _ACTION.fullmatch(heading):
        kind = Coinage.ACTION
    else:
        kind, found = Coinage.ABILITY, _ABILITY.fullmatch(heading)
    if found is None:
        raise ValueError("write a keyword like `Lurk`, `Ember N`, `Rekindle COST` or `to stoke N`")
    name, argument = found["name"].lower(), found.groupdict().get("argument") or ""
    if is_real(name):
        raise ValueError(f'the rules already give "{name}" a meaning; call yours something else')
    if argument in (NUMBER, COST) and not re.search(rf"\b{argument}\b", text):
        raise ValueError(f"the definition of {heading} must use {argument}")
    return Definition(kind, name, argument, "" if kind == Coinage.TYPE else _with_noun(text))


def as_keywords(definitions: Iterable[Definition]) -> dict[str, str]:
    """Headings and texts, as `defined` takes them."""
    return dict(_written(each) for each in definitions if each.kind != Coinage.REMINDER and not each.fault)


def _written(definition: Definition) -> tuple[str, str]:
    kind, name, argument, text, _ = definition
    heading = name + (argument if argument[:1] in ("", "—") else f" {argument}")
    if kind in (Coinage.ACTION, Coinage.GROUP):
        return f"{'to' if kind == Coinage.ACTION else 'a'} {heading}", text
    return heading[0].upper() + heading[1:], text or CREATURE_TYPE


def glossaries(cards: Sequence[PrintedCard], given: Sequence[Definition] = ()) -> list[tuple[Definition, ...]]:
    """For each card, the definitions that it uses. Those that are `given` overrule reminder text."""
    faces = [face for card in cards for face in card.faces]
    by_name: defaultdict[str, list[Definition]] = defaultdict(list)
    for definition in dict.fromkeys((*_creature_types(faces), *(each for face in faces for each in _reminded(face)))):
        if not is_real(definition.name):
            by_name[definition.name].append(definition)
    known = {name: _reconciled(found) for name, found in by_name.items()}
    known |= {each.name: [other for other in given if other.name == each.name] for each in given}
    stems = defaultdict(list)
    for name in known:
        stems[_stem(name)].append(name)
    texts = (" ".join(f"{face.type_line} {face.text}" for face in card.faces) for card in cards)
    return [(*_used(text, known, stems), *_real_reminders(card)) for text, card in zip(texts, cards, strict=True)]


def _real_reminders(card: PrintedCard) -> list[Definition]:
    found = (each for face in card.faces for each in _reminded(face) if each.kind == Coinage.ABILITY)
    return [each._replace(kind=Coinage.REMINDER) for each in found if each.name in KEYWORD_ABILITIES and each.text]


def _stem(name: str) -> str:
    """What its first word begins with in any form, so that a text is not searched for every name of a large set."""
    return re.split(r"\W", name)[0][:2]


def _used(text: str, known: dict[str, list[Definition]], stems: dict[str, list[str]]) -> tuple[Definition, ...]:
    used: dict[str, list[Definition]] = {}
    unread = [text]
    while unread:
        text = unread.pop().lower()
        for stem in {word[:size] for word in re.findall(r"\w+", text) for size in (1, 2)}:
            for name in stems.get(stem, ()):
                if name not in used and (name[:-1] if name.endswith(("f", "y")) else name) in text:
                    used[name] = known[name]
                    unread += [each.text for each in known[name]]
    return tuple(each for name in sorted(used) for each in used[name])


def _creature_types(faces: Iterable[PrintedFace]) -> Iterator[Definition]:
    """A subtype that is also on a card that is neither a creature nor kindred is of some other kind (205.3d)."""
    of_creatures, of_others = set[str](), set[str]()
    for face in faces:
        types, _, subtypes = re.sub(r"–|\s--?\s", "—", face.type_line.lower()).partition("—")
        fitting = of_creatures if re.search("creature|kindred|tribal", types) else of_others
        fitting.update(word for word in subtypes.replace("time lord", "").split() if re.fullmatch(_WORD, word))
    return (Definition(Coinage.TYPE, name) for name in sorted(of_creatures - of_others))


def _reminded(face: PrintedFace) -> Iterator[Definition]:
    for line in face.text.replace("’", "'").splitlines():
        if found := _REMINDED.fullmatch(line.strip()):
            rules, reminder = found.groups()
            if '"' not in reminder:  # there, a name is not the object that has the ability (201.5a)
                reminder = reminder.replace(face.name, "this card")
            yield from _explained(re.sub(r"–|(?<= )--?(?= )", "—", rules), _with_noun(reminder))


def _with_noun(text: str) -> str:
    """Reminders often say just "this"."""
    return _BARE_THIS.sub(r"\1 permanent", text)


def _explained(rules: str, reminder: str) -> Iterator[Definition]:
    label = _LABEL.match(rules)
    if label and (name := label[1].lower()) not in ABILITY_WORDS and re.search(rf"\b{re.escape(name)}\b", reminder):
        yield Definition(
            Coinage.ABILITY, name, fault="its reminder text gives rules to what is written as an ability word"
        )
    groups = [each for each in _GROUP.finditer(reminder) if each[2] in rules.lower()]
    actions = [each for each in _EXPLAINED_ACTION.finditer(reminder) if each["name"].lower() in rules.lower()]
    for group in groups:
        yield Definition(Coinage.GROUP, group[2], text=group[1])
    for action in actions:
        text = action["text"]
        yield Definition(Coinage.ACTION, action["name"].lower(), action["argument"] or "", text[0].upper() + text[1:])
    if groups or actions:
        return
    if (ability := _ABILITY.fullmatch(rules)) and (not rules.endswith(".") or "—" in rules):
        yield Definition(Coinage.ABILITY, ability["name"].lower(), ability["argument"] or "", reminder)
        return
    # The reminder is the last word's only if nothing else in the paragraph could call for one.
    if (last := _LAST_ACTION.search(rules)) and not _REAL_KEYWORD.search(rules.lower()) and " token" not in rules:
        yield Definition(Coinage.ACTION, last["name"].lower(), last["argument"] or "", reminder)


def _reconciled(found: list[Definition]) -> list[Definition]:
    """All that one word was found to mean: each form that is printed, and the general one if those leave no doubt."""
    if faulty := [each for each in found if each.fault]:
        return faulty[:1]
    if any(each.kind == Coinage.GROUP for each in found) or len(found) > 1:
        found = list({_comparable(each): each for each in reversed(found)}.values())[::-1]
    outlines = {(each.kind, _outline(each)): each for each in found}
    if len(outlines) > 1 or len({each.argument for each in found}) < len(found):
        one, other, *_ = outlines.values() if len(outlines) > 1 else found
        meanings = " and as ".join(f'"{each.text or CREATURE_TYPE}"' for each in (one, other))
        return [found[0]._replace(argument="", text="", fault=f"it is defined both as {meanings}")]
    general = None if any(each.argument in ("", NUMBER, COST) for each in found) else _generalised(found)
    return [*found, general] if general else found


def _comparable(definition: Definition) -> Definition:
    return definition._replace(text=_THIS.sub("~", " ".join(definition.text.lower().split()).rstrip(".")))


def _outline(definition: Definition) -> str:
    """Its wording without whatever its number or cost could change."""
    text = _comparable(definition).text
    if definition.argument.startswith(("—", "{", COST)):
        text = text.replace(definition.argument.removeprefix("—").lower(), "cost")
    text = re.sub(rf"\b(?:[0-9]+|n|an?|{'|'.join(NUMBER_WORDS)})\b", "#", text)
    return re.sub(r"s\b", "", text) if definition.argument else text


def _generalised(found: list[Definition]) -> Definition | None:
    """The parameter stands wherever every reminder has its own argument. One reminder alone must have it just once."""
    if not found[0].argument.isdigit():
        texts = {_with_cost(each) for each in found}
        return (
            found[0]._replace(argument=COST, text=texts.pop() or "") if len(texts) == 1 and None not in texts else None
        )
    if not all(each.argument.isdigit() for each in found):
        return None
    numbers = [int(each.argument) for each in found]
    pieces = [re.split(r"(\w+)", each.text) for each in found]
    if len(set(map(len, pieces))) > 1 or max(numbers) < 2:  # "a card" may or may not be the 1
        return None
    model, places = list(pieces[numbers.index(max(numbers))]), 0
    for place, words in enumerate(zip(*pieces, strict=True)):
        if list(map(_value, words)) == numbers:
            model[place], places = NUMBER, places + 1
        elif len(set(map(_value, words))) > 1:
            return None
    is_clear = places == 1 or (places > 1 and len(found) > 1)
    return found[0]._replace(argument=NUMBER, text="".join(model)) if is_clear else None


def _with_cost(definition: Definition) -> str | None:
    cost = re.escape(definition.argument.removeprefix("—"))
    text, places = re.subn(rf"(?<!\}}){cost}(?!\{{)", COST, definition.text, flags=re.IGNORECASE)
    return text if places == 1 or (places == 0 and f"{definition.name} cost" in text) else None


def _value(word: str) -> int | None:
    word = "one" if word.lower() in ("a", "an") else word.lower()
    return int(word) if re.fullmatch("[0-9]{1,9}", word) else NUMBER_WORDS.index(word) if word in NUMBER_WORDS else None
