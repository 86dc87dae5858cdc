"""The letters that make another word when they are put before or after one."""

from typing import NamedTuple

from boggle_tui.engine.lexicon import Lexicon


class Hooks(NamedTuple):
    front: str
    back: str


def hooks(word: str, lexicon: Lexicon, *, show_offensive: bool = False) -> Hooks:
    """`word` need not be valid itself."""
    word, alphabet = lexicon.spell(word), lexicon.trie.alphabet

    def is_shown(longer: str) -> bool:
        return longer in lexicon.trie and (show_offensive or longer not in lexicon.offensive)

    return Hooks(
        "".join(letter for letter in alphabet if is_shown(letter + word)),
        "".join(letter for letter in lexicon.trie.letters_after(word) if is_shown(word + letter)),
    )
