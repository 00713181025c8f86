"""Ability trees that no card has, made by composing and grafting the parts of those that cards do have.

A part goes only where its sort belongs, and only if it means the same there: it must not speak of a target, a role or
an earlier instruction that was left behind. So nearly every tree can be played.
"""

from collections import defaultdict
from functools import cache

from apnap.model import tree as t
from apnap.model.card import Card
from apnap.model.node import NODE_KINDS, Node, descendants, rewrite


def _kinds(names):
    return tuple(NODE_KINDS[name] for name in names.split())


# These mean something only within what is around them.
_BOUND = _kinds("""
    Targeted Role Candidate ThisWay Rest Labelled X EventAmount AmountThisWay ExcessDealt TypesProduced WasProduced
    ReplaceEntry PricedMode ReachesChapter ChoosesToReveal EnterInItsPlace CausedBy PowerAsActivated MayCast
    KeepThisAbility KeepColor CountersIfType ChangesIfType Giver Terms ItsManaCost ReturnAttacker ForEachVariant
""")
# These hold what is chosen as a spell or ability is put on the stack, or parts that must be of certain kinds.
_ANNOUNCED = _kinds("Target Modal Divided")
_RIGID = _kinds("""
    AtOnce Perform WithRiders QualifiedDamage RaiseShield Search Keyword Happened Since Ordinal Rebate Discount
    Prototype ForEachVariant ForNextSpell EntersAsCopyExcept AsEnters CreateTokens BecomeCopy Disguise Meld TwoFaced
""")
_SORTS = (t.Effect, t.Condition, t.Quantity, t.Change)  # one of these can stand in for any other of its sort
_BODIES = (
    t.Face("", ("1",), types=("creature",), subtypes=("elf",), power=2, toughness=2),
    t.Face("", ("W",), "W", types=("artifact", "creature"), subtypes=("golem",), power=1, toughness=3),
    t.Face("", ("G",), "G", types=("enchantment",)),
    t.Face("", ("1",), types=("artifact",)),
    t.Face("", types=("land",)),
)
# The changes of a layer, and tests that read what they change.
LAYERS = (
    ((t.AddTypes, t.SetTypes, t.RemoveTypes), (t.IsType("artifact"), t.IsType("land"), t.IsType("enchantment"))),
    ((t.SetColors, t.AddColors), (t.IsColor("G"), t.IsColor("W"))),
    ((t.Grant, t.LoseKeyword, t.LoseAllAbilities), (t.HasKeyword("flying"),)),
    ((t.SetPT, t.AddPT, t.SwitchPT), (t.IsType("artifact"),)),
)
_INSTANT = t.Face("", ("R",), "R", types=("instant",))


@cache
def _has(node, kinds):
    return any(isinstance(each, kinds) for each in descendants(node))


def _is_loose(node):
    return not _has(node, _BOUND + _ANNOUNCED)


def _slot(parent, field, node, outer):
    """Where a node stands. A filter or a reference may be of players or of objects, so its whole way down counts."""
    sort = next((sort for sort in _SORTS if isinstance(node, sort)), None)
    if sort:
        return (sort.__name__,)
    way = outer if isinstance(parent, t.Filter | t.Ref) else ()
    about = [when.kind for when in (parent, getattr(parent, "when", None)) if isinstance(when, t.When)]
    own = [node.kind] if isinstance(node, t.When) and not isinstance(parent, t.Triggered) else []
    return (*way, type(parent).__name__, field, *about, *own)


@cache
def _joints(node, outer=()):
    """The slots below a node at which a part can be taken out or put in, each with the part that is there."""
    found = []
    for field, value in () if isinstance(node, _RIGID) else zip(node.fields, node.values, strict=True):
        for child in value if isinstance(value, tuple) else (value,):
            if isinstance(child, Node):
                slot = _slot(node, field, child, outer)
                fixed = isinstance(child, t.InZone | t.Ability | t.Face) or not _is_loose(child)
                fixed = fixed or (field == "among" and isinstance(child, t.Happened))
                leans = isinstance(child, t.When) and _has(node, _BOUND)
                found += [] if fixed or leans else [(slot, child)]
                found += _joints(child, slot)
    is_defining = isinstance(node, t.Static) and node.defining  # and so about its own object alone (604.3a)
    return tuple(joint for joint in found if not (is_defining and joint[1] is t.This()))


