/* A scenario that loads can be linted and played, and breaks no invariant. It is read over game/, a small game that
 * loads fast. */
#include "fuzz.h"

#include "base/memory/array.h"
#include "content/content.h"
#include "content/lint/lint.h"
#include "hocon/outline.h"
#include "sim/run/run.h"
#include "sim/run/turn.h"
#include "sim/state/schema.h"

static void play(const Defs *defs) {
    World *world = run_start_scenario(defs);
    for (int32_t i = 0; i < defs->scenario->commands.count; i++) turn_play(world, defs->scenario->commands.items[i]);
    const char *fault = world_check(world, false);
    if (fault) fprintf(stderr, "%s\n", fault);
    ENSURE(!fault);
    world_destroy(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Diagnostics diagnostics = {0};
    Arena arena = {0};
    ContentDesc desc = {.data_folder = SOURCE_DIR "/tests/fuzz/game", .scenario_text = arena_copy(&arena, data, size)};
    ContentSources sources = {0};
    Defs *defs = content_load(desc, &sources, &diagnostics);
    HoconStatement *statements = hocon_outline(sources.reader);
    arrfree(statements);
    if (defs) lint_content(defs, sources.tree, NULL, &diagnostics);
    ENSURE((defs == NULL) == (diagnostics.error_count > 0));
    if (defs) play(defs);
    defs_destroy(defs);
    content_sources_free(&sources);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    return 0;
}
