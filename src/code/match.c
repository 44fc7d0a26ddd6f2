#include "code/match.h"

#include "base/table.h"
#include "base/text.h"
#include "code/traits.h"

#include <math.h>
#include <string.h>

/* The length of a namespace that says nothing lasting, if one starts here. CUB and Thrust name one
 * after their version and the list of architectures. */
static size_t passing_namespace(const char *at) {
    static const char *const starts[] = {"(anonymous namespace)", "CUB_", "THRUST_", "_V_"};
    for (size_t i = 0; i < BG_COUNT(starts); i++) {
        size_t length = strlen(starts[i]);
        if (strncmp(at, starts[i], length) != 0) continue;
        length += strspn(at + length, "0123456789_SMN");
        if (strncmp(at + length, "::", 2) == 0) return length + 2;
    }
    return 0;
}

/* Where the brackets that close at `last` open; or `last`. */
static size_t opening_of(const char *text, size_t last) {
    int depth = 0;
    for (size_t i = last + 1; i-- > 0;) {
        depth += (text[i] == ')') - (text[i] == '(');
        if (!depth) return i;
    }
    return last;
}

const char *bg_code_short_name(bg_arena *arena, const char *name, bool with_parameters) {
    if (strncmp(name, "void ", strlen("void ")) == 0) name += strlen("void ");
    char *text = bg_copy(arena, name), *to = text;
    for (const char *at = name; *at;) {
        size_t skipped = at == name || strchr(":<( ", at[-1]) ? passing_namespace(at) : 0;
        if (!skipped) *to++ = *at;
        at += skipped ? skipped : 1;
    }
    *to = '\0';
    size_t length = strlen(text);
    if (!with_parameters && length && text[length - 1] == ')' && opening_of(text, length - 1))
        text[opening_of(text, length - 1)] = '\0';
    return text;
}

const char *bg_code_stem(bg_arena *arena, const char *name) {
    name = bg_code_short_name(arena, name, false);
    size_t end = strcspn(name, "<("), start = end;
    while (start && name[start - 1] != ':')
        start--;
    return bg_copy_bytes(arena, name + start, end - start);
}

/* What two cases must share in one pass, from the surest to the loosest. */
typedef enum { BY_NAME_AND_CODE, BY_WHOLE_NAME, BY_SHORT_NAME, BY_CODE, BY_STEM, PASSES } pass;

typedef struct {
    const bg_kernel *kernel;
    const char *short_name;
    double instructions;
    uint64_t keys[PASSES];
    size_t partner, next; /* `next` has the same key in this pass */
} entry;

static uint64_t with_text(uint64_t seed, const char *text) {
    return bg_hash_bytes(seed, text, strlen(text));
}

static entry *entries_of(bg_arena *arena, const bg_code_cases *cases) {
    entry *entries = bg_arena_alloc(arena, cases->count, sizeof *entries);
    for (size_t i = 0; i < cases->count; i++) {
        const bg_code_case *each = &cases->items[i];
        const char *name = bg_code_short_name(arena, each->kernel->name, false);
        const char *code = bg_or_empty(each->kernel->code);
        uint64_t target = bg_hash_bytes(0, each->name, strcspn(each->name, "/"));
        uint64_t whole = with_text(target, bg_code_short_name(arena, each->kernel->name, true));
        entries[i] =
            (entry){each->kernel,
                    name,
                    bg_kernel_trait(each->kernel, bg_trait_names[BG_INSTRUCTIONS]),
                    {with_text(whole, code), whole, with_text(target, name),
                     with_text(target, code), with_text(target, bg_code_stem(arena, name))},
                    BG_NO_MATCH,
                    BG_NO_MATCH};
    }
    return entries;
}

/* The next word of a template's arguments, or 0 at their end. */
static size_t next_word(const char **at) {
    *at += strspn(*at, "<>, ");
    return strcspn(*at, "<>, ");
}

