"""Short ways to judge a scenario written in a test. The text may be indented."""

from textwrap import dedent

from apnap.notation.loading import read_text
from apnap.notation.scenario import Unreadable
from apnap.verify.check import check
from apnap.verify.outcomes import outcomes
from apnap.verify.results import Options


def scenario(text):
    (read,) = read_text(dedent(text))
    assert not isinstance(read, Unreadable), str(read)
    return read


def options(without=(), **others):
    return Options(without=frozenset([without] if isinstance(without, str) else without), **others)


def result(text, **settings):
    """`settings` are the fields of `Options`, like `without="603.3b"` or `reduce=False`."""
    return check(scenario(text), options(**settings))


def verdict(text, **settings):
    return result(text, **settings).verdict


def assert_proved(text, **settings):
    found = result(text, **settings)
    assert (found.verdict, found.faults) == ("proved", ()), f"{found.verdict}: {found.reason}"
    return found


def assert_refuted(text, by="claim", **settings):
    found = result(text, **settings)
    assert (found.verdict, found.refuted_by) == ("refuted", by), f"{found.verdict}: {found.reason}"
    return found


def listing(text, **settings):
    """Every outcome, which must be the full list."""
    found = outcomes(scenario(text), options(**settings))
    assert found.verdict is None, f"{found.verdict}: {found.reason}"
    return found


def observed(text, **settings):
    """The set of values of `observe` over all outcomes: tuples, unless there is just one expression."""
    rows = [tuple(outcome.observed.values()) for outcome in listing(text, **settings).outcomes]
    return {row[0] if len(row) == 1 else row for row in rows}
