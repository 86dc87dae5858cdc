import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture
def run(tmp_path):
    """Run an installed command in a scratch folder, as a user would."""

    def run(program, *args, stdin=""):
        return subprocess.run(
            [Path(sys.executable).parent / program, *map(str, args)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            timeout=120,
        )

    return run
