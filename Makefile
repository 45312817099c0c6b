PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --no-compile --disable-pip-version-check
# Modules are compiled when first used, which must then be kept or every start takes seconds more.
unexport PYTHONDONTWRITEBYTECODE
# Fails unless this is Debian and the user may install packages.
from_debian = { [ "$$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release \
	&& apt-get update -qq && apt-get install -y -qq --no-install-recommends $(1) >/dev/null; }
# Into .venv, for anyone who has micromamba, mamba or conda.
CONDA := $(shell command -v micromamba || command -v mamba || command -v conda)
from_conda = { [ -n "$(CONDA)" ] && "$(CONDA)" $$([ -d .venv/programs ] && echo install || echo create) \
	--yes --quiet --prefix "$(CURDIR)/.venv/programs" --override-channels --channel conda-forge $(1); }
has = PATH="$$PATH:.venv/programs/bin:/usr/sbin$$(printf ':%s' /usr/lib/postgresql/*/bin)" command -v $(1) >/dev/null

.PHONY: demo test quick lint chromium wordnet servers

demo: .venv/.app
	$(BIN)/sentorder demo

# The browser tests are long, so they start first.
test: .venv/.dev chromium wordnet servers
	$(BIN)/pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder $(PYTEST_OPTIONS)

# The formulas, the statistics and the readers: no browser, server or download.
quick: .venv/.dev
	$(BIN)/pytest --quiet --numprocesses 2 tests/test_metrics.py tests/test_table.py tests/text \
	tests/stats tests/measures tests/formats -k 'not damage and not wordnet'

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	DENO_NO_UPDATE_CHECK=1 $(BIN)/deno lint --quiet --config sentorder/ui/assets/deno.json

# Debian's headless shell is the quickest. Otherwise one on PATH will do, or else Playwright's.
chromium: .venv/.dev
	@command -v chromium-headless-shell >/dev/null || $(call from_debian,chromium-headless-shell) \
	|| command -v chromium >/dev/null || command -v chromium-browser >/dev/null \
	|| command -v google-chrome >/dev/null || $(BIN)/playwright install --only-shell chromium \
	|| echo "No Chromium could be had, so the tests that need it will be left out."

wordnet: .venv/.dev
	@$(BIN)/python -c 'from sentorder.text.wordnet import wordnet_version as v; v()' 2>/dev/null \
	|| $(call from_debian,wordnet-base) || $(BIN)/python -m nltk.downloader -d .venv/nltk_data wordnet

# The tests start their own PostgreSQL and nginx from these programs.
servers: | $(BIN)/python
	@$(call has,initdb) || $(call from_debian,postgresql) || $(call from_conda,postgresql) \
	|| echo "No PostgreSQL could be had, so the tests that need it will be left out."
	@$(call has,nginx) || $(call from_debian,nginx-light openssl) || $(call from_conda,nginx) \
	|| echo "No nginx could be had, so the tests that need it will be left out."

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("sentorder needs Python 3.11 or later; try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.app: pyproject.toml requirements.txt | $(BIN)/python
	@echo "Installing into .venv; the first time takes a minute or two."
	$(INSTALL) --editable .
	@touch $@

.venv/.dev: pyproject.toml requirements.txt | $(BIN)/python
	@echo "Installing into .venv, with the test tools and the extras."
	$(INSTALL) --editable '.[dev,ja,zh,wordnet,postgresql,dask,neural]'
	@touch $@ .venv/.app
