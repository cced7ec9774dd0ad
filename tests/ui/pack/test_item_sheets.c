/* What the pack says of an item, what it offers to do with it, and what the quick slots mean. */
#include "support/stage.h"
#include "ui/pack/choices.h"
#include "ui/pack/sheet.h"
#include "ui/player/library.h"
#include "ui/ui.h"

#define WITH_PACK(items) ROOM "knight { claws = 6, pack = [" items "] }\n"

static Entity *carried(const Stage *stage, const char *id) {
    Entity *item =
        world_edit(stage->world, pack_find(stage->world, (Command){.item = stage_ref(stage, TABLE_ITEM, id)}));
    require(item);
    return item;
}

static const char *kept(Stage *stage, Buffer *text) {
    const char *copy = arena_text(&stage->arena, buffer_text(text));
    buffer_free(text);
    return copy;
}

/* All of it on one line, with ^ for better and v for worse. */
static const char *sheet_of(Stage *stage, Entity *item) {
    Library library = {.defs = stage->defs};
    Kit kit = {.texts = {library_text, library_unmodded_text, &library}};
    ItemSheet sheet = sheet_make(&kit, stage->world, (PackSlot){item, .count = 1});
    Buffer text = {0};
    buffer_format(&text, "%s|%s|%s|%s|", sheet.title, sheet.subtitle, sheet.note, sheet.rival);
    for (const ItemFact *fact = sheet.facts; fact < sheet.facts + sheet.fact_count; fact++)
        buffer_format(&text, "%s %s%s%s;", fact->label, fact->value,
                      *fact->rival_value ? (const char *[]){"=", "^", "v"}[fact->verdict] : "", fact->rival_value);
    kit_free(&kit);
    return kept(stage, &text);
}

/* The likeliest has a star. */
static const char *choices_of(Stage *stage, const Entity *item) {
    ItemChoices choices = choices_for(stage->world, item);
    Buffer text = {0};
    for (int32_t i = 0; i < choices.count; i++)
        buffer_format(&text, "%s%s%s", i ? " " : "", i == choices.likeliest ? "*" : "",
                      strrchr(choices.of[i].label_key, '.') + 1);
    return kept(stage, &text);
}

static const char *quick_id(const Stage *stage, const QuickSlots *quick, CommandType how) {
    const Entity *item = quick_item(quick, stage->world, how).item;
    return item ? item_def(stage->world, item)->head.id : "none";
}

static void use(Stage *stage, QuickSlots *quick, const char *command) {
    quick_remember(quick, stage->world, stage_command(stage, command));
    assert_true(stage_play(stage, command));
}

TEST(a_weapon_is_compared_with_claws_and_then_with_what_is_wielded) {
    Stage *stage = stage_open(WITH_PACK(
        "club, pike") "items {\n"
                      "club { category = weapon, damage = \"1d4 + 2\", accuracy = 90, modify.crit = 15 }\n"
                      "pike { category = weapon, damage = 7, accuracy = 90, reach = 2, thrown-damage = 9 } }");
    assert_string_equal(sheet_of(stage, carried(stage, "club")),
                        "Club|Weapon||claws|Damage struck 3–6v6;Chance to hit 90%v100%;Reach 1=1;"
                        "Critical chance +15%^0%;Damage thrown 3–6;Value 1;");
    stage_play(stage, "wield club");
    assert_string_equal(sheet_of(stage, carried(stage, "pike")),
                        "Pike|Weapon||club|Damage struck 7^3–6;Chance to hit 90%=90%;Reach 2^1;"
                        "Critical chance 0%v+15%;Damage thrown 9;Value 1;");
    assert_contains(sheet_of(stage, carried(stage, "club")), "Club|Weapon · wielded|||Damage struck 3–6;");
}

