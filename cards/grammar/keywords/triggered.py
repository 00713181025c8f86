"""Keywords that stand for triggered abilities."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, WhereX
from apnap.cards.grammar.build import (
    CREATURE,
    IS_THIS,
    IS_YOU,
    ON_FIELD,
    OPPONENT,
    THIS,
    YOU,
    YOUR_CREATURE,
    Abilities,
    Costs,
    all_of,
    cards_in,
    dying,
    entering,
    steps,
    times,
    until_end_of_turn,
)
from apnap.cards.grammar.keywords.parts import (
    ANOTHER_CREATURE,
    ATTACKS,
    SUBJECT,
    UPKEEP,
    YOUR_PERMANENT,
    enters_with,
    keyword,
    triggered,
)
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.nouns import Noun
from apnap.model import tree as t
from apnap.model.enums import EventKind, Zone


def _is_single(ref: t.Ref) -> t.Condition:
    return t.Untrue(t.Exists(t.PairedWith(ref)))


_FREE = all_of(YOUR_PERMANENT, CREATURE, t.Satisfies(_is_single(t.Candidate())))
_OTHER_FREE = all_of(_FREE, t.Not(IS_THIS))
_IS_FREE = t.AllTrue((t.Fits(THIS, ON_FIELD), t.Fits(THIS, _FREE)))


def _arrives_on(color: str, types: tuple[str, ...], size: int) -> t.Ability:
    name = " ".join([*map(str.title, types), "Token"])
    bearer = t.Face(name, None, color, (), ("creature",), types, size, size)
    return triggered(entering(), steps(t.CreateTokens(bearer), t.Attach(THIS, t.ThisWay("created"))))


_SOULBOND = (
    triggered(entering(), t.May(t.Pair(t.Chosen(_OTHER_FREE))), t.AllTrue((_IS_FREE, t.Exists(t.Each(_OTHER_FREE))))),
    triggered(
        entering(all_of(ANOTHER_CREATURE, t.ControlledBy(YOU))),
        t.May(t.Pair(SUBJECT)),
        t.AllTrue((_IS_FREE, t.Fits(SUBJECT, _FREE))),
    ),
)


# Keywords that stand alone


def _returns_with(counter: str) -> t.Ability:
    back = t.Move(THIS, Zone.BATTLEFIELD, owners_control=True, counters=((counter, 1),))
    return triggered(dying(), back, t.Compare(t.CountersOn(SUBJECT, counter), "==", 0))


_OTHER_ATTACKERS = all_of(ON_FIELD, CREATURE, t.Status("attacking"), t.Not(IS_THIS))
_GERM = t.Face("Phyrexian Germ Token", None, "B", (), ("creature",), ("phyrexian", "germ"), 0, 0)
_IS_BIGGER = t.AnyTrue(tuple(t.Compare(t.Stat(s, SUBJECT), ">", t.Stat(s, THIS)) for s in ("power", "toughness")))
_OUTGROWS = t.AllTrue((t.Fits(THIS, CREATURE), t.Fits(SUBJECT, CREATURE), _IS_BIGGER))  # 702.100c
_EVOLVES = t.KeywordCounters(THIS, "+1/+1", keyword="evolve")
_WEAKER_ATTACKER = all_of(ON_FIELD, CREATURE, t.Status("attacking"), t.Measures("power", "<", t.Stat("power", THIS)))

_OUTSPENT = t.AnyTrue(tuple(t.Compare(t.Paid("mana", SUBJECT), ">", t.Stat(s, THIS)) for s in ("power", "toughness")))

_MEANINGS: dict[str, tuple[t.Ability, ...]] = {
    "battle cry": (triggered(ATTACKS, until_end_of_turn(t.Each(_OTHER_ATTACKERS), t.AddPT(1, 0))),),
    "evolve": (triggered(entering(all_of(CREATURE, t.ControlledBy(YOU))), _EVOLVES, _OUTGROWS),),
    "exalted": (
        triggered(
            t.When(EventKind.ATTACK, subject=YOUR_CREATURE, tags=("alone",)),
            until_end_of_turn(SUBJECT, t.AddPT(1, 1)),
        ),
    ),
    "extort": (
        triggered(
            t.When(EventKind.CAST, player=IS_YOU),
            t.MayPay(
                (t.ManaCost(("W/B",)),),
                steps(t.LoseLife(1, t.Each(OPPONENT)), t.GainLife(t.AmountThisWay("life_lost"))),
            ),
        ),
    ),
    "flanking": (
        triggered(
            t.When(EventKind.BLOCK, subject=all_of(ON_FIELD, t.Not(t.HasKeyword("flanking"))), source=IS_THIS),
            until_end_of_turn(SUBJECT, t.AddPT(-1, -1)),
        ),
    ),
    "increment": (
        triggered(
            t.When(EventKind.CAST, player=IS_YOU),
            t.PutCounters(THIS, "+1/+1"),
            t.AllTrue((t.Fits(THIS, CREATURE), _OUTSPENT)),
        ),
    ),
    "ingest": (
        triggered(
            t.When(EventKind.DAMAGE, subject=t.IsPlayer(), source=IS_THIS, tags=("combat",)),
            t.Move(t.TopOfLibrary(SUBJECT), Zone.EXILE),
        ),
    ),
    "living weapon": (triggered(entering(), steps(t.CreateTokens(_GERM), t.Attach(THIS, t.ThisWay("created")))),),
    "mentor": (triggered(ATTACKS, t.PutCounters(t.Target(0, _WEAKER_ATTACKER), "+1/+1")),),
    "persist": (_returns_with("-1/-1"),),
    "prowess": (
        triggered(
            t.When(EventKind.CAST, subject=t.Not(CREATURE), player=IS_YOU), until_end_of_turn(THIS, t.AddPT(1, 1))
        ),
    ),
    "undying": (_returns_with("+1/+1"),),
}
phrases("keyword", {name: keyword(name, *means) for name, means in _MEANINGS.items()})

phrases("keyword", {"for mirrodin !": keyword("for mirrodin!", _arrives_on("R", ("rebel",), 2))})


@rule("keyword", "partner with <name>")
def partner_with(name: str) -> Abilities:
    player, found = t.Targeted(0), t.ThisWay("chosen")
    search = t.Search(all_of(cards_in(Zone.LIBRARY, player), t.Named(name)), who=player)
    fetch = steps(search, t.Reveal(found), t.Move(found, Zone.HAND), t.Shuffle(player))
    return keyword("partner", triggered(entering(), t.May(fetch, who=t.Target(0, t.IsPlayer()))))


_ON_ENTERING: dict[str, Abilities] = {
    "exploit": (triggered(entering(), t.May(t.Exploit(t.Chosen(all_of(YOUR_PERMANENT, CREATURE))))),),
    "job select": (_arrives_on("", ("hero",), 1),),
    "soulbond": _SOULBOND,
}
phrases("keyword", {name: keyword(name, *means) for name, means in _ON_ENTERING.items()})


# Keywords with a number


@rule("keyword", "bushido <integer>")
@rule("keyword", "bushido x , where x is <own_amount>", penalty=-1)
def bushido(size: t.Amount) -> Abilities:
    events = (t.When(EventKind.BLOCKS, subject=IS_THIS), t.When(EventKind.BLOCKED, subject=IS_THIS))
    return keyword("bushido", t.Triggered(events, until_end_of_turn(THIS, t.AddPT(size, size))))


@rule("keyword", "afflict <integer>")
def afflict(life: int) -> Abilities:
    return keyword(
        "afflict", triggered(t.When(EventKind.BLOCKED, subject=IS_THIS), t.LoseLife(life, t.DefendingPlayer()))
    )


@rule("keyword", "annihilator <integer>")
@rule("keyword", "annihilator x , where x is <own_amount>", penalty=-1)
def annihilator(count: t.Amount) -> Abilities:
    victims = t.Chosen(all_of(ON_FIELD, t.ControlledBy(t.Role("chooser"))), count, count, t.DefendingPlayer())
    return keyword("annihilator", triggered(ATTACKS, t.Sacrifice(victims, t.DefendingPlayer())))


@rule("keyword", "afterlife <integer>")
def afterlife(count: int) -> Abilities:
    spirit = t.Face("Spirit Token", None, "WB", (), ("creature",), ("spirit",), 1, 1, abilities=keyword("flying"))
    return keyword("afterlife", triggered(dying(), t.CreateTokens(spirit, count)))


@rule("keyword", "soulshift <integer>")
def soulshift(most: int) -> Abilities:
    spirit = all_of(cards_in(Zone.GRAVEYARD, YOU), t.IsType("spirit"), t.Measures("mana_value", "<=", most))
    return keyword("soulshift", triggered(dying(), t.May(t.Move(t.Target(0, spirit), Zone.HAND))))


phrases("modular_count", {"— sunburst": t.Paid("colors of mana")})  # 702.44c


@rule("keyword", "modular <integer>", "modular <modular_count>")
def modular(count: t.Amount) -> Abilities:
    heir = t.Target(0, all_of(ON_FIELD, t.IsType("artifact"), CREATURE))
    bequest = t.May(t.PutCounters(heir, "+1/+1", t.CountersOn(SUBJECT, "+1/+1")))
    return keyword("modular", enters_with("+1/+1", count), triggered(dying(), bequest))


@rule("keyword", "fabricate <integer>")
def fabricate(count: int) -> Abilities:
    servo = t.Face("Servo Token", None, "", (), ("artifact", "creature"), ("servo",), 1, 1)
    choice = t.May(t.PutCounters(THIS, "+1/+1", count), otherwise=t.CreateTokens(servo, count))
    return keyword("fabricate", triggered(entering(), choice))


@rule("keyword", "fading <integer>")
def fading(count: int) -> Abilities:
    fade = t.Attempt(t.RemoveCounters(THIS, "fade"), otherwise=t.Sacrifice(THIS))
    return keyword("fading", enters_with("fade", count), triggered(UPKEEP, fade))


@rule("keyword", "hideaway <integer>")
def hideaway(count: int) -> Abilities:
    return keyword("hideaway", t.Triggered((entering(),), t.Hideaway(count)))


# Keywords with a cost


@rule("keyword", "ward <keyword_cost>")
def ward(costs: Costs) -> Abilities:
    tax = t.MayPay(costs, otherwise=t.CounterSpell(t.Role("source")), who=t.Role("player"))
    return keyword("ward", triggered(t.When(EventKind.TARGET, subject=IS_THIS, player=OPPONENT), tax))


@rule("keyword", "ward {x} , where x is <own_amount>", penalty=-1)
def ward_for_an_amount(amount: t.Amount) -> Abilities:
    """X is worked out as the ability resolves (702.21b)."""
    tax = t.MayPay((t.ManaCost(("X",)),), otherwise=t.CounterSpell(t.Role("source")), who=t.Role("player"))
    return keyword("ward", triggered(t.When(EventKind.TARGET, subject=IS_THIS, player=OPPONENT), WhereX(tax, amount)))


def _several(action: t.Effect, count: t.Amount) -> t.Effect | None:
    """The sacrifice of one permanent, made of so many."""
    if not isinstance(action, t.Sacrifice):
        return None
    what = action.what.ref if isinstance(action.what, Mention) else action.what
    if not isinstance(what, t.Chosen) or (what.least, what.most) != (1, 1):
        return None
    return action.but(what=what.but(least=count, most=count))


@rule("keyword", "cumulative upkeep <symbol> or <symbol>")
def cumulative_upkeep_of_either(one: str, other: str) -> Abilities | None:
    """A choice of colour for each age counter is what a hybrid symbol gives."""
    hybrid = "/".join((one, other))
    return cumulative_upkeep((t.ManaCost((hybrid,)),)) if {one, other} <= set("WUBRG") else None


phrases("upkeep_draw", {"— draw a card": (t.Perform(t.Draw(1, YOU)),), "— flip a coin": (t.Perform(t.FlipCoins(1)),)})


@rule("keyword", "cumulative upkeep <keyword_cost>", "cumulative upkeep <upkeep_draw>")
def cumulative_upkeep(costs: Costs) -> Abilities | None:
    age = t.CountersOn(THIS, "age")
    owed: list[t.Cost] = []
    for cost in costs:
        if isinstance(cost, t.ManaCost):
            owed.append(cost.but(times=times(cost.times, age)))
        elif isinstance(cost, t.PayLife):
            owed.append(t.PayLife(times(cost.amount, age)))
        elif isinstance(cost, t.Perform) and (sacrifices := _several(cost.action, age)):
            owed.append(t.Perform(sacrifices))
        elif isinstance(cost, t.Perform) and isinstance(cost.action, t.Draw | t.GainLife | t.FlipCoins):
            owed.append(t.Perform(t.Repeat(times=age, effect=cost.action)))
        else:
            return None
    upkeep = steps(t.PutCounters(THIS, "age"), t.MayPay(tuple(owed), otherwise=t.Sacrifice(THIS)))
    return keyword("cumulative upkeep", triggered(UPKEEP, upkeep, t.Fits(THIS, ON_FIELD)))


@rule("keyword", "echo <keyword_cost>")
def echo(costs: Costs) -> Abilities:
    is_new = t.Fits(THIS, t.Status("new_to_its_controller"))
    return keyword("echo", t.Triggered((UPKEEP,), t.MayPay(costs, otherwise=t.Sacrifice(THIS)), is_new))


@rule("keyword", "champion (a|an) <noun>")
def champion(noun: Noun) -> Abilities | None:
    if noun.kind != "permanent":
        return None
    stand_in = t.Move(t.Chosen(all_of(YOUR_PERMANENT, t.Not(IS_THIS), *noun.tests)), Zone.EXILE)
    back = t.Move(t.ExiledWithThis(by_one=True), Zone.BATTLEFIELD, owners_control=True)
    leaves = t.When(EventKind.MOVE, subject=IS_THIS, origin=Zone.BATTLEFIELD)
    return keyword(
        "champion", triggered(entering(), t.May(stand_in, otherwise=t.Sacrifice(THIS))), triggered(leaves, back)
    )


@rule("keyword", "recover <keyword_cost>")
def recover(costs: Costs) -> Abilities:
    choice = t.MayPay(costs, t.Move(THIS, Zone.HAND), t.Move(THIS, Zone.EXILE))
    return keyword("recover", t.Triggered((dying(all_of(CREATURE, t.OwnedBy(YOU))),), choice, zones=(Zone.GRAVEYARD,)))
