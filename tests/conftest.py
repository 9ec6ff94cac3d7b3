import gc
import os
import signal

import pytest
from hypothesis import settings

from tests.support.night import Night
from tests.support.processes import Premises
from tests.support.reference import SHARED

NOTHING_MAY_SKIP = bool(os.environ.get("CI")) and os.geteuid() == 0 and SHARED.is_dir()

settings.register_profile("holecard", deadline=None, database=None, derandomize=True)
settings.load_profile("holecard")

# numpy's threads spin while they wait, which only takes the cores from other tests. Children inherit this.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# A shell's background job ignores Ctrl-C, and every process the tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_collection_finish():
    # Screens make much garbage, and each sweep would otherwise go through every library that is loaded.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and NOTHING_MAY_SKIP:
        report.outcome = "failed"
        report.longrepr = f"In CI, as root and with ../shared, a skip is a failure: {report.longrepr}"
    return report


@pytest.fixture
def night(tmp_path):
    """A room and its store on virtual time."""
    with Night(tmp_path) as night:
        yield night


@pytest.fixture
def premises(tmp_path):
    """A room folder for real processes, all of which are stopped afterwards."""
    with Premises(tmp_path) as premises:
        yield premises
