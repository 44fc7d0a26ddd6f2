#include "base/host.h"

#include "base/text.h"

#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

/* What follows the colon on the first line that starts with `key`; for an empty key, line one. */
static const char *field(bg_arena *arena, const char *path, const char *key) {
    FILE *file = fopen(path, "re");
    if (!file) return "";
    const char *value = "";
    char line[512];
    while (fgets(line, sizeof line, file)) {
        if (strncmp(line, key, strlen(key)) != 0) continue;
        const char *colon = strchr(line, ':');
        value = bg_one_line(arena, colon ? colon + 1 : line);
        break;
    }
    fclose(file);
    return value;
}

const char *bg_host_model(bg_arena *arena) {
    const char *model = field(arena, "/proc/cpuinfo", "model name");
    if (*model) return model;
    struct utsname system;
    uname(&system);
    return bg_one_line(arena, bg_format(arena, "%s %s %s", system.machine,
                                        field(arena, "/proc/cpuinfo", "CPU implementer"),
                                        field(arena, "/proc/cpuinfo", "CPU part")));
}

const char *bg_host_card(bg_arena *arena) {
    /* Machines cloned from one image share an id, and many are called localhost: take both. */
    struct utsname system;
    uname(&system);
    return bg_short_hash(
        arena, bg_format(arena, "%s %s", field(arena, "/etc/machine-id", ""), system.nodename));
}

const char *bg_host_governor(bg_arena *arena) {
    return field(arena, "/sys/devices/system/cpu/cpu0/cpufreq/scaling_governor", "");
}

size_t bg_host_cores(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (size_t)CPU_COUNT(&allowed) : 1;
}

bool bg_host_is_busy(void) {
    bg_arena arena = {0};
    const char *line = field(&arena, "/proc/loadavg", ""), *running = strchr(line, '/');
    while (running && running > line && running[-1] != ' ')
        running--;
    long others = running ? strtol(running, NULL, 10) - 1 : 0;
    bg_arena_free(&arena);
    return 4 * others >= 3 * sysconf(_SC_NPROCESSORS_ONLN);
}

size_t bg_host_free_bytes(void) {
    bg_arena arena = {0};
    size_t bytes = strtoul(field(&arena, "/proc/meminfo", "MemAvailable"), NULL, 10) * 1024;
    size_t limit = strtoul(field(&arena, "/sys/fs/cgroup/memory.max", ""), NULL, 10);
    bg_arena_free(&arena);
    return limit && limit < bytes ? limit : bytes;
}
