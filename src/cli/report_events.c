#include "cli/json.h"
#include "cli/report.h"
#include "content/reader/command_text.h"
#include "record/state/describe.h"
#include "sim/world/event_table.h"

void report_actor(Buffer *out, const char *key, const Defs *defs, Actor actor) {
    Buffer name = {0};
    if (actor.role) describe_actor(defs, actor, &name);
    json_text(out, key, name.data);
    buffer_free(&name);
}

void report_ref(Buffer *out, const char *key, const Defs *defs, TableId table, Ref ref) {
    json_text(out, key, ref ? defs_head(defs, table, ref)->id : NULL);
}

void report_last_command(Buffer *out, const char *key, const Replay *replay) {
    Command command;
    Buffer text = {0};
    if (replay_command_at(replay, replay_status(replay)->position - 1, &command))
        command_format(replay_world(replay)->defs, command, &text);
    json_text(out, key, text.data);
    buffer_free(&text);
}

static void add_field(Buffer *out, const Defs *defs, const EventField *field, const void *value) {
    const char *key = field->key;
    switch (field->type) {
    case EVENT_FIELD_ACTOR: report_actor(out, key, defs, *(const Actor *)value); break;
    case EVENT_FIELD_CAUSE:
        /* Tools count on a name here. */
        if (((const Actor *)value)->role)
            report_actor(out, key, defs, *(const Actor *)value);
        else
            json_text(out, key, "ground");
        break;
    case EVENT_FIELD_CELL: json_cell(out, key, *(const Cell *)value); break;
    case EVENT_FIELD_NUMBER: json_number(out, key, *(const int32_t *)value); break;
    case EVENT_FIELD_WORD: json_text(out, key, field->word(*(const int32_t *)value)); break;
    case EVENT_FIELD_TEXT: json_text(out, key, *(const char *const *)value); break;
    case EVENT_FIELD_BOOL: json_bool(out, key, *(const bool *)value); break;
    case EVENT_FIELD_REF:
        if (*(const Ref *)value) report_ref(out, key, defs, field->table, *(const Ref *)value);
        break;
    case EVENT_FIELD_MARK:
        if (*(const bool *)value) json_bool(out, key, true);
        break;
    }
}

void report_event(Buffer *out, const char *key, const Defs *defs, const Event *event) {
    json_open(out, key, '{');
    json_text(out, "event", event_name(event->type));
    json_number(out, "turn", event->turn);
    if (event->who.role) report_actor(out, "who", defs, event->who);
    if (event->who.role == ROLE_ITEM) report_ref(out, "item", defs, TABLE_ITEM, event->who.kind);
    for (const EventField *field = event_info(event->type)->fields; field->key; field++)
        add_field(out, defs, field, event_field(event, field));
    json_close(out, '}');
}

void report_events(Call *call, const World *world) {
    Buffer out = {0};
    for (int32_t i = 0; i < arrcount(world->events); i++) {
        report_event(&out, NULL, world->defs, &world->events[i]);
        buffer_add_char(&out, '\n');
        call_print(call, &out);
    }
    buffer_free(&out);
}
