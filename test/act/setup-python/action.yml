name: Offline Python
description: Stands in for actions/setup-python and the runner's pipx. The job keeps this machine's Python.
inputs:
  python-version:
    description: Accepted and unused.
runs:
  using: composite
  steps:
    - shell: bash
      run: |
        bin=$(mktemp -d "$RUNNER_TEMP/bin-XXXXXX")
        printf '#!/bin/sh\n[ "$1" = install ] && ln -s "$PYTHON_INSTALLERS/$2" "%s"\n' "$bin" >"$bin/pipx"
        chmod +x "$bin/pipx"
        echo "$bin" >>"$GITHUB_PATH"
