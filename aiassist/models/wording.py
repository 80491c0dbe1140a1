from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from bookings.models.cottage import in_language
from bookings.models.fields import Texts
from inbox.models import Message


class MessageTranslation(models.Model):
    """A message in the owner's language. With neither text nor failure, the model has yet to answer."""

    message = models.ForeignKey(Message, models.CASCADE, related_name="+")
    language = models.CharField(max_length=2)
    text = models.TextField(blank=True)
    failure = models.TextField(blank=True)
    asked_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["message", "language"], name="one_translation")]

    def __str__(self) -> str:
        return self.text[:60]


class LetterLine(models.Model):
    """A line that the owner wrote in an offer or a follow-up, and the same in the guest's language.

    The letter itself is stored only once it is sent, so nothing ties the line to a guest.
    """

    line = models.TextField()
    source = models.CharField(max_length=2)
    target = models.CharField(max_length=2)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    text = models.TextField(blank=True)
    # As `Proposal.readings`.
    readings = models.JSONField(default=dict)
    failure = models.TextField(blank=True)
    asked_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return self.line[:60]


class ReadyReply(models.Model):
    """A sentence of the owner's own, to put in a reply with one tap."""

    text = Texts(_("text"), default=dict)

    class Meta:
        ordering = ["pk"]
        verbose_name = _("ready reply")
        verbose_name_plural = _("ready replies")

    def __str__(self) -> str:
        return in_language(self.text)[:80]
