"""The dictionaries that the system or other programs have put on this machine."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.language import UNKNOWN, Language
from boggle_tui.engine.recognition import language_by_name, named_language
from boggle_tui.formats.lists.summary import Summary
from boggle_tui.formats.text import quoted
from boggle_tui.storage import installer, named_lists, paths
from boggle_tui.storage.list_files import Report, no_report

SYSTEM_FOLDERS = [
    "/usr/share/hunspell",
    "/usr/share/myspell",
    "/usr/share/myspell/dicts",
    "/usr/local/share/hunspell",
    "/opt/homebrew/share/hunspell",
    "~/Library/Spelling",
    "/Library/Spelling",
    "/usr/share/dict",
]
# LibreOffice has a folder for each language in these.
OFFICE_FOLDERS = [
    "/Applications/LibreOffice.app/Contents/Resources/extensions",
    "C:/Program Files/LibreOffice/share/extensions",
]
# Hunspell builds these languages' compounds by rule, and only a plain list spells them out.
_PLAIN_IS_BETTER = {"de": "wngerman", "nl": "wdutch"}
_REGIONS = {"en": "en-us", "pt": "pt-pt", "nb": "no"}


class FoundDictionary(NamedTuple):
    path: Path
    language: Language

    @property
    def is_hunspell(self) -> bool:
        return self.path.suffix == ".dic"

    @property
    def installed_as(self) -> str | None:
        """The name of the list that was made from this file, if there is one."""
        names = named_lists.installed()
        return next(
            (n for n in names if named_lists.about(n).get("source") == str(self.path)), None
        )

    def install(self, report: Report = no_report) -> Summary:
        """The list takes its language's name, or its file's if a list has that one."""
        taken = {name.casefold() for name in named_lists.installed()}
        names = [self.language.name.lower(), self.path.stem]
        names += [f"{names[0]}-{number}" for number in range(2, len(taken) + 3)]
        name = next(name for name in names if name.casefold() not in taken)
        return installer.install_list(str(self.path), name, self.language, report=report)


def own_folder() -> Path:
    return paths.home() / "dictionaries"


def find_dictionaries() -> list[FoundDictionary]:
    """By language, the best first: the one with the most forms, and `pt_PT` precedes `pt_BR`."""
    found = {}
    for path in _files():
        is_pair = path.suffix == ".dic" and path.with_suffix(".aff").is_file()
        language = named_language(path.stem) if is_pair else language_by_name(path.stem)
        if language != UNKNOWN and (is_pair or path.suffix in ("", ".txt")):
            # Most regions are links to one file.
            real = path.resolve()
            if real not in found or path.name == real.name:
                found[real] = FoundDictionary(path, language)
    return sorted(found.values(), key=_order)


def _order(found: FoundDictionary) -> tuple[str, bool, bool, str]:
    code, stem = found.language.code, found.path.stem
    is_main = stem in (code, f"{code}_{code.upper()}", "en_US")
    return found.language.name, found.is_hunspell == (code in _PLAIN_IS_BETTER), not is_main, stem


def _files() -> list[Path]:
    chosen = filter(None, os.environ.get("DICPATH", "").split(os.pathsep))
    folders = [own_folder(), *(Path(folder).expanduser() for folder in [*chosen, *SYSTEM_FOLDERS])]
    folders += [folder for office in OFFICE_FOLDERS for folder in Path(office).glob("dict-*")]
    files = []
    for folder in folders:
        with suppress(OSError):
            files += [path.absolute() for path in sorted(folder.iterdir()) if path.is_file()]
    return files


def find_dictionary(wanted: str) -> FoundDictionary:
    """The dictionary that a user means by `Spanish`, `es`, `es_MX` or `ngerman`."""
    found, language = find_dictionaries(), named_language(wanted)
    by_name = wanted.casefold() in (language.code, language.name.casefold())
    name = wanted.replace("-", "_").casefold()
    files = {p.resolve() for p in _files() if p.stem.replace("-", "_").casefold() == name}
    exact = [] if by_name else [one for one in found if one.path.resolve() in files]
    if matches := exact or [one for one in found if one.language == language]:
        return matches[0]
    called = quoted(wanted) if language == UNKNOWN else language.name
    raise GameError(f"there is no dictionary for {called} here. {how_to_get(language)}")


def how_to_get(language: Language = UNKNOWN) -> str:
    code = language.code or "es"
    package = _PLAIN_IS_BETTER.get(code, f"hunspell-{_REGIONS.get(code, code)}")
    which = "one" if language.code else "another, such as Spanish"
    first = f"run sudo apt install {package}, or " if sys.platform == "linux" else ""
    return (
        f"To get {which}, {first}put the .dic and .aff files of a LibreOffice "
        f"or Firefox dictionary in {own_folder()}"
    )
