# Each target sets up what it needs. To pick a Python: make test PYTHON=python3.13
# .venv holds an editable install, which is plain Python; .venv-compiled holds a compiled wheel.
PYTHON ?= $(shell command -v python3 >/dev/null 2>&1 && echo python3 || echo python)
# For a quicker build of a slower engine: make test-compiled OPT=0
OPT := 3
# To run the sweeps over seeds, decks and records in full: make test THOROUGH=1
THOROUGH :=

BIN := .venv/bin
COMPILED := .venv-compiled
PIP := -m pip install --quiet --disable-pip-version-check
# The tests start many Pythons, and without bytecode each would compile the package again.
TESTING := FLUXX_THOROUGH=$(THOROUGH) PYTHONDONTWRITEBYTECODE=
PYTEST := -m pytest --numprocesses auto --maxprocesses 8 --dist worksteal
WHEEL = $$(echo $(COMPILED)/dist/*.whl)
SOURCES := src carddefs schema docs/diagnostics.md docs/language.md hatch_build.py pyproject.toml

# These tests give the same result on both builds, so only the plain one runs them.
SKIP_ON_COMPILED := -m "not (browser or cluster)" --ignore=tests/printing --ignore=tests/sheets

.PHONY: demo table test test-quick compiled test-compiled same-games lint bench bench-table wheel clean always

demo: .venv/has-core
	$(BIN)/fluxx-validate carddefs/
	$(BIN)/fluxx play --players 0 --bots greedy,random --seed 7

# For other flags: make table FLAGS="--deck mine --design"
table: .venv/has-web
	$(BIN)/fluxx serve $(FLAGS)

test: .venv/has-test
	$(TESTING) $(BIN)/python $(PYTEST) --engine=plain

test-quick: .venv/has-test
	$(TESTING) $(BIN)/python $(PYTEST) --engine=plain -m "not (browser or build or cluster or slow)"

compiled: $(COMPILED)/has-core

test-compiled: $(COMPILED)/has-test $(COMPILED)/has-compile
	$(TESTING) $(COMPILED)/bin/python $(PYTEST) --engine=compiled $(SKIP_ON_COMPILED)

same-games: .venv/has-core $(COMPILED)/has-core
	@mkdir -p build
	$(BIN)/python -m tools.same_games plain > build/games-plain.txt
	$(COMPILED)/bin/python -m tools.same_games compiled > build/games-compiled.txt
	diff build/games-plain.txt build/games-compiled.txt
	@echo "Both builds played the same" $$(wc -l < build/games-plain.txt) "games."

lint: .venv/has-lint node_modules/ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict src/
	$(BIN)/lint-imports
	npm run --silent lint

bench: .venv/has-core $(COMPILED)/has-bench
	FLUXX_PLAIN_PYTHON="$(CURDIR)/$(BIN)/python" $(COMPILED)/bin/python -m benchmarks

bench-table: $(COMPILED)/has-bench
	$(COMPILED)/bin/python -m benchmarks.table

# As a release builds and tests it. With its profile-guided compilation, that takes ten minutes.
wheel: .venv/ready
	$(BIN)/python tools/wheels.py build

clean:
	rm -rf .venv $(COMPILED) build dist node_modules

# Only the checks of the pages need Node.js.
node_modules/ready: package-lock.json
	npm ci --no-audit --no-fund
	@touch $@

.venv/ready $(COMPILED)/ready:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("This needs Python 3.11 or later. Name one: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(@D)
	@touch $@

.venv/has-core: pyproject.toml .venv/ready
	$(BIN)/python $(PIP) --editable .
	@touch $@

# One stamp for each extra in pyproject.toml.
.venv/has-%: pyproject.toml .venv/ready
	$(BIN)/python $(PIP) --editable ".[$*]"
	@touch $@

# Checksums, because dates would miss a deleted file or another OPT.
$(COMPILED)/sources: always $(COMPILED)/ready
	@{ echo $(OPT); find $(SOURCES) -name __pycache__ -prune -o -type f -exec cksum {} + | sort; } > $@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

# `build` makes the sdist, and the wheel from that. pip replaces an equal version only if forced.
$(COMPILED)/has-core: $(COMPILED)/sources
	$(COMPILED)/bin/python $(PIP) "build>=1.2"
	rm -rf $(COMPILED)/dist
	FLUXX_COMPILE=require FLUXX_OPT_LEVEL=$(OPT) $(COMPILED)/bin/python -m build --outdir $(COMPILED)/dist
	$(COMPILED)/bin/python $(PIP) --force-reinstall --no-deps $(WHEEL)
	$(COMPILED)/bin/python $(PIP) $(WHEEL)
	@touch $@

$(COMPILED)/has-%: pyproject.toml | $(COMPILED)/has-core
	$(COMPILED)/bin/python $(PIP) "$(WHEEL)[$*]"
	@touch $@
