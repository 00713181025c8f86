"""Effects that set a rule aside: for targeting, for copying, and for how many cards are milled or scried."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import is_this
from apnap.cards.grammar.build import IS_THIS, IS_YOU, OPPONENT, Abilities, Effects, any_of
from apnap.cards.grammar.parser import phrases, rule, same
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone

same("shielded", "<permanent_group>")
rule("shielded", "<object>")(t.Is)
rule("shielded", "your opponents and <permanent_group>")(lambda permanents: any_of(OPPONENT, permanents))
phrases("targeter", {"spells and abilities": t.IsPlayer(), "spells and abilities you control": IS_YOU})
rule("targeter", "spells and abilities controlled by <player>")(t.Is)


@rule("statement", "<shielded> can be the target(s) of <targeter> as though (it|they) didn't have <=hexproof|shroud>")
def can_be_targeted(subject: t.Filter, player: t.Filter, keyword: str) -> Effects:
    return (t.AsThoughWithout(t.When(EventKind.TARGET, subject, player), keyword),)


phrases("ability", {"~ can't be copied": (t.Static(t.Forbid(t.When(EventKind.COPY, IS_THIS)), zones=(Zone.STACK,)),)})
phrases("so_many_cards", {"twice that many cards": t.Times(2, t.EventAmount())})
rule("so_many_cards", "that many cards plus <integer>")(lambda more: t.Plus((t.EventAmount(), more)))


@rule(
    "statement",
    "if <some_player> would <=mill|scry> (one or more|a number of) cards ,"
    " [they|you] <=mill|scry> <so_many_cards> instead",
)
def so_many_instead(player: t.Filter, action: str, again: str, count: t.Amount) -> Effects | None:
    return (t.SoManyInstead(action, player, count),) if action == again else None


# Assigning combat damage as though unblocked

_AS_UNBLOCKED = "as though (it|~) weren't blocked"


@rule("ability", f"you may have <object> assign ~ 's combat damage {_AS_UNBLOCKED}")
def may_slip_past(what: t.Ref) -> Abilities | None:
    return (t.Static(t.MayAssignAsUnblocked(IS_THIS)),) if is_this(what) else None


@rule("statement", f"enchanted creature's controller may have it assign its combat damage {_AS_UNBLOCKED}")
def host_may_slip_past() -> Effects:
    return (t.MayAssignAsUnblocked(t.Is(t.Host())),)


@rule("statement", f"for each <noun> , you may have that creature assign its combat damage {_AS_UNBLOCKED}")
def each_may_slip_past(noun: Noun) -> Effects | None:
    test = noun.located()
    return (t.MayAssignAsUnblocked(test),) if test and t.ControlledBy(t.You()) in noun.tests else None


# Chance

phrases(
    "statement",
    {
        "if you would roll one or more dice , instead roll that many dice plus one and ignore the lowest roll": (
            t.ChangesOdds(IS_YOU, "rolls an extra die and ignores the lowest"),
        ),
        "if you would flip a coin , instead flip two coins and ignore one": (
            t.ChangesOdds(IS_YOU, "flips two coins for each and ignores one"),
        ),
    },
)

# Objects told apart by their abilities

phrases(
    "qualifier",
    {
        "with a mana ability": t.Status("with_a_mana_ability"),
        "that has an activated ability with {t} in its cost": t.Status("with_a_tap_ability"),
        "with an activated ability that isn't a mana ability": t.Status("with_a_nonmana_activated_ability"),
    },
)
