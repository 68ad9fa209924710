name: Tools
description: Node and micromamba, with which .ci/run installs the rest.
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v7
      with:
        node-version: 22
    - uses: mamba-org/setup-micromamba@v3
      with:
        init-shell: none
