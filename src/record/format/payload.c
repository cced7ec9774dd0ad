#include "record/format/payload.h"

#include <string.h>

#include "base/text/utf8.h"
#include "record/format/chunk.h"
#include "sim/state/schema.h"

enum { WORD_SIZE = 8, INFO_UNSCORED = 1 };

/* Files store these numbers: only append. */
typedef enum CommandTag { TAG_DIRECTION = 1, TAG_ABILITY, TAG_ITEM_ID, TAG_ITEM, TAG_CHOICE, TAG_DISTANCE } CommandTag;

/* Summaries are shown without their content, so their text is cut to size and cleared of control codes. */
static void get_summary_text(Bytes *in, char text[SUMMARY_TEXT_SIZE]) {
    Buffer room = {0}, clean = {0};
    const char *at = bytes_get_text(in, &room);
    size_t fits = 0;
    for (uint32_t character; clean.length < SUMMARY_TEXT_SIZE && (character = utf8_next(&at));) {
        bool is_control = character < ' ' || (character >= 0x7f && character < 0xa0);
        utf8_append(&clean, is_control ? UTF8_REPLACEMENT : character);
        if (clean.length < SUMMARY_TEXT_SIZE) fits = clean.length;
    }
    memcpy(text, buffer_text(&clean), fits);
    text[fits] = '\0';
    buffer_free(&room);
    buffer_free(&clean);
}

static const char *id_of(const Defs *defs, TableId table, Ref ref) {
    return ref ? defs_head(defs, table, ref)->id : "";
}

void payload_put_info(Buffer *out, const RunInfo *info) {
    bytes_put_word(out, info->id, WORD_SIZE);
    bytes_put_word(out, (uint64_t)info->started, WORD_SIZE);
    bytes_put_word(out, info->seed, WORD_SIZE);
    bytes_put_varint(out, info->origin);
    bytes_put_varint(out, info->unscored ? INFO_UNSCORED : 0);
    bytes_put_text(out, info->version);
    bytes_put_text(out, info->mode);
    bytes_put_text(out, info->difficulty);
    bytes_put_text(out, info->label);
}

void payload_get_info(Bytes *in, RunInfo *info) {
    info->id = bytes_get_word(in, WORD_SIZE);
    info->started = (int64_t)(bytes_get_word(in, WORD_SIZE) & INT64_MAX);
    info->seed = bytes_get_word(in, WORD_SIZE);
    uint64_t origin = bytes_get_varint(in);
    info->origin = origin < RUN_ORIGIN_COUNT ? (RunOrigin)origin : RUN_FROM_SNAPSHOT;
    info->unscored = bytes_get_varint(in) & INFO_UNSCORED;
    get_summary_text(in, info->version);
    get_summary_text(in, info->mode);
    get_summary_text(in, info->difficulty);
    get_summary_text(in, info->label);
}

void payload_put_progress(Buffer *out, const World *world) {
    const Knight *knight = &world->knight;
    const int32_t figures[] = {world->turn, world->floor.number, world->floor.wave, knight->level, knight->kills};
    bytes_put_varint(out, world->phase);
    for (int32_t i = 0; i < COUNT_OF(figures); i++) bytes_put_signed(out, figures[i]);
    bytes_put_text(out, id_of(world->defs, TABLE_REGION, world->floor.region));
    bytes_put_text(out, cause_head(world->defs, knight->killer)->id);
}

void payload_get_progress(Bytes *in, RunProgress *progress) {
    int32_t *figures[] = {&progress->turn, &progress->floor, &progress->wave, &progress->level, &progress->kills};
    uint64_t phase = bytes_get_varint(in);
    progress->phase = phase < PHASE_COUNT ? (Phase)phase : PHASE_PLAY;
    for (int32_t i = 0; i < COUNT_OF(figures); i++) *figures[i] = bytes_get_signed(in);
    get_summary_text(in, progress->region);
    get_summary_text(in, progress->killer);
}

