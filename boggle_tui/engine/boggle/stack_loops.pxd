cimport cython
from libc.stdint cimport int16_t, uint8_t, uint32_t, uint64_t

from boggle_tui.engine cimport bits, nodes
from boggle_tui.engine.boggle cimport codes

ctypedef Py_ssize_t Index

@cython.locals(view=cython.uint[::1], index=Index)
cpdef tiles_at(const uint8_t[::1] letters, const uint32_t[::1] faces)


cdef class Stack:
    cdef Index rows, columns, height, ring
    cdef bint wide
    # The compiler knows that C arrays do not overlap, so it works on several entries at once.
    cdef uint32_t[codes.STACK_CELLS] cells, board_of, spots, tiles
    cdef uint64_t[codes.STACK_CELLS] letter_bits, around
    cdef uint8_t[2 * codes.STACK_CELLS] direction_to
    cdef uint32_t[2 * codes.STACK_CELLS * codes.DIRECTIONS] beside
    cdef Index[codes.DIRECTIONS] offsets
    cdef int[codes.MOVE_SETS * codes.DIRECTIONS] offsets_in
    cdef uint8_t[codes.RINGS] moves_onto

    @cython.locals(moves=Index)
    cdef _list_rings(self)

    @cython.locals(stride=Index, tile=Index, cell=Index, board=Index, row=Index, column=Index)
    cdef set_shape(self, Index rows, Index columns)

    @cython.locals(direction=Index, moves=Index, step=Index)
    cdef _set_directions(self, list offsets)

    @cython.locals(used=uint64_t, tile=Index, cell=Index, face=uint32_t, half=Index,
                   around=uint64_t, at=Index, direction=Index, letter_bit=uint64_t)
    cdef void fill(self, const uint32_t[::1] tiles, Index first, Index count) noexcept nogil
