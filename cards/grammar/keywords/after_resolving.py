"""Keywords by which a spell or a creature goes on after it is done: cipher, haunt, epic and paradigm."""

from __future__ import annotations

from apnap.cards.grammar.build import (
    CAST,
    CREATURE,
    IS_THIS,
    IS_YOU,
    ON_FIELD,
    THIS,
    YOUR_CREATURE,
    all_of,
    dying,
    entering,
    steps,
)
from apnap.cards.grammar.keywords.parts import RESOLVING, UPKEEP, keyword, triggered
from apnap.cards.grammar.parser import phrases
from apnap.cards.grammar.triggers.events import Trigger
from apnap.model import tree as t
from apnap.model.enums import EventKind, TurnStep, Zone

_HITS_A_PLAYER = t.When(EventKind.DAMAGE, subject=t.IsPlayer(), source=IS_THIS, tags=("combat",))
_DECODING = t.Grant(triggered(_HITS_A_PLAYER, t.May(t.MayCast(t.Encoded(), costs=(), copies=True))))
_CIPHER = t.If(t.Fits(THIS, t.Status("card")), t.May(t.Encode(t.Chosen(YOUR_CREATURE), _DECODING)))

_HAUNTING = t.Haunt(t.Target(0, all_of(ON_FIELD, CREATURE)))
_HAUNTED_DIES = Trigger((dying(t.Is(t.Haunted())),), zones=(Zone.EXILE,))  # 702.55c

_EPIC = steps(
    t.Apply(t.Forbid(CAST.but(player=IS_YOU))), t.Delayed(t.Triggered((UPKEEP,), t.CopyWithoutEpic()), repeats=True)
)
_EACH_TURN = t.Triggered((UPKEEP.but(detail=TurnStep.MAIN1),), t.CastCopyOfSpell())
_PARADIGM = steps(t.OnceForItsName(t.Delayed(_EACH_TURN, repeats=True)), t.Move(THIS, Zone.EXILE))

phrases(
    "keyword",
    {
        "cipher": keyword("cipher", t.SpellEffect(_CIPHER)),
        "epic": keyword("epic", t.SpellEffect(_EPIC)),
        "paradigm": keyword("paradigm", t.SpellEffect(_PARADIGM)),
        # Only a permanent can die, and only an instant or sorcery goes to a graveyard by resolving.
        "haunt": keyword(
            "haunt", triggered(dying(), _HAUNTING), t.Triggered((RESOLVING,), _HAUNTING, zones=(Zone.GRAVEYARD,))
        ),
    },
)
phrases("event", {"the creature ~ haunts dies": _HAUNTED_DIES})
phrases("triggers", {"when ~ enters or the creature it haunts dies": (Trigger((entering(),)), _HAUNTED_DIES)})
