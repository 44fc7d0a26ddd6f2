#include "code/reader.h"

#include "base/file.h"
#include "base/text.h"
#include "code/excerpt.h"
#include "code/listing.h"
#include "code/tools.h"
#include "process/process.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* One nvdisasm takes half a second to start, and about 150 MB. */
enum { JOB_KERNELS = 500, MAX_AT_ONCE = 8, JOBS_FOR_EACH_MORE = 12, TIMEOUT_S = 1800 };
enum { FEW_KERNELS = 32, MAX_CUBIN_MIB = 2048 };

/* Kernels of one cubin, for one process of nvdisasm. */
typedef struct {
    bg_code_requests requests;
    bg_process process;
    const char *excerpt, *listing;
    bool is_excerpt;
} job;

static uint64_t key_of(const bg_kernel *kernel) {
    return bg_hash_bytes(bg_hash(kernel->name), kernel->code, strlen(kernel->code));
}

static void keep(bg_code_reader *reader, const bg_kernel *kernel, const bg_trait *classes) {
    bg_table_put(&reader->places, key_of(kernel), reader->known.count);
    bg_traits *kept = BG_PUSH(&reader->arena, reader->known);
    for (bg_trait_id id = 0; id < BG_CLASSES; id++)
        if (classes[id].value > 0)
            *BG_PUSH(&reader->arena, *kept) =
                (bg_trait){bg_trait_names[id], classes[id].value,
                           bg_copy_optional(&reader->arena, classes[id].site)};
}

bool bg_code_knows(const bg_code_reader *reader, const bg_kernel *kernel) {
    return bg_table_find(&reader->places, key_of(kernel));
}

void bg_code_remember(bg_code_reader *reader, const bg_kernel *kernel) {
    if (!kernel->code || bg_code_knows(reader, kernel)) return;
    bg_trait classes[BG_CLASSES];
    for (bg_trait_id id = 0; id < BG_CLASSES; id++)
        classes[id] = bg_trait_of(kernel, id);
    if (classes[BG_INSTRUCTIONS].value > 0) keep(reader, kernel, classes);
}

void bg_code_reader_free(bg_code_reader *reader) {
    bg_table_free(&reader->places);
    bg_arena_free(&reader->arena);
    *reader = (bg_code_reader){0};
}

bool bg_code_can_read(bg_code_reader *reader, bg_error *err) {
    if (!reader->nvdisasm && !reader->no_nvdisasm) {
        reader->nvdisasm = bg_find_tool(&reader->arena, "nvdisasm", err);
        if (!reader->nvdisasm) reader->no_nvdisasm = bg_copy(&reader->arena, err->message);
    }
    return reader->nvdisasm || BG_FAIL(err, "%s", reader->no_nvdisasm);
}

bool bg_cubin_load(bg_arena *arena, const char *path, bg_cubin *cubin, bg_error *err) {
    bg_arena passing = {0};
    size_t length = 0;
    const char *bytes = bg_file_read(&passing, path, MAX_CUBIN_MIB * BG_MIB, &length, err);
    bool ok = bytes && bg_cubin_read(arena, bytes, length, cubin, err);
    bg_arena_free(&passing);
    return ok;
}

static void start(bg_arena *arena, const char *nvdisasm, job *j, bool may_excerpt) {
    const bg_cubin *cubin = j->requests.items[0].cubin;
    bool *wanted = bg_arena_alloc(arena, cubin->functions.count, sizeof *wanted);
    BG_EACH (request, j->requests) {
        wanted[request->function - cubin->functions.items] = true;
        BG_EACH (callee, request->function->callees)
            wanted[*callee - cubin->functions.items] = true;
    }
    bg_buffer text;
    FILE *indexes = bg_buffer_open(&text);
    for (size_t i = 0; i < cubin->functions.count; i++)
        if (wanted[i]) fprintf(indexes, ",%zu", cubin->functions.items[i].symbol_index);
    const char *path = j->requests.items[0].path;
    bg_error ignored;
    j->is_excerpt = may_excerpt && cubin->functions.count > j->requests.count + FEW_KERNELS &&
                    bg_excerpt_write(path, cubin, wanted, j->excerpt, &ignored);
    /* A listing with long chains of inlined lines is larger than any output that we keep. */
    j->process = (bg_process){.timeout_s = TIMEOUT_S};
    BG_ADD_WORDS(arena, &j->process.argv, "/bin/sh", "-c", "exec \"$@\" >\"$0\"", j->listing,
                 nvdisasm, "-c", "-gi", "-fun", bg_buffer_close(&text, arena) + 1,
                 j->is_excerpt ? j->excerpt : path);
    (void)bg_process_start(&j->process);
}

