/* The tensors that PyTorch's allocator gives out of its cache, of which CUDA knows nothing. */
#ifndef BG_TRACE_TORCH_POOL_H
#define BG_TRACE_TORCH_POOL_H

#include <stdint.h>

/* From now on `note` hears of each, with 0 bytes when it is freed. This does nothing until PyTorch
 * is loaded, and may be called again. It takes the loader's lock, so hold no other. */
void bg_torch_pool_follow(void (*note)(uint64_t address, uint64_t bytes));

#endif
