"""What a player can do in a game."""

from collections.abc import Callable
from functools import partial

from textual.content import Content

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.scrabble.candidates import Candidate
from boggle_tui.engine.scrabble.errors import NotUnderClubRules
from boggle_tui.engine.scrabble.moves import Accept, Challenge, Choice, Exchange, Pass, Play
from boggle_tui.engine.scrabble.position import SCORELESS_LIMIT
from boggle_tui.play.scrabble.active import ActiveScrabble
from boggle_tui.ui.scrabble import status, wording
from boggle_tui.ui.scrabble.keys import GAME_KEYS
from boggle_tui.ui.scrabble.turns import TurnsPage

_ALWAYS = {"help", "scroll_moves"}
_AFTER_THE_END = {"review", "back"}
_WHILE_EXCHANGING = {"swap", "cancel", "type", "erase", "recall", "hint", "give_up"}
_AFTER_THE_LAST_PLAY = {"accept", "challenge", "menu"}
_BETWEEN_TURNS = {"show_rack", "challenge", "take_back", "give_up", "menu"}
_NOT_IN_A_TURN = {"swap", "cancel", "review", "back", "accept", "show_rack"}
# The menu lists the Ctrl keys by itself, and these besides.
_MENU = {
    "play": "Play the tiles\tEnter",
    "show_rack": "Show my tiles\tEnter",
    "accept": "Accept the last play\tEnter",
    "turn": "Across or down\tTab",
}


class GameScreen(TurnsPage):
    BINDINGS = GAME_KEYS
    help_text = wording.HELP

    def __init__(self, active: ActiveScrabble) -> None:
        super().__init__(active)
        self._hints: list[Candidate] = []
        self._hints_given = 0

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        active = self.active
        if action in _ALWAYS or active.over:
            return action in _ALWAYS | _AFTER_THE_END
        if action in ("hint", "take_back") and self.game.club:
            return False
        if action == "no_help":
            return bool(self.game.club)
        if action in ("challenge", "accept") and not active.can_challenge:
            return False
        if self.game.position.over:
            return action in _AFTER_THE_LAST_PLAY
        if active.hidden:
            return action in _BETWEEN_TURNS
        return action in _WHILE_EXCHANGING if self.exchanging else action not in _NOT_IN_A_TURN

    def next_turn(self) -> None:
        self._hints, self._hints_given = [], 0
        super().next_turn()

    def action_show_rack(self) -> None:
        with self.change():
            self.active.show_rack()
            self.next_turn()

    def action_play(self) -> None:
        self._make(lambda: self.game.preview(self.draft.pending).play)

    def action_exchange(self) -> None:
        with self.change():
            self.set_exchanging(True, self.active.view.in_bag)

    def action_swap(self) -> None:
        self._make(lambda: Exchange(self.draft.picked_tiles))

    def action_cancel(self) -> None:
        with self.change():
            self.draft.recall()
            self.exchanging = False

    def action_pass(self, sure: bool = False) -> None:
        if sure or self.game.position.scoreless < SCORELESS_LIMIT - 2 or self.active.computers_turn:
            self._make(Pass)
        else:
            choices = {"Play on": None, "Pass": partial(self._make, Pass)}
            self.app.ask("Pass?", "Six scoreless turns end the game.", choices)

    def action_challenge(self) -> None:
        choices = {"Challenge": partial(self._make, Challenge), "Let it stand": None}
        self.app.ask("Challenge?", status.stakes(self.active), choices)

    def action_accept(self) -> None:
        self._make(Accept)

    def action_take_back(self) -> None:
        with self.change():
            move = self.active.take_back().move
            self.draft.recall()
            self.next_turn()
            if isinstance(move, Play):
                self.draft.lay_out(move)
            self.remark = Content.styled("The move is taken back.", "$primary")

    def action_hint(self) -> None:
        with self.change():
            self._check_turn()
            self._hints = self._hints or self.active.hints()
            number = self._hints_given % len(self._hints)
            self._hints_given += 1
            move = self._hints[number].move
            self.draft.recall()
            self.exchanging = isinstance(move, Exchange)
            if isinstance(move, Play):
                self.draft.lay_out(move)
            for tile in move.tiles * self.exchanging:
                self.draft.pick(tile)
            self.remark = status.hint(self._hints[number], number + 1, len(self._hints))

    def action_scroll_moves(self, pages: int) -> None:
        moves = self.sheet.moves
        moves.scroll_relative(y=pages * moves.size.height, animate=False)

    def action_menu(self) -> None:
        from boggle_tui.ui.scrabble.exporting import export

        more: dict[str, Callable[[], object]] = {
            label: partial(self.call_next, self.run_action, action)
            for action, label in _MENU.items()
            if self.check_action(action, ())
        }
        more["Export as GCG"] = lambda: export(self.app, self.active.record())
        if self.game.club:
            self.open_game_menu("Paused", "The clock has stopped.", more, covers=True)
        else:
            self.open_game_menu("Scrabble", "Every move is saved as it is made.", more)

    def action_pause(self) -> None:
        """The app calls this before Ctrl-Z suspends it."""
        if self.game.club and not self.active.over:
            self.active.stop_clock()
            self.action_menu()

    def action_no_help(self) -> None:
        with self.change():
            raise NotUnderClubRules("hints or take-backs")

    def action_give_up(self) -> None:
        if not self.active.over:
            who = "" if self.active.level else f", {self.active.names[self.active.person]}"
            choices = {"Play on": None, "Give up": self._give_up}
            self.app.ask(f"Give up{who}?", "You lose the game, and see its review.", choices)

    def action_review(self) -> None:
        from boggle_tui.play.scrabble.analysis import ReviewedGame
        from boggle_tui.ui.scrabble.review import GameReview

        if self.game.turns:
            self.app.work(
                "Reviewing",
                lambda: ReviewedGame.of(self.active),
                lambda reviewed: self.app.show(GameReview(reviewed)),
            )
        else:
            self.app.go_home()

    def _check_turn(self) -> None:
        if self.active.computers_turn:
            raise GameError("wait for the computer's move")

    def _make(self, choose: Callable[[], Choice]) -> None:
        with self.change():
            choice = choose()
            self._check_turn()
            self.active.make(choice)
            if isinstance(choice, Play):
                self.draft.clear_played()
            elif not isinstance(choice, Challenge) or self.active.hidden:
                self.draft.recall()
            self.exchanging = self.aiming = False
            self.next_turn()

    def _give_up(self) -> None:
        if not self.active.over:
            with self.change():
                self.active.finish()
                self.next_turn()
        self.action_review()
