/* The case that the tests of the CUDA harness vary: it doubles an array on the stand-in runtime. */
#ifndef BG_TESTS_DOUBLING_H
#define BG_TESTS_DOUBLING_H

#include "unit.h"

#include "harness/case.h"

#include <benchgate/cuda.h>
#include <fake_cuda.h>

enum { ELEMENTS = 256, ARRAY_BYTES = ELEMENTS * sizeof(float) };

typedef struct doubling doubling;

typedef struct {
    double ns, mhz; /* of the kernel */
    bool in_place;
    void (*prepare)(doubling *d); /* before the loop; optional */
    void (*pass)(doubling *d);    /* by default, launch() */
    void (*check)(doubling *d);   /* beside the check of the result; optional */
    cudaError_t fault;
} variant;

struct doubling {
    bg_case *c;
    const variant *is;
    float *x, *out;
    cudaStream_t other;
    size_t passes; /* before this one */
};

void launch_on(doubling *d, cudaStream_t stream);
void launch(doubling *d);
void declare_waiting(doubling *d);
void launch_and_wait(doubling *d);
void make_other_stream(doubling *d);

/* The second fails the test unless the case is ok. Results are released when the test ends. */
bg_case *attempt(bg_method method, variant is);
bg_case *measure(bg_method method, variant is);

/* Fail the test if the row is missing. */
const bg_row *row_of(const bg_case *c, const char *name);
double value_of(const bg_case *c, const char *name);

const char *fact_of(const bg_case *c, const char *name); /* or "" */

#endif
