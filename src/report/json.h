/* The JSON report, cut to what the HTML page draws and with the texts that it shows. */
#ifndef BG_REPORT_JSON_H
#define BG_REPORT_JSON_H

#include "report/report.h"

/* Holds no '<', so that it cannot end the script element that it goes into. */
bg_report_fn bg_report_page_data;

#endif
