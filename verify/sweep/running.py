"""Running a sweep to its end, or from where it was stopped."""

from __future__ import annotations

import itertools
import time
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from apnap.constraints.registry import rules_numbered
from apnap.notation.scenario import Scenario
from apnap.verify.processes import cores
from apnap.verify.results import Options, Verdict
from apnap.verify.sweep.cluster.client import Cluster
from apnap.verify.sweep.conclusions import Conclusion, conclusions, exceptions_in
from apnap.verify.sweep.findings import Finding
from apnap.verify.sweep.folder import SUMMARY, Folder, read_findings
from apnap.verify.sweep.planning import Plan, PoolSource, Progress, plan, pool_of
from apnap.verify.sweep.records.earlier import Addition, replay
from apnap.verify.sweep.tasks import Answer, Bench, Cause, Hits, Job, Task, kin_of, tasks_of
from apnap.verify.sweep.undecided import SECONDS_A_BOARD, UndecidedCards
from apnap.verify.sweep.workers import Crew, Lost, check_workers_start, patience_for

_LEAST_PAUSE, _PAUSE_FACTOR = 2.0, 30  # between writings of the findings: in seconds, and times the last one took


class Sweep(NamedTuple):
    """What a sweep covered, over all the runs that it took."""

    folder: Path
    scenarios: int
    scenario_boards: int  # the concrete boards that stood for them
    cards: int
    unsupported_cards: int
    boards: int  # with added cards, that are accounted for
    played: int  # the others were like one of these
    kinds: dict[str, int]  # how many findings there are of each
    undecided: dict[str, int]  # how many boards, for each reason
    skipped: tuple[str, ...]  # a sentence for each scenario, and each name of the pool, that was left out
    unfinished: dict[str, int]  # how many tasks failed, for each reason; running the sweep again retries them
    surprises: tuple[Verdict, ...]  # the verdicts of the scenarios themselves, where those were not as expected
    unsupported: dict[str, str]  # what is not understood of each unsupported card
    undecided_cards: tuple[UndecidedCards, ...]
    earlier: int  # findings that were made by other code or on other card text, and have not been found again
    withdrawn: int  # such findings that no longer hold
    timeout: float | None  # the longest that any run has had
    conclusions: tuple[Conclusion, ...]  # one for each scenario that is proved by itself
    played_cards: int = 0  # of the pool, that the probes cast or activated
    refuted: Mapping[str, str] = {}  # why, for each scenario that is refuted by itself and so has no conclusion

    def findings(self) -> Iterator[Finding]:
        """Best first, read from the folder."""
        return read_findings(self.folder)


def sweep(
    scenarios: Sequence[Scenario],
    out: Path,
    *,
    pool: PoolSource = None,
    depth: int = 1,
    boards: int | None = None,
    options: Options = Options(timeout=SECONDS_A_BOARD),
    jobs: int | None = None,
    scheduler: str | None = None,
    proofs: bool = True,
    progress: Progress = lambda stage, done, total: None,
    found: Callable[[Cause, Hits], None] = lambda cause, hits: None,
    tell: Callable[[str], None] = lambda sentence: None,
) -> Sweep:
    """With no scenarios, the probes are swept. `found` is told of each cause when it is first seen, and `tell` gets a
    sentence when the sweep does something else than go on from where it was. Without `proofs`, those of families are
    left for another run."""
    rules_numbered(options.without)  # which refuses a number that is no rule's
    check_workers_start()
    jobs, cards = jobs or cores(), pool_of(pool)
    with ExitStack() as stack:
        folder = stack.enter_context(closing(Folder(out)))
        stack.enter_context(folder.explained())
        longest = folder.longest(options.timeout)
        planned = plan(scenarios, cards, depth, boards, options, jobs, progress, is_whole=pool is None, longest=longest)
        if changed := folder.agree(planned.inputs):
            tell(f"{out} was begun with a different {changed}: its findings are kept, and its work is done again")
        stack.callback(folder.write_findings)
        _replay(planned.job, folder, jobs, progress)
        crew: Crew[Any, Answer] | Cluster
        if scheduler:  # only now, since a process that has a client's threads should not fork
            crew = stack.enter_context(closing(Cluster(scheduler, tell)))
            crew.load(planned.job)
        else:
            patience = patience_for(options.timeout)
            crew = stack.enter_context(closing(Crew(Bench(planned.job, planned.stockroom), jobs, patience, kin=kin_of)))
        job = planned.job if proofs else planned.job._replace(rulings={})
        unfinished = Counter(_search(job, folder, crew, progress, found, tell))
        if not unfinished and job.rulings == planned.job.rulings:
            folder.earlier.settle(folder.findings(), _coverage(planned.job, folder))
        unfinished.update(_shrink(folder, crew, progress))
        return _summary(planned, folder, unfinished)


