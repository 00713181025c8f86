PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
SOURCE := cards cli constraints game model notation scenarios verify web

.PHONY: setup link demo test conformance exhaustive lowest fuzz fuzz-forces fuzz-pruning every-card audit rulings mutants lint bench site screenshot

setup: $(VENV)/installed link
	@$(BIN)/python -m compileall -q $(SOURCE) build/__editable__.apnap-*/apnap

$(VENV)/installed: pyproject.toml
	test -d $(VENV) || $(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]' --config-settings editable_mode=strict
	touch $@

# The peer engine is a compiled package that not every platform has, so `demo` and `test` do without it.
$(VENV)/peer: $(VENV)/installed
	$(BIN)/pip install --quiet --disable-pip-version-check $$(grep -o 'phase-python==[0-9.]*' pyproject.toml)
	touch $@

# The front end's checkers, and the Python that the static site runs.
node_modules: package.json
	npm install --silent --no-audit --no-fund
	touch $@

# The strict editable install is a tree of links, one per file, which goes stale when a file is added.
# Linking whole folders in its place keeps Python, mypy and import-linter on the current source.
link: $(VENV)/installed
	@for tree in build/__editable__.apnap-*/apnap; do \
	  for folder in $(SOURCE); do \
	    test -L $$tree/$$folder || { rm -rf $$tree/$$folder; ln -s $(CURDIR)/$$folder $$tree/$$folder; }; \
	  done; \
	  find $$tree -maxdepth 1 -type l ! -exec test -e {} \; -delete; \
	  for file in api/*.py api/py.typed; do \
	    test -L $$tree/$${file#api/} || ln -sf $(CURDIR)/$$file $$tree/; \
	  done; \
	done

demo: setup
	$(BIN)/apnap check

test: setup
	$(BIN)/pytest -q -n auto -m "not conformance"

conformance: setup $(VENV)/peer node_modules
	$(BIN)/pytest -q -n auto --dist worksteal -m "conformance and not exhaustive"

exhaustive: setup
	$(BIN)/pytest -q -n auto -m exhaustive

# The oldest release of each direct dependency that pyproject.toml allows, under the tests that lean on libraries.
LOWEST := build/lowest
LOWEST_TESTS := tests/cli/test_commands.py tests/cli/test_reports.py tests/notation/test_loading.py \
  tests/cards/test_commands.py tests/cards/test_importers.py tests/cards/test_sync.py \
  tests/verify/test_check.py tests/verify/certificates/test_certificates.py \
  tests/verify/oracle/test_audit.py tests/verify/sweep/test_command.py tests/web/test_guards.py

lowest: setup
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(LOWEST)
	$(BIN)/uv pip install --quiet --python $(LOWEST) --resolution lowest-direct --editable '.[cluster,cvc5,test]'
	$(LOWEST)/bin/pytest -q -n auto -m "not conformance" $(LOWEST_TESTS)

# For example: make fuzz GAMES=100000, make fuzz MINUTES=5 JOBS=2 SEED=7 CARDS=starter, or make fuzz FILE=game.yaml
fuzz: setup
	$(BIN)/python tests/fuzz.py $(FILE) $(GAMES:%=--games %) $(SECONDS:%=--seconds %) $(MINUTES:%=--minutes %) \
	  $(JOBS:%=--jobs %) $(SEED:%=--seed %) $(CARDS:%=--cards %)

# Holds `forces` to plain minimax on generated boards. For example: make fuzz-forces MINUTES=10 SEED=7 CARDS=starter
fuzz-forces: setup
	$(BIN)/python tests/fuzz.py --contests $(SECONDS:%=--seconds %) $(MINUTES:%=--minutes %) $(SEED:%=--seed %) \
	  $(CARDS:%=--cards %)

# Plays cards that a sweep takes for others. For example: make fuzz-pruning MINUTES=10 SEED=7, or FILE=rulings.yaml
fuzz-pruning: setup
	$(BIN)/python tests/fuzz_pruning.py $(FILE) $(FLAGS) $(MINUTES:%=--minutes %) $(SEED:%=--seed %)

# One generated game for each supported card of the store.
every-card: setup
	$(BIN)/python tests/fuzz.py --every-card $(JOBS:%=--jobs %) $(SEED:%=--seed %)

# The official rulings, against today's rules and against each other. A few are not modelled, for which a sweep exits 3.
rulings: setup
	$(BIN)/apnap sweep scenarios tests/conformance/rulings -k "ruling of" --depth 0 --out build/rulings || test $$? = 3

# phase.rs on every supported card of the store. A run that is stopped goes on. Differences (status 1) are expected.
audit: setup $(VENV)/peer
	$(BIN)/apnap audit --engine phase --pool all --out build/phase-audit.jsonl --timeout 20 $(JOBS:%=--jobs %) || test $$? = 1

# Breaks short cuts on purpose, one at a time, and fails unless generated games catch each.
mutants: setup
	$(BIN)/python tests/fuzz.py $(GAMES:%=--games %) $(JOBS:%=--jobs %) $(SEED:%=--seed %) --mutants

# The workbench as static files. For example: make site, or make site SITE=public STORE=~/.local/share/apnap
SITE ?= build/site
site: setup node_modules
	$(BIN)/python -m apnap.web.site $(SITE) $(if $(STORE),--store $(STORE))

# The picture of the workbench in the README.
screenshot: setup
	$(BIN)/pytest -q tests/web/screenshot.py

bench: setup $(VENV)/peer
	$(BIN)/python -m benchmarks --cards ../shared/data/oracle-cards.jsonl.gz \
	  --boards ../shared/cases/real-size.jsonl $(ROWS)

lint: setup $(VENV)/peer node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict -p apnap
	$(BIN)/lint-imports
	npm run --silent lint
