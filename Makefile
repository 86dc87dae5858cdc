PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
TYPES := $(shell find boggle_tui -name '*.pxd')
HOT_LOOPS := $(TYPES:.pxd=.py)

.PHONY: play test lint bench build clean

play: build
	@$(BIN)/boggle

# The engine's tests run twice, because compiled loops skip the checks that Python makes.
test: build .venv/.dev
	$(BIN)/pytest -q -n auto
	$(BIN)/pytest -q -n auto --interpreted tests/engine tests/formats

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: build .venv/.dev
	$(BIN)/python -m benchmarks $(ARGS)

# Bytecode is made here too, for machines that are set never to write it; it shortens start-up.
build: .venv/.built
	@$(BIN)/python -m compileall -q boggle_tui

clean:
	rm -rf .venv build *.egg-info
	find boggle_tui -name '*.so' -delete

.venv/.installed: pyproject.toml setup.py
	@echo "Setting up; this takes a minute or two, once."
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Python 3.11 or later is needed; name one with: make play PYTHON=python3.12")'
	@$(PIP) --version >/dev/null 2>&1 || $(PYTHON) -m venv --clear .venv
	@$(PIP) install 'setuptools>=77' 'Cython>=3.1'
	@find boggle_tui -name '*.so' -delete
	@PYTHONWARNINGS=ignore $(PIP) install --no-build-isolation --editable .
	@touch $@ .venv/.built

.venv/.dev: .venv/.installed
	@$(BIN)/python -c "import tomllib; \
		print(*tomllib.load(open('pyproject.toml', 'rb'))['project']['optional-dependencies']['dev'])" \
		| xargs $(PIP) install
	@touch $@

# A compiled module hides its source, so a stale one goes before the rebuild, which may fail.
.venv/.built: $(HOT_LOOPS) $(TYPES) | .venv/.installed
	@for source in $?; do \
		if [ $$source -nt $@ ]; then rm -f $${source%.*}.*.so; stale=1; fi; done; \
		[ -z "$$stale" ] || $(BIN)/python setup.py --quiet build_ext --inplace
	@touch $@
