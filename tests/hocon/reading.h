/* Reading HOCON in one call, for tests. What they return lasts until the next call. */
#pragma once

#include "support/testing.h"

#include "hocon/hocon.h"

/* The tree as JSON, or "" after an error. */
const char *json_of_bytes(const char *bytes, size_t size);
const char *json_of(const char *text);
const char *json_of_file(const char *path, const char *confine_to);

/* Of the last reading. */
const char *last_messages(void);
const HoconValue *last_tree(void);
const HoconReader *last_reader(void);

#define assert_reads(text, json) assert_string_equal(json_of(text), json)
#define assert_refused(text, message)                                                                                  \
    do {                                                                                                               \
        assert_string_equal(json_of(text), "");                                                                        \
        assert_contains(last_messages(), message);                                                                     \
    } while (0)
