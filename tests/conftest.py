import os
import shutil

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from examgen.cli import main
from examgen.verify.tools.running import why_unusable

pytest.register_assert_rewrite("tests.generator.checks", "tests.render.lms.readers")
SEED = "the seed of a test that names none"
LOCAL = ("file:", "blob:", "data:", "http://127.0.0.1:")

settings.register_profile(
    "quick", derandomize=True, deadline=None, max_examples=60, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


def pytest_configure(config):
    config.addinivalue_line("markers", "needs(*programs): skips the test, except in CI, unless these can do their job")


def pytest_runtest_setup(item):
    missing = [why for mark in item.iter_markers("needs") for name in mark.args if (why := why_unusable(name))]
    if missing:
        give_up = pytest.fail if os.environ.get("EXAMGEN_NO_SKIPS") else pytest.skip
        give_up(f"{'; '.join(missing)}; see .ci/packages.txt")


@pytest.fixture
def examgen(tmp_path, monkeypatch):
    """Runs the command in an empty folder, checks its exit status, and gives its result.

    `make` and `practice` always get a seed, unless `seeded` is false.
    """
    monkeypatch.chdir(tmp_path)

    def command(*arguments, status=0, input=None, seeded=True):
        if seeded and arguments[0] in ("make", "practice") and "--seed" not in arguments:
            arguments += ("--seed", SEED)
        result = CliRunner().invoke(main, list(map(str, arguments)), input=input, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return command


@pytest.fixture
def page():
    """A tab of the machine's own Chromium. A script error or a request to another machine fails the test."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab, faults = browser.new_page(), []
        tab.on("pageerror", faults.append)
        tab.on("request", lambda sent: sent.url.startswith(LOCAL) or faults.append(sent.url))
        yield tab
        browser.close()
    assert faults == []
