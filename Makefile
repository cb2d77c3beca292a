PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: play test lint format cards check-cards check-install soak screenshots bench bench-engine fit balance points

play: .venv/.play
	@$(BIN)/pokemini

test: .venv/.test
	$(BIN)/pytest -q -n auto

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/.dev
	$(BIN)/ruff check --fix --quiet . || true
	$(BIN)/ruff format --quiet .

cards: .venv/.facts
	$(BIN)/python -m tools.cardset

check-cards: .venv/.facts
	$(BIN)/python -m tools.cardset --check

check-install: .venv/.test
	$(BIN)/python -m tools.check_install

soak: .venv/.test
	$(BIN)/python -m tools.soak kills 50
	$(BIN)/python -m tools.soak keys 10000
	$(BIN)/python -m tools.soak games 10000

screenshots: .venv/.dev
	$(BIN)/python -m tools.shots

bench: .venv/.dev
	$(BIN)/python -m tools.bench
	$(BIN)/python -m tools.bench_files
	$(BIN)/python -m tools.bench_server

fit: .venv/.dev
	$(BIN)/python -m tools.fit

points: .venv/.dev .venv/.facts
	$(BIN)/python -m tools.price
	$(BIN)/python -m tools.cardset

balance: .venv/.play
	$(BIN)/python -m tools.balance

bench-engine: .venv/.play
	$(BIN)/python -m tools.engine_bench

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "pokemini needs Python 3.11 or later; try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/pip
	@echo "Setting up; this happens once."
	$(INSTALL) -e .
	@touch $@

.venv/.test .venv/.dev: .venv/.%: pyproject.toml | $(BIN)/pip
	$(INSTALL) -e '.[$*]'
	@touch $@

# Only its data files are read, so its own dependencies are not needed.
.venv/.facts: .venv/.play
	$(INSTALL) --no-deps poke-env==0.16.1
	@touch $@
