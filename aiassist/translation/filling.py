"""Has the model fill in the missing languages of the owner's texts, a request at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.db import transaction
from django.db.models import Model, QuerySet
from django.utils.translation import gettext as _

from aiassist import llm
from aiassist.models import Origin, TranslationOrder
from aiassist.models.journal import Failure
from aiassist.translation.check import Flaw, explain
from aiassist.translation.model import Passage, Translation, batches, translate
from aiassist.translation.texts import Version, all_versions, digest, place_of, versions_of
from bookings.models import HouseFact
from gite.core import queue
from gite.core.errors import Refusal
from gite.core.locks import lock
from gite.core.models import Job, User
from inbox.models import ScheduledMessage


@dataclass(frozen=True)
class Progress:
    done: int
    total: int
    is_running: bool
    # What stopped the work, for the owner.
    failure: str
    # By place and language, why a translation was not kept.
    refused: dict[tuple[str, str], str]


def progress() -> Progress:
    is_running, orders = _jobs().exists(), list(TranslationOrder.objects.order_by("pk"))
    done = sum(order.is_done for order in orders)
    failures = [str(llm.ModelFailure(one.failure, one.detail)) for one in orders if one.failure]
    if done < len(orders) and not is_running:
        failures.append(_("The translation was interrupted. Start it again."))
    refused = {(one.place, one.language): explain([Flaw(*flaw) for flaw in one.flaws]) for one in orders}
    return Progress(done, len(orders), is_running, failures[-1] if failures else "", refused)


@transaction.atomic
def translate_all(user: User) -> None:
    """A second click, while the first is at work, starts nothing."""
    if not llm.is_configured():
        raise Refusal(_("Connect a model first."))
    lock("translations")
    if not _jobs().exists():
        TranslationOrder.objects.all().delete()
        _order(all_versions(), user, fill_texts)


@transaction.atomic
def translate_fact(fact: HouseFact) -> None:
    """She waits for it in the inbox, so it does not queue behind a batch."""
    if llm.is_configured():
        lock("translations")
        TranslationOrder.objects.filter(place=place_of(fact, "answer")).delete()
        _order(versions_of([fact]), None, fill_fact)


@transaction.atomic
def translate_again(versions: Sequence[Version]) -> None:
    """Of a text that she has changed. Nobody waits for it."""
    if llm.is_configured() and (due := [one for one in versions if one.is_for_model]):
        lock("translations")
        for one in due:
            TranslationOrder.objects.filter(place=one.place, language=one.language).delete()
        _order(due, None, fill_texts)


def is_awaited(fact: Model) -> bool:
    orders = TranslationOrder.objects.filter(place=place_of(fact, "answer"), is_done=False)
    return orders.exists() and _jobs().exists()


@transaction.atomic
def confirm(seen: str) -> None:
    """She says that an outdated or withdrawn translation still fits the text that she saw."""
    version = next((one for one in all_versions() if one.seen == seen and (one.text or one.withdrawn)), None)
    if version is None or (version := _locked(version)) is None:
        raise Refusal(_("This text has changed in the meantime. Read it again."))
    _store(version, version.text or version.withdrawn, is_automatic=version.is_automatic or not version.text)


@transaction.atomic
def hand_over(seen: Sequence[str]) -> None:
    """She has the model replace outdated translations of her own. Each stays until the new one is in."""
    if not llm.is_configured():
        raise Refusal(_("Connect a model first."))
    found = [_locked(one) for one in all_versions() if one.seen in seen and one.state == "outdated"]
    if not (versions := [one for one in found if one]) or len(versions) < len(set(seen)):
        raise Refusal(_("This text has changed in the meantime. Read it again."))
    for one in versions:
        Origin.objects.update_or_create(
            place=one.place, language=one.language, digest=digest(one.text), defaults={"is_automatic": True}
        )
    translate_again([replace(one, is_automatic=True) for one in versions])


def _jobs() -> QuerySet[Job]:
    return Job.objects.filter(name__in=[fill_texts.name, fill_fact.name], failed_at=None)


def _order(versions: Sequence[Version], user: User | None, task: queue.Task) -> None:
    for batch in batches([one for one in versions if one.is_for_model], lambda one: one.source):
        orders = [TranslationOrder(place=one.place, language=one.language, user=user) for one in batch]
        task.enqueue(*(order.pk for order in TranslationOrder.objects.bulk_create(orders)))


def _fill(*order_ids: int) -> None:
    orders = TranslationOrder.objects.filter(pk__in=order_ids, is_done=False).select_related("user")
    due = {(one.place, one.language): one for one in all_versions() if one.is_for_model}
    work = [
        (order, due[key]) for order in orders.order_by("pk") if (key := (order.place, order.language)) in due
    ]
    passages = [Passage(one.source, one.source_language, one.language) for _order, one in work]
    try:
        made = translate(passages, work[0][0].user) if work else []
    except llm.ModelFailure as failure:
        # The other requests would fail alike, unless it was this answer that could not be used.
        ended = orders if failure.kind == Failure.OUTPUT else TranslationOrder.objects.filter(is_done=False)
        ended.update(is_done=True, failure=failure.kind, detail=failure.detail)
        return
    for (order, version), translation in zip(work, made, strict=True):
        _settle(order, version, translation)
    orders.update(is_done=True)


fill_texts = queue.job("aiassist.fill_texts", "batch", attempts=2)(_fill)
fill_fact = queue.job("aiassist.fill_fact", "click", attempts=2)(_fill)


@transaction.atomic
def _settle(order: TranslationOrder, asked: Version, translation: Translation) -> None:
    """If she changed either text while the model worked, hers stands."""
    if (version := _locked(asked)) is None:
        return
    if translation.text:
        is_line = "\n" not in version.source
        _store(
            version, " ".join(translation.text.split()) if is_line else translation.text, is_automatic=True
        )
    TranslationOrder.objects.filter(pk=order.pk).update(is_done=True, flaws=list(translation.flaws))


def _locked(version: Version) -> Version | None:
    """As it now is, if that is the same. All its table is read, since an amenity's row does not last."""
    rows = type(version.row)._default_manager.select_for_update()
    return next((one for one in versions_of(rows) if one.seen == version.seen), None)


def _store(version: Version, text: str, *, is_automatic: bool) -> None:
    row, language = version.row, version.language
    changes = {version.field: {**getattr(row, version.field), language: text}}
    if isinstance(row, ScheduledMessage):
        changes["behind"] = {code: lead for code, lead in row.behind.items() if code != language}
    type(row)._default_manager.filter(pk=row.pk).update(**changes)
    Origin.objects.filter(place=version.place, language=language).update(withdrawn="")
    Origin.objects.update_or_create(
        place=version.place,
        language=language,
        digest=digest(text),
        defaults={"source_digest": digest(version.source), "is_automatic": is_automatic},
    )
