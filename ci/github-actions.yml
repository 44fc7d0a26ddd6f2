# benchgate on GitHub Actions. Copy this to .github/workflows/perf.yml, and github-review.yml to perf-review.yml
# beside it. Make `perf` a required check. No job here holds a token that can write.
#
#   code      gates the machine code on an ordinary runner, also for forks
#   approval  holds back a fork's code from the GPU runner, until a maintainer runs the failed jobs again
#   gpu       gates everything, on a self-hosted runner that has your toolchain
#   perf      the verdict
#
# A fork can edit this file, so also make the repository require approval for all outside contributors' workflows.
#
# Repository variables, all optional:
#   PERF_RUNNER_LABEL  the GPU runner's label (gpu)
#   PERF_GPU           `false` if you have no GPU runner; `code` then decides
#   PERF_IMAGE         a container for `code`, with git, Python and your toolchain
#   PERF_BASELINES     the folder of baselines (baselines)
#   PERF_MODE          `compare` gates against a build of the target, with no baselines
name: perf

"on":
  pull_request:
  merge_group:
  push:
    branches: [main]
  workflow_dispatch:
    inputs:
      mode:
        description: What to do. `update` records every case again, and leaves that to be accepted.
        type: choice
        options: [baseline, compare, update]

permissions:
  contents: read

env:
  # Runs once before the build, for example: python3 -m venv .venv && . .venv/bin/activate && pip install WHEEL
  PERF_INSTALL: ""
  # A CMake project needs only this, and is gated by `ctest -L perf`.
  PERF_CMAKE_ARGS: -DCMAKE_BUILD_TYPE=Release
  # Any other project gives the command that builds a checkout, if it needs one, and a line for each suite: a path
  # in the checkout, and its options for `benchgate check`. For example: tests --kind pytest-tests --source src
  PERF_BUILD: ""
  PERF_SUITES: ""
  PERF_BASELINES: ${{ vars.PERF_BASELINES || 'baselines' }}
  PERF_GPU: ${{ vars.PERF_GPU }}
  PERF_MODE: ${{ inputs.mode || vars.PERF_MODE || 'baseline' }}
  BENCHGATE_STRICT: "1"
  BENCHGATE_ALLOW_NEW: "1"

defaults:
  run:
    shell: bash

