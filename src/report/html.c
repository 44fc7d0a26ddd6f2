/* One self-contained page: the files in page/, with the JSON report as their data. */
#include "report/json.h"

#include <string.h>

/* The build joins page/ into this, with a marker where the data goes. */
static const unsigned char page[] = {
#include "page.inc"
    0};
static const char MARKER[] = "BENCHGATE_DATA";

void bg_report_html(bg_arena *arena, const bg_result_set *set, FILE *out) {
    const char *text = (const char *)page, *marker = strstr(text, MARKER);
    fwrite(text, 1, (size_t)(marker - text), out);
    bg_report_page_data(arena, set, out);
    fputs(marker + strlen(MARKER), out);
}
