/* Short labels for kernels, whose demangled names run to hundreds of characters. */
#ifndef BG_DIFF_KERNEL_LABELS_H
#define BG_DIFF_KERNEL_LABELS_H

#include "base/arena.h"

/* A label for each of the names, in their order. Different names get different labels. A label
 * leaves out the parameters, and if it is still long the namespaces, and then those template
 * arguments that tell it from no other. */
bg_strings bg_kernel_labels(bg_arena *arena, const bg_strings *names);

/* The bytes of a name before its template arguments and parameters, which its variants share. */
size_t bg_kernel_stem_length(const char *name);

/* How many characters `text` has. */
size_t bg_width_of(const char *text);

#endif
