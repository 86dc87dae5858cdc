import pytest

from boggle_tui.ui.scrabble import thinking


@pytest.fixture(autouse=True)
def no_pause(monkeypatch):
    monkeypatch.setattr(thinking, "PAUSE_SECONDS", 0)
