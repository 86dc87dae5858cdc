cimport cython
from libc.stdint cimport uint8_t, uint64_t

from boggle_tui.engine cimport bits
from boggle_tui.engine.scrabble.search.anagrams cimport Anagrams

cdef int EMPTY, BLANK
cdef uint64_t WORD, ONE

cdef int flip(int square) noexcept

@cython.final
cdef class Grid:
    cdef Anagrams anagrams
    cdef int size, count
    cdef bint symmetric
    cdef int[128] values
    cdef short[2048] tiles, cross_points, word_times, letter_times
    cdef uint64_t[2048] fits
    cdef uint64_t[64] filled

    @cython.locals(line=int, row=int, column=int, square=int, tile=uint8_t, beside=uint64_t)
    cpdef load(self, bytes cells)

    @cython.locals(centre=int, wanted=bint, here=uint64_t)
    cdef uint64_t anchors(self, int line) noexcept nogil

    @cython.locals(added=uint64_t, place=int, letter=int)
    cpdef uint64_t lay(self, int start, Py_ssize_t word, uint64_t blanks) noexcept

    @cython.locals(rest=uint64_t, square=int)
    cpdef void lift(self, int start, uint64_t added) noexcept

    @cython.locals(whole=bytearray, laid=bytearray, place=int, there=int, tile=int)
    cpdef tuple spell(self, int start, Py_ssize_t word, uint64_t blanks)

    @cython.locals(other=int)
    cdef inline void _put(self, int square, int tile) noexcept

    cdef inline void _clear(self, int square) noexcept

    @cython.locals(square=int)
    cdef void _mend(self, int start, uint64_t changed) noexcept

    cdef inline int _next_gap(self, int square, int step) noexcept

    @cython.locals(first=int, end=int, points=int, square=int)
    cdef void _hook(self, int gap) noexcept

    @cython.locals(node=int, joiners=uint64_t, letters=uint64_t, child=int)
    cdef inline uint64_t _joiners(self, int first, int gap, int end) noexcept

    @cython.locals(square=int, letters=uint64_t, bit=uint64_t)
    cdef inline int _descend(self, int node, int first, int end) noexcept
