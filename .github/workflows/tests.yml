name: Tests
on: [push, pull_request]
permissions:
  contents: read
jobs:
  tests:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container:
      image: debian:12
      # The sandbox's tests need namespaces.
      options: --privileged
    steps:
      - run: apt-get update && apt-get install --yes bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: .ci/run
  # As a new user starts: with only the packages that the scripts install.
  bare:
    strategy:
      matrix:
        debian: [12, 13]
    runs-on: ubuntu-latest
    timeout-minutes: 30
    container: debian:${{ matrix.debian }}
    steps:
      - uses: actions/checkout@v4
      - run: scripts/gallows test examples/AC
