/* The few things that every file needs: fixed-width types, assertions and small integer helpers. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

/* MinGW brings a standard printf, but checks "printf" formats against Microsoft's old one. */
#if defined __MINGW32__ && !defined __clang__
#define PRINTF_LIKE(format_index, first_argument) __attribute__((format(gnu_printf, format_index, first_argument)))
#else
#define PRINTF_LIKE(format_index, first_argument) __attribute__((format(printf, format_index, first_argument)))
#endif

/* Stops the program on a bug, in every build. Bad input gets a diagnostic instead. */
#define ENSURE(condition) ((condition) ? (void)0 : ensure_failed(#condition, __FILE__, __LINE__))
_Noreturn void ensure_failed(const char *condition, const char *file, int line);

/* For a crash handler: the line that a failed ENSURE printed, or "". */
const char *ensure_failure(void);

static inline int32_t int_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high) {
    return int_max(low, int_min(value, high));
}

static inline int32_t int_abs(int32_t value) {
    return value < 0 ? -value : value;
}

static inline int32_t int_saturate(int64_t value) {
    if (value > INT32_MAX) return INT32_MAX;
    return value < INT32_MIN ? INT32_MIN : (int32_t)value;
}

/* Sums and percentages that saturate, since content may hold any number. */
static inline int32_t int_add(int32_t a, int32_t b) {
    return int_saturate((int64_t)a + b);
}

static inline int32_t int_percent(int32_t value, int32_t percent) {
    return int_saturate((int64_t)value * percent / 100);
}
