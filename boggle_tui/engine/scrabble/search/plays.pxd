cimport cython
from libc.stdint cimport int64_t, uint64_t

from boggle_tui.engine cimport bits, gil
from boggle_tui.engine.scrabble.search.anagrams cimport Anagrams, Shortlist
from boggle_tui.engine.scrabble.search.finds cimport Finds
from boggle_tui.engine.scrabble.search.grid cimport Grid
from boggle_tui.engine.scrabble.search.racks cimport Rack
from boggle_tui.engine.scrabble.search.spans cimport Spans

cdef int BLANK, POINT, DOWN
cdef int64_t HOPELESS
cdef uint64_t ONE

@cython.final
cdef class Search:
    cdef Anagrams anagrams
    cdef Grid grid
    cdef Rack rack
    cdef Shortlist shortlist
    cdef Spans spans
    cdef Finds finds
    cdef int first, last, start, subset
    cdef int64_t times, word
    cdef uint64_t fussy

    @cython.locals(state=gil.State)
    cpdef Finds run(self, Py_ssize_t wanted)

    @cython.locals(rank=int, place=int)
    cdef void _try_spans(self) noexcept nogil

    @cython.locals(count=int, through=uint64_t, group=int, from_rack=int64_t, slot=int)
    cdef inline void _try_span(self, int span, int64_t bound) noexcept nogil

    @cython.locals(start=int, inside=uint64_t, crossed=uint64_t, filled=uint64_t, one=int, two=int,
                   rest=uint64_t, fits_one=uint64_t, fits_two=uint64_t, entry=int, word=int64_t,
                   likely=uint64_t, blanked=uint64_t)
    cdef void _try_words(self, int begin, int end) noexcept nogil

    @cython.locals(fussy=uint64_t, place=int)
    cdef inline bint _fits(self, int64_t word) noexcept nogil

    @cython.locals(score=int64_t, gap=int, square=int, letter=int)
    cdef inline int64_t _score(self, int64_t word) noexcept nogil

    @cython.locals(crossing=int)
    cdef inline int64_t _weight(self, int square) noexcept nogil

    @cython.locals(equity=int64_t, letter=int, rest=uint64_t, loss=int, gap=int, square=int,
                   place=int, onward=int, less=int64_t)
    cdef void _place_blanks(self, int64_t score, uint64_t blanked, uint64_t blanks,
                            int first) noexcept nogil
