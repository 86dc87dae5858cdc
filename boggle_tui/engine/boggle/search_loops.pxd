cimport cython
from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from boggle_tui.engine cimport bits, gil, nodes
from boggle_tui.engine.boggle cimport codes

ctypedef Py_ssize_t Index
ctypedef uint64_t Mask

cdef Index WIDTH, BAND, ROOM
cdef Mask FIRST_MOVE, LAST_MOVE

@cython.locals(letter_bit=Mask)
cdef uint32_t finish_tile(const Mask[::1] letters, const uint32_t[::1] first, uint32_t node,
                          uint32_t tile) noexcept nogil


@cython.final
cdef class Search:
    cdef const Mask[::1] letters
    cdef const uint32_t[::1] first, tiles
    cdef Mask[::1] dead, around
    cdef uint32_t[::1] struck, paths, promising, starts
    cdef int64_t[::1] heads, tails
    cdef Index[codes.DIRECTIONS] offsets
    cdef Index struck_count, stride, usable, shortest, level
    cdef bint every_path
    cdef readonly uint32_t[::1] found_nodes, found_cells
    cdef readonly uint8_t[::1] found_lengths
    cdef readonly Index started, start_count, found, found_cell_count
    cdef readonly bint finished

    @cython.locals(index=Index)
    cpdef begin(self, const uint32_t[::1] tiles, Index stride, Index shortest, bint every_path)

    @cython.locals(state=gil.State, work=Index)
    cpdef Index run(self, Index allowance)

    @cython.locals(cell=Index, letters=Mask, direction=Index)
    cdef _look_around(self)

    @cython.locals(band=Index, letters=Mask, letter=uint32_t, count=Index, cell=Index)
    cdef _order_starts(self)

    @cython.locals(count=Index, index=Index, cell=Index)
    cdef void _start_paths(self) noexcept nogil

    @cython.locals(head=Index, end=Index, start=Index, tail=Index, full=Index, parent=Index,
                   moves=Mask, direction=size_t, cell=Index, tile=uint32_t, node=uint32_t)
    cdef Index _grow(self, Index level) noexcept nogil

    @cython.locals(tail=Index, count=Index, index=Index, path=Index, node=Index, cell=Index,
                   parent=Index, live=Mask, way_back=Mask, moves=Mask)
    cdef void _sift(self, Index level) noexcept nogil

    cdef inline void _write(self, Index path, uint32_t node, uint32_t cell, uint32_t parent,
                            uint32_t moves) noexcept nogil

    @cython.locals(letter_bit=Mask)
    cdef inline uint32_t _child(self, uint32_t node, uint32_t tile) noexcept nogil

    @cython.locals(unused=Mask, earlier=Index, _=Index)
    cdef inline Mask _is_unused(self, uint32_t cell, Index parent, Index length) noexcept nogil

    @cython.locals(above=Mask, beside=Mask, below=Mask)
    cdef inline Mask _moves(self, Index cell, Mask letters) noexcept nogil

    @cython.locals(right=Mask)
    cdef inline Mask _three_in_a_row(self, Index middle, Mask letters) noexcept nogil

    cdef inline Mask _holds(self, Index cell, Mask letters) noexcept nogil

    cdef inline uint32_t _letter(self, Index cell) noexcept nogil

    @cython.locals(node=Index, step=Index, cell=Index)
    cdef void _find(self, Index path, Index length) noexcept nogil

    @cython.locals(row=Index, column=Index)
    cdef inline Index _without_border(self, Index cell) noexcept nogil

    @cython.locals(child=uint32_t)
    cdef void _prune(self, uint32_t node, uint32_t tile) noexcept nogil

    cdef inline Mask _live(self, Index node) noexcept nogil

    cdef inline void _strike(self, Index node, Mask dead) noexcept nogil
