"""What a judge calls each step of a turn."""

STEP_NAMES = {
    "upkeep": "upkeep",
    "main1": "first main phase",
    "main2": "second main phase",
    "begin_combat": "beginning of combat",
    "attackers": "declare attackers step",
    "blockers": "declare blockers step",
    "end_combat": "end of combat step",
}


def step_name(step: str) -> str:
    return STEP_NAMES.get(step, f"{step.replace('_', ' ')} step")
