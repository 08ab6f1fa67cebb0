# A version's tag drafts a release with the single file. A full release puts the folder on Pages.
name: app

on:
  push:
    tags: ["v[0-9]*"]
  release:
    types: [released] # which a pre-release is not
  workflow_dispatch:

permissions: {}

env:
  PYTHON_VERSION: "3.14" # the browser's version, so that modules are compiled

jobs:
  # A published release may be immutable, so the file goes on while it is a draft.
  draft:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.PYTHON_VERSION }}
      - name: Build
        run: |
          python -m pip install .
          worksheets site -o "$RUNNER_TEMP/worksheets.html"
      - name: Attach the single file
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.ref_name }}
        run: |
          gh release view "$TAG" >/dev/null || gh release create "$TAG" --draft --verify-tag --generate-notes
          gh release upload "$TAG" "$RUNNER_TEMP/worksheets.html" --clobber

  pages:
    if: github.event_name != 'push'
    runs-on: ubuntu-latest
    concurrency:
      group: pages
    permissions:
      contents: read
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
          python-version: ${{ env.PYTHON_VERSION }}
      - name: Build
        run: |
          python -m pip install .
          worksheets site -o "$RUNNER_TEMP/public"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/public
      - id: deploy
        uses: actions/deploy-pages@v4
