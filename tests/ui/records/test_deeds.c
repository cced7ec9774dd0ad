/* Every deed of the game is earned here, by doing what it says, and not by something like it. */
#include "support/stage.h"

#include "sim/run/run.h"
#include "ui/player/profile.h"

#define SURE                                                                                                           \
    "knight { hp = 9999, claws = 999, stats.accuracy = 100 }, enemies.dummy { hp = 1, speed = 0, max-stacking = 250 "  \
    "}\n"
#define PILE(count, more) "place = [{ enemy = dummy, at = [8, 7], count = " #count " }" more "]\n"
#define BLAST(element)                                                                                                 \
    "abilities.blast { hits = pile, actions = [{ DealDamage { amount = 9, element = " element " } }] }\n"
#define FELL(kind)                                                                                                     \
    SURE ROOM "place = [{ enemy = " kind ", at = [8, 7], hp = 1 }]\nenemies." kind                                     \
              ".stats.least-hp = 0, enemies." kind ".on-spawn = []\n"
#define CARRYING(item) "knight.pack = [" item "]\n"
#define PORTAL "place = [{ portal = quiet-way, at = [8, 7], dialogue = [] }]\n"
#define TRAVEL "e, confirm, e, confirm"
#define TREANT(count) SURE ROOM PILE(count, ", { enemy = treant, at = [9, 7], script = [w], asleep = false }")
#define FIELD(terrain)                                                                                                 \
    ROOM "abilities.lay { shape = self, actions = [{ ChangeGround { terrain = " terrain ", radius = 6 } }] }\n"
#define STRIKE(element)                                                                                                \
    "abilities.strike { shape = self, actions = [{ StrikeGround { element = " element ", radius = 6 } }] }\n"
#define TASK(id)                                                                                                       \
    ROOM "task = " id ", tasks." id " { needs = 1, sites = [], triggers = [{ on = wait, do = [AdvanceTask] }] }\n"

typedef struct Feat {
    const char *deed, *scenario, *commands;
    int32_t runs; /* that it takes */
} Feat;

static const Feat FEATS[] = {
    {"first-steps", ROOM "knight.hp = 1, place = [{ enemy = cog-rat, at = [8, 7], asleep = false }]", "wait", 1},
    {"mind-the-gap",
     SURE ROOM PILE(5, ", { terrain = pit, at = [9, 7] }")
         CARRYING("{ item = wand-of-gusts, value = 500 }") "enemies.dummy.hp = 999",
     "zap wand-of-gusts e", 2},
    {"royal-favour", TASK("hold-the-hive"), "wait", 2},
    {"toll-paid", FELL("tollhorn"), "e", 1},
    {"ground-to-a-halt", FELL("the-miller"), "e", 1},
    {"off-the-boil", FELL("mother-kettle"), "e", 1},
    {"spring", ROOM PORTAL, TRAVEL, 1},
    {"skittles", TREANT(8), "wait, wait", 1},
    {"bath-time", SURE ROOM PILE(8, "") BLAST("shock"), "cast blast e", 1},
    {"scorched-earth", SURE FIELD("oil") STRIKE("fire"), "cast lay e, cast strike e", 1},
    {"odd-jobs", TASK("escort"), "wait", 10},
    {"good-arm", SURE ROOM PILE(1, "") CARRYING("dart"), "throw dart e", 40},
    {"clean-sweep", SURE ROOM PILE(25, "") BLAST("force"), "cast blast e", 1},
    {"lumberjack", FELL("treant"), "e", 5},
    {"traffic-warden", TREANT(150), "wait, wait", 1},
    {"let-it-burn", SURE ROOM PILE(30, ", { terrain = flames, at = [8, 7] }"), "wait, wait", 1},
    {"thin-ice", SURE FIELD("shallows") STRIKE("frost"), "cast lay e, cast strike e", 1},
    {"full-steam", SURE FIELD("shallows") STRIKE("fire"), "cast lay e, cast strike e", 1},
    {"live-wire", SURE ROOM PILE(100, "") BLAST("shock"), "cast blast e", 1},
    {"one-zap", SURE ROOM PILE(12, "") CARRYING("{ item = wand-of-fire, value = 500 }"), "zap wand-of-fire e", 1},
    {"spend-it", SURE ROOM PILE(50, "") CARRYING("{ item = wand-of-fire, value = 500 }"), "zap wand-of-fire e", 4},
    {"smashing", SURE ROOM PILE(6, "") CARRYING("potion-of-storms"), "throw potion-of-storms e 1", 1},
    {"nest-egg", ROOM "knight.gold = 600", "wait", 1},
    {"regular",
     ROOM
     "knight.gold = 9999, place = [{ obstacle = stall, at = [8, 7] }], props.stall.on-bump = [{ OpenShop: stall }]\n"
     "shops.stall.wares = [{ item = dart, stock = 4 }]",
     "e, choose 1, choose 1, choose 1, choose 1", 2},
    {"overtime", SURE ROOM "waves { every = 1, size = 1, near = 3, enemies = [dummy] }",
     "wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, wait, "
     "wait, wait",
     1},
    {"growing-up",
     ROOM "knight.gifts = [{ gift = seed, rank = 2 }, thick-fur], place = [{ chest = [dart], at = [8, 7] }]\n"
          "gifts.seed { ranks = 2, evolves-into = ursa-major, partner = thick-fur }",
     "e", 1},
    {"many-hands", SURE ROOM PILE(50, ", { enemy = worker-bee, at = [9, 7], asleep = false }"), "wait, wait", 1},
    {"bear-wins", ROOM PORTAL "hero = bramble", TRAVEL, 1},
    {"boar-wins", ROOM PORTAL "hero = tusk", TRAVEL, 1},
    {"fox-wins", ROOM PORTAL "hero = wisp", TRAVEL, 1},
    {"otter-wins", ROOM PORTAL "hero = brook", TRAVEL, 1},
    {"queen-wins", ROOM PORTAL "hero = queen, heroes.queen.triggers = []", TRAVEL, 1},
    {"first-rung", ROOM PORTAL "rung = 1", TRAVEL, 1},
    {"third-rung", ROOM PORTAL "rung = 3", TRAVEL, 1},
    {"sixth-rung", ROOM PORTAL "rung = 6", TRAVEL, 1},
    {"top-rung", ROOM PORTAL "rung = 10", TRAVEL, 1},
};

