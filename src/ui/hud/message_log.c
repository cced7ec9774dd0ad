#include "ui/hud/message_log.h"

#include <string.h>

#include "base/text/utf8.h"
#include "ui/hud/log_note.h"
#include "ui/hud/names.h"

/* More kinds than CROWD under one topic are told as one crowd. */
enum { NOTE_LIMIT = 32, CROWD = 2 };

static bool same_text(const char *a, const char *b) {
    return a == b || (a && b && strcmp(a, b) == 0);
}

static void merge(LogNote *into, const LogNote *note) {
    into->count += note->last_id != into->last_id ? note->count : 0;
    into->last_id = note->last_id;
    if (note->topic) into->amount = int_add(into->amount, note->amount);
}

/* Merges the events that say the same thing about one kind. Returns how many notes that makes. */
static int32_t gather(const World *world, LogNote notes[NOTE_LIMIT]) {
    int32_t count = 0;
    for (int32_t i = 0; i < arrcount(world->events); i++) {
        LogNote note = log_note_of(world, &world->events[i]);
        if (!note.topic && !(note.text && *note.text)) continue;
        note.count = int_max(note.count, 1);
        int32_t at = 0;
        while (at < count && !(notes[at].kind == note.kind && notes[at].affix == note.affix &&
                               same_text(notes[at].topic, note.topic) && same_text(notes[at].text, note.text)))
            at++;
        if (at < count)
            merge(&notes[at], &note);
        else if (count < NOTE_LIMIT)
            notes[count++] = note;
    }
    return count;
}

/* Folds the later notes of the first one's topic into it, if they make a crowd. A folded note's count is 0. */
static bool fold_crowd(LogNote *notes, int32_t count) {
    int32_t kinds = 0;
    for (int32_t i = 0; i < count; i++) kinds += same_text(notes[i].topic, notes->topic);
    if (kinds <= CROWD) return false;
    for (int32_t i = 1; i < count; i++) {
        if (!same_text(notes[i].topic, notes->topic)) continue;
        merge(notes, &notes[i]);
        notes[i].count = 0;
    }
    return true;
}

static const char *pattern_of(Kit *kit, const LogNote *note, bool crowd) {
    const char *key = arena_format(&kit->scratch, "log.%s", note->topic);
    if (!note->crowds) return ui_text(kit, key);
    return crowd ? ui_text_in(kit, key, "crowd") : ui_count(kit, key, note->count);
}

static const char *note_text(Kit *kit, const World *world, const LogNote *note, bool crowd) {
    if (!note->topic) {
        /* The core gives a message's key where a mod has taken its text away. */
        const char *said = ui_text_at(kit, note->text);
        if (said == note->text) said = ui_translated(kit, said);
        return ui_fill(kit, said, TEXT_VALUES({"amount", .number = note->amount}));
    }
    const Phrase *who = note->role ? names_phrase(kit, world, note->role, note->kind, note->count) : NULL;
    if (note->affix && note->count == 1) who = names_the_elite(kit, world, note->kind, note->affix);
    const Phrase *what = note->text ? names_the(kit, note->text) : NULL;
    return ui_fill(kit, pattern_of(kit, note, crowd),
                   TEXT_VALUES({"who", who ? NULL : "", .phrase = who}, {"what", what ? NULL : "", .phrase = what},
                               {"name", .english = note->text}, {"count", .number = note->count},
                               {"amount", .number = note->amount}, {"level", .number = world->knight.level},
                               {"progress", .number = world->floor.task.progress},
                               {"needs", .number = world->floor.task.needs}));
}

void message_log_take_events(Kit *kit, MessageLog *log, const World *world) {
    const Rgba colours[] = {
        [TONE_PLAIN] = PAINT_CREAM, [TONE_BAD] = PAINT_HURT, [TONE_GOOD] = PAINT_HEALING, [TONE_NEWS] = PAINT_GOLD};
    LogNote notes[NOTE_LIMIT];
    int32_t count = gather(world, notes);
    for (int32_t i = 0; i < count; i++) {
        if (!notes[i].count) continue;
        bool crowd = notes[i].crowds && fold_crowd(&notes[i], count - i);
        message_log_add(log, world->turn, colours[notes[i].tone],
                        ui_capitalised(kit, note_text(kit, world, &notes[i], crowd)));
    }
}

void message_log_add(MessageLog *log, int32_t turn, Rgba colour, const char *text) {
    Message fresh = {.colour = colour, .turn = turn, .times = 1};
    /* A text that is too long is cut between characters. */
    size_t length = 0;
    for (const char *rest = text; utf8_next(&rest) && rest - text < MESSAGE_SIZE;) length = (size_t)(rest - text);
    memcpy(fresh.text, text, length);
    const Message *last = message_log_back(log, 0);
    if (last && strcmp(last->text, fresh.text) == 0) {
        fresh.times += last->times;
        log->total--;
    }
    log->messages[log->total++ % MESSAGE_LIMIT] = fresh;
}

const Message *message_log_back(const MessageLog *log, int32_t age) {
    return age < int_min(log->total, MESSAGE_LIMIT) ? &log->messages[(log->total - 1 - age) % MESSAGE_LIMIT] : NULL;
}

const char *message_text(Kit *kit, const Message *message) {
    if (message->times == 1) return message->text;
    return UI_FILL(kit, "log.repeated", {"text", .text = message->text}, {"count", .number = message->times});
}
