#include "loading.h"

static Defs *loaded;
static ContentSources sources;
static Diagnostics diagnostics;
static Buffer messages;

const Defs *load(ContentDesc desc) {
    if (!desc.data_folder) desc.data_folder = BINARY_DIR;
    defs_destroy(loaded);
    diagnostics_free(&diagnostics);
    loaded = content_load(desc, &sources, &diagnostics);
    buffer_truncate(&messages, 0);
    diagnostics_format(&diagnostics, &messages);
    assert_int_equal(loaded == NULL, diagnostics.error_count > 0);
    return loaded;
}

const Defs *load_mod(const char *text) {
    const char *folder = scratch_path("mod");
    scratch_file("mod/mod.conf", text);
    return load((ContentDesc){.mods = &folder, .mod_count = 1});
}

static const Defs *required(const Defs *defs) {
    if (!defs) print_error("%s", load_messages());
    require(defs);
    return defs;
}

const Defs *must_load_mod(const char *text) {
    return required(load_mod(text));
}

const Defs *must_load_scenario(const char *text) {
    return required(load((ContentDesc){.scenario_text = text}));
}

const char *load_messages(void) {
    return buffer_text(&messages);
}

int32_t load_error_count(void) {
    return diagnostics.error_count;
}

const ContentSources *load_sources(void) {
    return &sources;
}

void load_expect_error(const Defs *defs, const char *message, const char *file, int line) {
    testing_contains(load_messages(), message, file, line);
    if (!defs && diagnostics.error_count == 1) return;
    print_error("expected one error:\n%s", load_messages());
    _fail(file, line);
}
