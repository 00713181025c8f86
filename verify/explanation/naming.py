"""What the cards of a scenario are called in an answer: by name, with no more than it takes to tell them apart."""

from __future__ import annotations

from collections import defaultdict

from apnap.notation.scenario import Entry, PlayerCount, Scenario


def names_of_aliases(scenario: Scenario) -> dict[str, str]:
    namesakes: defaultdict[str, list[tuple[str, Entry]]] = defaultdict(list)
    for side, zone, entry in scenario.entries():
        if entry.alias or zone != "library":
            namesakes[_name(entry)].append((str(entry.owner or side.player), entry))
    names = {}
    for name, entries in namesakes.items():
        owners = [owner for owner, _ in entries]
        for owner, entry in entries:
            if entry.alias:
                is_only = len(entries) == 1
                whose = f"{owner}'s {name}" if owners.count(owner) == 1 else f"{name} ({entry.alias})"
                names[entry.alias] = name if is_only else whose
    return names


def _name(entry: Entry) -> str:
    if not isinstance(entry.card, str):
        return f"the card {entry.card}"
    if entry.description:
        return f"the {entry.description}"
    return f"the {entry.card} token" if entry.token is True else entry.card


def proper_names(scenario: Scenario) -> frozenset[str]:
    """The words whose letter case is the user's."""
    players = () if isinstance(scenario.players, PlayerCount) else scenario.players
    return frozenset([*players, *(variable.name for variable in scenario.variables)])
