"""One box that answers as you type: about the word itself, and with the words that it leads to."""

from itertools import takewhile

from textual.app import ComposeResult
from textual.content import Content

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.lexicon import Lexicon, as_lexicon
from boggle_tui.engine.study.finder import ANY_RUN, Query, find
from boggle_tui.engine.study.hooks import Hooks, hooks
from boggle_tui.engine.study.matches import Matches
from boggle_tui.formats.study import summary
from boggle_tui.formats.text import plural, printable
from boggle_tui.storage import lexicons, named_lists
from boggle_tui.ui import keys
from boggle_tui.ui.background import MOMENT, Job
from boggle_tui.ui.keys import key
from boggle_tui.ui.page import Page
from boggle_tui.ui.study.box import StudyBox
from boggle_tui.ui.study.card import INTRODUCTION, card
from boggle_tui.ui.study.found import Listed, found_row
from boggle_tui.ui.study.latest_job import LatestJob
from boggle_tui.ui.widgets.rows import Rows
from boggle_tui.ui.widgets.stacks import HStack, VStack
from boggle_tui.ui.widgets.tabs import TabBar
from boggle_tui.ui.widgets.text_lines import TextLines

# Each way to search, and the part of a `Query` that it fills.
SEARCHES = {"From these letters": "letters", "Anagrams": "anagram", "Pattern": "pattern"}
PATTERN = list(SEARCHES).index("Pattern")


class StudyScreen(Page):
    TITLE = "Word study"
    AUTO_FOCUS = "Box"
    help_text = (
        "Type a word or some letters. ? is a blank. In a pattern, ? is any one letter and * is "
        "any run of letters.\n\n"
        "The letters beside a word are its hooks: each makes another word when it is put in front "
        "or behind. Common words are bold, and a letter that needs a blank is underlined. "
        "Offensive words are hidden, unless Settings says otherwise."
    )
    BINDINGS = [
        key(
            "tab",
            "next_search(1)",
            "Kind of search",
            "switch between the three kinds of search",
        ),
        key("shift+tab", "next_search(-1)"),
        *StudyBox.BINDINGS,
        keys.BACK,
        keys.HELP,
    ]
    DEFAULT_CSS = """
    StudyScreen { align: center top; }
    StudyScreen > VStack { max-width: 120; }
    StudyScreen Rows { width: 1fr; height: 100%; }
    StudyScreen #card { width: 1fr; height: 100%; padding: 0 1; }
    """

    def __init__(self, word: str = "", words: Lexicon | str = "") -> None:
        """`words` is a list or an installed list's name; otherwise Settings chooses the list."""
        super().__init__()
        self.box = StudyBox(word)
        self.rows: Rows[tuple[str, bool]] = Rows(self._row, classes="panel")
        self.rows.can_focus = False
        self._tabs, self._card = TabBar(self._choose_search), TextLines(id="card", classes="panel")
        self._words, self._lexicon = words, as_lexicon([])
        self._search, self._query, self._problem = 0, Query(), ""
        self._show_offensive = self.app.settings.show_offensive
        self._searching = LatestJob(self, self._refused)
        self._describing = LatestJob(self, self._refused)

    def body(self) -> ComposeResult:
        yield VStack(self.box, self._tabs, HStack(self.rows, self._card))

    def on_mount(self) -> None:
        self._choose_search(0)
        if isinstance(words := self._words, Lexicon):
            self._loaded(words)
        else:
            name = words if words in named_lists.installed() else self.app.settings.dictionary
            self.rows.border_title = "Reading the word list…"
            Job(self, lambda _: lexicons.current_lexicon(name), self._loaded, self._refused)

    def on_input_changed(self) -> None:
        self._choose_search(PATTERN if ANY_RUN in self.box.value else self._search)

    def on_rows_highlighted(self) -> None:
        self.rows.always_marked |= self.rows.index > 0
        # Its thread would take the GIL from the drawing of the list.
        self.call_after_refresh(self._describe)

    def on_rows_chosen(self) -> None:
        self.rows.always_marked = True
        self.action_follow()

    def action_next_search(self, step: int) -> None:
        self._choose_search((self._search + step) % len(SEARCHES))

    def action_move(self, step: int) -> None:
        """Above the first row is the typed word itself."""
        rows, marked = self.rows, self.rows.always_marked
        rows.always_marked = step > 0 or rows.index > 0 or not self._typed_word
        rows.select(rows.index + step * marked)

    def action_page(self, pages: int) -> None:
        self.rows.action_page(pages)

    def action_follow(self) -> None:
        if self.rows.always_marked and self.rows.items:
            self.box.value = self.rows.current[0]
            self._choose_search(0 if self._search == PATTERN else self._search)
        self.box.select_all()

    def action_clear(self) -> None:
        self.box.clear()

    @property
    def _typed_word(self) -> str:
        word = self._lexicon.spell(self.box.value.strip())
        return word if word.isalpha() else ""

    def _loaded(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        size = plural(len(lexicon.trie), "word")
        self.bar.set_title("Word study", f"{printable(lexicon.name)} · {size}")
        self._choose_search(self._search)

    def _choose_search(self, number: int) -> None:
        self._search = number
        self._tabs.show(list(SEARCHES), number)
        self._searching.cancel()
        lexicon, text = self._lexicon, self.box.value.strip()
        if not lexicon.trie:
            return
        query = Query(**{list(SEARCHES.values())[number]: text})
        hide = frozenset[str]() if self._show_offensive else lexicon.offensive

        def search(job: Job[Matches]) -> Matches:
            batches = find(lexicon, query) if text else ()
            return Matches(takewhile(lambda _: not job.cancelled, batches), hide)

        job = self._searching.start(search, lambda matches: self._list(query, matches))
        self.set_timer(MOMENT, lambda: self._show_if_slow(job))
        if self._typed_word:
            self.rows.always_marked = False
            self.rows.select(0)

    def _show_if_slow(self, job: Job[Matches]) -> None:
        if not (job.cancelled or job.ended.is_set()):
            self.rows.border_title = "Searching…"
            self.rows.show([])

    def _list(self, query: Query, matches: Matches) -> None:
        self._query, self._problem = query, ""
        self.rows.border_title = summary(matches) if any(query) else ""
        self.rows.always_marked = not self._typed_word
        self.rows.show(Listed(matches, longest_first=not query.pattern))

    def _refused(self, error: GameError) -> None:
        self._list(Query(), Matches())
        self._problem = str(error)

    def _describe(self) -> None:
        self._describing.cancel()
        rows, lexicon = self.rows, self._lexicon
        word = rows.current[0] if rows.always_marked and rows.items else self._typed_word
        if self._problem:
            self._card.update(Content.styled(printable(self._problem), "$error"))
        elif word and lexicon.trie:
            self._describing.start(
                lambda _: card(word, self._hooks(word), lexicon), self._card.update
            )
        else:
            self._card.update(INTRODUCTION)

    def _hooks(self, word: str) -> Hooks:
        return hooks(word, self._lexicon, show_offensive=self._show_offensive)

    def _row(self, item: tuple[str, bool], width: int) -> Content:
        word, first = item
        letters = self._lexicon.spell(self._query.letters or self._query.anagram)
        return found_row(word, first, self._hooks(word), letters, self._lexicon, width)
