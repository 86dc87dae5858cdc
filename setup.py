"""Compiles each module that has a `.pxd` beside it, and puts the data folders in the package."""

import os
import sys
import sysconfig
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup

DATA_FOLDERS = ["boards", "dictionaries"]
# These stand for C functions when compiled, so there is nothing in them to compile.
DECLARATIONS = ["bits", "gil"]

# The names that `engine/bits.pxd` declares, bound to each compiler's own intrinsics.
if sys.platform == "win32":
    FLAGS = ["/O2", "/FIintrin.h"]
    MACROS = [("COUNT_BITS", "__popcnt64"), ("LOWEST_BIT", "_tzcnt_u64")]
else:
    FLAGS = ["-O3", "-g0", *(["-mpopcnt"] if sysconfig.get_platform().endswith("x86_64") else [])]
    MACROS = [("COUNT_BITS", "__builtin_popcountll"), ("LOWEST_BIT", "__builtin_ctzll")]

extensions = cythonize(
    [
        Extension(
            ".".join(types.with_suffix("").parts),
            [types.with_suffix(".py").as_posix()],
            extra_compile_args=FLAGS,
            define_macros=MACROS,
        )
        for types in sorted(Path("boggle_tui").rglob("*.pxd"))
        if types.stem not in DECLARATIONS
    ],
    build_dir="build",
    compiler_directives={
        "language_level": 3,
        "annotation_typing": False,
        "boundscheck": False,
        "wraparound": False,
        "initializedcheck": False,
        "cdivision": True,
        "auto_pickle": False,
    },
)
# Without a compiler the install goes on and the same source runs interpreted.
# Set here because cythonize does not copy the flag.
for extension in extensions:
    extension.optional = True

setup(
    packages=find_packages(include=["boggle_tui*"]) + [f"boggle_tui.{d}" for d in DATA_FOLDERS],
    package_dir={"": ".", **{f"boggle_tui.{folder}": folder for folder in DATA_FOLDERS}},
    package_data={"": ["py.typed", "*.tcss", "*.txt", "*.gz", "*.rot13", "*.html", "*/*.txt"]},
    include_package_data=False,
    ext_modules=extensions,
    options={"build_ext": {"parallel": os.cpu_count()}},
)
