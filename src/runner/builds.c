/* Telling that two programs are two builds, and not one build seen twice. */
#include "base/text.h"
#include "runner/runner.h"

#include <sys/stat.h>

static bool same_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool bg_programs_differ(const bg_program *old, const bg_program *new, bg_error *err) {
    if (new->run_folder && same_file(old->path, new->path))
        return BG_FAIL(err,
                       "%s is the new build's own program, %s, so nothing would be compared. Set "
                       "BENCHGATE_COMPARE to a folder in which the old commit was built",
                       old->path, new->path);
    return true;
}
