"""Becoming prepared (722.3)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Subject
from apnap.cards.grammar.build import entering
from apnap.cards.grammar.parser import phrases
from apnap.model import tree as t

phrases("action", {"become(s) prepared": t.Prepare(Subject()), "become(s) unprepared": t.Unprepare(Subject())})
phrases("ability", {"~ enters prepared": (t.Static(t.Replace(entering(), t.EntersPrepared())),)})
phrases("adjective", {"prepared": t.Status("prepared")})
phrases("qualifier", {"with a prepare spell": t.Status("has_a_prepare_spell")})
