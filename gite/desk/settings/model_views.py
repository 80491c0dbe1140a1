"""Connecting an AI model: by signing in at OpenRouter, or with a pasted key."""

import secrets
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_GET, require_POST
from django_htmx.http import HttpResponseClientRefresh

from aiassist import connection, llm, openrouter
from aiassist.drafting.prompt import MAX_MESSAGES
from aiassist.llm import providers
from aiassist.models import AssistantSettings, ModelConnection
from gite.core import access, worker
from gite.core.clicks import refusal_shown
from gite.core.credentials import Lost
from gite.desk.settings import first_run
from gite.desk.settings.editing import page, posted
from gite.desk.settings.model_forms import ConnectionForm

# In the session: the verifier of each sign-in that she began, by its state.
SIGN_INS, MOST_SIGN_INS = "openrouter_sign_ins", 5
PAGE = "settings:model"


@sensitive_post_parameters("key")
@access.owner
def settings(request: HttpRequest) -> HttpResponse:
    stored, is_fixed = ModelConnection.load(), providers.is_set_by_variables()
    form = ConnectionForm(None if is_fixed else posted(request), stored)
    if form.is_valid():
        data = form.cleaned_data
        connection.connect(data["url"], data["key"], data["model"], access.user(request))
        return redirect(PAGE)
    return page(
        request,
        "model/settings",
        first_run.MODEL.name,
        step=first_run.MODEL,
        form=form,
        connection=providers.current(),
        candidate=providers.candidate(stored),
        is_fixed=is_fixed,
        is_stored=bool(stored.url),
        is_key_lost=isinstance(stored.key, Lost) and not is_fixed,
        can_sign_in=openrouter.can_return_to(_callback(request)),
        limit=AssistantSettings.current().monthly_cap,
        is_automatic=AssistantSettings.current().prepare_on_arrival,
        most_messages=MAX_MESSAGES,
        **_trial(stored),
    )


def _trial(stored: ModelConnection) -> dict[str, Any]:
    if stored.trial and stored.trial_draft is None:
        return {"is_testing": True, "has_worker": worker.is_alive()}
    if not stored.trial or stored.trial_draft is None:
        return {"trouble": connection.what_is_wrong()}
    if providers.candidate(stored):
        return {"trouble": connection.what_is_wrong(), "new_trouble": connection.trouble_of(stored.trial)}
    return {
        "trouble": connection.what_is_wrong() or connection.trouble_of(stored.trial),
        "trial": stored.trial,
        "draft": connection.TrialDraft(**stored.trial_draft),
        "spent": llm.spending(stored.trial.all_entries()),
    }


@access.owner
@require_GET
def progress(request: HttpRequest) -> HttpResponse:
    stored = ModelConnection.load()
    is_testing = stored.trial_id and stored.trial_draft is None
    return HttpResponse(status=204) if is_testing else HttpResponseClientRefresh()


@access.owner
@require_POST
def test(request: HttpRequest) -> HttpResponse:
    if "drop" in request.POST:
        connection.drop_candidate()
    else:
        connection.start_trial(access.user(request))
    return redirect(PAGE)


@access.owner
@require_POST
def disconnect(request: HttpRequest) -> HttpResponse:
    connection.disconnect()
    messages.success(request, _("The model is disconnected, and its key forgotten."))
    return redirect(PAGE)


def _callback(request: HttpRequest) -> str:
    """On the host that she is using, since her session belongs to it."""
    return request.build_absolute_uri(reverse("settings:openrouter-return"))


@access.owner
@require_GET
def leave_for_openrouter(request: HttpRequest) -> HttpResponse:
    """A link, not a form: browsers would hold each redirect of OpenRouter's sign-in to our form policy."""
    if providers.is_set_by_variables():
        return redirect(PAGE)
    state, verifier = secrets.token_urlsafe(16), secrets.token_urlsafe(48)
    request.session[SIGN_INS] = dict(
        [*request.session.get(SIGN_INS, {}).items(), (state, verifier)][-MOST_SIGN_INS:]
    )
    return redirect(openrouter.sign_in_url(_callback(request), verifier, state))


@access.owner
@require_GET
def return_from_openrouter(request: HttpRequest) -> HttpResponse:
    begun, code = dict(request.session.get(SIGN_INS, {})), request.GET.get("code")
    verifier = begun.pop(request.GET.get("state", ""), None)
    request.session[SIGN_INS] = begun
    if not code:
        messages.info(request, _("You did not give your permission at OpenRouter. Nothing has changed."))
    elif not verifier:
        messages.error(request, _("This permission was already used, or was asked for in another browser."))
    else:
        with refusal_shown(request):
            key = openrouter.fetch_key(code, verifier)
            provider, stored = providers.PROVIDERS["openrouter"], ModelConnection.load()
            model = stored.model if stored.url == provider.url else provider.model
            connection.connect(provider.url, key, model, access.user(request))
    return redirect(PAGE)
