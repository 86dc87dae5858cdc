cimport cython
from libc.stdint cimport int64_t, uint8_t, uint64_t

from boggle_tui.engine cimport bits

cdef int BLANK, POINT, RACK_SIZE, BINGO_BONUS
cdef int64_t HOPELESS
cdef uint64_t ONE

@cython.final
cdef class Worths:
    cdef readonly int[::1] singles, pairs, kinds, shapes

@cython.final
cdef class Rack:
    cdef int size, blanks, top_value, everything, bonus
    cdef uint64_t letters
    cdef int[8] tiles
    cdef int[128] values, points, groups, sums, shapes, extras
    cdef uint64_t[128] letter_keys, keys
    cdef uint8_t[4096] members
    cdef int[64] group_sizes
    cdef int64_t[64] ceilings, richest
    cdef int64_t[8] size_ceilings, size_richest

    @cython.locals(tile=uint8_t, subset=int, kept=int)
    cpdef load(self, bytes held, Worths worths, int out_bonus)

    @cython.locals(place=int)
    cdef inline void _insert(self, int tile) noexcept

    @cython.locals(tile=int, rest=int, second=int, others=int, apart=int)
    cdef inline void _add_up(self, int subset, Worths worths) noexcept

    @cython.locals(group=int, twins=int, place=int, subset=int, size=int)
    cdef void _group(self) noexcept

    cdef inline void _enrol(self, int subset, int group) noexcept

    @cython.locals(value=int)
    cdef int top_value_of(self, uint64_t letters) noexcept nogil

    @cython.locals(best=int, subset=int)
    cpdef int best_exchange(self) noexcept

    cpdef int leave_equity(self, int subset) noexcept

    @cython.locals(held=bytearray, place=int)
    cpdef bytes taken(self, int subset)
