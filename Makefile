# Each target sets up what it needs in .venv. To pick a Python: make test PYTHON=python3.13
PYTHON ?= $(shell command -v python3 >/dev/null 2>&1 && echo python3 || echo python)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --editable

.PHONY: demo test lint bench clean

demo: .venv/has-core
	$(BIN)/fluxx-validate carddefs/
	$(BIN)/fluxx play --players 0 --bots greedy,random --seed 7

test: .venv/has-test
	$(BIN)/python -m pytest --numprocesses auto --maxprocesses 8

lint: .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict src/
	$(BIN)/lint-imports

bench: .venv/has-bench
	$(BIN)/python -m tests.benchmarks

clean:
	rm -rf .venv build dist

.venv/ready:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("This needs Python 3.11 or later. Name one: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	@touch $@

.venv/has-core: pyproject.toml .venv/ready
	$(INSTALL) .
	@touch $@

# One stamp for each extra in pyproject.toml.
.venv/has-%: pyproject.toml .venv/ready
	$(INSTALL) ".[$*]"
	@touch $@
