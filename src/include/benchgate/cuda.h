/* Cases that run on the first visible CUDA device. Valid C11, C++11 and CUDA C++. */
#ifndef BENCHGATE_CUDA_H
#define BENCHGATE_CUDA_H

#include <benchgate/benchgate.h>
#include <cuda_runtime_api.h>

#ifdef __cplusplus
extern "C" {
#endif

/* As bg_add() and bg_measure(), with any method. Without a device the case is not started. */
bg_family *bg_cuda_add(bg_suite *suite, const char *name, bg_case_fn run, bg_method method);
bg_case *bg_cuda_measure(bg_case_fn run, bg_method method, size_t size, const void *user);

/* Starts CUDA with one hardware queue, which is quicker. Streams then no longer overlap, so use
 * it only for work on one stream. */
void bg_cuda_one_queue(bg_family *family);

/* For a program that uses CUDA before its first case. Call it before that use, so that the record
 * of the work has the code of every kernel, and the program's own load on the card is not taken
 * for another's. It does not start CUDA. */
void bg_cuda_attach(void);

/* Makes the call, and fails the case with "file:line: call: name: description" unless it gives
 * cudaSuccess. Returns bg_ok(). */
#define BG_CUDA(c, call) bg_cuda_check_(c, call, #call, __FILE__, __LINE__)
bool bg_cuda_check_(bg_case *c, cudaError_t status, const char *call, const char *file, int line);

/* bg_next(), naming this line if a launch in the loop failed. */
#define bg_cuda_next(c) bg_cuda_next_(c, __FILE__, __LINE__)
bool bg_cuda_next_(bg_case *c, const char *file, int line);

/* ---- Streams. Set them up before the loop; they stay yours and must outlive it. ---- */

/* Where the case must launch its work. */
cudaStream_t bg_cuda_stream(bg_case *c);

/* Replaces that stream. The default stream, 0, cannot be captured: use BG_STREAM with it. */
void bg_cuda_use_stream(bg_case *c, cudaStream_t stream);

/* Names another stream that the work uses. It starts with each pass, which waits for it. */
void bg_cuda_join(bg_case *c, cudaStream_t side);

/* For BG_STREAM and BG_COLD: the work waits for the device or allocates, so the stream must not
 * be held while it is queued. The time then includes the host's launch delay. */
void bg_cuda_synchronises(bg_case *c);

/* ---- Device memory, freed with the case. Not for timed passes. ---- */

/* Ends the case as unsupported if the card has less memory in all. Returns bg_ok(). */
bool bg_cuda_needs(bg_case *c, size_t bytes);

void *bg_cuda_alloc(bg_case *c, size_t bytes); /* zeroed */

/* As bg_output(), and poisoned again just before the checked pass. */
void *bg_cuda_output(bg_case *c, size_t bytes);

/* The values of bg_input() and bg_random(), made on the device. */
void *bg_cuda_input(bg_case *c, bg_type type, size_t count, bg_distribution values);
void *bg_cuda_random(bg_case *c, bg_type type, size_t count);
float *bg_cuda_random_f32(bg_case *c, size_t count);

/* Copies to new device memory, and to new host memory once the device is idle. */
void *bg_cuda_to_device(bg_case *c, const void *host, size_t bytes);
void *bg_cuda_to_host(bg_case *c, const void *device, size_t bytes);

/* Declares memory that the work changes. What it holds when the loop starts is put back before
 * every pass, outside the timed span. */
void bg_cuda_in_place(bg_case *c, void *device, size_t bytes);

/* bg_expect_close() for floats with bg_close(tolerance). */
bool bg_cuda_expect_close_f32(bg_case *c, const float *got, const float *want, size_t count,
                              double tolerance);
bool bg_cuda_expect_close_f32_at_(const char *site, bg_case *c, const float *got, const float *want,
                                  size_t count, double tolerance);
#define bg_cuda_expect_close_f32(...)                                                              \
    bg_cuda_expect_close_f32_at_(BG_SITE_("bg_cuda_expect_close_f32", #__VA_ARGS__), __VA_ARGS__)

/* As bg_measure_(). */
bg_case *bg_cuda_measure_(void (*call)(bg_case *, bg_case_fn), bg_case_fn run, bg_method method,
                          size_t size, const void *user);
#ifdef __cpp_exceptions
static inline bg_case *bg_cuda_measure_catching_(bg_case_fn run, bg_method method, size_t size,
                                                 const void *user) {
    return bg_cuda_measure_(bg_call_, run, method, size, user);
}
#define bg_cuda_measure bg_cuda_measure_catching_
#endif

#ifdef __cplusplus
}
#endif
#endif
