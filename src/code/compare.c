#include "code/compare.h"

#include "base/text.h"
#include "code/traits.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    const bg_kernel *kernel;
    double count[BG_TRAITS];
    const char *site[BG_TRAITS];
} side;

typedef struct {
    bg_arena *arena;
    side old, new;
    bg_code_findings *found;
} comparison;

static side side_of(const bg_kernel *kernel) {
    side s = {.kernel = kernel};
    bg_traits_by_id(kernel, s.count, s.site);
    return s;
}

static double rise(const comparison *c, bg_trait_id id) {
    return c->new.count[id] - c->old.count[id];
}

/* Only an instruction has a line of its own. Anything else gets the kernel's. */
static void add(comparison *c, bg_code_effect effect, const char *topic, bg_trait_id where,
                const char *words) {
    const char *site = c->new.site[where] ? c->new.site[where] : c->new.site[BG_INSTRUCTIONS];
    (void)BG_PUSH(c->arena, c->found->list);
    bg_code_finding *at = &c->found->list.items[c->found->list.count - 1];
    for (; at > c->found->list.items && at[-1].effect > effect; at--)
        at[0] = at[-1];
    *at = (bg_code_finding){effect, topic, words, site};
}

/* A star in the noun stands for the plural's "s". */
static const char *counted(const comparison *c, double count, const char *noun) {
    int before = (int)strcspn(noun, "*");
    return bg_format(c->arena, "%s %.*s%s%s", count > 0 ? bg_format(c->arena, "%.0f", count) : "no",
                     before, noun, count == 1 ? "" : "s", noun[before] ? noun + before + 1 : "");
}

static const char *change(const comparison *c, bg_trait_id id, const char *noun) {
    double old = c->old.count[id];
    return bg_format(c->arena, "%s, where there %s %s", counted(c, c->new.count[id], noun),
                     old == 1 ? "was" : "were",
                     old > 0 ? bg_format(c->arena, "%.0f", old) : "none");
}

static void compare_stack(comparison *c) {
    uint64_t old = c->old.kernel->local_bytes, new = c->new.kernel->local_bytes;
    bool is_array = rise(c, BG_LOCAL_INDEXING) > 0;
    bg_trait_id where = is_array || c->new.count[BG_SPILLS] == 0 ? BG_LOCAL_INDEXING : BG_SPILLS;
    const char *cause = is_array                 ? ": an array is indexed in local memory"
                        : rise(c, BG_CALLS) > 0  ? ""
                        : rise(c, BG_SPILLS) > 0 ? ": registers spill to local memory"
                        : new > old              ? ": spills or a local array"
                                                 : "";
    if (new != old)
        add(c, new > old ? BG_CODE_FAILS : BG_CODE_BETTER, "stack", where,
            bg_format(c->arena, "%" PRIu64 " bytes of stack, where there were %s%s", new,
                      old ? bg_format(c->arena, "%" PRIu64, old) : "none", new > old ? cause : ""));
    /* Unrolling repeats spills without adding any, so their share must grow too. */
    double growth = c->new.count[BG_INSTRUCTIONS] / c->old.count[BG_INSTRUCTIONS];
    if (new == old && rise(c, BG_SPILLS) >= 4 &&
        c->new.count[BG_SPILLS] > 1.25 * growth * c->old.count[BG_SPILLS])
        add(c, BG_CODE_FAILS, "stack", BG_SPILLS, change(c, BG_SPILLS, "spill instruction"));
}

static void compare_occupancy(comparison *c) {
    double old = c->old.count[BG_OCCUPANCY], new = c->new.count[BG_OCCUPANCY];
    if (c->old.count[BG_BLOCK_THREADS] == 0 || c->new.count[BG_BLOCK_THREADS] == 0 || new == old)
        return;
    const bg_kernel *a = c->old.kernel, *b = c->new.kernel;
    const char *limit = bg_format(c->arena, "the block's size (%.0f -> %.0f threads)",
                                  c->old.count[BG_BLOCK_THREADS], c->new.count[BG_BLOCK_THREADS]);
    if (c->new.count[BG_LIMITED_BY_SHARED] > 0)
        limit = bg_format(c->arena, "shared memory (%" PRIu64 " -> %" PRIu64 " bytes a block)",
                          a->shared_bytes, b->shared_bytes);
    else if (c->new.count[BG_LIMITED_BY_REGISTERS] > 0)
        limit = bg_format(c->arena, "registers (%" PRIu64 " -> %" PRIu64 " a thread)", a->registers,
                          b->registers);
    const char *words = bg_format(c->arena, "occupancy %.0f%% -> %.0f%%", old, new);
    /* New launch bounds alone only state how the kernel was launched all along. */
    bool costs_more = b->block || b->registers > a->registers || b->shared_bytes > a->shared_bytes;
    if (new < old)
        add(c, costs_more && new <= 0.7501 * old ? BG_CODE_FAILS : BG_CODE_WORSE, "occupancy",
            BG_INSTRUCTIONS, bg_format(c->arena, "%s, limited by %s", words, limit));
    else
        add(c, BG_CODE_BETTER, "occupancy", BG_INSTRUCTIONS, words);
}

