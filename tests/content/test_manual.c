/* The guide's examples load, and the reference agrees with the tables that it describes. */
#include "loading.h"

#include "base/os/os.h"
#include "content/specs/placements.h"
#include "content/specs/scenario.h"
#include "content/specs/specs.h"
#include "content/specs/tables.h"
#include "sim/query/ops.h"
#include "sim/rules/rulebook.h"
#include "sim/state/schema.h"

static Arena arena;
static int32_t gaps;

static const char *read_page(const char *name) {
    Buffer text = {0};
    require(os_read_file(arena_format(&arena, SOURCE_DIR "/docs/%s", name), SIZE_MAX / 2, &text));
    const char *copy = arena_text(&arena, text.data);
    buffer_free(&text);
    return copy;
}

/* The text from after `opening` up to `closing` or the end, moving `*text` past its start. NULL if there is none. */
static const char *between(const char **text, const char *opening, const char *closing) {
    const char *start = strstr(*text, opening);
    if (!start) return NULL;
    *text = start += strlen(opening);
    const char *end = strstr(start, closing);
    return arena_copy(&arena, start, end ? (size_t)(end - start) : strlen(start));
}

/* Each line of the page's transcript is part of what was really said. */
static void assert_errors_are(const char *shown) {
    while (*shown) {
        size_t length = strcspn(shown, "\n") + 1;
        assert_contains(load_messages(), arena_copy(&arena, shown, length));
        shown += length;
    }
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

TEST(the_guides_examples_load) {
    const char *page = read_page("modding.md"), *mod = "", *folders[] = {scratch_path("mod"), scratch_path("second")};
    int32_t count = 0;
    for (const char *example; (example = between(&page, "```hocon\n", "```")); count++) {
        ContentDesc desc = {.mods = folders, .mod_count = 1, .check_assets = true};
        if (strstr(page, "```\n\n```text\n") == page + strlen(example)) {
            assert_null(load_mod(example));
            assert_errors_are(between(&page, "```text\n", "```"));
            continue;
        }
        if (starts_with(example, "map = ")) {
            desc.scenario_text = example;
        } else if (strstr(example, "requires = ")) {
            scratch_file("second/mod.conf", example);
            desc.mod_count++;
        } else {
            mod = arena_format(&arena, "%s%s", mod, example);
            scratch_file("mod/mod.conf", mod);
        }
        load(desc);
        assert_string_equal(load_messages(), "");
    }
    assert_int_equal(count, 16);
}

TEST(the_guide_lists_the_keys_of_the_state_block) {
    const char *page = read_page("modding.md"), *table = between(&page, "\n| `map` |", "\n\n");
    require(table);
    for (int32_t index = 0; schema_section(index); index++) {
        const Section *records = schema_section(index);
        for (const Part *part = records->parts; part < records->parts + records->part_count; part++) {
            const char *keys = "", *row = between(&table, "\n|", "\n");
            for (int32_t i = 0; i < part->field_count; i++)
                keys = arena_format(&arena, "%s%s`%s`", keys, i ? ", " : "| ", part->fields[i].name);
            require(row && starts_with(row, arena_format(&arena, " `%s` |", records->name)));
            assert_contains(row, arena_format(&arena, "%s |", keys));
        }
    }
    assert_null(strchr(table, '\n'));
}

static const char *section(const char *heading) {
    const char *page = read_page("content-reference.md");
    const char *text = between(&page, arena_format(&arena, "\n## %s\n", heading), "\n## ");
    require(text);
    return text;
}

static void expect(const char *text, const char *where, const char *part) {
    if (text && strstr(text, part)) return;
    print_error("docs/content-reference.md: %s lacks %s\n", where, part);
    gaps++;
}

static void expect_word(const char *text, const char *where, const char *word) {
    expect(text, where, arena_format(&arena, "`%s`", word));
}

static void expect_words(const char *text, const char *where, const char *const *words) {
    for (; words && *words; words++) expect_word(text, where, *words);
}

/* Objects that have a section to themselves, where others only link to it. */
static const struct {
    const char *heading;
    const RecordSpec *spec;
} SECTIONS[] = {
    {"Every definition", &HEAD_SPEC},
    {"Lights", &GLOW_SPEC},
    {"Stats", &STAT_SPEC},
    {"Traits", &TRAIT_SPEC},
    {"Perks", &PERKS_SPEC},
    {"Perks", &BEARER_SPEC},
    {"Abilities", &ABILITY_SPEC},
    {"Buffs", &BUFF_SPEC},
    {"Hazards", &HAZARD_SPEC},
    {"Enemies", &ENEMY_SPEC},
    {"Affixes", &AFFIX_SPEC},
    {"Waves", &WAVE_SPEC},
    {"Formations", &FORMATION_SPEC},
    {"Tasks", &TASK_SPEC},
    {"Modes", &FLOOR_SPEC},
    {"Roads", &ROAD_SPEC},
    {"Sites", &SITE_SPEC},
    {"Shops", &SHOP_SPEC},
    {"Behaviours", &BEHAVIOUR_SPEC},
    {"Items", &ITEM_SPEC},
    {"Looks", &LOOK_SPEC},
    {"Particular items", &ITEM_COPIES_SPEC},
    {"Loot", &LOOT_SPEC},
    {"Gifts", &GIFT_SPEC},
    {"Difficulties", &DIFFICULTY_SPEC},
    {"Heroes", &HERO_SPEC},
    {"Rungs and twists", &TWIST_SPEC},
    {"Deeds", &DEED_SPEC},
    {"Elements", &ELEMENT_SPEC},
    {"Reactions", &REACTION_SPEC},
    {"Terrain", &TERRAIN_SPEC},
    {"Rooms", &ROOM_SPEC},
    {"Props", &PROP_SPEC},
    {"Lists of enemies", &SPAWN_SPEC},
    {"Regions", &REGION_SPEC},
    {"Locations", &LOCATION_SPEC},
    {"Dialogues", &DIALOGUE_SPEC},
    {"The knight", &KNIGHT_SPEC},
    {"Modes", &MODE_SPEC},
    {"Lists of rules", &RULE_SPEC},
    {"Corrections", &CORRECTIONS_SPEC},
    {"Relics", &RELIC_SPEC},
    {"The draft", &DRAFT_SPEC},
    {"Scenarios", &SCENARIO_SPEC},
};

static bool has_section(const RecordSpec *spec) {
    for (int32_t i = 0; i < COUNT_OF(SECTIONS); i++)
        if (SECTIONS[i].spec == spec) return true;
    return false;
}

static void expect_keys(const char *text, const char *heading, const RecordSpec *spec) {
    for (const KeySpec *key = spec->keys; key->key; key++) {
        if (*key->key) expect_word(text, heading, key->key);
        if (key->type == &NUMBER_TYPE) expect(text, heading, arena_format(&arena, "%d..%d", key->least, key->most));
        expect_words(text, heading, key->choices);
        for (int32_t row = 0; key->row_name && key->row_name != rule_name && key->row_name(row); row++)
            expect_word(text, heading, key->row_name(row));
        if (key->record && !has_section(key->record)) expect_keys(text, heading, key->record);
    }
}

TEST(the_reference_has_every_key) {
    gaps = 0;
    for (TableId table = 0; table < TABLE_COUNT; table++)
        assert_true(!tables_spec(table) || has_section(tables_spec(table)));
    for (int32_t i = 0; i < COUNT_OF(SECTIONS); i++)
        expect_keys(section(SECTIONS[i].heading), SECTIONS[i].heading, SECTIONS[i].spec);
    for (int32_t type = 0; placements_spec(type); type++)
        expect_keys(section("Scenarios"), "Scenarios", placements_spec(type));
    for (int32_t i = 0; i < VARIABLE_COUNT; i++) expect_word(section("Formulas"), "Formulas", VARIABLE_NAMES[i]);
    Defs *defs = defs_create();
    for (Ref stat = 1; stat < STAT_BUILT_IN_END; stat++)
        expect_word(section("Stats"), "Stats", defs_stat(defs, stat)->head.id);
    for (Ref trait = 1; trait < TRAIT_BUILT_IN_END; trait++)
        expect_word(section("Traits"), "Traits", defs_head(defs, TABLE_TRAIT, trait)->id);
    defs_destroy(defs);
    assert_int_equal(gaps, 0);
}

static const char *expect_row(const char *text, const char *heading, const char *name) {
    const char *opening = arena_format(&arena, "\n| `%s` ", name);
    expect(text, heading, opening + 1);
    return between(&text, opening, "\n");
}

static int32_t count_rows(const char *text) {
    int32_t count = 0;
    while (between(&text, "\n| `", "\n")) count++;
    return count;
}

static void expect_op(const char *text, const char *heading, const OpSignature *op) {
    const char *row = expect_row(text, heading, op->name);
    for (const Param *param = op->params; param < op->params + OP_PARAM_LIMIT && param->name; param++) {
        const char *bold = param->required ? "**" : "";
        const char *range = param->type == PARAM_NUMBER
                                ? arena_format(&arena, " %d..%d (%d)", param->least, param->most, param->fallback)
                                : "";
        expect(row, op->name, arena_format(&arena, " %s`%s`%s%s", bold, param->name, bold, range));
        expect_words(row, op->name, param->choices);
    }
}

TEST(the_reference_has_every_op_and_rule_and_no_others) {
    static const char *const HEADINGS[] = {[OP_ACTION] = "Actions", [OP_CONDITION] = "Conditions", [OP_NODE] = "Nodes"};
    gaps = 0;
    for (OpFamily family = OP_ACTION; family <= OP_NODE; family++) {
        const char *text = section(HEADINGS[family]);
        int32_t count = 0;
        for (; op_signature(family, count); count++) expect_op(text, HEADINGS[family], op_signature(family, count));
        assert_int_equal(count_rows(text), count);
    }
    int32_t count = 0;
    for (; rule_name(count); count++) expect_row(section("Rules"), "Rules", rule_name(count));
    assert_int_equal(count_rows(section("Rules")), count);
    assert_int_equal(gaps, 0);
}

RUN_TESTS(cmocka_unit_test(the_guides_examples_load), cmocka_unit_test(the_guide_lists_the_keys_of_the_state_block),
          cmocka_unit_test(the_reference_has_every_key),
          cmocka_unit_test(the_reference_has_every_op_and_rule_and_no_others))