/* A template's instances are one kernel if arguments only came, only went, or only changed. */
static bool may_be_one_instance(const char *a, const char *b) {
    const char *names[] = {a + strcspn(a, "<"), b + strcspn(b, "<")};
    size_t words[2] = {0};
    for (size_t i = 0; i < 2; i++) {
        const char *few = names[i], *many = names[1 - i];
        for (size_t length; (length = next_word(&many)); many += length, words[i]++)
            if (next_word(&few) == length && strncmp(few, many, length) == 0) few += length;
        if (!next_word(&few)) return true;
    }
    return words[0] == words[1];
}

/* In how many arguments the names differ, where one that changed counts for more than one that came
 * or went; and as a fraction, how much the code does. */
static double distance(const entry *old, const entry *new) {
    if (!bg_same(old->kernel->code, new->kernel->code) &&
        !may_be_one_instance(old->short_name, new->short_name))
        return INFINITY;
    const char *a = old->kernel->name, *b = new->kernel->name;
    if (!bg_same(old->short_name, new->short_name)) a = old->short_name, b = new->short_name;
    size_t a_end = strlen(a), b_end = strlen(b), start = 0;
    while (a[start] && a[start] == b[start])
        start++;
    while (a_end > start && b_end > start && a[a_end - 1] == b[b_end - 1])
        a_end--, b_end--;
    size_t commas = 0;
    for (size_t i = start; i < a_end || i < b_end; i++)
        commas += (size_t)(i < a_end && a[i] == ',') + (size_t)(i < b_end && b[i] == ',');
    bool is_changed = commas ? a_end > start && b_end > start : a_end > start || b_end > start;
    double x = old->instructions, y = new->instructions;
    return (double)commas + 2 * is_changed + fabs(x - y) / (x + y + 1);
}

/* The nearest of a chain of entries without a partner. Of equally near ones, the first. */
static size_t nearest(const entry *chain, size_t first, const entry *to, bool chain_is_old) {
    size_t best = BG_NO_MATCH;
    double least = INFINITY;
    for (size_t i = first; i != BG_NO_MATCH && least > 0; i = chain[i].next) {
        if (chain[i].partner != BG_NO_MATCH) continue;
        double d = chain_is_old ? distance(&chain[i], to) : distance(to, &chain[i]);
        if (d < least) least = d, best = i;
    }
    return best;
}

static bg_table chains_of(entry *entries, size_t count, pass by) {
    bg_table firsts = {0};
    for (size_t i = count; i-- > 0;) {
        if (entries[i].partner != BG_NO_MATCH) continue;
        const uint64_t *first = bg_table_find(&firsts, entries[i].keys[by]);
        entries[i].next = first ? *first : BG_NO_MATCH;
        bg_table_put(&firsts, entries[i].keys[by], i);
    }
    return firsts;
}

size_t *bg_code_match_cases(bg_arena *arena, const bg_code_cases *olds, const bg_code_cases *news) {
    bg_arena passing = {0};
    entry *old = entries_of(&passing, olds), *new = entries_of(&passing, news);
    for (pass by = 0; by < PASSES; by++) {
        bg_table old_firsts = chains_of(old, olds->count, by),
                 new_firsts = chains_of(new, news->count, by);
        /* Two are partners if each is the other's nearest. That frees others, so it is repeated. */
        for (bool has_paired = true; has_paired;) {
            has_paired = false;
            for (size_t i = 0; i < olds->count; i++) {
                const uint64_t *first = bg_table_find(&new_firsts, old[i].keys[by]);
                if (old[i].partner != BG_NO_MATCH || !first) continue;
                size_t k = nearest(new, *first, &old[i], false);
                if (k == BG_NO_MATCH ||
                    nearest(old, *bg_table_find(&old_firsts, old[i].keys[by]), &new[k], true) != i)
                    continue;
                old[i].partner = k;
                new[k].partner = i;
                has_paired = true;
            }
        }
        bg_table_free(&old_firsts);
        bg_table_free(&new_firsts);
    }
    size_t *matches = bg_arena_alloc(arena, news->count, sizeof *matches);
    for (size_t i = 0; i < news->count; i++)
        matches[i] = new[i].partner;
    bg_arena_free(&passing);
    return matches;
}
