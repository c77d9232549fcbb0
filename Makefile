# Each target sets up what it needs in a virtual environment.
PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: demo test soak check docs bench install

demo: install
	$(BIN)/skillmem lint --strict examples
	$(BIN)/skillmem build examples --out site

test: $(VENV)/.test install
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

soak: $(VENV)/.test install
	$(BIN)/pytest -n auto --dist worksteal -m soak $(ARGS)

check: $(VENV)/.test $(VENV)/.check install
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: install
	$(BIN)/python -m tests.generated

bench: $(VENV)/.peers install
	PATH="$(abspath $(BIN)):$$PATH" $(BIN)/python benchmarks/$(NAME).py $(ARGS)

# An editable install holds a copy of templates/ and mkdocs.yml, so it is made again when they change.
install: $(VENV)/.installed
$(VENV)/.installed: pyproject.toml mkdocs.yml $(shell find templates) | $(VENV)/.created
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.test $(VENV)/.check $(VENV)/.peers: $(VENV)/.%: pyproject.toml | $(VENV)/.created
	$(INSTALL) --group $* --editable '.[semantic,mcp]'
	@touch $@

$(VENV)/.created:
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) 'pip>=25.1'
	@touch $@
