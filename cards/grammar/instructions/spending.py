"""What is said of mana: how it may be spent, how long it lasts, and what is produced in its place (106.6, 106.12)."""

from __future__ import annotations

from apnap.cards.grammar.build import END_OF_TURN, IS_YOU, ON_FIELD, all_of
from apnap.cards.grammar.instructions.mana import ANY_COLOR
from apnap.cards.grammar.instructions.sentences import LINKS, Passage, Sentence
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.spell_kinds import CAST, Events, narrowed
from apnap.cards.grammar.statics.predicates import Effects
from apnap.cards.grammar.triggers.events import Trigger
from apnap.model import tree as t
from apnap.model.enums import EventKind, Until
from apnap.model.mana import COLORS, MANA_TYPES
from apnap.model.node import descendants
from apnap.model.tree.casting import CopyOnStack

Riders = tuple[t.ManaRider, ...]
_SPELL = t.Role("subject")
_UNCOUNTERABLE = t.Apply(t.Forbid(t.When(EventKind.COUNTER, t.Is(_SPELL))), END_OF_TURN)
_FOR_MANA = t.When(EventKind.MANA, tags=("tapped_for_mana",))
_ARTIFACTS_ONLY = t.SpendOnly((CAST.but(subject=t.Not(t.IsType("artifact"))),), barred=True)


# Riders


@rule("riders", "spend this mana only to <acts>")
def spend_only(uses: Events) -> Riders:
    return (t.SpendOnly(uses),)


@rule("riders", "spend this mana only to <acts> , and that spell can't be countered")
def spend_only_and_protect(uses: Events) -> Riders:
    return (t.SpendOnly(uses), t.IfSpent(CAST, _UNCOUNTERABLE))


@rule("riders", "this mana can't be spent to <acts>")
def never_spend(uses: Events) -> Riders:
    return (t.SpendOnly(uses, barred=True),)


phrases(
    "riders",
    {
        "until end of turn , (you|they) don't lose this mana as steps and phases end": (t.Lingers(Until.END_OF_TURN),),
        "you can't spend this mana to cast spells": (t.SpendOnly((CAST,), barred=True),),
        "until end of combat , you don't lose this mana as steps end": (t.Lingers(Until.END_OF_COMBAT),),
    },
)
phrases(
    "boon",
    {
        "(it|that spell) can't be countered": _UNCOUNTERABLE,
        "(it|that creature) gains haste": t.Apply(t.Modify(_SPELL, (t.Grant(t.Keyword("haste")),))),
        "(it|that creature) gains haste until end of turn": t.Apply(
            t.Modify(_SPELL, (t.Grant(t.Keyword("haste")),)), END_OF_TURN
        ),
    },
)


@rule("riders", "if [any of] (that|this) mana is spent (on|to cast) <spell_kinds> , <boon>")
def if_spent(test: t.Filter, effect: t.Effect) -> Riders:
    return (t.IfSpent(narrowed(CAST, test), effect),)


@rule("riders", "when (that mana is spent|you spend this mana) to cast <spell_kinds> , <clauses>")
def when_spent(test: t.Filter, effect: t.Effect) -> Riders | None:
    """Only what names nothing is allowed, since the pronouns of the ability around it do not know of the spell."""
    names_nothing = all(not isinstance(node, t.Ref) or node is t.You() for node in descendants(effect))
    return (t.IfSpent(narrowed(CAST, test), effect, triggers=True),) if names_nothing else None


@rule(
    "riders",
    "when that mana is spent to cast <spell_kinds> , copy that spell and you may choose new targets for the copy",
)
def copy_when_spent(test: t.Filter) -> Riders:
    return (t.IfSpent(narrowed(CAST, test), CopyOnStack(_SPELL, new_targets=True), triggers=True),)


rule("sentence", "<riders>")(lambda riders: Sentence("riders", riders))


def _with_riders(passage: Passage, sentence: Sentence) -> Passage | None:
    adding = (t.AddMana, t.AddManaOfType, t.AddEachType)
    *before, adds = [any(isinstance(node, adding) for node in descendants(part, t.Ability)) for part in passage.parts]
    last = passage.parts[-1]
    if any(before) or not adds:
        return None
    if isinstance(last, t.WithRiders):
        return passage.with_last(last.but(riders=last.riders + sentence.effect))
    return passage.with_last(t.WithRiders(last, sentence.effect))


def _more_instead(passage: Passage, sentence: Sentence) -> Passage | None:
    last = passage.parts[-1]
    if not isinstance(last, t.AddManaOfType) or sentence.condition is None:
        return None
    return passage.with_last(t.If(sentence.condition, last.but(amount=sentence.effect), last))


