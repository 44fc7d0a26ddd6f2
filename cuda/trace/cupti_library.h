/* Finding and loading CUPTI, and becoming its subscriber. */
#ifndef BG_TRACE_CUPTI_LIBRARY_H
#define BG_TRACE_CUPTI_LIBRARY_H

#include "base/error.h"

#include <cupti.h> /* only this: before CUDA 12.5, some of its parts have no include guard */

#define BG_CUPTI_CALLS(CALL)                                                                       \
    CALL(GetVersion)                                                                               \
    CALL(GetResultString)                                                                          \
    CALL(GetCallbackName)                                                                          \
    CALL(Subscribe)                                                                                \
    CALL(Finalize)                                                                                 \
    CALL(EnableCallback)                                                                           \
    CALL(ActivitySetAttribute)                                                                     \
    CALL(ActivityRegisterCallbacks)                                                                \
    CALL(ActivityEnable)                                                                           \
    CALL(ActivityDisable)                                                                          \
    CALL(ActivityFlushAll)                                                                         \
    CALL(ActivityGetNextRecord)                                                                    \
    CALL(ActivityGetNumDroppedRecords)

/* NOLINTNEXTLINE(bugprone-macro-parentheses): `name` is a name that this declares */
#define BG_CUPTI_MEMBER(name) __typeof__(cupti##name) *name;

typedef struct {
    BG_CUPTI_CALLS(BG_CUPTI_MEMBER)
    CUpti_SubscriberHandle subscriber;
} bg_cupti;

/* Uses the library that BENCHGATE_CUPTI names. Without that, it takes the first that suits the
 * driver of: one that this process has loaded, one from Python's packages, and the toolkit's. */
bool bg_cupti_open(bg_cupti *cupti, CUpti_CallbackFunc callback, bg_error *err);

#endif
