# Each target builds its own virtual environment under .venv/ on first use.
PYTHON ?= python3
PIP = -m pip --quiet --disable-pip-version-check
# The folders are listed too, so that a deleted file counts as a change.
SOURCE := pyproject.toml setup.py $(shell find hillfour -name __pycache__ -prune -o -print)

.PHONY: play test quick lint clean

play: .venv/play/installed
	@.venv/play/bin/hillfour $(ARGS)

test: .venv/dev/installed
	.venv/dev/bin/pytest -n auto $(ARGS)

quick: .venv/dev/installed
	.venv/dev/bin/pytest -n auto --quick --ignore=tests/ui $(ARGS)

lint: .venv/dev/installed
	.venv/dev/bin/ruff check .
	.venv/dev/bin/ruff format --check .
	.venv/dev/bin/mypy --strict hillfour setup.py tools benchmarks

clean:
	rm -rf .venv build dist *.egg-info

.PRECIOUS: .venv/%/bin/pip
.venv/%/bin/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "hillfour needs Python 3.11 or later: try make PYTHON=python3.11")'
	@echo "Setting up a virtual environment in .venv/$* (first use only)..."
	@$(PYTHON) -m venv .venv/$*

# A real install, so that the engine is compiled.
.venv/play/installed: $(SOURCE) | .venv/play/bin/pip
	@rm -rf build/wheel
	@echo "Compiling the engine, which takes about 20 seconds..."
	@PIP_COMPILE=0 .venv/play/bin/python $(PIP) wheel --no-deps --wheel-dir build/wheel .
	@echo "Installing hillfour and its libraries..."
	@test ! -e .venv/play/bin/hillfour || .venv/play/bin/python $(PIP) uninstall --yes hillfour
	@.venv/play/bin/python $(PIP) install build/wheel/*.whl
	@touch $@

# An editable install: the engine is interpreted, and edits take effect at once.
.venv/dev/installed: pyproject.toml setup.py | .venv/dev/bin/pip
	@echo "Installing hillfour and its test tools..."
	@HILLFOUR_INTERPRETED=1 .venv/dev/bin/python $(PIP) install --editable '.[test,lint]'
	@touch $@
