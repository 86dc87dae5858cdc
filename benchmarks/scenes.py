"""Places to time keys in. A scene opens its screen, and then yields keys that each change it."""

import os
from collections.abc import Callable, Generator
from datetime import date, timedelta
from functools import partial
from itertools import count, cycle, repeat
from pathlib import Path

from benchmarks.terminal import CTRL, DOWN, ENTER, ERASE, LEFT, PAGE_DOWN, RIGHT, TAB, UP, Terminal
from benchmarks.timing import program
from boggle_tui.play.boggle import dealer
from boggle_tui.play.boggle.options import Options
from boggle_tui.play.players import session_for
from boggle_tui.play.scrabble import dealer as scrabble_dealer
from boggle_tui.storage.scrabble.records import save_record

Size = tuple[int, int]
Keys = Generator[tuple[Terminal, str], None, None]
Scene = Callable[[Size], Keys]

SEED = 1
STUDIED = ["retains", "quiz??", "un*ing", "extraordinary", "ae??st?"]
_players = (f"Player{number}" for number in count())


def new_player() -> list[str]:
    """The option for somebody with no history and no unfinished game."""
    return ["--player", next(_players)]


def board_words(options: Options) -> list[str]:
    """The words of the board that `options` deal, but for one, so that no hunt ends."""
    session = session_for("Scout")
    game = dealer.start(session, options)
    game.leave()
    session.close()
    return [word.lower() for word in game.round.solution if word != game.round.common[0]]


def fill_history(player: str, rounds: int, days: int) -> None:
    session = session_for(player)
    dailies = [Options(daily=date.today() - timedelta(day)) for day in range(days)]
    for options in dailies + [Options(seed=seed) for seed in range(rounds - days)]:
        game = dealer.start(session, options)
        for word in game.round.common[::4]:
            game.submit(word)
        game.finish()
    session.close()


def scrabble_record(board: str = "standard", tiles: str = "english") -> Path:
    """A whole game between two strong players, as a GCG file."""
    session = session_for("Scout")
    active = scrabble_dealer.start(session, scrabble_dealer.Options("strong", board, tiles, seed=1))
    while not active.over:
        active.make(active.computer.hints(active.game.view(active.game.player), 1)[0].move)
    path = Path(os.environ["BOGGLE_HOME"], f"{board}.gcg")
    save_record(path, active.record())
    session.close()
    return path


def typing(options: Options, *arguments: str, only_enter: bool = False) -> Scene:
    def scene(size: Size) -> Keys:
        words = board_words(options._replace(seed=SEED))
        command = [program("boggle"), "play", "--seed", SEED, *arguments, *new_player()]
        with Terminal(command, size) as game:
            game.wait_for("Your words")
            for word in cycle(words):
                if only_enter:
                    game.type(word)
                yield from ((game, key) for key in (ENTER if only_enter else word + ENTER))

    return scene


def review(keys: list[str], size: Size) -> Keys:
    with Terminal([program("boggle"), "play", "--seed", SEED, *new_player()], size) as game:
        game.wait_for("Your words")
        for word in board_words(Options(seed=SEED))[::12]:
            game.type(word + ENTER)
        game.type(CTRL["n"], "By length")
        yield from ((game, key) for key in cycle(keys))


def study(size: Size) -> Keys:
    with Terminal([program("boggle"), *new_player()], size) as game:
        game.choose("Word study", "english ·")
        for text in cycle(STUDIED):
            yield from ((game, key) for key in text + ERASE * len(text))


def study_pages(size: Size) -> Keys:
    """Every page has words that have not been drawn before."""
    with Terminal([program("boggle"), *new_player()], size) as game:
        game.choose("Word study", "english ·")
        game.type("*s", "words")
        yield from ((game, key) for key in repeat(PAGE_DOWN))


def table(size: Size) -> Keys:
    """The words are from another board, so the list holds slips."""
    words = board_words(Options(seed=SEED))
    with Terminal([program("boggle"), *new_player()], size) as game:
        game.choose("With friends", "Open a challenge")
        game.choose("The table", "Who is playing?")
        game.type("Ann, Bob" + ENTER, "Pencils down")
        game.type(CTRL["n"], "next word")
        for word in cycle(words):
            yield from ((game, key) for key in word + ENTER)


def scrabble(size: Size) -> Keys:
    """The expert thinks for two seconds, and the cursor moves for one of them."""
    while True:
        command = [program("scrabble"), "play", "--opponent", "expert", "--seed", SEED]
        with Terminal([*command, *new_player()], size) as game:
            game.wait_for("in the bag")
            for _ in range(6):
                game.type(CTRL["t"] + ENTER, "thinking")
                for key in cycle([UP, DOWN]):
                    game.pause(0.01)
                    if "thinking" not in game.text:
                        break
                    yield game, key


def scrabble_review(keys: list[str], size: Size) -> Keys:
    with Terminal([program("scrabble"), "review", scrabble_record()], size) as game:
        game.wait_for("Turn 1 of")
        yield from ((game, key) for key in cycle(keys))


def word_search(size: Size) -> Keys:
    with Terminal([program("wordsearch"), "play", "--size", 12, *new_player()], size) as game:
        game.wait_for("0 of ")
        yield from ((game, key) for key in cycle([RIGHT, DOWN] * 4 + [LEFT, UP] * 4))


SCENES: dict[str, Scene] = {
    "A round": typing(Options()),
    "A hunt": typing(Options(mode="hunt"), "--mode", "hunt"),
    "The daily board": typing(Options(daily=date.today()), "--daily"),
    "Enter on a word, 6×6": typing(Options(size=(6, 6)), "--size", "6", only_enter=True),
    "A round, 40×40": typing(Options(size=(40, 40)), "--size", "40"),
    "The review": partial(review, [DOWN] * 30 + [UP] * 30),
    "The review, paging and sorting": partial(review, [PAGE_DOWN, PAGE_DOWN, "s"]),
    "The review, switching lists": partial(review, [TAB]),
    "Word study": study,
    "Word study, paging": study_pages,
    "The table's lists": table,
    "Scrabble, while the expert thinks": scrabble,
    "Scrabble's review, while it simulates": partial(scrabble_review, [RIGHT] * 15 + [LEFT] * 15),
    "Scrabble's review, switching lists": partial(scrabble_review, [TAB]),
    "Word search": word_search,
}
