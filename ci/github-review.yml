# The half of benchgate on GitHub Actions that writes. Copy it to .github/workflows/perf-review.yml. It always runs as
# the default branch has it, and runs none of the project's code: it only passes on what a run of perf.yml left.
#
#   after a pull request's run  keeps one comment up to date
#   after a run on main         keeps one pull request with the routine upkeep up to date
#   the label perf-accept       commits the baselines that accept a pull request's failures to its branch
#   started by hand             opens a pull request that accepts the failures of the last run on main
#
# GitHub starts no checks for what its own token pushes. So store a token that may write contents and pull requests
# in the secret PERF_TOKEN. Without one, close and reopen a pull request to start its checks.
name: perf-review

"on":
  workflow_run:
    workflows: [perf]
    types: [completed]
  pull_request_target:
    types: [labeled]
  workflow_dispatch:

permissions:
  actions: read
  contents: write
  pull-requests: write

jobs:
  review:
    if: >-
      github.event_name == 'workflow_dispatch' || github.event.label.name == 'perf-accept' ||
      github.event_name == 'workflow_run' && github.event.workflow_run.conclusion != 'cancelled'
    runs-on: ubuntu-latest
    concurrency: >-
      perf-review ${{ github.event.pull_request.number }} ${{ github.event.workflow_run.head_repository.id }}
      ${{ github.event.workflow_run.head_branch }}
    steps:
      - shell: bash
        env:
          PERF_BASELINES: ${{ vars.PERF_BASELINES || 'baselines' }}
          OWN_TOKEN: ${{ github.token }}
          PUSH_TOKEN: ${{ secrets.PERF_TOKEN || github.token }}
        run: |
          cd "$(mktemp -d)"
          repo=$GITHUB_API_URL/repos/$GITHUB_REPOSITORY token=$OWN_TOKEN
          event() { jq -r "$1" "$GITHUB_EVENT_PATH"; }
          api() { curl -fsSL -H "Authorization: Bearer $token" "$@"; }
          send() { api -X "$1" "$2" -H 'Content-Type: application/json' -d @- > answer.json; }
          main=$(event .repository.default_branch)

          # Takes a run, and fetches its report: that of the GPU's job, or else that of the machine code.
          take_run() {
            cat > run.json
            commit=$(jq -r .head_sha run.json)
            url=$(api "$repo/actions/runs/$(jq .id run.json)/artifacts" | jq -r '[.artifacts[] |
              select(.expired == false and (.name == "perf-gpu" or .name == "perf-code"))] |
              sort_by(.name, .id) | last | .archive_download_url // empty')
            if [ -n "$url" ]; then api "$url" -o report.zip; fi
          }
          take_last_run() {
            api -G "$repo/actions/runs" -d status=completed -d per_page=100 --data-urlencode "$1" |
              jq --arg repo "$2" '[.workflow_runs[] | select(.name == "perf" and .head_repository.full_name == $repo)] |
                first // error("the gate has not finished a run of this commit")' > last.json
            take_run < last.json
          }
          # Never unpacked, since a fork chooses what is in it.
          part() { unzip -p report.zip "$1" 2> /dev/null; }

          check_out() {
            GIT_CONFIG_VALUE_0="Authorization: Basic $(printf 'x-access-token:%s' "$PUSH_TOKEN" | base64 -w0)"
            export GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=http.extraHeader GIT_CONFIG_VALUE_0
            git clone -q --no-checkout --filter=blob:none "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" checkout
            cd checkout
            git config user.name benchgate
            git config user.email 41898282+github-actions[bot]@users.noreply.github.com
            git fetch -q origin "$commit"
            git checkout -q --detach "$commit"
          }
          commit_patch() {
            git apply --3way ../baselines.patch
            if ! git diff --cached --quiet --no-renames -- ":(exclude)$PERF_BASELINES"; then
              echo "::error::The patch changes files outside $PERF_BASELINES."
              exit 1
            fi
            git commit -q -m "$1" -m "From $(jq -r .html_url ../run.json)"
          }
          need_failures() {
            part accept.patch > baselines.patch && [ -s baselines.patch ] && return
            echo "::error::The gate's last run has nothing that can be accepted."
            exit 1
          }

          # Keeps the one pull request of a branch at this run's patch, and closes it if that is empty.
          propose() {
            token=$PUSH_TOKEN
            number=$(api "$repo/pulls?state=open&head=$GITHUB_REPOSITORY_OWNER:$1" | jq '.[0].number // empty')
            check_out
            if ! git diff --quiet HEAD "origin/$main" -- "$PERF_BASELINES" ||
              git merge-base --is-ancestor HEAD "origin/$1~2" 2> /dev/null; then
              echo "The baselines or their upkeep are newer than this run."
              exit 0
            elif [ ! -s ../baselines.patch ]; then
              [ -z "$number" ] || echo '{"state": "closed"}' | send PATCH "$repo/pulls/$number"
              exit 0
            fi
            commit_patch "$2"
            git push -qf origin "HEAD:refs/heads/$1"
            cd ..
            part summary.md | jq -Rs --arg title "$2" --arg head "$1" --arg base "$main" \
              '{$title, $head, $base, body: .[:64000]}' > request.json
            if [ -n "$number" ]; then
              jq '{body}' request.json | send PATCH "$repo/pulls/$number"
            else
              send POST "$repo/pulls" < request.json
            fi
          }

          upkeep() {
            part upkeep.patch > baselines.patch || exit 0
            propose perf-upkeep "Refresh the performance baselines"
            # It merges by itself, where the repository allows auto-merge.
            jq '{variables: {id: .node_id}, query: "mutation($id: ID!) { enablePullRequestAutoMerge(input:
              {pullRequestId: $id, mergeMethod: SQUASH}) { clientMutationId } }"}' answer.json > request.json
            send POST "$GITHUB_GRAPHQL_URL" < request.json || true
          }

          comment() {
            number=$(api -G "$repo/pulls" -d state=open \
              --data-urlencode "head=$(jq -r '.head_repository.owner.login + ":" + .head_branch' run.json)" |
              jq --arg commit "$commit" 'map(select(.head.sha == $commit)) | .[0].number // empty')
            [ -n "$number" ] || exit 0 # closed, or a newer commit has its own run
            {
              echo '<!-- benchgate -->'
              part summary.md || echo 'The performance gate left no report.'
              echo
              jq -r '"[The run](\(.html_url)) of \(.head_sha): \(.conclusion)."' run.json
              if [ -n "$(part accept.patch)" ]; then echo 'If this is intended, add the label perf-accept.'; fi
            } | jq -Rs '{body: .[:65000]}' > request.json
            page=0 id=
            while [ -z "$id" ]; do
              api "$repo/issues/$number/comments?per_page=100&page=$((page += 1))" > comments.json
              id=$(jq 'map(select(.user.login == "github-actions[bot]" and (.body | startswith("<!-- benchgate -->"))))
                | .[0].id // empty' comments.json)
              [ "$(jq length comments.json)" = 100 ] || break
            done
            if [ -n "$id" ]; then
              send PATCH "$repo/issues/comments/$id" < request.json
            else
              send POST "$repo/issues/$number/comments" < request.json
            fi
          }

          accept() {
            # The label accepts this commit's results only.
            api -X DELETE "$repo/issues/$(event .pull_request.number)/labels/perf-accept" > /dev/null
            take_last_run "head_sha=$(event .pull_request.head.sha)" "$(event .pull_request.head.repo.full_name)"
            need_failures
            check_out
            # The gate ran on a merge into the target, so its patch is against the target's baselines.
            target=origin/$(event .pull_request.base.ref)
            git diff --quiet "HEAD...$target" -- "$PERF_BASELINES" || git merge -q --no-edit "$target"
            commit_patch "Accept the change in performance"
            git push -q "$GITHUB_SERVER_URL/$(event .pull_request.head.repo.full_name)" \
              "HEAD:refs/heads/$(event .pull_request.head.ref)"
          }

          case $GITHUB_EVENT_NAME in
            pull_request_target) accept ;;
            workflow_dispatch)
              take_last_run "branch=$main" "$GITHUB_REPOSITORY"
              need_failures
              propose perf-accept "Accept the change in performance" ;;
            workflow_run)
              take_run < <(event .workflow_run)
              case $(event '.workflow_run | "\(.event) \(.head_repository.full_name) \(.head_branch)"') in
                "pull_request "*) comment ;;
                "push $GITHUB_REPOSITORY $main") upkeep ;;
              esac ;;
          esac
