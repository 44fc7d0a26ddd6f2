/* Getting the last word in a process that is not ours. */
#ifndef BG_TRACE_ENDINGS_H
#define BG_TRACE_ENDINGS_H

/* Has `finish` called once before this process ends by exit(), by _exit() or by a SIGTERM that it
 * does not handle. Forked workers, as those of Python's multiprocessing, end in the last two ways.
 * A child that this process forks does not call it. Call this once. */
void bg_before_ending(void (*finish)(void));

#endif
