#include "functions.h"

#include "base/arena.h"

#include <cupti.h>

#define CALL(name) CUPTI_DRIVER_TRACE_CBID_##name

static const CUpti_CallbackId launch_calls[] = {
    CALL(cuLaunchKernel),   CALL(cuLaunchKernel_ptsz),   CALL(cuLaunchCooperativeKernel),
    CALL(cuLaunchKernelEx), CALL(cuLaunchKernelEx_ptsz), CALL(cuLaunchCooperativeKernel_ptsz)};

void bg_functions_follow(const bg_cupti *cupti, bool launches) {
    const CUpti_CallbackDomain driver = CUPTI_CB_DOMAIN_DRIVER_API;
    cupti->EnableCallback(1, cupti->subscriber, driver, CALL(cuModuleGetFunction));
    for (size_t i = 0; i < BG_COUNT(launch_calls); i++)
        cupti->EnableCallback(launches, cupti->subscriber, driver, launch_calls[i]);
}

void bg_functions_take(CUpti_CallbackId id, const CUpti_CallbackData *call,
                       bg_machine_code *known) {
    if (call->callbackSite != CUPTI_API_EXIT ||
        *(const CUresult *)call->functionReturnValue != CUDA_SUCCESS)
        return;
    const cuModuleGetFunction_params *got = call->functionParams;
    const cuLaunchKernelEx_params *extended = call->functionParams;
    const CUfunction *first = call->functionParams; /* of the other launches' parameters */
    if (id == CALL(cuModuleGetFunction))
        bg_machine_code_bind(known, (uintptr_t)*got->hfunc, got->name);
    else if (id == CALL(cuLaunchKernelEx) || id == CALL(cuLaunchKernelEx_ptsz))
        bg_machine_code_note_launch(known, (uintptr_t)extended->f);
    else
        bg_machine_code_note_launch(known, (uintptr_t)*first);
}
