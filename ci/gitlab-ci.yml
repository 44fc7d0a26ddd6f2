# benchgate on GitLab CI. Copy it into your project and include it from .gitlab-ci.yml.
# It expects a runner tagged `gpu` whose image has your toolchain and, unless you use FetchContent, benchgate.
#
#   perf          gates against the stored baselines (the default)
#   perf-compare  gates against the target branch's build: set PERF_MODE to `compare` for a mixed fleet,
#                 or start it by hand as a second opinion when the environment changed
#   perf-update   by hand: records baselines, and hands back baselines.patch for `git apply`
variables:
  PERF_MODE: baseline
  PERF_BASELINES: baselines
  PERF_CMAKE_ARGS: -DCMAKE_BUILD_TYPE=Release

.perf:
  stage: test
  tags: [gpu]
  variables:
    BENCHGATE_STRICT: "1"
  before_script:
    - cmake -S . -B build $PERF_CMAKE_ARGS
    - cmake --build build --parallel "$(nproc)"

.perf-gate:
  extends: .perf
  artifacts:
    when: always
    expose_as: performance report
    paths: [build/benchgate/report.html, build/benchgate/summary.md, build/benchgate/results/]
    reports:
      junit: build/benchgate/junit.xml

perf:
  extends: .perf-gate
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event" && $PERF_MODE == "baseline"
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH && $PERF_MODE == "baseline"
  script:
    - ctest --test-dir build -L perf --no-tests=error

perf-compare:
  extends: .perf-gate
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event" && $PERF_MODE == "compare"
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
      when: manual
      allow_failure: true
  script:
    # The commit that the changes are against, so that later work on the target is not blamed on them.
    - base=${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$CI_MERGE_REQUEST_DIFF_BASE_SHA}
    - git fetch --depth 1 origin "$base"
    - git worktree add --force --detach target "$base"
    - cmake -S target -B target/build $PERF_CMAKE_ARGS
    - cmake --build target/build --parallel "$(nproc)"
    - BENCHGATE_COMPARE="$PWD/target/build" ctest --test-dir build -L perf --no-tests=error

perf-update:
  extends: .perf
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event" || $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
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
