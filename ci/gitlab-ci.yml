# benchgate on GitLab CI. Copy it into your project and include it from .gitlab-ci.yml.
#
#   perf         gates everything, on a runner tagged `gpu` whose image has your toolchain
#   perf-code    gates the machine code on an ordinary runner, also in a fork; give it an image with your toolchain
#   perf-review  keeps one comment on the merge request up to date, and on the default branch one merge request with
#                the routine upkeep
#   perf-accept  by hand: commits the baselines that accept this pipeline's failures to its branch
#
# The last two run none of the project's code. They need a project access token with the scopes `api` and
# `write_repository`, in a masked variable PERF_TOKEN whose environment scope is `perf-review`. That scope keeps it from
# all other jobs. A maintainer approves a fork's code by running its pipeline from the merge request's Pipelines tab.
#
# The jobs have no `rules`, so they join the pipelines that your `workflow` allows, or without one the branch
# pipelines. A rule for merge requests here could start a second pipeline that holds only these jobs, and that
# pipeline alone would then decide whether a merge is blocked.
variables:
  # Runs once before the build, for example: python3 -m venv .venv && . .venv/bin/activate && pip install WHEEL
  PERF_INSTALL: ""
  # A CMake project needs only this, and is gated by `ctest -L perf`.
  PERF_CMAKE_ARGS: -DCMAKE_BUILD_TYPE=Release
  # Any other project gives the command that builds a checkout, if it needs one, and a line for each suite: a path
  # in the checkout, and its options for `benchgate check`. For example: tests --kind pytest-tests --source src
  PERF_BUILD: ""
  PERF_SUITES: ""
  PERF_BASELINES: baselines
  # "false" if you have no GPU runner; perf-code then decides.
  PERF_GPU: "true"
  # `compare` gates against a build of the target, with no baselines. `update`, for a pipeline that you start by hand,
  # records every case again, and leaves that to be accepted.
  PERF_MODE: baseline

.perf:
  stage: test
  dependencies: []
  variables:
    BENCHGATE_STRICT: "1"
    BENCHGATE_ALLOW_NEW: "1"
    GIT_DEPTH: "0"
    GIT_SUBMODULE_STRATEGY: recursive
  before_script:
    - |
      if [ -n "${PERF_TOKEN:-}" ] && [ "${CI_MERGE_REQUEST_SOURCE_PROJECT_ID:-$CI_PROJECT_ID}" != "$CI_PROJECT_ID" ]
      then
        echo "A fork's code must not see PERF_TOKEN. Set that variable's environment scope to perf-review."
        exit 1
      fi
      unset PERF_TOKEN
  script:
    - |
      job=$PERF_JOB is_target=false
      base=${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-${CI_MERGE_REQUEST_DIFF_BASE_SHA:-}}
      if [ "${CI_MERGE_REQUEST_EVENT_TYPE:-}" = merge_train ]; then
        base=HEAD^1
      elif [ -n "$base" ]; then
        git cat-file -e "$base" 2>/dev/null || git fetch -q origin "$base"
      elif [ "${CI_COMMIT_BRANCH:-$CI_DEFAULT_BRANCH}" != "$CI_DEFAULT_BRANCH" ] &&
        [ "${CI_COMMIT_REF_PROTECTED:-}" != true ]; then
        git fetch -q origin "$CI_DEFAULT_BRANCH"
        base=$(git merge-base HEAD FETCH_HEAD)
      else
        base=${CI_COMMIT_BEFORE_SHA:-} is_target=true
      fi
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
      # Where the GPU's job runs too, its timings can overrule the machine code.
      if [ $status != 0 ] && [ "$job" = code ] && [ "$PERF_GPU" != false ]; then status=3; fi
      [ $status = 0 ] || exit $status
  artifacts:
    when: always
    paths: [perf-report/]
    reports:
      junit: perf-report/$PERF_JOB/junit.xml
      codequality: perf-report/$PERF_JOB/code-quality.json

