"""What is left to do in the ledger, from a checkout: `python -m apnap.verify.ledger [--refusals] [SECTION ...]`."""

from __future__ import annotations

import re
import sys
from pathlib import Path

from apnap.cards.source import open_cards
from apnap.notation.loading import read_scenarios
from apnap.notation.scenario import Scenario
from apnap.verify.ledger import Status, audit, entries, testers

_CHECKOUT = Path(__file__).resolve().parents[2]


def _read(folder: str) -> list[Scenario]:
    return [each for each in read_scenarios(_CHECKOUT / folder) if isinstance(each, Scenario)]


def report(sections: list[str], refusals: bool) -> None:
    wanted = re.compile("|".join(rf"{re.escape(section)}(?!\d)" for section in sections)).match
    library, miscounted = _read("scenarios"), audit.miscounted(entries())
    tested, examples = testers(library), audit.untested_examples(library)
    modelled = [rule for entry in entries() if entry.status is Status.MODELLED for rule in entry.rules]
    print("no entry:", *(rule for rule, times in miscounted.items() if not times and wanted(rule)))
    print("several entries:", *(rule for rule, times in miscounted.items() if times and wanted(rule)))
    print("modelled, with no scenario:", *(rule for rule in modelled if rule not in tested and wanted(rule)))
    print("examples with no scenario:", *(f"{rule}#{number}" for rule, number in examples if wanted(rule)))
    print(f"rules tested: {sum(map(bool, map(wanted, tested)))} here, {len(tested)} in all")
    if refusals:
        cards, scenarios = open_cards(), {each.id: each for each in _read("tests/verify/refusals")}
        for entry in entries():
            if entry.status is Status.REFUSED and any(map(wanted, entry.rules)):
                faults = [audit.fault_in_cards(entry, cards)] if entry.cards else []
                faults += [audit.fault_in_scenario(entry, scenarios)] if entry.refusal or not entry.cards else []
                for fault in filter(None, faults):
                    print(f"refusal of {entry.rules[0]}: {fault}")


if __name__ == "__main__":
    report([word for word in sys.argv[1:] if word != "--refusals"], "--refusals" in sys.argv)
