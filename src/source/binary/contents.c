#include "source/binary/contents.h"

#include "base/demangle.h"
#include "base/file.h"
#include "base/text.h"
#include "code/match.h"
#include "code/reader.h"
#include "code/tools.h"
#include "code/vendor.h"
#include "process/process.h"
#include "protocol/cases.h"

#include <errno.h>
#include <gelf.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TIMEOUT_S = 1800, NAME_BYTES = BG_MAX_NAME_BYTES - 100 };

static bool is_cubin(int file) {
    GElf_Ehdr header;
    (void)elf_version(EV_CURRENT);
    Elf *elf = elf_begin(file, ELF_C_READ, NULL);
    bool is = gelf_getehdr(elf, &header) && header.e_machine == EM_CUDA;
    elf_end(elf);
    return is;
}

static bg_process_end cuobjdump(bg_arena *arena, const char *tool, const char *folder,
                                const char *option, const char *path) {
    bg_process process = {.folder = folder, .timeout_s = TIMEOUT_S};
    BG_ADD_WORDS(arena, &process.argv, tool, option, path);
    return bg_process_run(arena, &process);
}

static int by_number(const void *a, const void *b) {
    return strverscmp(*(const char *const *)a, *(const char *const *)b);
}

/* The file's cubins, in the order in which they were linked. */
static bool extract(bg_arena *arena, const char *path, const bg_scratch *scratch, bg_strings *files,
                    bg_error *err) {
    int file = bg_file_open(path, SIZE_MAX, err);
    if (file < 0) return false;
    bool is_bare = is_cubin(file);
    close(file);
    char *whole = bg_must(realpath(path, NULL));
    bg_arena_defer(arena, free, whole);
    if (bg_is_vendor_library(whole))
        return BG_FAIL(
            err, "%s: this is a library of NVIDIA's, whose licence bars disassembling it", path);
    if (is_bare) {
        *BG_PUSH(arena, *files) = whole;
        return true;
    }
    const char *tool = bg_find_tool(arena, "cuobjdump", err);
    if (!tool) return BG_FAIL(err, "%s: %s", path, err->message);
    /* What is extracted is named after the file, so a name that starts with a dot would hide it. */
    const char *link = bg_format(arena, "%s/file", scratch->folder);
    if (symlink(whole, link) != 0)
        return BG_FAIL(err, "%s: cannot be created: %s", link, strerror(errno));
    bg_process_end end = cuobjdump(arena, tool, scratch->folder, "--extract-elf=all", link);
    if (end.failure && !strstr(end.output, "does not contain device code"))
        return BG_FAIL(err, "%s: %s %s: %s", path, tool, end.failure,
                       bg_one_line(arena, end.output));
    if (!bg_find_files(arena, scratch->folder, ".cubin", files, err)) return false;
    if (files->count) qsort(files->items, files->count, sizeof *files->items, by_number);
    if (files->count) return true;
    if (bg_matches("\\.ptx$", path) ||
        strstr(cuobjdump(arena, tool, scratch->folder, "--list-ptx", link).output, "PTX file "))
        return BG_FAIL(err,
                       "%s: it has only PTX, and no machine code. Build it for a real "
                       "architecture, as with nvcc -arch=sm_90 "
                       "or CMAKE_CUDA_ARCHITECTURES=90",
                       path);
    return BG_FAIL(err,
                   "%s: it has no CUDA machine code. Give the executable, library, object or cubin "
                   "that the kernels are compiled into",
                   path);
}

static int by_name_and_place(const void *a, const void *b) {
    const bg_compiled *x = a, *y = b;
    int order = strcmp(x->name, y->name);
    if (!order) order = strcmp(x->kernel.name, y->kernel.name);
    if (!order) order = (x->cubin > y->cubin) - (x->cubin < y->cubin);
    return order ? order : (x->function > y->function) - (x->function < y->function);
}

static const char *case_name(bg_arena *arena, const bg_compiled *each, bool with_parameters) {
    const char *name = bg_code_short_name(arena, each->kernel.name, with_parameters);
    if (strlen(name) > NAME_BYTES)
        name = bg_format(arena, "%s... #%s", bg_clean_bytes(arena, name, NAME_BYTES),
                         bg_short_hash(arena, name));
    return bg_format(arena, "%s/%s", each->cubin->target, name);
}

