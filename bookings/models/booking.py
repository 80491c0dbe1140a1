import secrets
from datetime import date
from decimal import Decimal

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from pydantic import TypeAdapter

from bookings.calendar.models import Hold
from bookings.calendar.models.dated import Dated
from bookings.models.guest import Guest
from bookings.pricing.codes import Code
from bookings.pricing.party import Party
from bookings.pricing.quote import Line
from bookings.terms import Terms
from gite.core import clock, links

_CODE: TypeAdapter[Code | None] = TypeAdapter(Code | None)


def new_reference() -> str:
    # No vowels, and nothing that is misread or misheard on the phone.
    return "".join(secrets.choice("BCDFGHJKMPRTVWXZ") for _letter in range(3)) + str(
        secrets.randbelow(9000) + 1000
    )


class Status(models.TextChoices):
    REQUESTED = "requested", pgettext_lazy("booking", "Requested")
    OFFERED = "offered", pgettext_lazy("booking", "Offered")
    AWAITING_ADVANCE = "awaiting_advance", pgettext_lazy("booking", "Awaiting the advance")
    CONFIRMED = "confirmed", pgettext_lazy("booking", "Confirmed")
    DECLINED = "declined", pgettext_lazy("booking", "Declined")
    EXPIRED = "expired", pgettext_lazy("booking", "Expired")
    CANCELLED = "cancelled", pgettext_lazy("booking", "Cancelled")


PENDING = (Status.REQUESTED, Status.OFFERED)
AGREED = (Status.AWAITING_ADVANCE, Status.CONFIRMED)


class Role(models.TextChoices):
    GUEST = "guest", _("Guest")
    OWNER = "owner", _("Owner")
    SYSTEM = "system", _("Automatic")


class BookingQuerySet(models.QuerySet["Booking"]):
    def pending(self) -> "BookingQuerySet":
        """Requests and offers that still wait for an answer, possible spam aside."""
        return self.filter(status__in=PENDING, expires_at__gt=timezone.now(), is_set_apart=False)

    def agreed(self) -> "BookingQuerySet":
        return self.filter(status__in=AGREED)


