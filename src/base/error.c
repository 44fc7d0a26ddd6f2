#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

void bg_error_set(bg_error *err, const char *format, ...) {
    bg_error next;
    va_list args;
    va_start(args, format);
    vsnprintf(next.message, sizeof next.message, format, args);
    va_end(args);
    *err = next;
}
