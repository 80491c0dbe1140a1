"""Every text that the owner writes for guests, and how each of its translations stands."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from typing import Literal

from django.db import models

from aiassist.models import Origin, ReadyReply, TranslationOrder
from aiassist.translation.check import explain, find_flaws
from bookings.models import Amenity, Cottage, Fee, HouseFact, Landmark, Picture, Room, Season
from bookings.models.fields import Texts
from gite.core import stock
from gite.core.languages import LANGUAGES
from gite.core.models import Site
from inbox.models import ScheduledMessage
from inbox.notices.scheduled_texts import text_of

MODELS: tuple[type[models.Model], ...] = (
    *(Cottage, Room, Landmark, Amenity, Picture, Season, Fee, HouseFact, ReadyReply),
    ScheduledMessage,
)


@dataclass(frozen=True)
class Version:
    """A text in one language other than the one that it is translated from."""

    row: models.Model
    field: str
    language: str
    text: str
    source_language: str
    source: str
    # "listed": not written, but the lists of common wordings have it.
    state: Literal["missing", "listed", "outdated", "current"]
    is_automatic: bool
    # Where it is missing: the model's translation of her former text.
    withdrawn: str = ""

    @property
    def place(self) -> str:
        return place_of(self.row, self.field)

    @property
    def is_for_model(self) -> bool:
        """What she wrote or corrected herself never is."""
        return self.state == "missing" or (self.state == "outdated" and self.is_automatic)

    @property
    def mismatch(self) -> str:
        """Where it departs from her text, which she may not be able to see for herself."""
        text = self.text or self.withdrawn
        return explain(find_flaws(self.source, text, self.source_language, self.language))

    @property
    def seen(self) -> str:
        """Changes when either text does."""
        return digest(f"{self.place} {self.language} {digest(self.text or self.withdrawn)} {self.source}")


def digest(text: str) -> str:
    """Blind to spacing, which forms tidy."""
    return sha256(" ".join(text.split()).encode()).hexdigest()


def place_of(row: models.Model, field: str) -> str:
    # Amenities are made anew whenever their page is saved.
    key = row.key if isinstance(row, Amenity) else row.pk
    return f"{row._meta.model_name}:{key}:{field}"


def all_versions() -> list[Version]:
    return versions_of(row for model in MODELS for row in model._default_manager.all())


def versions_of(rows: Iterable[models.Model]) -> list[Version]:
    written = [(row, field) for row in rows for field in _fields(row) if any(getattr(row, field).values())]
    known = Origin.objects.filter(place__in=[place_of(row, field) for row, field in written])
    origins = {(one.place, one.language, one.digest): one for one in known}
    own = Site.current().language if written else ""
    return [version for row, field in written for version in _versions(row, field, own, origins)]


def _fields(row: models.Model) -> list[str]:
    if isinstance(row, ScheduledMessage):
        return ["texts"]
    # No model and no translator may see a private fact.
    if isinstance(row, HouseFact) and row.is_private:
        return []
    return [field.name for field in row._meta.fields if isinstance(field, Texts)]


def _versions(
    row: models.Model, field: str, own: str, origins: dict[tuple[str, str, str], Origin]
) -> Iterator[Version]:
    texts = {code: text for code, text in getattr(row, field).items() if text}
    found = {code: origins.get((place_of(row, field), code, digest(text))) for code, text in texts.items()}
    automatic = {code for code, origin in found.items() if origin and origin.is_automatic}
    place = place_of(row, field)
    withdrawn = {key[1]: one.withdrawn for key, one in origins.items() if one.withdrawn and key[0] == place}
    lead = min(texts, key=lambda code: (code in automatic, code != own, code))
    for code in LANGUAGES:
        text, origin = texts.get(code, ""), found.get(code)
        if isinstance(row, ScheduledMessage):
            # Its usual wording is in every language, and it notes itself which ones an edit left behind.
            start, is_old = row.behind.get(code, lead), code in row.behind
            source, is_lacking = text_of(row, start), is_old
        else:
            start, source = lead, texts[lead]
            is_old = origin is not None and origin.source_digest != digest(source)
            is_lacking = not text and not stock.covers(source, start, code)
        if code != start and text:
            yield Version(
                row, field, code, text, start, source, "outdated" if is_old else "current", code in automatic
            )
        elif code != start:
            former = withdrawn.get(code, "") if is_lacking else ""
            yield Version(
                row, field, code, "", start, source, "missing" if is_lacking else "listed", False, former
            )


def note_origins(row: models.Model) -> None:
    """Before a row changes: tie its stored translations to the stored text, so that they can fall behind."""
    for stored in type(row)._default_manager.filter(pk=row.pk):
        versions = versions_of([stored])
        origins = [
            Origin(
                place=one.place,
                language=one.language,
                digest=digest(one.text),
                source_digest=digest(one.source),
            )
            for one in versions
            if one.text
        ]
        Origin.objects.bulk_create(origins, ignore_conflicts=True)
        # What went wrong was about the former text, and may quote it.
        changed = [one.place for one in versions if getattr(row, one.field) != getattr(stored, one.field)]
        TranslationOrder.objects.filter(place__in=changed, is_done=True).delete()


def forget(row: HouseFact) -> None:
    """For a fact that is deleted: it may have named a guest."""
    for model in (Origin, TranslationOrder):
        model.objects.filter(place__in=[place_of(row, "answer"), place_of(row, "question")]).delete()


def translated_languages(row: ScheduledMessage) -> set[str]:
    """Those that the model has written, whether or not she has corrected them since."""
    origins = Origin.objects.filter(place=place_of(row, "texts"), is_automatic=True)
    return set(origins.values_list("language", flat=True))
