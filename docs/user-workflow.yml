# For your own repository, as .github/workflows/hangman.yml. Put the owner of a copy of Gallows in
# place of OWNER. To pin the action for good, put the commit of a release in place of its tag.
name: Hangman Judge
on: push
permissions:
  contents: read
jobs:
  fuzz:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: OWNER/gallows@v2.0.0
        with:
          command: fuzz
          path: solution.cpp
          arguments: --seconds 120
