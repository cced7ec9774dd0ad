#include "content/specs/stats.h"

#include <string.h>

#include "content/specs/specs.h"
#include "sim/stats/formula.h"

/* Zero unless the key is a built-in stat that may stand directly in its owner. */
static Ref direct_stat(const Loader *loader, const char *key) {
    Ref stat = strcmp(key, "claws") == 0 ? STAT_DAMAGE : defs_find(loader->defs, TABLE_STAT, key);
    return stat > STAT_HP && stat < STAT_BUILT_IN_END ? stat : 0;
}

bool stats_take_key(Loader *loader, Suggestion *key) {
    if (direct_stat(loader, key->wanted)) return true;
    for (Ref stat = STAT_MAX_HP; stat < STAT_BUILT_IN_END; stat++)
        suggestion_offer(key, defs_head(loader->defs, TABLE_STAT, stat)->id);
    suggestion_offer(key, "claws");
    if (defs_find(loader->defs, TABLE_STAT, key->wanted)) {
        key->best = arena_format(&loader->scratch, "stats.%s", key->wanted);
        key->distance = 0;
    }
    return false;
}

void stats_read_one(Loader *loader, Ref stat, const char *key, const HoconValue *value, int32_t *number) {
    if (stat == STAT_MAX_HP)
        value_read_number(loader, key, value, 1, HP_LIMIT, number);
    else if (stat == STAT_DAMAGE)
        value_read_number(loader, key, value, 0, INT32_MAX, number);
    else if (stat == STAT_SPEED)
        value_read_number(loader, key, value, 0, SPEED_LIMIT, number);
    else if (stat < STAT_BUILT_IN_END)
        value_read_number(loader, key, value, -MILLION, MILLION, number);
    else
        value_read_number(loader, key, value, INT32_MIN, INT32_MAX, number);
}

static bool is_formula(const HoconValue *value) {
    return value->type == HOCON_STRING && value->text[strspn(value->text, "0123456789.")];
}

static void read_field(Loader *loader, Ref stat, const HoconField *field, int32_t hp, StatBlock *stats, Formula *blow) {
    if (stat == STAT_HP) loader_error(loader, field->origin, "'hp' belongs beside 'stats', not inside it");
    if (stat <= STAT_HP) return;
    if (stat == STAT_DAMAGE && blow && is_formula(field->value)) {
        FORMULA_TYPE.read(loader, &(KeySpec){.key = field->key}, field->value, blow);
        return;
    }
    stats_read_one(loader, stat, field->key, field->value, &stats->of[stat]);
    if (stat == STAT_MAX_HP && stats->of[stat] < hp)
        loader_error(loader, field->value->origin, "'max-hp' is %d, which is below 'hp' (%d)", stats->of[stat], hp);
}

void stats_read(Loader *loader, const HoconValue *owner, int32_t hp, StatBlock *stats, Formula *blow) {
    for (Ref stat = 1; stat <= defs_count(loader->defs, TABLE_STAT); stat++)
        stats->of[stat] = defs_stat(loader->defs, stat)->base;
    stats->of[STAT_MAX_HP] = hp;
    for (int32_t i = 0; owner->type == HOCON_OBJECT && i < owner->count; i++) {
        const HoconField *field = &owner->fields[i];
        read_field(loader, direct_stat(loader, field->key), field, hp, stats, blow);
        const HoconValue *group = field->value;
        if (strcmp(field->key, "stats") != 0 || group->type == HOCON_NULL ||
            !loader_expect(loader, field->key, group, HOCON_OBJECT))
            continue;
        for (const HoconField *inner = group->fields; inner < group->fields + group->count; inner++)
            read_field(loader, reference_find(loader, TABLE_STAT, inner->key, inner->origin), inner, hp, stats, blow);
    }
    if (blow && (blow->count || blow->constant))
        stats->of[STAT_DAMAGE] =
            formula_expect(blow, &(Scope){.world = &(World){0}, .source_stats = stats, .is_unscaled = true});
}