TEST(an_increment_and_a_curse_show_only_once_it_is_worn) {
    Stage *stage =
        stage_open(WITH_PACK("coat, coat") "items.coat { category = armour, modify.armour = \"4 + increment\" }");
    PackSlot slots[PACK_SLOTS];
    assert_int_equal(pack_list(stage->world, slots), 2);
    Entity *cursed = world_edit(stage->world, slots[0].item), *fine = world_edit(stage->world, slots[1].item);
    cursed->item = (Item){.value = 1, .increment = -3};
    fine->item = (Item){.value = 1, .increment = 5};
    entity_set(cursed, ENTITY_CURSED, true);
    assert_string_equal(sheet_of(stage, cursed), sheet_of(stage, fine));
    assert_contains(sheet_of(stage, cursed), "Armour +4 ± ?;");
    assert_string_equal(choices_of(stage, cursed), "*wear throw wield drop");

    stage_play(stage, "wear coat");
    assert_contains(sheet_of(stage, cursed), "Coat -3|Armour · worn|Cursed");
    assert_contains(sheet_of(stage, cursed), "Armour +1;");
    assert_string_equal(choices_of(stage, cursed), "");
    assert_contains(sheet_of(stage, fine), "A cursed item holds the place");
    assert_string_equal(choices_of(stage, fine), "*throw wield drop");
}

TEST(every_unidentified_item_reads_like_the_others_of_its_category) {
    Stage *stage = stage_open(ROOM "unidentified = true");
    const char *sheets[CATEGORY_COUNT] = {0}, *choices[CATEGORY_COUNT] = {0};
    for (Ref kind = 1; kind <= defs_count(stage->defs, TABLE_ITEM); kind++) {
        if (item_is_known(stage->world, kind)) continue;
        const ItemDef *def = defs_item(stage->defs, kind);
        Entity *item = item_create(stage->world, kind);
        if (item_has_charges(def)) item->item.value = 200;
        item_transfer(stage->world, item, (ItemPlace){.holder = world_knight(stage->world)}, false);
        const char *sheet = sheet_of(stage, item);
        assert_null(strstr(sheet, def->head.name + 1));
        if (!sheets[def->category]) {
            sheets[def->category] = strchr(sheet, '|');
            choices[def->category] = choices_of(stage, item);
        }
        assert_string_equal(strchr(sheet, '|'), sheets[def->category]);
        assert_string_equal(choices_of(stage, item), choices[def->category]);
        entity_destroy(stage->world, item->handle);
    }
    assert_string_equal(sheets[CATEGORY_POTION], "|Potion · unidentified|||Lobbed over heads up to 8 cells;");
    assert_string_equal(sheets[CATEGORY_SCROLL], "|Scroll · unidentified|||");
    assert_string_equal(sheets[CATEGORY_WAND], "|Wand · unidentified|||Charges 3;");
}

TEST(ammunition_tells_its_damage_from_the_launcher_in_the_paw) {
    Stage *stage = stage_open(
        WITH_PACK("pea, { item = tube, increment = 2 }") "items { tube.category = weapon\n"
                                                         "pea { category = ammunition, damage = 2, launcher = tube,"
                                                         " launched-damage = \"10 + increment\" } }");
    assert_contains(sheet_of(stage, carried(stage, "pea")), "Damage thrown 2;");
    stage_play(stage, "wield tube");
    assert_contains(sheet_of(stage, carried(stage, "pea")), "Damage shot 12;");
}

TEST(a_wand_and_a_bomb_tell_the_harm_of_their_effects) {
    Stage *stage = stage_open(
        WITH_PACK("{ item = rod, value = 200 }, bomb") "items {\n"
                                                       "rod { category = wand, zap = [ { DealDamage: 11 } ], "
                                                       "zap-accuracy = 90, range = 5 }\n"
                                                       "bomb { category = potion, impact = [ { DealDamage: 7 } ] } }");
    assert_string_equal(sheet_of(stage, carried(stage, "rod")),
                        "Rod|Wand|||Charges 3;Damage zapped 11;Chance to zap 90%;Range 5;Value 200;");
    assert_string_equal(sheet_of(stage, carried(stage, "bomb")), "Bomb|Potion|||Damage of its burst 7;Value 1;");
}

