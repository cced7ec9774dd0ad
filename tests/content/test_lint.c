/* What `check` says of content that loads but cannot work. */
#include "loading.h"

static const char *warnings_of(const char *mod, const char *scenario) {
    const char *folder = scratch_path("mod");
    if (mod) scratch_file("mod/mod.conf", mod);
    if (!load(
            (ContentDesc){.mods = &folder, .mod_count = mod != NULL, .scenario_text = scenario, .check_assets = true}))
        fail_msg("%s", load_messages());
    return load_messages();
}

/* Each is a line of one mod, and what is said of that line; NULL if nothing is. */
typedef struct Case {
    const char *line, *warning;
} Case;

static void assert_warnings(const Case *cases, int32_t count) {
    Buffer mod = {0}, said = {0};
    Arena arena = {0};
    for (int32_t i = 0; i < count; i++) buffer_format(&mod, "%s\n", cases[i].line);
    const char *all = warnings_of(mod.data, NULL);
    for (int32_t i = 0; i < count; i++) {
        const char *place = arena_format(&arena, "mod.conf:%d:", i + 1);
        buffer_truncate(&said, 0);
        for (const char *at = all; (at = strstr(at, place)); at++) {
            const char *line = arena_copy(&arena, at, strcspn(at, "\n"));
            if (!strstr(line, "placeholder")) buffer_add_text(&said, line);
        }
        if (cases[i].warning)
            assert_contains(buffer_text(&said), cases[i].warning);
        else
            assert_string_equal(buffer_text(&said), "");
    }
    buffer_free(&mod);
    buffer_free(&said);
    arena_free(&arena);
}

TEST(the_games_own_content_gives_none) {
    assert_string_equal(warnings_of(NULL, NULL), "");
    assert_string_equal(
        warnings_of("modes.run.floors = [ { region = mossy-verge, portals = [lookout] } ], deeds = null", NULL), "");
}

TEST(belongings_that_can_do_nothing) {
    static const Case CASES[] = {
        {"items.a.category = wand", "the item 'a' is a wand with no spell"},
        {"items.b { category = staff, zap.range = 3 }", "is a staff with no spell"},
        {"items.c { category = wand, zap.element = fire }", NULL},
        {"items.d { category = ring, zap = leap, modify.armour = 1 }", "can never be zapped"},
        {"items.e.category = scroll", "does nothing when it is used up"},
        {"items.f { category = potion, impact = [Wake] }", NULL},
        {"items.g { category = weapon, use = [Wake] }", "can never be used"},
        {"items.h.category = armour", "does nothing when it is worn"},
        {"items.i { category = ammunition, launched-damage = 9 }", "needs a 'launcher'"},
        {"gifts.a {}", "the gift 'a' does nothing"},
        {"gifts.b { ability = leap, evolves-into = ursa-major }", "has an evolution but no 'partner'"},
        {"gifts.c { ability = leap, evolves-into = ursa-major, partner = null }", NULL},
        {"gifts.d { ability = leap, partner = sharp-claws }", "no 'evolves-into'"},
        {"gifts.e { ability = leap, type = evolution }", "can never be had"},
        {"gifts.f { ability = leap, type = branch }", "no gift names it in 'forks'"},
        {"gifts.g { ability = leap, ranks = 2, forks = [strung-conker, roast-conker] }", "never forks"},
        {"relics.a {}", "the relic 'a' does nothing"},
        {"loot.a = [ { item = dart, weight = 0 } ]", "gives nothing"},
        {"shops.a.buys = 0", "neither sells nor buys"},
    };
    assert_warnings(CASES, COUNT_OF(CASES));
}

#define WAY "{ region = mossy-verge, portals = [lookout] }"

