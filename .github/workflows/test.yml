name: Test
on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
  schedule:
    - cron: "17 3 * * 1"
permissions:
  contents: read

jobs:
  test:
    name: ./run ${{ matrix.command }}
    strategy:
      fail-fast: false
      matrix:
        # The slow commands run each week, and for a release.
        command: ${{ fromJSON((github.event_name == 'schedule' || github.ref_type == 'tag') && '["test", "test-more", "cross"]' || '["test"]') }}
    runs-on: ubuntu-latest
    container:
      image: node:22-bookworm
      # The sanitizers turn off address randomisation, and Chromium needs shared memory.
      options: --security-opt seccomp=unconfined --shm-size 1g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: ./run ${{ matrix.command }}
        env:
          HOME: /root
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: ${{ matrix.command }}
          path: |
            build/package
            build/reports
          if-no-files-found: ignore
