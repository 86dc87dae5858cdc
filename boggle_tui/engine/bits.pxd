from libc.stdint cimport uint64_t

cdef extern from * nogil:
    const unsigned long long ONE "1ULL"
    int count "COUNT_BITS" (unsigned long long mask) noexcept
    int lowest "LOWEST_BIT" (unsigned long long mask) noexcept
    void PREFETCH(void *address) noexcept

cdef inline long long pair(long long high, long long low) noexcept nogil:
    return high << 32 | low

cdef inline long long high(long long pair) noexcept nogil:
    return pair >> 32

cdef inline long long low(long long pair) noexcept nogil:
    return <unsigned int>pair

cdef inline unsigned long long rotate(unsigned long long mask, unsigned int places) noexcept nogil:
    return mask >> (places & 63) | mask << (-places & 63)

cdef inline void prefetch(const uint64_t[::1] masks, Py_ssize_t index) noexcept nogil:
    PREFETCH(<void *>&masks[index])
