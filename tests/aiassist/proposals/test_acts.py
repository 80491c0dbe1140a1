"""A booked guest writes, and one click changes or cancels her booking and sends the reply."""

import re
from dataclasses import replace
from decimal import Decimal

import pytest

from aiassist.models import Proposal, Understood
from bookings.by_hand import ByHand
from bookings.calendar.holds import block_dates
from bookings.changes import StayDetails, change_booking
from bookings.lifecycle import cancel_booking
from bookings.models import Booking, Role, Status
from bookings.moves import Actor
from bookings.payments.accounts import account_of
from bookings.payments.doubts.asking import record_by_hand
from bookings.pricing.party import Party
from gite.core import formats
from inbox.models import Channel, Thread
from tests.aiassist.proposals.test_deciding import replies, write_again
from tests.support.drafts import enquiry_for, written
from tests.support.factories import BookingFactory, GuestFactory, ThreadFactory, stay_in

OWNER = Actor.owner(None)
CANCEL = "Hello, I am sorry, but we have to cancel our booking."
GREEN = "agree with your calendar"


def move_to(stay):
    return f"Hello, could we move our booking to {written(stay.check_in)} - {written(stay.check_out)}?"


def by_hand(booking, **changes):
    change_booking(
        booking, replace(StayDetails.of(booking), **changes), by=OWNER, expected_total=None, override=True
    )


def main_button(tab):
    (button,) = re.findall(r'class="button primary[^>]*>(.*?)</button>', tab.text, re.S)
    return " ".join(re.sub(r"<[^>]+>", " ", button).split())


@pytest.fixture
def booking(stay):
    booking = BookingFactory(stay=stay, status=Status.AWAITING_ADVANCE)
    record_by_hand(booking, booking.advance, by=OWNER)
    booking.refresh_from_db()
    return booking


@pytest.fixture
def writes(open_tab, booking):
    return lambda text: open_tab(ThreadFactory(guest=booking.guest, booking=booking, text=text)).prepare()


def stored(booking):
    return Booking.objects.get(pk=booking.pk)


def test_one_click_moves_the_booking_for_the_difference_shown_and_a_second_tab_adds_nothing(
    writes, open_tab, booking
):
    tab = writes(move_to(later := stay_in(104, 5)))
    label, second = main_button(tab), open_tab(tab.thread)
    assert GREEN in tab.text
    tab.click("change_and_send")
    second.click("change_and_send")
    moved = Booking.objects.get()
    assert (moved.stay, len(replies())) == (later, 1)
    more = formats.money(moved.total - booking.total)
    assert label.startswith(" ".join(f"Move to {later}, {more} more".split()))
    assert f"{more} more" in replies()[0]


def test_one_click_cancels_with_the_refund_shown(writes, booking):
    tab = writes(CANCEL)
    assert main_button(tab).startswith(f"Cancel and refund {formats.money(booking.advance)}")
    tab.click("cancel_and_send")
    assert (stored(booking).status, stored(booking).cancelled_by) == (Status.CANCELLED, Role.GUEST)
    assert account_of(stored(booking)).to_pay_back == booking.advance
    assert f"I will pay {formats.money(booking.advance)} back" in replies()[0]


def test_a_cancellation_leaves_out_the_questions_that_came_before_it(writes, open_tab, booking):
    thread = writes("Is there a cot?").thread
    write_again(thread, "Sorry, we have to cancel our stay. Do you have a pool?")
    tab = open_tab(thread).prepare()
    assert "I have cancelled" in tab.form["reply"] and "no swimming pool" in tab.form["reply"]
    assert not re.search(r"\bcot\b", f"{tab.form['reply']} {Proposal.objects.latest('pk').summary}")


def test_a_reply_that_cannot_leave_cancels_nothing(writes, booking):
    assert "The reply is empty" in writes(CANCEL).click("cancel_and_send", reply=" ").text
    assert stored(booking).is_live


def test_the_reply_alone_cannot_say_cancelled_unnoticed(writes, booking):
    tab = writes(CANCEL).click("send")
    assert (replies(), "this reply does not do that" in tab.text) == ([], True)
    tab.click("send", reply="Hello, I am sorry to hear it. Shall I call you?").confirm()
    assert (len(replies()), stored(booking).is_live) == (1, True)


def test_a_payment_between_the_draft_and_the_click_stops_it_and_mends_the_draft(writes, booking):
    tab = writes(CANCEL)
    record_by_hand(booking, Decimal(77), by=OWNER)
    assert "payments have changed" in tab.click("cancel_and_send").text
    assert stored(booking).is_live
    tab.click("cancel_and_send")
    assert f"I will pay {formats.money(booking.advance + 77)} back" in replies()[0]


