"""One turn of a model: each request is budgeted, sent, journalled and, where that can help, retried."""

import json
import random
import time
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from django.conf import settings

from aiassist.llm import dialect, protocol, providers
from aiassist.llm.budget import NANODOLLAR, reserve_request
from aiassist.llm.failures import ModelFailure
from aiassist.llm.protocol import Fault, Json, Message, Receipt
from aiassist.llm.providers import Connection
from aiassist.masking import site_masker
from aiassist.models.journal import Detail, Failure, JournalEntry, Run
from gite.core import http

MAX_ANSWER_BYTES = 1_000_000
FIRST_WAIT_SECONDS = 0.5
MAX_WAIT_SECONDS = 5.0
# Text runs at about four characters a token. Far more means that a local server dropped part of it.
SUSPECT_CHARACTERS_PER_TOKEN = 8
HTTP_FAULTS = {
    "timeout": Fault(Failure.TIMEOUT),  # The abandoned request is still billed, so none is added to it.
    "broken": protocol.GARBLED,
    "too_large": Fault(Failure.PROVIDER, Detail.GARBLED),
    "unreachable": Fault(Failure.PROVIDER, Detail.UNREACHABLE, retries=1),
    "private": Fault(Failure.PROVIDER, Detail.PRIVATE),
    "certificate": Fault(Failure.PROVIDER, Detail.CERTIFICATE),
}
# A request that was turned away, or never arrived, set no model to work.
UNBILLED_STATUSES = {400, 401, 402, 404, 405, 413, 422, 429}
UNBILLED_DETAILS = {Detail.UNREACHABLE, Detail.PRIVATE, Detail.CERTIFICATE}


def complete(
    run: Run, messages: Sequence[Json], tools: Sequence[Json], deadline: float
) -> tuple[Message, JournalEntry]:
    """The model's next message and its journal row, or ModelFailure. `deadline` is on time.monotonic()."""
    if not providers.is_configured():
        raise ModelFailure(Failure.KEY, Detail.DISCONNECTED)
    connection, attempt = providers.current(), 0
    request = {"model": connection.model, "messages": _masked(messages)} | ({"tools": tools} if tools else {})
    size = len(_encoded([request["messages"], tools]))
    while time.monotonic() < deadline:
        fields = dialect.fields(connection)
        body = _encoded(request | fields)
        entry = reserve_request(run, connection)
        started = time.monotonic()
        answer, retry_after = _exchange(
            connection, entry, body, min(connection.request_seconds, deadline - started)
        )
        if isinstance(answer, Fault) and dialect.learn(connection, fields, answer.complaint):
            answer = replace(answer, detail=Detail.FIELD)
        _settle(entry, answer, time.monotonic() - started, size)
        if isinstance(answer, Message):
            return answer, entry
        if answer.detail == Detail.FIELD:
            continue
        wait = _wait(retry_after, attempt)
        if attempt >= answer.retries or time.monotonic() + wait >= deadline:
            raise ModelFailure(answer.kind, answer.detail)
        attempt += 1
        time.sleep(wait)
    raise ModelFailure(Failure.TIMEOUT)


def _encoded(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def _masked(messages: Sequence[Json]) -> list[Json]:
    mask = site_masker()
    # Tool.call masked the results already, before they became JSON that a mask could break.
    return [
        each if each["role"] == "tool" else each | {"content": protocol.map_texts(each["content"], mask)}
        for each in messages
    ]


def _exchange(
    connection: Connection, entry: JournalEntry, body: bytes, timeout: float
) -> tuple[Message | Fault, str]:
    """The answer and its Retry-After header. What it says of itself is noted on `entry`."""
    key = connection.key
    if settings.AI_SIMULATE_FAILURE:
        return Fault(settings.AI_SIMULATE_FAILURE, Detail.SIMULATED), ""
    if not (key.isascii() and key.isprintable()):
        return Fault(Failure.KEY), ""
    try:
        response = http.fetch(
            f"{connection.url}/chat/completions",
            headers={"Content-Type": "application/json"}
            | ({"Authorization": f"Bearer {key}"} if key else {}),
            body=body,
            timeout=timeout,
            max_bytes=MAX_ANSWER_BYTES,
            public_only=connection.must_be_public,
        )
    except http.HttpError as error:
        return HTTP_FAULTS.get(error.code, Fault(Failure.PROVIDER, Detail.UNREACHABLE)), ""
    parsed = protocol.read_body(response.status, response.body)
    entry.status = response.status
    _note_receipt(connection, entry, protocol.RECEIPT.validate_python(parsed or {}))
    return protocol.read_answer(response.status, parsed), response.headers.get("Retry-After", "")


def _note_receipt(connection: Connection, entry: JournalEntry, receipt: Receipt) -> None:
    usage = receipt.get("usage", {})
    entry.generation = receipt.get("id", "")[:200]
    entry.model = receipt.get("model", "")[:200] or entry.model
    entry.prompt_tokens = usage.get("prompt_tokens")
    entry.completion_tokens = usage.get("completion_tokens")
    if (cost := protocol.billed(usage)) is not None:
        entry.cost = entry.charged = cost.quantize(NANODOLLAR)
    elif entry.prompt_tokens and entry.completion_tokens is not None:
        estimate = connection.estimate(entry.prompt_tokens, entry.completion_tokens)
        entry.charged = estimate.quantize(NANODOLLAR) if estimate else entry.charged


def _settle(entry: JournalEntry, answer: Message | Fault, seconds: float, prompt_bytes: int) -> None:
    entry.duration_ms = round(seconds * 1000)
    if isinstance(answer, Fault):
        entry.outcome, entry.detail = answer.kind, answer.detail
        if entry.cost is None and (entry.status in UNBILLED_STATUSES or answer.detail in UNBILLED_DETAILS):
            entry.cost = entry.charged = Decimal(0)
    else:
        entry.outcome = JournalEntry.OK
        read = entry.prompt_tokens
        if not entry.cost and read and prompt_bytes > read * SUSPECT_CHARACTERS_PER_TOKEN:
            entry.detail = Detail.PROMPT_CUT
    entry.save()


def _wait(retry_after: str, attempt: int) -> float:
    if retry_after.isdecimal():
        return min(float(retry_after), MAX_WAIT_SECONDS)
    return FIRST_WAIT_SECONDS * 2.0**attempt * random.uniform(0.5, 1.5)
