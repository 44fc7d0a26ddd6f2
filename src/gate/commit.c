/* Which commit is being measured. */
#include "base/text.h"
#include "gate/gate.h"
#include "store/git.h"

#include <stdlib.h>

static const char *find_commit(bg_arena *arena, const char *folder) {
    static const char *const variables[] = {"BENCHGATE_COMMIT", "CI_COMMIT_SHA", "GITHUB_SHA"};
    for (size_t i = 0; i < BG_COUNT(variables); i++) {
        const char *commit = bg_one_line(arena, bg_or_empty(getenv(variables[i])));
        if (*commit)
            return bg_matches("^[0-9a-f]{40,}$", commit) ? bg_copy_bytes(arena, commit, 12)
                                                         : commit;
    }
    const char *root = bg_git_root(arena, folder);
    bg_strings lines;
    return root && BG_GIT(arena, root, &lines, &(bg_error){0}, "rev-parse", "--short=12", "HEAD") &&
                   lines.count
               ? lines.items[0]
               : NULL;
}

void bg_gate_find_commit(bg_gate *gate, const char *folder) {
    /* Asking git takes longer than judging a case does. */
    const char *topic = bg_format(gate->arena, "commit-%s", bg_short_hash(gate->arena, folder));
    const char *kept = bg_gate_recall(gate, topic, NULL);
    if (!kept) {
        kept = bg_format(gate->arena, "%s\n", bg_or_empty(find_commit(gate->arena, folder)));
        bg_gate_remember(gate, topic, NULL, kept);
    }
    gate->commit = bg_copy_optional(gate->arena, bg_one_line(gate->arena, kept));
}
