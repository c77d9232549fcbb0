# The core tests on real Windows and macOS. `.ci/run` covers Linux.
name: tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  core:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install "pip>=25.1"
      - run: python -m pip install --group test ".[semantic,mcp]"
      - run: >-
          python -m pytest -n auto -m "not install" --basetemp "${{ runner.temp }}/测试 tests"
          tests/lint tests/edit tests/store tests/lessons tests/curate tests/recall
          tests/hooks tests/connect tests/config tests/text
