/* The dossier's page on the last command: the paths taken through the tree, the rules asked, and what came of it. */
#include <string.h>

#include "sim/query/query.h"
#include "ui/inspector/dossier.h"

/* A horde's turn has more events than anyone would read. */
enum { MOST_EVENTS = 200 };

static void add_excuse(Dossier *dossier) {
    const Excuse *excuse = trace_excuse(dossier->trace, dossier->subject.handle);
    if (!excuse) return;
    Kit *kit = &dossier->ui->kit;
    Buffer text = {0};
    excuse_tell(excuse, ui_text_at, kit, &text);
    dossier_add_heading(dossier, "excuse");
    dossier_add(dossier, (DossierLine){arena_text(&kit->scratch, buffer_text(&text)), .tone = LINE_ACTED});
    buffer_free(&text);
}

/* Nodes are traced as they end, so a path grows from its leaf towards its root. */
static void add_paths(Dossier *dossier) {
    Ui *ui = dossier->ui;
    const char *path = NULL;
    int32_t actions = 0;
    dossier_add_heading(dossier, "path");
    for (int32_t i = 0; i < arrcount(dossier->trace->events); i++) {
        const Event *event = &dossier->trace->events[i];
        if (event->type != EVENT_NODE_RAN || event->node_ran.result != NODE_ACTED ||
            !dossier_is_about(dossier, event->who))
            continue;
        const char *node = dossier_node_text(dossier, event);
        path = path ? UI_FILL(&ui->kit, "inspector.within", {"node", .text = node}, {"rest", .text = path}) : node;
        if (event->node_ran.depth > 0) continue;
        dossier_add(dossier, (DossierLine){path, .tone = LINE_ACTED});
        path = NULL;
        actions++;
    }
    if (!actions) dossier_add_note(dossier, "no-path");
}

/* Adds the move whose first question is at `first`, and returns where the next event is. */
static int32_t add_move(Dossier *dossier, int32_t first) {
    const Event *trace = dossier->trace->events, *move = &trace[first];
    int32_t end = first + 1;
    while (end < arrcount(trace) && !trace[end - 1].rule_asked.refused && trace[end].type == EVENT_RULE_ASKED &&
           dossier_is_about(dossier, trace[end].who) && trace[end].rule_asked.rule != move->rule_asked.rule)
        end++;
    bool refused = trace[end - 1].rule_asked.refused;
    const char *name = command_name((int32_t)move->rule_asked.move);
    if (command_takes_direction(move->rule_asked.move))
        name = UI_FILL(&dossier->ui->kit, "inspector.move", {"move", .text = name},
                       {"cell", .text = dossier_cell_text(dossier, move->to)});
    dossier_add(dossier,
                (DossierLine){name, dossier_word(dossier, refused ? "refused" : "allowed"), .tone = LINE_HEADING});
    for (const Event *asked = move; asked < trace + end; asked++)
        dossier_add(dossier, (DossierLine){asked->rule_asked.rule,
                                           dossier_word(dossier, asked->rule_asked.refused ? "refuses" : "allows"),
                                           asked->rule_asked.refused ? LINE_BAD : LINE_GOOD, 1});
    return end;
}

static void add_moves(Dossier *dossier) {
    for (int32_t i = 0; i < arrcount(dossier->trace->events);) {
        const Event *event = &dossier->trace->events[i];
        i = event->type == EVENT_RULE_ASKED && dossier_is_about(dossier, event->who) ? add_move(dossier, i) : i + 1;
    }
}

/* A tree tries its steps out before it takes one, so this is where to see why an enemy stands still. */
static void add_next_steps(Dossier *dossier, const Entity *creature) {
    dossier_add_heading(dossier, "next-steps");
    EACH_DIRECTION (direction) {
        Move move = move_step(dossier->world, creature, direction);
        const Rule *rule = rulebook_ask(dossier->world, &move);
        const char *label = ui_text_in(&dossier->ui->kit, "inspector.direction", DIRECTION_NAMES[direction]);
        if (!rule)
            dossier_add(dossier, (DossierLine){label, dossier_word(dossier, "allowed"), LINE_GOOD, 1});
        else
            dossier_add(dossier, (DossierLine){label, rule->name, LINE_BAD, 1});
    }
}

