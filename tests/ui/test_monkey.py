import pytest

from tests.ui.monkey import furnish, sitting


@pytest.mark.parametrize("seed", range(11))
async def test_random_input_crashes_nothing(seed, tmp_path, monkeypatch):
    folder, wordnet = furnish(tmp_path)
    monkeypatch.chdir(folder)
    monkeypatch.setenv("WNSEARCHDIR", str(wordnet))
    assert (await sitting(seed, 60)).total()