def _replay(job: Job, folder: Folder, jobs: int, progress: Progress) -> None:
    """The earlier findings. It is done here, as the workers of a cluster have no card store."""
    waiting = folder.earlier.to_replay()
    with closing(Crew(partial(replay, job.custom, job.options), jobs, patience_for(job.options.timeout))) as crew:
        for done, ((number, _), answer) in enumerate(crew.run(waiting), 1):
            if isinstance(answer, str):
                folder.earlier.store_replay(number, answer)
            progress("earlier", done, len(waiting))


def _coverage(job: Job, folder: Folder) -> Callable[[str, Addition], bool]:
    """Whether a sweep that has ended has decided what a card, or a pair, does to a scenario."""
    sources, cards = {board.source for board in job.boards}, {card.name for card in job.cards}
    undecided: defaultdict[str, set[str]] = defaultdict(set)
    for each in folder.undecided_cards():
        undecided[each.source].update(each.cards)
    return lambda source, names: (
        source in sources
        and len(names) <= job.depth
        and cards.issuperset(names)
        and undecided[source].isdisjoint(names)
    )


def _search(
    job: Job,
    folder: Folder,
    crew: Crew[Any, Answer] | Cluster,
    progress: Progress,
    found: Callable[[Cause, Hits], None],
    tell: Callable[[str], None],
) -> Iterator[str]:
    """Gives the reason for each task that was lost."""
    timeout = job.options.timeout
    left = Counter(folder.left_of(task, timeout) is not None for task in tasks_of(job))
    total, done = left.total(), left[False]
    if again := folder.count_to_retry(timeout):
        tell(f"retrying only what was undecided ({again:,} board{'s' * (again != 1)}), with the longer timeout")
    if left[True]:
        (folder.path / SUMMARY).unlink(missing_ok=True)
    next_writing = 0.0

    def finish() -> None:
        """Proofs may take long, and meanwhile what the samples found should be fit to read."""
        deque(_shrink(folder, crew, progress), 0)  # what fails now is tried again at the end
        folder.write_findings()

    progress("tasks", done, total)
    for task, answer in itertools.chain.from_iterable(map(crew.run, _stages(job, folder, finish))):
        if isinstance(answer, Lost):
            yield answer.reason
        else:
            for cause, hits in folder.store(task, answer, timeout):
                found(cause, hits)
        done += 1
        progress("tasks", done, total)
        if (start := time.monotonic()) >= next_writing:
            folder.write_findings()
            next_writing = start + max(_LEAST_PAUSE, _PAUSE_FACTOR * (time.monotonic() - start))


def _stages(job: Job, folder: Folder, before_proofs: Callable[[], None]) -> Iterator[Iterator[Task]]:
    """What is left to do. The proofs wait for the single boards, whose exceptions they can then pass over."""
    left = filter(None, (folder.left_of(task, job.options.timeout) for task in tasks_of(job)))
    for is_a_proof, tasks in itertools.groupby(left, lambda task: task.what == "proofs"):
        if is_a_proof:
            before_proofs()
        known = exceptions_in(folder.findings() if is_a_proof else ())
        yield (task._replace(known=known[job.boards[task.board].source]) for task in tasks)


def _conclusions(job: Job, folder: Folder) -> tuple[Conclusion, ...]:
    scopes = {board.source: board.scope for board in job.boards if board.is_a_ruling}
    needed = (task for task in tasks_of(job._replace(depth=1)) if task.what != "conflicts")
    lost = [job.boards[task.board].source for task in needed if folder.left_of(task, job.options.timeout)]
    return tuple(conclusions(scopes, folder.findings(), folder.undecided_cards(), lost))


def _shrink(folder: Folder, crew: Crew[Any, Answer] | Cluster, progress: Progress) -> Iterator[str]:
    total = folder.count_to_shrink()
    for done, (task, answer) in enumerate(crew.run(folder.to_shrink()), 1):
        if isinstance(answer, Lost):
            yield f"a finding's scenario was not made smaller: {answer.reason}"
        else:
            folder.store_small(task.cause, answer.hits[task.cause])
        progress("findings", done, total)


def _summary(planned: Plan, folder: Folder, unfinished: Counter[str]) -> Sweep:
    job, (_, boards, played) = planned.job, folder.totals()
    earlier, withdrawn = folder.earlier.counts()
    summary = Sweep(
        *(folder.path, planned.scenarios, len(job.boards), len(job.cards), len(planned.unsupported), boards, played),
        *(folder.kinds(), folder.undecided(), planned.skipped, dict(unfinished), planned.surprises),
        *(planned.unsupported, tuple(folder.undecided_cards()), earlier, withdrawn),
        *(folder.longest(job.options.timeout), _conclusions(job, folder) if job.depth else ()),
        len({board.played for board in job.boards if board.played}),
        planned.refuted,
    )
    fields = {name: value for name, value in summary._asdict().items() if name != "folder"}
    records = {name: [each._asdict() for each in fields[name]] for name in ("undecided_cards", "conclusions")}
    folder.write_summary(fields | records)
    return summary
