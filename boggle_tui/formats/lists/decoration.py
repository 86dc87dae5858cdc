"""What is written around a list's entries: a preamble, bullets, marks and pronunciations."""

import re

from boggle_tui.formats.lists.hooks import study_columns
from boggle_tui.formats.lists.sampling import SAMPLE_CHARACTERS, sample_lines
from boggle_tui.formats.lists.tidying import BULLET, plain_text

# The licence above one of SCOWL's lists, and the settings above a personal dictionary.
_PREAMBLE = re.compile(
    r"\A(?:(?:.*\n){0,20}?(?:Copyright |OOoUserDict).*\n(?:.*\n){0,80}?---$"
    r"|personal_ws.*|(?:(?://|;;;(?=\s)).*\n)+)",
    re.MULTILINE,
)
# A sound in the CMU pronouncing dictionary's alphabet, with its stress.
_SOUND = "(?:[CDHJSTZ]H|NG|(?:A[AEHOWY]|E[HRY]|I[HY]|O[WY]|U[HW])[0-2]?|[BDFGKLMNPR-TVWYZ])"
_PRONOUNCED = rf"^([^\s(]++)(?:\([0-9]\))?(?:[ \t]++{_SOUND}\b)++ *+(?:#.*)?$"
_QUESTION_OR_ANSWER = r"^Q: [^\sa-z]+$|^A: +"
# ·CAT· is still a word without its first letter, and without its last.
_INNER_HOOK = r"(?<![^\s,])·(?=[A-Z]{2})|(?<=[A-Z]{2})·(?![^\s,#+*$])"
# Each has what takes its place, and the share of the lines that must have it first.
_DECORATIONS = [
    (_QUESTION_OR_ANSWER, "", 0.8),  # Q: ACT, and then A: CAT
    (_INNER_HOOK.replace("·", "-"), "", 0.1),
    (_INNER_HOOK, "", 0),
    (rf"^ *+(?:{BULLET}|[0-9]++[.)](?![0-9]))[ \t]*", "", 0.5),  # - cat
    (r"(?<=\S) ?: ?(?=[0-9]++,?$)", " ", 0.5),  # cat: 12
    (r"(?<=[A-Z]{2})(?:[+*$!^]++(?!\S)| ?#(?![^\t,\n]))", "", 0),  # CAT+, a new word
    (_PRONOUNCED, r"\1", 0.8),  # cat K AE1 T
]
_STUDY_LINE = r"^[A-Z]{2,}\S? +[a-z(\[{<]"
_WRAPPED_LINE = re.compile(r"\n[ \t]+(?=[^\sA-Z]|[A-Z][^A-Z])")


def without_decoration(text: str) -> tuple[str, list[str]]:
    """What is left of a list, and a sample of its lines."""
    if preamble := _PREAMBLE.match(text[: 5 * SAMPLE_CHARACTERS]):
        text = text[preamble.end() :]
    text = plain_text(text)
    lines = sample_lines(text)
    for mark, instead, share in _DECORATIONS:
        if _share(mark, lines) > share:
            text = re.sub(mark, instead, text, flags=re.MULTILINE)
            lines = sample_lines(text)
    unindented = [line for line in lines if not line[0].isspace()]
    is_wrapped = len(unindented) < len(lines) and are_study_lines(unindented)
    if is_wrapped and not study_columns(lines):
        text = _WRAPPED_LINE.sub(" ", text)
        lines = sample_lines(text)
    return text, lines


def has_study_aids(text: str) -> bool:
    """Whether hooks, alphagrams or pronunciations go with the words, as in no typed list."""
    lines = sample_lines(plain_text(text))
    # `vitamin B` is a phrase.
    are_sounds = _share(_PRONOUNCED, lines) > 0.8 and _share(r" [A-Z]{2}", lines) > 0.5
    if are_sounds or _share(_QUESTION_OR_ANSWER, lines) > 0.8:
        return True
    return study_columns(without_decoration(text)[1]) is not None


def _share(pattern: str, lines: list[str]) -> float:
    return sum(map(bool, map(re.compile(pattern).search, lines))) / max(len(lines), 1)


def are_study_lines(lines: list[str]) -> bool:
    return _share(_STUDY_LINE, lines) > 0.5
