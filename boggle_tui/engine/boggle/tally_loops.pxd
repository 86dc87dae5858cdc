cimport cython
from libc.stdint cimport int64_t, uint16_t, uint32_t, uint64_t

from boggle_tui.engine cimport bits, gil, nodes
from boggle_tui.engine.boggle cimport codes, search_loops
from boggle_tui.engine.boggle.stack_loops cimport Stack

ctypedef Py_ssize_t Index

cdef Index FEWEST_STARTS, LAST_STAMP, BATCH, DEAD_END


@cython.final
cdef class Tally(Stack):
    cdef const uint64_t[::1] letters
    cdef const uint32_t[::1] first, starts
    cdef const int64_t[::1] points
    cdef uint16_t[::1] counted_on
    cdef int64_t[::1] totals
    cdef Index min_length, stamp, next_stamp, first_board, path_count
    cdef uint64_t spelling, growing
    cdef uint32_t[codes.TALLY_PATHS] parents, path_nodes
    cdef uint16_t[codes.TALLY_PATHS] ends

    @cython.locals(state=gil.State, size=Index, boards=Index, stacked=Index)
    cpdef count(self, const uint32_t[::1] tiles, Index rows, Index columns, int64_t[::1] totals)

    @cython.locals(tile_count=Index, starts=Index, start=Index)
    cdef bint _count_stack(self, Index stacked) noexcept nogil

    @cython.locals(at=Index, node=Index)
    cdef void _reset_totals(self, Index stacked) noexcept nogil

    @cython.locals(batch=Index, batch_end=Index, end=Index, tile=Index, cell=Index, length=Index)
    cdef bint _search(self, Index first_tile, Index end_tile) noexcept nogil

    @cython.locals(letters="const uint64_t[::1]", first="const uint32_t[::1]", path=Index,
                   cell=Index, node=uint32_t)
    cdef void _find_nodes(self, Index start, Index end) noexcept nogil

    @cython.locals(spelling=uint64_t, growing=uint64_t, path=Index, letters=uint64_t)
    cdef void _sift(self, Index batch, Index end) noexcept nogil

    @cython.locals(left=uint64_t, first_stamp=Index, first_board=Index, min_length=Index,
                   path=Index, node=uint32_t, board=Index, letters=Index, stamp=uint16_t,
                   is_new=int64_t, at=Index)
    cdef void _add_up(self, Index batch, Index length) noexcept nogil

    @cython.locals(left=uint64_t, count=Index, path=Index, cell=Index, letters=uint64_t,
                   moves=size_t, step=Index)
    cdef void _extend(self, Index batch, Index length) noexcept nogil

    @cython.locals(moves=uint32_t, direction=Index, matches=uint32_t)
    cdef inline uint32_t _moves(self, Index cell, uint32_t letters) noexcept nogil

    @cython.locals(moves=size_t, origin=Index, _=Index)
    cdef inline size_t _moves_back(self, Index path, Index length) noexcept nogil
