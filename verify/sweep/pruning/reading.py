"""What abilities, steps and claims can read of the cards around them, and what they can change, as a set of words.

| word | meaning |
| --- | --- |
| `type T`, `keyword K`, `name N` | something asks for this type, keyword or name |
| `colors`, `power`, `toughness`, `mana_value`, `counters` | something may read this of any object |
| `zone Z`, `any zone` | something may look at the cards in this zone |
| `keywords`, `any type` | something may ask for any keyword, or any type |
| `speed`, `blessing`, `visible_to`, `colors of the board` | something may read this |
| `commanders` | some card is one |
| `size` | the power or toughness of some object of the board may matter |
| `modifies`, `becomes T`, `recolors`, `control` | an object may change: gain this type, a colour, a controller |
| `targets`, `enchants`, `attaches`, `requires` | something targets, is an Aura, attaches, or forces combat |
| `could_produce`, alone or `of lands` or `of the board` | the mana abilities of such objects may be looked at |
| `anyone pays`, `costs mana` | mana abilities may be used |
| `step K`, `open combat` | the script has a step of this kind, or leaves a declaration open |
| `illegal` | a step may be illegal, as it stands or for some of the objects that it names |
| `EVERYTHING` | there is a kind of node that is not accounted for here, so nothing may be assumed |
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache

from apnap.cards.names import fold
from apnap.model import tree as t
from apnap.model.node import Node, descendants
from apnap.notation import expressions as e
from apnap.notation.scenario import CardName, Scenario, Step
from apnap.verify.scenario.lookup import read_expressions

EVERYTHING = "everything"
SIZE = frozenset({"size", "power", "toughness"})
_FRAIL = frozenset({"size", "toughness"})
_COUNTS = (t.Count, t.CountersOn, t.Distinct, t.PartySize, t.NotNegative, t.Speed)

# These look at other objects only through the nodes below them, or in the ways that `_words` lists. A kind that is
# missing costs a sweep time and never a finding, so add one only when that is certain.
ACCOUNTED_FOR = frozenset(
    """
    Face When Duration SpellEffect Activated Triggered StateTriggered Static Keyword AdditionalCost AlternativeCost
    Morph Suspend BeforeTheGame
    X Count Stat CountersOn Greatest Plus Times Half EventAmount AmountThisWay TimesPaid Happened
    Compare Exists Fits AllTrue AnyTrue Untrue DuringStep
    Modify SetController AddTypes SetTypes RemoveTypes SetColors AddColors Grant LoseKeyword LoseAllAbilities SetPT
    AddPT SwitchPT Forbid Require Limit Replace CostChange PlayerHas TriggersAgain NoTriggers
    ManaCost TapSymbol UntapSymbol PayLife LoyaltyCost Perform
    Steps If May Attempt MayPay Modal OneOf ForEach FlipCoin Choose Select Delayed Apply Move Destroy Sacrifice Tap
    Untap PutCounters RemoveCounters MoveCounter CreateTokens Attach Manifest Regenerate Regenerated Transform
    CounterSpell CastFree Damage Fight GainLife LoseLife SetLife WinGame LoseGame Draw Discard Mill Scry Surveil
    Reveal Search Shuffle
    AllOf AnyOf Not InZone IsObject IsPlayer Opponent Is IsType IsColor Named HasKeyword HasCounter Status
    ControlledBy OwnedBy AttachedTo Measures Satisfies
    TheseTypes ColorsAmong CouldProduce CommanderIdentity ChosenColor TypesProduced AddMana AddManaOfType
    This You Target Targeted Each Chosen Host ControllerOf OwnerOf Role Candidate ThisWay ExiledWithThis TopOfLibrary
    ActivePlayer DefendingPlayer ChosenPlayer Together
    Instead Skip Scale ChangeAmount Prevent Redirect ChangeDestination ChangeMana AlsoCreate EntersTapped
    EntersWithCounters EntersUnderControl AsEnters ReplaceEntry EntersUntapped LifeFloor
    StartingLife Ordinal Rest Those Labelled EachMay AtOnce Repeat NoteAmount Reflexive RollDie RemoveDamage Divided
    EitherCost XAtLeast XPaidWith OnlyOnce OnlyAsInstant CastOnlyIf MoreModes Escalate PricedMode Paid AddEachType
    Recolor ReachesChapter BlockerCount ExtraBlocks BlocksAnyNumber IgnoresDefender Toxic RemoveFromCombat Attacking
    Blocking BlockedBy WouldDefend Devotion BoundTo TimeIs StartsEngines Ascends Blessed SeesTop ClassLevel
    NotNegative Speed Pair PairedWith HasChosen ChosenColorIs Shares Distinct PartySize
    """.split()  # noqa: SIM905
)
_STATS = frozenset({"power", "toughness", "mana_value", "colors", "life"})
_STATUSES = frozenset(
    {
        *("card", "token", "spell", "ability", "activated_ability", "triggered_ability", "permanent_card", "tapped"),
        *("face_down", "attacking", "blocking", "blocked", "unblocked", "commander", "enchanted", "equipped"),
        "modified",
    }
)
# The keywords that the engine knows by name, by what makes it look for them.
KEYWORD_OCCASIONS = {
    **dict.fromkeys(("defender", "double strike", "first strike", "flying", "landwalk", "menace"), "combat"),
    **dict.fromkeys(("reach", "trample", "vigilance"), "combat"),
    **dict.fromkeys(("deathtouch", "infect", "lifelink", "wither"), "dealing damage"),
    **dict.fromkeys(("hexproof", "shroud"), "targeting"),
    **{name: name for name in ("enchant", "flash", "haste", "indestructible", "protection")},
}
_PLAIN_WORDS: dict[type, frozenset[str]] = {
    **dict.fromkeys((t.IsColor, t.ColorsAmong), frozenset({"colors"})),
    **dict.fromkeys((t.SetColors, t.AddColors), frozenset({"recolors"})),
    **dict.fromkeys((t.CountersOn, t.HasCounter, t.RemoveCounters, t.MoveCounter), frozenset({"counters"})),
    **dict.fromkeys((t.ManaCost, t.CostChange), frozenset({"costs mana"})),
    **dict.fromkeys((t.MayPay, t.CastFree), frozenset({"anyone pays"})),
    **dict.fromkeys((t.Fight, t.SwitchPT), SIZE),
    t.SetController: frozenset({"control"}),
    t.PartySize: frozenset({"any type"}),
    t.Speed: frozenset({"speed"}),
    t.Blessed: frozenset({"blessing"}),
    t.Devotion: frozenset({"mana_value"}),
    t.Modify: frozenset({"modifies"}),
    t.Attach: frozenset({"attaches"}),
    t.Require: frozenset({"requires"}),
}
# What is read to compare objects in one respect, or to compare one with what was chosen.
_RESPECTS = {
    **dict.fromkeys(("type", "card type", "permanent type", "creature type"), ("any type",)),
    **dict.fromkeys(("land type", "basic land type"), ("any type",)),
    "color": ("colors",),
}


def never_negative(amount: t.Amount | None) -> bool:
    if isinstance(amount, t.Times):
        return never_negative(amount.left) and never_negative(amount.right)
    return amount >= 0 if isinstance(amount, int) else isinstance(amount, _COUNTS)


@cache
def words_of(tree: Node, added: bool = False) -> frozenset[str]:
    """With `added`, the tree belongs to an added card, so that what it reads of itself it reads of such a card."""
    return frozenset(word for node in descendants(tree) for word in _words(node, added))


def _words(node: Node, added: bool) -> Iterable[str]:
    if type(node).__name__ not in ACCOUNTED_FOR:
        return [EVERYTHING]
    match node:
        case t.IsType(name=name):
            return [f"type {name}"]
        case t.CouldProduce(of=of):
            wanted = getattr(of, "filter", None) if isinstance(of, t.Each) else None
            of_lands = isinstance(wanted, t.AllOf) and t.IsType("land") in wanted.parts
            return ["could_produce of lands" if of_lands else "could_produce"]
        case t.InZone(zone=zone):
            return [f"zone {zone}"]
        case t.Each(filter=wanted) | t.Chosen(filter=wanted) | t.Search(filter=wanted) if not _names_a_zone(wanted):
            return ["any zone"]
        case t.Target(filter=wanted):
            return ["targets"] if _names_a_zone(wanted) else ["targets", "any zone"]
        case t.TopOfLibrary() | t.Scry() | t.Surveil():
            return ["zone library"]
        case t.RemoveTypes(names=names):
            return [f"type {name}" for name in names]
        case t.HasKeyword(name=name) | t.LoseKeyword(name=name):
            return [f"keyword {name}"]
        case t.Named(name=name):
            return [f"name {fold(name)}"]
        case t.Stat(name=stat) | t.Measures(stat=stat):
            elsewhere = added or getattr(node, "of", None) is not t.This()
            return [EVERYTHING] if stat not in _STATS else [*[stat] * elsewhere, *["size"] * (stat in SIZE)]
        case t.HasChosen(what=what) | t.Shares(what=what) | t.Distinct(what=what):
            return _RESPECTS.get(what, [EVERYTHING])
        case t.Status(name="modified"):
            return ["counters"]
        case t.Status(name=name) if name not in _STATUSES:
            return [EVERYTHING]
        case t.Keyword(name=name, means=()) if name not in KEYWORD_OCCASIONS:
            return [EVERYTHING]
        case t.Keyword(name="enchant"):
            return ["enchants"]
        case t.CreateTokens(token=token) if not isinstance(token, t.Face):  # a copy has all abilities anew
            return [EVERYTHING]
        case t.Move(changes=(_, *_)):
            return ["modifies"]
        case t.AddTypes(names=names) | t.SetTypes(names=names):
            return [*(f"becomes {name}" for name in names), *(_FRAIL if "creature" in names else ())]
        case t.AddPT(toughness=change) if not never_negative(change):
            return _FRAIL
        case t.SetPT(toughness=toughness) if toughness is not None:
            return _FRAIL if added or not isinstance(toughness, int) or toughness < 1 else ["size"]
        case t.Face(name=name, toughness=toughness):
            return [f"name {fold(name)}", *["size"] * (toughness is not None and toughness < 1)]
    return _PLAIN_WORDS.get(type(node), ())


def _names_a_zone(wanted: t.Filter) -> bool:
    """Whether all the objects that fit are in zones that it names."""
    if isinstance(wanted, t.AllOf | t.AnyOf):
        return (any if isinstance(wanted, t.AllOf) else all)(map(_names_a_zone, wanted.parts))
    return isinstance(wanted, t.InZone | t.IsPlayer | t.Opponent)


def words_of_scenario(scenario: Scenario) -> Iterator[str]:
    """Of a concrete scenario, but for the text of its cards."""
    for _, _, entry in scenario.entries():
        if entry.damage or any(kind.startswith("-") or "/-" in kind for kind, _ in entry.counters or ()):
            yield "size"
        if entry.commander:
            yield "commanders"
        if isinstance(entry.chosen, str):
            yield f"name {fold(entry.chosen)}"
    for step in scenario.play:
        yield from _words_of_step(step)
    for expression in read_expressions(scenario):
        for node in e.walk(expression.tree):
            yield from _words_of_expression(node)


def _words_of_step(step: Step) -> Iterator[str]:
    yield f"step {step.kind}"
    if step.illegal or any(isinstance(ref, CardName) for ref in step.subjects):
        yield "illegal"
    if step.kind in ("attack", "block") and step.pairs is None:
        yield "open combat"
    paired = [ref for pair in step.pairs or () for ref in pair]
    for ref in (*step.subjects, *(step.targets or ()), *(step.pay or ()), step.source, *paired):
        if isinstance(ref, CardName):
            yield f"name {fold(ref.name)}"
    for inner in step.steps:
        yield from _words_of_step(inner)


def _words_of_expression(node: e.Node) -> Iterator[str]:
    match node:
        case e.Const(str(text)):
            yield from (f"name {fold(text)}", f"zone {text.lower()}")
            yield from (f"type {word}" for word in (text.lower(), *text.lower().split()))
        case e.Call(keywords=keywords):
            computed = (key for key, each in keywords if not isinstance(each, e.Const))
            yield from (f"any {key}" for key in computed if key in ("zone", "type"))
        case e.Method(_, "has"):
            yield "keywords"
        case e.Field(of, name) | e.Method(of, name):
            if name in SIZE:
                yield "size"
            if name in ("could_produce", "colors"):
                yield f"{name} of the board"
            if name == "is_a" and not all(isinstance(each, e.Const) for each in getattr(node, "args", ())):
                yield "any type"
            if name == "visible_to" or not isinstance(of, e.Alias | e.Player):
                yield name
