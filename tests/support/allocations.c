#include "support/allocations.h"

static int32_t allocations;

void *__real_memory_alloc(size_t count, size_t size);
void *__real_memory_resize(void *block, size_t size);
void *__wrap_memory_alloc(size_t count, size_t size);
void *__wrap_memory_resize(void *block, size_t size);

void *__wrap_memory_alloc(size_t count, size_t size) {
    allocations++;
    return __real_memory_alloc(count, size);
}

void *__wrap_memory_resize(void *block, size_t size) {
    allocations++;
    return __real_memory_resize(block, size);
}

int32_t allocations_take_count(void) {
    int32_t count = allocations;
    allocations = 0;
    return count;
}
