/* Throws and zaps through the real program's screens, with real key and mouse events, and checks its replay. */
#include "content/reader/command_text.h"
#include "record/replay/replay.h"
#include "sim/items/pack.h"
#include "sitting.h"

/* The slots' keys are B for the darts, C for the potion, E for the wand and F for the staff. */
static const char SCENARIO[] =
    "map = [\"#########\", \"#.......#\", \"#.......#\", \"#.......#\", \"#.......#\", \"#.......#\", \"#########\"]\n"
    "enemies.dummy { hp = 500, damage = 0, sprite = enemies/treant }\n"
    "knight { at = [4, 3], hp = 100, pack = [ { item = dart, count = 6 }, potion-of-fire,\n"
    "  { item = wand-of-frost, value = 300 }, { item = staff-of-light, value = 300 } ] }\n"
    "place = [ { enemy = dummy, at = [7, 3], script = [wait] }, { enemy = dummy, at = [4, 1], script = [wait] } ]\n";

static void play(const char *replay_path) {
    int32_t game = SIT_DOWN(replay_path, "--scenario", scratch_file("range.conf", SCENARIO));
    KEYS("i", "c", "t", "Left", "Escape", "Escape");    /* a throw, called off at each step */
    KEYS("z", "Escape");                                /* and a quick zap */
    KEYS("t", "Right");                                 /* a quick throw */
    KEYS("i", "Right", "t", "Down", "Right", "Return"); /* the potion, re-aimed twice */
    KEYS("i", "f", "Return", "Down", "Up", "Return");   /* the staff, which has kept its letter */
    KEYS("z", "Right");                                 /* a quick zap, which now means the staff */
    KEYS("i", "e", "z");                                /* the wand, aimed by a click */
    sitting_await_steps(replay_path, 4);
    assert_true(DESKTOP_RUN("xdotool", "getactivewindow", "mousemove", "--window", "%1", "900", "270", "click", "1"));
    sitting_await_steps(replay_path, 5);
    assert_true(desktop_quit(game));
}

/* Each with its item's template in place of the instance, and followed by "; ". */
static void describe_commands(Replay *replay, Buffer *text) {
    for (Command command; replay_command_at(replay, replay_status(replay)->position, &command);) {
        const World *world = replay_world(replay);
        const Entity *item = pack_find(world, command);
        require(item);
        command_format(world->defs, (Command){.type = command.type, .direction = command.direction, .item = item->kind},
                       text);
        buffer_add_text(text, "; ");
        require(replay_forward(replay));
    }
}

TEST(throws_and_zaps_reach_the_replay_and_cancels_do_not) {
    const char *path = scratch_path("range.replay");
    play(path);
    assert_true(DESKTOP_RUN(SIM, "verify", path));

    Diagnostics diagnostics = {0};
    Replay *replay = replay_open(path, &diagnostics);
    require(replay);
    Buffer commands = {0};
    describe_commands(replay, &commands);
    assert_string_equal(buffer_text(&commands), "throw dart e; throw potion-of-fire e; zap staff-of-light n; "
                                                "zap staff-of-light e; zap wand-of-frost e; ");
    PackSlot slots[PACK_SLOTS];
    assert_int_equal(pack_list(replay_world(replay), slots), 3);
    assert_int_equal(slots[0].count, 5);
    assert_int_equal(item_charges(slots[1].item), 4);
    assert_int_equal(item_charges(slots[2].item), 3);
    assert_int_equal(replay_world(replay)->turn, 5);
    buffer_free(&commands);
    replay_close(replay);
    diagnostics_free(&diagnostics);
}

RUN_TESTS(cmocka_unit_test(throws_and_zaps_reach_the_replay_and_cancels_do_not))
