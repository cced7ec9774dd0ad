#include "record/search/hunt.h"

/* Twice the distance between snapshots, so that most of the steps played are of use. */
enum { STRETCH = 128 };

static void begin_stretch(Hunt *hunt, int32_t first, int32_t last) {
    hunt->first = hunt->next = int_max(first, 0);
    hunt->last = last;
    hunt->is_done = hunt->first >= last;
}

void hunt_start(Hunt *hunt, const Replay *replay, int32_t from, int32_t way, HuntTest *test, void *context) {
    *hunt = (Hunt){.replay = replay_copy(replay), .test = test, .context = context, .backwards = way < 0};
    if (hunt->backwards)
        begin_stretch(hunt, from - STRETCH, from);
    else
        begin_stretch(hunt, from - 1, replay_status(replay)->step_count);
}

void hunt_step(Hunt *hunt) {
    int32_t position = hunt->next++;
    if (!replay_seek(hunt->replay, position)) {
        hunt->is_done = true;
        return;
    }
    if (hunt->test(hunt->context, replay_world(hunt->replay)) && position > hunt->first) hunt->found = position;
    if (!hunt->backwards)
        hunt->is_done = hunt->found || position == hunt->last;
    else if (position == hunt->last && hunt->found)
        hunt->is_done = true;
    else if (position == hunt->last)
        begin_stretch(hunt, hunt->first - STRETCH, hunt->first);
}

void hunt_free(Hunt *hunt) {
    replay_close(hunt->replay);
}
