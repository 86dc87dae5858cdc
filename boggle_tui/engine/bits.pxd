cdef extern from * nogil:
    int count "COUNT_BITS" (unsigned long long mask) noexcept
    int lowest "LOWEST_BIT" (unsigned long long mask) noexcept
