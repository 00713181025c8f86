"""Which type of mana an ability makes (106). The option `None` is no mana at all."""

from __future__ import annotations

from typing import NamedTuple

from apnap.constraints.registry import rule
from apnap.model.objects import Entity
from apnap.model.terms import Truth, any_of, implies
from apnap.model.view import View


class Palette(NamedTuple):
    """Where an ability looks for a type: it may take any of `types` that one of the `sources` offers."""

    how: str
    sources: tuple[Entity, ...]
    types: str


def _offered(view: View, palette: Palette, mana_type: str) -> Truth:
    return mana_type in palette.types and any_of(
        view.offers(palette.how, source, mana_type) for source in palette.sources
    )


def _defined(view: View, palette: Palette) -> Truth:
    return any_of(_offered(view, palette, mana_type) for mana_type in palette.types)


def _takes_an_offer(view: View, palette: Palette, option: str | None) -> Truth:
    return implies(_defined(view, palette), option is not None and _offered(view, palette, option))


@rule("106.5", "Where no type of mana is defined, no mana is made.")
def undefined_makes_nothing(view: View, palette: Palette, option: str | None) -> Truth:
    return option is None or _defined(view, palette)


@rule("106.7", "Mana that mirrors other permanents has a type that one of them would make right now.")
def could_be_produced(view: View, palette: Palette, option: str | None) -> Truth:
    return _takes_an_offer(view, palette, option)


@rule("106.3", "Mana whose colour is read from objects or commanders has one of the colours found there.")
def color_is_found(view: View, palette: Palette, option: str | None) -> Truth:
    return _takes_an_offer(view, palette, option)