TEST(places_that_cannot_be_left_or_reached) {
    static const Case CASES[] = {
        {"modes.a = ${modes.run} { floors = [mossy-verge, " WAY "] }", "floor 1 of the mode 'a' has no way out"},
        {"modes.b = ${modes.run} { floors = [" WAY ", sunken-mill] }",
         "floor 2 of the mode 'b' is the last and has no portal"},
        {"modes.c = ${modes.line} { name = Blitz }", NULL},
        {"modes.d.name = Empty", "cannot be started: it needs 'floors'"},
        {"modes.e.unlisted = true", NULL},
        {"modes.daily = ${modes.run} { name = Daily }", "stands for the daily run"},
        {"modes.f { floors = [" WAY "], rules = [wall] }", "need player-onto-portal"},
        {"modes.g = ${modes.run} { floors = [" WAY " { boss = treant } ] }", "can be left with its boss alive"},
        {"roads.a.fork = second-regoin", "is never offered"},
        {"roads.b { fork = first-guardian, floors = [" WAY ", " WAY "] }", "only 1 fit before the next fork"},
        {"roads.c { fork = second-region, floors = [sunken-mill] }", "floor 1 of the road 'c' has no way out"},
        {"regions.a { generator = rooms, wall = forest, floor = grass }", "the region 'a' is on no floor"},
        {"rooms.a.map = [\"...\"]", "the room 'a' is on no floor"},
        {"rooms.b { map = [\"...\"], regions = [mossy-verge], from-floor = 5 }", "is never dealt"},
        {"rooms.c { map = [\"...\"], regions = [echoing-quarry], from-floor = 8 }", NULL},
    };
    assert_warnings(CASES, COUNT_OF(CASES));
}

TEST(goals_that_cannot_be_met) {
    static const Case CASES[] = {
        {"templates.errands = ${templates.errands} [b, c, d, e, f, g]", NULL},
        {"tasks.a { needs = 1, on-start = AdvanceTask }", "the task 'a' is never dealt"},
        {"tasks.b.sites = [ { place.enemy = treant } ]", "is done as soon as it begins"},
        {"tasks.c { needs = 3, sites = [ { count = 2, place { enemy = treant, objective = true } } ] }",
         "more than the 2 objectives"},
        {"tasks.d { needs = 3, sites = [ { count = floor, place { enemy = treant, objective = true } } ] }", NULL},
        {"tasks.e.sites = [ { place { hazard = lit-beacon, objective = true } } ]", "'lit-beacon' has no 'turns'"},
        {"tasks.f.sites = [ { place { hazard = hollow, objective = true } } ]", "places no ward"},
        {"tasks.g { needs = 9, triggers = [ { on = kill, do = AdvanceTask } ] }", NULL},
        {"heroes.a.rules = [ { rule = exempt, overrides = enemy-onto-hive } ]", "so 'exempt' is never asked"},
        {"deeds.a { counts = wins, within = run, needs = 2 }", "cannot happen so often"},
        {"deeds.b { counts = floors, within = run, needs = 13 }", "no run has so many floors"},
        {"deeds.c { counts = tasks, task = a }", "no floor deals its 'task'"},
        {"deeds.d { counts = kills, enemy = ghost }, enemies.ghost.hp = 1", "nothing brings its 'enemy'"},
        {"deeds.e { counts = kills, enemy = cog-rat, trait = boss }", "does not have its 'trait'"},
        {"deeds.f { counts = wins, when = [ { Hero: a } ], opens.heroes = [a] }", "the very hero that it opens"},
    };
    assert_warnings(CASES, COUNT_OF(CASES));
    assert_contains(warnings_of("modes.run.takes-heroes = false", NULL), "can never be played");
    assert_contains(warnings_of("enemies.treant = null", NULL), "the room 'strongroom' is left out");
}

TEST(stories_that_go_nowhere) {
    static const Case CASES[] = {
        {"dialogues.a { pages = [x], choices = [ { text = x, next = b } ] }", "the dialogue 'a' has no end"},
        {"dialogues.b { pages = [x], choices = [ { text = x, next { pages = [x], choices = [ { text = x, next = a } ] "
         "} } ] }",
         "has no end"},
        {"dialogues.c { pages = [x], choices = [ { text = x, next = c }, { text = x, next = d } ] }", NULL},
        {"dialogues.d { pages = [x], choices = [ { text = x, next = d, costs = 1 } ], do.Story = told }", NULL},
        {"dialogues.e.pages = [ { text = x, when.Flag = told }, { text = x, when.Flag = \"RoadTaken: tollhorn\" } ]",
         NULL},
        {"dialogues.f.pages = [ { text = x, when.Flag = tolled } ]", "the flag 'tolled' is never set"},
    };
    assert_warnings(CASES, COUNT_OF(CASES));
    assert_contains(
        warnings_of(NULL, "map = [\"@.\"], dialogues.d { pages = [a], choices = [ { text = again, next = d } ] }"),
        "has no end");
}

RUN_TESTS(cmocka_unit_test(the_games_own_content_gives_none), cmocka_unit_test(belongings_that_can_do_nothing),
          cmocka_unit_test(places_that_cannot_be_left_or_reached), cmocka_unit_test(goals_that_cannot_be_met),
          cmocka_unit_test(stories_that_go_nowhere))
