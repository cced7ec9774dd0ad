/* Loading the shipped content with a mod or a scenario, for tests. The result lasts until the next load. */
#pragma once

#include "support/testing.h"

#include "content/content.h"

/* NULL after an error. Fills in the data folder if `desc` has none. */
const Defs *load(ContentDesc desc);

/* With a mod in the scratch folder "mod" whose mod.conf is this text. */
const Defs *load_mod(const char *text);

/* These fail the test on any error. */
__attribute__((returns_nonnull)) const Defs *must_load_mod(const char *text);
__attribute__((returns_nonnull)) const Defs *must_load_scenario(const char *text);

const char *load_messages(void);
int32_t load_error_count(void);
const ContentSources *load_sources(void);

/* Loading must fail with one error only, whose report holds `message`. */
#define assert_mod_error(text, message) load_expect_error(load_mod(text), message, __FILE__, __LINE__)
#define assert_scenario_error(text, message)                                                                           \
    load_expect_error(load((ContentDesc){.scenario_text = (text)}), message, __FILE__, __LINE__)
void load_expect_error(const Defs *defs, const char *message, const char *file, int line);

#define FIND(accessor, defs, table, id) accessor(defs, defs_find(defs, table, id))
