/* Pack, Throw and Zap, as the play screen offers them. */
#include "ui/pack/aim.h"
#include "ui/pack/choices.h"
#include "ui/pack/pack.h"
#include "ui/pack/sheet.h"

static void aim_quickly(Ui *ui, CommandType how) {
    const World *world = game_world(&ui->game);
    const Entity *item = quick_item(&ui->game.quick, world, how).item;
    if (item && choice_is_allowed(world, choice_command(how, item))) {
        kit_sound(&ui->kit, "ui-confirm");
        aim_open(ui, choice_command(how, item), AIM_AT_ONCE);
    } else if (!item && how == COMMAND_THROW) {
        /* Anything can be thrown, so he is asked what. */
        pack_screen_open(ui);
    } else {
        kit_sound(&ui->kit, "ui-error");
        toast_show(&ui->kit, TOAST_NEWS, ui_text(&ui->kit, item ? "aim.not-now" : "aim.nothing-to-zap"));
    }
}

bool pack_buttons_press(Ui *ui, InputAction action) {
    switch (action) {
    case INPUT_PACK: pack_screen_open(ui); return true;
    case INPUT_THROW: aim_quickly(ui, COMMAND_THROW); return true;
    case INPUT_ZAP: aim_quickly(ui, COMMAND_ZAP); return true;
    default: return false;
    }
}

static void add_quick_prompt(Ui *ui, InputAction action, CommandType how) {
    const World *world = game_world(&ui->game);
    PackSlot slot = quick_item(&ui->game.quick, world, how);
    if (slot.item) prompt_add(&ui->kit, action, sheet_aiming_title(&ui->kit, world, how, slot));
}

void pack_buttons_add_prompts(Ui *ui) {
    add_quick_prompt(ui, INPUT_THROW, COMMAND_THROW);
    add_quick_prompt(ui, INPUT_ZAP, COMMAND_ZAP);
    prompt_add(&ui->kit, INPUT_PACK, ui_text(&ui->kit, "pack.title"));
}
