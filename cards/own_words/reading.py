"""Reads the words of a card's glossary where its text uses them.

Each use is replaced by one word that carries its meaning (`words.Coined`), so what a line compiles to still depends on
nothing but that line. The rules here then let that word stand wherever a real one of its kind can.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import groupby

from apnap.cards.grammar.binding.resolve import resolve
from apnap.cards.grammar.binding.x import uses_x
from apnap.cards.grammar.build import YOU, Abilities, all_of, any_of
from apnap.cards.grammar.lines import compile_line, read_phrase
from apnap.cards.grammar.parser import Refusal, rule, same, terminal
from apnap.cards.grammar.phrases.lexicon import plural_of
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.words import Coined, coined, normalise, paragraphs, split_words, uncoined
from apnap.cards.own_words.definitions import COST, NUMBER
from apnap.model import tree as t
from apnap.model.card import Blocker, Coinage, Definition
from apnap.model.enums import Zone
from apnap.model.node import descendants, find

Glossary = tuple[Definition, ...]

_DEEPEST = 2  # a definition may use another, which may use a third
_MOST_SENTENCES = 8
_LONGEST = 40_000  # characters of a text, with the meanings that it carries
_ARGUMENTS = {
    Coinage.ABILITY: r"(?: (?P<amount>[0-9]{1,9}|X)\b| (?P<mana>(?:\{[^{}]+\})+)|(?P<cost>—[^.”]+))?",
    Coinage.ACTION: r"(?: (?P<amount>[0-9]{1,9}|X)\b)?",
}
_IN_BRACKETS = re.compile(r"(?:all|the) abilities in (?:square )?brackets on this \w+(?:\.$)?")
_PRONOUN = re.compile(r"\b(?:it|its|that|those|they|them|their|this way|the rest|instead)\b", re.IGNORECASE)


def with_brackets(glossary: Glossary, texts: list[str]) -> tuple[Glossary, list[str]]:
    """A keyword may speak of the abilities that its card prints in square brackets. They are spelt out in its
    definition, provided that the card has the keyword and says nothing else of it."""
    bracketed = {text: text[1:-1] for text in texts if re.fullmatch(r"\[[^][\"]+\]", text)}
    users = {each.name for each in glossary if _IN_BRACKETS.search(each.text)}
    mentions = [text.lower() for text in texts if any(name in text.lower() for name in users)]
    if not bracketed or not mentions or not users.issuperset(mentions):
        return glossary, texts
    quoted = " and ".join(f'"{text}"' for text in bracketed.values())
    spelt = tuple(each._replace(text=_IN_BRACKETS.sub(lambda _: quoted, each.text)) for each in glossary)
    return spelt, [bracketed.get(text, text) for text in texts]


def read_with(glossary: Glossary, paragraph: str, names: tuple[str, ...]) -> str | Blocker:
    """The normalised paragraph with its own words marked, or what is wrong with the definition of one of them."""
    own = _own_names(glossary)
    for reminder in glossary:
        if reminder.kind == Coinage.REMINDER and _is_contradicted(paragraph, reminder):
            return Blocker(paragraph, "its reminder text says something else than this real keyword; rename yours")
    labels = re.finditer(r'(?:^|• |")([^—:."•]+?) — ', paragraph)
    if label := next((each for each in labels if each[1].lower() in own), None):
        faults = [each.fault for each in glossary if each.name == label[1].lower() and each.fault]
        return _fault(label[1], label[1], faults[0] if faults else "a cost follows its dash with no spaces")
    return marked(
        normalise(paragraph, tuple(name for name in names if name.lower() not in own or name == names[0])), glossary
    )


def _own_names(glossary: Glossary) -> set[str]:
    return {each.name for each in glossary if each.kind != Coinage.REMINDER}


def _is_contradicted(paragraph: str, reminder: Definition) -> bool:
    """A true reminder is loosely worded, so only one that has nothing in common with the keyword is taken amiss."""
    if not paragraph.lower().startswith(reminder.name):
        return False
    real, claimed = compile_line(normalise(paragraph, ("~",))), _abilities(normalise(reminder.text, ("~",)))
    if isinstance(real, Blocker) or isinstance(claimed, Blocker):
        return False
    return bool(_doings(claimed)) and _doings(claimed).isdisjoint(_doings(real))


def _doings(abilities: Abilities) -> set[type]:
    nodes = (node for each in abilities for node in descendants(each, t.Cost))
    found = {type(node) for node in nodes if isinstance(node, t.Effect | t.Change)}
    return found - {t.Steps, t.May, t.If, t.Apply}


def _fault(name: str, clause: str, reason: str) -> Blocker:
    return Blocker(uncoined(clause), f'in the definition of "{name.lower()}", {reason}')


def marked(text: str, glossary: Glossary, depth: int = 0) -> str | Blocker:
    """Normalised text, with one word for each use of the glossary."""
    failures: list[Blocker] = []

    def mark(forms: Sequence[Definition], use: re.Match[str]) -> str:
        others = tuple(each for each in glossary if each.name != forms[0].name and depth < _DEEPEST)
        word = _word_for(use, forms, others, depth)
        if isinstance(word, Blocker):
            failures.append(word)
        return str(word) if isinstance(word, Coined) else use[0]

    own = (each for each in glossary if each.kind != Coinage.REMINDER)
    by_name = [list(forms) for _, forms in groupby(own, key=lambda each: each.name)]
    for forms in sorted(by_name, key=lambda forms: -len(forms[0].name)):
        text = re.sub(_use_of(forms), partial(mark, forms), text, flags=re.IGNORECASE)
        if len(text) > _LONGEST:
            return Blocker(forms[0].name, "its definition is too long")
    return failures[0] if failures else text


def _use_of(forms: Sequence[Definition]) -> str:
    kind, name = forms[0][:2]
    if kind in _ARGUMENTS:
        use = re.escape(name) + r"(?![\w'-])" + (_ARGUMENTS[kind] if any(each.argument for each in forms) else "")
    else:
        use = rf"(?P<non>non-?)?(?:{re.escape(name)}|(?P<plural>{re.escape(plural_of(name))}))(?![\w-])"
    # A counter may be named for the word. But one that is named for a bare ability could be meant to grant it (122.1b).
    is_bare = kind == Coinage.ABILITY and not any(each.argument or f"{name} counter" in each.text for each in forms)
    return rf"(?<![\w-]){use}(?![^«]*»)(?![^‹]*›)" + ("" if is_bare else r"(?! counters?\b)")


def _word_for(use: re.Match[str], forms: Sequence[Definition], others: Glossary, depth: int) -> Coined | Blocker:
    kind, name, _, text, fault = forms[0]
    parts = use.groupdict()
    if fault:
        return Blocker(use[0], f'"{name}" has no clear definition: {fault}')
    if kind not in _ARGUMENTS:
        form = "negated" if parts["non"] else "plural" if parts["plural"] else "singular"
        members = marked(text, others, depth + 1)
        return members if isinstance(members, Blocker) else Coined(use[0], f"{form} {kind}", name, members)
    argument = parts.get("amount") or parts.get("mana") or parts.get("cost") or ""
    meaning = _meaning(forms, argument)
    if meaning is None and kind == Coinage.ABILITY and not argument:
        return Coined(use[0], "keyword name", name, "")
    if meaning is None:
        return Blocker(use[0], f'no definition of "{name}" says what this form of it means')
    lines = [marked(normalise(line, ("~",)), others, depth + 1) for line in paragraphs(meaning)]
    if failed := next((line for line in lines if isinstance(line, Blocker)), None):
        return failed
    word = Coined(use[0], kind, name, ("\n" if kind == Coinage.ABILITY else ". ").join(map(str, lines)))
    result = _abilities(word.meaning) if kind == Coinage.ABILITY else _instructions(word.meaning)
    if isinstance(result, Blocker):
        return _fault(name, *result)
    if kind == Coinage.ACTION and _PRONOUN.search(use.string, use.end()):
        return Blocker(uncoined(use.string), f'a pronoun after "{name}" could mean something in its definition')
    return word


def _meaning(forms: Sequence[Definition], argument: str) -> str | None:
    texts = {each.argument.lower(): each.text for each in forms}
    is_cost = argument.startswith(("—", "{"))
    text = texts.get(argument.lower()) or (texts.get((COST if is_cost else NUMBER).lower()) if argument else None)
    if text is None or argument.upper() == "X":  # the X of a card is not that of an ability that it stands for
        return None
    if not is_cost:
        return re.sub(rf"\b{NUMBER}\b", argument, text) if argument else text
    cost = argument.removeprefix("—")
    payment = cost[0].lower() + cost[1:] if argument.startswith("—") else f"pay {cost}"
    own_cost = rf"(?:its|the|this \w+'s) {re.escape(forms[0].name)} cost"
    text = re.sub(
        rf"\bcast (this \w+|~) for (?:{own_cost}|{COST})(?=\.| if )", rf"pay {COST} rather than pay ~'s mana cost", text
    )
    text = re.sub(rf" for (?:{own_cost}|{COST})", f" by paying {COST} rather than paying its mana cost", text)
    text = re.sub(rf"\b[Pp]ay (?:{own_cost}|{COST})", lambda _: payment, text)
    return re.sub(rf"\b{COST}\b", lambda _: cost, text)


@lru_cache(maxsize=1024)
def _abilities(meaning: str) -> Abilities | Blocker:
    """Reminder text runs its abilities together, so there must be just one way to part its sentences into abilities."""
    found: Abilities = ()
    for line in meaning.split("\n"):
        sentences = re.split(r"\. (?![^“]*”)", line)
        readings = set(_partings(sentences)) if len(sentences) <= _MOST_SENTENCES else set()
        if len(readings) > 1:
            return Blocker(line, "it is not clear where one ability ends; put each on a line of its own")
        result = readings.pop() if readings else compile_line(line)
        if isinstance(result, Blocker):
            return result
        found += result
    is_settled = tuple(map(resolve, found)) == found  # the line that has the keyword is resolved with this inside it
    return found if found and is_settled else Blocker(meaning, "the wording is not understood")


def _is_about_a_group(sentence: str) -> bool:
    """With no duration, "Elves get +1/+1" is a static ability: no instruction does that to a group for good."""
    alone = compile_line(sentence)
    effects = [] if isinstance(alone, Blocker) else [each.effect for each in alone if isinstance(each, t.Static)]
    return any(isinstance(effect, t.Modify) and isinstance(effect.what, t.Each) for effect in effects)


def _partings(sentences: list[str]) -> Iterator[Abilities]:
    if not sentences:
        yield ()
    for end in range(1, len(sentences) + 1):
        if end > 1 and _is_about_a_group(sentences[end - 1]):
            return
        if not isinstance(first := compile_line(". ".join(sentences[:end])), Blocker):
            yield from (first + rest for rest in _partings(sentences[end:]))


@lru_cache(maxsize=1024)
def _instructions(meaning: str) -> t.Effect | Blocker:
    """Its pronouns must have their meanings within it. They are settled with the rest of the line that uses it."""
    alone = compile_line(meaning, "spell")
    if isinstance(alone, Blocker):
        return alone
    if any(find(each, t.Target) or uses_x(each) for each in alone):
        return Blocker(meaning, "a keyword action can have no target and no X")
    readings = read_phrase("effect", meaning)
    return readings[0] if len(readings) == 1 else Blocker(meaning, "it can be read in more than one way")


def own_parts(ability: t.Ability, glossary: Glossary) -> Abilities:
    """What an own keyword stands for, which must pass every check as if it were printed."""
    own = _own_names(glossary)
    for grant in find(ability, t.Grant) if own else ():
        if isinstance(given := grant.ability, t.Keyword) and given.name in own and not _works_in_play(given):
            raise Refusal(f"granting {given.name} is not modelled, as it works outside the battlefield")
    if not (isinstance(ability, t.Keyword) and ability.name in own):
        return ()
    return (*ability.means, *(inner for each in ability.means for inner in own_parts(each, glossary)))


def _works_in_play(ability: t.Ability) -> bool:
    if isinstance(ability, t.Keyword):
        return all(map(_works_in_play, ability.means))
    if isinstance(ability, t.Static | t.Triggered):
        return ability.zones == t.ON_BATTLEFIELD
    return isinstance(ability, t.Activated) and ability.zone == Zone.BATTLEFIELD


# Keyword abilities and keyword actions


@terminal("own_ability")
def own_ability(word: str) -> Abilities | None:
    own = coined(word, Coinage.ABILITY)
    means = own and _abilities(own.meaning)
    return (t.Keyword(own.name, means),) if own and means and not isinstance(means, Blocker) else None


@terminal("own_keyword_name")
def own_keyword_name(word: str) -> str | None:
    own = coined(word, "keyword name") or coined(word, Coinage.ABILITY)
    return own.name if own and own.written.lower() == own.name else None


@terminal("own_action")
def own_action(word: str) -> t.Effect | None:
    own = coined(word, Coinage.ACTION)
    effect = own and _instructions(own.meaning)
    return effect if isinstance(effect, t.Effect) else None


same("keyword", "<own_ability>")
same("keyword_name", "<own_keyword_name>")
# Its definition says "you", so nobody else can be told to do it.
same("own_deed", "<own_action>")
rule("own_deed", "<own_action> <repetition>")(lambda effect, count: t.Repeat(count, effect))
same("clause", "[you] <own_deed>")
rule("clause", "you may <own_deed>")(lambda effect: t.May(effect, who=YOU))


# Own creature types are read with the real ones. A group is any of several types, as an outlaw is (700.12).


def _members(form: str, word: str) -> t.Filter | None:
    own = coined(word, f"{form} {Coinage.GROUP}")
    words = [each for each in split_words(own.meaning) if each not in (",", "and", "or", "a", "an", ".")] if own else []
    types = [read_phrase("type", each) or read_phrase("types", each) for each in words]
    return any_of(*(t.IsType(name) for (name,) in types)) if types and all(types) else None


@terminal("own_negation")
def own_negation(word: str) -> t.Filter | None:
    own = coined(word, f"negated {Coinage.TYPE}")
    test = t.IsType(own.name) if own else _members("negated", word)
    return test and t.Not(test)


terminal("own_group")(partial(_members, "singular"))
terminal("own_groups")(partial(_members, "plural"))
same("adjective", "<own_negation>")
same("type_run", "<own_group>")
rule("head", "[<type_run>] <own_groups>")(lambda before, test: Noun("permanent", True, (all_of(before, test),)))
rule("type_choice", "<own_group> (or|and/or) <type>")(lambda test, name: any_of(test, t.IsType(name)))
rule("type_choice", "<type> (or|and/or) <own_group>")(lambda name, test: any_of(t.IsType(name), test))
rule("type_choice", "<type_list> (or|and/or) <own_group>")(lambda names, test: any_of(*map(t.IsType, names), test))
