import pytest

CAT = "15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15"
GAME = ">ann: CAT 8H CAT +10 10\n>bob: S 8H ...S +6 6\n>ann: QV -QV +0 10\n"


@pytest.fixture
def scrabble(run, tmp_path):
    (tmp_path / "words.txt").write_text("at cat cats scat ta tas")
    return lambda *args, stdin: run("scrabble", *args, "--dictionary", "words.txt", stdin=stdin)


def test_solve_handles_a_play_an_empty_board_and_no_move(scrabble):
    board = ".. .. 2.\n T  a ..\n.. .. ..\n"
    empty = ".. .. ..\n.. 2. ..\n.. .. ..\n"
    done = scrabble("solve", stdin=f"3\n{board}s\n3\n{empty}t*\n3\n{board}q\n")
    assert done.stdout == (
        f"Input Board:\n{board}Tray: s\nSolution Tas has 2 points\n"
        "Solution Board:\n.. .. 2.\n T  a  s\n.. .. ..\n\n"
        f"Input Board:\n{empty}Tray: t*\nSolution At has 2 points\n"
        "Solution Board:\n.. .. ..\n A  t ..\n.. .. ..\n\n"
        f"Input Board:\n{board}Tray: q\nNo solution: the tray makes no legal play\n\n"
    )


def test_solve_names_the_case_and_line(scrabble):
    done = scrabble("solve", stdin="2\n.. ..\n..\n")
    message = "scrabble: standard input, line 3: case 1: the row has 1 square, not 2\n"
    assert (done.returncode, done.stderr) == (1, message)


def test_best_answers_each_line_until_a_bad_one(scrabble):
    done = scrabble("best", stdin=f"{CAT} S/ 0/0 0\n\n{CAT} Q/\n{CAT} É/\n")
    assert done.stdout == "6 8H CATS\n0 pass\n"
    assert (done.returncode, done.stderr[10:]) == (
        1,
        "standard input, line 4: the tile set has no 'É'\n",
    )


def test_best_top(scrabble):
    done = scrabble("best", "--top", 3, stdin=f"{CAT} ?/\n")
    assert done.stdout == "5 8H CATs\n5 8G sCAT\n1 J7 aT\n\n"


def test_review_prints_each_turn(run):
    lines = run("scrabble", "review", "-", stdin=GAME).stdout.splitlines()
    assert [" ".join(line.split()) for line in lines] == [
        "ann CAT 8H CAT +10 10",
        "bob S 8H CATS +6 6",
        "ann QV exchange QV +0 10",
    ]


@pytest.mark.parametrize(
    ("bob", "status", "output"),
    [
        ("+6 6", 0, ""),
        ("+6 7", 0, "standard input, line 2: the total comes to 6, not 7\n"),
        ("+9 9", 1, "standard input, line 2: 8H CATS scores 6, not 9\n"),
    ],
)
def test_check_fails_only_for_a_wrong_score(run, bob, status, output):
    done = run("scrabble", "review", "-", "--check", stdin=GAME.replace("+6 6", bob))
    assert (done.returncode, done.stdout) == (status, output)


def test_review_names_the_line_of_an_impossible_play(run):
    done = run("scrabble", "review", "-", stdin=GAME.replace("8H ...S", "8H DOGS"))
    assert done.stderr == "scrabble: standard input, line 2: H8 already holds C\n"
