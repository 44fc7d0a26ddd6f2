/* Flushing the CPU's caches, which each architecture does in its own way. */
#include <benchgate/benchgate.h>

#if defined(__x86_64__)
#include <cpuid.h>

void bg_flush_cpu_caches(const void *memory, size_t bytes) {
    enum { LINE_BYTES = 64 };
    unsigned a = 0, features = 0, c = 0, d = 0;
    __get_cpuid_count(7, 0, &a, &features, &c, &d);
    uintptr_t end = (uintptr_t)memory + bytes;
    for (uintptr_t at = (uintptr_t)memory / LINE_BYTES * LINE_BYTES; bytes && at < end;
         at += LINE_BYTES) {
        /* The older instruction waits for each line in turn. */
        if (features & bit_CLFLUSHOPT)
            __asm__ __volatile__("clflushopt (%0)" : : "r"(at) : "memory");
        else
            __asm__ __volatile__("clflush (%0)" : : "r"(at) : "memory");
    }
    __asm__ __volatile__("mfence" : : : "memory");
}

#elif defined(__aarch64__)

void bg_flush_cpu_caches(const void *memory, size_t bytes) {
    uint64_t cache_type = 0;
    __asm__("mrs %0, ctr_el0" : "=r"(cache_type));
    uintptr_t line_bytes = (uintptr_t)4 << (cache_type >> 16 & 0xF);
    uintptr_t end = (uintptr_t)memory + bytes;
    for (uintptr_t at = (uintptr_t)memory / line_bytes * line_bytes; bytes && at < end;
         at += line_bytes)
        __asm__ __volatile__("dc civac, %0" : : "r"(at) : "memory");
    __asm__ __volatile__("dsb sy" : : : "memory");
}

#else
#error "benchgate supports x86-64 and aarch64"
#endif
