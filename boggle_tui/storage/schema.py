"""The tables of the store. docs/stored-data.md describes them."""

VERSION = 1

TABLES = [
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    """CREATE TABLE saves (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game TEXT NOT NULL,
        title TEXT NOT NULL,
        elapsed REAL NOT NULL DEFAULT 0,
        finished REAL,
        result TEXT
    )""",
    "CREATE INDEX saves_by_state ON saves (finished, game)",
    # Apart from `saves`, whose row is rewritten with each second of play.
    "CREATE TABLE deals (save INTEGER PRIMARY KEY, deal TEXT NOT NULL)",
    """CREATE TABLE moves (
        save INTEGER, number INTEGER, move TEXT NOT NULL, PRIMARY KEY (save, number)
    ) WITHOUT ROWID""",
    """CREATE TABLE boggle_results (
        id INTEGER PRIMARY KEY, finished REAL, kind TEXT, match TEXT, match_length INTEGER,
        board TEXT, size TEXT, seconds INTEGER, dictionary TEXT, opponent TEXT, strength REAL,
        hints INTEGER, counted INTEGER, words INTEGER, points INTEGER, computer_words INTEGER,
        computer_points INTEGER, common_found INTEGER, common_total INTEGER, best_word TEXT
    )""",
    """CREATE TABLE boggle_cards (
        dictionary TEXT, word TEXT, missed INTEGER, streak INTEGER, due REAL,
        PRIMARY KEY (dictionary, word)
    ) WITHOUT ROWID""",
]
