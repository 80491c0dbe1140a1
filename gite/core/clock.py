"""The cottage's calendar day, which is not always the server's."""

from datetime import date, datetime

from django.utils import timezone

from gite.core.models import Site


def local(moment: datetime) -> datetime:
    return moment.astimezone(Site.current().zone)


def today() -> date:
    return local(timezone.now()).date()