/* A kernel is charged with the functions that it calls. */
static void keep_counts(bg_code_reader *reader, const bg_code_request *request,
                        const bg_counts *all) {
    const bg_function *first = request->cubin->functions.items;
    bg_trait classes[BG_CLASSES];
    for (bg_trait_id id = 0; id < BG_CLASSES; id++) {
        bg_class_count sum = all[request->function - first].classes[id];
        BG_EACH (callee, request->function->callees) {
            bg_class_count more = all[*callee - first].classes[id];
            double count = sum.count + more.count;
            if (id != BG_INSTRUCTIONS && more.weight > sum.weight) sum = more;
            if (id != BG_LOOP_INSTRUCTIONS && id != BG_LINE_INSTRUCTIONS) sum.count = count;
        }
        const char *launch = request->kernel->site;
        classes[id] =
            (bg_trait){NULL, sum.count, sum.site && !sum.is_own && launch ? launch : sum.site};
    }
    keep(reader, request->kernel, classes);
}

static bool finish(bg_code_reader *reader, const bg_strings *sources, job *j, bg_error *err) {
    bg_arena arena = {0};
    const bg_cubin *cubin = j->requests.items[0].cubin;
    bg_process_end end = bg_process_finish(&arena, &j->process);
    if (end.failure && j->is_excerpt) { /* such as of a kernel that launches one of the others */
        start(&arena, reader->nvdisasm, j, false);
        end = bg_process_finish(&arena, &j->process);
    }
    FILE *listing = end.failure ? NULL : fopen(j->listing, "re");
    bg_counts *counts = bg_arena_alloc(&arena, cubin->functions.count, sizeof *counts);
    if (listing) {
        bg_listing_read(&arena, listing, cubin, sources, counts);
        fclose(listing);
    }
    bool ok = true;
    BG_EACH (request, j->requests) {
        if (counts[request->function - cubin->functions.items].classes[BG_INSTRUCTIONS].count > 0)
            keep_counts(reader, request, counts);
        else if (ok)
            ok = BG_FAIL(err, "nvdisasm %s on %s code: %s",
                         end.failure ? end.failure : "listed nothing", cubin->target,
                         bg_one_line(&arena, end.output));
    }
    unlink(j->listing);
    unlink(j->excerpt);
    bg_arena_free(&arena);
    return ok;
}

static bool run_jobs(bg_arena *arena, bg_code_reader *reader, const bg_strings *sources, job *jobs,
                     size_t count, bg_error *err) {
    bg_scratch scratch;
    if (!bg_code_can_read(reader, err) || !bg_scratch_open(arena, &scratch, err)) return false;
    size_t at_once = 2 + count / JOBS_FOR_EACH_MORE, cores = (size_t)sysconf(_SC_NPROCESSORS_ONLN);
    if (at_once > MAX_AT_ONCE) at_once = MAX_AT_ONCE;
    if (at_once > cores) at_once = cores;
    bool ok = true;
    bg_error_set(err, "nvdisasm was interrupted");
    size_t started = 0;
    for (size_t done = 0; done < count; done++) {
        for (; started < count && started < done + at_once && !bg_interrupted(); started++) {
            jobs[started].excerpt = bg_format(arena, "%s%zu.cubin", scratch.file, started);
            jobs[started].listing = bg_format(arena, "%s%zu.txt", scratch.file, started);
            start(arena, reader->nvdisasm, &jobs[started], true);
        }
        ok &= done < started && finish(reader, sources, &jobs[done], err);
    }
    bg_scratch_close(&scratch);
    return ok;
}

bool bg_code_read(bg_arena *arena, bg_code_reader *reader, const bg_strings *sources,
                  const bg_code_requests *requests, bg_error *err) {
    bg_arena passing = {0};
    BG_LIST(job) jobs = {0};
    bg_table asked = {0}, open_jobs = {0};
    BG_EACH (request, *requests) {
        uint64_t key = key_of(request->kernel);
        if (bg_code_knows(reader, request->kernel) || bg_table_find(&asked, key)) continue;
        bg_table_put(&asked, key, 1);
        const uint64_t *open = bg_table_find(&open_jobs, (uintptr_t)request->cubin);
        if (!open || !jobs.items || jobs.items[*open].requests.count == JOB_KERNELS) {
            bg_table_put(&open_jobs, (uintptr_t)request->cubin, jobs.count);
            (void)BG_PUSH(&passing, jobs);
        }
        job *j = &jobs.items[*bg_table_find(&open_jobs, (uintptr_t)request->cubin)];
        *BG_PUSH(&passing, j->requests) = *request;
    }
    bool ok = !jobs.count || run_jobs(&passing, reader, sources, jobs.items, jobs.count, err);
    BG_EACH (request, *requests) {
        const uint64_t *place = bg_table_find(&reader->places, key_of(request->kernel));
        if (!place) continue;
        BG_EACH (trait, reader->known.items[*place])
            *BG_PUSH(arena, request->kernel->traits) =
                (bg_trait){trait->name, trait->value, bg_copy_optional(arena, trait->site)};
    }
    bg_table_free(&asked);
    bg_table_free(&open_jobs);
    bg_arena_free(&passing);
    return ok;
}
