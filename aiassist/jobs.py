from datetime import timedelta

from aiassist import connection, form_screen, readiness  # noqa: F401  They and their imports declare jobs.
from aiassist.ask import questions  # noqa: F401  It declares a job.
from aiassist.gists import refresh_gists
from aiassist.llm import budget
from aiassist.outreach import wording  # noqa: F401  It declares jobs.
from aiassist.proposals import batches, writing  # noqa: F401  They and their imports declare jobs.
from aiassist.translation import filling  # noqa: F401  It declares jobs.
from gite.core.queue import job


@job("aiassist.settle_requests", every=timedelta(minutes=1))
def settle_requests() -> None:
    budget.settle_abandoned_requests()


@job("aiassist.read_house", "read", every=timedelta(minutes=1))
def read_house() -> None:
    refresh_gists()
