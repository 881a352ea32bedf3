PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALLED := .venv/installed

.PHONY: run test lint test-editors test-firefox test-install test-neural vsix bench starter

run: $(INSTALLED)
	$(BIN)/wordhint try Testing

test: $(INSTALLED)-dev
	$(BIN)/pytest

lint: $(INSTALLED)-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

test-editors: $(INSTALLED)-dev
	editors/install.sh
	$(BIN)/pytest -m editors tests/editors

# From 1.65, Playwright opens each page with a command that Firefox ESR 153 lacks.
test-firefox: $(INSTALLED)-dev
	$(BIN)/python -m pip install --quiet --disable-pip-version-check "playwright<1.65"
	$(BIN)/pytest -m firefox tests/web

test-install: $(INSTALLED)-dev
	$(BIN)/pytest -m install tests/test_install.py

test-neural: $(INSTALLED)-dev
	$(BIN)/pytest -m neural tests/neural

vsix:
	editors/vscode/package.sh

bench: $(INSTALLED)-bench
	$(BIN)/python -m benchmarks "$(or $(TEXT),$(error Name a folder of text files: make bench TEXT=folder))" $(ONLY)

starter: $(INSTALLED)-starter
	$(BIN)/python -m starter .tools/starter

# An editable install copies migrations/, so it is repeated when they change.
$(INSTALLED): pyproject.toml $(wildcard migrations/*.py migrations/versions/*.py)
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(INSTALLED)-%: $(INSTALLED)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@touch $@
