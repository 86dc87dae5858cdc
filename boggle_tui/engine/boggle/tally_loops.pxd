cimport cython
from libc.stdint cimport int64_t, uint8_t, uint16_t, uint32_t, uint64_t

from boggle_tui.engine cimport bits, gil

ctypedef Py_ssize_t Index

cdef Index ROOM


@cython.final
cdef class Tally:
    cdef const uint64_t[::1] letters, neighbours
    cdef const uint32_t[::1] first
    cdef uint64_t[::1] queue, earlier_letters, holding
    cdef uint32_t[::1] found, rest_of_tile
    cdef uint16_t[::1] unclaimed, claimed

    @cython.locals(state=gil.State, board=Index)
    cpdef count(self, const uint8_t[::1] boards, const uint32_t[::1] faces,
                const uint64_t[::1] neighbours, int64_t[::1] totals)

    @cython.locals(letter=size_t, one=uint64_t, cell=Index, tile=uint32_t, table=Index,
                   half=Index, cells=uint64_t, lower=Index)
    cdef void _lay_out(self, const uint8_t[::1] boards, Index start,
                       const uint32_t[::1] faces) noexcept nogil

    cdef inline uint64_t _cells_holding(self, uint64_t letters) noexcept nogil

    @cython.locals(steps=uint64_t, others=uint64_t, used=uint64_t, letters=uint64_t, node=size_t,
                   cell=Index, head=Index, tail=Index, found=Index, _=Index)
    cdef Index _search(self) noexcept nogil

    @cython.locals(bit=uint64_t)
    cdef inline size_t _follow(self, size_t node, uint32_t rest) noexcept nogil

    @cython.locals(words=int64_t, points=int64_t, index=Index, worth=uint16_t)
    cdef void _add_up(self, Index found, int64_t[::1] totals, Index at) noexcept nogil
