#include "ui/playback/captions.h"

#include "content/reader/command_text.h"

const char *caption_turn(Kit *kit, const Playback *playback, int32_t position) {
    return UI_FILL(kit, position == playback_position(playback) ? "viewer.turn" : "viewer.go-to",
                   {"turn", .number = replay_turn_at(playback->replay, position)},
                   {"last", .number = replay_status(playback->replay)->last_turn});
}

static const char *command_words(Kit *kit, const Playback *playback, const char *key, Command command) {
    Buffer text = {0};
    if (command.type == COMMAND_STEP)
        buffer_add_text(&text, ui_text_in(kit, "inspector.direction", DIRECTION_NAMES[command.direction]));
    else
        command_format(replay_world(playback->replay)->defs, command, &text);
    const char *words = UI_FILL(kit, key, {"command", .text = buffer_text(&text)});
    buffer_free(&text);
    return words;
}

static const char *joined(Kit *kit, const char *first, const char *second) {
    if (!*first || !*second) return *first ? first : second;
    return UI_FILL(kit, "viewer.both", {"a", .text = first}, {"b", .text = second});
}

const char *caption_commands(Kit *kit, const Playback *playback) {
    int32_t position = playback_position(playback);
    const char *last = "", *next = "";
    Command command;
    if (replay_command_at(playback->replay, position - 1, &command))
        last = command_words(kit, playback, "viewer.last-command", command);
    if (replay_command_at(playback->replay, position, &command))
        next = command_words(kit, playback, "viewer.next-command", command);
    return joined(kit, last, position == playback_length(playback) ? ui_text(kit, "viewer.the-end") : next);
}

const char *caption_marks(Kit *kit, const Playback *playback, int32_t position) {
    static const char *const IDS[MARK_KIND_COUNT] = {
        [MARK_FLOOR] = "floor",           [MARK_LEVEL_UP] = "level-up", [MARK_BOSS] = "boss",
        [MARK_BOSS_SLAIN] = "boss-slain", [MARK_BIG_HIT] = "big-hit",   [MARK_DEATH] = "death",
        [MARK_VICTORY] = "victory",       [MARK_RELOAD] = "reload"};
    const char *text =
        position && position == playback->survey.diverged_at ? ui_text(kit, "viewer.mark.divergence") : "";
    const Search *search = &playback->search;
    int32_t count, hit = search_hit_from(search, position);
    if (hit < arrcount(search->hits) && search->hits[hit].position == position)
        text = joined(
            kit, text,
            UI_FILL(kit, "search.hit", {"place", .number = hit + 1}, {"count", .number = arrcount(search->hits)}));
    const Mark *marks = replay_marks(playback->replay, &count);
    for (int32_t i = 0; i < count; i++) {
        if (marks[i].position != position) continue;
        const char *pattern = ui_text_in(kit, "viewer.mark", IDS[marks[i].kind]);
        text = joined(kit, text, ui_fill(kit, pattern, TEXT_VALUES({"value", .number = marks[i].value})));
    }
    return text;
}

int32_t caption_notices(Kit *kit, const Playback *playback, const char *notices[MOST_NOTICES]) {
    const ReplayStatus *status = replay_status(playback->replay);
    int32_t count = 0, surveyed = playback->survey.diverged_at;
    Command command;
    if (status->cut_off) notices[count++] = UI_FILL(kit, "viewer.cut-off", {"turn", .number = status->last_turn});
    if (replay_unfinished_command(playback->replay, &command))
        notices[count++] = command_words(kit, playback, "viewer.unfinished", command);
    if (surveyed || status->diverged) {
        int32_t turn = surveyed ? replay_turn_at(playback->replay, surveyed) : status->diverged_turn;
        notices[count++] = UI_FILL(kit, "viewer.diverges", {"turn", .number = turn});
    }
    if (playback->problem.length)
        notices[count++] = UI_FILL(kit, "viewer.problem", {"problem", .text = playback->problem.data});
    return count;
}
