# benchgate on GitLab CI. Copy it into your project and include it from .gitlab-ci.yml.
# It expects a runner tagged `gpu` whose image has your toolchain and, unless you use FetchContent, benchgate.
#
#   perf         gates against the stored baselines. Where a change is slower on a card or with tools that the
#                baselines have not seen, its target is built, and those cases are compared with it.
#                To compare every case and use no baselines, set PERF_MODE to `compare`.
#   perf-update  by hand: records baselines, and hands back baselines.patch for `git apply`
#
# The jobs have no `rules`, so they join the pipelines that your `workflow` allows, or without one the branch
# pipelines. A rule for merge requests here could start a second pipeline that holds only these jobs, and that
# pipeline alone would then decide whether a merge is blocked.
variables:
  PERF_MODE: baseline
  PERF_BASELINES: baselines
  PERF_CMAKE_ARGS: -DCMAKE_BUILD_TYPE=Release

.perf:
  stage: test
  tags: [gpu]
  variables:
    BENCHGATE_STRICT: "1"
    GIT_SUBMODULE_STRATEGY: recursive
  before_script:
    - cmake -S . -B build $PERF_CMAKE_ARGS
    - cmake --build build --parallel "$(nproc)"

perf:
  extends: .perf
  script:
    # Sets `base` to the commit that the changes are against, so that later work on the target is not blamed on
    # them. On a target branch or a tag there is none.
    - |
      find_base() {
        base=${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-${CI_MERGE_REQUEST_DIFF_BASE_SHA:-}}
        if [ -n "$base" ]; then
          git cat-file -e "$base" 2>/dev/null || git fetch origin "$base"
        elif [ "${CI_COMMIT_BRANCH:-$CI_DEFAULT_BRANCH}" != "$CI_DEFAULT_BRANCH" ] &&
          [ "${CI_COMMIT_REF_PROTECTED:-}" != true ]; then
          if [ "$(git rev-parse --is-shallow-repository)" = true ]; then
            git fetch --unshallow origin "$CI_COMMIT_SHA"
          fi
          git fetch origin "$CI_DEFAULT_BRANCH"
          base=$(git merge-base HEAD FETCH_HEAD)
        fi
        if [ "$base" = "$(git rev-parse HEAD)" ]; then base=; fi
      }
    - |
      build_target() {
        rm -rf .perf-target
        git worktree prune
        git worktree add --detach .perf-target "$1"
        git -C .perf-target submodule update --init --recursive
        cmake -S .perf-target -B .perf-target/build $PERF_CMAKE_ARGS
        cmake --build .perf-target/build --parallel "$(nproc)"
        export BENCHGATE_COMPARE="$PWD/.perf-target/build"
      }
    - |
      if [ "$PERF_MODE" = compare ]; then
        find_base
        build_target "${base:-HEAD^}"
        ctest --test-dir build -L '^perf$' --no-tests=error
      elif ! ctest --test-dir build -L '^perf$' --no-tests=error; then
        [ -s build/benchgate/doubts.txt ] || exit 1
        find_base
        # The target branch gets no second opinion: that is where creep must show.
        [ -n "$base" ] || exit 1
        build_target "$base"
        cmake --build build --target perf-second-opinion
      fi
  artifacts:
    when: always
    expose_as: performance report
    paths: [build/benchgate/report.html, build/benchgate/summary.md, build/benchgate/results/]
    reports:
      junit: build/benchgate/junit.xml

perf-update:
  extends: .perf
  when: manual
  allow_failure: true
  script:
    - cmake --build build --target perf-update
  after_script:
    - git add --intent-to-add "$PERF_BASELINES"
    - git diff -- "$PERF_BASELINES" > baselines.patch
  artifacts:
    when: always
    expose_as: baselines patch
    paths: [baselines.patch]