jobs:
  code:
    runs-on: ubuntu-latest
    container: ${{ vars.PERF_IMAGE }}
    steps: &gate
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          submodules: recursive
          persist-credentials: false
      - name: Gate
        env:
          BEFORE: ${{ github.event.merge_group.base_sha || github.event.before }}
          DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
        run: |
          # In a container the checkout belongs to another user.
          [ -O . ] || git config --global --add safe.directory "$PWD"
          job=$GITHUB_JOB is_target=false
          case $GITHUB_EVENT_NAME in
            pull_request) base=HEAD^1 ;; # it is checked out as a merge into the target as that is now
            merge_group) base=$BEFORE ;;
            push) base=$BEFORE is_target=true ;;
            *) base=$(git merge-base HEAD "origin/$DEFAULT_BRANCH") ;;
          esac
          if [ "$base" = "$(git rev-parse HEAD)" ]; then base=HEAD^ is_target=true; fi
          base=$(git rev-parse -q --verify "$base^{commit}" || git rev-parse -q --verify HEAD^ || true)

          # The gate. It takes `base`, the commit that the change is against, `is_target`, which is true on a target
          # branch, and `job`. It leaves its reports and patches in `out`, and its verdict in `status`.
          out=perf-report/$job results=perf-report/$job/results status=0
          label='^perf$' wanted='*'
          if [ "$job" = code ]; then label='^perf-binary$' wanted='*--kind?binary*'; fi
          if [ -z "$PERF_SUITES" ]; then
            results=build/benchgate/results PATH=$PWD/build/benchgate:$PATH
            PERF_BUILD=${PERF_BUILD:-"cmake --fresh -S . -B build $PERF_CMAKE_ARGS && cmake --build build -j $(nproc)"}
          fi
          # On a target branch only what is unsure gets a second opinion, so that other failures stay in sight.
          if [ "$is_target" = true ]; then export BENCHGATE_GATHER=1 BENCHGATE_DOUBTS=unsure; fi

          build_base() {
            mkdir .perf-target && cp -a .git .perf-target && git -C .perf-target checkout -qf --detach "$base" &&
              git -C .perf-target submodule update -q --init --recursive --force &&
              (cd .perf-target && sh -ec "$PERF_BUILD") && export BENCHGATE_COMPARE="$PWD/.perf-target/build"
          }
          # Runs a command of benchgate on each line of PERF_SUITES. It fails only if one of them could not run.
          each_suite() (
            action=$1 broken=0
            while read -r line <&3; do
              # shellcheck disable=SC2254 # a pattern
              case $line in '' | '#'*) continue ;; $wanted) eval "set -- $line" ;; *) continue ;; esac
              case $action in
                update) set -- "$@" --baselines "$PERF_BASELINES" ;;
                check) set -- "$@" --baselines "$PERF_BASELINES" --results "$results" ;;
                *) set -- ".perf-target/$1" "$@" --results "$results" ;;
              esac
              benchgate "$action" "$@" || case $?$action in 1check | 1compare | 77*) ;; *) broken=1 ;; esac
            done 3<<END
          $PERF_SUITES
          END
            exit $broken
          )
          measure() {
            if [ -n "$PERF_SUITES" ]; then each_suite "$1" && return; return 1; fi
            case $1 in
              check | compare) ctest --test-dir build -L "$label" --no-tests=error ;;
              *) cmake --build build --target "perf-$1" ;;
            esac
          }
          save_patch() {
            mkdir -p "$PERF_BASELINES"
            git add -A "$PERF_BASELINES"
            git diff --cached --no-renames --no-color -- "$PERF_BASELINES" > "$out/$1.patch"
            git reset -q -- "$PERF_BASELINES"
            if [ -s "$out/$1.patch" ]; then git apply --reverse "$out/$1.patch"; fi
          }
          gate() {
            if [ "$PERF_MODE" = compare ]; then
              build_base && measure compare || status=1
            else
              measure check || status=1
              if benchgate doubts "$results"; then
                if build_base && measure second-opinion && [ -z "$PERF_SUITES" ]; then status=0; fi
                if BENCHGATE_DOUBTS=unsure benchgate doubts "$results"; then status=1; fi
              fi
            fi
            benchgate report "$results" ${base:+--since "$base"} --exit-status --markdown "$out/summary.md" \
              --junit "$out/junit.xml" --html "$out/report.html" --code-quality "$out/code-quality.json" \
              --annotations "$out/annotations.txt" || [ $? = 77 ] || status=1
            [ "$results" -ef "$out/results" ] || cp -r "$results" "$out"
            if [ "$PERF_MODE" = compare ]; then return; fi
            if [ "$is_target" = true ]; then
              benchgate update --from "$results" --baselines "$PERF_BASELINES" --prune --routine
              save_patch upkeep
            fi
            if [ $status != 0 ]; then
              benchgate update --from "$results" --baselines "$PERF_BASELINES" --prune --refresh || true
              save_patch accept
            fi
          }

          has_binaries=false
          case $PERF_SUITES in
            *--kind?binary*) has_binaries=true ;;
            '') if git grep -qi 'benchgate_add_binary *(' -- '*CMakeLists.txt' '*.cmake'; then has_binaries=true; fi ;;
          esac
          rm -rf "$out" .perf-target .perf-tools
          if [ "$job" = code ] && [ $has_binaries = false ]; then
            echo "The project gates no binary, so nothing can be gated without a GPU."
            [ "$PERF_GPU" != false ] || status=1
          else
            mkdir -p "$out"
            eval "$PERF_INSTALL"
            if [ $has_binaries = true ] && ! { command -v nvdisasm && command -v cuobjdump; }; then
              python3 -m pip install -q --target .perf-tools nvidia-cuda-nvdisasm nvidia-cuda-cuobjdump || true
              PATH=$PATH:$PWD/.perf-tools/nvidia/cu13/bin
            fi
            sh -ec "$PERF_BUILD"
            if [ "$PERF_MODE" != update ]; then
              gate
            elif [ "$job" = gpu ] || [ "$PERF_GPU" = false ]; then
              measure update || status=1
              save_patch accept
            fi
          fi
          exit $status
      - if: ${{ !cancelled() }}
        name: Summary
        env:
          # Where the GPU's job runs too, its timings can overrule the machine code.
          ANNOTATES: ${{ github.job == 'gpu' || vars.PERF_GPU == 'false' || github.event.pull_request.head.repo.fork }}
        run: |
          [ -s "perf-report/$GITHUB_JOB/summary.md" ] || exit 0
          cat "perf-report/$GITHUB_JOB/summary.md" >> "$GITHUB_STEP_SUMMARY"
          if [ "$ANNOTATES" = true ]; then cat "perf-report/$GITHUB_JOB/annotations.txt"; fi
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: perf-${{ github.job }}
          path: perf-report/${{ github.job }}
          if-no-files-found: ignore
          overwrite: true

  approval:
    if: vars.PERF_GPU != 'false'
    runs-on: ubuntu-latest
    steps:
      # Only someone with write access can start a second attempt, and it runs the same commit.
      - if: >-
          github.event_name == 'pull_request' && github.event.pull_request.head.repo.full_name != github.repository &&
          github.run_attempt == 1
        run: |
          echo "::error::This is a fork's code. Review it, then choose 'Re-run failed jobs' to run it on the GPU."
          exit 1

  gpu:
    needs: approval
    runs-on: [self-hosted, linux, "${{ vars.PERF_RUNNER_LABEL || 'gpu' }}"]
    steps: *gate

  # GitHub counts a skipped job as passed, so this one always runs.
  perf:
    if: always()
    needs: [code, gpu]
    runs-on: ubuntu-latest
    steps:
      - env:
          RESULT: ${{ vars.PERF_GPU == 'false' && needs.code.result || needs.gpu.result }}
        run: |
          echo "The gate's result: $RESULT"
          [ "$RESULT" = success ]
