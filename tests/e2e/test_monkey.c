/* Random keys, buttons, clicks and resizes through every real screen. BRASSWOOD_MONKEY_EVENTS and
 * BRASSWOOD_MONKEY_SEED make it go on for longer, or go another way. */
#include <SDL.h>

#include "base/numbers/number.h"
#include "base/numbers/rng.h"
#include "proofread.h"
#include "record/live/store.h"
#include "spells.h"
#include "support/virtual_pad.h"
#include "tour.h"
#include "ui/player/settings_file.h"

enum { EVENTS_A_SPELL = 60, EVENTS_A_PAINTED_FRAME = 50 };

typedef struct Monkey {
    Player *player;
    Rng rng;
    VirtualPad pad;
    Buffer reached;
} Monkey;

static uint64_t from_environment(const char *name, uint64_t otherwise) {
    const char *text = getenv(name);
    if (text) require(number_parse(text, &otherwise));
    return otherwise;
}

/* Mostly a key that is bound to something; now and then it is left down. */
static void press_key(Monkey *monkey) {
    Rng *rng = &monkey->rng;
    int32_t action = rng_percent(rng, 40)   ? rng_between(rng, INPUT_UP, INPUT_RIGHT)
                     : rng_percent(rng, 30) ? INPUT_CONFIRM
                                            : rng_between(rng, INPUT_UP, INPUT_ACTION_COUNT - 1);
    Control key = bindings_first(&monkey->player->ui->settings.input.bindings, DEVICE_KEYBOARD, (InputAction)action);
    if (rng_percent(rng, 10) || !key.code) key.code = rng_between(rng, SDL_SCANCODE_A, SDL_SCANCODE_0);
    player_key_down(control_name(key));
    if (rng_percent(rng, 90)) player_key_up(control_name(key));
}

static void use_pad(Monkey *monkey) {
    if (!monkey->pad.joystick) {
        virtual_pad_plug(&monkey->pad, (PadFamily)rng_below(&monkey->rng, PAD_FAMILY_COUNT));
    } else if (rng_percent(&monkey->rng, 2)) {
        virtual_pad_unplug(&monkey->pad);
    } else {
        virtual_pad_tap(&monkey->pad, (PadControl)rng_between(&monkey->rng, PAD_SOUTH, PAD_CONTROL_COUNT - 1));
    }
}

static void use_mouse(Monkey *monkey) {
    Rng *rng = &monkey->rng;
    Vec2 size = display_size(monkey->player->ui->kit.display);
    InputEvent event = {.kind = (InputEventKind)rng_between(rng, INPUT_POINTER_MOVED, INPUT_WHEEL)};
    event.at.x = (float)rng_between(rng, -10, (int32_t)size.x + 10);
    event.at.y = (float)rng_between(rng, -10, (int32_t)size.y + 10);
    event.button = rng_percent(rng, 80) ? POINTER_LEFT : POINTER_RIGHT;
    event.dragging = rng_percent(rng, 30);
    event.wheel = rng_between(rng, -3, 3);
    ui_handle(monkey->player->ui, event);
}

static void act(Monkey *monkey) {
    int32_t roll = rng_below(&monkey->rng, 100);
    if (roll < 50) {
        press_key(monkey);
    } else if (roll < 75) {
        use_pad(monkey);
    } else if (roll < 99) {
        use_mouse(monkey);
    } else {
        int32_t width = rng_between(&monkey->rng, 320, 700);
        player_resize(width, rng_between(&monkey->rng, 180, 500));
    }
}

/* The frame loop, but for painting, which would take most of the time. */
static void step_unpainted(Player *player, double seconds) {
    player->now += seconds;
    for (InputEvent event; input_next(player->ui->kit.input, player->now, &event);) ui_handle(player->ui, event);
    ui_update(player->ui, (float)seconds);
    if (!player->ui->quitting) ui_draw(player->ui, &player->app->frame);
}

static void restart(Monkey *monkey) {
    Settings before = monkey->player->ui->settings;
    if (monkey->pad.joystick) virtual_pad_unplug(&monkey->pad);
    player_restart(monkey->player);
    assert_screen(monkey->player, "title");
    assert_true(settings_equal(&before, &monkey->player->ui->settings));
}

/* The inspector names definitions by their ids, which may look like keys. */
static bool shows_ids(const Ui *ui) {
    for (int32_t i = 0; i < arrcount(ui->screens); i++)
        if (strcmp(ui->screens[i]->type->name, "inspector") == 0) return true;
    return false;
}

static void check(Monkey *monkey) {
    Ui *ui = monkey->player->ui;
    Buffer faults = {0};
    const char *name = arena_format(&ui->kit.scratch, "\"%s\"", player_screen(monkey->player));
    if (!shows_ids(ui)) proofread_keys(&monkey->player->app->frame, &faults);
    if (faults.length) fail_msg("on the screen %s:\n%s", name, faults.data);
    if (!strstr(buffer_text(&monkey->reached), name)) buffer_add_text(&monkey->reached, name);
}

TEST(no_input_breaks_a_screen_or_a_file) {
    uint64_t round = (uint64_t)spell_count() * EVENTS_A_SPELL,
             events = from_environment("BRASSWOOD_MONKEY_EVENTS", round);
    Monkey monkey = {.player = player_start_at_title(),
                     .rng = rng_stream(from_environment("BRASSWOOD_MONKEY_SEED", 1), "monkey")};
    for (uint64_t i = 0; i < events; i++) {
        if (i % EVENTS_A_SPELL == 0) {
            spell_start(monkey.player, (int32_t)(i / EVENTS_A_SPELL), &monkey.rng);
            check(&monkey);
        }
        act(&monkey);
        /* Now and then, two events in one frame. */
        if (rng_percent(&monkey.rng, 10)) continue;
        double seconds = rng_percent(&monkey.rng, 20) ? 0.5 : PLAYER_FRAME_SECONDS;
        if (i % EVENTS_A_PAINTED_FRAME == 0)
            player_frame(monkey.player, seconds);
        else
            step_unpainted(monkey.player, seconds);
        if (monkey.player->ui->quitting) restart(&monkey);
        check(&monkey);
    }
    restart(&monkey);
    StoredRun *runs = store_list(&monkey.player->ui->kit.scratch, monkey.player->options.user_folder);
    for (int32_t i = 0; i < arrcount(runs); i++) assert_int_equal(runs[i].state, FILE_GOOD);
    arrfree(runs);
    if (events >= round) tour_require_every_screen(&monkey.reached);
    player_quit(monkey.player);
    buffer_free(&monkey.reached);
}

RUN_TESTS(cmocka_unit_test(no_input_breaks_a_screen_or_a_file))
