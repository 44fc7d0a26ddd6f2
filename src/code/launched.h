/* The traits of the kernels that traced programs launch, JIT ones too. The tracer leaves their
 * cubins in one folder, which every child learns of from BG_CODE_FOLDER.
 *
 *     bg_code_announce(run_folder);                  before any program starts
 *     bg_code_visit visit = bg_code_expect();
 *     ... observe ...
 *     bg_code_collect(arena, &visit, reader, sources, runs, count);
 */
#ifndef BG_CODE_LAUNCHED_H
#define BG_CODE_LAUNCHED_H

#include "code/reader.h"
#include "profile/run.h"

#include <signal.h>

/* Sets the variable, unless our own caller did. Under CTest the folder lies in the `run_folder`;
 * with NULL for that, it exists only during a visit. */
void bg_code_announce(const char *run_folder);

/* During a visit, interrupts wait as they do for a bg_scratch. */
typedef struct {
    sigset_t previous;
    bool made_folder;
} bg_code_visit;
bg_code_visit bg_code_expect(void);

/* Ends the visit. A kernel whose cubin is not there gets no traits, and without nvdisasm it gets
 * only its occupancy. */
void bg_code_collect(bg_arena *arena, const bg_code_visit *visit, bg_code_reader *reader,
                     const bg_strings *sources, bg_run *runs, size_t count);

#endif
