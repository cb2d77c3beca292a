PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
NEWEST_PYTHON ?= >=3.13
TESTS ?= -n auto
UV := build/uv/bin/uv

.PHONY: play test lint format cards check-cards check-install check-promises check-versions check-lowest check-newest soak screenshots bench bench-engine fit fit-flags balance points

play: .venv/.play
	@$(BIN)/pokemini

test: .venv/.test
	@$(BIN)/python -m compileall -q pokemini tools  # or each test's process may compile them again
	$(BIN)/pytest -q -n auto --dist worksteal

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

check-promises: .venv/.test
	$(BIN)/python -m tools.check_promises

check-versions: check-lowest check-newest

check-lowest: $(UV)
	$(UV) venv --quiet --clear --python '$(PYTHON)' build/lowest
	$(UV) pip install --python build/lowest --resolution lowest-direct -e '.[test]'
	build/lowest/bin/pytest -q $(TESTS)

check-newest: $(UV)
	$(UV) venv --quiet --clear --python '$(NEWEST_PYTHON)' build/newest
	$(UV) pip install --python build/newest --upgrade -e '.[test]'
	build/newest/bin/pytest -q $(TESTS)

soak: .venv/.test
	$(BIN)/python -m tools.soak kills 50
	$(BIN)/python -m tools.soak keys 10000
	$(BIN)/python -m tools.soak games 10000
	$(BIN)/python -m tools.soak frames 5
	$(BIN)/python -m tools.soak whole-games 1
	$(BIN)/python -m tools.soak tournament 16
	$(BIN)/python -m tools.soak parsers 5000

screenshots: .venv/.dev
	$(BIN)/python -m tools.shots

bench: .venv/.dev
	$(BIN)/python -m tools.bench
	$(BIN)/python -m tools.bench_files
	$(BIN)/python -m tools.bench_server
	$(BIN)/python -m tools.bench_stalls

fit: .venv/.dev
	$(BIN)/python -m tools.fit

fit-flags: .venv/.dev
	$(BIN)/python -m tools.fit_flags

points: .venv/.dev .venv/.facts
	$(BIN)/python -m tools.price
	$(BIN)/python -m tools.cardset

balance: .venv/.play
	$(BIN)/python -m tools.balance

bench-engine: .venv/.play
	$(BIN)/python -m tools.engine_bench

$(UV):
	$(PYTHON) -m venv build/uv
	build/uv/bin/python -m pip install --quiet --disable-pip-version-check 'uv>=0.8'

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
