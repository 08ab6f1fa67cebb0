# Publishes the app when a release is published: the folder on Pages, the single file on the release.
name: app

on:
  release:
    types: [published]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14" # the browser's version, so that modules are compiled
      - name: Build
        run: |
          python -m pip install .
          worksheets site -o "$RUNNER_TEMP/public"
          worksheets site -o "$RUNNER_TEMP/worksheets.html"
      - name: Attach the single file
        if: github.event_name == 'release'
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
        run: gh release upload "$TAG" "$RUNNER_TEMP/worksheets.html" --clobber
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/public
      - id: deploy
        uses: actions/deploy-pages@v4
