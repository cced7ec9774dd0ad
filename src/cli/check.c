/* brasswood-sim check: validates content, and counts it. */
#include "cli/cli.h"
#include "cli/json.h"
#include "content/text/checks.h"
#include "sim/mapgen/mapgen.h"

static void add_counts(Buffer *out, const Defs *defs, int32_t languages) {
    int32_t bosses = 0, lanes = 0, materials = 0, gifts[GIFT_TYPE_COUNT] = {0};
    for (Ref enemy = 1; enemy <= defs_count(defs, TABLE_ENEMY); enemy++)
        bosses += (defs_enemy(defs, enemy)->perks.traits & trait_bit(TRAIT_BOSS)) != 0;
    for (Ref gift = 1; gift <= defs_count(defs, TABLE_GIFT); gift++) gifts[defs_gift(defs, gift)->type]++;
    for (Ref region = 1; region <= defs_count(defs, TABLE_REGION); region++)
        lanes += mapgen_makes_a_lane(defs_region(defs, region)->generator);
    for (Ref terrain = 1; terrain <= defs_count(defs, TABLE_TERRAIN); terrain++)
        materials += terrain_is_material(defs_terrain(defs, terrain));
    json_open(out, NULL, '{');
    json_number(out, "enemies", defs_count(defs, TABLE_ENEMY) - bosses);
    json_number(out, "bosses", bosses);
    json_number(out, "items", defs_count(defs, TABLE_ITEM));
    json_number(out, "gifts", gifts[GIFT_ACTIVE]);
    json_number(out, "evolutions", gifts[GIFT_EVOLUTION]);
    json_number(out, "passives", gifts[GIFT_PASSIVE]);
    json_number(out, "branches", gifts[GIFT_BRANCH]);
    json_number(out, "relics", defs_count(defs, TABLE_RELIC));
    json_number(out, "buffs", defs_count(defs, TABLE_BUFF));
    json_number(out, "regions", defs_count(defs, TABLE_REGION) - lanes);
    json_number(out, "lanes", lanes);
    json_number(out, "roads", defs_count(defs, TABLE_ROAD));
    json_number(out, "materials", materials);
    json_number(out, "rooms", defs_count_usable(defs, TABLE_ROOM));
    json_number(out, "tasks", defs_count(defs, TABLE_TASK));
    json_number(out, "affixes", defs_count(defs, TABLE_AFFIX));
    json_number(out, "formations", defs_count(defs, TABLE_FORMATION));
    json_number(out, "heroes", defs_count_usable(defs, TABLE_HERO));
    json_number(out, "rungs", defs_count_usable(defs, TABLE_RUNG));
    json_number(out, "twists", defs_count_usable(defs, TABLE_TWIST));
    json_number(out, "deeds", defs_count_usable(defs, TABLE_DEED));
    json_number(out, "languages", languages);
    json_end_line(out);
}

/* Returns how many languages there are. */
static int32_t check_text(Call *call, ContentDesc content, const HoconValue *tree, const Defs *defs) {
    ContentSources own = {0};
    Diagnostics ignored = {0};
    if (content.mod_count || content.scenario_path)
        defs_destroy(content_load((ContentDesc){.data_folder = content.data_folder}, &own, &ignored));
    int32_t languages = text_check_all(content, tree, own.tree ? own.tree : tree, defs, &call->diagnostics);
    content_sources_free(&own);
    diagnostics_free(&ignored);
    return languages;
}

static ExitCode check(Call *call) {
    ContentDesc content = call_content(call);
    content.scenario_path = call->operands ? call->operands[0] : NULL;
    content.check_assets = true;
    ContentSources sources = {0};
    Defs *defs = content_load(content, &sources, &call->diagnostics);
    int32_t languages = defs ? check_text(call, content, sources.tree, defs) : 0;
    content_sources_free(&sources);
    if (!defs) return EXIT_BAD_INPUT;
    Buffer out = {0};
    add_counts(&out, defs, languages);
    call_print(call, &out);
    buffer_free(&out);
    defs_destroy(defs);
    return call->diagnostics.error_count ? EXIT_BAD_INPUT : EXIT_OK;
}

const CliCommand CLI_CHECK = {
    .name = "check",
    .operands = {"[SCENARIO]"},
    .summary = "Validate the content, mods and a scenario, and warn of what cannot work. Prints counts.\n"
               "      'brasswood --check' also decodes their sprites, sounds and fonts.",
    .run = check,
};