def test_a_draft_that_waited_follows_the_ledger_and_the_day(writes, open_tab, booking, time_passes):
    tab = writes(CANCEL)
    record_by_hand(booking, Decimal(77), by=OWNER)
    time_passes(days=2)
    again = open_tab(tab.thread)
    # Cancelling was free until yesterday.
    assert "cancelling costs nothing" in tab.form["reply"]
    cost, paid = formats.money(booking.total / 2), formats.money(booking.advance + 77)
    assert f"cancelling costs {cost}. You have paid {paid}." in again.form["reply"]
    # The first tab's text is not taken for her own words.
    assert tab.click("cancel_and_send").form["reply"] == again.form["reply"]
    again.click("cancel_and_send")
    assert len(replies()) == 1


def test_money_in_doubt_takes_a_second_click_and_promises_no_refund(writes, booking):
    record_by_hand(booking, booking.advance, by=OWNER)
    tab = writes(CANCEL)
    assert ("back to you" in tab.form["reply"], "€" in main_button(tab)) == (False, False)
    assert "waits for your answer" in tab.click("cancel_and_send").text
    assert stored(booking).is_live


def test_a_change_already_made_by_hand_is_not_made_again(writes, open_tab, booking):
    tab = writes(move_to(later := stay_in(104)))
    by_hand(booking, stay=later)
    assert "Nothing was done" in tab.click("change_and_send").text
    assert (main_button(tab), "nothing more to change" in tab.text) == ("Send the reply", True)


def test_a_move_does_not_undo_what_she_has_changed_by_hand_meanwhile(writes, open_tab, booking):
    tab = writes(move_to(later := stay_in(104)))
    by_hand(booking, party=Party(3))
    open_tab(tab.thread)
    tab.click("change_and_send").click("change_and_send")
    assert (stored(booking).stay, stored(booking).party) == (later, Party(3))


def test_a_change_after_a_change_forgets_her_earlier_correction(writes, open_tab, booking):
    tab = writes(move_to(stay_in(104)))
    tab.post("edit", reprice=1, check_out=stay_in(104, 5).check_out).click("change_and_send")
    assert stored(booking).stay == stay_in(104, 5)
    write_again(tab.thread, move_to(stay_in(118)))
    open_tab(tab.thread).prepare().click("change_and_send")
    assert (Booking.objects.get().stay, len(replies())) == (stay_in(118), 2)


def test_taken_nights_get_a_no_and_no_button(writes, booking):
    block_dates(later := stay_in(104))
    tab = writes(move_to(later))
    assert ("stays as it is" in tab.form["reply"], main_button(tab)) == (True, "Send the reply")
    assert "cannot be done" in tab.click("change_and_send").text


def test_a_change_against_her_rules_is_refused_until_she_makes_an_exception(writes, booking):
    tab = writes(move_to(short := stay_in(104, 1)))
    assert "cannot be done" in tab.click("change_and_send").text
    assert "That is possible" in tab.post("redraft", exception=1).form["reply"]
    tab.click("change_and_send")
    assert stored(booking).stay == short


def test_a_rent_set_by_hand_follows_the_length_and_takes_a_second_click(writes, booking):
    by_hand(booking, by_hand=ByHand(rent=Decimal(200)))
    tab = writes(move_to(stay_in(104, 6))).click("change_and_send")
    assert (replies(), "it is now €300.00" in tab.text) == ([], True)
    tab.confirm()
    assert stored(booking).agreed_rent == 300


def test_a_discount_larger_than_the_shorter_stay_leaves_it_to_the_bookings_page(writes, booking):
    by_hand(booking, by_hand=ByHand(discount=booking.total - 50, reason="Friends"))
    tab = writes(move_to(stay_in(104, 2)))
    assert ("own page" in tab.text, main_button(tab)) == (True, "Send the reply")


def test_a_stay_that_has_begun_is_neither_cancelled_nor_moved_but_can_be_prolonged(
    writes, open_tab, booking, desk, owner, time_passes
):
    longer, later = stay_in(90, 5), stay_in(104)
    time_passes(days=91)
    desk.force_login(owner)
    tab = writes(CANCEL).post("redraft", kind="cancel")
    assert ("has begun" in tab.text, GREEN in tab.text) == (True, False)
    assert "cannot be done" in tab.click("cancel_and_send").text
    tab.post("redraft", kind="change").post(
        "edit", reprice=1, check_in=later.check_in, check_out=later.check_out
    )
    assert "cannot be done" in tab.click("change_and_send").text
    tab.post("edit", reprice=1, check_in=longer.check_in, check_out=longer.check_out)
    assert "tourist tax return" in tab.click("change_and_send").text
    tab.confirm()
    assert stored(booking).stay == longer


