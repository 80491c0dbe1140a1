"""The owner's word on what a guest asks. Each answer is the whole panel."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from aiassist.drafting.answers.amenities import YES_OR_NO
from aiassist.models import Proposal
from aiassist.proposals import answering
from aiassist.translation.filling import is_awaited
from gite.core import access, languages
from gite.core.errors import Refusal
from gite.core.fields import MessageField, NameField
from gite.desk.inbox.proposal import views
from gite.desk.inbox.proposal.box import Typed

MAX_LENGTH = 2000


class FactForm(forms.Form):
    asked = forms.CharField(max_length=MAX_LENGTH, required=False)
    question = NameField(max_length=MAX_LENGTH)
    answer = MessageField(max_length=MAX_LENGTH)
    language = forms.CharField(max_length=2)


class ChoiceForm(forms.Form):
    asked = forms.CharField(max_length=MAX_LENGTH)
    fact = forms.IntegerField(min_value=1, max_value=2**62)
    is_used = forms.BooleanField(required=False)


class FavourForm(forms.Form):
    request = forms.CharField(max_length=20)
    message = forms.IntegerField(min_value=1, max_value=2**62)
    is_granted = forms.NullBooleanField()


class TopicForm(forms.Form):
    topic = forms.ChoiceField(choices=YES_OR_NO.items)
    is_there = forms.NullBooleanField()


def _apply(
    request: HttpRequest,
    pk: int,
    form: forms.Form,
    act: Callable[[Proposal, dict[str, Any]], None],
    **done: Any,
) -> HttpResponse:
    """What she has typed in the reply is stored first, so that the draft is written again around it."""
    proposal = get_object_or_404(Proposal.objects.select_related("thread__guest"), pk=pk)
    unsent = request.POST.get("answer")
    if not proposal.is_editable:
        text = _("This proposal was sent, replaced or dismissed in the meantime. Nothing was done.")
        typed = Typed.of(request)
        return views._panel(request, proposal.thread, refusal=text, unsent=unsent or (typed and typed.text))
    if refused := views._save(request, proposal, with_stay=False):
        return views._panel(request, proposal.thread, unsent=unsent, **refused)
    try:
        if not form.is_valid():
            raise Refusal(str(next(iter(form.errors.values()))[0]))
        act(proposal, form.cleaned_data)
    except Refusal as refusal:
        return views._panel(request, proposal.thread, refusal=refusal, unsent=unsent)
    return views._panel(request, proposal.thread, **done)


@access.owner
@require_POST
def remember(request: HttpRequest, pk: int) -> HttpResponse:
    def act(proposal: Proposal, typed: dict[str, Any]) -> None:
        answer = {languages.supported(typed["language"]): typed["answer"]}
        answering.save_answer(proposal, question=typed["question"], answer=answer, asked=typed["asked"])

    return _apply(request, pk, FactForm(request.POST), act, remembered=request.POST.get("answer", "").strip())


@access.owner
@require_POST
def choose_fact(request: HttpRequest, pk: int) -> HttpResponse:
    def act(proposal: Proposal, typed: dict[str, Any]) -> None:
        answering.choose_fact(proposal, typed["fact"], asked=typed["asked"], is_used=typed["is_used"])

    return _apply(request, pk, ChoiceForm(request.POST), act)


@access.owner
@require_POST
def settle_topic(request: HttpRequest, pk: int) -> HttpResponse:
    def act(proposal: Proposal, typed: dict[str, Any]) -> None:
        answering.settle_topic(proposal, typed["topic"], is_there=typed["is_there"])

    form = TopicForm(request.POST)
    return _apply(request, pk, form, act, settled=form.cleaned_data if form.is_valid() else None)


@access.owner
@require_POST
def use_translations(request: HttpRequest, pk: int) -> HttpResponse:
    """The panel asks again and again while a fact that she has just saved is with the model."""
    if any(map(is_awaited, get_object_or_404(Proposal, pk=pk).facts.all())):
        return HttpResponse(status=204)
    return _apply(request, pk, forms.Form({}), lambda proposal, _typed: answering.use_translations(proposal))


@access.owner
@require_POST
def decide_favour(request: HttpRequest, pk: int) -> HttpResponse:
    def act(proposal: Proposal, typed: dict[str, Any]) -> None:
        answering.decide_favour(
            proposal, typed["request"], message_id=typed["message"], is_granted=typed["is_granted"]
        )

    return _apply(request, pk, FavourForm(request.POST), act)
