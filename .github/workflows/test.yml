name: Test

on:
  pull_request:
  # Each push to main is tested as the first job of publish.yml.
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        # The oldest that `engines` allows, and the newest that there is.
        node: ['20.19.0', latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          package-manager-cache: false
      - run: npm test

  # Adds the linters, the sandbox, the page and the packed packages.
  everything:
    # Later Ubuntus deny bubblewrap the user namespaces that the sandbox needs.
    runs-on: ubuntu-22.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          # The checks clone this checkout and install from it.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      - run: .ci/run
