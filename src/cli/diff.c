/* brasswood-sim diff: the first turn at which two replays differ, and in which fields. */
#include "record/state/diff.h"
#include "cli/files.h"
#include "cli/json.h"
#include "cli/report.h"

enum { SIDES = 2 };

static const char *const SIDE_KEYS[SIDES] = {"a", "b"};

static void add_differences(Call *call, Buffer *out, Replay *replays[SIDES]) {
    Difference *found = diff_worlds(&call->arena, replay_world(replays[0]), replay_world(replays[1]));
    for (int32_t i = 0; i < arrcount(found); i++) {
        json_open(out, NULL, '{');
        json_text(out, "where", found[i].where);
        json_text(out, "field", found[i].field);
        for (int32_t side = 0; side < SIDES; side++) json_text(out, SIDE_KEYS[side], found[i].values[side]);
        json_end_line(out);
    }
    arrfree(found);
}

/* Moves both replays to the first state that they can be compared at. A take-over starts later than the replay that
 * it came from, perhaps after some commands that took no turn. */
static void align(Replay *replays[SIDES], int32_t positions[SIDES]) {
    int32_t later = replay_status(replays[1])->first_turn >= replay_status(replays[0])->first_turn;
    const Replay *earlier = replays[!later];
    int32_t turn = replay_status(replays[later])->first_turn;
    positions[later] = 0;
    positions[!later] = replay_position_of_turn(earlier, turn);
    for (int32_t at = positions[!later];
         at <= replay_status(earlier)->step_count && replay_turn_at(earlier, at) == turn; at++) {
        if (replay_hash_at(earlier, at) != replay_hash_at(replays[later], 0)) continue;
        positions[!later] = at;
        return;
    }
}

static bool seek_both(Call *call, Replay *replays[SIDES], const int32_t positions[SIDES]) {
    for (int32_t side = 0; side < SIDES; side++) {
        if (replay_seek(replays[side], positions[side])) continue;
        diagnostics_file_error(&call->diagnostics, call->operands[side], "%s", replay_status(replays[side])->problem);
        return false;
    }
    return true;
}

static bool only_copies_differ(Replay *replays[SIDES]) {
    Arena arena = {0};
    Difference *found = diff_worlds(&arena, replay_world(replays[0]), replay_world(replays[1]));
    bool only_copies = arrcount(found) > 0;
    for (int32_t i = 0; i < arrcount(found); i++) only_copies &= found[i].is_copy;
    arrfree(found);
    arena_free(&arena);
    return only_copies;
}

static ExitCode report_parting(Call *call, Replay *replays[SIDES], const int32_t positions[SIDES], bool one_ended) {
    if (!seek_both(call, replays, positions)) return EXIT_BAD_INPUT;
    Buffer out = {0};
    json_open(&out, NULL, '{');
    json_bool(&out, "same", false);
    json_number(&out, "turn",
                int_max(replay_turn_at(replays[0], positions[0]), replay_turn_at(replays[1], positions[1])));
    if (one_ended) json_text(&out, "ended", SIDE_KEYS[positions[0] <= replay_status(replays[0])->step_count]);
    json_open(&out, "commands", '{');
    for (int32_t side = 0; side < SIDES; side++)
        if (positions[side] <= replay_status(replays[side])->step_count)
            report_last_command(&out, SIDE_KEYS[side], replays[side]);
    json_close(&out, '}');
    json_end_line(&out);
    add_differences(call, &out, replays);
    call_print(call, &out);
    buffer_free(&out);
    return EXIT_BAD_INPUT;
}

/* A difference that has changed nothing yet is told only if nothing ever comes of it. */
static ExitCode compare(Call *call, Replay *replays[SIDES]) {
    int32_t positions[SIDES], first_unseen[SIDES] = {-1, -1};
    for (align(replays, positions);; positions[0]++, positions[1]++) {
        int32_t ended = 0;
        for (int32_t side = 0; side < SIDES; side++)
            ended += positions[side] > replay_status(replays[side])->step_count;
        if (ended == SIDES) break;
        if (ended) return report_parting(call, replays, positions, true);
        if (replay_hash_at(replays[0], positions[0]) == replay_hash_at(replays[1], positions[1])) continue;
        if (!seek_both(call, replays, positions)) return EXIT_BAD_INPUT;
        if (!only_copies_differ(replays)) return report_parting(call, replays, positions, false);
        if (first_unseen[0] < 0) memcpy(first_unseen, positions, sizeof positions);
    }
    if (first_unseen[0] >= 0) return report_parting(call, replays, first_unseen, false);
    fputs("{\"same\": true}\n", call->out);
    return EXIT_OK;
}

static ExitCode diff(Call *call) {
    Replay *replays[SIDES];
    for (int32_t side = 0; side < SIDES; side++) replays[side] = files_open_replay(call, call->operands[side]);
    ExitCode code = replays[0] && replays[1] ? compare(call, replays) : EXIT_BAD_INPUT;
    for (int32_t side = 0; side < SIDES; side++) replay_close(replays[side]);
    return code;
}

const CliCommand CLI_DIFF = {
    .name = "diff",
    .operands = {"A", "B"},
    .summary = "Print the first turn at which two replays differ, then a line for each field. Exits with 1 if they do.",
    .ignores_mods = true,
    .run = diff,
};
