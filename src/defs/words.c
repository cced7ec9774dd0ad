/* The words that files use for the enums of defs/. */
#include "defs/defs.h"

const char *const VARIABLE_NAMES[VARIABLE_COUNT] = {
    "rank", "stacks",      "increment", "amount", "floor", "wave",    "level",
    "pile", "target.pile", "distance",  "horde",  "gold",  "elapsed",
};
const char *const SHAPE_NAMES[SHAPE_COUNT + 1] = {
    "adjacent",  "line",   "piercing-line", "cone",    "arc",  "ring", "blast", "cross",
    "diagonals", "flanks", "chain",         "nearest", "self", "band", "star",
};
const char *const AIM_NAMES[AIM_COUNT + 1] = {"ahead", "behind", "nearest"};
const char *const HITS_NAMES[HITS_COUNT + 1] = {"by-shape", "first", "pile"};
const char *const EFFECT_NAMES[EFFECT_COUNT + 1] = {
    "none", "slash", "bolt", "beam", "wave", "burst", "lightning", "lob", "rain", "spikes", "swirl",
};
const char *const TRIGGER_NAMES[TRIGGER_COUNT + 1] = {
    "turn",           "step", "wait",  "hit",   "hurt", "kill",  "death", "spawn", "collect",
    "damaged-player", "wave", "clear", "crush", "cast", "throw", "zap",   "level", "chest",
};
const char *const STACKING_NAMES[STACKING_COUNT + 1] = {"restart", "keep", "extend", "intensify", "separate"};
const char *const LOOK_NAMES[] = {"tile", "pool", "fire", "cloud", NULL};
const char *const GIFT_TYPE_NAMES[GIFT_TYPE_COUNT + 1] = {"gift", "passive", "evolution", "branch"};
const char *const TOKEN_NAMES[TOKEN_COUNT + 1] = {"reroll", "skip", "banish"};
const char *const DIRECTION_NAMES[] = {"wait", "n", "e", "s", "w", NULL};
const char *const CATEGORY_NAMES[CATEGORY_COUNT + 1] = {
    "weapon", "ammunition", "armour", "ring", "food", "potion", "scroll", "wand", "staff", "key",
};

const char *const DUTY_NAMES[DUTY_COUNT + 1] = {"any",       "fodder",   "runner",    "shield",
                                                "artillery", "trampler", "specialist"};
const char *const WHEREABOUTS_NAMES[WHERE_COUNT + 1] = {"apart", "start", "portal", "aside"};
const char *const SIDE_NAMES[] = {"wild", "knight", "horde", NULL};
