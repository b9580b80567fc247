"""A Trail as a graph, whichever source it came from."""

from dataclasses import dataclass

from psirun_print.problems import Place


@dataclass(frozen=True, slots=True)
class Locale:
    number: int  # from 1; the first is the crash
    name: str
    note: str = ""
    sources: tuple[int, ...] = ()  # the locales it comes from; a higher number is a way back
    place: Place | None = None


@dataclass(frozen=True, slots=True)
class Token:
    """Where one Runner stands."""

    name: str
    at: int


@dataclass(frozen=True, slots=True)
class Trail:
    title: str = ""
    locales: tuple[Locale, ...] = ()
    runners: tuple[Token, ...] = ()
    chasers: tuple[int, ...] = ()
