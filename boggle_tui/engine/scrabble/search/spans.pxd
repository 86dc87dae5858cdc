cimport cython
from libc.stdint cimport int64_t, uint64_t

from boggle_tui.engine cimport bits
from boggle_tui.engine.scrabble.search.anagrams cimport Anagrams, Shortlist
from boggle_tui.engine.scrabble.search.finds cimport Finds
from boggle_tui.engine.scrabble.search.grid cimport Grid
from boggle_tui.engine.scrabble.search.racks cimport Rack

cdef int EMPTY, BLANK, POINT, DOWN
cdef uint64_t ONE

@cython.final
cdef class Line:
    cdef Grid grid
    cdef Rack rack
    cdef int gaps
    cdef uint64_t anchored, blocked, crossed
    cdef int[32] squares, points, times, boosts, crossings
    cdef uint64_t[32] keys

    @cython.locals(gap=int, points=int, key=uint64_t, square=int, tile=int)
    cdef inline void survey(self, int line, uint64_t anchors) noexcept

    @cython.locals(value=int, crossing=int)
    cdef inline void _weigh(self, int gap, int square) noexcept

@cython.final
cdef class Search:
    cdef Anagrams anagrams
    cdef Grid grid
    cdef Rack rack
    cdef Shortlist shortlist
    cdef Line line
    cdef Finds finds
    cdef int first, last, start, subset
    cdef int64_t times, bound, word
    cdef uint64_t fussy

    @cython.locals(number=int)
    cpdef Finds run(self, Py_ssize_t wanted)

    @cython.locals(anchors=uint64_t, first=int, fewest=int, most=int)
    cdef void _try_line(self, int number) noexcept

    @cython.locals(times=int64_t, main=int64_t, cross=int64_t, count=int, last=int, bound=int64_t,
                   from_rack=int64_t)
    cdef inline void _try_start(self, int first, int fewest, int most) noexcept

    @cython.locals(length=int, inside=uint64_t, crossed=uint64_t, through=uint64_t, group=int,
                   from_rack=int64_t, slot=int)
    cdef void _try_span(self, int count) noexcept

    @cython.locals(entry=int, word=int64_t)
    cdef inline void _try_words(self, int begin, int end) noexcept

    @cython.locals(fussy=uint64_t, place=int)
    cdef inline bint _fits(self, int64_t word) noexcept

    @cython.locals(score=int64_t, gap=int, square=int, letter=int)
    cdef inline int64_t _score(self, int64_t word) noexcept

    @cython.locals(crossing=int)
    cdef inline int64_t _weight(self, int square) noexcept

    @cython.locals(equity=int64_t, letter=int, rest=uint64_t, loss=int, gap=int, square=int,
                   place=int, onward=int, less=int64_t)
    cdef void _place_blanks(self, int64_t score, uint64_t blanked, uint64_t blanks,
                            int first) noexcept