/* These take more than one line of commands, and have tests of their own. */
static const char *const LONGER_FEATS[] = {"out-of-the-woods", "close-shave", "badge-collector", "nosy"};

static const DeedDef *deed_of(const Stage *stage, const char *id) {
    return defs_deed(stage->defs, stage_ref(stage, TABLE_DEED, id));
}

/* Counts each command by itself, as the game does. */
static void play(Stage *stage, Profile *profile, const char *deed, uint64_t run, const char *commands) {
    while (*commands && !world_is_over(stage->world)) {
        size_t length = strcspn(commands, ",");
        stage_play(stage, arena_copy(&stage->arena, commands, length));
        profile_advance_deed(profile, deed_of(stage, deed), run, deed_gain(stage->world, deed_of(stage, deed)));
        commands += length + strspn(commands + length, ", ");
    }
}

static DeedStanding standing_of(const Stage *stage, const Profile *profile, const char *deed) {
    return profile_deed(profile, deed_of(stage, deed));
}

static DeedStanding after_runs(const Feat *feat, int32_t runs) {
    Profile profile = {0};
    Stage *stage = stage_open(feat->scenario);
    for (int32_t run = 1; run <= runs; run++) {
        play(stage, &profile, feat->deed, (uint64_t)run, feat->commands);
        world_destroy(stage->world);
        stage->world = run_start_scenario(stage->defs);
    }
    DeedStanding standing = standing_of(stage, &profile, feat->deed);
    profile_free(&profile);
    return standing;
}

TEST(each_deed_is_earned_in_the_run_that_completes_it) {
    int32_t missed = 0;
    for (const Feat *feat = FEATS; feat < FEATS + COUNT_OF(FEATS); feat++) {
        DeedStanding standing = after_runs(feat, feat->runs);
        if (standing.earned && standing.earned_in == (uint64_t)feat->runs) continue;
        print_error("%s came to %d, in run %d\n", feat->deed, standing.count, (int)standing.earned_in);
        missed++;
    }
    assert_int_equal(missed, 0);
}

TEST(no_deed_lacks_a_feat) {
    Stage *stage = stage_open(ROOM);
    for (int32_t i = 0; i < COUNT_OF(LONGER_FEATS); i++) assert_non_null(deed_of(stage, LONGER_FEATS[i]));
    assert_int_equal(defs_count(stage->defs, TABLE_DEED), COUNT_OF(FEATS) + COUNT_OF(LONGER_FEATS));
}

