"""The notes of a line of play, gathered into one sentence for each thing that a player or the game does.

A note is known by its rule and its wording. One that is not known is told as it stands, so nothing is lost.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from apnap.model.explorer import Note
from apnap.model.objects import Player
from apnap.verify.results import PRIORITY_RULE, Story

_TIME = re.compile(r"turn (?P<turn>\S+) begins, for (?P<active>.+)|(?P<step>the .+) begins")
_DOES = re.compile(r"(.+?) ((?:casts|plays|suspends|activates an ability of|takes a special action with) (.+))")
_ADDS = re.compile(r".+? adds (.+) from (.+)")
_MANA = re.compile(r"\b([1-5]) (\{\w\})")
DECLARES = re.compile(r".+? chooses how to (attack|block): (.+)")
_WHETHER = re.compile(r" chooses whether to (.+): (yes|no)$")
_DAMAGE = re.compile(r".+ deals (.+) damage to (.+)")
LIFE = re.compile(r"(.+) (gains|loses) (.+) life")
_ANNOUNCES = re.compile(r".+? chooses the (?:modes of .+: (?P<modes>.+)|value of X: (?P<x>.+))")
_FORMALITIES = re.compile(r" chooses the order of the costs: |^its printed \w+ .* replaces the event")
_TO_THE_GRAVEYARD = " goes from the battlefield to its owner's graveyard"
_ACTIONS = ("601.2", "602.2", "305.1", "116.2", "116.2f")
_RESOLUTIONS = ("608.2", "608.2b", "603.4")
_NOISE = ("700.13", "613.7m", "106.3", "603.2")  # a trigger is told as it goes on the stack
_LONGEST_ABILITY = 60


class Kind(Enum):
    TIME = auto()  # a turn or a step begins
    ACTION = auto()
    MANA = auto()  # a mana ability, activated by a player with priority
    ATTACK = auto()
    BLOCK = auto()
    TRIGGER = auto()
    EVENTS = auto()  # a resolution, or whatever else the game does


@dataclass
class Sentence:
    kind: Kind
    rule: str
    head: str = ""  # who does what
    player: Player | None = None
    subject: str = ""  # the card that is cast, activated or resolving
    ability: str = ""
    announced: list[str] = field(default_factory=list)  # modes and X
    targets: list[str] = field(default_factory=list)
    sources: list[str] = field(default_factory=list)  # of mana
    mana: list[str] = field(default_factory=list)
    rest: list[Note] = field(default_factory=list)
    size: int = 0  # of a declaration: how many creatures

    @property
    def is_idle(self) -> bool:
        """Mana is made, and nothing else happens."""
        return self.kind is Kind.MANA and not self.rest

    @property
    def deed(self) -> str:
        """Without how it was paid for, and what came of it."""
        if self.is_idle:
            return f"{self.player} taps {self.payment()}"
        ability = f" ({self.ability})" if self.kind is Kind.ACTION and 0 < len(self.ability) <= _LONGEST_ABILITY else ""
        announced = f" with {listed(self.announced)}" if self.announced else ""
        return self.head + ability + announced + (f", targeting {listed(self.targets)}" if self.targets else "")

    @property
    def deed_as_paid(self) -> str:
        if self.is_idle or self.kind is Kind.EVENTS or not self.sources:
            return self.deed
        return f"{self.deed}, " + (f"for {''.join(self.mana)}" if self.kind is Kind.MANA else f"using {self.payment()}")

    def payment(self) -> str:
        return f"{listed(_counted(self.sources))} for {''.join(self.mana)}"

    def note(self) -> Note:
        rest = "; ".join(_counted(map(plainly, _without_doubles(self.rest)), "{text} ({count} times)"))
        rest = rest.replace(f"an effect of {self.subject} begins", "its effect begins")
        if self.subject and rest.startswith(f"{self.subject} "):
            rest = f"it{rest.removeprefix(self.subject)}"
        chooser = self.player or next((note.chooser for note in self.rest if note.chooser), None)
        return Note(": ".join(filter(None, [self.deed_as_paid, rest])), self.rule, chooser)


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def _counted(items: Iterable[str], form: str = "{count} {text}") -> list[str]:
    return [form.format(count=count, text=text) if count > 1 else text for text, count in Counter(items).items()]


def plainly(note: Note) -> str:
    def consent(found: re.Match[str]) -> str:
        if found[1][0].isupper():
            return f' {"accepts" if found[2] == "yes" else "declines"} "{found[1].removesuffix(".")}"'
        return f" chooses {'not ' * (found[2] == 'no')}to {found[1]}"

    text = _WHETHER.sub(consent, note.text)
    return text.replace(_TO_THE_GRAVEYARD, " goes to the graveyard")


def _without_doubles(notes: Sequence[Note]) -> Iterator[Note]:
    """Damage to a player is not told again as a loss of life, nor the choice of a card apart from its move."""
    dealt: defaultdict[str, list[str]] = defaultdict(list)
    texts, dying = {note.text for note in notes}, set[str]()
    for note, following in zip(notes, [*(each.text for each in notes[1:]), ""], strict=False):
        if note.chooser and following.startswith(f"{note.text.rpartition(': ')[2]} goes from "):
            continue
        if following == f"{note.text.partition(' goes from the stack')[0]} is countered":
            continue
        if note.rule == "704.5g" and (death := note.text.replace(" has lethal damage", _TO_THE_GRAVEYARD)) in texts:
            dying.add(death)
            continue
        if damage := _DAMAGE.fullmatch(note.text):
            dealt[damage[2]].append(damage[1])
        life = LIFE.fullmatch(note.text)
        if not (life and life[2] == "loses" and _total(dealt.pop(life[1], [])) == life[3]):
            yield note._replace(text=note.text.replace(_TO_THE_GRAVEYARD, " dies")) if note.text in dying else note


def _total(amounts: Sequence[str]) -> str:
    """An amount may be a term, on a family of boards."""
    return str(sum(map(int, amounts))) if all(map(str.isdecimal, amounts)) else " + ".join(amounts)


def is_noise(note: Note) -> bool:
    """The choice of a source of mana is, since the mana that it makes is told."""
    is_a_source = note.rule in ("601.2g", "605.3a") and note.chooser is not None
    return note.rule in _NOISE or is_a_source or _FORMALITIES.search(note.text) is not None


def sentences(story: Story) -> list[Sentence]:
    found: list[Sentence] = []
    wish: Note | None = None  # what the player with priority has just chosen to do
    for place, note in enumerate(story):
        if note.rule == PRIORITY_RULE:
            wish = None if note.text.endswith(": pass") else note
        elif not is_noise(note):
            last = found[-1] if found and found[-1].kind is not Kind.TIME else None
            if begun := _begun(story, place, wish, last):
                found.append(begun)
            else:
                found += [] if last else [Sentence(Kind.EVENTS, note.rule)]
                _add(found[-1], story, place)
            wish = wish if note.chooser and not begun else None
    return [each for each in found if each.head or each.rest]


def _begun(story: Story, place: int, wish: Note | None, last: Sentence | None) -> Sentence | None:
    """The sentence that this note begins, if it does not belong to the last."""
    text, rule, chooser = story[place]
    if rule == "500.1" and _TIME.fullmatch(text):
        return Sentence(Kind.TIME, rule, text)
    if rule in _ACTIONS and (does := _DOES.fullmatch(text)):
        is_for_mana = rule == "602.2" and _makes_mana(story, place, does[3])
        if is_for_mana and last and not wish:
            return None
        ability = wish.text.partition(f"{does[3]} (")[2].removesuffix(")") if wish else ""
        head = text.replace("activates an ability of", "activates")
        return Sentence(Kind.MANA if is_for_mana else Kind.ACTION, rule, head, does[1], does[3], ability)
    if chooser and (declares := DECLARES.fullmatch(text)):
        return _declaration(declares[1], declares[2], chooser)
    if rule in ("508.1a", "509.1a") and not (last and last.kind in (Kind.ATTACK, Kind.BLOCK)):
        return _declaration("attack" if rule == "508.1a" else "block", text, None)
    if rule == "603.3b" and (put := re.fullmatch(r".+? puts (.+) on the stack", text)):
        return Sentence(Kind.TRIGGER, rule, f"{put[1]} triggers", subject=put[1])
    if rule in _RESOLUTIONS and not chooser:
        return Sentence(Kind.EVENTS, rule, text, subject=text.partition(" resolves")[0].partition(" has no legal")[0])
    if rule.startswith("704.") and last and last.head and re.search(" (loses|wins) the game", text):
        return Sentence(Kind.EVENTS, rule, rest=[story[place]])
    return None


def _makes_mana(story: Story, place: int, source: str) -> bool:
    for note in (story[later] for later in range(place + 1, len(story))):
        if note.rule in (PRIORITY_RULE, *_RESOLUTIONS):
            break
        if (adds := _ADDS.fullmatch(note.text)) and adds[2] == source:
            return True
    return False


def _declaration(verb: str, pairs: str, player: Player | None) -> Sentence:
    kind, rule = (Kind.ATTACK, "508.1") if verb == "attack" else (Kind.BLOCK, "509.1")
    if pairs == f"nothing {verb}s":
        return Sentence(kind, rule, f"{player} does not {verb}" if player else pairs, player)
    size, other = pairs.count(f" {verb}s "), pairs.rpartition(f" {verb}s ")[2]
    creatures = f"{pairs}, ".split(f" {verb}s {other}, ")[:-1]
    head = f"{verb}s {other} with {listed(_counted(creatures))}" if len(creatures) == size else f"declares that {pairs}"
    return Sentence(kind, rule, f"{player} {head}" if player else pairs, player, size=size)


def _add(sentence: Sentence, story: Story, place: int) -> None:
    note = story[place]
    text, rule, chooser = note
    if adds := _ADDS.fullmatch(text):
        sentence.sources.append(adds[2])
        sentence.mana.append(_MANA.sub(lambda found: found[2] * int(found[1]), adds[1]))
        if sentence.kind is Kind.EVENTS:
            sentence.rest.append(note._replace(text=text.replace(adds[1], sentence.mana[-1], 1)))
    elif (said := _ANNOUNCES.fullmatch(text)) and sentence.kind is Kind.ACTION:
        sentence.announced.append(f"X = {said['x']}" if said["x"] else f"mode {said['modes']}")
    elif rule == "115.1" and sentence.kind in (Kind.ACTION, Kind.TRIGGER) and not _is_a_copy(sentence):
        sentence.targets.append(text.partition(" targets ")[2])
    elif rule == "601.2c" and chooser and sentence.player in (chooser, None) and sentence.kind is not Kind.EVENTS:
        sentence.player = chooser
    elif not _goes_without_saying(sentence, story, place):
        sentence.rest.append(note)


def _is_a_copy(sentence: Sentence) -> bool:
    return any(note.rule == "707.10" for note in sentence.rest)


def _goes_without_saying(sentence: Sentence, story: Story, place: int) -> bool:
    text, rule, _ = story[place]
    if rule == "701.26" and text.endswith(" becomes tapped"):
        tapped = text.removesuffix(" becomes tapped")
        is_a_cost = sentence.kind is Kind.ATTACK or (sentence.rule == "602.2" and tapped == sentence.subject)
        return is_a_cost or (place > 0 and story[place - 1].text.endswith(f"ability of {tapped}"))
    if rule == "110.2a":
        return text == f"{sentence.subject} enters under the control of {sentence.player}"
    if rule == "400.7":
        return text == f"{sentence.subject} goes from the stack to its owner's graveyard"
    return rule in ("602.2", "508.1a", "509.1a")


def is_of_free_play(story: Story) -> bool:
    """Such a story is mostly passes, and needs `told`."""
    return any(note.rule == PRIORITY_RULE for note in story)


def told(pieces: Iterable[Story]) -> Story:
    """A line of play as a judge would tell it. It may come in one piece, or as it was played."""
    notes: list[Note] = []
    turn = step = ""
    is_a_response = False
    for each in _joined(sentence for piece in pieces for sentence in sentences(piece)):
        if each.kind is Kind.TIME and (time := _TIME.fullmatch(each.head)):
            turn, step = (f"{time['active']}'s turn {time['turn']}", "") if time["turn"] else (turn, time["step"])
            is_a_response = False
        elif _is_worth_telling(each, step):
            responds = is_a_response and each.kind in (Kind.ACTION, Kind.MANA) and not each.is_idle
            when = " of ".join(filter(None, [step, turn])) or "response" * responds
            note = each.note()
            notes.append(note._replace(text=f"in {when}, {note.text}") if when else note)
            turn = step = ""
            uses_the_stack = each.kind is Kind.TRIGGER or (each.kind is Kind.ACTION and each.rule in _ACTIONS[:2])
            is_a_response = uses_the_stack or (is_a_response and each.kind is Kind.MANA)
    return tuple(notes)


def _is_worth_telling(sentence: Sentence, step: str) -> bool:
    if step == "the untap step" and not sentence.head:
        return any(note.rule != "701.26" for note in sentence.rest)
    return sentence.kind is not Kind.ATTACK or sentence.size > 0


def _joined(line: Iterable[Sentence]) -> list[Sentence]:
    """Mana that a player makes just before an action is part of it, and so is a trigger of its resolution."""
    found: list[Sentence] = []
    for each in line:
        takes_mana = each.is_idle or (each.kind is Kind.ACTION and each.rule != "305.1")
        if takes_mana and found and found[-1].is_idle and found[-1].player == each.player:
            before = found.pop()
            each.sources[:0], each.mana[:0] = before.sources, before.mana
        is_a_trigger = bool(found) and found[-1].kind is Kind.TRIGGER and not found[-1].rest
        if is_a_trigger and each.head == f"{found[-1].subject} resolves":
            before = found.pop()
            each.head, each.player = f"{before.deed}{',' * bool(before.targets)} and resolves", before.player
        found.append(each)
    return found
