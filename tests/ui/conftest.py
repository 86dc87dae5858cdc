from contextlib import asynccontextmanager

import pytest

from boggle_tui.storage.store import Store
from boggle_tui.ui import waiting
from boggle_tui.ui.app import GameApp


@pytest.fixture(autouse=True)
def steady(monkeypatch):
    """The same colours anywhere, and no waiting box however busy the machine is."""
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setattr(waiting, "MOMENT", 30)


@pytest.fixture
def launch():
    """`async with launch(opening) as pilot` runs the app on this test's own store."""

    @asynccontextmanager
    async def launch(opening=None, size=(80, 24)):
        app = GameApp(Store(), opening)
        async with app.run_test(size=size, notifications=True) as pilot:
            await pilot.pause()
            yield pilot
        app.store.close()

    return launch
