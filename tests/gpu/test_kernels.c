/* The elementwise kernels at awkward sizes and offsets, with the memory around them watched. */
#include "elementwise_case.h"
#include "unit.h"

#include <sys/wait.h>
#include <unistd.h>

enum { MARGIN = 16, LONGEST = 70001, ROOM = LONGEST + 2 * MARGIN };

static const size_t sizes[] = {0,    1,    3,    7,    8,    9,    255,   1023,
                               1024, 1025, 4095, 4096, 4099, 8192, 16391, LONGEST};

/* For the output and each input. The first is aligned, and so is the last. */
static const size_t offsets[][4] = {{0, 0, 0, 0}, {1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 3, 0},
                                    {0, 0, 0, 2}, {5, 5, 5, 5}, {8, 8, 8, 8}};

typedef struct {
    const ew_variant *variant;
    char *device[4], *want;
    const void *host[4];
} buffers;

static void expect_one(bg_case *c, const buffers *b, size_t n, const size_t *offset) {
    const ew_reference *reference = &ew_references[b->variant->expression];
    bg_type type = b->variant->type;
    size_t width = bg_type_bytes(type), span = n + (size_t)2 * MARGIN;
    ew_call call = {b->variant->expression, type, b->device[0] + offset[0] * width, .n = n,
                    .stream = bg_cuda_stream(c)};
    for (size_t k = 0; k < reference->inputs; k++)
        call.in[k] = b->device[k + 1] + offset[k + 1] * width;
    for (size_t i = 0; i < span; i++)
        bg_store(type, b->want, i, 100);
    BG_CUDA(c, cudaMemcpy(b->device[0], b->want, span * width, cudaMemcpyDefault));
    for (size_t i = 0; i < n; i++) {
        double x[3] = {0};
        for (size_t k = 0; k < 3; k++)
            x[k] = bg_load(type, b->host[k + 1], offset[k + 1] + i);
        bg_store(type, b->want, offset[0] + i, reference->formula(x));
    }
    b->variant->launch(&call);
    BG_CUDA(c, cudaGetLastError());
    bg_expect_close(c, type, b->device[0], b->want, span,
                    bg_close(reference->epsilons * bg_epsilon(type)));
}

static void every_shape(bg_case *c) {
    buffers b = {.variant = bg_user(c)};
    size_t bytes = ROOM * bg_type_bytes(b.variant->type);
    b.want = bg_alloc(c, bytes);
    for (size_t k = 0; k < 4; k++) {
        b.device[k] = bg_cuda_random(c, b.variant->type, ROOM);
        b.host[k] = bg_cuda_to_host(c, b.device[k], bytes);
    }
    while (bg_cuda_next(c))
        for (size_t s = 0; s < sizeof sizes / sizeof *sizes && bg_checking(c); s++)
            for (size_t o = 0; o < sizeof offsets / sizeof *offsets; o++)
                expect_one(c, &b, sizes[s], offsets[o]);
}

static void assert_right(ew_variant variant) {
    /* Long arrays get other blocks, so the suite's own case runs on an odd long one too. */
    const bg_case_fn cases[] = {every_shape, ew_case};
    for (size_t i = 0; i < 2; i++) {
        bg_case *c = bg_cuda_measure(cases[i], BG_WALL, (1 << 22) + 4099, &variant);
        ck_assert_msg(bg_ok(c), "%s %s: %s", ew_references[variant.expression].name,
                      bg_type_name(variant.type), bg_message(c));
        bg_release(c);
    }
}

START_TEST(kernels_are_right_for_any_size_and_offset) {
    for (ew_expression expression = EW_ADD; expression <= EW_EXP; expression++)
        for (bg_type type = BG_F16; type <= BG_F32; type++) {
            assert_right((ew_variant){expression, type, ew_scalar});
            assert_right((ew_variant){expression, type, ew_vector});
        }
    assert_right((ew_variant){EW_ADD, BG_F32, ew_grid_stride});
}
END_TEST

/* In a child, because CUDA does not work in a fork of a process that has started it. */
static bool has_device(void) {
    int count = 0, status = 1;
    pid_t child = fork();
    if (child == 0) _exit(cudaGetDeviceCount(&count) != cudaSuccess);
    return waitpid(child, &status, 0) == child && status == 0;
}

bool add_tests(TCase *tests) {
    tcase_add_test(tests, kernels_are_right_for_any_size_and_offset);
    return has_device();
}
