cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from boggle_tui.engine cimport bits
from boggle_tui.engine.scrabble.search.racks cimport Rack

cdef int EMPTY, LINE
cdef uint64_t WORD, ONE

cdef uint64_t sieve_bits(uint64_t key) noexcept nogil

@cython.final
cdef class Anagrams:
    cdef uint64_t[::1] letters, whole, nearly, keys
    cdef uint32_t[::1] first, starts
    cdef uint8_t[::1] text
    cdef uint64_t bucket_mask, whole_mask, nearly_mask
    cdef uint64_t[128] letter_keys
    cdef int[32] path

    cdef void _ban(self, Py_ssize_t node) noexcept nogil

    @cython.locals(children=uint64_t, child=uint32_t, letter=int)
    cdef void _walk(self, uint32_t node, int length, uint64_t key, bint filing) noexcept nogil

    @cython.locals(word=Py_ssize_t, place=int, rest=uint64_t)
    cdef void _file(self, int length, uint64_t key) noexcept nogil

    cdef inline bint may_spell(self, uint64_t key) noexcept nogil
    cdef inline bint may_nearly_spell(self, uint64_t key) noexcept nogil

@cython.final
cdef class Shortlist:
    cdef Anagrams anagrams
    cdef Rack rack
    cdef uint64_t alphabet, era
    cdef uint64_t[1024] asked
    cdef int[1024] begins, ends
    cdef Py_ssize_t size, room
    cdef bint overflowed
    cdef uint32_t[::1] words
    cdef uint64_t[::1] sources
    cdef int sifted
    cdef uint64_t[128] sifted_keys, sifted_sources
    cdef uint32_t[128] firsts, lasts

    cdef grow(self)
    cdef void clear(self) noexcept nogil

    @cython.locals(slot=int)
    cdef int look_up(self, uint64_t through, int group) noexcept nogil

    @cython.locals(blanks=int, member=int, subset=int)
    cdef inline void _add_group(self, uint64_t through, int group) noexcept nogil

    @cython.locals(letter=int, longer=uint64_t, chosen=uint64_t)
    cdef void _try_blanks(self, uint64_t key, uint64_t source, int blanks,
                          uint64_t letters) noexcept nogil

    cdef inline void _sift(self, uint64_t key, uint64_t source) noexcept nogil

    @cython.locals(held=int, bucket=uint64_t, word=uint32_t)
    cdef void _add_sifted(self) noexcept nogil