TEST(what_is_only_like_a_deed_does_not_earn_it) {
    static const Feat NEAR_MISSES[] = {
        {"skittles", TREANT(7), "wait, wait", 3},
        {"skittles", SURE ROOM PILE(8, "") BLAST("force"), "cast blast e", 1},
        {"bath-time", SURE ROOM PILE(8, "") BLAST("fire"), "cast blast e", 1},
        {"live-wire", SURE ROOM PILE(99, "") BLAST("shock"), "cast blast e", 2},
        {"one-zap", SURE ROOM PILE(12, "") CARRYING("potion-of-storms"), "throw potion-of-storms e 1", 1},
        {"many-hands", TREANT(50), "wait, wait", 1},
        {"clean-sweep",
         SURE ROOM PILE(
             25, ", { enemy = treant, at = [9, 7], script = [w], asleep = false }") "enemies.dummy.side = knight",
         "wait, wait", 1},
        {"royal-favour", TASK("escort"), "wait", 2},
        {"toll-paid", FELL("treant"), "e", 1},
        {"boar-wins", ROOM PORTAL "hero = wisp", TRAVEL, 1},
        {"third-rung", ROOM PORTAL "rung = 2", TRAVEL, 1},
        {"spring", ROOM "knight.hp = 1, place = [{ enemy = cog-rat, at = [8, 7], asleep = false }]", "wait", 1},
    };
    for (const Feat *feat = NEAR_MISSES; feat < NEAR_MISSES + COUNT_OF(NEAR_MISSES); feat++)
        if (after_runs(feat, feat->runs).earned) fail_msg("%s was earned by: %s", feat->deed, feat->scenario);
}

#define FOUR_FLOORS                                                                                                    \
    "rooms.step { map = [\"@P\"], legend.P { portal = quiet-way, dialogue = [] } }, templates.step { region = "        \
    "mossy-verge, room = step }\n"                                                                                     \
    "floors = [${templates.step}, ${templates.step}, ${templates.step}, ${templates.step}]\n"

static void leave_floor(Stage *stage, Profile *profile, const char *deed) {
    int32_t floor = stage->world->floor.number;
    for (int32_t i = 0; i < 6 && stage->world->floor.number == floor; i++)
        play(stage, profile, deed, 1, stage->world->phase == PHASE_PLAY ? "e" : "confirm");
    assert_int_equal(stage->world->floor.number, floor + 1);
}

TEST(floors_earn_their_deeds) {
    Profile profile = {0};
    Stage *stage = stage_open(FOUR_FLOORS);
    for (int32_t floor = 2; floor <= 4; floor++) {
        leave_floor(stage, &profile, "out-of-the-woods");
        assert_int_equal(standing_of(stage, &profile, "out-of-the-woods").earned, floor == 4);
    }
    stage = stage_open(FOUR_FLOORS);
    leave_floor(stage, &profile, "close-shave");
    assert_false(standing_of(stage, &profile, "close-shave").earned);
    world_knight(stage->world)->status.hp = 19;
    leave_floor(stage, &profile, "close-shave");
    assert_true(standing_of(stage, &profile, "close-shave").earned);
    profile_free(&profile);
}

/* A row of the same thing, to walk through from its west end. */
static bool walking_through_earns(const char *deed, const char *thing, int32_t count) {
    Buffer scenario = {0};
    buffer_format(&scenario, SURE "legend.x { %s }, affixes.plain {}, map = [\"@%.*s.\"]", thing, count,
                  "xxxxxxxxxxxxxxxxxxxx");
    Stage *stage = stage_open(buffer_text(&scenario));
    Profile profile = {0};
    for (int32_t i = 0; i < 4 * count; i++) play(stage, &profile, deed, 1, "e");
    bool earned = standing_of(stage, &profile, deed).earned;
    profile_free(&profile);
    buffer_free(&scenario);
    return earned;
}

TEST(elites_and_chests_earn_their_deeds) {
    assert_true(walking_through_earns("badge-collector", "enemy = dummy, affix = plain", 20));
    assert_false(walking_through_earns("badge-collector", "enemy = dummy", 20));
    assert_true(walking_through_earns("nosy", "chest = []", 12));
    assert_false(walking_through_earns("nosy", "chest = []", 11));
}

TEST(a_deed_that_cannot_work_is_an_error) {
    assert_contains(stage_errors(ROOM "deeds.odd { counts = wins, enemy = treant }"), "'enemy' means nothing");
    assert_contains(stage_errors(ROOM "deeds.odd { counts = value }"), "needs a 'value'");
    assert_contains(stage_errors(ROOM "deeds.odd { counts = wins, opens.items = [dart] }"), "not 'items'");
}

RUN_TESTS(cmocka_unit_test(each_deed_is_earned_in_the_run_that_completes_it), cmocka_unit_test(no_deed_lacks_a_feat),
          cmocka_unit_test(what_is_only_like_a_deed_does_not_earn_it), cmocka_unit_test(floors_earn_their_deeds),
          cmocka_unit_test(elites_and_chests_earn_their_deeds), cmocka_unit_test(a_deed_that_cannot_work_is_an_error))
