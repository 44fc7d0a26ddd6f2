#include "unit.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

static char folder[] = "/tmp/benchgate-unit-XXXXXX";

const char *scratch_path(const char *name) {
    static char path[256];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

const char *scratch_file(const char *name, const char *text) {
    const char *path = scratch_path(name);
    FILE *file = fopen(path, "w");
    ck_assert(file && fputs(text, file) >= 0 && fclose(file) == 0);
    return path;
}

double draw(uint64_t *state) {
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return (double)(*state >> 11) * 0x1p-53;
}

static int remove_entry(const char *path, const struct stat *info, int kind, struct FTW *place) {
    (void)info, (void)kind, (void)place;
    return remove(path);
}

int main(int argc, char **argv) {
    Suite *suite = suite_create(argc ? basename(argv[0]) : "tests");
    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, 300);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    int status = add_tests(tests) ? 1 : 77;
    if (status == 1 && mkdtemp(folder)) {
        srunner_run_all(runner, CK_NORMAL);
        status = srunner_ntests_failed(runner) || !srunner_ntests_run(runner);
        nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    }
    srunner_free(runner);
    return status;
}
