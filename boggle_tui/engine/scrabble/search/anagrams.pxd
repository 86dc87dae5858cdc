cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from boggle_tui.engine cimport bits, gil, nodes
from boggle_tui.engine.scrabble.search cimport codes
from boggle_tui.engine.scrabble.search.racks cimport Rack

@cython.final
cdef class Anagrams:
    cdef uint64_t[::1] letters, whole, nearly, keys
    cdef const uint32_t[::1] first
    cdef uint32_t[::1] starts
    cdef uint8_t[::1] text
    cdef uint64_t bucket_mask, whole_mask, nearly_mask
    cdef uint64_t[codes.CODES] letter_keys
    cdef int[codes.LINE] path

    cdef void _ban(self, Py_ssize_t node) noexcept nogil

    @cython.locals(bucket=uint64_t)
    cdef void _add_up_counts(self) noexcept nogil

    @cython.locals(children=uint64_t, child=uint32_t, letter=int)
    cdef void _walk(self, uint32_t node, int length, uint64_t key, bint filing) noexcept nogil

    @cython.locals(place=int, rest=uint64_t)
    cdef void _count(self, int length, uint64_t key) noexcept nogil

    @cython.locals(word=Py_ssize_t, place=int)
    cdef void _file(self, int length, uint64_t key) noexcept nogil

    cdef inline bint may_spell(self, uint64_t key) noexcept nogil
    cdef inline bint may_nearly_spell(self, uint64_t key) noexcept nogil
    cdef inline uint64_t _filter_bits(self, uint64_t key) noexcept nogil

@cython.final
cdef class Shortlist:
    cdef Anagrams anagrams
    cdef Rack rack
    cdef uint64_t alphabet, generation, asker, slot_mask
    cdef uint64_t[::1] asked
    cdef int[::1] begins, ends
    cdef Py_ssize_t size, room
    cdef bint overflowed, remembers
    cdef uint32_t[::1] words
    cdef uint64_t[::1] sources
    cdef int sifted
    cdef uint64_t[codes.SIFTED_ROOM] sifted_keys, sifted_sources
    cdef uint32_t[codes.SIFTED_ROOM] bucket_starts, bucket_ends

    cdef remember(self)
    cdef grow(self)
    cdef void begin(self) noexcept nogil
    cdef inline void _forget(self) noexcept nogil

    @cython.locals(question=uint64_t, slot=int)
    cdef int look_up(self, uint64_t board_key, int group) noexcept nogil

    @cython.locals(blanks=int, first=int, member=int, subset=int, key=uint64_t)
    cdef inline void _add_group(self, uint64_t board_key, unsigned int group) noexcept nogil

    @cython.locals(letter=int, longer=uint64_t, chosen=uint64_t)
    cdef void _try_blanks(self, uint64_t key, uint64_t source, int blanks,
                          uint64_t letters) noexcept nogil

    cdef inline void _sift(self, uint64_t key, uint64_t source) noexcept nogil

    @cython.locals(held=int, bucket=uint64_t, word=uint32_t, start=uint32_t, end=uint32_t)
    cdef void _add_sifted(self) noexcept nogil
