"""Offers of extra nights, follow-ups of quotes, and the waiting list."""

from collections.abc import Callable
from datetime import date
from decimal import Decimal
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from aiassist import llm, message_translations
from aiassist.outreach import sending
from aiassist.outreach.letters import Letter, follow_up_letter, offer_letter
from bookings.calendar.refreshing import refresh_for_owner
from bookings.models import Guest
from bookings.quotes import load_tariff
from gite.core import access, clock, languages, worker
from gite.core.clicks import posted_seen, refusal_shown
from gite.core.errors import Refusal
from gite.core.seen import was_seen
from gite.desk.calendar.filling_forms import LetterForm, PriceForm
from gite.desk.clicks import actor
from gite.desk.today.filling import suggestions
from gite.desk.today.tasks import Section
from inbox import outbox
from inbox.models import FollowUp, GapOffer, OptOut, Wait
from inbox.outreach import offers, waiting
from inbox.outreach.extending import tariff_price


def is_in_use() -> bool:
    coming = (model.objects.filter(check_in__gte=clock.today()) for model in (GapOffer, FollowUp))
    return waiting.listed().exists() or any(rows.exists() for rows in coming)


@access.owner
def overview(request: HttpRequest) -> HttpResponse:
    today = clock.today()
    gaps = GapOffer.objects.filter(check_in__gte=today).select_related("booking__guest", "message")
    quotes = FollowUp.objects.filter(check_in__gte=today, price=None).select_related("thread__guest")
    waits = list(waiting.listed().select_related("notice"))
    sent = [(one, offers.change_of(one)) for one in gaps.exclude(price=None).order_by("check_in", "pk")]
    context = {
        "suggestions": Section(_("Suggestions"), list(suggestions(today)), ""),
        "offers": [(one, change, change and offers.shown(change)) for one, change in sent],
        "waits": waits,
        "doubtful_feeds": waiting.feeds_in_doubt() if waits else [],
        "can_mail": outbox.can_send(),
        "dismissed_gaps": gaps.filter(price=None).order_by("check_in"),
        "dismissed_quotes": quotes.order_by("check_in"),
        "opt_outs": OptOut.objects.filter(email__in=Guest.objects.values("email")).order_by("email"),
    }
    return render(request, "desk/calendar/filling/overview.html", context)


@access.owner
def gap(request: HttpRequest, day: str) -> HttpResponse:
    found, asked = sending.find_gap(_day(day)), request.GET.get("booking")
    booking = next((one for one in found.neighbours if asked in (None, str(one.pk))), None) if found else None
    if not (found and booking):
        return _gone(request)
    longer = sending.unsent_offer(found, booking).longer_stay
    usual = tariff_price(booking, longer, load_tariff())
    # The other neighbour may have had a price for these nights, and for a party like this one.
    sent = GapOffer.objects.filter(**vars(found.nights), **vars(booking.party)).exclude(price=None).first()
    price: Decimal | None = sent.price if sent else usual
    price_form = PriceForm(request.POST or None, initial={"price": price})
    if price_form.is_bound:
        price = price_form.cleaned_data["price"] if price_form.is_valid() else None
    context = {"gap": found, "booking": booking, "usual": usual, "price_form": price_form, "price": price}
    context["address"] = f"{request.path}?booking={booking.pk}"
    template = "desk/calendar/filling/gap.html"
    if price is None:
        return render(request, template, context, status=422 if price_form.errors else 200)

    def send(click: sending.Click) -> HttpResponse:
        sending.send_offer(found.nights.check_in, booking.pk, price, click)
        _say_sent(request, booking.guest)
        return redirect("calendar:gap", day) if len(found.neighbours) > 1 else redirect("today:home")

    letter = offer_letter(booking, found.nights, longer, price)
    return _compose(request, template, context, letter, booking.guest, send)


@access.owner
def follow_up(request: HttpRequest, pk: int) -> HttpResponse:
    if not (found := sending.find_quote(pk)):
        return _gone(request)

    def send(click: sending.Click) -> HttpResponse:
        sending.send_follow_up(pk, click)
        _say_sent(request, found.thread.guest)
        return redirect("today:home")

    letter = follow_up_letter(found)
    context = {
        "found": found,
        "address": request.path,
        "is_repriced": not letter.gives_price(found.message.text),
        "last_translated": message_translations.stored(found.thread, languages.active()).get(
            found.message.pk
        ),
    }
    template = "desk/calendar/filling/follow_up.html"
    return _compose(request, template, context, letter, found.thread.guest, send)


