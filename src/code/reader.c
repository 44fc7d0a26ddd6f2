#include "code/reader.h"

#include "base/file.h"
#include "base/text.h"
#include "code/excerpt.h"
#include "code/listing.h"
#include "code/tools.h"
#include "process/process.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* More processes at once are for many jobs only, since each takes over 100 MB. */
enum { JOB_KERNELS = 250, MAX_AT_ONCE = 8, JOBS_FOR_EACH_MORE = 6, TIMEOUT_S = 1800 };
enum { MAX_CUBIN_MIB = 2048 };

/* Kernels of one flavour, for one process of nvdisasm. */
typedef struct {
    bg_code_requests requests;
    const char *excerpt, *listing;

    bg_arena arena; /* from its start to its finish */
    bg_excerpt_parts parts;
    bg_counts_list counts;
    bg_table places; /* in `counts`, by the function's address */
    bg_process process;
} job;

static uint64_t key_of(const bg_kernel *kernel) {
    return bg_hash_bytes(bg_hash(kernel->name), kernel->code, strlen(kernel->code));
}

static void keep(bg_code_reader *reader, const bg_kernel *kernel, const double *values,
                 const char *const *sites) {
    bg_table_put(&reader->places, key_of(kernel), reader->known.count);
    bg_traits *kept = BG_PUSH(&reader->arena, reader->known);
    for (bg_trait_id id = 0; id < BG_CLASSES; id++)
        if (values[id] > 0)
            *BG_PUSH(&reader->arena, *kept) = (bg_trait){
                bg_trait_names[id], values[id], bg_copy_optional(&reader->arena, sites[id])};
}

static bool knows(const bg_code_reader *reader, const bg_kernel *kernel) {
    return bg_table_find(&reader->places, key_of(kernel));
}

