"""A position being set up, to analyse or to copy."""

from boggle_tui.engine.errors import GameError
from boggle_tui.engine.scrabble.analysis import check_view
from boggle_tui.engine.scrabble.editor import Editor
from boggle_tui.engine.scrabble.tiles import RACK_SIZE, in_order
from boggle_tui.formats.scrabble.cgp import Cgp, format_cgp, parse_scores
from boggle_tui.formats.scrabble.notation import parse_rack
from boggle_tui.play.scrabble import dealer
from boggle_tui.play.scrabble.analysis import ReviewedGame
from boggle_tui.play.session import Session
from boggle_tui.storage import lexicons
from boggle_tui.storage.scrabble import naming
from boggle_tui.storage.scrabble.equipment import load_layout, load_tiles
from boggle_tui.storage.scrabble.positions import Overrides, PositionReader


class SetUpPosition:
    """It is the position of a CGP line, or else empty, with the board and tiles of the settings."""

    def __init__(self, session: Session, line: str = "") -> None:
        settings = session.settings
        self.session, self.lexicon = session, lexicons.current_lexicon(settings.dictionary)
        language = self.lexicon.language
        if line:
            position, tiles = PositionReader(Overrides(None, None, lambda _: language)).read(line)
            position.view(tiles)
        else:
            position = Cgp(load_layout(dealer.usual_board(settings)).empty_board(), ("", ""))
            tiles = load_tiles(dealer.usual_tiles(settings, self.lexicon))
        self.editor = Editor(position.board, tiles, position.racks[0])
        self.scores, self._scoreless = position.scores, position.scoreless
        layout, named = position.board.layout, position.setup.lexicon
        self._setup = naming.setup_for(layout, tiles, self.lexicon, named)

    @property
    def position(self) -> Cgp:
        racks = in_order(self.editor.rack), ""
        return Cgp(self.editor.board, racks, self.scores, self._scoreless, self._setup)

    @property
    def cgp(self) -> str:
        return format_cgp(self.position)

    def set_rack(self, text: str) -> None:
        self.editor.set_rack(parse_rack("".join(text.split()), self.editor.tiles))

    def set_scores(self, text: str) -> None:
        self.scores = parse_scores(text)

    def review(self) -> ReviewedGame:
        view = self.position.view(self.editor.tiles)
        if not view.rack or (view.in_bag and len(view.rack) < RACK_SIZE):
            raise GameError(f"the rack needs {RACK_SIZE} tiles; press Ctrl-R to set it")
        check_view(view)
        return ReviewedGame.from_position(self.session, self.position, view.tiles)
