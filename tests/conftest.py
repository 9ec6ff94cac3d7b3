import os
import signal

import pytest
from hypothesis import settings

from tests.support.night import Night
from tests.support.processes import Premises

settings.register_profile("holecard", deadline=None, database=None, derandomize=True)
settings.load_profile("holecard")

# A shell's background job ignores Ctrl-C, and every process the tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skip is a failure: {report.longrepr}"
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
