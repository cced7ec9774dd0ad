#include "ui/game/setup.h"

#include <string.h>

#include "base/os/process.h"
#include "defs/playable.h"
#include "platform/host.h"
#include "ui/game/daily.h"
#include "ui/game/deeds.h"

/* Fresh seeds are short enough to read out to a friend. */
static const uint64_t FRESH_SEED_LIMIT = 1000000000;

static bool is_given(const char *id) {
    return id && *id;
}

/* Leaves `ref` alone if no id is given. */
static bool find(const Defs *defs, TableId table, const char *id, Ref *ref, Diagnostics *diagnostics) {
    if (!is_given(id)) return true;
    *ref = defs_find(defs, table, id);
    if (*ref && !defs_head(defs, table, *ref)->left_out) return true;
    Buffer choices = {0};
    for (Ref other = 1; other <= defs_count(defs, table); other++)
        if (!defs_head(defs, table, other)->left_out)
            buffer_format(&choices, "%s%s", choices.length ? ", " : "; it has ", defs_head(defs, table, other)->id);
    diagnostics_error(diagnostics, (Origin){0}, "the content has no %s '%s'%s", defs_table_noun(table), id,
                      buffer_text(&choices));
    buffer_free(&choices);
    return false;
}

static bool choose_hero(const Defs *defs, const GameStart *start, Setup *setup, Diagnostics *diagnostics) {
    const ModeDef *mode = defs_mode(defs, setup->mode);
    if (!mode->takes_heroes && (is_given(start->hero) || start->rung)) {
        diagnostics_error(diagnostics, (Origin){0}, "the mode '%s' takes no hero and no rung", mode->head.id);
        return false;
    }
    if (start->rung > defs_count(defs, TABLE_RUNG)) {
        diagnostics_error(diagnostics, (Origin){0}, "there is no rung %d: the ladder has %d", start->rung,
                          defs_count(defs, TABLE_RUNG));
        return false;
    }
    setup->hero = mode_default_hero(defs, setup->mode);
    setup->rung = start->rung;
    return find(defs, TABLE_HERO, start->hero, &setup->hero, diagnostics) &&
           find(defs, TABLE_TWIST, start->twist, &setup->twist, diagnostics);
}

static Ref *unearned_for(const Ui *ui, const GameStart *start, const ModeDef *mode) {
    const Defs *defs = ui->library.defs;
    if (start->daily || !mode->takes_heroes) return NULL;
    if (!start->has_seed) return deeds_unearned(ui, defs);
    const Score *score = start->like_run ? profile_find_score(&ui->profile, NULL, start->like_run) : NULL;
    return score ? score_refs(score->unearned, defs, TABLE_DEED) : NULL;
}

bool setup_for(const Ui *ui, const GameStart *start, Setup *setup, Diagnostics *diagnostics) {
    const Defs *defs = ui->library.defs;
    const char *id = start->mode ? start->mode : DEFAULT_MODE;
    *setup = (Setup){.seed = start->has_seed ? start->seed : hash_mix(os_unique_number()) % FRESH_SEED_LIMIT,
                     .mode = mode_find_playable(defs, id),
                     .difficulty = library_difficulty(&ui->library, &ui->settings)};
    if (!setup->mode) {
        diagnostics_error(diagnostics, (Origin){0}, "the content has no mode '%s' with floors to play", id);
        return false;
    }
    if (!choose_hero(defs, start, setup, diagnostics)) return false;
    if (start->daily) {
        Daily daily = daily_at(defs, host_unix_time());
        setup->seed = daily.seed;
        setup->hero = daily.hero;
        setup->twist = daily.twist;
    }
    setup->unearned = unearned_for(ui, start, defs_mode(defs, setup->mode));
    return true;
}

GameStart setup_like_score(const Score *score, const char *mode) {
    return (GameStart){.mode = mode,
                       .hero = score->hero,
                       .twist = score->twist,
                       .rung = score->rung,
                       .has_seed = true,
                       .seed = score->seed,
                       .like_run = score->id};
}