/* An instruction that costs: the first one has this effect, and half as many again are worse. */
static void compare_cost(comparison *c, bg_trait_id id, bg_code_effect first, const char *noun) {
    double old = c->old.count[id], new = c->new.count[id];
    if (new > old &&new >= 1.5 * old)
        add(c, old > 0 ? BG_CODE_WORSE : first, bg_trait_names[id], id, change(c, id, noun));
    else if (old > 0 && new == 0 && first == BG_CODE_FAILS)
        add(c, BG_CODE_BETTER, bg_trait_names[id], id, change(c, id, noun));
}

static void compare_tensor_cores(comparison *c) {
    if ((c->old.count[BG_TENSOR_CORE] == 0) != (c->new.count[BG_TENSOR_CORE] == 0))
        add(c, c->old.count[BG_TENSOR_CORE] > 0 ? BG_CODE_FAILS : BG_CODE_BETTER, "tensor-core",
            BG_TENSOR_CORE, change(c, BG_TENSOR_CORE, "tensor-core instruction"));
}

/* The width that `from` has and `to` gave up for a narrower one, or 0. Accesses that only came or
 * went do not count: all of that width and above must have gone, or half of their bytes moved. */
static unsigned width_lost(const side *from, const side *to, bg_trait_id first, unsigned *narrow) {
    double lost = 0, left = 0;
    for (unsigned wide = BG_WIDTHS - 1; wide > 0; wide--) {
        lost += (from->count[first + wide] - to->count[first + wide]) * (1U << wide);
        left += to->count[first + wide];
        double gained = 0, most = 0;
        for (unsigned w = 0; w < wide; w++) {
            double bytes = (to->count[first + w] - from->count[first + w]) * (1U << w);
            gained += bytes;
            if (bytes > most) most = bytes, *narrow = w;
        }
        if (lost > 0 && gained > 0 && (left == 0 || gained >= lost / 2)) return wide;
    }
    return 0;
}

static int mentions(const char *name, const char *const *types) {
    int count = 0;
    for (; *types; types++)
        for (const char *at = name; (at = strstr(at, *types)); at++)
            count++;
    return count;
}

/* As from float to half, which makes each access narrower and adds none. */
static bool has_smaller_types(const comparison *c) {
    static const char *const small[] = {"half", "Half", "loat16", "fp8",
                                        "fp4",  "char", "short",  NULL};
    static const char *const large[] = {"double", "long*", "long const*", NULL};
    const char *old = c->old.kernel->name, *new = c->new.kernel->name;
    return mentions(new, small) > mentions(old, small) ||
           mentions(new, large) < mentions(old, large);
}

static void compare_widths(comparison *c, bg_trait_id first, const char *noun) {
    unsigned narrow = 0, wide = width_lost(&c->old, &c->new, first, &narrow);
    bool is_lost = wide;
    if (!is_lost) wide = width_lost(&c->new, &c->old, first, &narrow);
    unsigned old = is_lost ? wide : narrow, new = is_lost ? narrow : wide;
    double came = rise(c, first + new), gone = -rise(c, first + old);
    if (!wide || (is_lost && came < 2 * gone && has_smaller_types(c))) return;
    add(c, is_lost ? BG_CODE_FAILS : BG_CODE_BETTER, "width", first + new,
        bg_format(c->arena, "%s global %s: %.0f of %s, in place of %.0f of %s",
                  is_lost ? "narrower" : "wider", noun, came, counted(c, 1U << new, "byte"), gone,
                  counted(c, 1U << old, "byte")));
}

/* Floats are added in shared memory by compare-and-swap, and that still beats global atomics. */
static void compare_atomics(comparison *c) {
    static const struct {
        bg_trait_id id;
        const char *noun;
    } dearer[] = {{BG_SHARED_ATOMICS, "native shared atomic"},
                  {BG_SHARED_SWAPS, "shared compare-and-swap atomic"},
                  {BG_GLOBAL_ATOMICS, "global atomic"},
                  {BG_GLOBAL_SWAPS, "global compare-and-swap atomic"}};
    for (size_t i = BG_COUNT(dearer); i-- > 0;) {
        if (rise(c, dearer[i].id) <= 0) continue;
        size_t gone = i; /* the nearest cheaper one that fell, or else a dearer one */
        do
            gone = (gone + BG_COUNT(dearer) - 1) % BG_COUNT(dearer);
        while (gone != i && rise(c, dearer[gone].id) >= 0);
        if (gone == i)
            add(c, BG_CODE_WORSE, "atomics", dearer[i].id, change(c, dearer[i].id, dearer[i].noun));
        else
            add(c, gone < i ? BG_CODE_FAILS : BG_CODE_BETTER, "atomics", dearer[i].id,
                bg_format(c->arena, "%s, in place of %s",
                          counted(c, rise(c, dearer[i].id), dearer[i].noun),
                          counted(c, -rise(c, dearer[gone].id), dearer[gone].noun)));
    }
}

