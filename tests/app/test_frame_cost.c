/* What can be said of the frame loop's speed without a clock: no lag, no new memory, and no frames at rest. */
#include "app/bench/bench.h"
#include "support/allocations.h"
#include "support/player.h"

#define FIELD                                                                                                          \
    "map = [\"............\", \"............\", \"............\", \"............\", \"............\"]\n"               \
    "knight { at = [5, 2], hp = 1000000 }\n"

static Box knight_box(const Player *player) {
    const DrawList *frame = &player->app->frame;
    for (int32_t i = 0; i < arrcount(frame->commands[LAYER_MARKS]); i++) {
        const DrawCommand *command = &frame->commands[LAYER_MARKS][i];
        if (command->kind == DRAW_SPRITE && strncmp(draw_string(frame, command), "knight", strlen("knight")) == 0)
            return command->sprite.box;
    }
    fail_msg("the knight is not drawn");
    return (Box){0};
}

static void come_to_rest(Player *player) {
    player_settle(player);
    player_frame(player, 60);
    player_wait(player, 0.3);
}

TEST(nothing_is_drawn_at_rest_and_a_press_shows_in_the_next_frame) {
    Player *player = player_start_scenario(FIELD);
    come_to_rest(player);
    int64_t drawn = player->app->frames_drawn;
    player_wait(player, 2);
    assert_int_equal(player->app->frames_drawn, drawn);

    Box before = knight_box(player);
    player_tap(player, "Right");
    assert_int_equal(player->app->frames_drawn, drawn + 1);
    assert_int_equal(player_world(player)->turn, 1);
    assert_true(knight_box(player).x > before.x);

    /* In mid-hop too. */
    before = knight_box(player);
    player_tap(player, "Down");
    assert_int_equal(player_world(player)->turn, 2);
    assert_true(knight_box(player).x > before.x);
    player_tap(player, "Escape");
    assert_int_equal(player->app->frames_drawn, drawn + 3);
    assert_sees(player, ui_text(&player->ui->kit, "pause.title"));
    player_quit(player);
}

/* A frame that meets a new sprite or glyph is not warm. Returns how many were, and adds up what they allocated. */
static int32_t fight(Player *player, int32_t turns, int32_t *allocations) {
    int32_t warm = 0;
    for (int32_t turn = 0; turn < turns; turn++) {
        game_play(player->ui, (Command){.type = COMMAND_STEP, .direction = DIRECTION_EAST});
        for (int32_t frame = 0; frame < 4; frame++) {
            int32_t images = display_stats(player->ui->kit.display).images;
            allocations_take_count();
            player_frame(player, 0.08);
            if (display_stats(player->ui->kit.display).images != images) continue;
            *allocations += allocations_take_count();
            warm++;
        }
    }
    return warm;
}

TEST(a_warm_frame_with_the_hud_allocates_nothing) {
    Player *player =
        player_start_scenario(FIELD "enemies.cog-rat.hp = 10000, place = [{ horde = cog-rat, count = 60 }]");
    int32_t while_warming = 0, once_warm = 0;
    fight(player, 30, &while_warming);
    assert_in_range(fight(player, 15, &once_warm), 30, 60);
    assert_screen(player, "play");
    assert_true(arrcount(player->app->frame.commands[LAYER_UI]) > 20);
    assert_int_equal(once_warm, 0);
    player_quit(player);
}

TEST(an_unknown_benchmark_is_bad_usage) {
    Options options = {0};
    Buffer complaint = {0};
    assert_true(options_parse(&options, 3, (const char *const[]){"brasswood", "--bench", "crowed"}, &complaint));
    assert_int_equal(bench_game(&options, stdout, &complaint), EXIT_BAD_USAGE);
    assert_contains(buffer_text(&complaint), "'crowd'");
    buffer_free(&complaint);
    options_free(&options);
}

RUN_TESTS(cmocka_unit_test(nothing_is_drawn_at_rest_and_a_press_shows_in_the_next_frame),
          cmocka_unit_test(a_warm_frame_with_the_hud_allocates_nothing),
          cmocka_unit_test(an_unknown_benchmark_is_bad_usage))
