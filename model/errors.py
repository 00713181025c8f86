"""The ways in which a line of play can fail to reach an outcome. None of them ever counts towards a proof."""

from __future__ import annotations


class Unsupported(Exception):
    """A card or a rule that is not modelled. The message names it."""


class Undecided(Exception):
    """A limit was reached. The message names it."""


class Forgotten(Undecided):
    """Play has asked for something that a short cut left out. The search does the work again, and keeps it."""


class Invalid(Exception):
    """Bad input. The message gives the cause and, where it is known, the place."""


class Illegal(Exception):
    """The rules forbid what this line of play attempts, so the line is dropped. `Game.require` raises it."""

    def __init__(self, why: str, *rules: str) -> None:
        super().__init__(why, *rules)
        self.why = why
        self.rules = rules

    def __str__(self) -> str:
        return f"{self.why} ({', '.join(self.rules)})" if self.rules else self.why

    def during(self, attempt: str, *rules: str) -> Illegal:
        """The same refusal, as that of something larger which these rules govern."""
        return type(self)(f"{attempt}: {self.why}", *rules, *self.rules)


class Absent(Illegal):
    """A step names an object, a player, an ability, a cost or a moment that is not there. No rule forbids anything, so
    no `--without` lifts it: there is just nothing for the step to mean."""


class DeadEnd(Exception):
    """An option that turned out to be unavailable, or a copy of another. One of its siblings stands for it."""


class Stuck(Exception):
    """A mandatory choice has no legal option. The rules allow no such state, so this is our bug."""
