"""Flipping several coins, or one for each of several (705); and rolling several dice (706)."""

from __future__ import annotations

from apnap.cards.grammar.binding.placeholders import Mention, Subject, is_single
from apnap.cards.grammar.build import all_of, times
from apnap.cards.grammar.instructions.clauses import SCALED, for_each
from apnap.cards.grammar.instructions.sentences import Passage, Sentence, link
from apnap.cards.grammar.parser import phrases, rule
from apnap.cards.grammar.phrases.comparisons import Comparison
from apnap.cards.grammar.phrases.verbs import verb
from apnap.cards.grammar.triggers.events import Trigger
from apnap.model import tree as t
from apnap.model.enums import EventKind
from apnap.model.node import find

_WON, _LOST = t.Luck("flips won"), t.Luck("flips lost")

# Coins

phrases("order", {"flip a coin until you lose a flip": t.FlipCoins(None, Subject())})
verb("flip <count> coins")(lambda count: t.FlipCoins(count, Subject()))
rule("clause", "<player> flips a coin", penalty=1)(lambda who: t.FlipCoins(1, who))
rule("order", "flip a coin", penalty=2)(lambda: t.FlipCoins(1, Subject()))
rule("fact", "you <=win|lose> the flip", penalty=2)(lambda end: t.Compare(_WON if end == "win" else _LOST, ">=", 1))
phrases("tally", {"flip(s) you (win|won)": _WON, "flip(s) you (lose|lost)": _LOST})
phrases("doing", {"win(s) a coin flip": t.When(EventKind.FLIP, tags=("won",))})
phrases("doing", {"lose(s) a coin flip": t.When(EventKind.FLIP, tags=("lost",))})


@rule("fact", "you (win|won) <bound> flips [this way]")
def won_flips(bound: Comparison) -> t.Condition:
    return t.Compare(_WON, *bound)


rule("fact", "you won <integer> flips this way")(lambda count: won_flips(("==", count)))


@rule(
    "sentence",
    "if (they <=win|lose>|that player <=wins|loses>|the player <=wins|loses>) the flip , <statement_of_effect>",
)
def after_their_flip(result: str, effect: t.Effect) -> Sentence:
    return Sentence("their flip", effect, t.Compare(_WON if result.startswith("win") else _LOST, ">=", 1))


@link("their flip")
def _their_flip(passage: Passage, sentence: Sentence) -> Passage | None:
    assert sentence.condition
    is_flipped = any(isinstance(part, t.FlipCoins) and part.count == 1 for part in passage.parts)
    return Passage((*passage.parts, t.If(sentence.condition, sentence.effect)), "then") if is_flipped else None


@rule("sentence", "when you <=win|lose> the flip , <clauses>")
def when_flipped(result: str, effect: t.Effect) -> Sentence:
    return Sentence("if", t.Reflexive(t.Triggered((), effect)), t.Compare(_WON if result == "win" else _LOST, ">=", 1))


@rule("order", "flip a coin for <objects>")
@rule("clause", "<players> flips a coin")
def coin_for_each(of: t.Ref) -> t.Effect | None:
    return t.CoinForEach(of.ref) if isinstance(of, Mention) and not is_single(of) else None


phrases("qualifier", {"whose coin comes up tails": t.Is(t.Role("tails"))})


@rule("players", "<@> each <player_noun> whose coin comes up tails")
def those_with_tails(at: int, among: t.Filter) -> t.Ref:
    return Mention(t.Each(all_of(among, t.Is(t.Role("tails")))), at, "each")


# Dice

phrases("doing", {"roll(s) a die": t.When(EventKind.ROLL)})
rule("doing", "roll(s) (a|an) <integer>")(lambda result: t.When(EventKind.ROLL, at_least=result, at_most=result))
rule("doing", "roll(s) (a|an) <integer> or higher")(lambda least: t.When(EventKind.ROLL, at_least=least))


@rule("event", "<some_player> roll(s) one or more dice")
def rolls_dice(player: t.Filter) -> Trigger:
    return Trigger((t.When(EventKind.ROLL, player=player),), batched=True)


phrases("dice", {"six-sided dice": 6, **{f"d{sides}": sides for sides in (4, 6, 8, 10, 12, 20)}})
rule("order", "roll <number> <dice>")(t.RollDice)
rule("order", "roll two <dice> and choose one result")(lambda sides: t.RollDice(2, sides, one_is_chosen=True))
phrases("tally", {f"{kind} result(s)": t.Luck(f"{kind} results") for kind in ("odd", "even", "different")})
phrases(
    "amount",
    {
        "that result": t.Luck("chosen result"),
        "the other result": t.Luck("other result"),
        "the total of those results": t.Luck("total"),
    },
)


@rule("instruction", "for each <tally> , <clause>", penalty=1)
def for_each_outcome(count: t.Amount, effect: t.Effect) -> t.Effect | None:
    """Such a tally brings in nothing for a pronoun to mean, so the instruction is the same each time."""
    if not isinstance(count, t.Luck | t.AmountThisWay) or any((find(effect, t.Target), find(effect, t.Chosen))):
        return None
    if isinstance(effect, t.CreateTokens):
        return effect.but(count=times(effect.count, count))
    if isinstance(effect, t.Apply) and isinstance(effect.effect, t.Modify):
        match effect.effect.changes:
            case [t.AddPT(power=int(power), toughness=int(toughness))]:
                bonus = t.AddPT(times(power, count), times(toughness, count))
                return effect.but(effect=effect.effect.but(changes=(bonus,)))
    return for_each(effect, count) if type(effect) in SCALED else None
