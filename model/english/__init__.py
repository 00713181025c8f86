"""English for any node of an ability tree, generated from the tree alone.

A kind of node may carry its own wording, as a template or as a method:

    class Goad(Effect):
        english: ClassVar[str] = "{who:does goad} {what}[ {times:of time}][ at random{at_random:?}]"

    class Vote(Effect):
        def say(self, phrase: Callable[[object], str]) -> str:
            return f"vote for {' or '.join(map(phrase, self.options))}"

Write in lower case with no full stop: an effect as a command, a condition or a continuous effect as a statement,
a reference or a quantity as a noun, a filter as what follows a noun ("with flying"), and a change as what follows
its subject ("gets +1/+1"). In a template:

| this | gives |
| --- | --- |
| `{what}` | the field in words; a filter is "a creature", a tuple "this and that" |
| `{who:does draw}` | "draw" for you, else "target player draws" |
| `{count:of card}` | "a card", "two cards", "X cards" |
| `{of:'s}` | "your", "target player's" |
| `{parts:or}` | a tuple as "this or that" |
| `{filter:many}` | "creatures you control" |
| `{tapped:?}` | nothing: the words around it stand for the field |
| `[...]` | left out if every field in it has its default |

Nothing is lost where wording is missing. A kind that has none is spelt out from its name and fields, and a field
that the wording did not read is added in brackets, unless it has its default.
"""

from __future__ import annotations

from apnap.model.english import abilities, effects, events, nouns  # noqa: F401  (they register their wordings)
from apnap.model.english.wording import capital, phrase, sentence
from apnap.model.node import Node
from apnap.model.tree import Ability, Effect, Keyword

__all__ = ["describe"]


def describe(node: Node) -> str:
    """Abilities and effects come out as sentences, and all else as a phrase."""
    if isinstance(node, Keyword):
        return capital(phrase(node))
    return sentence(phrase(node)) if isinstance(node, Ability | Effect) else phrase(node)
