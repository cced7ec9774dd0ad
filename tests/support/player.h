/* A player made of code, at a real App that has no window and runs on a clock of its own. Link bw_player.
 *
 *     Player *player = player_start_scenario("map = [\"....\"], knight.at = [0, 0]");
 *     player_tap(player, "Right");
 *     assert_true(player_sees(player, "Turn 1"));
 *     player_quit(player);
 *
 * Keys are named as in the settings file: "Right", "Space", "Return", "Escape", "E". */
#pragma once

#include "app/app.h"
#include "support/testing.h"

#define PLAYER_FRAME_SECONDS (1.0 / 60)

typedef struct Player {
    App *app;
    Ui *ui;
    Options options;
    double now;
    Buffer text;
} Player;

/* With these flags, and a user folder that is new. The first frame has been drawn. */
#define PLAYER_START(...) player_start((const char *const[]){"brasswood", __VA_ARGS__, NULL})
Player *player_start(const char *const *arguments);

/* At the title, with the offer of the tutorial turned down. */
Player *player_start_at_title(void);

/* With no flags, and a user folder that starts as a copy of this one. */
Player *player_start_in_copy_of(const char *folder);

/* The text is written to scratch_path("scenario.conf"). */
Player *player_start_scenario(const char *text);

/* Quits, and starts at the title with the same user folder. */
void player_restart(Player *player);
void player_quit(Player *player);

/* One turn of the frame loop, `seconds` after the last. Returns how long the loop would then sleep. */
double player_frame(Player *player, double seconds);

/* Lets time pass, in frames that are long, since drawing is what a test spends its time on. */
void player_wait(Player *player, double seconds);

/* Ends all animation, and draws. */
void player_settle(Player *player);

/* Of the one window that is open, in pixels. */
void player_resize(int32_t width, int32_t height);

/* These two only queue the event. */
void player_key_down(const char *key);
void player_key_up(const char *key);

/* Each of these is followed by one frame. Points are in units. */
void player_tap(Player *player, const char *key);
void player_point(Player *player, Vec2 point);
void player_click(Player *player, Vec2 point);
void player_click_cell(Player *player, Cell cell);

/* Moves down the top screen's menu to the row with this label, and confirms. At the title it looks in each group. */
void player_choose(Player *player, const char *label);

/* Waits, with no frames drawn, until the game is over. */
void player_lose(Player *player);

/* The top screen's name. */
const char *player_screen(const Player *player);
const World *player_world(const Player *player);

/* Every line of the interface's text in the last frame, with a space between. */
const char *player_text(Player *player);
bool player_sees(Player *player, const char *text);

/* The sprites and numbers that were drawn over a cell in the last frame, each with a space after it. A tag reads like
 * "effects/sword -9 ". */
const char *player_marks(Player *player, Cell cell);

/* The middle of the first line that holds `text`. */
Vec2 player_find(Player *player, const char *text);

#define assert_sees(player, text) assert_contains(player_text(player), text)
#define assert_marked(player, x, y, text) assert_contains(player_marks(player, (Cell){x, y}), text)
#define assert_screen(player, name) assert_string_equal(player_screen(player), name)
