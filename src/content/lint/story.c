/* Dialogues with no end, and story flags that nothing sets. */
#include "base/memory/array.h"
#include "content/lint/linter.h"
#include "content/specs/scenario.h"
#include "content/specs/tables.h"

static bool is_always_open(const DialogueChoice *choice) {
    return !choice->when.count && !choice->needs.count && !choice->costs.count && choice->costs.constant <= 0;
}

/* Whether it may be over without any other dialogue being read. */
static bool may_end_alone(const DialogueDef *dialogue) {
    bool must_choose = false, must_read = false;
    for (int32_t i = 0; i < dialogue->pages.count; i++) must_read |= !dialogue->pages.items[i].when.count;
    for (int32_t i = 0; i < dialogue->choices.count; i++) {
        if (!dialogue->choices.items[i].next) return true;
        must_choose |= is_always_open(&dialogue->choices.items[i]);
    }
    return !must_choose || !must_read;
}

/* Works back from those that may end, along the choices that lead to them. */
static void lint_dialogues(Linter *linter) {
    int32_t count = defs_count(linter->defs, TABLE_DIALOGUE);
    Ref **led_to_from = ARENA_NEW(&linter->arena, Ref *, count + 1), *queue = NULL;
    bool *ends = ARENA_NEW(&linter->arena, bool, count + 1);
    for (Ref ref = 1; ref <= count; ref++) {
        const DialogueDef *dialogue = defs_dialogue(linter->defs, ref);
        for (int32_t i = 0; i < dialogue->choices.count; i++) arrput(led_to_from[dialogue->choices.items[i].next], ref);
        ends[ref] = may_end_alone(dialogue);
        if (ends[ref]) arrput(queue, ref);
    }
    for (int32_t i = 0; i < arrcount(queue); i++) {
        const Ref *earlier = led_to_from[queue[i]];
        for (int32_t j = 0; j < arrcount(earlier); j++) {
            if (!ends[earlier[j]]) arrput(queue, earlier[j]);
            ends[earlier[j]] = true;
        }
    }
    EACH_WRITTEN (ref, linter, TABLE_DIALOGUE)
        if (!ends[ref])
            linter_warn(linter, TABLE_DIALOGUE, ref, "choices",
                        "has no end: every choice leads on to more; give one of them no 'next'");
    for (Ref ref = 0; ref <= count; ref++) arrfree(led_to_from[ref]);
    arrfree(queue);
}

/* Collects the name that each use of this action or condition is given. */
static void find_names(const HoconValue *value, const char *op, const HoconValue ***names) {
    for (int32_t i = 0; value->type == HOCON_ARRAY && i < value->count; i++) find_names(value->items[i], op, names);
    for (int32_t i = 0; value->type == HOCON_OBJECT && i < value->count; i++) {
        const HoconValue *member = value->fields[i].value,
                         *name = hocon_is_scalar(member) ? member : hocon_get(member, "name");
        if (name && hocon_is_scalar(name) && strcmp(value->fields[i].key, op) == 0) arrput(*names, name);
        find_names(member, op, names);
    }
}

static const HoconValue **names_given_to(const Linter *linter, const char *op) {
    const HoconValue **names = NULL;
    for (const HoconField *field = linter->root->fields; field < linter->root->fields + linter->root->count; field++)
        if (tables_have_section(field->key) || scenario_takes_key(field->key)) find_names(field->value, op, &names);
    return names;
}

static void lint_flags(Linter *linter) {
    const Defs *defs = linter->defs;
    bool *is_set = ARENA_NEW(&linter->arena, bool, defs_count(defs, TABLE_NAME) + 1);
    for (Ref ref = 1; ref <= defs_count(defs, TABLE_LOCATION); ref++) is_set[defs_location(defs, ref)->story] = true;
    for (Ref ref = 1; ref <= defs_count(defs, TABLE_ROAD); ref++) is_set[defs_road(defs, ref)->story] = true;
    const HoconValue **told = names_given_to(linter, "Story"), **asked = names_given_to(linter, "Flag");
    for (int32_t i = 0; i < arrcount(told); i++) is_set[defs_find(defs, TABLE_NAME, told[i]->text)] = true;
    for (int32_t i = 0; i < arrcount(asked); i++) {
        Ref flag = defs_find(defs, TABLE_NAME, asked[i]->text);
        if (flag && !is_set[flag] && !linter_mentions(hocon_get(linter->root, "state"), asked[i]->text))
            diagnostics_warning(linter->diagnostics, asked[i]->origin,
                                "the flag '%s' is never set: no Story action names it", asked[i]->text);
    }
    arrfree(told);
    arrfree(asked);
}

void lint_story(Linter *linter) {
    lint_dialogues(linter);
    lint_flags(linter);
}
