"""Starts each kind of round, resumes one, and says what comes after it."""

from contextlib import suppress

from boggle_tui.engine.boggle.occasion import Occasion
from boggle_tui.engine.boggle.opponent import FRIEND
from boggle_tui.engine.boggle.round import Round
from boggle_tui.engine.boggle.rules import DEFAULT_MODE
from boggle_tui.engine.errors import GameError
from boggle_tui.formats.boggle.saved import previous_round
from boggle_tui.play.boggle.active import ActiveRound
from boggle_tui.play.boggle.deals import Dealing
from boggle_tui.play.boggle.options import Options
from boggle_tui.play.boggle.series import in_match, resume_series
from boggle_tui.play.boggle.series import resume as resume
from boggle_tui.play.session import Session
from boggle_tui.storage import saves
from boggle_tui.storage.saves import Save

MATCH = "match"


def start(session: Session, options: Options | None = None) -> ActiveRound:
    """A daily board, a match or a challenge that was begun before goes on where it was left."""
    dealing = Dealing(session, options := options or Options())
    # A plain round starts sooner without the modules for the other kinds.
    if options.daily:
        from boggle_tui.play.boggle.given_boards import start_daily

        return start_daily(dealing, options.daily)
    if options.board:
        from boggle_tui.play.boggle.given_boards import start_given

        return start_given(dealing, options.board)
    if options.match:
        return resume_series(dealing, MATCH) or _match(dealing)
    if options.practice:
        from boggle_tui.play.boggle.practice_board import start_practice

        return start_practice(dealing)
    return dealing.activate(_rolled(dealing), Occasion())


def next_game(game: ActiveRound) -> ActiveRound:
    """More of the match or the practice, or else a fresh board."""
    session, options = game.session, game.options
    if game.occasion.match and not game.ends_a_match:
        for save in saves.unfinished(session.store):
            in_a_series = save.game == game.GAME and save.series
            if in_a_series and previous_round(Save.load(session.store, save.id).deal) == game.id:
                return resume(session, save.id, options)
    if game.occasion.practice:
        with suppress(GameError):
            return start(session, options._replace(practice=True))
    return start(session, options._replace(mode=options.mode or _mode_to_keep(game)))


def replay(game: ActiveRound) -> ActiveRound:
    """The same board against the same opponent, off the record."""
    dealing, old = Dealing(game.session, game.options), game.round
    if old.opponent.level == FRIEND:
        round = Round.against_recording(old.board, old.rules, old.lexicon, old.opponent, old.plays)
    else:
        round = Round(old.board, old.rules, old.lexicon, old.opponent, dealing.rng)
    return dealing.activate(round, Occasion(replay=True, custom=game.occasion.custom))


def _mode_to_keep(game: ActiveRound) -> str | None:
    mode = game.round.rules.mode
    return None if mode == DEFAULT_MODE else mode.name


def _rolled(dealing: Dealing) -> Round:
    setup = dealing.setup
    lexicon, rules = setup.lexicon, setup.rules()
    return dealing.against_computer(dealing.roll(setup.size, rules, lexicon), rules, lexicon)


def _match(dealing: Dealing) -> ActiveRound:
    occasion = in_match(Occasion(), dealing.setup.match_length)
    return dealing.activate(_rolled(dealing), occasion, MATCH)
