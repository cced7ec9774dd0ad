#include "cli/expect/playthrough.h"

#include "record/state/state_text.h"
#include "sim/run/run.h"
#include "sim/run/turn.h"

static void keep_events(Playthrough *play) {
    for (int32_t i = 0; i < arrcount(play->world->events); i++) arrput(play->events, play->world->events[i]);
}

bool playthrough_start(Playthrough *play, const Defs *defs, const HoconValue *state, Diagnostics *diagnostics) {
    bool has_state = state && state->type != HOCON_NULL;
    *play = (Playthrough){.world = has_state ? state_text_read(defs, state, diagnostics) : run_start_scenario(defs)};
    if (play->world) keep_events(play);
    return play->world != NULL;
}

void playthrough_play(Playthrough *play, Command command) {
    if (world_is_over(play->world)) return;
    turn_play(play->world, command);
    keep_events(play);
}

void playthrough_free(Playthrough *play) {
    world_destroy(play->world);
    arrfree(play->events);
}
