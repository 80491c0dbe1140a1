"""Form fields that accept values as people type them."""

import re
from datetime import date
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from gite.core import formats
from gite.core.formats import YEARS

MAX_MESSAGE_LENGTH = 20_000
# Past this, "95,500" is likelier 95,50 with a key struck twice than a cottage's price.
MAX_PLAIN_THOUSANDS = 20_000

# Groups of three digits are thousands, unless the amount starts with zero ("0,275").
_AMOUNT = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<group>[.,'’])\d{3}(?:(?P=group)\d{3})*|\d*)"
    r"(?:(?!(?P=group))[.,€](?P<fraction>\d*|[-–—]+))?"
)
# A space only parts thousands: "95 50" is not 9,550.
_TWO_NUMBERS = re.compile(r"\d\s+(?!\d{3}(?!\d))\d")
# One mark, before exactly three digits: it may part thousands or decimals.
_LONE_MARK = re.compile(r"\D*[1-9]\d{0,2}[.,]\d{3}[^\d.,]*")


def parse_amount(text: str) -> Decimal | None:
    """95,50 · 1 240 € · €1,240.50 · 560,- · 95€50; None for anything else."""
    bare = re.sub(r"\s|euros?|eur", "", text.lower()).replace("−", "-").strip("€")
    match = _AMOUNT.fullmatch(bare.removeprefix("-").lstrip("€"))
    if not match or not any(map(str.isdigit, bare)) or _TWO_NUMBERS.search(text):
        return None
    whole, fraction = (re.sub(r"\D", "", match[part] or "") for part in ("whole", "fraction"))
    amount = Decimal(f"{whole or 0}.{fraction}")
    return -amount if bare.startswith("-") else amount


class MoneyField(forms.DecimalField):
    """A sum in euros and cents, so that 1,240 is over a thousand."""

    default_error_messages = {
        "invalid": _("Enter an amount, such as 95,50."),
        "ambiguous": _("This can be read in two ways. Leave out the thousands mark, or the last decimal."),
    }

    def __init__(self, **kwargs: Any) -> None:
        widget = forms.TextInput(attrs={"inputmode": "decimal", "autocomplete": "off"})
        defaults = {"min_value": 0, "max_digits": 9, "decimal_places": 2, "widget": widget}
        super().__init__(**{**defaults, **kwargs})

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, Decimal):
            return value
        text = f"{formats.cents(value) if value == formats.cents(value) else value.normalize():f}"
        return text.removesuffix(".00").replace(".", formats.locale().number_symbols["latn"]["decimal"])

    def to_python(self, value: Any) -> Any:
        if isinstance(value, str) and value.strip():
            amount = parse_amount(value)
            if amount is None:
                raise forms.ValidationError(self.error_messages["invalid"], "invalid")
            value = self.read_lone_mark(amount) if _LONE_MARK.fullmatch(value) else amount
        return super().to_python(value)

    def read_lone_mark(self, as_thousands: Decimal) -> Decimal:
        if abs(as_thousands) > MAX_PLAIN_THOUSANDS:
            raise forms.ValidationError(self.error_messages["ambiguous"], "ambiguous")
        return as_thousands


class RateField(MoneyField):
    """The price of one small thing, such as a kWh or a person's night: 1,125 is just over one euro."""

    def read_lone_mark(self, as_thousands: Decimal) -> Decimal:
        return (as_thousands / 1000).normalize()


class ReadingField(MoneyField):
    default_error_messages = {
        "invalid": _("Enter a number, such as 1234,5."),
        "ambiguous": _("This can be read in two ways. Leave out the thousands mark, or the last decimal."),
    }

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(required=False, max_digits=11, decimal_places=3, **kwargs)

    def to_python(self, value: Any) -> Decimal | None:  # type: ignore[override]
        # A water meter shows three decimals, so 123,456 may be either.
        whole, _mark, rest = (value or "").strip().replace(".", ",").partition(",")
        if len(rest) == 3 and rest.isdigit() and parse_amount(value) == parse_amount(whole + rest) != 0:
            raise forms.ValidationError(self.error_messages["ambiguous"], "ambiguous")
        reading: Decimal | None = super().to_python(value)
        return reading


class DayField(forms.DateField):
    """The browser's date picker. Typed by hand, the day comes first in every language."""

    widget = forms.DateInput(format="%Y-%m-%d", attrs={"type": "date"})
    input_formats = ["%Y-%m-%d", *(f"%d{mark}%m{mark}%{year}" for mark in "/.-" for year in "Yy")]

    def to_python(self, value: Any) -> date | None:
        day: date | None = super().to_python(value)
        # A date picker sends 0027 for a year typed as 27.
        if day and 20 <= day.year < 100:
            day = day.replace(year=2000 + day.year)
        if day and day.year not in YEARS:
            raise forms.ValidationError(_("Check the year."), "year")
        return day


class MessageField(forms.CharField):
    """A message. It has no `maxlength`, with which a browser cuts pasted text without a word."""

    widget = forms.Textarea(attrs={"rows": 6})

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**{"max_length": MAX_MESSAGE_LENGTH, **kwargs})

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {}

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")


class NameField(forms.CharField):
    """One line of text, whatever spaces or line breaks were pasted with it."""

    def to_python(self, value: Any) -> str:
        return " ".join((super().to_python(value) or "").split())
