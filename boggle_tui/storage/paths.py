"""Where things are kept."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# A wheel has the data folders inside the package; a checkout has them beside it.
_DATA = _PACKAGE if (_PACKAGE / "boards").is_dir() else _PACKAGE.parent

BOARDS = _DATA / "boards"
DICTIONARIES = _DATA / "dictionaries"


def home() -> Path:
    """The folder for all of the user's data. It may not exist yet."""
    if chosen := os.environ.get("BOGGLE_HOME"):
        return Path(chosen)
    # Imported here because solving against a file never needs it.
    from platformdirs import user_data_path

    return user_data_path("boggle-tui", appauthor=False)
