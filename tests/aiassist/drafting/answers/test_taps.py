"""Her yes or no on what the house has."""

import pytest
from django.urls import reverse

from aiassist.proposals.answering import settle_topic
from aiassist.proposals.deciding import save_edits
from bookings.models import Amenity, HouseFact, Room
from gite.core.errors import Refusal
from tests.aiassist.drafting.answers.conftest import review_of

pytestmark = pytest.mark.usefixtures("cottage")
LINEN = "Hello, is bed linen provided?"
FLOOR = "Hello, is there a bedroom on the ground floor?"


@pytest.mark.parametrize(
    ("asked", "topic", "is_there", "said", "again", "said_again"),
    [
        (LINEN, "linen", True, "Bed linen is provided.", "Les draps sont-ils fournis ?", "fourni"),
        (
            FLOOR,
            "ground_floor",
            False,
            "no bedroom on the",
            "Is er een slaapkamer beneden?",
            "geen slaapkamer",
        ),
    ],
)
def test_one_tap_answers_this_guest_and_the_next_and_can_be_undone(
    draft, asked, topic, is_there, said, again, said_again
):
    proposal, facts = draft(asked), HouseFact.objects.count()
    answers, before = review_of(proposal.thread).answers, proposal.reply
    assert (answers.to_tap, answers.to_write) == ([topic], [])
    for _twice in range(2):
        settle_topic(proposal, topic, is_there=is_there)
    assert (proposal.reply.count(said), review_of(proposal.thread).warnings) == (1, [])
    assert said_again in draft(again).reply
    assert said not in draft("Which beds are there in the bedrooms?").reply
    settle_topic(proposal, topic, is_there=None)
    assert (proposal.reply, HouseFact.objects.count()) == (before, facts)


def test_her_tap_also_reaches_a_reply_that_she_has_rewritten(draft):
    proposal, hers = draft(LINEN), "Hello,\n\nLet me see.\n\nAnne"
    save_edits(proposal, reply=hers)
    settle_topic(proposal, "linen", is_there=True)
    assert ("Let me see." in proposal.reply, proposal.reply.count("Bed linen is provided.")) == (True, 1)
    settle_topic(proposal, "linen", is_there=None)
    assert ("Let me see." in proposal.reply, "linen" in proposal.reply) == (True, False)


def test_a_room_that_says_its_floor_needs_no_tap(draft):
    Room.objects.filter(position=3).update(description={"en": "A double bed, on the ground floor."})
    reply = draft(FLOOR).reply
    assert ("The orchard bedroom" in reply, "attic" in reply, "come back" in reply) == (True, False, False)


def test_an_undo_keeps_what_she_has_described_and_an_unknown_topic_is_refused(draft):
    proposal = draft(LINEN)
    settle_topic(proposal, "parking", is_there=None)
    assert Amenity.objects.filter(key="parking").exists()
    with pytest.raises(Refusal):
        settle_topic(proposal, "moat", is_there=True)


def test_the_panel_asks_and_then_offers_to_undo(draft, desk):
    proposal = draft(LINEN)
    assert 'id="linen-yes"' in desk.get(reverse("proposal:panel", args=[proposal.thread_id])).text
    page = desk.post(
        reverse("proposal:topic", args=[proposal.pk]), {"topic": "linen", "is_there": "false"}
    ).text
    assert ("bring your own bed linen" in page, 'id="linen-undo"' in page) == (True, True)
    assert (
        desk.post(
            reverse("proposal:topic", args=[proposal.pk]), {"topic": "moat", "is_there": "true"}
        ).status_code
        == 200
    )
