# Each target sets up what it needs in a local virtual environment.
PYTHON ?= python3
VENV ?= .venv
SEEDS ?= 5000
BIN = $(VENV)/bin

.PHONY: demo test lint simulate chaos bench

demo: $(VENV)/.has-core
	@$(BIN)/python -m examples.onboarding

test: $(VENV)/.has-test
	$(BIN)/pytest -q -n 4 $(ARGS)

lint: $(VENV)/.has-test $(VENV)/.has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict src examples
	$(BIN)/lint-imports

simulate: $(VENV)/.has-test
	$(BIN)/python -m tests.simulation --seeds $(SEEDS) $(ARGS)

chaos: $(VENV)/.has-test
	$(BIN)/python -m tests.chaos $(ARGS)

bench: $(VENV)/.has-bench
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit("Ramet needs Python 3.11 or newer: set PYTHON." if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.has-core: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/.has-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@touch $@
