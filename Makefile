# Every target sets up what it needs. It needs Python 3.11 or later, Node and make.

# Python 3.14 is the browser runtime's own version, so only it can compile for the browser.
PYTHON ?= $(shell python3.14 -c '' 2>/dev/null && echo python3.14 || echo python3)
VENV ?= .venv
BIN := $(VENV)/bin
PYTHON_READY := $(VENV)/ready-$(shell $(PYTHON) -c 'import sys; print("%d.%d" % sys.version_info[:2])')
NODE_READY := node_modules/.package-lock.json
export NO_MKDOCS_2_WARNING := 1

PYTEST := $(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal
SINCE ?= HEAD

.PHONY: serve build untranslated changes test test-slow test-all test-smoke test-browsers
.PHONY: lint format lock bench simulate train puzzles pictures setup chromium

serve: setup
	$(BIN)/mkdocs serve

build: setup
	$(BIN)/mkdocs build --strict

untranslated: setup
	@$(BIN)/python -m macros.commands.untranslated

changes: setup
	@$(BIN)/python -m macros.commands.changes $(SINCE) $(ARGS)

test: setup chromium
	$(PYTEST) -m "not slow" $(ARGS)

test-slow: setup chromium
	.ci/install-browsers $(BIN) nginx
	$(PYTEST) -m slow $(ARGS)

test-all: test test-slow test-browsers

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

# Takes the newest versions that requirements.in allows, for Python 3.11 and later on any system.
lock: setup
	$(BIN)/uv pip compile --quiet --upgrade --universal --python-version 3.11 --annotation-style line \
	  --custom-compile-command "make lock" --output-file requirements.txt requirements.in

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
	$(BIN)/pip install --quiet --disable-pip-version-check --no-deps -r requirements.txt
	$(BIN)/pip install --quiet --disable-pip-version-check --no-deps --no-build-isolation -e .
	touch $@

$(NODE_READY): package-lock.json
	npm ci --no-audit --no-fund
	touch $@
