"""A suggested message, which follows its price and keeps her edits."""

from decimal import Decimal
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from aiassist import llm
from aiassist.drafting import edits
from aiassist.outreach.letters import Letter
from aiassist.outreach.wording import Wording
from gite.core.fields import MessageField, MoneyField

MAX_PRICE = Decimal(20_000)


class PriceForm(forms.Form):
    price = MoneyField(
        label=_("Your price for the extra nights, in euros"),
        max_value=MAX_PRICE,
        help_text=_("Fees and tourist tax included. This is exactly what the guest will pay on top."),
    )


class LetterForm(forms.Form):
    """`side` says in whose language the posted box is, and `turn` in whose she now wants it."""

    text = MessageField(label=_("The message"))
    # The draft that `text` began as.
    drafted = MessageField(required=False, widget=forms.HiddenInput)

    def __init__(self, posted: Any, letter: Letter) -> None:
        typed, drafted = (posted.get(name, "").replace("\r\n", "\n") for name in ("text", "drafted"))
        is_hers = letter.is_foreign and (posted.get("side") == "hers" if drafted else llm.is_configured())
        draft = letter.translation if is_hers else letter.text
        merged: str | None = typed if drafted else draft
        if drafted not in ("", draft):
            merged = edits.merge(drafted, typed, draft)
        # Where she has rewritten a sentence that the new price changes too, hers stays.
        self.wording = Wording(letter, typed if merged is None else merged, is_hers)
        if letter.is_foreign and "turn" in posted:
            self.wording = self.wording.turned(is_hers=posted["turn"] == "hers")
        super().__init__({"text": self.wording.typed, "drafted": self.wording.draft.text})
