"""One thread as the drafters see it, with what code reads in it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from typing import Self

from aiassist import reader, scam
from aiassist.drafting import exchange
from aiassist.drafting.asked import asked_stay
from aiassist.drafting.assessment import Assessment, assess, suggest
from aiassist.drafting.codes import code_of
from aiassist.drafting.corrections import Corrections, corrected, overruled
from aiassist.drafting.house import House
from aiassist.drafting.intent import Intent, find_intent
from aiassist.drafting.period import Period, find_period
from aiassist.drafting.requested_stay import RequestedStay
from aiassist.drafting.turns import load_turns
from aiassist.drafting.writer import Writer
from aiassist.kinds import Kind
from aiassist.sentences.values import Sentence, Stage
from bookings.calendar.models import ImportedStay
from bookings.models import PENDING, Booking, BookingEvent, Role
from bookings.payments.accounts import Account, account_of
from bookings.pricing.codes import Code
from gite.core import clock, languages
from inbox.models import GapOffer, Message, Thread
from inbox.outreach import offers

# Of all messages together, since they are read on each view of the thread. The longest lose their ends.
MAX_CHARACTERS = 40_000


@dataclass(frozen=True)
class Conversation:
    turns: tuple[reader.Turn, ...]
    today: date
    language_hint: str = "en"
    guest_name: str = ""
    on_platform: bool = False
    writer: Writer = field(default_factory=Writer)
    # The stored messages behind the turns. There are none when the thread comes from a file.
    messages: tuple[Message, ...] = ()
    corrections: Corrections = field(default_factory=dict)
    # The owner's word on the kind, or a model's.
    chosen_kind: Kind | None = None
    # By booking made from a proposal, the id of the last message that had been read.
    booked_after: Mapping[int, int] = field(default_factory=dict)
    # The id of the last message that the owner has said is no scam.
    cleared_up_to: int = 0
    # Of a booking that is not stored, since the thread comes from a file.
    supposed_account: Account | None = None
    _assessments: dict[object, Assessment] = field(default_factory=dict, init=False, compare=False)

    @classmethod
    def of(cls, thread: Thread, corrections: Corrections | None = None, kind: Kind | None = None) -> Self:
        decided = list(thread.proposals.exclude(answers=None).values_list("sent", "booking", "answers"))
        messages, turns = load_turns(thread, {sent: answers for sent, _booking, answers in decided})
        today = clock.today()
        return cls(
            turns,
            today,
            thread.language,
            thread.guest.name,
            thread.is_on_platform,
            Writer.of(thread, today),
            messages,
            corrections or {},
            kind,
            {booking: answers for _sent, booking, answers in decided if booking},
            cleared_up_to=thread.cleared_up_to,
        )

    @property
    def booking(self) -> Booking | None:
        """The guest's live booking, if it is not over."""
        return next(iter(self.writer.bookings), None)

    @property
    def platform_stay(self) -> ImportedStay | None:
        """The stay that she booked on a platform, if it is not over."""
        stay = self.writer.stay
        return stay if stay and stay.check_out >= self.today else None

    def link_to(self, booking: Booking) -> str:
        """Its private link, if this writer may be given it."""
        return "" if self.on_platform or booking == self.writer.linked else booking.private_url()

    @property
    def stage(self) -> Stage:
        if booking := self.booking:
            return (
                "quoted"
                if booking.status in PENDING
                else "staying"
                if booking.check_in <= self.today
                else "booked"
            )
        if stay := self.platform_stay:
            return "staying" if stay.check_in <= self.today else "booked"
        if self.writer.stay or ((ended := self.writer.ended) and ended.is_live):
            return "past"
        return "quoted" if any(turn.author == "owner" for turn in self.turns[: self._open[0]]) else "new"

    @cached_property
    def _open(self) -> tuple[int, int]:
        return exchange.run_before(self.turns, len(self.turns))

    @property
    def open_turns(self) -> tuple[reader.Turn, ...]:
        """What the guest wrote last, which a reply answers."""
        return self.turns[slice(*self._open)]

    @cached_property
    def sentences(self) -> list[tuple[str, Sentence]]:
        """Of the open turns, as far as they are understood."""
        return [
            (" ".join(turn.text[sentence.start : sentence.end].split()), sentence)
            for turn in self.open_turns
            for sentence in (turn.understanding.sentences if turn.understanding else ())
        ]

    @cached_property
    def gap_offer(self) -> GapOffer | None:
        """The offer of extra nights that the guest's last messages answer."""
        answer = self.messages[slice(*self._open)]
        return offers.answered_by(answer[0], self.booking) if answer and self.booking else None

    @property
    def takes_gap_offer(self) -> bool:
        offer = self.gap_offer
        is_pending = offer is not None and offer.price is not None and not offer.is_accepted
        return is_pending and self.says("accept") and not self.says("decline", "cancel")

    def says(self, *labels: str) -> bool:
        return any(sentence.has(*labels) for _text, sentence in self.sentences)

    @cached_property
    def intent(self) -> Intent:
        return find_intent(self.open_turns, self.stage)

    @cached_property
    def exchange_start(self) -> int:
        return exchange.start(self)

    @cached_property
    def kind(self) -> Kind | None:
        """None when unsure."""
        return self.chosen_kind or exchange.kind(self)

    @cached_property
    def changes(self) -> list[BookingEvent]:
        """What has been changed in the booking, in order."""
        return [one for one in self.account.history if "before" in one.detail] if self.account else []

    def first_since(self, booking: Booking) -> int:
        """The first turn after it was made, or that its proposal had not read."""
        read = self.booked_after.get(booking.pk)
        later = (
            at
            for at, message in enumerate(self.messages)
            if message.author == Role.GUEST
            and (message.pk > read if read else message.sent_at > booking.created_at)
        )
        return next(later, len(self.messages))

    @cached_property
    def read_turns(self) -> list[reader.Turn]:
        lengths = sorted(len(turn.text) for turn in self.turns)
        # What a message may keep when the shorter ones stay whole and the others share the rest.
        shares = ((MAX_CHARACTERS - sum(lengths[:at])) // (len(lengths) - at) for at in range(len(lengths)))
        longest = max(shares, default=0)
        return [replace(turn, text=turn.text[:longest]) for turn in self.turns]

    @cached_property
    def reading(self) -> reader.Reading:
        return reader.read_thread(self.read_turns, self.today, language_hint=self.language_hint)

    @cached_property
    def screening(self) -> scam.Screening:
        cleared = {at for at, message in enumerate(self.messages) if message.pk <= self.cleared_up_to}
        turns = [
            turn for at, turn in enumerate(self.read_turns) if turn.author == "guest" and at not in cleared
        ]
        texts, understood = [turn.text for turn in turns], [turn.understanding for turn in turns]
        return scam.screen(
            texts, understood, self.stage, has_paid=bool(self.account and self.account.paid > 0)
        )

    @property
    def last_from_guest(self) -> int:
        return max((message.pk for message in self.messages if message.author == Role.GUEST), default=0)

    @property
    def is_cleared(self) -> bool:
        """Whether the owner has said of all the guest's messages that they are no scam."""
        return 0 < self.last_from_guest <= self.cleared_up_to

    @property
    def is_understood(self) -> bool:
        return not any(turn.is_unread for turn in self.turns)

    @cached_property
    def house(self) -> House:
        return House.load()

    @cached_property
    def account(self) -> Account | None:
        """Of her live booking, or else of her last."""
        booking = self.booking or self.writer.ended
        return self.supposed_account or (account_of(booking, self.today) if booking else None)

    @property
    def language(self) -> str:
        return self.reading.language

    @property
    def is_likely_scam(self) -> bool:
        return self.screening.level == "warning"

    @property
    def last_message(self) -> Message | None:
        """The last to be stored, which late mail makes different from the last to be written."""
        return max(self.messages, key=lambda message: message.pk, default=None)

    def is_after(self, spans: Iterable[reader.Span], message_id: int) -> bool:
        return any(self.messages[span.turn].pk > message_id for span in spans)

    def said_since(self, message_id: int) -> set[str]:
        """The fields of the request that the guest has given or changed after this message."""
        kept = [at for at, message in enumerate(self.messages) if message.pk <= message_id]
        if all(message.author != Role.GUEST for message in self.messages if message.pk > message_id):
            return set()
        earlier = replace(self, turns=tuple(self.turns[at] for at in kept))
        then, now = RequestedStay.from_reading(earlier.reading), RequestedStay.from_reading(self.reading)
        return {
            name
            for name, value in now.values.items()
            if value != then.values[name] or self.is_after(now.evidence.get(name, ()), message_id)
        }

    @cached_property
    def standing_corrections(self) -> Corrections:
        moments = {one["after"] for one in self.corrections.values()}
        lost = {after: overruled(self.said_since(after)) for after in moments}
        # "One more night" gives no date to the plain reading.
        said = asked_stay(self, Kind.CHANGE).evidence if moments and self.kind == Kind.CHANGE else {}
        return {
            name: one
            for name, one in self.corrections.items()
            if name not in lost[one["after"]] and not self.is_after(said.get(name, ()), one["after"])
        }

    @cached_property
    def requested(self) -> RequestedStay:
        """With the owner's corrections, where the guest has not overruled them."""
        return corrected(asked_stay(self, self.kind), self.standing_corrections)

    @cached_property
    def period(self) -> Period | None:
        """What a guest with a booking said earlier was about that booking."""
        turns = self.read_turns[self._open[0] if self.account else 0 :]
        return find_period(turns, self.today, self.language)

    @cached_property
    def _code(self) -> Code | None:
        return code_of(self)

    def assess(self, requested: RequestedStay, kind: Kind | None) -> Assessment:
        """In the active language, since the reasons of a refusal are sentences."""
        key = (requested.model_dump_json(), kind, languages.active())
        if key not in self._assessments:
            own = self.account if self.booking else None
            tariff, code = self.house.tariff, self._code
            found = assess(requested, kind, tariff, today=self.today, own=own, code=code)
            if found.lacks_days and self.period:
                found = suggest(found, self.period, tariff, today=self.today, own=own, code=code)
            self._assessments[key] = found
        return self._assessments[key]
