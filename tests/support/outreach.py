"""Gaps, quotes and their pages, made and opened as the owner would."""

from dataclasses import replace
from datetime import timedelta

from bs4 import BeautifulSoup

from aiassist.drafting.conversation import Conversation
from aiassist.drafting.review import Review
from aiassist.proposals import deciding
from aiassist.proposals.preparing import open_proposal
from bookings.calendar.stay import Stay
from bookings.changes import StayDetails, change_booking
from bookings.models import Role
from bookings.moves import Actor
from gite.core import queue
from gite.core.seen import digest
from inbox import services
from inbox.models import Channel
from tests.support.drafts import enquiry_for
from tests.support.factories import BookingFactory, GuestFactory, ThreadFactory, stay_in

OWNER = Actor.owner(None)
OVERVIEW = "/owner/calendar/filling/"


def one_night_gap(days=40):
    """The night, and the bookings before and after it."""
    before = BookingFactory(guest=GuestFactory(name="Daan Smeets", language="nl"), stay=stay_in(days))
    after = BookingFactory(guest=GuestFactory(name="Ada Finch"), stay=stay_in(days + 5))
    return Stay(before.check_out, before.check_out + timedelta(1)), before, after


def gap_url(night, booking):
    return f"/owner/calendar/filling/gaps/{night.check_in}/?booking={booking.pk}"


def fields(response, **typed):
    """What the page's main form would post."""
    form = BeautifulSoup(response.text, "html.parser").select_one("main form")
    posted = {area["name"]: [area.text.removeprefix("\n")] for area in form.select("textarea")}
    for field in form.select("input[name]"):
        posted.setdefault(field["name"], []).append(field.get("value", ""))
    return posted | {name: [value] for name, value in typed.items()}


def send_offer(desk, night, booking, price=None):
    url = gap_url(night, booking)
    page = desk.get(url)
    if price is not None:
        page = desk.post(url, fields(page, price=price))
    return desk.post(url, fields(page, send=""))


def send_anyway(desk, url, page):
    button = BeautifulSoup(page.text, "html.parser").select_one(".danger[name=send]")
    return desk.post(url, fields(page, send=button["value"]))


def bodies(smtp, to):
    queue.run_due()
    return [mail.get_body(("plain",)).get_content() for mail in smtp.mails if mail["To"] == to]


def send_quote(owner, stay, ending="What is the price?", **guest):
    """The guest asks, and the owner sends the draft as it stands."""
    thread = ThreadFactory(guest=GuestFactory(**guest), text=enquiry_for(stay, ending))
    queue.run_due()
    send_draft(owner, thread, act=False)
    return thread


def send_draft(owner, thread, *, act):
    proposal = open_proposal(thread)
    review = Review(proposal, Conversation.of(thread))
    deciding.decide(proposal, act=act, send=True, user=owner, seen=digest(**deciding.shown(review)))
    queue.run_due()
    thread.refresh_from_db()


def change(booking, **wanted):
    wanted = replace(StayDetails.of(booking), **wanted)
    change_booking(booking, wanted, by=OWNER, expected_total=None, override=True)


def write(booking, text):
    thread = services.thread_of(booking)
    services.add_message(thread, text, author=Role.GUEST, channel=Channel.MAIL)
    return thread
