"""Wordings about what causes an event, and Auras whose sentences refer to each other."""

from __future__ import annotations

from apnap.cards.grammar.abilities.paragraphs import Abilities, static
from apnap.cards.grammar.binding.consistency import CHECKS
from apnap.cards.grammar.build import CREATURE, IS_THIS, IS_YOU, ON_FIELD, OPPONENT, THIS, YOU, all_of, entering, steps
from apnap.cards.grammar.parser import Refusal, phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.cards.grammar.statics.predicates import Effects, changed, said_of
from apnap.cards.grammar.triggers.events import PARTY, Party, Trigger, involving
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.mana import COLORS
from apnap.model.node import Node, descendants, find
from apnap.model.tree.casting import Divided
from apnap.model.tree.links import Adopt, Adopted, CausedBy, ChosenColorIs, OnlyItsOwnProtection

_FORCED = t.Satisfies(CausedBy(OPPONENT))
_YOU_ARE_FORCED = all_of(IS_YOU, _FORCED)
_DISCARD = t.When(EventKind.MOVE, origin=Zone.HAND, tags=("discard",))
_SACRIFICE = t.When(EventKind.MOVE, origin=Zone.BATTLEFIELD, tags=("sacrifice",))
_REMEMBERED_AS = {"opponent": "player", "creature type": "type", "basic land type": "type", "card type": "type"}
_HOSTILE = "a spell or ability an opponent controls"

phrases("forced_act", {"sacrifice permanents": (_SACRIFICE,), "discard cards": (_DISCARD,)})
phrases("forced_act", {"discard cards or sacrifice permanents": (_DISCARD, _SACRIFICE)})


@rule("statement", "spells and abilities your opponents control can't cause you to <forced_act>")
def cannot_be_forced(events: tuple[t.When, ...]) -> Effects:
    return tuple(t.Forbid(event.but(player=_YOU_ARE_FORCED)) for event in events)


@rule(
    "ability",
    f"if {_HOSTILE} causes you to discard ~ , put it onto the battlefield instead of putting it into your graveyard",
)
def enters_if_discarded() -> Abilities:
    event = _DISCARD.but(subject=IS_THIS, player=_YOU_ARE_FORCED, destination=Zone.GRAVEYARD)
    return (t.Static(t.Replace(event, t.ChangeDestination(Zone.BATTLEFIELD)), zones=(Zone.HAND,)),)


@rule(
    "statement",
    "if an effect causes you to discard a card , discard it , but you may put it on top of your library instead of"
    " into your graveyard",
)
def may_keep_discards() -> Effects:
    player = all_of(IS_YOU, t.Satisfies(CausedBy(t.IsPlayer(), effects_only=True)))
    return (
        t.Replace(_DISCARD.but(player=player, destination=Zone.GRAVEYARD), t.ChangeDestination(Zone.LIBRARY), True),
    )


@rule("event", f"{_HOSTILE} causes you to discard <=~|a card>")
def forced_to_discard(what: str) -> Trigger:
    return Trigger((_DISCARD.but(subject=IS_THIS if what == "~" else t.Status("card"), player=_YOU_ARE_FORCED),))


@rule("event", f"{_HOSTILE} causes <party> to be put into your graveyard from the battlefield")
def forced_to_die(party: Party) -> Trigger | None:
    dies = t.When(
        EventKind.MOVE, all_of(PARTY, t.OwnedBy(YOU), _FORCED), origin=Zone.BATTLEFIELD, destination=Zone.GRAVEYARD
    )
    event = involving(party, dies)
    return Trigger((event,)) if event else None


@rule("event", f"{_HOSTILE} destroys <party>")
def forced_destruction(party: Party) -> Trigger | None:
    event = involving(party, t.When(EventKind.DESTROY, all_of(PARTY, _FORCED)))
    return Trigger((event,)) if event else None


# Protection that an Aura gives


