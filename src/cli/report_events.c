#include "cli/json.h"
#include "cli/report.h"
#include "record/state/describe.h"
#include "sim/rules/rulebook.h"

enum { SHOW_BY = 1, SHOW_FROM = 2, SHOW_TO = 4, SHOW_PATH = SHOW_FROM | SHOW_TO };

/* The key under which each of an event's members is printed; NULL leaves it out. */
typedef struct EventLayout {
    uint32_t shown;
    const char *amount, *before, *after, *ref, *text;
    const char *detail;
    const char *const *detail_words;
} EventLayout;

static const char *const MOTION_NAMES[] = {"step", "charge", "leap", "pushed", "teleport"};
static const char *const SLOT_NAMES[] = {"hand", "body", "left-paw", "right-paw"};

static const EventLayout LAYOUTS[EVENT_TYPE_COUNT] = {
    [EVENT_MOVED] = {SHOW_PATH, .detail = "motion", .detail_words = MOTION_NAMES},
    [EVENT_REFUSED] = {.shown = SHOW_TO},
    [EVENT_STRUCK] = {SHOW_TO, .ref = "weapon"},
    [EVENT_MISSED] = {.shown = SHOW_BY},
    [EVENT_DAMAGED] = {SHOW_BY, .amount = "amount", .before = "before", .after = "after", .ref = "ability"},
    [EVENT_HEALED] = {SHOW_BY, .amount = "amount", .before = "before", .after = "after"},
    [EVENT_DIED] = {.shown = SHOW_BY | SHOW_TO},
    [EVENT_APPEARED] = {SHOW_BY | SHOW_TO, .amount = "amount"},
    [EVENT_VANISHED] = {.shown = SHOW_TO},
    [EVENT_TRANSFORMED] = {.ref = "was"},
    [EVENT_WOUND_UP] = {SHOW_TO, .amount = "turns", .ref = "ability"},
    [EVENT_CAST] = {SHOW_TO, .amount = "cells", .ref = "ability", .detail = "direction",
                    .detail_words = DIRECTION_NAMES},
    [EVENT_CAST_CELL] = {SHOW_PATH, .ref = "ability"},
    [EVENT_BUFF_APPLIED] = {SHOW_BY, .amount = "stacks", .ref = "buff"},
    [EVENT_BUFF_REMOVED] = {.ref = "buff"},
    [EVENT_CRYSTAL_COLLECTED] = {SHOW_PATH, .amount = "amount", .before = "before", .after = "after"},
    [EVENT_CHEST_OPENED] = {.shown = SHOW_BY | SHOW_TO},
    [EVENT_PICKED_UP] = {.shown = SHOW_PATH},
    [EVENT_DROPPED] = {.shown = SHOW_PATH},
    [EVENT_THROWN] = {.shown = SHOW_PATH},
    [EVENT_ZAPPED] = {SHOW_PATH, .ref = "ability"},
    [EVENT_CONSUMED] = {SHOW_TO, .detail = "how", .detail_words = COMMAND_NAMES},
    [EVENT_EQUIPPED] = {.detail = "slot", .detail_words = SLOT_NAMES},
    [EVENT_UNEQUIPPED] = {.detail = "slot", .detail_words = SLOT_NAMES},
    [EVENT_IDENTIFIED] = {.ref = "look"},
    [EVENT_STOLEN] = {.shown = SHOW_BY | SHOW_TO},
    [EVENT_LIT] = {SHOW_TO, .amount = "radius"},
    [EVENT_LEVEL_GAINED] = {.after = "level"},
    [EVENT_GIFT_GAINED] = {.after = "rank", .ref = "gift"},
    [EVENT_GIFT_EVOLVED] = {.ref = "gift"},
    [EVENT_WAVE] = {.amount = "amount", .after = "wave"},
    [EVENT_FLOOR_ENTERED] = {.after = "floor", .ref = "region"},
    [EVENT_DIALOGUE_STARTED] = {.ref = "dialogue"},
    [EVENT_STORY] = {.ref = "name"},
    [EVENT_MESSAGE] = {.ref = "key", .text = "text"},
    [EVENT_RULE_ASKED] = {.shown = SHOW_TO},
    [EVENT_NODE_RAN] = {.amount = "depth", .after = "result", .text = "node"},
};

void report_actor(Buffer *out, const char *key, const Defs *defs, Actor actor) {
    Buffer name = {0};
    if (actor.role) describe_actor(defs, actor, &name);
    json_text(out, key, name.data);
    buffer_free(&name);
}

void report_ref(Buffer *out, const char *key, const Defs *defs, TableId table, Ref ref) {
    json_text(out, key, ref ? defs_head(defs, table, ref)->id : NULL);
}

/* The members whose meaning no layout can give. */
static void add_peculiar(Buffer *out, const Defs *defs, const Event *event) {
    switch (event->type) {
    case EVENT_REFUSED: json_text(out, "rule", rule_name(event->detail)); break;
    case EVENT_GIFT_EVOLVED: report_ref(out, "was", defs, TABLE_GIFT, event->detail); break;
    case EVENT_DAMAGED:
        if (event->detail & HIT_CRITICAL) json_bool(out, "critical", true);
        if (event->detail & HIT_SHIELDED) json_bool(out, "shielded", true);
        break;
    case EVENT_PHASE_CHANGED:
        json_text(out, "before", PHASE_NAMES[event->before]);
        json_text(out, "after", PHASE_NAMES[event->after]);
        break;
    case EVENT_RULE_ASKED:
        json_text(out, "move", COMMAND_NAMES[event->amount]);
        json_text(out, "rule", rule_name(event->detail));
        json_bool(out, "refused", event->after);
        break;
    default: break;
    }
}

static void add_event(Buffer *out, const Defs *defs, const Event *event) {
    const EventLayout *layout = &LAYOUTS[event->type];
    json_open(out, NULL, '{');
    json_text(out, "event", event_name(event->type));
    json_number(out, "turn", event->turn);
    if (event->who.role) report_actor(out, "who", defs, event->who);
    if (event->who.role == ROLE_ITEM) report_ref(out, "item", defs, TABLE_ITEM, event->who.kind);
    if (layout->shown & SHOW_BY) report_actor(out, "by", defs, event->by);
    add_peculiar(out, defs, event);
    if (layout->ref && event->ref) report_ref(out, layout->ref, defs, event_ref_table(event->type), event->ref);
    if (layout->shown & SHOW_FROM) json_cell(out, "from", event->from);
    if (layout->shown & SHOW_TO) json_cell(out, "to", event->to);
    if (layout->amount) json_number(out, layout->amount, event->amount);
    if (layout->before) json_number(out, layout->before, event->before);
    if (layout->after) json_number(out, layout->after, event->after);
    if (layout->detail) json_text(out, layout->detail, layout->detail_words[event->detail]);
    if (layout->text) json_text(out, layout->text, event->text);
    json_end_line(out);
}

void report_events(Call *call, const World *world) {
    Buffer out = {0};
    for (int32_t i = 0; i < arrcount(world->events); i++) {
        add_event(&out, world->defs, &world->events[i]);
        call_print(call, &out);
    }
    buffer_free(&out);
}
