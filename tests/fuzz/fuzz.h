/* What libFuzzer calls with each input. A target checks what must hold of any input with ENSURE. */
#pragma once

#include <string.h>

#include "base/core.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
