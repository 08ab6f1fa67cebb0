# The tests and the main jobs on Windows and macOS. `.ci/run` has all the checks, on Linux.
name: tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, macos-15-intel]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Install as a teacher does
        run: python -m pip install -e .
      - name: Main jobs
        run: python .ci/main_jobs.py
      - name: Install the tests' libraries
        run: python -m pip install --prefer-binary -e ".[test]"
      - name: Tests
        run: python -m pytest -m "not browser"
