/* The dossier's page on the last command: the paths taken through the tree, the rules asked, and what came of it. */
#include "sim/ai/node.h"
#include "ui/inspector/dossier.h"

/* A horde's turn has more events than anyone would read. */
enum { MOST_EVENTS = 200 };

/* Nodes are traced as they end, so a path grows from its leaf towards its root. */
static void add_paths(Dossier *dossier) {
    Ui *ui = dossier->ui;
    const char *path = NULL;
    int32_t actions = 0;
    dossier_add_heading(dossier, "path");
    for (int32_t i = 0; i < arrcount(dossier->trace); i++) {
        const Event *event = &dossier->trace[i];
        if (event->type != EVENT_NODE_RAN || event->after != NODE_ACTED || !dossier_is_about(dossier, event->who))
            continue;
        const char *node = dossier_node_text(dossier, event);
        path = path ? UI_FILL(ui, "inspector.within", {"node", .text = node}, {"rest", .text = path}) : node;
        if (event->amount > 0) continue;
        dossier_add(dossier, (DossierLine){path, .tone = LINE_ACTED});
        path = NULL;
        actions++;
    }
    if (!actions) dossier_add_note(dossier, "no-path");
}

/* Adds the move whose first question is at `first`, and returns where the next event is. */
static int32_t add_move(Dossier *dossier, int32_t first) {
    const Event *trace = dossier->trace, *move = &trace[first];
    int32_t end = first + 1;
    while (end < arrcount(trace) && !trace[end - 1].after && trace[end].type == EVENT_RULE_ASKED &&
           dossier_is_about(dossier, trace[end].who) && trace[end].detail != move->detail)
        end++;
    bool refused = trace[end - 1].after;
    const char *name = COMMAND_NAMES[move->amount];
    if (command_takes_direction((CommandType)move->amount))
        name = UI_FILL(dossier->ui, "inspector.move", {"move", .text = name},
                       {"cell", .text = dossier_cell_text(dossier, move->to)});
    dossier_add(dossier,
                (DossierLine){name, dossier_word(dossier, refused ? "refused" : "allowed"), .tone = LINE_HEADING});
    for (const Event *asked = move; asked < trace + end; asked++)
        dossier_add(dossier,
                    (DossierLine){rule_name(asked->detail), dossier_word(dossier, asked->after ? "refuses" : "allows"),
                                  asked->after ? LINE_BAD : LINE_GOOD, 1});
    return end;
}

static void add_moves(Dossier *dossier) {
    for (int32_t i = 0; i < arrcount(dossier->trace);) {
        const Event *event = &dossier->trace[i];
        i = event->type == EVENT_RULE_ASKED && dossier_is_about(dossier, event->who) ? add_move(dossier, i) : i + 1;
    }
}

/* A tree tries its steps out before it takes one, so this is where to see why an enemy stands still. */
static void add_next_steps(Dossier *dossier, Entity *creature) {
    dossier_add_heading(dossier, "next-steps");
    EACH_DIRECTION (direction) {
        Move move = move_step(dossier->world, creature, direction);
        int32_t rule = rulebook_ask(dossier->world, &move);
        const char *label = ui_text_in(dossier->ui, "inspector.direction", DIRECTION_NAMES[direction]);
        if (rule == NO_RULE)
            dossier_add(dossier, (DossierLine){label, dossier_word(dossier, "allowed"), LINE_GOOD, 1});
        else
            dossier_add(dossier, (DossierLine){label, rule_name(rule), LINE_BAD, 1});
    }
}

static void add_detail(const Dossier *dossier, Buffer *text, const char *key, const char *first, const char *second) {
    if (text->length) buffer_add_text(text, ", ");
    text_fill(text, ui_text_in(dossier->ui, "inspector.event", key),
              TEXT_VALUES({"a", .text = first}, {"b", .text = second}));
}

/* A message by its words, and any other definition by its id. */
static const char *ref_text(const Dossier *dossier, const Event *event) {
    const Defs *defs = dossier->world->defs;
    const char *id = defs_head(defs, event_ref_table(event->type), event->ref)->id;
    if (event->type != EVENT_MESSAGE) return id;
    return ui_fill(dossier->ui, text_get(defs, id), TEXT_VALUES({"amount", .number = event->amount}));
}

static const char *event_details(const Dossier *dossier, const Event *event, bool with_who) {
    Ui *ui = dossier->ui;
    Buffer text = {0};
    if (with_who && event->who.role) add_detail(dossier, &text, "plain", dossier_actor_text(dossier, event->who), "");
    if (event->type == EVENT_REFUSED) add_detail(dossier, &text, "plain", rule_name(event->detail), "");
    if (event_ref_table(event->type) && event->ref) add_detail(dossier, &text, "plain", ref_text(dossier, event), "");
    if (event->amount) add_detail(dossier, &text, "plain", ui_number(ui, event->amount), "");
    if (event->by.role) add_detail(dossier, &text, "by", dossier_actor_text(dossier, event->by), "");
    if (event->type == EVENT_PHASE_CHANGED)
        add_detail(dossier, &text, "change", PHASE_NAMES[event->before], PHASE_NAMES[event->after]);
    else if (event->before != event->after)
        add_detail(dossier, &text, "change", ui_number(ui, event->before), ui_number(ui, event->after));
    else if (!cell_equal(event->from, event->to))
        add_detail(dossier, &text, "change", dossier_cell_text(dossier, event->from),
                   dossier_cell_text(dossier, event->to));
    const char *copy = arena_text(&ui->scratch, buffer_text(&text));
    buffer_free(&text);
    return copy;
}

static bool concerns_subject(const Dossier *dossier, const Event *event) {
    if (dossier->subject.role) return dossier_is_about(dossier, event->who) || dossier_is_about(dossier, event->by);
    return event->who.role && (cell_equal(event->from, dossier->cell) || cell_equal(event->to, dossier->cell));
}

void dossier_add_events(Dossier *dossier, bool all) {
    int32_t count = 0;
    dossier_add_heading(dossier, "events");
    for (int32_t i = 0; i < arrcount(dossier->trace); i++) {
        const Event *event = &dossier->trace[i];
        if (event->type == EVENT_RULE_ASKED || event->type == EVENT_NODE_RAN) continue;
        if (event->type == EVENT_CAST_CELL && (all || dossier->subject.role)) continue;
        if ((!all && !concerns_subject(dossier, event)) || ++count > MOST_EVENTS) continue;
        const char *details = event_details(dossier, event, all || !dossier_is_about(dossier, event->who));
        dossier_add(dossier, (DossierLine){.label = event_name(event->type), .value = details});
    }
    if (!count) dossier_add_note(dossier, "no-events");
    if (count > MOST_EVENTS)
        dossier_add(dossier,
                    (DossierLine){UI_FILL(dossier->ui, "inspector.more", {"count", .number = count - MOST_EVENTS}),
                                  .tone = LINE_NOTE});
}

void dossier_write_turn(Dossier *dossier) {
    Entity *entity = world_entity(dossier->world, dossier->subject.handle);
    Role role = dossier->subject.role;
    if (role == ROLE_ENEMY) add_paths(dossier);
    add_moves(dossier);
    dossier_add_events(dossier, false);
    if (entity_is_alive(entity) && (role == ROLE_ENEMY || role == ROLE_KNIGHT)) add_next_steps(dossier, entity);
}
