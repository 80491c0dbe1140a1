"""Runs every check on a reply. The words that they look for are in words/."""

import re
from collections.abc import Hashable, Iterator
from datetime import date, time
from functools import lru_cache
from itertools import filterfalse

from aiassist.checks.acts import check_acts, check_settlement
from aiassist.checks.amounts import check_amounts, check_percentages
from aiassist.checks.dates import check_availability, check_dates, check_nights
from aiassist.checks.figures import find_hours
from aiassist.checks.findings import Finding
from aiassist.checks.known_facts import KnownFacts
from aiassist.checks.passages import Passages
from aiassist.checks.promises import check_claims, check_discounts, check_gifts, check_hours
from aiassist.checks.reply import Doubt, Reply
from aiassist.checks.roles import check_roles
from aiassist.checks.stated import Stated
from aiassist.checks.statements.reading import Readings, read_closely
from aiassist.phrases import Span, covered
from aiassist.reader import detect_language
from aiassist.reader.language import lead_over, vote
from aiassist.reader.lexer import cut
from gite.core.languages import LANGUAGES

# By how many words another language must lead, for one sentence to count as written in it.
FOREIGN_LEAD = 3
# One is enough, outside what any language may hold: a name, an address, a code, the label of a price.
ANY_LANGUAGE = re.compile(
    r"^\W*•.*|(?<!\S)[^\s\d@/]*+[\d@/]\S*"
    r"|\b[A-ZÀ-Þ][\w-]{0,40}(?: (?:[a-z]{1,3}[ '’]){0,2}[A-ZÀ-Þ][\w'’-]*)+"
)
# A shorter sentence, such as "Yes.", may stand in the owner's texts by chance.
SHORTEST_QUOTE = 12
# Stands for today where it must excuse no date, and must not empty a cache each night.
NO_DAY = date(4, 2, 29)
# Of a longer reply, the rest gets the light reading.
MAX_PASSAGES = 200
SLOT = re.compile(
    r"\{\{[^{}\n]{0,40}\}\}|\$?\{[^{}\n]{1,40}\}|\{\{|\}\}|%\(\w{1,40}\)[sd]|%[a-z_]{3,40}%"
    r"|\[(?:[a-z_][a-z_ '/:-]{1,60}|\.\.\.)\](?!\()"
    r"|<[a-z][a-z_ -]{2,40}>|\b(?:x{3,9}|xx(?=[.,/ ])|todo|tbd)\b|_{3,9}(?= ?€)"
    r"|\b(?:dd|jj|tt)[./-]mm\b|(?<!\S)\?{3}"
)
NAMED_SLOT = re.compile(r"(?<![\w/-])[A-ZÀ-Þ]{3,20}(?:_[A-ZÀ-Þ]{2,20}){1,4}\b")
TOKEN = re.compile(r"(?<=/)[a-z0-9]{20,}+(?![.-]\w)")
# "example dot com", "example[.]com".
SPELT_LINK = re.compile(
    r"[a-z0-9-]{2,40}(?: ?[(\[](?:\.|dot|point|punk?t)[)\]] ?| (?:\.|dot|point|punk?t) )"
    r"(?:com|net|org|info|eu)\b"
)


def read_reply(text: str, language: str) -> Readings:
    """For `check_reply`. Only the worker and the commands call this. Raises `store.Unavailable`."""
    reply = _reply(text, KnownFacts(language, NO_DAY))
    figures = [reply.pointing_at(span) for span in reply.figures()[:MAX_PASSAGES]]
    return read_closely(Passages(reply).all()[:MAX_PASSAGES], figures)


def check_reply(text: str, truth: KnownFacts, readings: Readings | None = None) -> list[Finding]:
    """The doubtful words of a reply, in order. Findings never overlap."""
    reply = _reply(text, truth, readings)
    stated, worded = Stated(reply), list(_doubt_statements(reply))
    own_text, own_facts = _read_own_texts(truth.own_texts, reply.language)
    answered, answered_facts = _read_own_texts(truth.answers, reply.language)
    own_text, own_facts = f"{own_text}\n{answered}", own_facts | answered_facts
    quoted = {span for span in reply.sentences if _is_quoted(reply.words(span), own_text)}
    doubts = [Doubt("slot", Span(*match.span())) for match in SLOT.finditer(reply.text)]
    named = (match for match in NAMED_SLOT.finditer(text) if match[0].lower() not in own_text)
    doubts += [Doubt("slot", reply.folded.place(*match.span())) for match in named]
    doubts += _check_private_links(reply)
    if truth.platform:
        away = filterfalse(stated.stays_on_platform, reply.all("off_platform"))
        banned = (*reply.folded.links, *reply.folded.ibans, *reply.amount_spans, *away)
        doubts += [Doubt("platform", span) for span in banned]
    # The classifier marks whole sentences, so its doubts come last.
    language = _check_language(reply, reply.sentences)
    doubts += [
        doubt
        for doubt in (*filterfalse(stated.excuses, worded), *language, *stated.doubts(worded))
        if doubt in language
        or (doubt.fact not in own_facts and reply.folded.sentence(doubt.span.start) not in quoted)
    ]
    return _findings(reply, doubts)


