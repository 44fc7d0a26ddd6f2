/* The case behind the elementwise suite, the kernels' tests and the comparison with CUB. */
#ifndef BG_SUITES_ELEMENTWISE_CASE_H
#define BG_SUITES_ELEMENTWISE_CASE_H

#include "elementwise.h"

#include <benchgate/cuda.h>

typedef struct {
    const char *name;
    size_t inputs;
    double (*formula)(const double *x);
    double epsilons; /* the tolerance, in epsilons of the type */
} ew_reference;

/* Indexed by ew_expression. */
extern const ew_reference ew_references[3];

typedef struct {
    ew_expression expression;
    bg_type type;
    void (*launch)(const ew_call *call);
} ew_variant;

/* Measures the ew_variant in bg_user() on bg_size() elements. */
void ew_case(bg_case *c);

/* Copies bg_size() floats within the device: the bound for a memory-bound kernel. */
void ew_copy_case(bg_case *c);

#endif
