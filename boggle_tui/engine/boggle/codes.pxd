cdef enum:
    DIRECTIONS = 8
    MOVE_SETS = 1 << DIRECTIONS
    LETTER_BITS = 8
    LETTER_MASK = 63
    NODE = 0
    CELL = 1
    PARENT = 2
    MOVES = 3
    FIELDS = 4
    STACK_CELLS = 1 << 14
    STACK_TILES = 512
    TALLY_PATHS = 1 << 18
    HALF_BITS = 32
