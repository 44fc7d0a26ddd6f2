/* A failure's message travels up to the command, the one place that prints it. */
#ifndef BG_BASE_ERROR_H
#define BG_BASE_ERROR_H

#include <stdbool.h>

typedef struct {
    char message[2048];
} bg_error;

/* The arguments may include the old message. */
void bg_error_set(bg_error *err, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Sets the message and is false, for `return BG_FAIL(err, ...)`. */
#define BG_FAIL(...) (bg_error_set(__VA_ARGS__), false)

#endif