def test_the_switch_between_a_moved_stay_and_a_second_one_carries_the_dates(writes, booking):
    later = stay_in(104)
    tab = writes("Hello, could we move our stay to other dates?").post("redraft", kind="change")
    tab.post("edit", reprice=1, check_in=later.check_in, check_out=later.check_out)
    assert "Second stay" in tab.text.split("Something else")[0]
    tab.post("redraft", kind="enquiry").post("redraft", kind="change")
    assert main_button(tab).startswith("Move to")
    tab.post("redraft", kind="enquiry").post("edit", reprice=1, adults=2).click("book")
    assert {one.stay for one in Booking.objects.all()} == {booking.stay, later}


def test_correcting_the_kind_puts_her_words_aside_and_stops_another_tab(writes, open_tab, booking):
    tab = writes(CANCEL)
    other = open_tab(tab.thread)
    tab.post("redraft", kind="payment", reply="My own words")
    assert ("So far I have received" in tab.form["reply"], "My own words" in tab.text) == (True, True)
    assert "Your own words are kept" in tab.text
    assert "Your own words are kept" not in tab.post("redraft", kind="thanks").text
    assert "Nothing was done" in other.click("cancel_and_send").text
    assert stored(booking).is_live


@pytest.mark.parametrize("is_prepared_again", [False, True])
def test_a_cancellation_that_is_taken_back_is_not_made_in_one_click(
    writes, open_tab, booking, is_prepared_again
):
    thread = writes(CANCEL).thread
    write_again(thread, "Good news: we can come after all! Please keep our booking.")
    tab = open_tab(thread).prepare() if is_prepared_again else open_tab(thread)
    assert is_prepared_again or (main_button(tab), GREEN in tab.text) == ("Prepare a new reply", False)
    tab.click("cancel_and_send")
    assert stored(booking).is_live


def test_a_guest_who_comes_after_all_is_offered_her_stay_with_a_word_on_the_money(writes, open_tab, booking):
    thread = writes(CANCEL).click("cancel_and_send").thread
    write_again(thread, "Good news: we can come after all!")
    tab = open_tab(thread).prepare().post("redraft", kind="accept")
    assert "not carried over" in tab.click("book_and_send").text
    tab.confirm()
    assert Booking.objects.get(status=Status.OFFERED).stay == booking.stay


def test_a_no_to_other_dates_cancels_nothing(writes, open_tab, booking):
    block_dates(later := stay_in(104))
    thread = writes(move_to(later)).click("send").thread
    write_again(thread, "No thank you, those dates do not suit us.")
    assert "cannot be done" in open_tab(thread).prepare().click("cancel_and_send").text


@pytest.mark.parametrize("path", ["stale", "stale and sent", "new", "taken for an enquiry"])
def test_a_guest_who_withdraws_is_never_booked_in_one_click(tab, open_tab, thread, path):
    write_again(thread, "Nous annulons notre demande.")
    tab = open_tab(thread)
    if path == "stale and sent":
        tab.click("send").confirm()
    elif path != "stale":
        tab.prepare()
        Proposal.objects.filter(pk=tab.proposal.pk).update(**({} if path == "new" else {"kind": "enquiry"}))
    for action in ("book", "book_and_send"):
        open_tab(thread).click(action)
    assert not Booking.objects.exists()


def test_an_offer_that_is_turned_down_is_released(tab, open_tab, thread):
    tab.click("book").click("send")
    write_again(thread, "Thank you, but we have found another cottage and will not book.")
    tab = open_tab(thread).prepare()
    assert main_button(tab).startswith("Release the dates")
    tab.click("cancel_and_send")
    assert not Booking.objects.get().holds_nights


def test_a_stranger_acts_on_a_booking_only_once_linked_and_gets_no_key_to_it(open_tab, booking, client):
    thread = ThreadFactory(guest=GuestFactory(email=booking.guest.email), text=move_to(later := stay_in(104)))
    tab = open_tab(thread).prepare().post("redraft", kind="change")
    assert ("No booking is known" in tab.text, GREEN in tab.text) == (True, False)
    assert "cannot be done" in tab.click("change_and_send").text
    assert "No booking is known" in tab.post("redraft", booking=booking.pk).post("redraft").text
    tab.post("redraft", booking=booking.pk).click("change_and_send")
    assert (stored(booking).stay, Thread.objects.get(pk=thread.pk).booking) == (later, None)
    assert booking.token not in client.get(thread.private_url(), follow=True).text


def test_acting_from_a_mail_does_not_open_it_to_the_bookings_link(open_tab, booking, client):
    thread = ThreadFactory(guest=booking.guest, channel=Channel.MAIL, text=move_to(stay_in(104)))
    open_tab(thread).prepare().click("change_and_send")
    assert len(replies()) == 1
    assert "could we move" not in client.get(booking.private_url(), follow=True).text


