"""What was asked of a model and what it cost. Amounts are US dollars, as providers bill them."""

from decimal import Decimal

from django.conf import settings
from django.core.validators import MinValueValidator
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from gite.core.singleton import Singleton


class Failure(models.TextChoices):
    CREDIT = "credit", _("Credit exhausted")
    PROVIDER = "provider", _("Provider failure")
    TIMEOUT = "timeout", _("No answer in time")
    KEY = "key", _("Key refused")
    OUTPUT = "output", _("Unusable answer")
    QUOTA = "quota", _("Quota reached")
    BUDGET = "budget", _("Spending limit reached")


class Detail(models.TextChoices):
    """What lies behind an outcome. The provider's own words are not kept: they can quote a guest."""

    SIMULATED = "simulated", _("Simulated by GITE_AI_SIMULATE_FAILURE.")
    UNREACHABLE = "unreachable", _("The server could not be reached.")
    GARBLED = "garbled", _("The server's answer was cut short or damaged.")
    REJECTED = "rejected", _("The provider rejected the request. The model may not support tools.")
    FIELD = "field", _("The server refused an optional setting. The request was sent again without it.")
    NO_MODEL = "no_model", _("No provider offers this model with tools and without collecting data.")
    UNKNOWN_MODEL = "unknown", _("The provider knows no model by this name. Correct it in the settings.")
    NO_SERVICE = "no_service", _("No model answers at this address. Check it in the settings.")
    DISCONNECTED = "disconnected", _("No model is connected any more. Connect one in the settings.")
    PRIVATE = "private", _("This address leads to a private network, not to the internet.")
    CERTIFICATE = "certificate", _("The server's security certificate is not valid.")
    OVERFLOW = (
        "overflow",
        _("The request is too long for this model. Choose a larger one, or raise its context size."),
    )
    BUSY = "busy", _("The provider is overloaded or limits the number of requests.")
    DECLINED = "declined", _("The model or its provider declined to answer.")
    EMPTY = "empty", _("The answer was empty.")
    TOO_LONG = "too_long", _("The answer reached its length limit before it was complete.")
    PROMPT_CUT = (
        "prompt_cut",
        _("The server seems to have read only part of the request: raise its context size."),
    )


class AssistantSettings(Singleton):
    monthly_quota = models.PositiveIntegerField(
        _("analyses per month"),
        default=300,
        help_text=_("Past this number, drafts are written without a model until next month."),
    )
    monthly_cap = models.DecimalField(
        _("spending limit per month (US$)"),
        max_digits=8,
        decimal_places=2,
        default=Decimal(10),
        validators=[MinValueValidator(0)],
        help_text=_("For drafts and questions together."),
    )
    request_ceiling = models.DecimalField(
        _("amount set aside per request (US$)"),
        max_digits=7,
        decimal_places=4,
        default=Decimal("0.02"),
        validators=[MinValueValidator(0)],
        help_text=_(
            "Counted against the limit until the real cost is known, and kept if it never is. "
            "Use 0 for a model on your own server."
        ),
    )
    prepare_on_arrival = models.BooleanField(
        _("prepare a draft as soon as a message arrives"),
        default=False,
        help_text=_("Likely scams and automatic mail are skipped. Nothing is sent without your click."),
    )

    class Meta:
        verbose_name = verbose_name_plural = _("assistant settings")

    def __str__(self) -> str:
        return str(self._meta.verbose_name)


class Run(models.Model):
    """One piece of work for a model: an analysis, a question, or a part or a batch of those."""

    class Purpose(models.TextChoices):
        ANALYSIS = "analysis", _("Draft")
        BATCH = "batch", _("Batch of drafts")
        QUESTION = "question", _("Question")
        SEARCH = "search", _("Search of conversations")
        SUMMARY = "summary", _("Summary of earlier questions")
        CHECK = "check", _("Connection test")
        # Its failure says nothing of the connection in force.
        CANDIDATE = "candidate", _("Test of a new connection")
        TRANSLATION = "translate", _("Translation")

    purpose = models.CharField(_("purpose"), max_length=10, choices=Purpose)
    # Empty for a command or for work started by a message's arrival.
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    started = models.DateTimeField(_("started"), default=timezone.now, db_index=True)
    # A run's requests also count against its parent's budget. A parent has no parent.
    parent = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="children")
    budget = models.DecimalField(_("budget"), max_digits=15, decimal_places=9, null=True, blank=True)
    failure = models.CharField(_("failure"), max_length=10, choices=Failure, blank=True)

    class Meta:
        verbose_name = _("assistant task")
        verbose_name_plural = _("assistant tasks")

    def __str__(self) -> str:
        return f"{self.get_purpose_display()} {self.pk}"

    def all_entries(self) -> models.QuerySet["JournalEntry"]:
        """Its own requests and its children's."""
        return JournalEntry.objects.filter(run__in=Run.objects.filter(Q(pk=self.pk) | Q(parent=self)))


class JournalEntry(models.Model):
    """One HTTP request to a model, written before it leaves."""

    PENDING, OK, INTERRUPTED = "pending", "ok", "interrupted"
    OUTCOMES = [
        (PENDING, _("Under way")),
        (OK, _("Answered")),
        (INTERRUPTED, _("Interrupted")),
        *Failure.choices,
    ]

    run = models.ForeignKey(Run, models.PROTECT, related_name="entries")
    date = models.DateTimeField(_("date"), default=timezone.now, db_index=True)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    model = models.CharField(_("model"), max_length=200)
    prompt_tokens = models.PositiveIntegerField(_("tokens read"), null=True, blank=True)
    completion_tokens = models.PositiveIntegerField(_("tokens written"), null=True, blank=True)
    # Empty when the provider did not say: unknown is not free.
    cost = models.DecimalField(_("cost"), max_digits=15, decimal_places=9, null=True, blank=True)
    # The reserved ceiling, until a billed cost or an estimate from the tokens replaces it.
    charged = models.DecimalField(_("counted against the limit"), max_digits=15, decimal_places=9)
    duration_ms = models.PositiveIntegerField(_("duration (ms)"), null=True, blank=True)
    outcome = models.CharField(_("outcome"), max_length=12, choices=OUTCOMES, default=PENDING)
    detail = models.CharField(_("detail"), max_length=12, choices=Detail, blank=True)
    status = models.PositiveSmallIntegerField(_("HTTP status"), null=True, blank=True)
    # The provider's name for the request, by which its cost can be looked up later.
    generation = models.CharField(_("provider's reference"), max_length=200, blank=True)
    # [{"tool", "arguments", "result"}]. The only column that can hold a guest's words.
    trace = models.JSONField(_("tool calls"), default=list, blank=True)

    class Meta:
        verbose_name = _("request to a model")
        verbose_name_plural = _("requests to a model")
        indexes = [models.Index(fields=["date"], condition=Q(outcome="pending"), name="pending_requests")]

    def __str__(self) -> str:
        return f"{self.model} {self.pk}"