TEST(only_the_actions_that_fit_are_offered) {
    Stage *stage = stage_open(WITH_PACK("short-sword, { item = dart, count = 3 }, bark-mail, honey-cake,"
                                        "potion-of-fire, scroll-of-mapping, wand-of-fire"));
    assert_string_equal(choices_of(stage, carried(stage, "short-sword")), "throw *wield drop");
    assert_string_equal(choices_of(stage, carried(stage, "dart")), "*throw wield drop");
    assert_string_equal(choices_of(stage, carried(stage, "honey-cake")), "*eat throw wield drop");
    assert_string_equal(choices_of(stage, carried(stage, "potion-of-fire")), "*drink throw wield drop");
    assert_string_equal(choices_of(stage, carried(stage, "scroll-of-mapping")), "*read throw wield drop");
    assert_string_equal(choices_of(stage, carried(stage, "wand-of-fire")), "*zap throw wield drop");
    stage_play(stage, "wear bark-mail");
    assert_string_equal(choices_of(stage, carried(stage, "bark-mail")), "*take-off throw wield drop");
    stage_play(stage, "wield bark-mail");
    assert_string_equal(choices_of(stage, carried(stage, "bark-mail")), "*wear throw put-away drop");
    stage_play(stage, "wield dart");
    assert_string_equal(choices_of(stage, world_equipped(stage->world, SLOT_HAND)), "*throw put-away drop");
    const Entity *cake = carried(stage, "honey-cake");
    stage_play(stage, "drop honey-cake");
    assert_string_equal(choices_of(stage, cake), "*pick-up");
}

TEST(quick_throw_keeps_to_the_last_item_and_falls_back_on_ammunition) {
    Stage *stage = stage_open(WITH_PACK("yew-bow, arrow, dart, { item = potion-of-fire, count = 2 }, honey-cake"));
    QuickSlots quick = {0};
    assert_string_equal(quick_id(stage, &quick, COMMAND_THROW), "dart");
    stage_play(stage, "wield yew-bow");
    assert_string_equal(quick_id(stage, &quick, COMMAND_THROW), "arrow");
    use(stage, &quick, "throw potion-of-fire e");
    assert_string_equal(quick_id(stage, &quick, COMMAND_THROW), "potion-of-fire");
    use(stage, &quick, "throw potion-of-fire e");
    use(stage, &quick, "throw arrow e");
    assert_string_equal(quick_id(stage, &quick, COMMAND_THROW), "dart");
    use(stage, &quick, "throw dart e");
    assert_string_equal(quick_id(stage, &quick, COMMAND_THROW), "none");
}

TEST(quick_throw_never_means_the_weapon_in_the_paw) {
    Stage *stage = stage_open(WITH_PACK("boar-spear, boar-spear"));
    QuickSlots quick = {0};
    use(stage, &quick, "throw boar-spear e");
    assert_string_equal(quick_id(stage, &quick, COMMAND_THROW), "boar-spear");
    stage_play(stage, "wield boar-spear");
    assert_string_equal(quick_id(stage, &quick, COMMAND_THROW), "none");
}

TEST(quick_zap_passes_over_what_is_spent) {
    Stage *stage =
        stage_open(WITH_PACK("{ item = wand-of-frost, value = 100 }, { item = staff-of-light, value = 150 }"));
    QuickSlots quick = {0};
    assert_string_equal(quick_id(stage, &quick, COMMAND_ZAP), "wand-of-frost");
    use(stage, &quick, "zap staff-of-light e");
    assert_string_equal(quick_id(stage, &quick, COMMAND_ZAP), "staff-of-light");
    use(stage, &quick, "zap staff-of-light e");
    assert_string_equal(quick_id(stage, &quick, COMMAND_ZAP), "wand-of-frost");
    assert_contains(sheet_of(stage, carried(stage, "staff-of-light")), "It has no charges left.");
    use(stage, &quick, "zap wand-of-frost e");
    assert_string_equal(quick_id(stage, &quick, COMMAND_ZAP), "none");
}

RUN_TESTS(cmocka_unit_test(a_wand_and_a_bomb_tell_the_harm_of_their_effects),
          cmocka_unit_test(a_weapon_is_compared_with_claws_and_then_with_what_is_wielded),
          cmocka_unit_test(an_increment_and_a_curse_show_only_once_it_is_worn),
          cmocka_unit_test(every_unidentified_item_reads_like_the_others_of_its_category),
          cmocka_unit_test(ammunition_tells_its_damage_from_the_launcher_in_the_paw),
          cmocka_unit_test(only_the_actions_that_fit_are_offered),
          cmocka_unit_test(quick_throw_keeps_to_the_last_item_and_falls_back_on_ammunition),
          cmocka_unit_test(quick_throw_never_means_the_weapon_in_the_paw),
          cmocka_unit_test(quick_zap_passes_over_what_is_spent))
