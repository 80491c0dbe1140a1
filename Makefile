PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint requirements.txt --editable

.PHONY: demo test test-postgres test-install lint bench messages pins train tune

demo: .venv/installed
	$(BIN)/gite demo $(if $(PORT),--port $(PORT))

test: .venv/installed-dev
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 $(ARGS)

# What depends on the database: locks, races, faults, migrations, backups and queries.
ON_POSTGRES := tests/faults tests/bookings/test_races.py tests/aiassist/llm/test_budget.py \
	tests/aiassist/ask/test_tools.py tests/gite/privacy tests/gite/public/test_showcase.py \
	tests/gite/desk/inbox tests/gite/desk/reports tests/gite/desk/today tests/gite/test_routes.py \
	tests/inbox/mail/test_earlier_mail.py tests/bookings/payments/test_stripe.py tests/bookings/invoices \
	$(addprefix tests/gite/core/test_,automatic_backups.py backups.py credentials.py limits.py queue.py upgrades.py)

test-postgres: .venv/installed-dev
	$(BIN)/python -m tests.support.postgres $(BIN)/pytest --numprocesses auto --maxprocesses 4 $(or $(ARGS),$(ON_POSTGRES))

test-install: .venv/installed-dev
	$(BIN)/pytest tests/install/check_install.py

lint: export GITE_DATA_DIR := $(CURDIR)/.venv/lint-data
lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/radon cc --min D gite aiassist inbox bookings scripts > .venv/too-complex && ! grep . .venv/too-complex
	$(BIN)/gite makemigrations --check --dry-run
	$(BIN)/python scripts/check_translations.py

bench: .venv/installed-dev
	$(BIN)/python -m tests.benchmarks $(ARGS)

# Adds the source's new strings to gite/locale/*/LC_MESSAGES/django.po.
messages: .venv/installed
	$(BIN)/gite makemessages --all --no-location --no-wrap --no-obsolete --ignore tests

# Fits the assistant's classifier to aiassist/sentences/data/.
train: .venv/installed-dev
	$(BIN)/python -m aiassist.sentences.training
	$(BIN)/python -m aiassist.checks.statements.training

# Tunes the encoder itself to all the training lines, and fits the classifiers again. Installs PyTorch.
tune: .venv/installed-dev
	$(BIN)/pip install --quiet --disable-pip-version-check torch==2.13.0
	$(BIN)/python -m scripts.tune_encoder
	$(MAKE) train

# Needs uv. `make pins ARGS=--upgrade` moves every pin forward.
pins:
	uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file requirements.txt $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml requirements.txt | $(BIN)/pip
	@echo "Installing Gîte into .venv"
	$(INSTALL) .
	@touch $@

.venv/installed-dev: pyproject.toml requirements.txt | $(BIN)/pip
	@echo "Installing Gîte and its development tools into .venv"
	$(INSTALL) '.[dev]'
	@touch $@ .venv/installed