class Booking(Dated):
    """Written only by the services in `bookings.lifecycle` and their siblings."""

    class Source(models.TextChoices):
        SITE = "site", _("Request on the site")
        THREAD = "thread", _("Conversation")
        OWNER = "owner", _("Entered by the owner")
        IMPORT = "import", _("Imported from a file")

    reference = models.CharField(_("reference"), max_length=12, unique=True, default=new_reference)
    token = models.CharField(max_length=32, unique=True, default=links.new_token, editable=False)
    guest = models.ForeignKey(Guest, models.PROTECT, related_name="bookings", verbose_name=_("guest"))
    status = models.CharField(_("status"), max_length=20, choices=Status)
    source = models.CharField(_("origin"), max_length=10, choices=Source)
    adults = models.PositiveSmallIntegerField(_("adults"))
    children = models.PositiveSmallIntegerField(_("children"), default=0)
    pets = models.PositiveSmallIntegerField(_("pets"), default=0)
    # The optional fees chosen, by id, each as many times as it is taken.
    options = models.JSONField(default=list, blank=True)
    # Empty when the rent is the tariff's.
    agreed_rent = models.DecimalField(
        _("agreed rent"), max_digits=11, decimal_places=2, null=True, blank=True
    )
    frozen_lines = models.JSONField(default=list)
    frozen_terms = models.JSONField(default=dict)
    # Its discount code as it was given. The row, which may be edited or deleted, only counts the uses.
    frozen_code = models.JSONField(null=True, blank=True, editable=False)
    discount_code = models.ForeignKey(
        "DiscountCode", models.SET_NULL, null=True, blank=True, editable=False, related_name="bookings"
    )
    # It came back from the spam folder after others had taken its code's last use.
    lacks_code_use = models.BooleanField(default=False, editable=False)
    total = models.DecimalField(_("total"), max_digits=11, decimal_places=2)
    advance = models.DecimalField(_("advance"), max_digits=11, decimal_places=2)
    # What the guest had agreed to, while a dearer version waits for her consent.
    consented_total = models.DecimalField(
        max_digits=11, decimal_places=2, null=True, blank=True, editable=False
    )
    arrival_hour = models.TimeField(_("expected hour of arrival"), null=True, blank=True)
    wants_cot = models.BooleanField(_("cot asked for"), default=False)
    # Opens the house guide and nothing else. Empty until the guest shares it.
    party_token = models.CharField(max_length=32, blank=True, db_index=True, editable=False)
    # Empty once the booking has ended, and for a request that came past the limit on holds.
    hold = models.OneToOneField(Hold, models.SET_NULL, null=True, blank=True, related_name="booking")
    expires_at = models.DateTimeField(_("lapses on"), null=True, blank=True)
    # The traveller has shown that the address is hers. Unlike `Guest.is_verified`, this opens nothing else:
    # whoever typed the address has the booking's link too.
    is_proven = models.BooleanField(default=False, editable=False)
    # A request that the owner has filed as spam. It holds no night, and nobody is mailed about it.
    is_set_apart = models.BooleanField(default=False, editable=False)
    # The site writes nothing to its guest by itself: no contract, receipt, reminder or scheduled message.
    is_quiet = models.BooleanField(default=False, editable=False)
    # When both sides had agreed: the advance is due from then.
    agreed_at = models.DateTimeField(null=True, blank=True)
    cancelled_by = models.CharField(_("cancelled by"), max_length=10, choices=Role, blank=True)
    notes = models.TextField(_("private notes"), blank=True)
    # Its guest asked to be erased before it was over and settled.
    awaits_erasure = models.BooleanField(default=False, editable=False)
    created_at = models.DateTimeField(default=timezone.now)

    objects = BookingQuerySet.as_manager()

    class Meta(Dated.Meta):
        indexes = [
            models.Index(fields=["status", "check_out"], name="booking_by_departure"),
            models.Index(fields=["status", "agreed_at"], name="booking_by_agreement"),
        ]
        verbose_name = _("booking")
        verbose_name_plural = _("bookings")

    def __str__(self) -> str:
        return f"{self.reference}, {self.stay}"

    @property
    def party(self) -> Party:
        return Party(self.adults, self.children, self.pets)

    @property
    def lines(self) -> list[Line]:
        return [Line.from_json(line) for line in self.frozen_lines]

    @property
    def code(self) -> Code | None:
        return _CODE.validate_python(self.frozen_code)

    @code.setter
    def code(self, code: Code | None) -> None:
        self.frozen_code = _CODE.dump_python(code, mode="json")

    @property
    def agreed_total(self) -> Decimal:
        """The earlier total, while a dearer one waits for the guest's consent."""
        return self.total if self.consented_total is None else self.consented_total

    @property
    def booked_on(self) -> date:
        """Early and last-minute discounts are earned on that day, and a code must still have been valid."""
        return clock.local(self.created_at).date()

    @property
    def terms(self) -> Terms:
        return Terms.model_validate(self.frozen_terms)

    @property
    def has_lapsed(self) -> bool:
        """True from the moment of expiry, whether or not the worker has recorded it."""
        overdue = self.status in PENDING and self.expires_at is not None and self.expires_at <= timezone.now()
        return overdue or self.status == Status.EXPIRED

    @property
    def is_live(self) -> bool:
        return self.status in (*PENDING, *AGREED) and not self.has_lapsed

    @property
    def holds_nights(self) -> bool:
        """Costs a query unless `hold` was selected with the booking."""
        return self.hold is not None and self.hold.is_live

    @property
    def last_event_id(self) -> int:
        """Tells a page that was opened before the latest change. Costs a query."""
        return self.events.values_list("pk", flat=True).last() or 0

    def private_url(self) -> str:
        return links.absolute("traveller:booking", self.token, language=self.guest.language)

    def party_url(self) -> str:
        return links.absolute("guide", self.party_token, language=self.guest.language)

    @property
    def proof(self) -> str:
        """Shown on no page, so that only a reader of the guest's mail has it."""
        signed = f"{self.token} {self.guest.email}"
        return salted_hmac("booking address", signed, algorithm="sha256").hexdigest()[:32]

    def mailed_url(self) -> str:
        """For a mail's body alone. A message of the thread can be read with the link shown on screen."""
        return f"{self.private_url()}?proof={self.proof}"


class BookingEvent(models.Model):
    """A line of a booking's history."""

    class Kind(models.TextChoices):
        MOVED = "moved", _("Status changed")
        EXTENDED = "extended", _("Deadline extended")
        CHANGED = "changed", _("Stay or price changed")
        DISPLACED = "displaced", _("Ended: the nights were taken")
        ACCEPTED = "accepted", _("New version of the contract accepted")
        CONSENTED = "consented", _("The guest's consent to the new price was noted")
        IMPORTED = "imported", _("Imported from a file")

    booking = models.ForeignKey(Booking, models.CASCADE, related_name="events")
    at = models.DateTimeField(default=timezone.now)
    kind = models.CharField(max_length=20, choices=Kind, default=Kind.MOVED)
    status = models.CharField(_("status"), max_length=20, choices=Status)
    role = models.CharField(max_length=10, choices=Role)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True)
    detail = models.JSONField(default=dict, blank=True)

    class Meta:
        ordering = ["pk"]
        verbose_name = _("history line")
        verbose_name_plural = _("history")

    def __str__(self) -> str:
        return self.get_status_display() if self.kind == self.Kind.MOVED else self.get_kind_display()
