"""A certificate judged by cvc5, with no help from the engine or from Z3."""

from __future__ import annotations

import importlib
import re
from collections.abc import Iterator
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple

from apnap.model.errors import Invalid, Unsupported
from apnap.verify.certificates.folder import Entry, Filed, digest, files_in, read_manifest

# Any other command could set an option, write a file or take back an assertion.
_COMMANDS = ("set-logic", "declare-const", "declare-fun", "assert", "check-sat")
_RUN = re.compile(r"\|(repeats \d+)#\d+\|")
_STEP = re.compile(r"^\(assert .* :named \|step of (repeats \d+)\|\)\)$", re.MULTILINE)


class Rechecked(NamedTuple):
    """A proof is confirmed if nothing is `wrong` with it and no obligation is left `open` by cvc5's limits."""

    entry: Entry
    wrong: tuple[str, ...] = ()
    open: tuple[str, ...] = ()

    @property
    def obligations(self) -> int:
        return sum(filed.kind != "scenario" for filed in self.entry.files)

    @property
    def verdict(self) -> str:
        return "rejected" if self.wrong else "undecided" if self.open else "confirmed"


def recheck(folder: Path, seconds: float | None = 60.0) -> Iterator[Rechecked]:
    """`seconds` are for each proof."""
    entries = read_manifest(folder)
    if not entries:
        raise Invalid(f"{folder}: this certificate holds no proof")
    listed = {filed.file for entry in entries for filed in entry.files}
    unlisted = [name for name in files_in(folder) if name.endswith(".smt2") and name not in listed]
    answers: dict[str, str] = {}  # by digest, as proofs share many small obligations
    for entry in entries:
        deadline = None if seconds is None else monotonic() + seconds
        found = {filed.file: _judge(folder, filed, deadline, answers) for filed in entry.files}
        wrong = [f"{file}: {answer}" for file, answer in found.items() if answer not in ("", "unknown")]
        if entry.sealed() != entry:
            wrong.append("its part of the manifest has been changed")
        kinds = {filed.kind for filed in entry.files}
        wrong += [f"it has no {kind} file" for kind in ("scenario", "coverage") if kind not in kinds]
        wrong += [f"the inductive step of `{run}` is missing" for run in _runs_without_a_step(folder, entry)]
        yield Rechecked(entry, tuple(wrong), tuple(file for file, answer in found.items() if answer == "unknown"))
    if unlisted:
        stray = tuple(f"{name}: the manifest does not list it" for name in unlisted)
        yield Rechecked(Entry(None, "files that belong to no proof", "", ()), stray)


def _runs_without_a_step(folder: Path, entry: Entry) -> list[str]:
    """An obligation that speaks of any number of rounds holds of the game only with the step that covers the next."""
    files = [folder / filed.file for filed in entry.files if filed.file.endswith(".smt2")]
    text = "\n".join(file.read_text(encoding="utf-8", errors="replace") for file in files if file.is_file())
    return sorted(set(_RUN.findall(text)) - set(_STEP.findall(text)))


def _judge(folder: Path, filed: Filed, deadline: float | None, answers: dict[str, str]) -> str:
    """What is wrong with one file: nothing, `unknown`, or a sentence."""
    file = folder / filed.file
    if not file.is_file():
        return "it is missing"
    content = file.read_bytes()
    key = digest(content)
    answer = answers.get(key, "unknown") if filed.file.endswith(".smt2") else ""
    seconds = None if deadline is None else deadline - monotonic()
    if answer == "unknown" and (seconds is None or seconds > 0):
        answer = answers[key] = judge_script(content.decode(errors="replace"), seconds)
    if key != filed.sha256:
        return "it has been changed" + (f", and {answer}" if answer not in ("", "unknown") else "")
    return answer


def judge_script(text: str, seconds: float | None = 60.0) -> str:
    """Nothing if the script's premises can hold together, and cannot with its last assertion."""
    cvc5 = _cvc5()
    solver = cvc5.Solver(cvc5.TermManager())
    solver.setOption("incremental", "true")
    solver.setOption("tlimit-per", str(max(1, int(500 * seconds)) if seconds else 0))  # for each of two checks
    parser = cvc5.InputParser(solver)
    parser.setStringInput(cvc5.InputLanguage.SMT_LIB_2_6, text, "obligation")
    try:
        goal = _read_premises(parser, solver)
        premises = solver.checkSat()
        if premises.isUnsat():
            return "its premises contradict each other, so it shows nothing"
        _invoke(goal, parser, solver)
        whole = solver.checkSat()
    except (RuntimeError, ValueError) as error:
        return f"it cannot be read: {str(error).strip().splitlines()[0]}"
    if whole.isSat():
        return "cvc5 finds a model"
    return "" if premises.isSat() and whole.isUnsat() else "unknown"


def _read_premises(parser: Any, solver: Any) -> Any:
    """Gives the last assertion, which it does not carry out."""
    held = None
    while not (command := parser.nextCommand()).isNull():
        name = command.getCommandName()
        if name not in _COMMANDS:
            raise ValueError(f"{name} has no place in an obligation")
        if name == "check-sat":
            if held is None or not parser.nextCommand().isNull():
                break
            return held
        if held is not None:
            _invoke(held, parser, solver)
        held = command if name == "assert" else None
        if held is None:
            _invoke(command, parser, solver)
    raise ValueError("it does not end with an assertion and one check-sat")


def _invoke(command: Any, parser: Any, solver: Any) -> None:
    if said := command.invoke(solver, parser.getSymbolManager()).strip():
        raise ValueError(said)


def _cvc5() -> Any:
    try:
        return importlib.import_module("cvc5")
    except ImportError:
        raise Unsupported("`apnap recheck` needs cvc5: install apnap with its extra, as `apnap[cvc5]`") from None
