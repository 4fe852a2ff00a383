import pytest

from browser import Page, start_chromium


@pytest.fixture(scope="session")
def chromium():
    with start_chromium() as driver:
        yield driver


@pytest.fixture
def page(chromium, in_an_empty_folder):
    """An error in a script, or a request that the page's policy blocks, fails the test."""
    page = Page(chromium)
    chromium.execute_cdp_cmd("Browser.setDownloadBehavior",
                             {"behavior": "allow", "downloadPath": str(page.downloads)})
    chromium.execute_cdp_cmd("Browser.grantPermissions",
                             {"permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"]})
    yield page
    assert chromium.get_log("browser") == []
