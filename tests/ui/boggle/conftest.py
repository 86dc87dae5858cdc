import pytest

from boggle_tui.storage.boggle.dealer import Dealer
from boggle_tui.ui.boggle import play
from tests.rounds import classic_round


@pytest.fixture
def classic(english):
    """An opening for `launch`: a round on the board that the tests know."""
    return lambda app: play(app, Dealer(app.store), lambda: classic_round(english))
