"""Lets other threads run during a compiled loop. Interpreted, Python sees to that itself.

Between `release` and `acquire`, call only functions that the `.pxd` declares `noexcept nogil`.
"""


def release() -> object:
    return None


def acquire(state: object) -> None:
    pass
