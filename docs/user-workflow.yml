# For your own repository, as .github/workflows/hangman.yml. Set the repository variable
# GALLOWS_REPOSITORY to the owner/name of a copy of Gallows.
name: Hangman Judge
on: push
permissions:
  contents: read
jobs:
  judge:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.GALLOWS_REPOSITORY }}
          path: .gallows
      - run: .gallows/scripts/gallows test solution.cpp --junit solution.xml
      - run: .gallows/scripts/gallows audit data --junit data.xml
