"""The terms on which a card may be cast: what is paid, and what a later sentence says of a spell cast this way."""

from __future__ import annotations

from typing import Any

from apnap.cards.grammar.binding.placeholders import Pronoun, Subject, substitute
from apnap.cards.grammar.build import END_OF_TURN, THIS, YOU, Abilities, Costs, all_of, lasting
from apnap.cards.grammar.instructions.clauses import you_do
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, link
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import Node, descendants, find

Amendment = tuple[str, object]  # a field of the leave, and its value
_SPELL = t.Role("spell")
_ITS_VALUE = t.Stat("mana_value", THIS)  # a cost is read as the spell's own
_ITS = "(its|their|the spell's|that spell's)"

# Prices


def _as_a_cost(effect: t.Effect) -> Costs | None:
    """It will be read as the spell's own cost, so it can't name the object that gives the leave."""
    done = you_do(effect)
    return (t.Perform(done),) if done and THIS not in descendants(done) else None


rule("paying", f"paying life equal to {_ITS} mana value", penalty=-1)(lambda: (t.PayLife(_ITS_VALUE),))
rule("paying", "exiling <some>")(lambda cards: _as_a_cost(t.Move(cards, Zone.EXILE, who=Subject())))
rule("paying", "tapping <some>")(lambda permanents: _as_a_cost(t.Tap(permanents)))


@rule("paying", f"paying an amount of {{e}} equal to {_ITS} mana value", penalty=-1)
def energy_for_its_value() -> Costs:
    return (t.Perform(t.RemoveCounters(YOU, "energy", _ITS_VALUE)),)


@rule("paying", "removing a [<counter_kind>] counter from <some>")
def removing_a_counter(kind: str | None, holder: t.Ref) -> Costs | None:
    return _as_a_cost(t.RemoveCounters(holder, kind))


same("price", "by <paying> rather than paying (its|their) mana cost(s)", penalty=-1)
same("surcharge", "by <paying> in addition to [paying] (its|their) other costs")


@rule("leave", "<leave> <surcharge>")
@rule("one_leave", "<one_leave> <surcharge>")
@rule("casting_now", "<casting_now> <surcharge>")
def for_more(leave: t.MayPlay | t.MayCast, costs: Costs) -> Node | None:
    return None if leave.extra else leave.but(extra=costs)


# What is added afterwards

_THAT_SPELL = "(it|them|that spell|those spells|those cards|a spell this way|spells this way)"
_CAST_THIS_WAY = "if you cast a spell this way ,"
_ITS_GRAVEYARD = "(a|your|their) graveyard [this turn]"
same(
    "any_mana_for_it",
    f"(you|they) <any_mana> to cast {_THAT_SPELL}",
    f"mana of any <=type> can be spent to cast {_THAT_SPELL}",
)
rule("amendment", f"[{_CAST_THIS_WAY}] <any_mana_for_it>")(lambda what: ("spend_as", what))
phrases(
    "amendment",
    {
        f"if (that spell|a spell cast this way) would be put into {_ITS_GRAVEYARD} , exile it instead": (
            "exiled",
            True,
        ),
        f"if those spells would be put into {_ITS_GRAVEYARD} , exile them instead": ("exiled", True),
        f"{_CAST_THIS_WAY} you may cast it as though it had flash": ("flash", True),
        f"{_CAST_THIS_WAY} you cast it without paying its mana cost": ("costs", ()),
        f"{_CAST_THIS_WAY} [you] pay life equal to {_ITS} mana value rather than (pay|paying) its mana cost": (
            "costs",
            (t.PayLife(_ITS_VALUE),),
        ),
    },
)


@rule("amendment", "(that copy|the copy) costs <symbols> less to cast", "it costs <symbols> less to cast this way")
def cheaper(symbols: tuple[str, ...]) -> Amendment | None:
    return None if "X" in symbols else ("extra", (t.Rebate(t.ManaCost(symbols)),))