static void compare_length(comparison *c) {
    double old = c->old.count[BG_LOOP_INSTRUCTIONS], new = c->new.count[BG_LOOP_INSTRUCTIONS];
    if (old > 0 && new >= 1.1 * old)
        add(c, BG_CODE_WORSE, "length", BG_LOOP_INSTRUCTIONS,
            bg_format(c->arena, "a longer loop: %s",
                      change(c, BG_LOOP_INSTRUCTIONS, "instruction")));
    else if (old == 0 && new > 0)
        add(c, BG_CODE_WORSE, "length", BG_LOOP_INSTRUCTIONS,
            bg_format(c->arena, "a new loop of %s", counted(c, new, "instruction")));
    else if (c->new.count[BG_INSTRUCTIONS] >= 1.1 * c->old.count[BG_INSTRUCTIONS])
        add(c, BG_CODE_WORSE, "length",
            rise(c, BG_LINE_INSTRUCTIONS) > 0 ? BG_LINE_INSTRUCTIONS : BG_INSTRUCTIONS,
            change(c, BG_INSTRUCTIONS, "instruction"));
}

/* NVIDIA's libraries are never disassembled, but they name their kernels after what they use. */
static void compare_names(comparison *c) {
    static const char with[] =
        "tensorop|tensor[0-9]|wmma|gmma|nvjet|tf32|[shi](884|1688|16816|8816)",
                      without[] = "simt|ffma|[sdh]gemm|gemv|gemmSN|gemmk1";
    const char *old = c->old.kernel->name, *new = c->new.kernel->name;
    if (!bg_same(old, new) && bg_matches(with, old) && !bg_matches(with, new) &&
        bg_matches(without, new))
        add(c, BG_CODE_WORSE, "tensor-core", BG_TENSOR_CORE,
            "by its name, this kernel uses no tensor cores, and the one that it replaces did");
}

bg_code_findings bg_code_compare(bg_arena *arena, const bg_kernel *old, const bg_kernel *new) {
    bg_code_findings found = {0};
    comparison c = {arena, side_of(old), side_of(new), &found};
    bool is_read = c.old.count[BG_INSTRUCTIONS] > 0 && c.new.count[BG_INSTRUCTIONS] > 0;
    if (is_read) {
        compare_tensor_cores(&c);
        compare_cost(&c, BG_DOUBLES, BG_CODE_FAILS, "double-precision instruction");
        compare_cost(&c, BG_WIDE_DIVISIONS, BG_CODE_FAILS, "call* for 64-bit division or modulo");
        compare_cost(&c, BG_CALLS, BG_CODE_FAILS, "function call");
    } else {
        compare_names(&c);
        memset(c.old.count, 0, BG_CLASSES * sizeof(double));
        memset(c.new.count, 0, BG_CLASSES * sizeof(double));
    }
    if (is_read || !found.list.count) compare_stack(&c); /* or it would hide the real cause */
    compare_atomics(&c);
    compare_widths(&c, BG_LOADS, "loads");
    compare_widths(&c, BG_STORES, "stores");
    compare_occupancy(&c);
    compare_cost(&c, BG_BARRIERS, BG_CODE_WORSE, "barrier");
    /* The length is a cause only where there is no other. */
    bool has_cause = found.list.count && found.list.items[0].effect != BG_CODE_BETTER;
    if (is_read && !has_cause) compare_length(&c);

    BG_EACH (finding, found.list) {
        found.fails |= finding->effect == BG_CODE_FAILS;
        found.is_better |= !found.fails && finding->effect == BG_CODE_BETTER;
        if (is_read && !finding->site && finding->effect != BG_CODE_BETTER)
            found.advice = "compile with -lineinfo to get the source line";
    }
    if (is_read || bg_kernel_code_match(old, new) != BG_CODE_OTHER) return found;
    if (bg_kernel_trait(new, bg_trait_names[BG_INSTRUCTIONS]) > 0)
        found.advice = "the baseline has no counts of this kernel's instructions; once it is "
                       "recorded again, a failure gives the cause";
    else if (c.new.count[BG_BLOCK_THREADS] > 0) /* so its cubin was there */
        found.advice = "nvdisasm is missing or could not read this kernel; to get the cause, "
                       "`pip install --upgrade nvidia-cuda-nvdisasm`";
    return found;
}
