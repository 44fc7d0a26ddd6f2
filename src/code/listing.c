#include "code/listing.h"

#include "base/table.h"
#include "base/text.h"
#include "protocol/own.h"

#include <stdlib.h>
#include <string.h>

enum { LOOP_WEIGHT = 8 };

typedef struct {
    const char *site;
    bool is_own;
} place;

typedef struct {
    bg_trait_id class; /* BG_INSTRUCTIONS if it has no other */
    size_t place;
    int loops_begun, loops_ended;
} instruction;

typedef struct {
    bg_arena *arena, passing;
    const bg_strings *sources;
    BG_LIST(place) places; /* the first is nowhere */
    bg_table known_places, labels;

    bg_counts *counts; /* of the function that is being read, or NULL */
    BG_LIST(instruction) text;
    size_t place, longest_start, longest;
    bool is_in_chain, is_in_routine;
} parser;

static bool starts(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* What the compiler adds by itself, such as the slow path of a division. */
static bool is_routine(const char *text) {
    for (const char *at = text; (at = strstr(at, "__")); at++)
        if (at > text && strchr("$( \t", at[-1]) &&
            (starts(at, "__cuda_") || starts(at, "__internal_")))
            return true;
    return false;
}

static bool has_part(const char *parts, const char *part) {
    for (const char *at = parts; (at = strstr(at, part)); at++)
        if (!at[strlen(part)] || at[strlen(part)] == '.') return true;
    return false;
}

static bg_trait_id by_width(bg_trait_id first, const char *parts) {
    static const char *const sizes[BG_WIDTHS][2] = {{".U8", ".S8"}, {".U16", ".S16"}, {0},
                                                    {".64"},        {".128"},         {".256"}};
    for (unsigned w = 0; w < BG_WIDTHS; w++)
        for (size_t i = 0; i < 2; i++)
            if (sizes[w][i] && has_part(parts, sizes[w][i])) return first + w;
    return first + 2;
}

/* `parts` is what follows the name in "LDG.E.128". */
static bg_trait_id class_of(const char *name, const char *parts, const char *operands) {
    /* LD and ST take any address, which is global in most cases. */
    if (bg_is_among(name, "LDG LDGSTS LD")) return by_width(BG_LOADS, parts);
    if (bg_is_among(name, "STG ST")) return by_width(BG_STORES, parts);
    if (bg_is_among(name, "LDL STL")) /* R1 is the stack pointer */
        return strstr(operands, "[R1]") || strstr(operands, "[R1+") ? BG_SPILLS : BG_LOCAL_INDEXING;
    if (strstr(name, "MMA")) return BG_TENSOR_CORE;
    if (bg_is_among(name, "DADD DMUL DFMA DSETP DMNMX") ||
        (bg_is_among(name, "F2F F2I I2F FRND MUFU") &&
         (strstr(parts, "F64") || strstr(parts, "64H"))))
        return BG_DOUBLES;
    if (bg_is_among(name, "ATOM ATOMG RED REDG"))
        return strstr(parts, ".CAS") ? BG_GLOBAL_SWAPS : BG_GLOBAL_ATOMICS;
    if (bg_same(name, "ATOMS")) return strstr(parts, ".CAS") ? BG_SHARED_SWAPS : BG_SHARED_ATOMICS;
    if (bg_same(name, "BAR")) return BG_BARRIERS;
    if (!bg_is_among(name, "CALL CAL JCAL") || strstr(operands, "`(.L")) return BG_INSTRUCTIONS;
    if (!is_routine(operands)) return BG_CALLS;
    bool divides = strstr(operands, "_div_") || strstr(operands, "_rem_");
    return divides && (strstr(operands, "_s64") || strstr(operands, "_u64")) ? BG_WIDE_DIVISIONS
                                                                             : BG_INSTRUCTIONS;
}

/* A loop ends in a conditional branch backwards. */
static void note_branch(parser *p, const char *operands) {
    const char *label = strstr(operands, "`(");
    const uint64_t *start =
        label ? bg_table_find(&p->labels, bg_hash_bytes(0, label + 2, strcspn(label + 2, ")")))
              : NULL;
    if (!start || *start >= p->text.count) return;
    p->text.items[*start].loops_begun++;
    p->text.items[p->text.count - 1].loops_ended++;
    if (p->text.count - *start <= p->longest) return;
    p->longest = p->text.count - *start;
    p->longest_start = *start;
}

/* Such as: 00e0 in a comment, and then "@!P0 LDG.E.64 R2, desc[UR4][R2.64] ;" */
static void read_instruction(parser *p, char *line) {
    char *rest = NULL;
    size_t offset = strtoul(line + 2, &rest, 16);
    p->is_in_chain = false;
    if (!starts(rest, "*/") || p->is_in_routine) return;
    rest += 2 + strspn(rest + 2, " \t{");
    bool is_conditional = *rest == '@';
    if (is_conditional) rest += strcspn(rest, " ");
    rest += strspn(rest, " ");
    char *parts = strsep(&rest, " ;\n"), name[16] = "";
    size_t length = strcspn(parts, ".");
    memcpy(name, parts, length < sizeof name ? length : 0);
    if (!rest || bg_same(name, "NOP")) return;
    bg_trait_id class = class_of(name, parts + length, rest);
    BG_EACH (call, p->counts->function->asserts) /* which only a failure reaches */
        if (*call == offset) class = BG_INSTRUCTIONS;
    *BG_PUSH(&p->passing, p->text) = (instruction){.class = class, .place = p->place};
    if (bg_same(name, "BRA") && (is_conditional || strstr(rest, "UP"))) note_branch(p, rest);
}

/* One line for each frame, innermost first: //## File "a.cuh", line 84 inlined at "k.cu", line 15
 */
static void read_frame(parser *p, char *path) {
    char *end = strstr(path, "\", line ");
    if (!end || (p->is_in_chain && p->places.items[p->place].is_own)) return;
    p->is_in_chain = true;
    unsigned long line = strtoul(end + strlen("\", line "), NULL, 10);
    *end = '\0';
    uint64_t key = bg_hash_bytes(line, path, strlen(path));
    if (!bg_table_find(&p->known_places, key)) {
        /* NVRTC and CuPy make up such names for source that is a string. */
        bool is_string = bg_matches("(^|/)default_program$|\\.(cubin|ptx)\\.cu$", path);
        const char *own = is_string ? NULL : bg_own_path(p->arena, p->sources, path);
        const char *site = bg_format(p->arena, "%s:%lu", own ? own : basename(path), line);
        bg_table_put(&p->known_places, key, p->places.count);
        *BG_PUSH(p->arena, p->places) = (place){bg_one_line(p->arena, site), own};
    }
    p->place = *bg_table_find(&p->known_places, key);
}

static void tally(const parser *p, bg_table *weights, bg_counts *counts, bg_trait_id class,
                  size_t at, uint64_t weight) {
    uint64_t key = at * BG_CLASSES + class;
    const uint64_t *before = bg_table_find(weights, key);
    if (before) weight += *before;
    bg_table_put(weights, key, weight);
    bg_class_count *sum = &counts->classes[class];
    sum->count++;
    const place *where = &p->places.items[at];
    if (at && (double)weight > sum->weight)
        *sum = (bg_class_count){sum->count, (double)weight, where->site, where->is_own};
}

static void end_function(parser *p) {
    bg_counts *counts = p->counts;
    bg_table weights = {0};
    int depth = 0;
    for (size_t i = 0; i < p->text.count; i++) {
        const instruction *each = &p->text.items[i];
        depth += each->loops_begun;
        /* The site of the instructions as a whole is where the function starts. */
        tally(p, &weights, counts, BG_INSTRUCTIONS, each->place,
              !counts->classes[BG_INSTRUCTIONS].site);
        tally(p, &weights, counts, BG_LINE_INSTRUCTIONS, each->place, 1);
        if (each->class != BG_INSTRUCTIONS)
            tally(p, &weights, counts, each->class, each->place, depth ? LOOP_WEIGHT : 1);
        if (i - p->longest_start < p->longest)
            tally(p, &weights, counts, BG_LOOP_INSTRUCTIONS, each->place, 1);
        depth -= each->loops_ended;
    }
    counts->classes[BG_LINE_INSTRUCTIONS].count = counts->classes[BG_LINE_INSTRUCTIONS].weight;
    bg_table_free(&weights);
    bg_table_free(&p->labels);
    bg_arena_free(&p->passing);
    *p = (parser){p->arena, .sources = p->sources, .places = p->places,
                  .known_places = p->known_places};
}

void bg_listing_read(bg_arena *arena, FILE *listing, const bg_strings *sources,
                     bg_counts_list *all) {
    parser p = {arena, .sources = sources};
    *BG_PUSH(arena, p.places) = (place){0};
    bg_table functions = {0};
    for (size_t i = 0; i < all->count; i++)
        bg_table_put(&functions, bg_hash(all->items[i].name), i);
    char *buffer = NULL;
    for (size_t size = 0; getline(&buffer, &size, listing) > 0;) {
        char *line = buffer + strspn(buffer, " \t"), *symbol = NULL;
        if (starts(line, ".section\t") || starts(line, ".section ")) {
            if (p.counts) end_function(&p);
            if (!(symbol = strstr(line, ".text."))) continue;
            symbol += strlen(".text.");
            const uint64_t *index = bg_table_find(&functions, bg_hash(strsep(&symbol, ",\"")));
            p.counts = index ? &all->items[*index] : NULL;
        } else if (!p.counts) {
            continue;
        } else if (starts(line, "/*")) {
            read_instruction(&p, line);
        } else if (starts(line, "//## File \"")) {
            read_frame(&p, line + strlen("//## File \""));
        } else if (starts(line, ".L")) {
            bg_table_put(&p.labels, bg_hash_bytes(0, line, strcspn(line, ":")), p.text.count);
        } else if (starts(line, ".type")) {
            p.is_in_routine = is_routine(line);
        }
    }
    if (p.counts) end_function(&p);
    free(buffer);
    bg_table_free(&functions);
    bg_table_free(&p.known_places);
}
