from textual.content import Content
from textual.events import MouseScrollDown

from boggle_tui.ui.widgets.rows import Rows
from tests.ui.boggle.test_board_view import showing
from tests.ui.driving import screen_text


def numbers(count):
    return Rows(lambda number, width: Content(f"row {number}"), range(count), menu=True)


def thumb(rows):
    return [y for y, cell in enumerate(rows.draw_edge()) if cell.style.reverse]


async def test_the_bar_shows_the_place_and_a_click_on_it_only_scrolls(launch):
    rows = numbers(50)
    async with launch(showing(rows), size=(20, 10)) as pilot:
        assert thumb(rows) == [0, 1]
        await pilot.click(rows, offset=(19, 9))
        assert "row 49" in screen_text(pilot) and thumb(rows) == [8, 9] and rows.index == 0
        await pilot.click(rows, offset=(3, 0))
        assert rows.index == 40


async def test_the_wheel_scrolls_and_a_list_that_shrinks_loses_its_bar(launch):
    rows = numbers(50)
    async with launch(showing(rows), size=(20, 10)) as pilot:
        pilot.app.post_message(MouseScrollDown(None, 3, 3, 0, 0, 0, False, False, False, 3, 3))
        await pilot.pause()
        assert "row 0" not in screen_text(pilot)
        rows.show(range(5), 4)
        await pilot.pause()
        assert "row 0" in screen_text(pilot) and not rows.draw_edge()
