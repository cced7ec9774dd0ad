/* Mods together: requirements, edits to lists, removals and overlaps. */
#include "loading.h"

#include "base/memory/array.h"
#include "content/mods/overlaps.h"
#include "hocon/outline.h"
#include "hocon/write.h"
#include "sim/progress/road.h"
#include "sim/run/run.h"
#include "sim/state/schema.h"

static Arena arena;
static const char *folders[3];

/* As the mods "a", "b" and "c". Returns how many. */
static int32_t write_mods(const char *const *texts) {
    int32_t count = 0;
    for (; texts[count]; count++) {
        scratch_file(arena_format(&arena, "%c/mod.conf", 'a' + count), texts[count]);
        folders[count] = scratch_path(arena_format(&arena, "%c/", 'a' + count));
    }
    return count;
}

#define WRITE_MODS(...) write_mods((const char *const[]){__VA_ARGS__, NULL})
#define LOAD_MODS(...) load((ContentDesc){.mods = folders, .mod_count = WRITE_MODS(__VA_ARGS__)})
#define assert_one_error(defs, message) load_expect_error(defs, message, __FILE__, __LINE__)

/* What the last load has at a path of keys and indexes, as one line. */
static const char *merged(const char *path) {
    const HoconValue *value = load_sources()->tree;
    if (!value) fail_msg("%s", load_messages());
    for (char *key = strtok(arena_text(&arena, path), "."); key && value; key = strtok(NULL, "."))
        value = value->type == HOCON_ARRAY ? value->items[strtol(key, NULL, 10)] : hocon_get(value, key);
    require(value);
    Buffer text = {0};
    hocon_write_line(value, &text);
    const char *copy = arena_text(&arena, text.data);
    buffer_free(&text);
    return copy;
}

TEST(a_requirement_that_is_not_met_is_the_only_error) {
    const char *kings = "mod.requires = [ { mod = a, version = 1.10 } ]\nenemies.king = ${enemies.toad}";
    assert_non_null(LOAD_MODS("mod { version = \"1.10.2-beta\", author = Me }, enemies.toad.hp = 1", kings));
    assert_one_error(LOAD_MODS("mod.version = 1.9", kings),
                     "b/mod.conf:1:18: 'b' requires version 1.10 or later of the mod 'a', which is at 1.9");
    assert_one_error(LOAD_MODS("", kings), "which gives no version");
    assert_one_error(LOAD_MODS("mod.requires = frogs, x = ${frog}"),
                     "'a' requires the mod 'frogs', which is not loaded");
    assert_one_error(LOAD_MODS("mod.requires = [Bees]", "mod.name = Bees"), "which must come before it");
    assert_null(LOAD_MODS("mod.requires = [c]", "mod.requires = [a]", "mod.requires = [b]"));
    assert_contains(load_messages(), "'a' requires the mod 'c', which leads back to it");
    assert_one_error(LOAD_MODS("mod.version = latest", "mod.version = 1"),
                     "a/mod.conf:1:15: 'version' must be numbers");
    assert_one_error(LOAD_MODS("mod.require = [b]", ""), "did you mean 'requires'?");
}

#define BAG "loot.bag = [dart, { item = harpoon, weight = 3, count = 2 }, { loot = wands }, dart]\n"

