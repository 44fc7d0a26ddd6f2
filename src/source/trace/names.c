#include "source/trace/names.h"

#include "base/demangle.h"

void bg_demangle_work(bg_arena *arena, bg_work *work) {
    BG_EACH (kernel, work->kernels)
        kernel->name = bg_kernel_name(arena, kernel->name);
    bg_work_normalise(work);
}