void payload_put_content(Buffer *out, const Defs *defs) {
    chunk_pack(out, defs->resolved_text, strlen(defs->resolved_text));
}

static void put_number(Buffer *out, CommandTag tag, int32_t number) {
    if (!number) return;
    bytes_put_varint(out, tag);
    bytes_put_signed(out, number);
}

static void put_id(Buffer *out, CommandTag tag, const char *id) {
    if (!id[0]) return;
    bytes_put_varint(out, tag);
    bytes_put_text(out, id);
}

void payload_put_command(Buffer *out, const Defs *defs, Command command) {
    bytes_put_varint(out, command.type);
    put_number(out, TAG_DIRECTION, (int32_t)command.direction);
    put_id(out, TAG_ABILITY, id_of(defs, TABLE_ABILITY, command.ability));
    put_number(out, TAG_ITEM_ID, command.item_id);
    put_id(out, TAG_ITEM, id_of(defs, TABLE_ITEM, command.item));
    put_number(out, TAG_CHOICE, command.choice);
    put_number(out, TAG_DISTANCE, command.distance);
}

static Ref get_ref(Bytes *in, const Defs *defs, TableId table) {
    Buffer room = {0};
    Ref ref = defs_find(defs, table, bytes_get_text(in, &room));
    buffer_free(&room);
    if (!ref) bytes_fail(in);
    return ref;
}

bool payload_get_command(Bytes in, const Defs *defs, Command *command) {
    *command = (Command){.type = (CommandType)bytes_get_count(&in, COMMAND_COUNT - 1)};
    int32_t direction = DIRECTION_NONE;
    while (in.left) {
        switch (bytes_get_varint(&in)) {
        case TAG_DIRECTION: direction = bytes_get_signed(&in); break;
        case TAG_ABILITY: command->ability = get_ref(&in, defs, TABLE_ABILITY); break;
        case TAG_ITEM_ID: command->item_id = bytes_get_signed(&in); break;
        case TAG_ITEM: command->item = get_ref(&in, defs, TABLE_ITEM); break;
        case TAG_CHOICE: command->choice = bytes_get_signed(&in); break;
        case TAG_DISTANCE: command->distance = bytes_get_signed(&in); break;
        default: bytes_fail(&in);
        }
    }
    if (direction < DIRECTION_NONE || direction > DIRECTION_WEST) return false;
    command->direction = (Direction)direction;
    return !in.failed;
}

void payload_put_outcome(Buffer *out, const World *world, int32_t turns_taken) {
    bytes_put_word(out, world_hash(world), WORD_SIZE);
    bytes_put_varint(out, (uint64_t)turns_taken);
    Mark marks[MARK_KIND_COUNT];
    for (int32_t i = 0, count = marks_find(world, marks); i < count; i++) {
        bytes_put_varint(out, marks[i].kind);
        bytes_put_signed(out, marks[i].value);
    }
}

int32_t payload_get_outcome(Bytes *in, Moment *moment, Mark marks[MARK_KIND_COUNT]) {
    moment->hash = bytes_get_word(in, WORD_SIZE);
    moment->turn += bytes_get_count(in, INT32_MAX - moment->turn);
    int32_t count = 0;
    while (in->left) {
        uint64_t kind = bytes_get_varint(in);
        int32_t value = bytes_get_signed(in);
        if (kind < MARK_KIND_COUNT && count < MARK_KIND_COUNT)
            marks[count++] = (Mark){.kind = (MarkKind)kind, .value = value};
    }
    return count;
}

void payload_put_snapshot(Buffer *out, const World *world, const Buffer *snapshot) {
    bytes_put_word(out, world_hash(world), WORD_SIZE);
    bytes_put_varint(out, (uint64_t)world->turn);
    chunk_pack(out, snapshot->data, snapshot->length);
}

Moment payload_get_snapshot(Bytes *in) {
    Moment moment = {.hash = bytes_get_word(in, WORD_SIZE)};
    moment.turn = bytes_get_count(in, INT32_MAX);
    return moment;
}
