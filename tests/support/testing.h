/* What every test includes: cmocka, scratch folders and a few more assertions.
 * SOURCE_DIR and BINARY_DIR are the checkout and the build folder. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(__attribute__((unused)) void **cmocka_state)

#define RUN_TESTS(...)                                                                                                 \
    int main(void) {                                                                                                   \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                                               \
        return cmocka_run_group_tests(tests, NULL, NULL);                                                              \
    }

/* cmocka's own assertions leave by longjmp, which the static analyser cannot see. */
#define require(condition)                                                                                             \
    do {                                                                                                               \
        if (!(condition)) {                                                                                            \
            fail_msg("%s", #condition);                                                                                \
            abort();                                                                                                   \
        }                                                                                                              \
    } while (0)

#define assert_contains(text, part) testing_contains(text, part, __FILE__, __LINE__)
void testing_contains(const char *text, const char *part, const char *file, int line);

/* A path in a folder that is this program's own and is removed when it exits. Valid until then. */
const char *scratch_path(const char *name);

/* Writes `text` to scratch_path(name), making any folders, and returns that path. */
const char *scratch_file(const char *name, const char *text);

/* A file of `size` zeros that takes no room on the disk. Returns its path. */
const char *scratch_hole(const char *name, int32_t size);
