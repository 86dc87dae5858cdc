"""A round of Boggle, from its first word to its review."""

from math import floor

from boggle_tui.engine.boggle.hints import Hint
from boggle_tui.engine.boggle.hunt import Hunt
from boggle_tui.engine.boggle.occasion import Occasion
from boggle_tui.engine.boggle.ranks import Rank, rank
from boggle_tui.engine.boggle.record import Result
from boggle_tui.engine.boggle.review import Ranking, Review
from boggle_tui.engine.boggle.round import Ending
from boggle_tui.engine.boggle.scoresheet import Entry
from boggle_tui.formats.boggle.boards import board_key
from boggle_tui.formats.boggle.saved import Action, SavedRound, format_move, format_undealt
from boggle_tui.formats.boggle.titles import match_round_name, round_name
from boggle_tui.play.active import ActiveGame
from boggle_tui.play.boggle import results
from boggle_tui.play.boggle.options import Options
from boggle_tui.play.session import Session
from boggle_tui.storage.boggle.history import History, keep_result
from boggle_tui.storage.saves import Save


class ActiveRound(ActiveGame):
    GAME = "boggle"

    def __init__(self, session: Session, save: Save, saved: SavedRound, options: Options) -> None:
        """`options` are for the round that comes next."""
        super().__init__(session, save)
        self._saved, self.options = saved, options
        self.round, self.hints = saved.round, saved.hints
        self.hunt = Hunt(self.round) if self.round.rules.mode.hunt else None
        self.personal_best = False
        """Whether it has just beaten every earlier round like it."""
        played = History(session.store).match(self.occasion.match)
        self.earlier = played[: max(self.occasion.match_round - 1, 0)]
        """The earlier rounds of its match."""
        # Sorted now, while the dice are shaken, so that the review opens at once on any board.
        self._ranking = Ranking(self.round)

    @property
    def occasion(self) -> Occasion:
        return self._saved.occasion

    @property
    def id(self) -> int:
        return self._save.id

    @property
    def name(self) -> str:
        return round_name(self.round, self.occasion)

    @property
    def counts(self) -> bool:
        return results.counts(self._saved)

    @property
    def ending(self) -> Ending | None:
        return self.round.ending(self._save.elapsed if self.finished else self.elapsed)

    @property
    def lasted(self) -> float:
        """The seconds that a finished round took."""
        return min(self._save.elapsed, self.round.deadline)

    @property
    def result(self) -> Result:
        """As the round stands, even before it is finished."""
        finished = self._save.finished or self.session.clock.now()
        return results.result_of(self._saved, self._save, finished)

    @property
    def rank(self) -> Rank:
        round, total = self.round, self.round.rules.scoring.total
        return rank(total(round.found.intersection(round.common)), total(round.common))

    @property
    def ends_a_match(self) -> bool:
        return 0 < self.occasion.match_length == self.occasion.match_round

    def totals(self) -> tuple[int, int]:
        """The player's points and the opponent's so far, with any earlier rounds of the match."""
        mine, theirs = self.round.player_score(), self.round.computer_score(self.elapsed)
        return (
            mine.points + sum(result.points for result in self.earlier),
            theirs.points + sum(result.computer_points for result in self.earlier),
        )

    def submit(self, word: str) -> Entry | None:
        """Play a word. None if it came too late."""
        at = self._second()
        if entry := self.round.submit(word, at):
            self._save.add_move(format_move(Action.WORD, entry.word, at), at)
        return entry

    def hint(self) -> Hint | None:
        """None if the round is over, or no word is left."""
        if hint := None if self.ending else self.hints.give():
            self._save.add_move(format_move(Action.HINT, "", at := self._second()), at)
        return hint

    def submit_late(self, word: str) -> Entry:
        """Play a word after the end. It changes neither the score nor the record."""
        entry = self.round.submit_late(word, at := self._second())
        self._save.add_move(format_move(Action.LATE_WORD, entry.word, at), self._save.elapsed)
        return entry

    def finish(self) -> None:
        from boggle_tui.play.boggle import practice

        if self.finished:
            return
        self._save.create()
        self._save.elapsed = self.elapsed
        self.round.finish()
        history = History(self.session.store)
        # The answers may have been seen since this round was dealt, in another round on its board.
        if history.on_board(board_key(self.round.board)):
            self._saved = self._saved._replace(occasion=self.occasion._replace(replay=True))
        result = self.result
        self.personal_best = results.is_personal_best(history, result)
        changes = [keep_result(result), practice.cards_after(self.session, self._saved)]
        if following := self._next_of_match():
            changes.append(following.creation())
        elif self.occasion.challenge:
            changes += results.duel_after(history, [*self.earlier, result], self.occasion.challenge)
        self._save.finish(result.finished, "", *changes)
        if following:
            following.release()

    def review(self) -> Review:
        return Review(
            self.round,
            show_offensive=self.session.settings.show_offensive,
            practice=self.occasion.practice,
            ranking=self._ranking,
        )

    def _second(self) -> float:
        """Cut to what a save can hold, so that a resumed round is exactly the same."""
        return floor(self.elapsed * 10) / 10

    def _next_of_match(self) -> Save | None:
        """A match always has one unfinished save, so it lasts until it is finished or given up."""
        occasion = self.occasion
        if occasion.match_round >= occasion.match_length:
            return None
        title = match_round_name(occasion.match_round + 1, occasion.match_length)
        deal, series = format_undealt(self.id), self._save.series
        return Save(self.session.store, self.GAME, title, deal, series=series)
