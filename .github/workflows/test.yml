# The README's test command on each system: with make, or on Windows without it.
name: test
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - run: git config --global core.autocrlf false  # samples and snapshots are compared exactly
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os != 'Windows'
        run: make test
      - if: runner.os == 'Windows'
        shell: cmd
        run: >-
          python -m venv .venv &&
          .venv\Scripts\pip install ".[test]" &&
          .venv\Scripts\pytest -n auto
