"""Compiles each module that has a `.pxd` beside it, and puts the data folders in the package.

`BOGGLE_BUILD=interpreted` compiles nothing. `BOGGLE_BUILD=checked` checks every index, for tests.
"""

import os
import runpy
import sys
import sysconfig
from itertools import count
from pathlib import Path
from threading import Lock

from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

BUILD = os.environ.get("BOGGLE_BUILD") or "compiled"
BUILD_FOLDER = f"build/{BUILD}"
DATA_FOLDERS = ["boards", "dictionaries"]
COMPILED = runpy.run_path("boggle_tui/compiled.py")

# The names that `engine/bits.pxd` declares, bound to each compiler's own intrinsics.
if sys.platform == "win32":
    FLAGS = ["/O2", "/FIintrin.h"]
    MACROS = [("COUNT_BITS", "__popcnt64"), ("LOWEST_BIT", "_tzcnt_u64")]
    MACROS += [("PREFETCH", "_m_prefetch")]
else:
    # An undeclared function would otherwise compile, and fail only when it is imported.
    FLAGS = ["-O2", "-g0", "-Werror=implicit-function-declaration"]
    # GCC then moves a test that never changes out of its loop. Clang ignores this, quietly.
    FLAGS += ["-funswitch-loops", "-Wno-ignored-optimization-argument"]
    FLAGS += ["-mpopcnt"] if sysconfig.get_platform().endswith("x86_64") else []
    if BUILD == "checked":
        # Cython checks memoryviews, and leaves C arrays to the compiler.
        FLAGS += ["-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"]
    MACROS = [("COUNT_BITS", "__builtin_popcountll"), ("LOWEST_BIT", "__builtin_ctzll")]
    MACROS += [("PREFETCH", "__builtin_prefetch")]

DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "boundscheck": BUILD == "checked",
    "initializedcheck": BUILD == "checked",
    "show_performance_hints": BUILD != "checked",
    "wraparound": False,
    "cdivision": True,
    "auto_pickle": False,
}


def extension(path: str, suffix: str) -> Extension:
    name, source = ".".join(Path(path).parts), Path(path + suffix).as_posix()
    return Extension(name, [source], extra_compile_args=FLAGS, define_macros=MACROS)


SUPPORT = extension(COMPILED["SUPPORT"], ".c")
HOT_LOOPS = [extension(path, ".py") for path in sorted(COMPILED["hot_loops"]())]
# With shared support code, Cython 3.3 leaves out macros that these need for `bytearray.append`.
STANDALONE = ["boggle_tui.formats.scrabble.cgp_loops"]


class BuildAllOrNone(build_ext):
    """If any module fails to compile, none is kept, and the same source runs interpreted."""

    def finalize_options(self) -> None:
        super().finalize_options()
        self.parallel = self.parallel or os.cpu_count()
        self.numbers, self.translating = count(1), Lock()

    def run(self) -> None:
        in_place = self.inplace
        try:
            super().run()
        except (BaseError, CCompilerError) as error:
            print(f"The engine will run interpreted, as compiling failed: {error}", file=sys.stderr)
            for self.inplace in {False, in_place}:
                for module in self.extensions:
                    Path(self.get_ext_fullpath(module.name)).unlink(missing_ok=True)
            self.extensions = []

    def build_extension(self, module: Extension) -> None:
        from Cython.Build import cythonize

        # Cython is not thread-safe, but it can translate one module while others compile.
        with self.translating:
            [translated] = cythonize(
                module,
                build_dir=BUILD_FOLDER,
                compiler_directives=DIRECTIVES,
                shared_utility_qualified_name=None if module.name in STANDALONE else SUPPORT.name,
                quiet=True,
            )
        module.sources = translated.sources
        super().build_extension(module)
        progress = f"{next(self.numbers):2} of {len(self.extensions)}"
        print(f"  Compiled {progress}: {module.name}\n", end="", flush=True)


setup(
    packages=find_packages(include=["boggle_tui*"]) + [f"boggle_tui.{d}" for d in DATA_FOLDERS],
    package_dir={"": ".", **{f"boggle_tui.{folder}": folder for folder in DATA_FOLDERS}},
    package_data={
        "": ["py.typed", "*.pxd", "*.html"],
        **{f"boggle_tui.{folder}": ["**/*"] for folder in DATA_FOLDERS},
    },
    exclude_package_data={"boggle_tui.dictionaries": ["sources/*"]},
    include_package_data=False,
    ext_modules=[] if BUILD == "interpreted" else [SUPPORT, *HOT_LOOPS],
    cmdclass={"build_ext": BuildAllOrNone},
    options={"build": {"build_base": BUILD_FOLDER}},
)
