/* Capturing passes into a graph. */
#include "device.h"

void bg_capture_begin(bg_case *c) {
    /* Not the relaxed mode: there a cudaMalloc would succeed, and then never be replayed. */
    c->device->call.capturing =
        bg_ok(c) && BG_CUDA(c, cudaStreamBeginCapture(c->device->call.stream,
                                                      cudaStreamCaptureModeThreadLocal));
}

/* CUDA refuses to replay such a graph, and says only that a value is invalid. */
static void refuse_leaks(bg_case *c, const cudaGraphNode_t *nodes, size_t count) {
    size_t allocations = 0, frees = 0;
    for (size_t i = 0; i < count; i++) {
        enum cudaGraphNodeType type = cudaGraphNodeTypeEmpty;
        BG_CUDA(c, cudaGraphNodeGetType(nodes[i], &type));
        allocations += type == cudaGraphNodeTypeMemAlloc;
        frees += type == cudaGraphNodeTypeMemFree;
    }
    if (allocations > frees)
        bg_fail(c, "the pass allocates with cudaMallocAsync() and does not free, so its graph "
                   "cannot be replayed: call cudaFreeAsync() before `if (bg_checking(c))`, "
                   "allocate before the loop, or register the case with the BG_STREAM method");
}

static void inspect(bg_case *c, cudaGraph_t graph, size_t passes) {
    bg_device *d = c->device;
    size_t count = 0;
    if (!BG_CUDA(c, cudaGraphGetNodes(graph, NULL, &count))) return;
    if (!count) {
        bg_fail(c, "the pass launched nothing on the case's stream: launch on bg_cuda_stream(c), "
                   "or name your own with bg_cuda_use_stream().\n" BG_NO_STREAM_ADVICE);
    } else if (c->call.stage == BG_CHECKING) {
        d->call.nodes_per_pass = count;
        cudaGraphNode_t *nodes = bg_arena_alloc(&c->arena, count, sizeof(cudaGraphNode_t));
        if (!BG_CUDA(c, cudaGraphGetNodes(graph, nodes, &count))) return;
        refuse_leaks(c, nodes, count);
    } else if (count != passes * d->call.nodes_per_pass) {
        bg_fail(c,
                "the checked pass made %zu launches, but %zu timed passes made %zu: every pass "
                "must do the same work, all of it before `if (bg_checking(c))`",
                d->call.nodes_per_pass, passes, count);
    }
}

bool bg_capture_end(bg_case *c, size_t passes) {
    bg_device *d = c->device;
    if (!bg_ok(c)) return false;
    cudaGraph_t graph = NULL;
    d->call.capturing = false;
    if (!BG_CUDA(c, cudaStreamEndCapture(d->call.stream, &graph))) return false;
    inspect(c, graph, passes);
    if (d->call.graph) BG_CUDA(c, cudaGraphExecDestroy(d->call.graph));
    d->call.graph = NULL;
    /* Uploading now keeps the first replay like the others. */
    if (bg_ok(c) && BG_CUDA(c, cudaGraphInstantiate(&d->call.graph, graph, 0)))
        BG_CUDA(c, cudaGraphUpload(d->call.graph, d->call.stream));
    return BG_CUDA(c, cudaGraphDestroy(graph));
}
