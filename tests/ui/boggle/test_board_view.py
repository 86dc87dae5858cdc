import pytest
from textual.screen import Screen

from boggle_tui.engine.boggle.board import Board
from boggle_tui.ui.boggle.board_view import BoardView
from boggle_tui.ui.widgets.big_letters import big_letters, can_draw


def showing(view):
    screen = Screen()
    screen.compose = lambda: [view]
    return lambda app: app.push_screen(screen)


def segments(view, cell):
    view.render_lines(view.size.region)
    lines = view.paint(view.place_of(cell))
    return [segment for line in lines for segment in line]


def text(view, cell):
    return "".join(segment.text for segment in segments(view, cell))


@pytest.mark.parametrize("no_colour", [False, True])
@pytest.mark.parametrize(("side", "height"), [(4, 18), (5, 18), (6, 18), (6, 12)])
async def test_every_step_shows_its_number_and_its_letter(
    launch, monkeypatch, side, height, no_colour
):
    if no_colour:
        monkeypatch.setenv("NO_COLOR", "1")
    zigzag = [row * side + column for column in range(side) for row in (0, 1)]
    view = BoardView(Board.of("A" * side * side, side), tuple(zigzag), numbered=True)
    async with launch(showing(view), size=(42, height)):
        for step, cell in enumerate(zigzag, 1):
            assert "".join(filter(str.isalnum, text(view, cell))) == f"{step}A"
        assert not view.marks


@pytest.mark.parametrize("no_colour", [False, True])
async def test_used_up_tiles_are_dimmed_until_a_path_lights_them(launch, monkeypatch, no_colour):
    if no_colour:
        monkeypatch.setenv("NO_COLOR", "1")
    view = BoardView(Board.of("AAAA", 2))
    async with launch(showing(view)):
        view.dim([0, 1])
        assert segments(view, 0) == segments(view, 1) != segments(view, 2)
        view.light((3, 0, 2))
        assert segments(view, 0) == segments(view, 2)
        view.light(())
        view.dim([])
        assert segments(view, 1) == segments(view, 2)


async def test_a_tile_with_no_big_form_is_the_only_small_one(launch):
    view = BoardView(Board.of("AÉÞB", 2))
    async with launch(showing(view)):
        assert ["█" in text(view, cell) for cell in range(4)] == [True, True, False, True]
        assert "Þ" in text(view, 2)


def test_no_two_accented_letters_look_alike():
    letters = "AÁÀÂÄÃÅCÇEÉÈÊËIÍÌÎÏNÑOÓÒÔÖÕUÚÙÛÜYÝŸ"
    assert all(map(can_draw, letters))
    assert len({tuple(big_letters(letter, 11, 5)) for letter in letters}) == len(letters)


async def test_in_16_colours_a_lit_letter_is_black_on_a_light_colour(launch, monkeypatch):
    monkeypatch.delenv("COLORTERM")
    monkeypatch.setenv("TERM", "xterm")
    view = BoardView(Board.of("AAAA", 2), (0, 1))
    async with launch(showing(view)):
        styles = {segment.style for cell in (0, 1) for segment in segments(view, cell)}
        colours = {(style.color.number, style.bgcolor.number) for style in styles}
        assert colours == {(0, 2), (0, 3)}
        assert not any(style.bold or style.reverse for style in styles)


async def test_the_tiles_follow_a_change_of_theme(launch):
    view = BoardView(Board.of("AAAA", 2))
    async with launch(showing(view)) as pilot:
        dark = segments(view, 0)
        pilot.app.theme = "light"
        await pilot.pause()
        assert segments(view, 0) != dark
