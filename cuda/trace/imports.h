/* Standing in for a library's function, in a process that has already started. LD_PRELOAD would
 * reach processes that use no GPU too, and programs built with a sanitizer refuse it. */
#ifndef BG_TRACE_IMPORTS_H
#define BG_TRACE_IMPORTS_H

typedef void (*bg_function)(void);

/* Makes the program, and the libraries that it has loaded so far, call `replacement` where they
 * import the function of this name. */
void bg_redirect_imports(const char *name, bg_function replacement);

/* The same for one entry in a loaded object's table of virtual functions. */
void bg_redirect_slot(bg_function *slot, bg_function replacement);

#endif
