/* Mistakes in a CUDA case and faults of the machine, each with a message that names the fix. */
#include "doubling.h"

#include <stdlib.h>

static void on_other(doubling *d) {
    launch_on(d, d->other);
}

static void partly_on_other(doubling *d) {
    on_other(d);
    fake_launch(bg_cuda_stream(d->c), (fake_kernel){.name = "idle", .ns = 1000});
}

static void on_default(doubling *d) {
    launch_on(d, NULL);
}

static void name_default(doubling *d) {
    bg_cuda_use_stream(d->c, NULL);
}

static void calls_malloc(doubling *d) {
    void *scratch = NULL;
    if (BG_CUDA(d->c, cudaMalloc(&scratch, 16))) cudaFree(scratch);
    launch(d);
}

static void never_frees(doubling *d) {
    void *scratch = NULL;
    BG_CUDA(d->c, cudaMallocAsync(&scratch, 16, bg_cuda_stream(d->c)));
    launch(d);
}

static void allocates(doubling *d) {
    bg_cuda_alloc(d->c, 16);
}

static void does_less_later(doubling *d) {
    launch(d);
    if (d->passes < 2) launch(d);
}

static void writes_only_when_priming(doubling *d) {
    if (d->passes == 0) launch(d);
}

static void takes_too_much(doubling *d) {
    bg_cuda_alloc(d->c, FAKE_MEMORY_BYTES);
}

static void needs_too_much(doubling *d) {
    bg_cuda_needs(d->c, 2 * (size_t)FAKE_MEMORY_BYTES);
}

static const struct {
    bg_method method;
    variant is;
    const char *cause, *fix;
} mistakes[] = {
    {BG_GRAPH,
     {.prepare = make_other_stream, .pass = on_other},
     "launched nothing",
     "bg_cuda_stream"},
    {BG_STREAM, {.prepare = make_other_stream, .pass = on_other}, "another stream", "bg_cuda_join"},
    {BG_COLD,
     {.prepare = make_other_stream, .pass = on_other, .in_place = true},
     "another stream",
     "bg_cuda_join"},
    {BG_GRAPH,
     {.prepare = make_other_stream, .pass = partly_on_other},
     "another stream",
     "bg_cuda_join"},
    {BG_GRAPH, {.pass = on_default}, "cudaErrorStreamCaptureImplicit", "BG_STREAM"},
    {BG_GRAPH, {.pass = on_default}, "cannot be captured", "--default-stream per-thread"},
    {BG_GRAPH, {.prepare = name_default}, "default stream cannot be captured", "BG_STREAM"},
    {BG_GRAPH, {.prepare = declare_waiting}, "synchronises cannot be captured", "BG_STREAM"},
    {BG_GRAPH, {.pass = launch_and_wait}, "cudaStreamSynchronize", "bg_cuda_synchronises"},
    {BG_STREAM, {.pass = launch_and_wait}, "the pass blocked", "bg_cuda_synchronises"},
    {BG_GRAPH, {.pass = calls_malloc}, "cudaMalloc", "bg_cuda_synchronises"},
    {BG_GRAPH, {.pass = never_frees}, "does not free", "cudaFreeAsync"},
    {BG_GRAPH, {.pass = allocates}, "bg_cuda_alloc() was called in a timed pass", "move it"},
    {BG_GRAPH, {.pass = does_less_later}, "made 2 launches", "the same work"},
    {BG_STREAM, {.pass = writes_only_when_priming}, "is nan", "never written"},
    {BG_GRAPH, {.prepare = takes_too_much}, "cudaErrorMemoryAllocation", "bg_cuda_needs"},
    {BG_GRAPH, {.prepare = needs_too_much}, "needs 2048 MiB", "has 1024 MiB"},
    {BG_WALL, {.fault = cudaErrorInvalidConfiguration}, "doubling.c:", "a launch in this case"},
    {BG_GRAPH, {.fault = cudaErrorIllegalAddress}, "IllegalAddress", "compute-sanitizer"},
    {BG_GRAPH,
     {.fault = cudaErrorNoKernelImageForDevice},
     "NoKernelImage",
     "CMAKE_CUDA_ARCHITECTURES"},
    {BG_GRAPH,
     {.fault = cudaErrorUnsupportedPtxVersion},
     "too old for its PTX",
     "update the driver"},
};

START_TEST(each_mistake_names_its_fix_and_gives_no_figure) {
    variant is = mistakes[_i].is;
    is.ns = 1e5;
    bg_case *c = attempt(mistakes[_i].method, is);
    assert_has(bg_message(c), mistakes[_i].cause);
    assert_has(bg_message(c), mistakes[_i].fix);
    ck_assert(!bg_ok(c) && !c->run.rows.count && c->run.work.trace == BG_UNTRACED);
    ck_assert(bg_was_skipped(c) == (is.prepare == needs_too_much));
    ck_assert(fake_device_is_idle() && (is.pass == never_frees || !fake_allocated_bytes()));
}
END_TEST

static const struct {
    const char *status, *driver;
    bg_status expected;
    const char *message;
} machines[] = {{"100", "13000", BG_RUN_NO_DEVICE, "no CUDA device is visible"},
                {"35", "0", BG_RUN_NO_DEVICE, "no CUDA driver is installed"},
                {"34", "13000", BG_RUN_NO_DEVICE, "no CUDA driver is installed"},
                {"35", "11000", BG_RUN_ERROR, "The driver is older than the toolkit"}};

START_TEST(only_a_machine_with_no_gpu_skips) {
    setenv("FAKE_CUDA_STATUS", machines[_i].status, 1);
    setenv("FAKE_CUDA_DRIVER", machines[_i].driver, 1);
    for (int k = 0; k < 2; k++) {
        bg_case *c = attempt(BG_GRAPH, (variant){0});
        ck_assert_int_eq(c->run.status, machines[_i].expected);
        assert_has(bg_message(c), machines[_i].message);
        ck_assert(!bg_cuda_stream(c));
    }
}
END_TEST

START_TEST(a_case_after_a_fault_that_sticks_is_not_blamed) {
    attempt(BG_GRAPH, (variant){.fault = cudaErrorIllegalAddress});
    assert_has(bg_message(attempt(BG_GRAPH, (variant){.ns = 1e5})), "An earlier case");
}
END_TEST

static void asks_for_a_stream(bg_case *c) {
    ck_assert(!bg_cuda_stream(c));
}

START_TEST(a_host_case_has_no_device) {
    bg_case *c = bg_measure(asks_for_a_stream, BG_WALL, 0, NULL);
    assert_has(bg_message(c), "registered with bg_cuda_add()");
    bg_release(c);
}
END_TEST

bool add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_mistake_names_its_fix_and_gives_no_figure, 0,
                        BG_COUNT(mistakes));
    tcase_add_loop_test(tests, only_a_machine_with_no_gpu_skips, 0, BG_COUNT(machines));
    tcase_add_test(tests, a_case_after_a_fault_that_sticks_is_not_blamed);
    tcase_add_test(tests, a_host_case_has_no_device);
    return true;
}
