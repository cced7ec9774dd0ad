#include "ui/player/profile_facts.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory/array.h"

const char *const PROFILE_MARK_KEYS[RUN_MARK_COUNT] = {[RUN_INSPECTED] = "inspected", [RUN_MODDED] = "modded"};

bool profile_has_met(const Profile *profile, const char *enemy) {
    for (int32_t i = 0; i < arrcount(profile->met); i++)
        if (strcmp(profile->met[i], enemy) == 0) return true;
    return false;
}

bool profile_run_is(const Profile *profile, uint64_t run_id, RunMark mark) {
    for (int32_t i = 0; i < arrcount(profile->marked[mark]); i++)
        if (profile->marked[mark][i] == run_id) return true;
    return false;
}

bool profile_learn_mark(Profile *profile, uint64_t run_id, RunMark mark) {
    if (profile_run_is(profile, run_id, mark)) return false;
    arrput(profile->marked[mark], run_id);
    return true;
}

bool profile_learn_score(Profile *profile, Score score) {
    if (profile_find_score(profile, score.table, score.id)) return false;
    const char **texts[] = {&score.table, &score.difficulty, &score.killer,  &score.hero,
                            &score.twist, &score.gifts,      &score.unearned};
    for (int32_t i = 0; i < COUNT_OF(texts); i++) *texts[i] = arena_text(&profile->arena, *texts[i] ? *texts[i] : "");
    arrput(profile->scores, score);
    return true;
}

bool profile_learn_enemy(Profile *profile, const char *enemy) {
    if (profile_has_met(profile, enemy)) return false;
    arrput(profile->met, arena_text(&profile->arena, enemy));
    return true;
}

bool profile_has_tried_daily(const Profile *profile, uint64_t seed) {
    for (int32_t i = 0; i < arrcount(profile->dailies); i++)
        if (profile->dailies[i] == seed) return true;
    return profile_daily_score(profile, seed) != NULL;
}

bool profile_learn_daily(Profile *profile, uint64_t seed) {
    if (profile_has_tried_daily(profile, seed)) return false;
    arrput(profile->dailies, seed);
    return true;
}

void profile_free(Profile *profile) {
    for (int32_t i = 0; i < arrcount(profile->deeds); i++) arrfree(profile->deeds[i].tallies);
    arrfree(profile->deeds);
    arrfree(profile->dailies);
    for (RunMark mark = 0; mark < RUN_MARK_COUNT; mark++) arrfree(profile->marked[mark]);
    arrfree(profile->scores);
    arrfree(profile->met);
    buffer_free(&profile->unwritten);
    arena_free(&profile->arena);
    *profile = (Profile){0};
}

static void add_id(Buffer *line, const char *before, const char *id) {
    buffer_add_text(line, before);
    buffer_add_quoted(line, id, strlen(id));
}

static void add_if_given(Buffer *line, const char *before, const char *id) {
    if (*id) add_id(line, before, id);
}

bool profile_add_score(Profile *profile, Score score) {
    if (!profile_learn_score(profile, score)) return true;
    score = arrlast(profile->scores);
    Buffer *line = &profile->unwritten;
    add_id(line, "scores.", score.table);
    buffer_format(line, ".\"%" PRIu64 "\" { seed = %" PRIu64 ", started = %" PRId64 ", won = %s", score.id, score.seed,
                  score.started, score.won ? "true" : "false");
    add_id(line, ", difficulty = ", score.difficulty);
    add_id(line, ", killer = ", score.killer);
    add_if_given(line, ", hero = ", score.hero);
    add_if_given(line, ", twist = ", score.twist);
    add_if_given(line, ", gifts = ", score.gifts);
    add_if_given(line, ", unearned = ", score.unearned);
    if (score.rung) buffer_format(line, ", rung = %d", score.rung);
    buffer_format(line, ", floor = %d, wave = %d, turns = %d, level = %d, kills = %d }\n", score.floor, score.wave,
                  score.turns, score.level, score.kills);
    return profile_write_news(profile, true);
}

/* It happens in mid-fight, so it does not wait for the disk. */
bool profile_meet(Profile *profile, const char *enemy) {
    if (!profile_learn_enemy(profile, enemy)) return true;
    add_id(&profile->unwritten, "met.", enemy);
    buffer_add_text(&profile->unwritten, " = true\n");
    return profile_write_news(profile, false);
}

bool profile_mark_run(Profile *profile, uint64_t run_id, RunMark mark) {
    if (!profile_learn_mark(profile, run_id, mark)) return true;
    buffer_format(&profile->unwritten, "%s.\"%" PRIu64 "\" = true\n", PROFILE_MARK_KEYS[mark], run_id);
    return profile_write_news(profile, true);
}

bool profile_offer_tutorial(Profile *profile) {
    if (profile->tutorial_offered) return true;
    profile->tutorial_offered = true;
    buffer_add_text(&profile->unwritten, "tutorial-offered = true\n");
    return profile_write_news(profile, true);
}

bool profile_try_daily(Profile *profile, uint64_t seed) {
    if (!profile_learn_daily(profile, seed)) return true;
    buffer_format(&profile->unwritten, "daily-tried.\"%" PRIu64 "\" = true\n", seed);
    return profile_write_news(profile, true);
}

bool profile_choose(Profile *profile, const char *hero, int32_t rung) {
    if (profile->chosen_hero && strcmp(profile->chosen_hero, hero) == 0 && profile->chosen_rung == rung) return true;
    profile->chosen_hero = arena_text(&profile->arena, hero);
    profile->chosen_rung = rung;
    add_id(&profile->unwritten, "chosen { hero = ", hero);
    buffer_format(&profile->unwritten, ", rung = %d }\n", rung);
    return profile_write_news(profile, false);
}
