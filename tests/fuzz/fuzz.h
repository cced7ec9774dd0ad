/* What libFuzzer calls with each input. A target checks what must hold of any input with ENSURE. */
#pragma once

#include <string.h>

#include "base/core.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A target may define the first to shape its own inputs; the second is libFuzzer's plain mutation. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned int seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);
