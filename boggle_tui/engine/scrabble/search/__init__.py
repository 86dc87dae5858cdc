"""The move search's hot loops, which work on codes. `solver.py` is the way in.

A play fills some gaps of one line: a span. Its word is an anagram of the tiles already in the
span and a subset of the rack. So the search bounds each span's score, skips those that cannot
matter, looks the rest up in `anagrams`, and keeps the words that fit the span's squares.
"""
