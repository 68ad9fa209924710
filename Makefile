# Every target sets up what it needs. It needs Python 3.11 or later, Node and make.

# Python 3.14 is the browser runtime's own version, so only it can compile for the browser.
PYTHON ?= $(shell python3.14 -c '' 2>/dev/null && echo python3.14 || echo python3)
VENV ?= .venv
BIN := $(VENV)/bin
PYTHON_READY := $(VENV)/ready-$(shell $(PYTHON) -c 'import sys; print("%d.%d" % sys.version_info[:2])')
NODE_READY := node_modules/.package-lock.json
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve build test test-smoke test-browsers lint format bench simulate train puzzles pictures setup chromium

serve: setup
	$(BIN)/mkdocs serve

build: setup
	$(BIN)/mkdocs build --strict

test: setup chromium
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal $(ARGS)

test-smoke: setup chromium
	$(BIN)/pytest -m smoke

test-browsers: setup
	.ci/install-browsers $(BIN) firefox webkit
	PATH="$(CURDIR)/.cache/firefox/bin/FirefoxApp:$$PATH" $(BIN)/pytest tests/other_browsers/checks.py

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	npm run --silent lint
	npm run --silent types

format: setup
	$(BIN)/ruff format
	npm run --silent format

bench: setup chromium
	$(BIN)/python -m tests.benchmarks $(ARGS)

simulate: setup
	$(BIN)/python -m lexio_rules.lab.simulations $(ARGS)

train: setup
	$(BIN)/python -m lexio_rules.lab.training $(ARGS)

puzzles: setup
	$(BIN)/python -m lexio_rules.lab.mining $(ARGS)

pictures: setup chromium
	$(BIN)/python -m tests.browser.pictures

setup: $(PYTHON_READY) $(NODE_READY)

chromium: setup
	.ci/install-browsers $(BIN) chromium

$(PYTHON_READY): requirements.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed.")'
	$(PYTHON) -m venv --clear $(VENV)
	$(BIN)/pip install --quiet --disable-pip-version-check -r requirements.txt -e .
	touch $@

$(NODE_READY): package-lock.json
	npm ci --no-audit --no-fund
	touch $@