@rule("ability", "<objects> (has|have) protection from the chosen color", penalty=-1)
def gives_chosen_protection(what: t.Ref) -> Abilities | None:
    """The colour was chosen for what gives the ability, and not for what has it."""
    given = {color: changed(t.Grant(t.Keyword("protection", quality=t.IsColor(color)))) for color in COLORS}
    return tuple(each.but(condition=ChosenColorIs(c)) for c in COLORS for each in static(said_of(what, given[c])))


def _color_is_chosen(ability: t.Ability, face: t.Face) -> None:
    if find(ability, ChosenColorIs) and not (
        find(ability, ChosenColorIs, t.Grant) and t.Choose("color") in find(face, t.Choose)
    ):
        raise Refusal("it is linked to an ability that is missing or not understood")


def _one_ability_chooses(ability: t.Ability, face: t.Face) -> None:
    """A permanent remembers one choice of each kind, so another ability's would take the place of it (607.2d)."""

    def kinds(tree: Node) -> set[str]:
        return {_REMEMBERED_AS.get(each.what, each.what) for each in find(tree, t.Choose, (t.Grant, t.Face))}

    lasting = {kind for each in face.abilities if isinstance(each, t.Static) for kind in kinds(each)}
    if isinstance(ability, t.Activated | t.Triggered) and lasting & kinds(ability):
        raise Refusal("it could be linked to more than one ability")
    given = [each for each in find(ability, t.Modify) if each.what is not THIS]
    if any(find(change, t.Choose, t.Keyword) for each in given for change in each.changes):
        raise Refusal("giving another object an ability that makes a lasting choice is not modelled")


def _targets_need_no_cost(ability: t.Ability, face: t.Face) -> None:
    """601.5."""
    for each in descendants(ability):
        if isinstance(each, t.Activated | t.SpellEffect):
            totals = [one.total for one in find(each.effect, Divided, t.Ability) if isinstance(one.total, Node)]
            asked = [*find(each.effect, t.Target, t.Ability), *totals]
            if any(find(one, t.ThisWay) or find(one, t.AmountThisWay) for one in asked):
                raise Refusal("targets that depend on what is done later are not modelled")


CHECKS.extend([_color_is_chosen, _one_ability_chooses, _targets_need_no_cost])


@rule("ability", "<ability> . this effect doesn't remove ~")
def spares_this(abilities: Abilities) -> Abilities | None:
    if not all(isinstance(ability, t.Static) and find(ability, t.Host) for ability in abilities):
        return None
    return (*abilities, t.Static(t.Forbid(t.When(EventKind.FALL_OFF, IS_THIS)), OnlyItsOwnProtection()))


# Auras that bring a creature back


@rule("keyword", "enchant creature card in a graveyard")
def enchant_dead_creature() -> Abilities:
    return (t.Keyword("enchant", quality=Noun("card", False, (CREATURE,), Zone.GRAVEYARD).located()),)


phrases(
    "host_arrival",
    {
        "return enchanted creature card to the battlefield": "upright",
        "put enchanted creature card onto the battlefield tapped": "tapped",
    },
)


@rule(
    "ability",
    "when ~ enters , if it's on the battlefield , it loses “ enchant creature card in a graveyard ” and gains"
    " “ enchant creature put onto the battlefield with ~ ” . <host_arrival> under your control and attach ~ to it ."
    " when ~ leaves the battlefield , that creature's controller sacrifices it",
)
def reanimates_its_host(arrival: str) -> Abilities:
    raised = t.Role("raised")
    bond = t.Keyword("enchant", quality=all_of(ON_FIELD, CREATURE, t.Is(Adopted())))
    leaves = t.When(EventKind.MOVE, IS_THIS, origin=Zone.BATTLEFIELD)
    effect = steps(
        t.Apply(t.Modify(THIS, (t.LoseKeyword("enchant"), t.Grant(bond)))),
        t.Move(t.Labelled("raised", t.Host()), Zone.BATTLEFIELD, tapped=arrival == "tapped"),
        Adopt(raised),
        t.Attach(THIS, raised),
        t.Delayed(t.Triggered((leaves,), t.Sacrifice(raised, t.ControllerOf(raised)))),
    )
    return (t.Triggered((entering(),), effect, t.Fits(THIS, ON_FIELD)),)
