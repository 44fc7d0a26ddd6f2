# benchgate on GitHub Actions. Copy it to .github/workflows/perf.yml.
# It expects a self-hosted runner with your toolchain and, unless you use FetchContent, benchgate. Label it `gpu`,
# or name its label in the repository variable PERF_RUNNER_LABEL.
#
# Pull requests and the main branch are gated against the stored baselines. Where a pull request is slower on a card
# or with tools that the baselines have not seen, its target is built, and those cases are compared with it.
# To compare every case and use no baselines, set the repository variable PERF_MODE to `compare`.
# Started by hand, `update` records baselines and hands back baselines.patch for `git apply`.
#
# A fork's pull request does not run on your runner. A fork can edit this file, though, so also make the
# repository require approval for the workflows of all outside contributors.
name: perf

"on":
  pull_request:
  push:
    branches: [main]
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
  PERF_CMAKE_ARGS: -DCMAKE_BUILD_TYPE=Release

defaults:
  run:
    shell: bash

jobs:
  # GitHub counts a skipped job as passed. Require this one beside `perf`, so that no fork passes unmeasured.
  fork:
    if: github.event_name == 'pull_request' && github.event.pull_request.head.repo.full_name != github.repository
    runs-on: ubuntu-latest
    steps:
      - run: |
          echo "::error::A fork's code is not gated. Review it, and push it to a branch of this repository."
          exit 1

  perf:
    if: github.event_name != 'pull_request' || github.event.pull_request.head.repo.full_name == github.repository
    runs-on: [self-hosted, linux, "${{ vars.PERF_RUNNER_LABEL || 'gpu' }}"]
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: ${{ github.event_name == 'workflow_dispatch' && '0' || '2' }}
          submodules: recursive
          persist-credentials: false
      - name: Build
        run: |
          read -ra options <<< "$PERF_CMAKE_ARGS"
          cmake -S . -B build "${options[@]}"
          cmake --build build --parallel "$(nproc)"

      - if: env.PERF_MODE != 'compare' && env.PERF_MODE != 'update'
        name: Gate
        run: |
          ctest --test-dir build -L '^perf$' --no-tests=error && exit
          # The target branch gets no second opinion: that is where creep must show.
          [[ $GITHUB_EVENT_NAME == pull_request && -s build/benchgate/doubts.txt ]] || exit 1
          echo "PERF_DOUBTS=true" >> "$GITHUB_ENV"

      - if: env.PERF_MODE == 'compare' || env.PERF_DOUBTS == 'true'
        id: target
        name: Find the target
        env:
          DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
        run: |
          # A pull request is checked out as a merge, whose first parent is the target as it is now.
          base=HEAD^1
          if [[ $GITHUB_EVENT_NAME == workflow_dispatch ]] &&
            ! git merge-base --is-ancestor HEAD "origin/$DEFAULT_BRANCH"; then
            base=$(git merge-base HEAD "origin/$DEFAULT_BRANCH")
          fi
          commit=$(git rev-parse --verify "$base")
          echo "commit=$commit" >> "$GITHUB_OUTPUT"
      - if: steps.target.outputs.commit != ''
        uses: actions/checkout@v7
        with:
          ref: ${{ steps.target.outputs.commit }}
          path: .perf-target
          submodules: recursive
          persist-credentials: false
      - if: steps.target.outputs.commit != ''
        name: Build the target
        run: |
          read -ra options <<< "$PERF_CMAKE_ARGS"
          cmake -S .perf-target -B .perf-target/build "${options[@]}"
          cmake --build .perf-target/build --parallel "$(nproc)"
          echo "BENCHGATE_COMPARE=$PWD/.perf-target/build" >> "$GITHUB_ENV"
      - if: env.PERF_DOUBTS == 'true'
        name: Second opinion
        run: cmake --build build --target perf-second-opinion
      - if: env.PERF_MODE == 'compare'
        name: Compare
        run: ctest --test-dir build -L '^perf$' --no-tests=error

      - if: ${{ !cancelled() && hashFiles('build/benchgate/summary.md') != '' }}
        name: Summary
        run: cat build/benchgate/summary.md >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() && env.PERF_MODE != 'update' }}
        uses: actions/upload-artifact@v7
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
        uses: actions/upload-artifact@v7
        with:
          name: baselines-patch
          path: baselines.patch
