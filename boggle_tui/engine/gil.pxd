from cpython.pystate cimport PyThreadState

ctypedef PyThreadState* State

cdef extern from "Python.h":
    State release "PyEval_SaveThread" () noexcept
    void acquire "PyEval_RestoreThread" (State state) noexcept
