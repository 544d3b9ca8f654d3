name: trajectory-eval
description: Blocks a pull request when an AI agent's path goes wrong, even though its unit tests stay green.
branding:
  icon: git-pull-request
  color: purple

inputs:
  config:
    description: The config file, from the repository's root. By default, `trajectory-eval.yml` or `.yaml`.
  token:
    description: Reads the baseline and writes the comment. A personal or app token works too.
    default: ${{ github.token }}
  name:
    description: Tells several suites apart, in at most 64 characters. Each name has its own comment and baseline.
    default: ""
  comment:
    description: Whether to keep a comment on the pull request. The job summary is written either way.
    default: "true"
  shard:
    description: Runs part I/N of the fixtures, such as 2/4, and stores it for a later job with mode `report`.
    default: ""
  mode:
    description: >-
      `run` runs the fixtures. `report` merges the shards of this workflow run and gives the verdict; under
      `workflow_run` it posts the comment that a read-only token could not.
    default: run
  accept-label:
    description: A pull request with this label passes despite what would block it, unless it could not be evaluated.
    default: ""
  rebuild-base:
    description: >-
      When to build and run the base commit in a scratch worktree. `auto` does so before a block that the stored run
      cannot settle, `true` also up front when the base has no stored run of its own, and `false` never.
    default: auto
  retention-days:
    description: How many days GitHub keeps the stored run and the full report. Empty means the repository's setting.
    default: ""

outputs:
  blocked:
    description: "`true` if the check fails, whether for a regression or because it could not be evaluated."
  accepted:
    description: "`true` if the check passes only because of `accept-label`. The counts include what was accepted."
  newly-failing:
    description: How many fixtures newly fail.
  spec-green-trajectory-red:
    description: How many failing or newly failing fixtures have green unit tests.
  run-file:
    description: The path of this run's JSON file. Empty if the fixtures could not be run.
  comment-url:
    description: The address of the comment. Empty if none was written.

runs:
  using: node24
  main: dist/action.js
