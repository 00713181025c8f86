"""Having the abilities of other objects, protection from what the effect says, and losing some abilities."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Pronoun, is_this
from apnap.cards.grammar.build import ACTIVATE, IS_THIS, IS_YOU, OPPONENT, Abilities, Effects, all_of
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.predicates import changed, said_of
from apnap.model import tree as t
from apnap.model.mana import COLORS
from apnap.model.node import find


@rule(
    "predicate",
    "(has|have) (all|the) <=activated|loyalty> abilities of <objects> [except [for] <=mana|loyalty> abilities]",
)
def has_abilities_of(kind: str, others: t.Ref, other_than: str | None) -> Effects:
    return changed(t.GrantAbilitiesOf(others, None if kind == "activated" else kind, other_than))


phrases("predicate", {"lose(s) all abilities except mana abilities": changed(t.KeepOnlyManaAbilities())})


@rule("predicate", "lose(s) <quoted>")
def loses_that_ability(abilities: Abilities) -> Effects | None:
    is_its_text = all(isinstance(each, t.Static | t.Triggered | t.Activated) for each in abilities)
    return changed(*map(t.LoseAbility, abilities)) if is_its_text else None


phrases("acts", {"(activate|pay the activation costs of) ~ 's abilities": (ACTIVATE.but(subject=IS_THIS),)})


@rule("statement", "mana of any <=type> can be spent to <acts>")
def any_mana_can_be_spent(what: str, uses: tuple[t.When, ...]) -> Effects | None:
    is_its_own = all(use.subject is IS_THIS for use in uses)
    return (t.SpendAsAny(t.IsPlayer(), what, uses),) if is_its_own else None


# Qualities that depend on the effect (702.16g-i). `predicates.grant` sees to it that they are read for the effect.

phrases(
    "quality",
    {
        "(that|the last chosen) color": t.HasChosen("color"),
        "the chosen card type": t.HasChosen("type"),
        "the chosen card name": t.HasChosen("name"),
        "creatures of the chosen type": all_of(t.IsType("creature"), t.HasChosen("type")),
    },
)


@rule("quality", "the colors of <group>", "each color among <group>")
def colors_among(others: t.Ref) -> t.Filter:
    return t.Shares("color", others)


rule("quality", "each mana value among <group>")(lambda others: t.Shares("mana value", others))


@rule("quality", "[each of] <object's> <=colors|card types>")
def traits_of(what: t.Ref, which: str) -> t.Filter:
    is_the_holder = isinstance(what, Pronoun) and what.noun == "object"
    return t.Shares(which.removesuffix("s"), t.Candidate() if is_the_holder else what)


@rule("quality", "<noun>", penalty=2)
def spells_of_a_kind(noun: Noun) -> t.Filter | None:
    is_plain = not any(find(test, t.Ref) for test in noun.tests)
    return noun.located() if noun.kind == "spell" and noun.plural and is_plain else None


@rule("ability", "<object> has protection from the chosen player")
def protected_from_the_chosen_player(what: t.Ref) -> Abilities | None:
    """702.16k."""
    return (t.Keyword("protection", quality=t.ControlledBy(t.ChosenPlayer())),) if is_this(what) else None


@rule("statement", "you have protection from each of your opponents")
def protected_from_opponents() -> Effects:
    return (t.PlayerHas(IS_YOU, t.Keyword("protection", quality=t.ControlledBy(t.Each(OPPONENT)))),)


@rule(
    "ability",
    "<object> [<predicates> and] has protection from each color that's not in your commander's color identity",
)
def protected_from_other_colors(what: t.Ref, besides: Effects | None) -> Abilities:
    def against(color: str) -> t.Ability:
        effect = t.Modify(what, (t.Grant(t.Keyword("protection", quality=t.IsColor(color))),))
        return t.Static(effect, t.Untrue(t.InCommanderIdentity(color)))

    return (*map(t.Static, said_of(what, besides or ())), *map(against, COLORS))


@rule("ability", "<object> has protection from each mana value <=other than the chosen number|of the chosen quality>")
def protected_by_the_chosen_number(what: t.Ref, which: str) -> Abilities | None:
    value, chosen = t.Stat("mana_value", t.Candidate()), t.NumberChosenForThis()
    parity = t.Plus((value, t.Times(-2, t.Half(value))))
    test = t.Compare(value, "!=", chosen) if "number" in which else t.Compare(parity, "==", chosen)
    return (t.Keyword("protection", quality=all_of(t.IsObject(), t.Satisfies(test))),) if is_this(what) else None
