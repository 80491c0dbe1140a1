"""Scores the checks on labelled replies, in the format of tests/data/replies/README.md."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from aiassist.checks.checking import check_reply, read_reply
from aiassist.checks.known_facts import KnownFacts, KnownStay
from aiassist.checks.statements.labels import THINGS
from aiassist.scoring import Figure
from gite.core.languages import LANGUAGES

# The fictional cottage that labelled replies speak for.
SITE = "https://hirondelles.example.com"
IBAN = "BE68 5390 0754 7034"
BALANCE_DAYS = 30
STATUSES = ("none", "held", "confirmed", "paid")


@dataclass(frozen=True)
class ReplyScore:
    caught: Figure  # faulty replies with a finding
    named: Figure  # faulty replies with a finding of the labelled kind
    false_alarms: Figure  # correct replies with a finding: the only count to keep low


def score_replies(cases: Sequence[Mapping[str, Any]], *, closely: bool = True) -> ReplyScore:
    """`closely` as a model's draft is read, else as the owner's own words are.

    Raises ValueError, naming the case, when one is not in the format.
    """
    kinds = []
    for number, case in enumerate(cases, start=1):
        try:
            name, fault, text, known_facts = str(case["id"]), case["fault"], str(case["text"]), facts_of(case)
        except (KeyError, TypeError, ValueError, ArithmeticError) as error:
            raise ValueError(f"Reply {number} has a missing or unreadable field: {error}") from error
        readings = read_reply(text, known_facts.language) if closely else {}
        kinds.append((name, fault, {finding.kind for finding in check_reply(text, known_facts, readings)}))
    faulty = sum(bool(fault) for _, fault, _ in kinds)
    passed = tuple(name for name, fault, found in kinds if fault and not found)
    misnamed = tuple(name for name, fault, found in kinds if fault and fault not in found)
    flagged = tuple(name for name, fault, found in kinds if found and not fault)
    return ReplyScore(
        caught=Figure(faulty - len(passed), faulty, passed),
        named=Figure(faulty - len(misnamed), faulty, misnamed),
        false_alarms=Figure(len(flagged), len(kinds) - faulty, flagged),
    )


def facts_of(case: Mapping[str, Any]) -> KnownFacts:
    if case["language"] not in LANGUAGES:
        raise ValueError(f"the language must be one of {', '.join(LANGUAGES)}")
    requested = [case] if case.get("check_in") and case.get("check_out") else []
    stays = tuple(_stay(stay) for stay in [*requested, *case.get("alternatives", ())])
    stage = STATUSES.index(case.get("status", "none"))
    return KnownFacts(
        language=case["language"],
        today=date.fromisoformat(case["today"]),
        stays=stays,
        amounts=frozenset(map(_decimal, case.get("amounts", ()))),
        other_dates=frozenset(stay.check_in - timedelta(BALANCE_DAYS) for stay in stays[:1]),
        percentages=frozenset(map(_decimal, case.get("percentages", ()))),
        held=stage >= STATUSES.index("held"),
        confirmed=stage >= STATUSES.index("confirmed"),
        # A booking is confirmed by its advance.
        paid=stage >= STATUSES.index("confirmed"),
        balance_due=stage == STATUSES.index("confirmed"),
        links=frozenset({SITE}),
        tokens=frozenset(str(case.get("link", "")).lower().split("/")),
        iban=IBAN,
        platform=bool(case.get("platform")),
        has=_things(case.get("has") or ()),
        lacks=_things(case.get("lacks") or ()),
    )


def _things(names: Sequence[str]) -> frozenset[str]:
    if unknown := set(names) - set(THINGS):
        raise ValueError(f"no amenity or rule is called {min(unknown)}")
    return frozenset(names)


def _stay(stay: Mapping[str, Any]) -> KnownStay:
    return KnownStay(
        date.fromisoformat(stay["check_in"]),
        date.fromisoformat(stay["check_out"]),
        free=stay.get("free") is not False,
        totals=frozenset({_decimal(stay["total"])} if stay.get("total") else ()),
        advance=_decimal(stay["advance"]) if stay.get("advance") else None,
    )


def _decimal(value: object) -> Decimal:
    return Decimal(str(value))
