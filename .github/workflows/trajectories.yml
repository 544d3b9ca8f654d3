# Gates this repository's examples with the Action as it stands in the commit under test.
name: Trajectories

on:
  pull_request:
  merge_group:
  push:
    branches: [main]
  # Artifacts expire, so a quiet main needs its baseline refreshed.
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions: {}

jobs:
  example:
    name: ${{ matrix.example }}
    strategy:
      fail-fast: false # each example stores its run and posts its comment
      matrix:
        example: [slack-bot, room-booking, openai-agent, python-agent, support-agent, coding-agent]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      actions: read # finds the base branch's stored run
      pull-requests: write # keeps the comment up to date
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm ci
      - uses: ./
        with:
          name: ${{ matrix.example }}
          config: fixtures/${{ matrix.example }}/trajectory-eval.yml
