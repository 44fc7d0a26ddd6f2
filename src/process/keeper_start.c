/* Starting a keeper. A fork copies the judge's page tables, so after thousands of cases it costs
 * more than starting the program again, and would make a run's time quadratic. */
#include "base/text.h"
#include "process/keeper.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

/* Where the two ways cost about the same, some 5 ms. */
enum { MAX_FORKED_KIB = 48 << 10 };

/* A keeper's command line. The changes to the environment follow, and then the child's command. */
enum { NAME, JUDGE, OUTPUT, CHANNEL, LIFELINE, FOLDER, STDOUT_FILE, CHANGE_COUNT, FIXED_WORDS };
static const char KEEPER[] = "benchgate-keeper";

static bool has_entry;

static int number(const char *word) {
    return (int)strtol(word, NULL, 10);
}

void bg_keeper_enter(int argc, char **argv) {
    has_entry = true;
    if (argc <= FIXED_WORDS || !bg_same(argv[NAME], KEEPER)) return;
    const char **rest = (const char **)argv + FIXED_WORDS;
    size_t changes = (size_t)number(argv[CHANGE_COUNT]), words = (size_t)argc - FIXED_WORDS;
    if (changes >= words) return;
    bg_keeper_task task = {.judge = number(argv[JUDGE]),
                           .argv = {rest + changes, words - changes},
                           .changes = {rest, changes},
                           .folder = *argv[FOLDER] ? argv[FOLDER] : NULL,
                           .stdout_file = *argv[STDOUT_FILE] ? argv[STDOUT_FILE] : NULL,
                           .output = number(argv[OUTPUT]),
                           .channel = number(argv[CHANNEL]),
                           .lifeline = number(argv[LIFELINE])};
    fcntl(task.output, F_SETFD, FD_CLOEXEC);
    fcntl(task.lifeline, F_SETFD, FD_CLOEXEC);
    bg_keep(&task);
}

static char **command_for(bg_arena *arena, const bg_keeper_task *task) {
    const char **argv = bg_arena_alloc(
        arena, FIXED_WORDS + task->changes.count + task->argv.count + 1, sizeof *argv);
    argv[NAME] = KEEPER;
    argv[JUDGE] = bg_format(arena, "%d", task->judge);
    argv[OUTPUT] = bg_format(arena, "%d", task->output);
    argv[CHANNEL] = bg_format(arena, "%d", task->channel);
    argv[LIFELINE] = bg_format(arena, "%d", task->lifeline);
    argv[FOLDER] = bg_or_empty(task->folder);
    argv[STDOUT_FILE] = bg_or_empty(task->stdout_file);
    argv[CHANGE_COUNT] = bg_format(arena, "%zu", task->changes.count);
    const char **next = argv + FIXED_WORDS;
    BG_EACH (change, task->changes)
        *next++ = *change;
    BG_EACH (word, task->argv)
        *next++ = *word;
    return (char **)argv;
}

static bool spawn(const bg_keeper_task *task, pid_t *keeper) {
    bg_arena arena = {0};
    posix_spawn_file_actions_t inherited;
    posix_spawn_file_actions_init(&inherited);
    const int kept[] = {task->output, task->lifeline, task->channel};
    for (size_t i = 0; i < BG_COUNT(kept); i++)
        if (kept[i]) posix_spawn_file_actions_adddup2(&inherited, kept[i], kept[i]);
    int error =
        posix_spawn(keeper, "/proc/self/exe", &inherited, NULL, command_for(&arena, task), environ);
    posix_spawn_file_actions_destroy(&inherited);
    bg_arena_free(&arena);
    return !error;
}

pid_t bg_keeper_start(const bg_keeper_task *task) {
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
    pid_t keeper = -1;
    if (has_entry && usage.ru_maxrss > MAX_FORKED_KIB && spawn(task, &keeper)) return keeper;
    keeper = fork();
    if (keeper == 0) bg_keep(task);
    return keeper;
}
