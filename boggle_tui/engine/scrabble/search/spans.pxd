cimport cython
from libc.stdint cimport int64_t, uint64_t

from boggle_tui.engine cimport bits
from boggle_tui.engine.scrabble.search.grid cimport Grid
from boggle_tui.engine.scrabble.search.racks cimport Rack

cdef int EMPTY, POINT, TOP_RANK
cdef uint64_t ONE

@cython.final
cdef class Spans:
    cdef Grid grid
    cdef Rack rack
    cdef int size
    cdef uint64_t anchored, blocked
    cdef int[2048] squares, points
    cdef uint64_t[2048] keys
    cdef int[32] boosts, crossings, gap_times
    cdef uint64_t[64] crossed
    cdef int[128] heads
    cdef int[::1] spans, links
    cdef int64_t[::1] times, bounds

    @cython.locals(rank=int, number=int)
    cdef void survey(self) noexcept nogil

    @cython.locals(anchors=uint64_t, first=int, fewest=int, most=int)
    cdef void _add_line(self, int line) noexcept nogil

    @cython.locals(base=int, gap=int, points=int, key=uint64_t, square=int, tile=int)
    cdef inline int _number_gaps(self, int line, uint64_t anchors) noexcept nogil

    @cython.locals(value=int, crossing=int)
    cdef inline void _weigh(self, int gap, int square) noexcept nogil

    @cython.locals(times=int64_t, main=int64_t, cross=int64_t, count=int, last=int, bound=int64_t)
    cdef inline void _add_spans(self, int base, int first, int fewest, int most) noexcept nogil

    @cython.locals(count=int, from_rack=int64_t, place=int, rank=int)
    cdef inline void _add(self, int span, int64_t times, int64_t bound) noexcept nogil

    cdef inline int rank_of(self, int64_t equity) noexcept nogil