perf:
  extends: .perf
  tags: [gpu]
  variables:
    PERF_JOB: gpu
  except:
    variables: [$PERF_GPU == "false"]
  artifacts:
    expose_as: performance report

perf-code:
  extends: .perf
  variables:
    PERF_JOB: code
  allow_failure:
    exit_codes: 3

.perf-review:
  stage: test
  image: alpine:3
  inherit:
    default: false
  variables:
    GIT_STRATEGY: none
  environment:
    name: perf-review
    action: access
  before_script:
    - |
      if [ -z "${PERF_TOKEN:-}" ]; then
        echo "This project has no PERF_TOKEN. The report and the patches for git apply are in the gate's artifacts."
        exit 3
      fi
      { command -v curl && command -v git && command -v jq; } > /dev/null || apk add -q curl git jq
      cd "$(mktemp -d)"
      project=$CI_API_V4_URL/projects/$CI_PROJECT_ID
      commit=${CI_MERGE_REQUEST_SOURCE_BRANCH_SHA:-$CI_COMMIT_SHA}
      api() { curl -fsSL -H "Authorization: Bearer $PERF_TOKEN" "$@"; }
      send() { api -X "$1" "$2" -H 'Content-Type: application/json' -d @- > answer.json; }
      requests_of() { api -G "$project/merge_requests" -d state=opened --data-urlencode "source_branch=$1"; }

      # A file of the report: that of the GPU's job, or else that of the machine code.
      echo '[]' > jobs.json
      page=0
      until [ $page -gt 0 ] && [ "$(jq length page.json)" != 100 ]; do
        page=$((page + 1))
        api "$project/pipelines/$CI_PIPELINE_ID/jobs?per_page=100&page=$page" > page.json
        cat page.json >> jobs.json
      done
      report=$(jq -rs 'add | map(select(.name == "perf" or .name == "perf-code")) | sort_by(.name) | first |
        "\(.id)/artifacts/perf-report/\(if .name == "perf" then "gpu" else "code" end)"' jobs.json)
      part() { api "$project/jobs/$report/$1" 2> /dev/null; }
      # A line that starts with a slash would be a quick action.
      summary() { { part summary.md || echo 'The performance gate left no report.'; } | sed 's|^/| /|'; }

      check_out() {
        GIT_CONFIG_VALUE_0="Authorization: Basic $(printf 'oauth2:%s' "$PERF_TOKEN" | base64 -w0)"
        export GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=http.extraHeader GIT_CONFIG_VALUE_0
        git clone -q --no-checkout --filter=blob:none "$CI_PROJECT_URL.git" checkout
        cd checkout
        git config user.name benchgate
        git config user.email "noreply@$CI_SERVER_HOST"
        git fetch -q origin "$commit"
        git checkout -q --detach "$commit"
      }
      commit_patch() {
        git apply --3way ../baselines.patch
        if ! git diff --cached --quiet --no-renames -- ":(exclude)$PERF_BASELINES"; then
          echo "The patch changes files outside $PERF_BASELINES."
          exit 1
        fi
        git commit -q -m "$1" -m "From $CI_PIPELINE_URL"
      }

      # Keeps the one merge request of a branch at this pipeline's patch, and closes it if that is empty.
      propose() {
        number=$(requests_of "$1" | jq 'map(select(.source_project_id == .project_id)) | .[0].iid // empty')
        check_out
        if ! git diff --quiet HEAD "origin/$CI_DEFAULT_BRANCH" -- "$PERF_BASELINES" ||
          git merge-base --is-ancestor HEAD "origin/$1~2" 2> /dev/null; then
          echo "The baselines or their upkeep are newer than this pipeline."
          exit 0
        elif [ ! -s ../baselines.patch ]; then
          [ -z "$number" ] || echo '{"state_event": "close"}' | send PUT "$project/merge_requests/$number"
          exit 0
        fi
        commit_patch "$2"
        git push -qf origin "HEAD:refs/heads/$1"
        summary | jq -Rs --arg title "$2" --arg source_branch "$1" --arg target_branch "$CI_DEFAULT_BRANCH" \
          '{$title, $source_branch, $target_branch, description: ., remove_source_branch: true}' > request.json
        if [ -n "$number" ]; then
          jq '{description}' request.json | send PUT "$project/merge_requests/$number"
        else
          send POST "$project/merge_requests" < request.json
        fi
      }

perf-review:
  extends: .perf-review
  when: always
  allow_failure: true
  needs:
    - {job: perf, optional: true, artifacts: false}
    - {job: perf-code, artifacts: false}
  resource_group: perf-review-$CI_COMMIT_REF_SLUG
  script:
    - |
      if [ "${CI_COMMIT_BRANCH:-}" = "$CI_DEFAULT_BRANCH" ]; then
        part upkeep.patch > baselines.patch || exit 0
        propose perf-upkeep "Refresh the performance baselines"
        # It merges by itself, where the token's role may merge. GitLab first has to start its pipeline.
        merge=$project/merge_requests/$(jq .iid answer.json)
        for attempt in 1 2 3 4 5 6; do
          api "$merge" | jq -e --arg sha "$(git rev-parse HEAD)" '.head_pipeline.sha == $sha' > /dev/null && break
          [ $attempt = 6 ] && exit 0
          sleep 10
        done
        echo '{"auto_merge": true, "merge_when_pipeline_succeeds": true}' | send PUT "$merge/merge" || true
        exit 0
      fi

      number=$(requests_of "${CI_MERGE_REQUEST_SOURCE_BRANCH_NAME:-$CI_COMMIT_REF_NAME}" |
        jq --arg commit "$commit" 'map(select(.sha == $commit)) | .[0].iid // empty')
      [ -n "$number" ] || exit 0 # there is none, or a newer commit has its own pipeline
      {
        echo '<!-- benchgate -->'
        summary
        printf '\n[The pipeline](%s) of %s.\n' "$CI_PIPELINE_URL" "$commit"
        if [ -n "$(part accept.patch)" ]; then echo 'If this is intended, start its job perf-accept.'; fi
      } | jq -Rs '{body: .}' > request.json
      notes=$project/merge_requests/$number/notes author=$(api "$CI_API_V4_URL/user" | jq .id) page=0 id=
      while [ -z "$id" ]; do
        page=$((page + 1))
        api "$notes?per_page=100&page=$page" > page.json
        id=$(jq --argjson author "$author" 'map(select(.author.id == $author and
          (.body | startswith("<!-- benchgate -->")))) | .[0].id // empty' page.json)
        [ "$(jq length page.json)" = 100 ] || break
      done
      if [ -n "$id" ]; then send PUT "$notes/$id" < request.json; else send POST "$notes" < request.json; fi

perf-accept:
  extends: .perf-review
  when: manual
  allow_failure: true
  # A manual job that needed the gate could not be started once that had failed.
  needs: []
  script:
    - |
      if ! part accept.patch > baselines.patch || [ ! -s baselines.patch ]; then
        echo "The gate has not finished, or has nothing that can be accepted."
        exit 1
      fi
      if [ "${CI_COMMIT_BRANCH:-}" = "$CI_DEFAULT_BRANCH" ]; then
        propose perf-accept "Accept the change in performance"
        exit 0
      fi
      check_out
      # Where the gate ran on a merge into the target, its patch is against the target's baselines.
      target=${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-HEAD}
      git diff --quiet "HEAD...$target" -- "$PERF_BASELINES" || git merge -q --no-edit "$target"
      commit_patch "Accept the change in performance"
      git push -q "${CI_MERGE_REQUEST_SOURCE_PROJECT_URL:-$CI_PROJECT_URL}.git" \
        "HEAD:refs/heads/${CI_MERGE_REQUEST_SOURCE_BRANCH_NAME:-$CI_COMMIT_BRANCH}"
