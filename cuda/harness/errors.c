/* Turning CUDA's errors into messages. */
#include "device.h"

bool bg_cuda_check_(bg_case *c, cudaError_t status, const char *call, const char *file, int line) {
    if (status == cudaSuccess || !bg_ok(c)) return bg_ok(c);
    if (c->device) c->device->first_error = status;
    bg_fail(c, "%s:%d: %s: %s: %s", file, line, call, cudaGetErrorName(status),
            cudaGetErrorString(status));
    return false;
}

bool bg_device_launched(bg_case *c) {
    return bg_cuda_check_(c, cudaGetLastError(), "a launch in this case", c->device->call.loop_file,
                          c->device->call.loop_line);
}

bg_device *bg_device_of(bg_case *c, const char *function) {
    if (!c->device) bg_fail(c, "%s() needs a case registered with bg_cuda_add()", function);
    return bg_ok(c) && !c->ended ? c->device : NULL;
}

bool bg_device_worked(bg_case *c, cudaError_t status) {
    return bg_cuda_check_(c, status, "the work of this loop", c->device->call.loop_file,
                          c->device->call.loop_line);
}

static const char *advice_for(cudaError_t status) {
    if (status >= cudaErrorStreamCaptureUnsupported && status <= cudaErrorStreamCaptureWrongThread)
        return "This work cannot be captured in a graph. Launch it on bg_cuda_stream(c), or "
               "register the case with the BG_STREAM method; if it synchronises or allocates, also "
               "call bg_cuda_synchronises(c).\n" BG_NO_STREAM_ADVICE;
    switch (status) {
    case cudaErrorIllegalAddress:
    case cudaErrorMisalignedAddress:
    case cudaErrorLaunchFailure:
        return "Run the suite with this case's name under compute-sanitizer to find the access.";
    case cudaErrorMemoryAllocation:
        return "The GPU is out of memory. To skip the case on smaller cards, call bg_cuda_needs().";
    case cudaErrorNoKernelImageForDevice:
        return "Add this card to CMAKE_CUDA_ARCHITECTURES.";
    case cudaErrorUnsupportedPtxVersion:
        return "This card has no machine code in the program, and the driver is too old for its "
               "PTX. Add the card to CMAKE_CUDA_ARCHITECTURES, or update the driver to the "
               "toolkit's release.";
    case cudaErrorInsufficientDriver:
    case cudaErrorCallRequiresNewerDriver:
        return "The driver is older than the toolkit that built this program: update it, or build "
               "with an older toolkit.";
    default:
        return NULL;
    }
}

void bg_device_advise(bg_case *c) {
    const bg_device *d = c->device;
    const char *advice = advice_for(d->first_error);
    if (c->run.status == BG_RUN_WRONG && !d->call.written.count && c->family->method <= BG_COLD)
        advice = "If the work changes its own input, declare that memory with bg_cuda_in_place().";
    if (!d->gpu && d->first_error >= cudaErrorIllegalAddress &&
        d->first_error <= cudaErrorLaunchFailure)
        advice = "An earlier case left CUDA unusable in this process: run this case by itself.";
    if (advice && !bg_ok(c))
        c->run.message = bg_format(&c->arena, "%s\n%s", c->run.message, advice);
}
