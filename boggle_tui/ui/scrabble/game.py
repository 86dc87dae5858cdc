"""A game being played."""

from textual.content import Content
from textual.widget import Widget

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.scrabble.errors import BagTooLow
from boggle_tui.engine.scrabble.moves import Exchange, Move, Pass, Play
from boggle_tui.engine.scrabble.position import SCORELESS_LIMIT
from boggle_tui.engine.scrabble.tiles import BLANK, RACK_SIZE
from boggle_tui.storage.scrabble.critic import Critic
from boggle_tui.storage.scrabble.sitting import Sitting
from boggle_tui.ui.scrabble import export, start, wording
from boggle_tui.ui.scrabble.drafting import DraftingPage
from boggle_tui.ui.scrabble.keys import GAME_KEYS
from boggle_tui.ui.scrabble.sheet import ScoreSheet
from boggle_tui.ui.scrabble.thinking import Thought

_AFTER_THE_END = {"review", "back", "help", "scroll_moves"}
_WHILE_EXCHANGING = {"swap", "cancel", "type", "erase", "recall", "hint", "give_up", "help"}


class GameScreen(DraftingPage):
    BINDINGS = GAME_KEYS
    help_text = wording.HELP

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.view)
        self.sitting, self.game = sitting, sitting.game
        self.sheet = ScoreSheet(sitting)
        self._thinking: Thought | None = None
        self._hints_given = 0
        self._footer_for = (False, False)

    def side(self) -> list[Widget]:
        return [self.sheet]

    def on_mount(self) -> None:
        self.bar.set_title("Scrabble", self.sitting.about)
        if self.sitting.notice:
            self.app.tell(self.sitting.notice, error=True)
        with self.change():
            self._next_turn()

    def leave(self) -> None:
        self._stop_thinking()
        self.sitting.leave()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.sitting.over:
            return action in _AFTER_THE_END
        if self.exchanging:
            return action in _WHILE_EXCHANGING
        return action not in ("swap", "cancel", "review", "back")

    def redraw(self) -> None:
        draft, turns = self.draft, self.game.turns
        last = next((t.move.placement for t in turns[::-1] if isinstance(t.move, Play)), {})
        cursor = draft.cursor if self.check_action("move", ()) else None
        self.board.show(draft.board, last, draft.pending, cursor, draft.down)
        self.rack.show(draft.rack, draft.picked)
        self.message.update(wording.lines(self.remark, self._state()), layout=False)
        if self._footer_for != (mode := (self.exchanging, self.sitting.over)):
            self._footer_for = mode
            self.refresh_bindings()

    def action_play(self) -> None:
        with self.change():
            self._make(self.game.preview(self.draft.pending).play)

    def action_exchange(self) -> None:
        with self.change():
            if self.sitting.view.in_bag < RACK_SIZE:
                raise BagTooLow(self.sitting.view.in_bag)
            self.draft.recall()
            self.exchanging = True

    def action_swap(self) -> None:
        with self.change():
            self._make(Exchange(self.draft.picked_tiles))

    def action_cancel(self) -> None:
        with self.change():
            self.draft.recall()
            self.exchanging = False

    def action_pass(self, sure: bool = False) -> None:
        if sure or self.game.position.scoreless < SCORELESS_LIMIT - 2 or self._thinking:
            with self.change():
                self._make(Pass())
        else:
            choices = {"Play on": None, "Pass": lambda: self.action_pass(sure=True)}
            self.app.ask("Pass?", "Six scoreless turns end the game.", choices)

    def action_take_back(self) -> None:
        with self.change():
            move = self.sitting.take_back()
            self.draft.recall()
            self.draft.start_turn(self.game.board, self.sitting.view.rack)
            if isinstance(move, Play):
                self.draft.lay_out(move)
            self.remark = Content.styled("Your move is taken back.", "$primary")
            self._next_turn()

    def action_hint(self) -> None:
        with self.change():
            self._check_turn()
            hints = self.sitting.computer.hints(self.sitting.view)
            number = self._hints_given % len(hints)
            self._hints_given += 1
            move, leave, _ = hints[number]
            self.draft.recall()
            self.exchanging = isinstance(move, Exchange)
            if isinstance(move, Play):
                self.draft.lay_out(move)
            for tile in move.tiles * self.exchanging:
                self.draft.pick(tile)
            advice = (
                f"keep {' '.join(leave).replace(BLANK, 'blank')}" if leave else "use every tile"
            )
            advice = "pass, with ^P" if isinstance(move, Pass) else advice
            self.remark = Content.styled(f"Hint {number + 1} of {len(hints)}: {advice}", "$primary")

    def action_scroll_moves(self, pages: int) -> None:
        moves = self.sheet.moves
        moves.scroll_relative(y=pages * moves.size.height, animate=False)

    def action_menu(self) -> None:
        choices = {
            "Play on": None,
            "Recall the tiles": self.action_recall,
            "Take back your last move": self.action_take_back,
            "Export as GCG": lambda: export(self.app, self.sitting.record()),
            "Give up": self.action_give_up,
            "Save and go home": self.app.go_home,
            "Save and quit": self.app.action_leave,
        }
        self.app.ask("Scrabble", "Every move is saved as it is made.", choices)

    def action_give_up(self) -> None:
        if not self.sitting.over:
            choices = {"Play on": None, "Give up": self._give_up}
            self.app.ask("Give up?", "The game ends, and you see its review.", choices)

    def action_review(self) -> None:
        from boggle_tui.ui.scrabble.review import GameReview

        if self.game.turns:
            self.app.work(
                "Reviewing",
                lambda: Critic.of(self.sitting, self.app.settings),
                lambda critic: self.app.show(GameReview(critic)),
            )
        else:
            start(self.app)

    def on_thought(self, thought: Thought) -> None:
        if thought is self._thinking:
            with self.change():
                self.sitting.make(thought.move.result())
                self.draft.set_board(self.game.board)
                self._next_turn()

    def _state(self) -> Content:
        if self.sitting.over:
            return (
                wording.ending(self.sitting) if self.game.ending else Content(self.sitting.result)
            )
        if self.exchanging:
            return wording.exchange(self.draft.picked_tiles)
        if self.draft.nameless:
            return wording.alphabet(self.game.tiles.letters)
        if self.draft.pending:
            return wording.pending_play(self.game, self.draft, self.refused)
        if self.draft.picked:
            return Content("Now click a square.")
        return wording.lines(
            wording.last_turn(self.sitting), "Type a word · arrows move · Tab turns"
        )

    def _check_turn(self) -> None:
        if self.sitting.computers_turn:
            raise GameError("wait for the computer's move")

    def _make(self, move: Move) -> None:
        self._check_turn()
        self.sitting.make(move)
        if not isinstance(move, Play):
            self.draft.recall()
        self.draft.start_turn(self.game.board, self.sitting.view.rack)
        self.exchanging = False
        self._next_turn()

    def _give_up(self) -> None:
        if not self.sitting.over:
            with self.change():
                self.sitting.give_up()
                self._next_turn()
        self.action_review()

    def _next_turn(self) -> None:
        self._stop_thinking()
        self._hints_given = 0
        self.sheet.update()
        if self.sitting.over:
            self.draft.recall()
        elif self.sitting.computers_turn:
            self._thinking = Thought(self.sitting, self)

    def _stop_thinking(self) -> None:
        if self._thinking:
            self._thinking.dropped.set()
        self._thinking = None
