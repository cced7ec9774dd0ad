/* The dossier's page on an enemy's whole behaviour tree, with what each node last answered in this command. */
#include "sim/ai/node.h"
#include "sim/ops.h"
#include "ui/inspector/dossier.h"

/* NULL for what has no short form: lists, prose, and formulas that are not plain numbers. */
static const char *argument_text(const Dossier *dossier, const Param *param, Argument argument) {
    switch (param->type) {
    case PARAM_NUMBER: return ui_number(dossier->ui, argument.number);
    case PARAM_BOOL: return argument.number ? param->name : NULL;
    case PARAM_CHOICE: return param->choices[argument.number];
    case PARAM_REF: return argument.ref ? defs_head(dossier->world->defs, param->table, argument.ref)->id : NULL;
    case PARAM_FORMULA: return argument.formula.count ? NULL : ui_number(dossier->ui, argument.formula.constant);
    default: return NULL;
    }
}

static const char *op_text(const Dossier *dossier, const Op *op) {
    const OpSignature *signature = op_signature(op->family, op->type);
    const char *text = signature->name;
    for (int32_t i = 0; i < OP_PARAM_LIMIT && signature->params[i].name; i++) {
        const char *argument = argument_text(dossier, &signature->params[i], op->arguments[i]);
        if (argument) text = arena_format(&dossier->ui->scratch, "%s %s", text, argument);
    }
    return text;
}

/* `runs` is a growable array of the subject's EVENT_NODE_RAN. */
static DossierLine node_line(const Dossier *dossier, const Event *runs, const Op *op, int32_t depth) {
    static const struct {
        const char *word;
        LineTone tone;
    } RESULTS[] = {[NODE_FAILED] = {"failed", LINE_BAD},
                   [NODE_PASSED] = {"passed", LINE_GOOD},
                   [NODE_ACTED] = {"acted", LINE_ACTED}};
    DossierLine line = {op_text(dossier, op), .tone = LINE_NOTE, .depth = depth};
    for (int32_t i = 0; i < arrcount(runs); i++) {
        if (runs[i].detail != op->id) continue;
        line.value = dossier_word(dossier, RESULTS[runs[i].after].word);
        line.tone = RESULTS[runs[i].after].tone;
    }
    const Entity *enemy = world_entity(dossier->world, dossier->subject.handle);
    if (enemy && op->id && enemy->behaviour.resume == op->id) line.value = dossier_word(dossier, "resumes");
    return line;
}

static void add_ops(Dossier *dossier, const Event *runs, OpList ops, int32_t depth) {
    for (const Op *op = ops.items; op && op < ops.items + ops.count; op++) {
        dossier_add(dossier, node_line(dossier, runs, op, depth));
        const Param *params = op_signature(op->family, op->type)->params;
        for (int32_t i = 0; i < OP_PARAM_LIMIT && params[i].name; i++)
            if (params[i].type == PARAM_NODES || params[i].type == PARAM_CONDITIONS)
                add_ops(dossier, runs, op->arguments[i].ops, depth + 1);
    }
}

/* What keeps it from its tree, as a key; NULL if nothing does. */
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
    const Defs *defs = dossier->world->defs;
    const BehaviourDef *behaviour = defs_behaviour(defs, defs_enemy(defs, dossier->subject.kind)->behaviour);
    const Entity *enemy = world_entity(dossier->world, dossier->subject.handle);
    dossier_add(dossier, (DossierLine){behaviour->head.id, .tone = LINE_HEADING});
    if (enemy && distraction(enemy))
        dossier_add(dossier, (DossierLine){.label = dossier_word(dossier, distraction(enemy))});

    Event *runs = NULL;
    for (int32_t i = 0; i < arrcount(dossier->trace); i++) {
        const Event *event = &dossier->trace[i];
        bool same_tree = event->who.kind == dossier->subject.kind; /* it may have been transformed since */
        if (event->type == EVENT_NODE_RAN && dossier_is_about(dossier, event->who) && same_tree) arrput(runs, *event);
    }
    for (int32_t i = 0; i < behaviour->roots.count; i++) {
        const BehaviourRoot *root = &behaviour->roots.items[i];
        if (root->when.count) {
            dossier_add(dossier, (DossierLine){.label = dossier_word(dossier, "when")});
            add_ops(dossier, NULL, root->when, 1);
        }
        dossier_add(dossier, (DossierLine){.label = dossier_word(dossier, root->when.count ? "then" : "always")});
        add_ops(dossier, runs, root->nodes, 1);
    }
    arrfree(runs);
}
