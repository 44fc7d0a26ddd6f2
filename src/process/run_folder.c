#include "process/run_folder.h"

#include "base/file.h"
#include "base/text.h"

#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    const char *name, *start; /* NULL if it has ended */
    pid_t parent;
} process_facts;

static process_facts facts_of(bg_arena *arena, pid_t pid) {
    /* "id (name) state parent ...", counted from the state */
    enum { STATE, PARENT, START = 19 };
    char line[1024] = "";
    FILE *file = fopen(bg_format(arena, "/proc/%d/stat", pid), "re");
    if (file && !fread(line, 1, sizeof line - 1, file)) *line = '\0';
    if (file) fclose(file);
    char *name = strchr(line, '('), *rest = strrchr(line, ')');
    if (!name || !rest || !rest[1]) return (process_facts){0};
    *rest = '\0';
    rest += 2;
    const char *fields[START + 1];
    for (size_t i = 0; i < BG_COUNT(fields); i++)
        fields[i] = bg_or_empty(strsep(&rest, " "));
    if (bg_same(fields[STATE], "Z")) return (process_facts){0};
    return (process_facts){bg_copy(arena, name + 1), bg_copy(arena, fields[START]),
                           (pid_t)strtol(fields[PARENT], NULL, 10)};
}

static bool find_ctest(bg_arena *arena, bg_run_place *place) {
    for (place->ctest = getppid(); place->ctest > 0;) {
        process_facts facts = facts_of(arena, place->ctest);
        place->ctest_start = facts.start;
        /* Some distributions call it ctest3. */
        if (strncmp(bg_or_empty(facts.name), "ctest", 5) == 0) return true;
        place->ctest = facts.parent;
    }
    return false;
}

bool bg_ctest_is_alive(const bg_run_place *place) {
    bg_arena arena = {0};
    bool is_alive = bg_same(facts_of(&arena, place->ctest).start, place->ctest_start);
    bg_arena_free(&arena);
    return is_alive;
}

const char *bg_card_folder(bg_arena *arena, const char *run_folder) {
    const char *cards = getenv("CUDA_VISIBLE_DEVICES");
    return bg_format(arena, "%s/" BG_CARD_FOLDER_PREFIX "%s", run_folder,
                     cards ? bg_short_hash(arena, cards) : "all");
}

int bg_private_folder_open(const char *path) {
    int fd = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    struct stat info;
    if (fd < 0 || (fstat(fd, &info) == 0 && info.st_uid == geteuid() && !(info.st_mode & 077)))
        return fd;
    close(fd);
    return -1;
}

static const char *key_of(bg_arena *arena, const bg_program *program, const bg_run_place *place) {
    struct stat file = {0};
    stat(program->path, &file);
    char here[PATH_MAX];
    bg_buffer text;
    fprintf(bg_buffer_open(&text), "%d %s %s %g %ju %jd %jd.%ld\n%s\n%s\n", place->ctest,
            place->ctest_start, program->adapter->kind, program->timeout_s, (uintmax_t)file.st_ino,
            (intmax_t)file.st_size, (intmax_t)file.st_mtim.tv_sec, file.st_mtim.tv_nsec,
            bg_or_empty(getcwd(here, sizeof here)), program->path);
    const bg_strings lists[] = {program->arguments, program->launcher, program->environment};
    for (size_t i = 0; i < BG_COUNT(lists); i++)
        BG_EACH (word, lists[i])
            fprintf(text.file, "%zu %zu %s", i, strlen(*word), *word);
    fputs(bg_or_empty(program->folder), text.file);
    for (char **variable = environ; *variable; variable++)
        if (strncmp(*variable, "CTEST_", 6) != 0) fprintf(text.file, "\n%s", *variable);
    return bg_format(arena, "%016" PRIx64, bg_hash(bg_buffer_close(&text, arena)));
}

bool bg_run_place_find(bg_arena *arena, const bg_program *program, bg_run_place *place) {
    if (!program->run_folder || !find_ctest(arena, place)) return false;
    place->folder = bg_card_folder(arena, program->run_folder);
    place->key = key_of(arena, program, place);
    mkdir(place->folder, 0700);
    int folder = bg_private_folder_open(place->folder);
    if (folder >= 0) close(folder);
    return folder >= 0;
}

static const char *list_path(bg_arena *arena, const bg_run_place *place) {
    return bg_format(arena, "%s/%s.list", place->folder, place->key);
}

/* Each word ends in a NUL: what it serves, its note, and then names, each after the number of its
 * list. XML would take each of a large suite's tests longer to read than to run. */
void bg_run_place_save_list(const bg_run_place *place, const bg_program *program) {
    bg_arena arena = {0};
    bg_buffer text;
    fprintf(bg_buffer_open(&text), "%s%c%s%c", bg_or_empty(program->serves), 0,
            bg_or_empty(program->note), 0);
    const bg_strings lists[] = {program->names, program->left_out, program->skipped};
    for (size_t i = 0; i < BG_COUNT(lists); i++)
        BG_EACH (name, lists[i])
            fprintf(text.file, "%zu%s%c", i, *name, 0);
    const char *bytes = bg_buffer_close(&text, &arena);
    bg_error unused;
    if (bg_is_folder(place->folder))
        bg_file_replace(list_path(&arena, place), bytes, text.length, BG_CACHED, &unused);
    bg_arena_free(&arena);
}

bool bg_run_place_load_list(bg_arena *arena, const bg_run_place *place, bg_program *program) {
    bg_error unused;
    size_t length = 0;
    const char *text = bg_file_read(arena, list_path(arena, place), 32 * BG_MIB, &length, &unused);
    bg_strings words = {0};
    for (size_t at = 0; text && at < length; at += strlen(text + at) + 1)
        *BG_PUSH(arena, words) = text + at;
    if (words.count < 2) return false;
    program->serves = words.items[0];
    program->note = bg_copy_optional(arena, words.items[1]);
    bg_strings *lists[] = {&program->names, &program->left_out, &program->skipped};
    for (size_t i = 2; i < words.count; i++) {
        size_t list = (size_t)(*words.items[i] - '0');
        if (list < BG_COUNT(lists)) *BG_PUSH(arena, *lists[list]) = words.items[i] + 1;
    }
    return true;
}
