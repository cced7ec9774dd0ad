#include "record/live/cut.h"

#include <inttypes.h>

#include "content/reader/command_text.h"
#include "record/live/session.h"
#include "record/replay/content_patch.h"
#include "record/state/describe.h"
#include "record/state/state_text.h"

enum { WIDEST_LINE = 100 };

/* The stretch of the replay that is cut out. */
typedef struct Stretch {
    const Replay *replay;
    const World *world;
    Command *commands;  /* growable */
    int32_t end;        /* the position after them */
    bool ends_in_crash; /* and then there is one more command, which never returned */
} Stretch;

static Stretch find_stretch(const Replay *replay) {
    Stretch stretch = {.replay = replay, .world = replay_world(replay), .end = replay_status(replay)->position};
    Command command;
    for (; replay_command_at(replay, stretch.end, &command); stretch.end++) arrput(stretch.commands, command);
    stretch.ends_in_crash =
        stretch.end == replay_status(replay)->step_count && replay_unfinished_command(replay, &command);
    if (stretch.ends_in_crash) arrput(stretch.commands, command);
    return stretch;
}

static void write_heading(const Stretch *stretch, Buffer *text) {
    int32_t last_turn = replay_turn_at(stretch->replay, stretch->end);
    buffer_format(text, "# Cut from a replay of seed %" PRIu64 ": turns %d to %d.\n", stretch->world->setup.seed,
                  stretch->world->turn, last_turn);
    if (stretch->ends_in_crash) {
        buffer_add_text(text, "# The recording has no outcome for the last command: the game crashed or was killed.\n");
    } else {
        buffer_format(text, "# expect turn == %d and hash == \"%016" PRIx64 "\"\n", last_turn,
                      replay_hash_at(stretch->replay, stretch->end));
    }
}

static void write_commands(const Stretch *stretch, Buffer *text) {
    Buffer words = {0};
    buffer_add_text(text, "\ncommands = [");
    size_t line_start = 0;
    for (int32_t i = 0; i < arrcount(stretch->commands); i++) {
        bool starts_line = i == 0 || text->length - line_start > WIDEST_LINE;
        if (starts_line) line_start = text->length;
        buffer_add_text(text, starts_line ? "\n  " : ", ");
        buffer_truncate(&words, 0);
        command_format(stretch->world->defs, stretch->commands[i], &words);
        describe_word(buffer_text(&words), text);
    }
    buffer_add_text(text, "\n]\n\n");
    buffer_free(&words);
}

static void write_scenario(const Stretch *stretch, const Defs *shipped, bool in_full, Buffer *text) {
    write_heading(stretch, text);
    write_commands(stretch, text);
    state_text_write(stretch->world, text);
    Buffer patch = {0};
    content_patch_write(shipped, stretch->world->defs, in_full, &patch);
    if (patch.length)
        buffer_format(text, "\n# The content that it was played with, over the game's own.\n%s", patch.data);
    buffer_free(&patch);
}

static bool reproduces(const Stretch *stretch, ContentDesc base, const char *scenario_text) {
    Diagnostics diagnostics = {0};
    ContentSources sources = {0};
    base.scenario_text = scenario_text;
    Defs *defs = content_load(base, &sources, &diagnostics);
    Session *session = defs ? session_start_scenario(defs, sources.tree, (SessionDesc){0}, &diagnostics) : NULL;
    for (int32_t i = 0; session && i < defs->scenario->commands.count - stretch->ends_in_crash; i++)
        session_play(session, defs->scenario->commands.items[i]);
    bool same = session && world_hash(session_world(session)) == replay_hash_at(stretch->replay, stretch->end);
    session_close(session);
    content_sources_free(&sources);
    diagnostics_free(&diagnostics);
    return same;
}

bool cut_write(const Replay *replay, ContentDesc base, Buffer *text, Diagnostics *diagnostics) {
    Defs *shipped = content_load(base, NULL, diagnostics);
    if (!shipped) return false;
    Stretch stretch = find_stretch(replay);
    Buffer brief = {0}, full = {0};
    const Buffer *chosen = &brief;
    write_scenario(&stretch, shipped, false, &brief);
    if (!reproduces(&stretch, base, brief.data)) {
        write_scenario(&stretch, shipped, true, &full);
        if (reproduces(&stretch, base, full.data))
            chosen = &full;
        else
            diagnostics_warning(diagnostics, (Origin){0}, "the scenario does not end as the recording did: try verify");
    }
    if (stretch.end < replay_status(replay)->step_count)
        diagnostics_warning(diagnostics, (Origin){0}, "the scenario stops at turn %d, where the content was reloaded",
                            replay_turn_at(replay, stretch.end));
    buffer_add_text(text, chosen->data);
    buffer_free(&brief);
    buffer_free(&full);
    arrfree(stretch.commands);
    defs_destroy(shipped);
    return true;
}
