PYTHON ?= python3
WORKERS ?= 6
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run demo test lint

run: .venv/has-bot
	$(BIN)/avalon run

demo: .venv/has-demo
	$(BIN)/avalon demo

test: .venv/has-dev
	@# The tests start the bot many times, and Python may have been told to keep no bytecode.
	@$(BIN)/python -m compileall -q bot rig migrations
	$(BIN)/pytest -q -n $(WORKERS) --dist worksteal

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed. Name one with: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/has-bot: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e .
	@touch $@

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e '.[$*]'
	@touch $@