def _compose(
    request: HttpRequest,
    template: str,
    context: dict[str, Any],
    letter: Letter,
    guest: Guest,
    send: Callable[[sending.Click], HttpResponse],
) -> HttpResponse:
    """Doubtful words of her own take a second click, as in any reply."""
    form, seen, user = LetterForm(request.POST, letter), posted_seen(request), access.user(request)
    wording, is_valid = form.wording, form.is_valid()
    doubts = wording.doubts if is_valid else []
    doubted = [wording.text.split(), [one.words for one in doubts]]
    # Each translation is paid for, so none is asked until her words have stood still for a moment.
    is_settled = "send" in request.POST or was_seen(seen, version=wording.text.split())
    if is_valid and is_settled and wording.waiting:
        wording = wording.ask(user, again="again" in request.POST)
    if "send" in request.POST and is_valid:
        is_whole = wording.gives_price and not wording.waiting
        try:
            if doubts and is_whole and not was_seen(request.POST["send"], doubts=doubted):
                context["asks_again"] = True
                raise Refusal(_("Check this before you go on."))
            refresh_for_owner(request)
            return send(sending.Click(form.cleaned_data["text"], wording.is_hers, user, seen))
        except sending.Gone:
            return _gone(request)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
    has_model = llm.is_configured()
    context |= {
        "form": form,
        "letter": letter,
        "wording": wording,
        "guest": guest,
        "shown": sending.shown(letter, guest.pk),
        "doubts": doubts,
        "doubted": doubted,
        "her_language": languages.active(),
        "has_model": has_model,
        # With no model she reads her version first, and seldom edits the guest's.
        "is_folded": letter.is_foreign and not (has_model or wording.is_hers),
        "lacks_worker": wording.waiting and not worker.is_alive(),
        "can_mail": outbox.can_send(),
    }
    return render(request, template, context, status=422 if form.errors else 200)


def _say_sent(request: HttpRequest, guest: Guest) -> None:
    if outbox.can_send():
        messages.success(request, _("Your message to %(guest)s is on its way.") % {"guest": guest})
    else:
        text = _(
            "Your message to %(guest)s is in the conversation, but was not mailed: no mail server is set."
        )
        messages.warning(request, text % {"guest": guest})


def _gone(request: HttpRequest) -> HttpResponse:
    """What she had typed is shown, so that she can copy it."""
    typed, drafted = request.POST.get("text", ""), request.POST.get("drafted", "")
    context = {"reason": sending.Gone(), "typed": typed if typed.split() != drafted.split() else ""}
    response = render(request, "desk/calendar/filling/gone.html", context)
    response["HX-Retarget"], response["HX-Reselect"], response["HX-Reswap"] = "#main", "#main", "outerHTML"
    return response


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise Http404 from None


@access.owner
@require_POST
def dismiss_gap(request: HttpRequest, day: str) -> HttpResponse:
    sending.dismiss_gap(_day(day))
    return _dismissed(request)


@access.owner
@require_POST
def dismiss_follow_up(request: HttpRequest, pk: int) -> HttpResponse:
    sending.dismiss_follow_up(pk)
    return _dismissed(request)


def _dismissed(request: HttpRequest) -> HttpResponse:
    text = _("Put aside. You can bring it back from the calendar, under “Offers and waiting list”.")
    messages.success(request, text)
    return redirect("today:home")


@access.owner
@require_POST
def accept_offer(request: HttpRequest, pk: int) -> HttpResponse:
    refresh_for_owner(request)
    with refusal_shown(request):
        offers.accept(pk, by=actor(request), seen=posted_seen(request))
        messages.success(request, _("The extra nights are added to the booking."))
    return redirect("calendar:filling")


@access.owner
@require_POST
def withdraw_offer(request: HttpRequest, pk: int) -> HttpResponse:
    with refusal_shown(request):
        offers.withdraw(pk)
        messages.success(request, _("The offer is withdrawn. The guest is not told, but its link says so."))
    return redirect("calendar:filling")


@access.owner
@require_POST
def restore_gap(request: HttpRequest, pk: int) -> HttpResponse:
    sending.restore(GapOffer, pk)
    return redirect("calendar:filling")


@access.owner
@require_POST
def restore_follow_up(request: HttpRequest, pk: int) -> HttpResponse:
    sending.restore(FollowUp, pk)
    return redirect("calendar:filling")


@access.owner
@require_POST
def remove_wait(request: HttpRequest, pk: int) -> HttpResponse:
    waiting.forget(Wait.objects.filter(pk=pk))
    return redirect("calendar:filling")
