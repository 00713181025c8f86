"""Lines of keywords, and the keywords that the engine knows by name."""

from __future__ import annotations

from apnap.cards.grammar.keywords.parts import keyword
from apnap.cards.grammar.parser import rule, same
from apnap.model import tree as t

_PLAIN = sorted(t.NATIVE_KEYWORDS - {"enchant", "landwalk", "protection"})

same("ability", "<keywords>")
same("keywords", "<keyword>")
rule("keywords", "<keywords> (,|;) <keyword>")(lambda first, second: first + second)
same("keyword_name", f"<={'|'.join(_PLAIN)}|shadow>")
rule("keyword", f"<={'|'.join(_PLAIN)}>")(keyword)
