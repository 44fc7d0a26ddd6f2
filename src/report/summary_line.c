/* A whole job in one line. */
#include "base/text.h"
#include "report/words.h"
#include "store/outcome.h"

const char *bg_accept_all(const bg_result_set *set) {
    const char *command = NULL;
    BG_EACH (result, set->current) {
        if (!result->accept || result->judgement.verdict == BG_PASS) continue;
        command = !command || bg_same(command, result->accept)
                      ? result->accept
                      : "benchgate update --from RESULTS --baselines DIR";
    }
    return command && set->accept ? set->accept : command;
}

static const char *status_text(const bg_results *results) {
    bg_job_status status = bg_job_status_of(results, false);
    if (status != BG_JOB_SKIPPED) return status == BG_JOB_PASSED ? "passed" : "FAILED";
    bool has_passed = false, has_measured = false;
    BG_EACH (result, *results) {
        if (bg_is_open(result) && result->judgement.verdict == BG_UNSURE) return "UNSURE";
        has_passed |= result->outcome == BG_PASSED;
        has_measured |= result->judgement.rows.count > 0;
    }
    return has_passed ? "INCOMPLETE" : has_measured ? "nothing was judged" : "nothing was measured";
}

static void print_count(size_t count, const char *one, const char *many, FILE *out) {
    if (count) fprintf(out, "; %zu %s", count, count == 1 || !many ? one : many);
}

const char *bg_summary_line(bg_arena *arena, const bg_result_set *set) {
    size_t counts[BG_WRONG + 1] = {0}, edits[BG_EDIT_GAIN + 1] = {0};
    size_t quarantined = 0, overruled[2] = {0}, unchecked = 0, renamed = 0, idle = 0;
    BG_EACH (result, set->current) {
        idle += bg_does_no_work(result);
        counts[result->judgement.verdict] += !bg_does_no_work(result);
        quarantined += result->judgement.quarantine != NULL;
        renamed += result->judgement.renamed_from != NULL;
        overruled[result->timed_by != NULL] += bg_is_overruled(result);
        unchecked += result->unchecked && result->judgement.type == BG_BENCHMARK;
    }
    BG_EACH (edit, set->edits)
        edits[edit->kind]++;
    bg_buffer text;
    FILE *out = bg_buffer_open(&text);
    fputs(status_text(&set->current), out);
    if (counts[BG_UNSURE]) fprintf(out, ": %zu unsure", counts[BG_UNSURE]);
    const char *separator = counts[BG_UNSURE] ? ", " : ": ";
    for (int verdict = BG_WRONG; verdict >= 0; verdict--) {
        if (!counts[verdict] || verdict == BG_UNSURE) continue;
        fprintf(out, "%s%zu %s", separator, counts[verdict],
                bg_verdict_words(arena, (bg_verdict)verdict));
        separator = ", ";
    }
    print_count(edits[BG_EDIT_SLOWDOWN], "accepted slowdown", "accepted slowdowns", out);
    print_count(edits[BG_EDIT_LOOSENED], "gate loosened", "gates loosened", out);
    print_count(edits[BG_EDIT_QUARANTINE], "new quarantine", "new quarantines", out);
    print_count(quarantined, "quarantined", NULL, out);
    print_count(overruled[0], "overruled by a second opinion", NULL, out);
    print_count(overruled[1], "overruled by measured time", NULL, out);
    print_count(idle, "test without GPU work", "tests without GPU work", out);
    print_count(renamed, "renamed", NULL, out);
    print_count(unchecked, "unchecked", NULL, out);
    return bg_buffer_close(&text, arena);
}
