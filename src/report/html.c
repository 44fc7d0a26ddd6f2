/* One self-contained page: the files in page/, with the JSON report as their data. */
#include "report/report.h"

#include <string.h>

/* The build joins page/ into this, with a marker where the data goes. */
static const unsigned char page[] = {
#include "page.inc"
    0};
static const char MARKER[] = "BENCHGATE_DATA";

void bg_report_html(bg_arena *arena, const bg_result_set *set, FILE *out) {
    const char *text = (const char *)page, *marker = strstr(text, MARKER);
    bg_buffer json;
    bg_report_json(arena, set, bg_buffer_open(&json));
    fwrite(text, 1, (size_t)(marker - text), out);
    /* A '<' is only ever inside a string, where it could end the script element. */
    for (const char *at = bg_buffer_close(&json, arena); *at;) {
        at += fwrite(at, 1, strcspn(at, "<"), out);
        if (*at && *at++ == '<') fputs("\\u003c", out);
    }
    fputs(marker + strlen(MARKER), out);
}