@rule("for_the_spell", "(it|that creature|that artifact|that permanent) enters <entries>")
def enters_so(hows: tuple[t.Replacement, ...]) -> t.Effect | None:
    if not all(isinstance(how, t.EntersTapped | t.EntersWithCounters) and not find(how, t.Quantity) for how in hows):
        return None
    resolving = t.When(EventKind.MOVE, t.Is(_SPELL), origin=Zone.STACK, tags=("resolve",))
    return lasting(tuple(t.Replace(resolving, how, once=True) for how in hows), END_OF_TURN)


@rule("for_the_spell", "(it|that creature) gains <granted> [<duration>]")
def gains(abilities: Abilities, duration: t.Duration | None) -> t.Effect:
    """The permanent that it becomes keeps them (400.7a)."""
    return t.Apply(t.Modify(_SPELL, tuple(map(t.Grant, abilities))), duration)


@rule("amendment", "if you cast (a|an) <noun> this way , <for_the_spell>")
def then_for_the_spell(noun: Noun, effect: t.Effect) -> Amendment | None:
    if noun.kind != "spell":
        return None
    return "then", t.If(t.Fits(_SPELL, all_of(t.InZone(Zone.STACK), *noun.tests)), effect)


def amended(whole: Any, amendment: Amendment) -> Any:
    """With its one leave to cast changed, or None if it has not just one."""
    field, value = amendment
    found = {*find(whole, t.MayPlay, t.Grant), *find(whole, t.MayCast, t.Grant)}
    if len(found) != 1 or field not in (leave := found.pop()).fields or getattr(leave, field) != leave.defaults[field]:
        return None
    return substitute(whole, leave, leave.but(**{field: value}))


@rule("instruction", "<instruction> [,] and <any_mana_for_it>")
def with_any_mana(effect: t.Effect, what: str) -> t.Effect | None:
    changed: t.Effect | None = amended(effect, ("spend_as", what))
    return changed


rule("sentence", "<amendment>")(lambda amendment: Sentence("amendment", amendment))


@link("amendment")
def _amendment(passage: Passage, sentence: Sentence) -> Passage | None:
    last = amended(passage.parts[-1], sentence.effect)
    return last and passage.with_last(last, passage.open_branch)


@rule("ability", "<ability> . <amendment>")
def static_amended(abilities: Abilities, amendment: Amendment) -> Abilities | None:
    last = amended(abilities[-1], amendment) if isinstance(abilities[-1], t.Static) else None
    return last and (*abilities[:-1], last)


@rule("ability", "<ability> . if you do , <for_the_spell>")
def static_with_a_sequel(abilities: Abilities, effect: t.Effect) -> Abilities | None:
    """It is of a land that is played too, which has entered by then."""
    match abilities:
        case [t.Static(effect=t.MayPlay(then=None) as leave) as static] if not find(effect, t.Replace, t.Grant):
            return (static.but(effect=leave.but(then=effect)),)
    return None


@rule("amendment", "when you cast (a|an) <noun> this way , <clauses>")
def when_cast_this_way(noun: Noun, effect: t.Effect) -> Amendment | None:
    """A reflexive trigger (603.12), which knows of nothing but the spell."""
    for pronoun in find(effect, Pronoun):
        effect = substitute(effect, pronoun, _SPELL) if pronoun.noun == "spell" else effect
    if any(find(effect, kind) for kind in (Pronoun, t.Target)):
        return None
    return then_for_the_spell(noun, t.Reflexive(t.Triggered((), effect)))


@rule("instruction", "for each <offered_card> , you may cast that card [<price>]", penalty=1)
def cast_each(offered: tuple[t.Filter, t.Filter | None], costs: Costs | None) -> t.Effect:
    return t.May(t.MayCast(t.Each(offered[0]), offered[1], costs))


@rule("ability", "during each player's turn , that player may <leave> [, and <any_mana_for_it>]")
def leave_for_the_active_player(leave: t.MayPlay, what: str | None) -> Abilities:
    for pronoun in find(leave, Pronoun):
        leave = substitute(leave, pronoun, t.ActivePlayer()) if pronoun.noun == "player" else leave
    return (t.Static(leave.but(who=t.Is(t.ActivePlayer()), spend_as=what)),)