class Parts:
    """Each list is sorted by kind, so that a rare kind is drawn as often as a common one."""

    def __init__(self, cards):
        slots = defaultdict(lambda: defaultdict(dict))
        for face in (face for card in cards for face in card.faces):
            for ability in face.abilities:
                for slot, part in (*_joints(ability), *self._wholes(face, ability)):
                    slots[slot][type(part)][part] = None
        self._slots = {slot: [list(parts) for parts in kinds.values()] for slot, kinds in slots.items()}

    @staticmethod
    def _wholes(face, ability):
        if {"creature", "artifact", "enchantment", "land"}.intersection(face.types) and not _has(ability, t.Host):
            yield "ability", ability
        if isinstance(ability, t.SpellEffect | t.Activated) and not _has(ability.effect, _BOUND):
            yield "whole effect", ability.effect
        if isinstance(ability, t.Activated) and not _has(ability, (*_BOUND, t.LoyaltyCost, t.Target)):
            yield "activated", ability
        if isinstance(ability, t.Triggered) and not _has(ability.but(effect=t.Steps(())), _BOUND):
            yield "triggered", ability
        if isinstance(ability, t.Static) and isinstance(ability.effect, t.Modify) and not ability.defining:
            yield "modify", ability

    def draw(self, rng, slot):
        return rng.choice(rng.choice(self._slots[slot]))

    def grafted(self, rng, ability):
        """With one part swapped for another that some card has in such a place."""
        joints = [joint for joint in _joints(ability) if joint[0] in self._slots]
        if not joints:
            return ability
        slot, old = rng.choice(joints)
        return _swapped(ability, slot, old, self.draw(rng, slot))

    def effect(self, rng):
        first = self.draw(rng, "whole effect")
        if isinstance(first, t.Modal):
            return first
        more, condition = self.draw(rng, ("Effect",)), self.draw(rng, ("Condition",))
        tails = [more, more, t.May(more), t.If(condition, more), t.Repeat(2, more)]
        return rng.choice([first, more, t.Steps((first, rng.choice(tails))), t.Steps((rng.choice(tails), first))])

    def ability(self, rng):
        match rng.randrange(6):
            case 0:
                return self.draw(rng, "activated").but(effect=self.effect(rng))
            case 1:
                return self.draw(rng, "triggered").but(effect=self.effect(rng))
            case 2:
                static = self.draw(rng, "modify")
                changed = static.but(effect=static.effect.but(changes=(self.draw(rng, ("Change",)),)))
                return rng.choice([changed, static.but(condition=self.draw(rng, ("Condition",)))])
            case 3:
                return self.draw(rng, "ability")
        return self.grafted(rng, self.draw(rng, "ability"))

    def card(self, rng, name):
        if rng.random() < 0.25:
            return Card(name, (_INSTANT.but(name=name, abilities=(t.SpellEffect(self.effect(rng)),)),))
        abilities = tuple(self.ability(rng) for _ in range(rng.randint(1, 2)))
        return Card(name, (rng.choice(_BODIES).but(name=name, abilities=abilities),))

    def sweeping(self, rng, name, layer):
        """A permanent that changes all permanents of some sort, in one of `LAYERS`."""
        kinds, tests = layer
        alike = rng.choice([parts for parts in self._slots["Change",] if isinstance(parts[0], kinds)])
        read = [each for each in alike if any(t.IsType(word) in tests for word in getattr(each, "names", ()))]
        change = rng.choice(rng.choice([alike, read, read]) or alike)
        test = rng.choice([t.IsType("creature"), *tests, t.Not(tests[0])])
        static = t.Static(t.Modify(t.Each(t.AllOf((t.InZone("battlefield"), test))), (change,)))
        return Card(name, (rng.choice(_BODIES[1:]).but(name=name, abilities=(static,)),))

    def variant(self, rng, card):
        """The card, under its own name, with a graft in one of its abilities."""
        front, *others = card.faces
        abilities = list(front.abilities)
        if abilities:
            place = rng.randrange(len(abilities))
            abilities[place] = self.grafted(rng, abilities[place])
        return Card(card.name, (front.but(abilities=tuple(abilities)), *others), card.layout, card.identity)


def _swapped(node, slot, old, new, outer=()):
    def changed(field, child):
        if isinstance(child, tuple):
            return tuple(changed(field, each) for each in child)
        if not isinstance(child, Node):
            return child
        here = _slot(node, field, child, outer)
        return new if (here, child) == (slot, old) else _swapped(child, slot, old, new, here)

    return node if isinstance(node, _RIGID) else type(node)(*map(changed, node.fields, node.values))


def without_kind(card, kind):
    """The card with each node of this kind replaced by one that says nothing."""
    silent = {
        t.Ability: t.BeforeTheGame("nothing"),
        t.Effect: t.Steps(()),
        t.Cost: t.ManaCost(()),
        t.Change: t.AddColors(""),
        t.Continuous: t.Modify(t.Together(()), ()),
        t.Replacement: t.AsEnters(t.Steps(())),
        t.Condition: t.AllTrue(()),
        t.Ref: t.Together(()),
        t.ManaTypes: t.TheseTypes(""),
    }
    quiet = next((node for sort, node in silent.items() if issubclass(kind, sort)), None)
    faces = rewrite(card.faces, lambda node: quiet if type(node) is kind else node)
    return Card(card.name, faces, card.layout, card.identity)
