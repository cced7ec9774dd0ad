/* Damage names the gift or the item that it is owed to, however late it lands. */
#include "support/stage.h"

#define DUMMY                                                                                                          \
    CORRIDOR "enemies.x { hp = 500, behaviour = [Wait] }, place = [{ enemy = x, at = [2, 1] }]\n"                      \
             "buffs.rot { turns = 3, on-tick = [{ DealDamage: 1 }] }, hazards.pit.on-stay = [{ DealDamage: 2 }]\n"     \
             "abilities.curse = [{ DealDamage: 5 }, { ApplyBuff: rot }, { Hazard: pit, collision = Other }]\n"
#define WAND                                                                                                           \
    DUMMY "items.rod { category = wand, damage = 1, accuracy = 100, zap = curse, zap-accuracy = 100 }\n"               \
          "knight.pack = [{ item = rod, value = 200 }], commands = [\"zap rod e\", wait]\n"

static int32_t damage_owed_to(const Stage *stage, Credit credit) {
    int32_t total = 0;
    for (int32_t i = 0; i < arrcount(stage->events); i++) {
        const Event *event = &stage->events[i];
        if (event->type == EVENT_DAMAGED && event->damaged.credit.gift == credit.gift &&
            event->damaged.credit.item == credit.item)
            total += event->damaged.amount;
    }
    return total;
}

static int32_t hp_lost(const Stage *stage) {
    return 500 - stage_get(stage, "x")->status.hp;
}

TEST(an_item_is_owed_its_blow_its_spell_and_what_they_leave_behind) {
    Stage *stage = stage_open(WAND);
    stage_play(stage, "wield rod, e");
    assert_true(hp_lost(stage) > 5 + 1 + 2 + 1);
    assert_int_equal(damage_owed_to(stage, (Credit){.item = stage_ref(stage, TABLE_ITEM, "rod")}), hp_lost(stage));
}

TEST(so_is_a_gift) {
    Stage *stage = stage_open(
        DUMMY
        "gifts.hex.ability = hex, abilities.hex { cooldown = 1, actions = ${abilities.curse} }, knight.gifts = [hex]\n"
        "commands = [wait, wait, wait]");
    assert_true(hp_lost(stage) > 5 + 1 + 2);
    assert_int_equal(damage_owed_to(stage, (Credit){.gift = stage_ref(stage, TABLE_GIFT, "hex")}), hp_lost(stage));
}

TEST(in_an_old_recording_only_what_lands_at_once_is_named) {
    Stage *stage = stage_open(WAND "corrections.lasting-credit = false");
    assert_int_equal(damage_owed_to(stage, (Credit){.item = stage_ref(stage, TABLE_ITEM, "rod")}), 5);
}

RUN_TESTS(cmocka_unit_test(an_item_is_owed_its_blow_its_spell_and_what_they_leave_behind),
          cmocka_unit_test(so_is_a_gift), cmocka_unit_test(in_an_old_recording_only_what_lands_at_once_is_named))