def test_of_several_bookings_she_chooses_the_one(writes, booking):
    second = BookingFactory(guest=booking.guest, stay=stay_in(150))
    tab = writes(CANCEL).click("cancel_and_send")
    assert (replies(), "several bookings" in tab.text) == ([], True)
    tab.post("redraft", booking=second.pk).click("cancel_and_send")
    assert (stored(booking).is_live, stored(second).is_live) == (True, False)


def test_a_cancellation_made_by_hand_does_not_pass_on_to_her_next_booking(writes, open_tab, booking):
    second = BookingFactory(guest=booking.guest, stay=stay_in(150))
    thread = writes(CANCEL).thread
    cancel_booking(booking, by=OWNER, at_wish_of=Role.GUEST)
    tab = open_tab(thread)
    assert "cannot be done" in tab.click("cancel_and_send").text
    tab.click("send")
    assert (stored(second).is_live, written(booking.check_in) in replies()[0]) == (True, True)


def test_a_message_that_needs_no_reply_is_closed_unless_another_has_come(tab, open_tab, thread):
    tab.post("redraft", kind="other")
    assert (main_button(tab), "reply" in tab.form) == ("Close without a reply", False)
    write_again(thread, "Is there parking?")
    assert "There is a new message" in tab.post("leave").text
    tab.post("leave")
    assert (Thread.objects.get().state, replies()) == (Thread.State.ANSWERED, [])


def test_an_unsure_draft_only_acknowledges_and_is_not_vouched_for(open_tab, thread, monkeypatch):
    monkeypatch.setattr("aiassist.sentences.store.is_ready", lambda: False)
    tab = open_tab(thread).prepare()
    assert ("not sure" in tab.text, GREEN in tab.text, "€" in tab.form["reply"]) == (True, False, False)
    assert "the total is" in tab.post("redraft", kind="enquiry").form["reply"]


@pytest.mark.parametrize(
    ("kind", "shown"),
    [
        ("problem", 'href="tel:+32470123456"'),
        ("arrival", "have not been sent yet"),
        ("payment", "Left to pay"),
    ],
)
def test_each_kind_has_its_facts_beside_the_draft(writes, booking, kind, shown):
    booking.guest.phone = "+32 470 12 34 56"
    booking.guest.save()
    assert shown in writes("Hello, a word about our stay.").post("redraft", kind=kind).text


def test_other_dates_that_are_only_asked_after_are_a_move_unless_the_booking_is_kept(writes):
    other = f"{written(stay_in(104).check_in)} - {written(stay_in(104).check_out)}"
    assert main_button(writes(f"Is the house free {other} instead of our dates?")).startswith("Move to")
    second = writes(f"Our booking stays as it is. I would also like to book {other}, for 2 adults.")
    assert not main_button(second).startswith("Move")


def test_a_change_is_counted_from_the_booking(writes, booking):
    writes("Hello, we would like to stay one more night, and our dog is coming too.").click("change_and_send")
    after = stored(booking)
    assert (after.check_in, after.stay.length) == (booking.check_in, booking.stay.length + 1)
    assert after.party == replace(booking.party, pets=booking.pets + 1)


def test_a_dearer_change_asks_for_her_consent_and_so_does_the_ledger_until_she_gives_it(writes, booking):
    writes(move_to(stay_in(104, 5))).click("change_and_send")
    assert "Please accept the new price" in replies()[0]
    tab = writes("Hello, how much is left to pay?")
    assert f"new total of {formats.money(stored(booking).total)} yet" in tab.form["reply"]
    assert tab.response.context["review"].findings == []


def test_a_cheaper_change_asks_for_no_consent(writes):
    writes(move_to(stay_in(104, 2))).click("change_and_send")
    assert (" less." in replies()[0], "accept" in replies()[0]) == (True, False)


def test_a_suggestion_that_is_booked_meanwhile_leaves_the_draft(open_tab, booking):
    tab = open_tab(ThreadFactory(text=enquiry_for(booking.stay))).prepare()
    suggested = tab.response.context["review"].assessment.alternatives[0].quote.stay
    BookingFactory(stay=suggested, status=Status.CONFIRMED)
    later = open_tab(tab.thread)
    assert later.form["reply"] != tab.form["reply"]
    assert later.response.context["review"].findings == []


def test_a_change_that_an_earlier_release_understood_keeps_its_draft_and_is_read_again(writes, open_tab):
    tab = writes(move_to(later := stay_in(104, 5)))
    row = Understood.objects.get()
    del row.found["wish"]
    row.save()
    upgraded = open_tab(tab.thread)
    assert upgraded.form["reply"] == tab.form["reply"]
    assert upgraded.prepare().response.context["review"].requested.stay == later
    assert Understood.objects.get().understanding.wish
