"""Keyword actions (701) that stand for other instructions, and emblems."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import UNNUMBERED, Mention, Subject, WhereX, is_single
from apnap.cards.grammar.build import CREATURE, ON_FIELD, THIS, YOU, YOUR_CREATURE, all_of, steps, times
from apnap.cards.grammar.instructions.tokens import described_token
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.verbs import verb
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone
from apnap.model.node import Node, descendants, find
from apnap.model.types import CREATURE_TYPES

_GROWTH = "+1/+1"

verb("proliferate")(lambda: t.Proliferate(Subject()))
rule("action", "explore(s)")(lambda: t.Explore(Subject()))
rule("action", "connive(s) [<number>]")(lambda count: t.Connive(Subject(), 1 if count is None else count))
rule("order", "monstrosity <number>")(t.BecomeMonstrous)
phrases("state", {"monstrous": t.Status("monstrous")})
phrases("happening", {"becomes monstrous": t.When(EventKind.MONSTROUS, subject=t.Is(Subject()))})
phrases(
    "happening",
    {f"{kind}(s)": t.When(kind, subject=t.Is(Subject())) for kind in (EventKind.EXPLORE, EventKind.CONNIVE)},
)
phrases("doing", {"proliferate(s)": t.When(EventKind.PROLIFERATE)})


@rule("order", "bolster <number>")
def bolster(count: t.Amount) -> t.Effect:
    """701.39a. The creature is chosen first, whether or not it can have counters."""
    negated = t.Greatest(times(-1, t.Stat("toughness", t.Candidate())), t.Each(YOUR_CREATURE))
    frailest = all_of(YOUR_CREATURE, t.Measures("toughness", "==", times(-1, negated)))
    return t.PutCounters(t.Labelled("bolstered creature", t.Chosen(frailest)), _GROWTH, count)


@rule("order", "support <@> <number>")
def support(at: int, count: t.Amount) -> t.Effect:
    """701.41a. A spell is no creature on the battlefield, so "other" is true of it too."""
    others = t.Target(UNNUMBERED, all_of(ON_FIELD, CREATURE, t.Not(t.Is(THIS))), 0, count)
    return t.PutCounters(Mention(others, at, "many"), _GROWTH)


@rule("order", "amass <types> <number>")
def amass(subtype: str, count: t.Amount) -> t.Effect | None:
    """701.47a."""
    token = described_token(None, (0, 0), "B", (subtype, "army", "creature"))
    if token is None or subtype not in CREATURE_TYPES:
        return None
    armies, army = all_of(YOUR_CREATURE, t.IsType("army")), t.Role("amassed army")
    noted = () if isinstance(count, int) else (t.NoteAmount("amassed", count),)  # before there is a token to count
    return steps(
        *noted,
        t.If(t.Untrue(t.Exists(t.Each(armies))), t.CreateTokens(token)),
        t.PutCounters(t.Labelled(army.name, t.Chosen(armies)), _GROWTH, t.AmountThisWay("amassed") if noted else count),
        t.If(t.Fits(army, t.Not(t.IsType(subtype))), t.Apply(t.Modify(army, (t.AddTypes((subtype,)),)))),
    )


# Doubling (701.10)


def _doubled(what: t.Ref, which: str, duration: t.Duration) -> t.Effect:
    more = (t.Stat(name, t.Candidate()) if name in which else 0 for name in ("power", "toughness"))
    return t.Apply(t.Modify(what, (t.AddPT(*more),)), duration)


_SIZES = "<=power|toughness|power and toughness>"
rule("order", f"double <object's> {_SIZES} <duration>")(_doubled)
rule("order", f"double the {_SIZES} of <objects> <duration>")(lambda which, what, until: _doubled(what, which, until))
rule("order", "double the number of <counter_kind> counters on <objects>")(lambda kind, on: t.Double(on, kind))
rule("order", "double the number of each kind of counter on <objects>")(t.Double)
rule("order", "put <object's> counters on <objects>")(t.CopyCounters)


@rule("order", f"triple <object's> {_SIZES} <duration>")
def tripled(what: t.Ref, which: str, duration: t.Duration) -> t.Effect:
    """701.11b."""
    more = (times(2, t.Stat(name, t.Candidate())) if name in which else 0 for name in ("power", "toughness"))
    return t.Apply(t.Modify(what, (t.AddPT(*more),)), duration)


# Exchanges (701.12)


@rule("order", "exchange control of <objects>")
def exchange_control(what: t.Ref) -> t.Effect | None:
    if isinstance(what, t.Together):
        is_a_pair = len(what.parts) == 2 and all(map(is_single, what.parts))
    else:
        is_a_pair = (
            isinstance(what, Mention) and isinstance(what.ref, t.Target) and what.ref.least == what.ref.most == 2
        )
    return t.ExchangeControl(what) if is_a_pair and t.InZone(Zone.STACK) not in descendants(what) else None


@rule("order", "exchange life totals with <player>")
def exchange_life(other: t.Ref) -> t.Effect:
    return t.ExchangeLife(t.Together((YOU, other)))


@rule("clause", "<@> two target players exchange life totals")
def targets_exchange_life(at: int) -> t.Effect:
    return t.ExchangeLife(Mention(t.Target(UNNUMBERED, t.IsPlayer(), 2, 2), at, "many"))


# Emblems (114)


@verb("get an emblem with <granted>")
def emblem(abilities: tuple[t.Ability, ...]) -> t.Effect | None:
    """Its abilities work in the command zone (114.4)."""
    placed = [ability.but(zones=(Zone.COMMAND,)) for ability in abilities if _is_ordinary(ability)]
    return t.Emblem(tuple(placed), Subject()) if len(placed) == len(abilities) else None


def _is_ordinary(ability: Node) -> bool:
    has_no_open_x = not find(ability, t.X) or bool(find(ability, WhereX))
    return isinstance(ability, t.Static | t.Triggered) and ability.zones == t.ON_BATTLEFIELD and has_no_open_x


rule("object", "<@> this emblem")(lambda at: Mention(THIS, at))
