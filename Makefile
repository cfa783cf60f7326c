BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
# Without a wheel, pip would compile these for many minutes and say nothing.
INSTALL := $(BIN)/python -m pip install --quiet --only-binary numpy,numba,llvmlite -c constraints.txt

.PHONY: run test lint

# make run ARGS="--lan"
run: .venv/installed
	$(BIN)/omaha serve $(ARGS)

# The tests start Python many times, so it must keep its bytecode. On two cores, two workers
# run while the others wait. tests/conftest.py sets the order.
test: export PYTHONDONTWRITEBYTECODE =
test: .venv/installed-test
	$(BIN)/pytest -n 4 --dist loadfile --no-loadscope-reorder $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# PYTHON=python3.13 chooses the Python of a new .venv.
MAKE_VENV := $(or $(PYTHON),python3) scripts/make_venv.py $(PYTHON)

.venv/installed: pyproject.toml constraints.txt
	$(MAKE_VENV)
	$(INSTALL) -e .
	touch $@

.venv/installed-test: pyproject.toml constraints.txt
	$(MAKE_VENV)
	$(INSTALL) --no-compile -e '.[test]'
	touch $@ .venv/installed

.venv/installed-dev: pyproject.toml constraints.txt
	$(MAKE_VENV)
	$(INSTALL) -e '.[dev]'
	touch $@ .venv/installed .venv/installed-test