/* Overloads are told apart by their parameters, and static kernels of one name by a number. */
static void name_cases(bg_arena *arena, bg_binary *binary) {
    bg_compiled *all = binary->kernels.items;
    size_t count = binary->kernels.count;
    for (int round = 0; round < 2; round++) {
        qsort(all, count, sizeof *all, by_name_and_place);
        for (size_t first = 0, end = 0; first < count; first = end) {
            while (end < count && bg_same(all[end].name, all[first].name))
                end++;
            bool are_overloads =
                !round && !bg_same(all[first].kernel.name, all[end - 1].kernel.name);
            for (size_t i = first; i < end; i++) {
                if (are_overloads) all[i].name = case_name(arena, &all[i], true);
                if (round && i > first)
                    all[i].name = bg_format(arena, "%s #%zu", all[i].name, i - first + 1);
            }
        }
    }
    qsort(all, count, sizeof *all, by_name_and_place);
}

/* Not all of a library's cubins show by their names, but they share a compiler that was never
 * released. Older cubins give only its first two numbers. */
static void mark_vendors(const bg_cubin *cubins, size_t count, bool *is_vendor) {
    bg_table compilers = {0};
    for (size_t i = 0; i < count; i++) {
        const char *compiler = bg_or_empty(cubins[i].compiler);
        is_vendor[i] = bg_is_vendor_cubin(&cubins[i]);
        if (is_vendor[i] && strchr(compiler, '.') != strrchr(compiler, '.'))
            bg_table_put(&compilers, bg_hash(compiler), 1);
    }
    for (size_t i = 0; i < count; i++)
        is_vendor[i] |= !cubins[i].has_lines &&
                        bg_table_find(&compilers, bg_hash(bg_or_empty(cubins[i].compiler)));
    bg_table_free(&compilers);
}

static void add_kernels(bg_arena *arena, const bg_cubin *cubins, size_t count, bg_binary *binary) {
    bool *is_vendor = bg_arena_alloc(arena, count, sizeof *is_vendor);
    mark_vendors(cubins, count, is_vendor);
    bg_table seen = {0};
    for (size_t i = 0; i < count; i++) {
        BG_EACH (function, cubins[i].functions) {
            binary->vendor_kernels += function->is_kernel && is_vendor[i];
            if (!function->is_kernel || is_vendor[i]) continue;
            bg_compiled each = {.cubin = &cubins[i], .function = function};
            each.kernel = (bg_kernel){.name = bg_kernel_name(arena, function->symbol),
                                      .code = bg_format(arena, BG_CODE_FORMAT, function->code),
                                      .registers = function->registers,
                                      .shared_bytes = function->shared_bytes,
                                      .local_bytes = function->stack_bytes,
                                      .launches = 1};
            each.name = case_name(arena, &each, false);
            /* A template is compiled in each file that uses it. */
            uint64_t key =
                bg_hash(each.kernel.name) ^ function->code ^ 3 * bg_hash(cubins[i].target);
            if (!bg_table_find(&seen, key)) *BG_PUSH(arena, binary->kernels) = each;
            bg_table_put(&seen, key, 1);
        }
    }
    bg_table_free(&seen);
}

bool bg_binary_read(bg_arena *arena, const char *path, bg_binary *binary, bg_error *err) {
    bg_scratch scratch;
    bg_strings files = {0};
    if (!bg_scratch_open(arena, &scratch, err)) return false;
    bool ok = extract(arena, path, &scratch, &files, err);
    bg_cubin *cubins = bg_arena_alloc(arena, files.count, sizeof *cubins);
    for (size_t i = 0; ok && i < files.count; i++)
        ok = bg_cubin_load(arena, files.items[i], &cubins[i], err) ||
             BG_FAIL(err, "%s: %s", path, err->message);
    bg_scratch_close(&scratch);
    if (!ok) return false;
    *binary = (bg_binary){0};
    add_kernels(arena, cubins, files.count, binary);
    if (!binary->kernels.count && binary->vendor_kernels)
        return BG_FAIL(err,
                       "%s: its kernels seem to be of NVIDIA's libraries, whose licence bars "
                       "disassembling them. "
                       "If some are your own, compile those with -lineinfo",
                       path);
    if (!binary->kernels.count)
        return BG_FAIL(err,
                       "%s: it has no machine code of any kernel. Check that it is built for a "
                       "real architecture, and not only as PTX",
                       path);
    name_cases(arena, binary);
    return true;
}
