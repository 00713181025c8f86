"""`apnap rules`"""

from __future__ import annotations

import textwrap
from collections import Counter
from typing import Annotated

import typer

from apnap.cli.options import Json, Without
from apnap.cli.terminal import emit_json, say
from apnap.model.errors import Invalid

app = typer.Typer(help="List the rules that are modelled, show one, or check them against each other.")

_STYLES = {"modelled": "good", "refused": "open", "no_effect": "faint"}


@app.callback(invoke_without_command=True)
def rules(context: typer.Context, as_json: Json = False) -> None:
    """List the rules that are modelled, show one, or check them against each other."""
    if context.invoked_subcommand is not None:
        return
    from apnap.verify.rules.catalogue import constraints, procedures
    from apnap.verify.rules.edition import edition

    if as_json:
        for rule in constraints():
            row = {"rule": rule.number, "constraint": rule.name, "restated": rule.numbers[1:], "text": rule.paraphrase}
            emit_json({"version": 1, **row})
        for number in procedures():
            emit_json({"version": 1, "rule": number, "constraint": None, "restated": [], "text": None})
        return
    say((f"Named constraints (Comprehensive Rules of {edition().effective})", "strong"))
    for rule in constraints():
        also = f" (also {', '.join(rule.numbers[1:])})" if len(rule.numbers) > 1 else ""
        say(f"  {rule.number:<9} {rule.paraphrase}", (also, "faint"))
    say()
    say(("Procedures, which the engine follows and cites in lines of play", "strong"))
    for line in textwrap.wrap(" ".join(procedures()), 116):
        say(f"  {line}")


@app.command()
def show(number: Annotated[str, typer.Argument(metavar="RULE", help="A rule number, such as 603.3b.")]) -> None:
    """Print a rule's paraphrase, its constraint as SMT-LIB, and the bundled scenarios that rest on it."""
    from apnap.cli.batch import gather
    from apnap.constraints.registry import rules_numbered
    from apnap.notation.scenario import Scenario
    from apnap.verify.rules import catalogue
    from apnap.verify.smt import smtlib

    number = number.strip().lower().rstrip(".")
    try:
        named = rules_numbered([number])
    except Invalid:
        if number not in catalogue.procedures():
            raise
        say(f"{number} is a procedure that the engine follows. It is no named constraint, so it has no formula.")
        return
    library = [document for document in gather(None) if isinstance(document, Scenario)]
    for rule in (each for each in catalogue.constraints() if each in named):
        say((f"{', '.join(rule.numbers)}  {rule.name}", "strong"))
        say(rule.paraphrase)
        resting = list(catalogue.resting_on(rule, library))
        samples = ((scenario, catalogue.sample_formula(rule, scenario)) for scenario in resting)
        sample = next(((scenario, formula) for scenario, formula in samples if formula is not None), None)
        if sample is not None:
            say()
            say(smtlib.comment(f"As it applies in {sample[0].id}"))
            for line in (*smtlib.declarations(sample[1]), smtlib.assertion(sample[1], f"rule {rule.number}")):
                say(line)
        say()
        say(("Refuted without it", "strong"))
        for scenario in resting:
            say(f"  {scenario.id}  ", (scenario.title or "", "faint"))
        say()


@app.command()
def coverage(as_json: Json = False) -> None:
    """Say how each numbered rule of the rulebook stands, and which bundled scenarios test it."""
    from apnap.cli.batch import gather
    from apnap.notation.scenario import Scenario
    from apnap.verify import ledger
    from apnap.verify.rules.edition import edition

    library = [document for document in gather(None) if isinstance(document, Scenario)]
    standings = ledger.coverage(library)
    for rule, status, note, scenarios in standings:
        if as_json:
            emit_json({"version": 1, "rule": rule, "status": status, "note": note, "scenarios": scenarios})
        else:
            tested = f"  (scenarios: {len(scenarios)})" if scenarios else ""
            say(f"{rule:<9} ", (f"{status:<10}", _STYLES[status]), note, (tested, "faint"))
    if not as_json:
        times = Counter(standing.status for standing in standings)
        examples = set(map(ledger.example_of, library)) - {None}
        say()
        statuses = ", ".join(f"{times[status]:,} {status}" for status in ledger.Status)
        say(f"{len(standings):,} rules of {edition().effective}, model-labelled: {statuses}")
        cited, every = sum(bool(each.scenarios) for each in standings), sum(edition().examples.values())
        say(f"Bundled scenarios test {cited:,} rules, and {len(examples)} of the {every} examples")


@app.command()
def check(without: Without = None) -> None:
    """Check the named constraints against each other, on wholly symbolic states."""
    from apnap.constraints.registry import rules_numbered
    from apnap.verify.rules.consistency import examine
    from apnap.verify.rules.laws import LAWS

    dropped, broken = rules_numbered(number.strip().lower() for number in without or ()), 0
    for law in LAWS:
        finding = examine(law, dropped)
        numbers = ", ".join(dict.fromkeys(rule.number for rule in finding.rules))
        if finding.state is None:
            say(("holds", "good"), f"  {finding.statement}", (f"  ({numbers})", "faint"))
            continue
        broken += 1
        say(("fails", "bad"), f"  {finding.statement}")
        say(f"  minimal conflicting set: {numbers}" if numbers else "  no constraint is left that would ensure it")
        say("  in the state: " + ", ".join(f"{name} = {value}" for name, value in sorted(finding.state.items())))
    say(f"{len(LAWS)} laws, {broken} broken")
    raise typer.Exit(1 if broken else 0)
