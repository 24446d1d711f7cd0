PYTHON ?= python3
BIN := .venv/bin

.PHONY: install install-benchmarks run test lint requirements

install: .venv/.installed

.venv/.installed: requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Vaza needs Python 3.11 or later. Name one with PYTHON=…")'
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements.txt
	@touch $@

.venv/.installed-dev: .venv/.installed requirements-dev.txt
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements-dev.txt
	@touch $@

install-benchmarks: .venv/.installed-dev
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c requirements.txt "datasette<1" open-spiel

run: .venv/.installed
	$(BIN)/python manage.py serve $(ARGS)

test: .venv/.installed-dev
	$(BIN)/python -m pytest -n auto --maxprocesses 4 --dist loadgroup $(ARGS)

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	DJANGO_SETTINGS_MODULE=tests.settings $(BIN)/python manage.py makemigrations --check --dry-run

# Needs uv.
requirements:
	uv pip compile pyproject.toml --quiet --universal --no-header --no-annotate --python-version 3.11 -o requirements.txt
	uv pip compile pyproject.toml --quiet --universal --no-header --no-annotate --python-version 3.11 --extra dev -c requirements.txt -o requirements-dev.txt