TEST(an_entry_is_picked_by_its_name_its_number_or_its_keys) {
    static const char *const CASES[][2] = {
        {"{ remove = dart }", "[{ item = harpoon, weight = 3, count = 2 }, { loot = wands }]"},
        {"{ remove = wands }, { remove = 1 }, { remove { weight = 3 } }", "[dart]"},
        {"{ change = 4, to.weight = 1 }, { change = harpoon, to { weight = 9, count = null } }, { change = 3, to = "
         "dart }",
         "[dart, { item = harpoon, weight = 9 }, dart, { item = dart, weight = 1 }]"},
        {"{ remove = 2 }, { remove = 3 }, { insert = honeycomb, before { item = dart } }, { insert = harpoon, after = "
         "dart }",
         "[honeycomb, dart, dart, harpoon]"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        must_load_mod(arena_format(&arena, BAG "loot.bag = ${loot.bag} [%s]", CASES[i][0]));
        assert_string_equal(load_messages(), "");
        assert_string_equal(merged("loot.bag"), CASES[i][1]);
    }
    must_load_mod("abilities.x = [ { Heal: 1 }, Cleanse, { DealDamage: 2 }, { remove = Heal }, { change = DealDamage, "
                  "to.DealDamage = 5 } ]");
    assert_string_equal(merged("abilities.x"), "[Cleanse, { DealDamage = 5 }]");
}

TEST(two_mods_edits_compose_and_are_inherited) {
    LOAD_MODS(BAG "loot.copy = ${loot.bag}, loot.bag += { insert = honeycomb, after = 1 }, loot.bag += { remove = 2 }",
              "loot.bag += { insert = harpoon, after = 1 }, loot.bag += { remove = 2 }, loot.bag += { change = 3, to = "
              "brass-key }");
    assert_string_equal(load_messages(), "");
    assert_string_equal(merged("loot.copy"), "[dart, honeycomb, harpoon, brass-key, dart]");
    const Defs *defs =
        must_load_mod("modes.run.floors += { change { boss = tollhorn }, to.portals = [ { remove = lookout } ] }");
    assert_string_equal(merged("modes.run.floors.2.portals"), "[warm-hollow, sleeping-ranks]");
    assert_null(strstr(defs->resolved_text, "\"remove\""));
}

TEST(a_faulty_edit_is_reported_at_its_line) {
    assert_mod_error(BAG "loot.bag += { change = dart }", "mod.conf:2:13: an edit to a list is");
    assert_mod_error(BAG "loot.bag += { insert = dart, before = 1, after = 2 }", "an edit to a list is");
    assert_mod_error(BAG "loot.bag += { remove = 1.5 }", "whole numbers");
    assert_mod_error(BAG "loot.bag += { change = 1, to.wieght = 1 }", "mod.conf:2:30: unknown key 'wieght'");
    must_load_mod(BAG "loot.bag += { remove = harpon }");
    assert_contains(
        load_messages(),
        "mod.conf:2:24: warning: the list has no such entry, so this edit does nothing; did you mean 'harpoon'?");
    Buffer many = {0};
    buffer_add_text(&many, "loot.bag = [");
    for (int32_t i = 0; i < 2000; i++) buffer_add_text(&many, "dart, { change = dart, to = dart }\n");
    buffer_add_char(&many, ']');
    assert_mod_error(many.data, "too many edits");
    buffer_free(&many);
}

TEST(an_inserted_floor_is_on_every_road) {
    const Defs *defs =
        must_load_mod("modes.run.floors += { insert { region = the-lane, portals = [lookout] }, after = 4 }");
    Setup setup = {.seed = 1, .mode = defs_find(defs, TABLE_MODE, "run")};
    setup.forced_roads[0] = defs_find(defs, TABLE_ROAD, "frozen-orchard");
    World *world = run_start(defs, setup);
    const char *regions = "";
    for (int32_t number = 4; number <= 8; number++)
        regions =
            arena_format(&arena, "%s %s", regions, defs_region(defs, road_floor(world, number, 0)->region)->head.id);
    assert_string_equal(regions, " frozen-orchard the-lane frozen-orchard frozen-orchard boiler-marsh");
    assert_true(road_floor(world, 7, 0)->boss);
    world_destroy(world);
}

TEST(every_enemy_but_a_floors_boss_can_be_removed) {
    const Defs *defs = must_load_mod("");
    const char *mod = "";
    for (Ref ref = 1; ref <= defs_count(defs, TABLE_ENEMY); ref++)
        if (!(defs_enemy(defs, ref)->perks.traits & trait_bit(TRAIT_BOSS)))
            mod = arena_format(&arena, "%senemies.%s = null\n", mod, defs_enemy(defs, ref)->head.id);
    defs = must_load_mod(mod);
    assert_string_equal(merged("regions.mossy-verge.enemies"), "[]");
    assert_string_equal(merged("tasks.stampede"), "null");
    assert_string_equal(merged("modes.run.floors.0.tasks"), "[light-the-beacons]");
    assert_true(FIND(defs_room, defs, TABLE_ROOM, "strongroom")->head.left_out);
    assert_false(FIND(defs_room, defs, TABLE_ROOM, "toll-green")->head.left_out);

    Diagnostics diagnostics = {0};
    Defs *again = content_load_resolved("replay", defs->resolved_text, strlen(defs->resolved_text), &diagnostics);
    require(again);
    World *world = run_start(again, (Setup){.seed = 1, .mode = defs_find(again, TABLE_MODE, "run")});
    for (int32_t number = 1; number <= world_mode(world)->floors.count; number++) run_enter_floor(world, number, 0);
    assert_null(world_check(world, true));
    world_destroy(world);
    defs_destroy(again);
    diagnostics_free(&diagnostics);
}

TEST(what_a_removal_cannot_mend_is_explained) {
    assert_mod_error("\nenemies.tollhorn = null", "mod/mod.conf:2, but modes.run.floors.2.boss needs it");
    must_load_mod("enemies.tollhorn = null, modes.run.floors += { change { boss = tollhorn }, to.boss = the-miller }");
    assert_scenario_error("map = [\"@.\"], enemies.cog-rat = null, place = [ { enemy = cog-rat, at = [1, 0] } ]",
                          "the enemy 'cog-rat' is removed");
    LOAD_MODS("abilities.x = [ { If { when.Not.IsKind = cog-rat, then.Summon = cog-rat, else = Wake } }, { GiveItem: "
              "dart } ]",
              "enemies.cog-rat = null, items.dart = null");
    assert_string_equal(merged("abilities.x"), "[{ If { when { Not { Any = [] } }, then = [], else = Wake } }]");
}

static const char *overlaps_of(int32_t count) {
    Overlap *overlaps = overlaps_find(&arena, folders, count);
    const char *text = "";
    for (int32_t i = 0; i < arrcount(overlaps); i++)
        text = arena_format(&arena, "%s%c>%c %s; ", text, 'a' + overlaps[i].winner, 'a' + overlaps[i].loser,
                            overlaps[i].what);
    arrfree(overlaps);
    return text;
}

TEST(overlaps_are_where_one_mod_undoes_another) {
    assert_string_equal(
        overlaps_of(WRITE_MODS("mod.name = A, e { hp = 1, xp = 2, damage = 3 }, l += 1, m = [1], n = ${e} { x = 1 }",
                               "mod.name = B, e { hp = 2, xp = 2, cost = 1 }, l += 2, m += 2, n.y = 1")),
        "b>a e.hp; ");
    assert_string_equal(overlaps_of(WRITE_MODS("e { hp = 1, xp = 2 }, l += 1", "", "e = null, l = [2]")),
                        "c>a e; c>a l; ");
    assert_string_equal(
        overlaps_of(WRITE_MODS("l += { change = x, to { a = 1, b = 1 } }, l += { remove = y }, l += { remove = z }",
                               "l += { change = x, to.a = 2 }, l += { change = y, to.a = 2 }, l += { remove = z }")),
        "b>a l[x].a; a>b l[y]; ");
    scratch_file("a/sprites/enemies/toad.svg", "");
    scratch_file("b/sprites/enemies/toad.png", "");
    assert_string_equal(overlaps_of(WRITE_MODS("", "")), "b>a sprites/enemies/toad; ");
}

/* Two files that each meant to define an id would be merged into one definition, with no word of it. Some sections are
 * spread over files on purpose, so in those it is each key that may be set only once. */
TEST(no_two_shipped_files_define_one_id) {
    static const char *const SPREAD[] = {"text.", "templates.", "modes.", "terrain.", "props."};
    must_load_mod("");
    HoconStatement *statements = hocon_outline(load_sources()->reader);
    struct {
        char *key;
        const SourceFile *value;
    } *files = NULL;
    int32_t clashes = 0;
    for (const HoconStatement *said = statements; said < statements + arrcount(statements); said++) {
        if (said->appends) continue;
        char *path = arena_text(&arena, said->path), *id = strchr(path, '.');
        bool is_spread = !id;
        for (int32_t i = 0; i < COUNT_OF(SPREAD); i++) is_spread |= strncmp(path, SPREAD[i], strlen(SPREAD[i])) == 0;
        if (!is_spread) id[1 + strcspn(id + 1, ".")] = '\0';
        if (shgeti(files, path) >= 0 && shget(files, path) != said->origin.file) {
            print_error("%s is in both %s and %s\n", path, shget(files, path)->path, said->origin.file->path);
            clashes++;
        }
        shput(files, path, said->origin.file);
    }
    assert_true(shlen(files) > 1000);
    assert_int_equal(clashes, 0);
    shfree(files);
    arrfree(statements);
}

RUN_TESTS(cmocka_unit_test(a_requirement_that_is_not_met_is_the_only_error),
          cmocka_unit_test(an_entry_is_picked_by_its_name_its_number_or_its_keys),
          cmocka_unit_test(two_mods_edits_compose_and_are_inherited),
          cmocka_unit_test(a_faulty_edit_is_reported_at_its_line), cmocka_unit_test(an_inserted_floor_is_on_every_road),
          cmocka_unit_test(every_enemy_but_a_floors_boss_can_be_removed),
          cmocka_unit_test(what_a_removal_cannot_mend_is_explained),
          cmocka_unit_test(overlaps_are_where_one_mod_undoes_another),
          cmocka_unit_test(no_two_shipped_files_define_one_id))
