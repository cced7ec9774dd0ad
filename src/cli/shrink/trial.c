/* Playing a draft, in a process of its own, since it may crash. */
#include "base/os/process.h"
#include "base/os/thread.h"
#include "cli/expect/check.h"
#include "cli/shrink/shrinker.h"
#include "content/reader/command_text.h"
#include "record/replay/content_patch.h"
#include "record/state/state_text.h"

static bool load_content(Shrinker *shrinker) {
    Buffer text = {0};
    buffer_add_text(&text, shrinker->draft.state ? CONTENT_PATCH_STATE_STAND_IN : "\n");
    draft_write_content(&shrinker->draft, &text);
    bool is_loaded = strcmp(text.data, buffer_text(&shrinker->content_text)) == 0;
    Diagnostics diagnostics = {0};
    ContentDesc desc = call_content(shrinker->call);
    desc.scenario_text = text.data;
    Defs *defs = is_loaded ? NULL : content_load(desc, NULL, &diagnostics);
    if (defs) {
        defs_destroy(shrinker->defs);
        shrinker->defs = defs;
        buffer_truncate(&shrinker->content_text, 0);
        buffer_add_text(&shrinker->content_text, text.data);
    }
    diagnostics_free(&diagnostics);
    buffer_free(&text);
    return is_loaded || defs;
}

/* Plays at most `count` commands. False if the state or any command no longer fits the content. */
static bool play_draft(const Shrinker *shrinker, int32_t count, Playthrough *play) {
    const Draft *draft = &shrinker->draft;
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Buffer problem = {0};
    const HoconValue *commands = piece_value(&arena, draft->commands);
    bool fits =
        playthrough_start(play, shrinker->defs, draft->state ? piece_value(&arena, draft->state) : NULL, &diagnostics);
    for (int32_t i = 0; fits && i < commands->count; i++) {
        Command command;
        fits = command_parse(shrinker->defs, commands->items[i]->text, &command, &problem);
        if (fits && i < count) playthrough_play(play, command);
    }
    buffer_free(&problem);
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    return fits;
}

typedef struct Trial {
    const Shrinker *shrinker;
    int32_t commands;
} Trial;

static bool passes_checks(void *context) {
    const Trial *trial = context;
    Playthrough play;
    Buffer instead = {0};
    bool passes = play_draft(trial->shrinker, trial->commands, &play);
    for (int32_t i = 0; passes && i < arrcount(trial->shrinker->checks); i++)
        passes = check_holds(trial->shrinker->checks[i]->text, &play, &instead);
    buffer_free(&instead);
    playthrough_free(&play);
    return passes;
}

static int32_t count_lines(const Draft *draft) {
    Buffer text = {0};
    draft_write(draft, &text);
    int32_t lines = 0;
    for (size_t i = 0; i < text.length; i++) lines += text.data[i] == '\n';
    buffer_free(&text);
    return lines;
}

static void show_progress(Shrinker *shrinker) {
    Buffer note = {0};
    shrinker->lines = count_lines(&shrinker->draft);
    shrinker->first_lines = int_max(shrinker->first_lines, shrinker->lines);
    buffer_format(&note, "%d lines left after %d tries", shrinker->lines, shrinker->tries);
    call_show_progress(shrinker->call, shrinker->first_lines - shrinker->lines, shrinker->first_lines, note.data);
    buffer_free(&note);
}

bool shrinker_start(Shrinker *shrinker) {
    if (!load_content(shrinker)) return false;
    show_progress(shrinker);
    OsEnding ending = os_run_apart(passes_checks, &(Trial){shrinker, INT32_MAX});
    shrinker->crash = ending.crash;
    return ending.crash || (ending.result && shrinker->checks);
}

bool shrinker_still_shows(Shrinker *shrinker) {
    shrinker->ran_out_of_time = os_milliseconds() > shrinker->deadline;
    if (shrinker->ran_out_of_time || !load_content(shrinker)) return false;
    shrinker->tries++;
    OsEnding ending = os_run_apart(passes_checks, &(Trial){shrinker, INT32_MAX});
    bool shows = ending.crash == shrinker->crash && (ending.crash || ending.result);
    if (shows) show_progress(shrinker);
    return shows;
}

bool shrinker_write_state_after(Shrinker *shrinker, int32_t count, Buffer *text) {
    if (shrinker->ran_out_of_time || !load_content(shrinker)) return false;
    if (shrinker->crash && os_run_apart(passes_checks, &(Trial){shrinker, count}).crash) return false;
    Playthrough play;
    bool played = play_draft(shrinker, count, &play);
    if (played) state_text_write(play.world, text);
    playthrough_free(&play);
    return played;
}
