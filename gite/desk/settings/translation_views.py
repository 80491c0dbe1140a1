"""The page that lists what is left to translate, and has the model do it."""

from dataclasses import dataclass
from itertools import groupby
from typing import Any

from django.db import models
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from aiassist import llm
from aiassist.models import ReadyReply
from aiassist.translation import filling
from aiassist.translation.texts import Version, all_versions
from bookings.models import Amenity, Cottage, Fee, HouseFact, Landmark, Picture, Room, Season
from gite.core import access, languages, worker
from gite.core.clicks import refusal_shown
from gite.desk.settings.editing import page
from inbox.models import ScheduledMessage

ROUTES: dict[type[models.Model], str] = {
    Room: "room",
    Landmark: "landmark",
    Picture: "picture",
    Season: "season",
    Fee: "fee",
    HouseFact: "fact",
    ReadyReply: "ready-reply",
}


@dataclass(frozen=True)
class Entry:
    """One text. `refused` pairs a language with why its translation was not kept."""

    name: str
    url: str
    versions: list[Version]
    refused: list[tuple[str, str]]

    @property
    def missing(self) -> list[str]:
        return [languages.NAMES[one.language] for one in self.versions if one.state == "missing"]

    @property
    def outdated(self) -> list[Version]:
        return [one for one in self.versions if one.state == "outdated" or one.withdrawn]

    @property
    def hers_outdated(self) -> list[Version]:
        return [one for one in self.outdated if not one.is_for_model]

    @property
    def automatic(self) -> list[str]:
        return [languages.NAMES[one.language] for one in self.versions if one.is_automatic]


def count_gaps() -> int:
    return len({one.place for one in all_versions() if one.state in ("missing", "outdated")})


def _entry(versions: list[Version], refused: dict[tuple[str, str], str]) -> Entry:
    reasons = [(one.language, refused.get((one.place, one.language))) for one in versions if one.is_for_model]
    return Entry(
        *_name_and_url(versions[0]), versions, [(languages.NAMES[code], why) for code, why in reasons if why]
    )


def _name_and_url(version: Version) -> tuple[str, str]:
    row, field = version.row, version.field
    if isinstance(row, ScheduledMessage):
        return str(row), reverse("settings:scheduled-edit", args=[row.occasion])
    if isinstance(row, Cottage):
        name, route = {
            "tagline": (_("In one line"), "cottage"),
            "description": (_("Description"), "cottage"),
            "surroundings": (_("The surroundings"), "location"),
            "host_words": (_("A few words about you"), "host"),
            "terms": (_("Terms"), "terms"),
        }[field]
        url = reverse(f"settings:{route}")
    elif isinstance(row, Amenity):
        name, url, field = str(row), reverse("settings:amenities"), f"{row.key}_detail"
    else:
        second = {"description": _("Description"), "question": capfirst(_("question on the site"))}
        kind = second.get(field, capfirst(row._meta.verbose_name))
        name, url = f"{row} · {kind}", reverse(f"settings:{ROUTES[type(row)]}", args=[row.pk])
    return name, f"{url}#id_{field}_translations"


@access.owner
@require_GET
def overview(request: HttpRequest) -> HttpResponse:
    state, versions = filling.progress(), all_versions()
    entries = [_entry(list(each), state.refused) for _place, each in groupby(versions, lambda one: one.place)]
    context: dict[str, Any] = {
        "gaps": [one for one in entries if one.missing or one.outdated],
        "automatic": [one for one in entries if one.automatic and not (one.missing or one.outdated)],
        "for_model": len({one.place for one in versions if one.is_for_model}),
        "has_model": llm.is_configured(),
        "progress": state,
        "has_worker": not state.is_running or worker.is_alive(),
    }
    return page(request, "translations", _("Translations"), **context)


@access.owner
@require_GET
def progress(request: HttpRequest) -> HttpResponse:
    if not (state := filling.progress()).is_running:
        return HttpResponse(headers={"HX-Refresh": "true"})
    context = {"progress": state, "has_worker": worker.is_alive()}
    return render(request, "desk/settings/parts/translating.html", context)


@access.owner
@require_POST
def start(request: HttpRequest) -> HttpResponse:
    with refusal_shown(request):
        filling.translate_all(access.user(request))
    return redirect("settings:translations")


@access.owner
@require_POST
def confirm(request: HttpRequest) -> HttpResponse:
    with refusal_shown(request):
        filling.confirm(request.POST.get("seen", ""))
    return redirect("settings:translations")


@access.owner
@require_POST
def redo(request: HttpRequest) -> HttpResponse:
    with refusal_shown(request):
        filling.hand_over(request.POST.getlist("seen"))
    return redirect("settings:translations")
