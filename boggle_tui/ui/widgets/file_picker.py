"""A list of samples, then the folders and files of one folder."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from textual.content import Content

from boggle_tui.formats.text import printable
from boggle_tui.ui.widgets.rows import Rows, spread


class File(NamedTuple):
    name: str
    path: Path
    sample: bool = False


class FilePicker(Rows[File]):
    def __init__(self, samples: Mapping[str, Path] | None = None) -> None:
        self._samples = [File(name, path, sample=True) for name, path in (samples or {}).items()]
        self.folder = Path.home()
        with suppress(OSError):
            self.folder = Path.cwd()
        super().__init__(_row, self._files(), classes="panel")
        self.always_marked = True
        self.border_title = Content(printable(self.folder.name or str(self.folder)))

    def open_folder(self, path: Path) -> bool:
        """Go into `path`, if it is a folder."""
        if not os.path.isdir(path):  # noqa: PTH112 (it never raises)
            return False
        self.folder = path.resolve()
        self.border_title = Content(printable(self.folder.name or str(self.folder)))
        self.show(self._files(), len(self._samples) + bool(self._samples))
        return True

    def typed(self, text: str) -> File | None:
        """The file or folder that `text` names, from this folder, if there is one."""
        with suppress(OSError, ValueError, RuntimeError):
            path = self.folder / Path(text.strip().strip("'\"")).expanduser()
            if text.strip(" ./") and (path.is_file() or path.is_dir()):
                return File(path.name, path)
        return None

    def _files(self) -> list[File | None]:
        folders, files = [], []
        with suppress(OSError), os.scandir(self.folder) as entries:
            for entry in sorted(entries, key=lambda entry: entry.name.casefold()):
                # Pipes and devices are left out, since a preview of one might never end.
                with suppress(OSError):
                    if entry.name.startswith("."):
                        continue
                    if entry.is_dir():
                        folders.append(File(f"{entry.name}/", Path(entry)))
                    elif entry.is_file():
                        files.append(File(entry.name, Path(entry)))
        gap = [None] if self._samples else []
        return [*self._samples, *gap, File("../", self.folder.parent), *folders, *files]


def _row(file: File, width: int) -> Content:
    name = Content.styled(printable(file.name), "$secondary" if file.name.endswith("/") else "")
    return spread(name, Content.styled("built in" if file.sample else "", "$muted"), width)