void bg_code_remember(bg_code_reader *reader, const bg_kernel *kernel) {
    if (!kernel->code || knows(reader, kernel)) return;
    double values[BG_TRAITS] = {0};
    const char *sites[BG_TRAITS] = {0};
    bg_traits_by_id(kernel, values, sites);
    if (values[BG_INSTRUCTIONS] > 0) keep(reader, kernel, values, sites);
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

static void unmap(void *cubin) {
    munmap((void *)((bg_cubin *)cubin)->bytes, ((bg_cubin *)cubin)->length);
}

bool bg_cubin_load(bg_arena *arena, const char *path, bg_cubin *cubin, bg_error *err) {
    int file = bg_file_open(path, MAX_CUBIN_MIB * BG_MIB, err);
    if (file < 0) return false;
    size_t length = (size_t)lseek(file, 0, SEEK_END);
    void *bytes = mmap(NULL, length, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    if (bytes == MAP_FAILED) return BG_FAIL(err, "%s: cannot be read: %s", path, strerror(errno));
    bg_cubin *mapped = bg_arena_alloc(arena, 1, sizeof *mapped);
    bool ok = bg_cubin_read(arena, bytes, length, mapped, err);
    bg_arena_defer(arena, unmap, mapped);
    madvise(bytes, length, MADV_DONTNEED); /* few of them are ever needed again */
    *cubin = *mapped;
    return ok;
}

static void want(job *j, bg_excerpt_part *part, const bg_function *function) {
    if (bg_table_find(&j->places, (uintptr_t)function)) return;
    part->wanted[function - part->cubin->functions.items] = true;
    bg_table_put(&j->places, (uintptr_t)function, j->counts.count);
    *BG_PUSH(&j->arena, j->counts) =
        (bg_counts){function, .name = bg_format(&j->arena, "%s%s", function->symbol, part->suffix)};
}

/* A listing with long chains of inlined lines is larger than any output that we keep. */
static void start_nvdisasm(const bg_code_reader *reader, job *j) {
    j->process = (bg_process){.timeout_s = TIMEOUT_S};
    BG_ADD_WORDS(&j->arena, &j->process.argv, "/bin/sh", "-c", "exec \"$@\" >\"$0\"", j->listing,
                 reader->nvdisasm, "-c", "-gi", "-ndf", j->excerpt);
    (void)bg_process_start(&j->process);
}

static void start(const bg_code_reader *reader, job *j) {
    BG_EACH (request, j->requests) {
        bg_excerpt_part *part = NULL;
        BG_EACH (known, j->parts)
            if (known->cubin == request->cubin) part = known;
        if (!part) {
            part = BG_PUSH(&j->arena, j->parts);
            *part = (bg_excerpt_part){
                request->cubin,
                bg_arena_alloc(&j->arena, request->cubin->functions.count, sizeof(bool)),
                bg_format(&j->arena, "$%zu", j->parts.count)};
        }
        want(j, part, request->function);
        BG_EACH (callee, request->function->callees)
            want(j, part, *callee);
    }
    if (!bg_excerpt_write(&j->parts, j->excerpt)) unlink(j->excerpt);
    start_nvdisasm(reader, j);
}

static bool read_listing(const bg_strings *sources, job *j, bg_error *err) {
    bg_process_end end = bg_process_finish(&j->arena, &j->process);
    FILE *listing = end.failure ? NULL : fopen(j->listing, "re");
    bg_error_set(err, "nvdisasm %s on %s code: %s", end.failure ? end.failure : "left out a kernel",
                 j->requests.items[0].cubin->target, bg_one_line(&j->arena, end.output));
    if (!listing) return false;
    bg_listing_read(&j->arena, listing, sources, &j->counts);
    fclose(listing);
    return true;
}

/* The excerpt is a file that no compiler wrote, so a release of nvdisasm may refuse it. */
static void read_whole_cubins(const bg_code_reader *reader, const bg_strings *sources, job *j,
                              bg_error *err) {
    BG_EACH (part, j->parts) {
        BG_EACH (counts, j->counts) {
            size_t index =
                (size_t)((uintptr_t)counts->function - (uintptr_t)part->cubin->functions.items) /
                sizeof(bg_function);
            counts->name = index < part->cubin->functions.count ? counts->function->symbol : "";
        }
        if (!bg_file_replace(j->excerpt, part->cubin->bytes, part->cubin->length, BG_CACHED, err))
            return;
        start_nvdisasm(reader, j);
        if (!read_listing(sources, j, err)) return;
    }
}

static const bg_class_count *classes_of(const job *j, const bg_function *function) {
    return j->counts.items[*bg_table_find(&j->places, (uintptr_t)function)].classes;
}

/* A kernel is charged with the functions that it calls. */
static bool keep_counts(bg_code_reader *reader, const job *j, const bg_code_request *request) {
    double values[BG_CLASSES];
    const char *sites[BG_CLASSES];
    if (classes_of(j, request->function)[BG_INSTRUCTIONS].count == 0) return false;
    for (bg_trait_id id = 0; id < BG_CLASSES; id++) {
        bg_class_count sum = classes_of(j, request->function)[id];
        BG_EACH (callee, request->function->callees) {
            bg_class_count more = classes_of(j, *callee)[id];
            double count = sum.count + more.count;
            if (id != BG_INSTRUCTIONS && more.weight > sum.weight) sum = more;
            if (id != BG_LOOP_INSTRUCTIONS && id != BG_LINE_INSTRUCTIONS) sum.count = count;
        }
        const char *launch = request->kernel->site;
        values[id] = sum.count;
        sites[id] = sum.site && !sum.is_own && launch ? launch : sum.site;
    }
    keep(reader, request->kernel, values, sites);
    return true;
}

static bool finish(bg_code_reader *reader, const bg_strings *sources, job *j, bg_error *err) {
    bg_error why;
    if (!read_listing(sources, j, &why)) read_whole_cubins(reader, sources, j, &why);
    bool ok = true;
    BG_EACH (request, j->requests)
        ok &= keep_counts(reader, j, request);
    if (!ok) *err = why;
    unlink(j->listing);
    unlink(j->excerpt);
    bg_table_free(&j->places);
    bg_arena_free(&j->arena);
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
            start(reader, &jobs[started]);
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
        if (knows(reader, request->kernel) || bg_table_find(&asked, key)) continue;
        bg_table_put(&asked, key, 1);
        uint64_t flavour = request->cubin->flavour ^ bg_hash(request->cubin->target);
        const uint64_t *open = bg_table_find(&open_jobs, flavour);
        if (!open || !jobs.items || jobs.items[*open].requests.count == JOB_KERNELS) {
            bg_table_put(&open_jobs, flavour, jobs.count);
            (void)BG_PUSH(&passing, jobs);
        }
        job *j = &jobs.items[*bg_table_find(&open_jobs, flavour)];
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
