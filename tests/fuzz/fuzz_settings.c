/* Any text gives usable settings, which survive being written out; and any text may stand for a profile. */
#include "fuzz.h"

#include "base/memory/array.h"
#include "ui/player/profile.h"
#include "ui/player/settings_file.h"

static void check_settings(const Buffer *text) {
    Diagnostics diagnostics = {0}, of_rewrite = {0};
    Settings settings = settings_default(), again = settings;
    settings_read(&settings, "settings.conf", text, &diagnostics);
    Buffer rewritten = {0};
    settings_write(&settings, &rewritten);
    settings_read(&again, "rewritten.conf", &rewritten, &of_rewrite);
    ENSURE(!arrcount(of_rewrite.items) && settings_equal(&settings, &again));
    buffer_free(&rewritten);
    diagnostics_free(&diagnostics);
    diagnostics_free(&of_rewrite);
}

static void check_profile(const Buffer *text) {
    Diagnostics diagnostics = {0};
    Profile profile = {0};
    profile_read(&profile, source_file_new(&profile.arena, "profile.conf", text->data, text->length), &diagnostics);
    ENSURE(!diagnostics.error_count);
    profile_free(&profile);
    diagnostics_free(&diagnostics);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer text = {0};
    buffer_append(&text, data, size);
    check_settings(&text);
    check_profile(&text);
    buffer_free(&text);
    return 0;
}
