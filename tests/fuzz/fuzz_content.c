/* Any content gives errors, or definitions that load again from their resolved text. */
#include "fuzz.h"

#include "content/content.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Diagnostics diagnostics = {0};
    Defs *defs = content_load_resolved("fuzz.conf", (const char *)data, size, &diagnostics);
    ENSURE((defs == NULL) == (diagnostics.error_count > 0));
    if (defs) {
        Defs *again = content_load_resolved("again", defs->resolved_text, strlen(defs->resolved_text), &diagnostics);
        ENSURE(again && strcmp(again->resolved_text, defs->resolved_text) == 0);
        defs_destroy(again);
    }
    defs_destroy(defs);
    diagnostics_free(&diagnostics);
    return 0;
}
