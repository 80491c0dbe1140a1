from django.utils.translation import gettext_lazy as _

from aiassist.models.journal import Detail, Failure, Run
from gite.core.errors import Refusal

TEXTS = {
    Failure.CREDIT: _("The credit at the model's provider is used up. Add credit to your account there."),
    Failure.PROVIDER: _(
        "The model's provider failed or turned the request down. Try again in a few minutes; "
        "if it lasts, the assistant's usage page says more."
    ),
    Failure.TIMEOUT: _("The model took too long to answer. Try again in a moment."),
    Failure.KEY: _("The model's provider refused the key. Connect the model again in the settings."),
    Failure.OUTPUT: _(
        "The model gave an answer that cannot be used. Try again; if it happens often, choose another model."
    ),
    Failure.QUOTA: _(
        "This month's quota of analyses is reached. "
        "Raise it on the assistant's usage page, or wait for next month."
    ),
    Failure.BUDGET: _(
        "The spending limit is reached, for this month or for this task. "
        "The assistant's usage page shows what is left and lets you raise it."
    ),
}
# Trying again mends none of these, so they are named instead.
LASTING = {
    *(Detail.UNREACHABLE, Detail.PRIVATE, Detail.CERTIFICATE, Detail.NO_SERVICE, Detail.REJECTED),
    *(Detail.UNKNOWN_MODEL, Detail.NO_MODEL, Detail.OVERFLOW, Detail.PROMPT_CUT, Detail.DISCONNECTED),
}


def failure_text(kind: str, run: Run | None = None) -> str:
    """The cause and what the owner can do about it, in the active language. `run` makes it more exact."""
    last = run.all_entries().filter(outcome=kind).order_by("pk").last() if run else None
    if run and not last and kind == Failure.KEY:  # No request left, so no key was refused.
        return _text(kind, Detail.DISCONNECTED)
    return _text(kind, last.detail if last else "")


def _text(kind: str, detail: str) -> str:
    return str(Detail(detail).label if detail in LASTING else TEXTS[Failure(kind)])


class ModelFailure(Refusal):
    """The model gave no usable result. `kind` is a value of Failure."""

    def __init__(self, kind: str, detail: str = "") -> None:
        self.kind: str = Failure(kind).value
        self.detail = detail
        super().__init__(_text(kind, detail), self.kind)
