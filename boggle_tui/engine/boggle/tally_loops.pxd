cimport cython
from libc.stdint cimport int64_t, uint16_t, uint32_t, uint64_t

from boggle_tui.engine cimport bits, gil, nodes
from boggle_tui.engine.boggle cimport codes, search_loops
from boggle_tui.engine.boggle.stack_loops cimport Stack

ctypedef Py_ssize_t Index

cdef Index FEWEST_STARTS, LAST_STAMP, EMPTY_PATH

@cython.locals(view=cython.ulonglong[::1], node=Index)
cpdef pack_nodes(const uint64_t[::1] letters, const uint32_t[::1] first)

cdef uint32_t _first_in(uint64_t packed) noexcept nogil


@cython.final
cdef class Tally(Stack):
    cdef const uint64_t[::1] letters, packed
    cdef const uint32_t[::1] first, starts
    cdef const int64_t[::1] points
    cdef uint16_t[::1] counted_on
    cdef int64_t[::1] totals
    cdef Index min_length, stamp, next_stamp, first_board, path_count, step_count, word_count
    cdef uint32_t[codes.TALLY_PATHS] steps, paths, path_first
    cdef uint64_t[codes.TALLY_PATHS] words, path_letters, used

    @cython.locals(state=gil.State, size=Index, boards=Index, stacked=Index)
    cpdef count(self, const uint32_t[::1] tiles, Index rows, Index columns, int64_t[::1] totals)

    @cython.locals(tile_count=Index, starts=Index, start=Index)
    cdef bint _count_stack(self, Index stacked) noexcept nogil

    @cython.locals(at=Index, node=Index)
    cdef void _reset_totals(self, Index stacked) noexcept nogil

    @cython.locals(length=Index, first_letters=uint64_t, tile=Index, cell=Index, first_path=Index)
    cdef bint _search(self, Index first_tile, Index end_tile) noexcept nogil

    @cython.locals(paths=Index, words=Index, wide=bint, letters_at="const uint64_t[::1]",
                   index=Index, step=size_t, path=Index, cell=Index, first=uint32_t, node=uint32_t,
                   letters=uint64_t)
    cdef void _take_steps(self) noexcept nogil

    @cython.locals(first_stamp=Index, first_board=Index, min_length=Index, index=Index,
                   node=uint32_t, board=Index, letters=Index, stamp=uint16_t, is_new=int64_t,
                   at=Index)
    cdef void _add_up(self, Index length) noexcept nogil

    @cython.locals(packed="const uint64_t[::1]", count=Index, path=Index, cell=Index,
                   letters=uint64_t, moves=size_t, in_place=uint32_t, nth=Index)
    cdef bint _find_steps(self, Index first_path, Index length) noexcept nogil

    @cython.locals(moves=size_t, origin=Index)
    cdef inline size_t _moves_back(self, Index path, Index cell) noexcept nogil

    @cython.locals(spot=uint32_t, used=uint64_t)
    cdef inline size_t _moves_back_by_map(self, Index path, Index cell) noexcept nogil

    @cython.locals(moves=uint32_t, direction=Index, matches=uint32_t,
                   direction_bits=uint32_t[8])
    cdef inline uint32_t _moves(self, Index cell, uint32_t letters) noexcept nogil
