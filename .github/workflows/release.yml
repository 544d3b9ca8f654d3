# Publishes the default branch under the version in package.json. See CONTRIBUTING.md.
name: Release

on:
  workflow_dispatch:

permissions: {}

concurrency: release

jobs:
  check:
    name: Check
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - name: Refuse any branch but the default one
        if: github.ref != format('refs/heads/{0}', github.event.repository.default_branch)
        run: |
          echo "::error::Start a release from the default branch."
          exit 1
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm ci --engine-strict
      - run: .ci/check-dist
      - run: npm test
      - run: npm run test:package

  # A job of its own, so that no dependency's code runs beside a token that can write.
  publish:
    name: Publish
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # pushes the tags and creates the release
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Tag and publish
        run: |
          gh auth setup-git
          .ci/release
        env:
          GH_TOKEN: ${{ github.token }}