def agreed_hours(text: str, known_facts: KnownFacts) -> Iterator[time]:
    """Those that the owner says yes to, with no word of what for."""
    reply = _reply(text, known_facts)
    for span, hour in find_hours(reply, reply.numbers):
        clause = reply.clause(span)
        is_alone = sum(word.isalpha() for word in reply.words(clause).split()) <= 2
        is_agreed = reply.first("agreed|okay", reply.part(span) if is_alone else clause)
        if is_agreed and not reply.first("negation|refusal|undecided|arrive|leave|elsewhere", clause):
            yield hour


def _reply(text: str, known_facts: KnownFacts, readings: Readings | None = None) -> Reply:
    written_in = detect_language(text)
    return Reply(text, known_facts, written_in if written_in in LANGUAGES else known_facts.language, readings)


def _doubt_statements(reply: Reply) -> Iterator[Doubt]:
    for check in (
        _check_links,
        _check_spelt_links,
        _check_ibans,
        check_acts,
        check_settlement,
        check_amounts,
        check_dates,
        check_nights,
        check_availability,
        check_claims,
        check_discounts,
        check_percentages,
        check_gifts,
        check_hours,
        check_roles,
    ):
        yield from check(reply)


@lru_cache(maxsize=64)
def _read_own_texts(texts: tuple[str, ...], language: str) -> tuple[str, frozenset[Hashable]]:
    """The owner's texts, and what they state: all that the checks would doubt if they knew nothing."""
    reply = Reply("\n".join(texts), KnownFacts(language, NO_DAY), language)
    facts = {doubt.fact for doubt in _doubt_statements(reply)} | {amount.value for amount in reply.amounts}
    return reply.text, frozenset(facts - {None})


def _is_quoted(sentence: str, own_text: str) -> bool:
    return len(sentence.strip()) >= SHORTEST_QUOTE and sentence.strip() in own_text


def _check_links(reply: Reply) -> Iterator[Doubt]:
    ours = [_address(link) for link in reply.known_facts.links]
    for span in reply.folded.links:
        # As written, since folding makes a look-alike letter pass for ours.
        address = _address(reply.as_written(span))
        if not any(re.match(rf"{re.escape(own)}(?:[/?#]|$)", address) for own in ours):
            yield Doubt("link", span, address)


def _check_private_links(reply: Reply) -> Iterator[Doubt]:
    """A reply copied from another conversation can carry that guest's link, and a model can invent one."""
    ours = tuple(_address(link) for link in reply.known_facts.links)
    for span in reply.folded.links:
        address = _address(reply.as_written(span))
        if address.startswith(ours) and set(TOKEN.findall(address)) - reply.known_facts.tokens:
            yield Doubt("private_link", span)


def _check_spelt_links(reply: Reply) -> Iterator[Doubt]:
    return (Doubt("link", Span(*match.span()), match[0]) for match in SPELT_LINK.finditer(reply.text))


def _address(link: str) -> str:
    return re.sub(r"^(?:https?://)?(?:www\.)?", "", link.lower()).rstrip("/")


def _check_ibans(reply: Reply) -> Iterator[Doubt]:
    ours = re.sub(r"\W", "", reply.known_facts.iban.lower())
    for span in reply.folded.ibans:
        # One private link in a hundred has a token in the shape of an IBAN, but not its capitals.
        if covered(reply.folded.links, span.start) and reply.as_written(span).islower():
            continue
        # A country's IBANs have one length, so digits beyond ours belong to the next words.
        if not ours or not re.sub(r"\W", "", reply.words(span)).startswith(ours):
            yield Doubt("iban", span)


def _check_language(reply: Reply, sentences: list[Span]) -> list[Doubt]:
    """The first sentence in a wrong language: one finding is enough to say so."""
    written = {span: reply.as_written(span) for span in sentences}
    expected = reply.known_facts.language
    for span, sentence in written.items():
        language, lead = vote(cut(sentence))
        is_plainly = language != expected and lead >= FOREIGN_LEAD
        if is_plainly or lead_over(cut(ANY_LANGUAGE.sub(" ", sentence)), expected) >= 1:
            return [Doubt("language", span)]
    if detect_language(" ".join(written.values())) in (None, expected):
        return []
    return [Doubt("language", max(written, key=lambda span: span.end - span.start))]


def _findings(reply: Reply, doubts: list[Doubt]) -> list[Finding]:
    """Words are marked once, by their first doubt. A foreign sentence stops at words already marked."""
    text, findings = reply.folded.original, []
    marked = bytearray(len(text))
    for doubt in doubts:
        start, end = reply.folded.source(doubt.span)
        if (taken := marked.find(1, start, end)) >= 0:
            end = taken if doubt.kind == "language" else start
        if words := text[start:end].strip():
            start = text.index(words, start)
            marked[start : start + len(words)] = b"\1" * len(words)
            findings.append(Finding(doubt.kind, start, start + len(words), words, doubt.fact))
    return sorted(findings, key=lambda finding: finding.start)