static void add_detail(const Dossier *dossier, Buffer *text, const char *key, const char *first, const char *second) {
    if (text->length) buffer_add_text(text, ", ");
    text_fill(text, dossier->ui->kit.catalogue, ui_text_in(&dossier->ui->kit, "inspector.event", key),
              TEXT_VALUES({"a", .text = first}, {"b", .text = second}));
}

static bool is_a_change(const EventField *field) {
    return strcmp(field->key, "before") == 0 || strcmp(field->key, "after") == 0;
}

/* NULL for a field that is not worth a word, or that event_details tells in its own way. */
static const char *field_text(const Dossier *dossier, const Event *event, const EventField *field) {
    const Defs *defs = dossier->world->defs;
    const void *value = event_field(event, field);
    const int32_t *number = value;
    switch (field->type) {
    case EVENT_FIELD_NUMBER: return *number || is_a_change(field) ? ui_number(&dossier->ui->kit, *number) : NULL;
    case EVENT_FIELD_REF: return *number ? defs_head(defs, field->table, *number)->id : NULL;
    case EVENT_FIELD_WORD: return field->word(*number);
    case EVENT_FIELD_TEXT: return *(const char *const *)value;
    case EVENT_FIELD_BOOL:
    case EVENT_FIELD_MARK: return *(const bool *)value ? field->key : NULL;
    case EVENT_FIELD_CAUSE:
    case EVENT_FIELD_ACTOR:
    case EVENT_FIELD_CELL: break;
    }
    return NULL;
}

static const char *event_details(const Dossier *dossier, const Event *event, bool with_who) {
    Ui *ui = dossier->ui;
    Buffer text = {0};
    if (with_who && event->who.role) add_detail(dossier, &text, "plain", dossier_actor_text(dossier, event->who), "");
    const char *change[2] = {0};
    for (const EventField *field = event_info(event->type)->fields; field->key && event->type != EVENT_MESSAGE;
         field++) {
        const char *value = field_text(dossier, event, field);
        if (is_a_change(field))
            change[strcmp(field->key, "after") == 0 ? 1 : 0] = value;
        else if (value)
            add_detail(dossier, &text, "plain", value, "");
    }
    if (event->type == EVENT_MESSAGE)
        add_detail(dossier, &text, "plain",
                   ui_fill(&ui->kit, ui_translated(&ui->kit, event->message.text),
                           TEXT_VALUES({"amount", .number = event->message.amount})),
                   "");
    if (event->by.role) add_detail(dossier, &text, "by", dossier_actor_text(dossier, event->by), "");
    if (change[0])
        add_detail(dossier, &text, "change", change[0], change[1]);
    else if (!cell_equal(event->from, event->to))
        add_detail(dossier, &text, "change", dossier_cell_text(dossier, event->from),
                   dossier_cell_text(dossier, event->to));
    const char *copy = arena_text(&ui->kit.scratch, buffer_text(&text));
    buffer_free(&text);
    return copy;
}

void dossier_add_events(Dossier *dossier, bool all) {
    int32_t count = 0;
    dossier_add_heading(dossier, "events");
    for (int32_t i = 0; i < arrcount(dossier->trace->events); i++) {
        const Event *event = &dossier->trace->events[i];
        if (event->type == EVENT_RULE_ASKED || event->type == EVENT_NODE_RAN) continue;
        if (event->type == EVENT_CAST_CELL && (all || dossier->subject.role)) continue;
        if ((!all && !dossier_is_touched_by(dossier, event)) || ++count > MOST_EVENTS) continue;
        const char *details = event_details(dossier, event, all || !dossier_is_about(dossier, event->who));
        dossier_add(dossier, (DossierLine){.label = event_name(event->type), .value = details});
    }
    if (!count) dossier_add_note(dossier, "no-events");
    if (count > MOST_EVENTS)
        dossier_add(dossier, (DossierLine){
                                 UI_FILL(&dossier->ui->kit, "inspector.more", {"count", .number = count - MOST_EVENTS}),
                                 .tone = LINE_NOTE});
}

void dossier_write_turn(Dossier *dossier) {
    const Entity *entity = world_entity(dossier->world, dossier->subject.handle);
    Role role = dossier->subject.role;
    add_excuse(dossier);
    if (role == ROLE_ENEMY) add_paths(dossier);
    add_moves(dossier);
    dossier_add_events(dossier, false);
    if (entity_is_alive(entity) && (role == ROLE_ENEMY || role == ROLE_KNIGHT)) add_next_steps(dossier, entity);
}
