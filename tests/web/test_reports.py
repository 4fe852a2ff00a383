"""The HTML reports, as a real browser reads them."""
import os

from harness import run
from markup import require_markup_stayed_text, write_reports_of_markup


def test_markup_stays_text(tmp_path):
    write_reports_of_markup()
    require_markup_stayed_text(*(
        run("chromium", "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
            "--disable-background-networking", "--disable-component-update", "--disable-sync",
            *["--no-sandbox"] * (os.geteuid() == 0), f"--user-data-dir={tmp_path}/profile",
            "--dump-dom", (tmp_path / page).as_uri()).stdout for page in ["r.html", "a.html"]))
