PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := tools/node_modules/.bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: site serve check test lint lint-python lint-scripts format bench

site: .venv/.site
	$(BIN)/sizeup build $(ARGS)

serve: .venv/.site
	$(BIN)/sizeup serve $(ARGS)

# What needs no browser and no built site.
QUICK := tests/rules tests/views tests/readers tests/search tests/store tests/conformance \
	tests/released/test_commands.py tests/released/test_python.py
# Each file stays in one process, so that its fixtures are made once.
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile \
	--no-loadscope-reorder

check: lint
	$(PYTEST) -q $(QUICK)

test: lint .venv/.pins .venv/.browser
	$(BIN)/python -m tools.programs webkit
	$(BIN)/python -m tools.programs actionlint
	PATH="$$PATH:.venv/actionlint/bin" actionlint .github/workflows/*.yml
	$(PYTEST) $(ARGS)

lint: .venv/.test tools/node_modules/.ready
	$(MAKE) --no-print-directory --jobs 2 lint-python lint-scripts

lint-python:
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-scripts:
	$(NODE_BIN)/biome ci --error-on-warnings
	$(NODE_BIN)/tsc
	$(NODE_BIN)/eslint --config tools/eslint.config.js --max-warnings 0 generator/browser

format: .venv/.test tools/node_modules/.ready
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(NODE_BIN)/biome check --write

bench: .venv/.bench .venv/.browser
	$(BIN)/python -m tools.bench $(ARGS)

.venv/.site: pyproject.toml constraints.txt deno.lock
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "SizeUp needs Python 3.11 or later. Try: make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m tools.programs venv
	$(INSTALL) .
	$(BIN)/python -m compileall -q generator
	touch $@

.venv/.test .venv/.bench: .venv/.%: .venv/.site
	$(INSTALL) '.[$*]'
	touch $@

.venv/.pins: .venv/.test tools/pins.py
	$(BIN)/python -m tools.pins
	touch $@

.venv/.browser: .venv/.test tools/programs.py
	$(BIN)/python -m tools.programs chromium
	$(BIN)/python -m tools.programs firefox
	touch $@

tools/node_modules/.ready: tools/package.json | .venv/.site
	$(BIN)/python -m tools.programs npm
	npm install --prefix tools --no-package-lock --no-audit --no-fund
	touch $@
