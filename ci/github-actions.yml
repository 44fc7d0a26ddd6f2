# benchgate on GitHub Actions. Copy it to .github/workflows/perf.yml.
# It expects a self-hosted runner with a GPU, your toolchain and, unless you use FetchContent, benchgate.
#
# Pull requests are gated against the stored baselines. For a mixed fleet, set the repository variable
# PERF_MODE to `compare`. Started by hand, `compare` is a second opinion against the default branch when
# the environment changed, and `update` records baselines and hands back baselines.patch for `git apply`.
name: perf

"on":
  pull_request:
  workflow_dispatch:
    inputs:
      mode:
        description: What to do
        type: choice
        options: [baseline, compare, update]

permissions:
  contents: read

env:
  BENCHGATE_STRICT: "1"
  PERF_MODE: ${{ inputs.mode || vars.PERF_MODE || 'baseline' }}
  PERF_BASELINES: baselines

jobs:
  perf:
    runs-on: [self-hosted, linux]
    steps:
      - uses: actions/checkout@v4
      - name: Build
        run: |
          cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
          cmake --build build --parallel "$(nproc)"

      - if: env.PERF_MODE == 'compare'
        uses: actions/checkout@v4
        with:
          ref: ${{ github.event.pull_request.base.sha || github.event.repository.default_branch }}
          path: target
      - if: env.PERF_MODE == 'compare'
        name: Build the target
        run: |
          cmake -S target -B target/build -DCMAKE_BUILD_TYPE=Release
          cmake --build target/build --parallel "$(nproc)"
          echo "BENCHGATE_COMPARE=$PWD/target/build" >> "$GITHUB_ENV"

      - if: env.PERF_MODE != 'update'
        name: Gate
        run: ctest --test-dir build -L perf --no-tests=error
      - if: ${{ !cancelled() && hashFiles('build/benchgate/summary.md') != '' }}
        name: Summary
        run: cat build/benchgate/summary.md >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() && env.PERF_MODE != 'update' }}
        uses: actions/upload-artifact@v4
        with:
          name: perf-results
          path: |
            build/benchgate/junit.xml
            build/benchgate/report.html
            build/benchgate/results/

      - if: env.PERF_MODE == 'update'
        name: Record
        run: cmake --build build --target perf-update
      - if: ${{ !cancelled() && env.PERF_MODE == 'update' }}
        name: Make the patch
        run: |
          git add --intent-to-add "$PERF_BASELINES"
          git diff -- "$PERF_BASELINES" > baselines.patch
      - if: ${{ !cancelled() && env.PERF_MODE == 'update' }}
        uses: actions/upload-artifact@v4
        with:
          name: baselines-patch
          path: baselines.patch
