/* NVIDIA's own libraries, whose licence bars disassembling them. */
#ifndef BG_CODE_VENDOR_H
#define BG_CODE_VENDOR_H

#include "code/cubin.h"

/* By the file's name. */
bool bg_is_vendor_library(const char *path);

/* By the kernels' names, for a library that is linked into a program. */
bool bg_is_vendor_cubin(const bg_cubin *cubin);

/* What linking adds to a project's own cubin if a kernel launches others. */
bool bg_is_device_runtime(const char *symbol);

#endif
