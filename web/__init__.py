"""The workbench: a front end in `ui/`, the `service` that answers it, and two hosts that join them.

The hosts are `server`, for `apnap web`, and `site`, which builds static files that run apnap in the browser.
"""

from pathlib import Path

UI = Path(__file__).parent / "ui"
