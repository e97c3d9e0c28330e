PYTHON ?= python3
WORKERS ?= 4
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run demo test test-long lint freeze

run: $(VENV)/has-bot
	$(BIN)/avalon run

demo: $(VENV)/has-demo
	$(BIN)/avalon demo

test: CHOSEN = not long
test-long: CHOSEN = long
test test-long: $(VENV)/has-dev
	@# The tests start the bot many times, and Python may have been told to keep no bytecode.
	@$(BIN)/python -m compileall -q bot rig migrations
	$(BIN)/pytest -q -n $(WORKERS) --dist worksteal -m '$(CHOSEN)'

lint: $(VENV)/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

freeze: $(VENV)/has-dev
	$(BIN)/python -m tests.frozen.freeze

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed. Name one with: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/has-bot: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e .
	@touch $@

$(VENV)/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e '.[$*]'
	@touch $@
