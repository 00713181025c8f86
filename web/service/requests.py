"""A request, whose fields are checked as they are read."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from apnap.model.errors import Invalid
from apnap.verify.results import Options

Json: TypeAlias = dict[str, Any]
_T = TypeVar("_T")


class Request:
    def __init__(self, fields: object, progress: Callable[[Json], None]) -> None:
        if not isinstance(fields, dict):
            raise Invalid("a request must be a JSON object")
        self._fields = fields
        self._progress = progress

    def text(self, key: str, default: str | None = None) -> str:
        return self._field(key, str, "text", default)

    def mapping(self, key: str) -> Json:
        return self._field(key, dict, "an object", None)

    def items(self, key: str) -> list[Any]:
        return self._field(key, list, "a list", [])

    def flag(self, key: str) -> bool:
        return self._field(key, bool, "true or false", False)

    def count(self, key: str) -> int:
        number = self._field(key, int, "a whole number", 0)
        if number < 0:
            raise Invalid(f"`{key}` may not be negative")
        return number

    def options(self, seconds: float) -> Options:
        """For work that reports its progress to whoever asked."""
        return Options(timeout=seconds, progress=lambda made: self._progress({"text": str(made)}))

    def _field(self, key: str, kind: type[_T], in_words: str, default: _T | None) -> _T:
        value = self._fields.get(key, default)
        if type(value) is not kind:
            raise Invalid(f"`{key}` must be {in_words}")
        return value
