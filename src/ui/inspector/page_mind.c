/* The dossier's page on an enemy's whole behaviour tree, with what each node last answered in this command. */
#include "sim/query/query.h"
#include "ui/inspector/dossier.h"

static bool is_default(const Param *param, int32_t value) {
    return !param->required && value == param->fallback;
}

/* NULL for what is at its default or has no short form: lists, prose, and formulas that are not plain numbers. */
static const char *argument_text(const Dossier *dossier, const Op *op, const Param *param) {
    const void *value = op_argument(op, param);
    const int32_t *number = value;
    const Formula *formula = value;
    switch (param->type) {
    case PARAM_NUMBER: return is_default(param, *number) ? NULL : ui_number(&dossier->ui->kit, *number);
    case PARAM_BOOL: return *(const bool *)value && !is_default(param, true) ? param->name : NULL;
    case PARAM_CHOICE: return is_default(param, *number) ? NULL : param->choices[*number];
    case PARAM_REF: return *number ? defs_head(dossier->world->defs, param->table, *number)->id : NULL;
    case PARAM_FORMULA:
        return formula->count || is_default(param, formula->constant) ? NULL
                                                                      : ui_number(&dossier->ui->kit, formula->constant);
    case PARAM_TEXT:
    case PARAM_ACTIONS:
    case PARAM_CONDITIONS:
    case PARAM_NODES: break;
    }
    return NULL;
}

static const char *op_text(const Dossier *dossier, const Op *op) {
    const OpSignature *signature = op->signature;
    const char *text = signature->name;
    for (int32_t i = 0; i < OP_PARAM_LIMIT && signature->params[i].name; i++) {
        const char *argument = argument_text(dossier, op, &signature->params[i]);
        if (argument) text = arena_format(&dossier->ui->kit.scratch, "%s %s", text, argument);
    }
    return text;
}

static const BehaviourDef *behaviour_of(const Dossier *dossier, Actor enemy) {
    const Defs *defs = dossier->world->defs;
    return defs_behaviour(defs, defs_enemy(defs, enemy.kind)->behaviour);
}

static const Op *find_node(OpList ops, int32_t id) {
    const Op *found = NULL;
    for (int32_t i = 0; i < ops.count && !found; i++) {
        if (ops.items[i].id == id) return &ops.items[i];
        for (int32_t param = 0; param < OP_PARAM_LIMIT && !found; param++)
            found = find_node(op_children(&ops.items[i], param), id);
    }
    return found;
}

const char *dossier_node_text(const Dossier *dossier, const Event *ran) {
    const BehaviourDef *behaviour = behaviour_of(dossier, ran->who);
    for (int32_t i = 0; i < behaviour->roots.count; i++) {
        const Op *node = find_node(behaviour->roots.items[i].nodes, ran->node_ran.id);
        if (node) return op_text(dossier, node);
    }
    return ran->node_ran.name;
}

/* `runs` is a growable array of the subject's EVENT_NODE_RAN, which name an op by `root` and `id`. */
static DossierLine op_line(const Dossier *dossier, const Event *runs, const Op *op, int32_t root, int32_t id) {
    static const struct {
        const char *word;
        LineTone tone;
    } RESULTS[] = {[NODE_FAILED] = {"failed", LINE_BAD},
                   [NODE_PASSED] = {"passed", LINE_GOOD},
                   [NODE_ACTED] = {"acted", LINE_ACTED}};
    DossierLine line = {op_text(dossier, op), .tone = LINE_NOTE};
    for (int32_t i = 0; i < arrcount(runs); i++) {
        if (runs[i].node_ran.root != root || runs[i].node_ran.id != id) continue;
        line.value = dossier_word(dossier, RESULTS[runs[i].node_ran.result].word);
        line.tone = RESULTS[runs[i].node_ran.result].tone;
    }
    const Entity *enemy = world_entity(dossier->world, dossier->subject.handle);
    if (enemy && op->id && enemy->behaviour.resume == op->id) line.value = dossier_word(dossier, "resumes");
    return line;
}

/* `root` counts from 1 if these are a root's own conditions, and is otherwise 0. */
static void add_ops(Dossier *dossier, const Event *runs, OpList ops, int32_t root, int32_t depth) {
    for (int32_t i = 0; i < ops.count; i++) {
        const Op *op = &ops.items[i];
        DossierLine line = op_line(dossier, runs, op, root, root ? i + 1 : op->id);
        line.depth = depth;
        dossier_add(dossier, line);
        for (int32_t param = 0; param < OP_PARAM_LIMIT; param++)
            add_ops(dossier, runs, op_children(op, param), 0, depth + 1);
    }
}

/* What stops the enemy from running its behaviour tree, as a text key; NULL if nothing does. */
static const char *distraction(const Entity *enemy) {
    if (!entity_has(enemy, ENTITY_AWAKE)) return "asleep";
    if (enemy->behaviour.windup) return "winding-up";
    if (entity_has_trait(enemy, TRAIT_STUNNED)) return "stunned";
    if (enemy->behaviour.script) return "scripted";
    if (entity_has_trait(enemy, TRAIT_CONFUSED)) return "confused";
    return entity_has_trait(enemy, TRAIT_AFRAID) ? "afraid" : NULL;
}

void dossier_write_mind(Dossier *dossier) {
    if (dossier->subject.role != ROLE_ENEMY) {
        dossier_add_note(dossier, "no-mind");
        return;
    }
    const BehaviourDef *behaviour = behaviour_of(dossier, dossier->subject);
    const Entity *enemy = world_entity(dossier->world, dossier->subject.handle);
    dossier_add(dossier, (DossierLine){behaviour->head.id, .tone = LINE_HEADING});
    if (enemy && distraction(enemy))
        dossier_add(dossier, (DossierLine){.label = dossier_word(dossier, distraction(enemy))});

    Event *runs = NULL;
    for (int32_t i = 0; i < arrcount(dossier->trace->events); i++) {
        const Event *event = &dossier->trace->events[i];
        bool same_tree = event->who.kind == dossier->subject.kind; /* it may have been transformed since */
        if (event->type == EVENT_NODE_RAN && dossier_is_about(dossier, event->who) && same_tree) arrput(runs, *event);
    }
    for (int32_t i = 0; i < behaviour->roots.count; i++) {
        const BehaviourRoot *root = &behaviour->roots.items[i];
        if (root->when.count) {
            dossier_add(dossier, (DossierLine){.label = dossier_word(dossier, "when")});
            add_ops(dossier, runs, root->when, i + 1, 1);
        }
        dossier_add(dossier, (DossierLine){.label = dossier_word(dossier, root->when.count ? "then" : "always")});
        add_ops(dossier, runs, root->nodes, 0, 1);
    }
    arrfree(runs);
}
