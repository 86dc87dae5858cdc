"""Installs a word list of any kind, with its language, definitions and counts."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from boggle_tui.engine.language import ENGLISH, UNKNOWN, Language
from boggle_tui.engine.trie import Trie
from boggle_tui.formats.errors import located
from boggle_tui.formats.lists.entries import UNSPELLABLE
from boggle_tui.formats.lists.summary import Evidence, Summary
from boggle_tui.formats.text import printable
from boggle_tui.formats.wordlist import Accents, Kind, WordList, no_words, spaced
from boggle_tui.storage import familiarity, files, lexicons, named_lists, wordlists
from boggle_tui.storage.list_definitions import format_definitions
from boggle_tui.storage.list_files import Report, no_report

_CHARACTERS_AT_ONCE = 200_000


def install_list(
    source: str,
    name: str,
    language: Language = UNKNOWN,
    accents: Accents | None = None,
    report: Report = no_report,
) -> Summary:
    """Nothing is installed if `report` raises, which is how to cancel.

    By default, a Hunspell dictionary or a list of a given `language` is spelled as that
    language's word games are, and any other list keeps its accents.
    """
    named_lists.check_new_name(name)
    words = wordlists.read_words(source, language=language, report=lambda done: report(done / 2))
    if accents is None:
        as_played = language != UNKNOWN or words.entries.kind is Kind.HUNSPELL
        accents = Accents.AS_PLAYED if as_played else Accents.KEEP
    spelled, folded = _sorted_words(words, accents, lambda done: report(0.5 + 0.4 * done))
    with located(files.label(source)):
        if not (trie := Trie(spelled)):
            raise no_words(words.text)
    if words.language == UNKNOWN:
        words.language = lexicons.recognise(trie, source)
    report(0.95)
    evidence = _evidence(words, trie.alphabet)
    about = {"language": words.language.code, "letters": trie.alphabet, "source": printable(source)}
    beside = {named_lists.ABOUT: "".join(f"{key}: {value}\n" for key, value in about.items())}
    if words.entries.definitions:
        beside[named_lists.DEFINITIONS] = format_definitions(words, accents)
    if words.entries.counts:
        beside[named_lists.TIERS] = familiarity.counted_tiers(words, accents)
    report(0.98)
    named_lists.install(name, spelled, beside)
    return Summary(
        name,
        words.entries.kind,
        words.language,
        len(trie),
        trie.alphabet,
        words.left_out,
        len(words.entries.definitions),
        evidence,
        words.entries.title,
        words.entries.footer,
        folded,
    )


def _sorted_words(words: WordList, accents: Accents, report: Report) -> tuple[list[str], bool]:
    """The different words, and whether any lost an accent. The unspellable are counted.

    Millions of words are sorted in many short steps, so that a screen can draw between them.
    """
    by_start, folded, done = defaultdict(list), False, 0
    tiles = words.language.tile_letters if accents is Accents.AS_PLAYED else ""
    for piece in _pieces(words.text):
        report((done := done + len(piece)) / len(words.text) / 2)
        text = words.spell(piece := spaced(piece), accents)
        folded = folded or text != words.spell(piece)
        entries = text.split()
        spellable = sorted(filter(str.isalpha, entries))
        if tiles and not text.isascii():
            spellable = [word for word in spellable if not word.strip(tiles)]
        words.left_out[UNSPELLABLE] += len(entries) - len(spellable)
        for start, alike in groupby(spellable, lambda word: word[:2]):
            by_start[start].append(" ".join(alike))
    result: list[str] = []
    for done, start in enumerate(sorted(by_start)):
        report(0.5 + done / len(by_start) / 2)
        result += dict.fromkeys(sorted(" ".join(by_start[start]).split()))
    return result, folded


def _pieces(text: str) -> Iterator[str]:
    start = 0
    while start < len(text):
        end = text.find("\n", start + _CHARACTERS_AT_ONCE) + 1 or len(text)
        yield text[start:end]
        start = end


def _evidence(words: WordList, letters: str) -> Evidence:
    if words.entries.counts:
        return Evidence.COUNTS
    if words.language == ENGLISH:
        return Evidence.BUNDLED
    if familiarity.language_tiers(words.language, letters):
        return Evidence.WORDFREQ
    could_know = words.language != UNKNOWN and not familiarity.has_wordfreq()
    return Evidence.NEEDS_WORDFREQ if could_know else Evidence.NONE