@rule("sentence", "if <condition> , add <integer> mana of that (type|color) instead", penalty=-1)
def more_of_that_type(condition: t.Condition, amount: int) -> Sentence:
    return Sentence("more mana instead", amount, condition)


LINKS.update({"riders": _with_riders, "more mana instead": _more_instead})
_POWERSTONE = t.Activated((t.TapSymbol(),), t.WithRiders(t.AddMana(("C",)), (_ARTIFACTS_ONLY,)))
phrases(
    "token",
    {
        "powerstone token(s)": t.Face(
            "Powerstone Token", None, "", (), ("artifact",), ("powerstone",), abilities=(_POWERSTONE,)
        ),
        "vibranium token(s)": t.Face(
            "Vibranium Token",
            None,
            "",
            (),
            ("artifact",),
            ("vibranium",),
            abilities=(t.Keyword("indestructible"), _POWERSTONE),
        ),
    },
)


@rule("keyword", "firebending <integer>")
def firebending(count: int) -> tuple[t.Ability, ...]:
    fire = t.WithRiders(t.AddMana(("R",), count), (t.Lingers(Until.END_OF_COMBAT),))
    return (t.Keyword("firebending", (t.Triggered((t.When(EventKind.ATTACK, t.Is(t.This())),), fire),)),)


# Keeping and spending


@rule("statement", "<player_group> don't lose unspent [<color>] mana as steps and phases end")
def keeps_mana(players: t.Filter, color: str | None) -> Effects:
    return (t.KeepsMana(players, color or MANA_TYPES),)


@rule("statement", "if you would lose unspent mana , that mana becomes <colors> instead")
def mana_changes(colors: str) -> Effects | None:
    return (t.KeepsMana(IS_YOU, MANA_TYPES, colors or "C"),) if len(colors) < 2 else None


same("any_mana", "(may|can) spend mana as though it were mana of any <=color|type>", "can spend mana of any <=type>")


@rule("statement", "<player_group> <any_mana> [to <acts>]")
def spend_as_any(players: t.Filter, what: str, uses: Events | None) -> Effects:
    return (t.SpendAsAny(players, what, uses or ()),)


@rule("event", "you expend <integer>")
def expends(mana: int) -> Trigger:
    """700.14."""
    spending = t.When(EventKind.EXPEND, player=IS_YOU)
    so_far = t.Happened(spending, summed=True)
    before = t.Compare(so_far, "<", t.Plus((t.EventAmount(), mana)))
    return Trigger((spending,), provided=t.AllTrue((before, t.Compare(so_far, ">=", mana))))


# Tapping for mana

_IS_CHOSEN = t.WasProduced(t.ChosenColor())


@rule("event", "<would_tap> of the chosen color")
def tapped_for_the_chosen_color(event: t.When) -> Trigger:
    return Trigger((event,), provided=_IS_CHOSEN)


phrases(
    "event",
    {
        "a land's ability causes you to add one or more mana of the chosen color": Trigger(
            (t.When(EventKind.MANA, t.IsType("land"), IS_YOU),), provided=_IS_CHOSEN
        )
    },
)


@rule(
    "statement",
    "if <would_tap> , it produces [<=one>] mana of a color of your choice instead of any other type [<=and amount>]",
)
def color_of_your_choice(event: t.When, one: str | None, and_amount: str | None) -> Effects | None:
    return (
        (t.Replace(event, t.Recolor(ANY_COLOR, amount=1 if one else None)),) if bool(one) == bool(and_amount) else None
    )


@rule("statement", "<permanent_group> tapped for mana produce mana of the chosen color instead of any other color")
def only_the_chosen_color(lands: t.Filter) -> Effects:
    return (t.Replace(_FOR_MANA.but(subject=lands), t.Recolor(t.ChosenColor(), COLORS)),)


rule("clause", "<player> chooses a color", penalty=1)(t.ColorNamedBy)


@rule("instruction", "if <object> is tapped for mana , it produces <one_type> instead of <color> mana")
def one_type_for_another(land: t.Ref, new: str, old: str) -> t.Effect | None:
    change = t.Replace(_FOR_MANA.but(subject=t.Is(land)), t.Recolor(t.TheseTypes(new), old))
    return t.Apply(change) if len(new) == 1 else None


@rule("yields", "<types> produce <symbol>")
def lands_produce(name: str, kind: str) -> Effects | None:
    event = _FOR_MANA.but(subject=all_of(ON_FIELD, t.IsType(name)))
    return (t.Replace(event, t.ChangeMana(kind)),) if kind in tuple(MANA_TYPES) else None


rule("yields", "<yields> , [and] <yields>")(lambda first, second: first + second)
same("statement", "if tapped for mana , <yields> instead of any other type")
