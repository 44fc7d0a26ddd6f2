#include "test_marks.h"

#include "base/arena.h"
#include "stacks.h"
#include "trace_writer.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static struct {
    char *name;
    bg_test_block block;
    uint32_t number;
} test;
static bool was_told;

static struct {
    char *path;
    off_t seen_bytes, read_bytes; /* what was read ends with a line */
} printed;

void bg_test_begin(const char *name, uint64_t attempt) {
    free(test.name);
    test = (__typeof__(test)){name ? bg_must(strdup(name)) : NULL, {attempt, false}, 0};
    was_told = true;
    bg_python_forget_threads();
}

static uint32_t current_number(void) {
    if (test.name && !test.number)
        test.number = bg_trace_file_add(BG_BLOCK_TEST, &test.block, sizeof test.block, test.name);
    return test.number;
}

bool bg_is_death_test(void) {
    char words[4096], parent[32];
    FILE *file = fopen("/proc/self/cmdline", "re");
    size_t length = file ? fread(words, 1, sizeof words, file) : 0;
    if (file) fclose(file);
    snprintf(parent, sizeof parent, "/proc/%d/exe", getppid());
    struct stat own, parents;
    return memmem(words, length, "--gtest_", strlen("--gtest_")) &&
           stat("/proc/self/exe", &own) == 0 && stat(parent, &parents) == 0 &&
           own.st_dev == parents.st_dev && own.st_ino == parents.st_ino;
}

bool bg_tests_start(void) {
    const char *name = getenv(BG_TRACE_TEST), *attempt = getenv(BG_TRACE_ATTEMPT);
    const char *path = getenv(BG_TRACE_LOG);
    if (path && *path) printed.path = bg_must(strdup(path));
    if (name && *name && !was_told) {
        bg_test_begin(name, attempt ? strtoull(attempt, NULL, 10) : 0);
        test.block.is_all_of_process = true;
        current_number();
    }
    return was_told || printed.path;
}

/* A test's own output may lack its last newline, so a mark need not start the line. */
static void take_line(char *line) {
    static const char start[] = "[ RUN      ] ";
    char *name = strstr(line, start);
    if (name) {
        name += strlen(start);
        name[strcspn(name, "\r\n")] = '\0';
        bg_test_begin(name, (uint64_t)printed.read_bytes);
        current_number();
    } else if (strstr(line, "[       OK ] ") || strstr(line, "[  FAILED  ] ") ||
               strstr(line, "[  SKIPPED ] ")) {
        bg_test_begin(NULL, 0);
    }
}

/* GoogleTest flushes each of these lines, so they are in the file before the test's first call. */
static void read_on(void) {
    struct stat status;
    if (stat(printed.path, &status) != 0 || status.st_size == printed.seen_bytes) return;
    printed.seen_bytes = status.st_size;
    FILE *file = fopen(printed.path, "re");
    if (!file) return;
    char *line = NULL;
    size_t room = 0;
    fseeko(file, printed.read_bytes, SEEK_SET);
    for (ssize_t length; (length = getline(&line, &room, file)) > 0 && line[length - 1] == '\n';) {
        printed.read_bytes += length;
        take_line(line);
    }
    free(line);
    fclose(file);
}

uint32_t bg_test_number(void) {
    if (printed.path) read_on();
    return current_number();
}
