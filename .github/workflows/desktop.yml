# What .ci/run leaves out: Windows, macOS and desktop VS Code.
name: Desktop

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      # It also builds dist, which some unit tests run.
      - run: npm ci
        id: install
      - run: npm run test:unit
      - name: Run npm run test:desktop
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        run: ${{ runner.os == 'Linux' && 'xvfb-run --auto-servernum' || '' }} npm run test:desktop
