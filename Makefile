PYTHON ?= python3
BIN := .venv/bin

# `unusable` if .venv has no interpreter, no pip, or a package whose install was cut short, which
# pip would take for whole. pip writes a package's INSTALLER after its other files.
define CHECK_VENV
import glob, os, pip, sys, sysconfig; \
packages = glob.glob(glob.escape(sysconfig.get_path("purelib")) + "/*.dist-info"); \
assert sys.prefix != sys.base_prefix; \
assert any(os.path.basename(each).startswith("pip-") for each in packages); \
assert all(os.path.exists(each + "/INSTALLER") for each in packages)
endef
UNUSABLE := $(shell $(BIN)/python -I -c '$(CHECK_VENV)' 2>/dev/null || echo unusable)

.PHONY: install install-benchmarks run texts lint requirements unusable
.PHONY: test test-slow test-commands test-browser test-crawl test-postgresql test-django6 test-installs

install: .venv/.installed

.venv/.installed: requirements.txt $(UNUSABLE)
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Vaza needs Python 3.11 or later. Name one with PYTHON=…")'
	$(if $(UNUSABLE),rm -rf .venv && $(PYTHON) -m venv .venv)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements.txt
	@touch $@

.venv/.installed-dev: .venv/.installed requirements-dev.txt
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements-dev.txt
	@touch $@

install-benchmarks: .venv/.installed-dev
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c requirements.txt "datasette<1" open-spiel

run: .venv/.installed
	$(BIN)/python manage.py serve $(ARGS)

texts: .venv/.installed
	$(BIN)/python manage.py setup
	$(BIN)/python manage.py fetch_sources $(ARGS)

PYTEST = $(BIN)/python -m pytest -n auto --maxprocesses 4 --dist loadgroup
FAST := -m "not (slow or standalone or browser or crawl)"

test: .venv/.installed-dev
	$(PYTEST) $(FAST) $(ARGS)

.venv-django6/.installed: requirements-dev.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 12) and "Django 6 needs Python 3.12 or later. Name one with PYTHON=…")'
	$(PYTHON) -m venv --clear .venv-django6
	grep -v '^django==' requirements-dev.txt >.venv-django6/requirements.txt
	.venv-django6/bin/python -m pip install --quiet --disable-pip-version-check \
		-r .venv-django6/requirements.txt "django>=6,<7"
	@touch $@

test-django6: BIN := .venv-django6/bin
test-django6: .venv-django6/.installed
	@$(BIN)/python -m django --version
	$(PYTEST) $(FAST) --ignore tests/games/engine $(ARGS)

test-slow: .venv/.installed-dev
	$(PYTEST) -m "slow and not (standalone or browser or crawl)" $(ARGS)

test-commands: .venv/.installed-dev
	$(PYTEST) -m "standalone and not (browser or crawl)" $(ARGS)

test-browser: .venv/.installed-dev
	$(PYTEST) -m browser --ignore tests/games/engine $(ARGS)

test-crawl: .venv/.installed-dev
	$(PYTEST) -m "crawl and not browser" --ignore tests/games/engine $(ARGS)

# Those in which the database could matter: searching, ordering, locking, dumps and bad input.
ON_POSTGRESQL := \
	$(addprefix tests/,sources guards caching benchmarks archive/dumps games/research) \
	$(patsubst %,tests/api/test_%.py,filters hidden reading refusals tokens writing) \
	$(patsubst %,tests/archive/%,test_installation.py search) \
	$(patsubst %,tests/data/test_%.py,cldf releases) \
	$(patsubst %,tests/desk/test_%.py,cite_finding history merge queue) \
	$(patsubst %,tests/fieldwork/test_%.py,consent erasure) \
	$(patsubst %,tests/imports/test_%.py,concurrency references word_lists) \
	tests/files/test_serving.py tests/games/test_claims.py tests/lab/test_jobs.py
# These try the ledger's logic and an upgrade's, which the other tests of dumps take to the database.
ON_POSTGRESQL += $(patsubst %,--ignore tests/archive/dumps/test_%.py,ledger_relations local_paths)

POSTGRESQL ?= $(DATABASE_URL)

test-postgresql: export DATABASE_URL := $(POSTGRESQL)
test-postgresql: .venv/.installed-dev
	@test -n "$$DATABASE_URL" || { echo "Set DATABASE_URL to a PostgreSQL server."; exit 1; }
	@$(PYTEST) -m "django_db and not whole_corpus" $(ON_POSTGRESQL) $(ARGS)

test-installs: .venv/.installed-dev
	$(BIN)/python -m tests.installs $(or $(ARGS),"$$(mktemp -d)")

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
