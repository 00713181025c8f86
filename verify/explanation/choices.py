"""The choice that decides among several results, and whose it is."""

from __future__ import annotations

import re
from typing import NamedTuple

from apnap.model import tree as t
from apnap.model.explorer import CHANCE, Note
from apnap.verify.explanation.account import Account, Instruction
from apnap.verify.explanation.recording import mentioned
from apnap.verify.explanation.telling import in_words, rendered
from apnap.verify.results import PRIORITY_RULE

_LONGEST_CONDITION = 80
_QUESTIONS = {
    r"for (.*)": r"what to pick for \1",
    r"the next replacement effect|the order of replacement effects": "the order of the replacement effects",
    r"which trigger .* next|which simultaneous trigger .* last": "the order of their triggers",
    r"the earlier timestamp": "the order of the timestamps",
    r"how often to pay for (.*)": r"whether to pay for \1",
    r"whether to apply (.*)": r"whether to use the ability of \1",
    r"a target for (.*)": r"the target of \1",
}
_PLAIN_OFFER = re.compile(r"whether to (pay (\{.*\}|\d+ life|pay \d+ life)|apply .*|put .* into the command zone)")


class Choice(NamedTuple):
    chooser: str
    question: str
    answer: str
    rule: str

    def __str__(self) -> str:
        return f"{self.chooser} {'decides' if self.chooser == CHANCE else 'chooses'} {self.question}"

    def as_noun(self) -> str:
        if self.chooser == CHANCE:
            return f"chance ({self.question})"
        if self.question.startswith("whether to "):
            return f"whether {self.chooser} chooses to {self.question.removeprefix('whether to ')}"
        return f"{self.chooser}'s choice of {self.question}"

    def as_condition(self) -> str | None:
        """As in "if A chooses not to pay {1}". None if that would be long."""
        if self.chooser == CHANCE or self.rule == "616.1":
            return None
        if self.answer in ("yes", "no"):
            text = f"if {self.chooser} chooses {'not ' * (self.answer == 'no')}{self.question.removeprefix('whether ')}"
        else:
            text = (
                f"if {self.chooser} chooses {self.answer}"
                if self.rule in ("601.2c", "603.3d", "704.5j", "303.4f")
                else ""
            )
        return text if 0 < len(text) < _LONGEST_CONDITION else None


def choice_in(a: Account, note: Note) -> Choice:
    if note.rule == PRIORITY_RULE:
        question, answer = "what to do", note.text.partition(": ")[2].replace(": ", " - ")
    elif found := re.fullmatch(r".*? (?:chooses|decides) (.*): (.*?)", note.text, re.DOTALL):
        question, answer = found.groups()
    elif found := re.fullmatch(r".*? divides (.*?): (.*)", note.text):
        question, answer = f"how to divide {found[1]}", found[2]
    else:
        question, answer = "which card is meant", note.text
    at = next((at for at, each in a.notes() if each is note), None)
    instruction = None if at is None else a.instruction_at(at)
    if question.startswith("whether to ") and not _PLAIN_OFFER.fullmatch(question):
        question = _offer(a, instruction) or question
    for pattern, wording in _QUESTIONS.items():
        if found := re.fullmatch(pattern, question, re.DOTALL):
            question = found.expand(wording)
            break
    question = question.replace("pay pay ", "pay ")
    return Choice(str(note.chooser), rendered(a, question), rendered(a, answer), _rule(a, note, instruction))


def _rule(a: Account, note: Note, instruction: Instruction | None) -> str:
    """The most particular one."""
    if note.rule == "601.2c":
        is_a_trigger = any(
            isinstance(getattr(a.obj(oid), "ability", None), t.Triggered) for oid in mentioned(note.text)[:1]
        )
        return "603.3d" if is_a_trigger else note.rule
    resolving = instruction.within.obj.ability if instruction and instruction.within else None
    if instruction and isinstance(instruction.node, t.May) and isinstance(resolving, t.Triggered):
        return "603.5"
    return {"508.1": "508.1a", "509.1": "509.1a", "701.23a": "701.23b"}.get(note.rule, note.rule)


def _offer(a: Account, instruction: Instruction | None) -> str | None:
    """What a card offers is told in our own wording of it only if that is a short command."""
    if instruction is None or not isinstance(instruction.node, t.May | t.EachMay | t.MayPay):
        return None
    node, source = instruction.node, a.name(instruction.scope.source)
    if isinstance(node, t.MayPay):
        return f"whether to pay what {source} asks"
    words = in_words(a, node.action, instruction.scope) or ""
    if re.fullmatch(
        r"(Draw|Sacrifice|Discard|Destroy|Exile|Tap|Untap|Create|Put|Search|Attach|Copy) [^.]{1,50}", words
    ):
        return f"whether to {words[0].lower()}{words[1:]}"
    return f"whether to use {source}"
