/* How the view moves things: the `motion` object of content. No rule reads it.
 * Times are in milliseconds and lengths in hundredths of a cell. All are 0..60000, and 0 turns a motion off. */
#pragma once

#include "base/core.h"

typedef struct MotionDef {
    int32_t hop_ms, hop_height, squash;
    int32_t bump_ms, bump_reach;
    int32_t lunge_ms, lunge_reach;
    int32_t flash_ms, recoil_reach;
    int32_t charge_ms, trample_ms; /* for each cell, and each blow */
    int32_t leap_ms, leap_height;
    int32_t push_ms;
    int32_t slide_ms; /* for each cell */
    int32_t carry_ms, fall_ms;
    int32_t ground_ms, chain_ms; /* for a cell to change, and for a reaction to reach the next */
    int32_t appear_ms;
    int32_t death_ms, shards;
    int32_t number_ms, number_rise;
    int32_t crystal_ms, crystal_pull, crystal_gap_ms;
    int32_t large_crystal, huge_crystal; /* the xp from which a crystal looks so */
    int32_t missile_ms;                  /* for each cell */
    int32_t lob_ms, effect_ms, gift_gap_ms;
    int32_t horde_wait_ms; /* the longest that enemies wait for the knight's blows to land */
    int32_t ceremony_ms, portal_ms;
    int32_t pose_ms, boss_ms;
    int32_t camera_ms, shake, fog_ms;
    int32_t breath_ms, breath, motes;
    int32_t rest_ms;    /* from the last input until all is still */
    int32_t low_health; /* percent */
} MotionDef;
