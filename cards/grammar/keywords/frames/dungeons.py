"""Dungeons (309, 701.49) and the initiative (726)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Subject
from apnap.cards.grammar.build import IS_YOU, YOU, all_of
from apnap.cards.grammar.parser import phrases
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t
from apnap.model.dungeons import ROOMS
from apnap.model.enums import EventKind, Zone

_YOUR_DUNGEON = all_of(t.InZone(Zone.COMMAND), t.IsType("dungeon"), t.OwnedBy(YOU))
_HOLDER = all_of(t.IsPlayer(), t.Is(t.Initiative()))

verb("venture into the dungeon")(lambda: t.Venture(Subject()))
verb("take the initiative")(lambda: t.TakeInitiative(Subject()))

for _words, _name in {"a dungeon": None, **{name.lower(): name for name in ROOMS}}.items():
    _count = t.DungeonsCompleted(_name)
    phrases("fact", {f"(you've|you have) completed {_words}": t.Compare(_count, ">=", 1)})
    phrases("fact", {f"you haven't completed {_words}": t.Compare(_count, "==", 0)})

phrases("tally", {"differently named dungeon(s) you've completed": t.DungeonsCompleted()})
phrases(
    "doing",
    {
        "complete(s) a dungeon": t.When(EventKind.COMPLETE_DUNGEON),
        "venture(s) into the dungeon": t.When(EventKind.VENTURE),
        "take(s) the initiative": t.When(EventKind.TAKE_INITIATIVE),
    },
)
phrases("player_fact", {"(have|has) the initiative": t.Fits(t.Initiative(), t.Is(Subject()))})
phrases("defender", {"the player who has the initiative": _HOLDER})
phrases(
    "fact",
    {
        "you or a player you're attacking has the initiative": t.AnyTrue(
            (
                t.Fits(t.Initiative(), IS_YOU),
                t.Exists(t.Each(all_of(t.InZone(Zone.BATTLEFIELD), t.ControlledBy(YOU), t.Attacking(t.Initiative())))),
            )
        )
    },
)
phrases(
    "statement",
    {
        "room abilities of dungeons you own trigger an additional time": (
            t.TriggersAgain(t.When(EventKind.VENTURE), _YOUR_DUNGEON),
        ),
    },
)
