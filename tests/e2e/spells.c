#include "spells.h"

#include "ui/game/modes.h"
#include "ui/menus/menus.h"
#include "ui/menus/saved_runs.h"
#include "ui/puzzle/puzzle.h"
#include "ui/screens/screens.h"
#include "ui/viewer/clip.h"
#include "ui/viewer/report.h"
#include "ui/viewer/viewer.h"

enum { MOST_WAITS = 150, MOST_PRESSES = 3 };

#define YARD "map = [\"......\", \"......\"], knight { at = [0, 0], gold = 500, pack = [dart, wand-of-fire] }\n"
#define RAT "place = [{ enemy = cog-rat, at = [1, 0], count = 4 }]\n"
#define PORTAL "place = [{ portal = quiet-way, at = [1, 0], dialogue = [] }]\n"

static const char PLAY[] = YARD RAT "commands = [wait, s, wait, e]";
static const char SHOP[] = YARD "place = [{ obstacle = pedlar, at = [1, 0] }], commands = [e]";
static const char TALK[] = YARD "place = [{ obstacle = thicket, at = [1, 0], dialogue = beginning }], commands = [e]";
static const char LEVEL[] = YARD "level-ups = true, place = [{ crystal = 50, at = [1, 0] }], commands = [e]";
static const char TRAVEL[] = YARD PORTAL "commands = [e]";
static const char WIN[] = YARD PORTAL "ending = ending, commands = [e, confirm]";
static const char PERIL[] = YARD RAT "knight { hp = 1, abilities = [] }";
static const char DEATH[] = YARD RAT "knight.hp = 1, commands = [wait]";

/* Its members are applied in order. With no mode and no scenario, it starts at the title. */
typedef struct Spell {
    const char *mode, *scenario;
    bool watches; /* the replay of that */
    void (*open)(Ui *ui);
    InputAction presses[MOST_PRESSES];
    void (*then_open)(Ui *ui);
} Spell;

static void open_welcome(Ui *ui) {
    ui->profile.tutorial_offered = false;
    title_offer_tutorial(ui);
}

static void open_new_run(Ui *ui) {
    new_run_offer(ui, modes_listed(ui, 0), NULL);
}

static void open_rebinding(Ui *ui) {
    rebinding_open(ui, input_device(ui->kit.input));
}

static void open_credits(Ui *ui) {
    credits_open(ui, title_open);
}

static void open_tale(Ui *ui) {
    tale_open(ui, defs_find(game_world(&ui->game)->defs, TABLE_DIALOGUE, "beginning"), title_open);
}

static void open_results(Ui *ui) {
    results_open(ui, session_replay_path(ui->game.session));
}

static void open_clip(Ui *ui) {
    clip_screen_open(ui, viewer_playback(ui), viewer_playback(ui)->range);
}

static const Spell SPELLS[] = {
    {0},
    {.open = open_welcome},
    {.open = open_new_run},
    {.open = daily_screen_open},
    {.open = seed_entry_open},
    {.open = settings_open},
    {.open = open_rebinding},
    {.open = mods_open},
    {.open = help_toggle},
    {.open = open_credits},
    {.mode = "run"},
    {.mode = "line"},
    {.mode = "run", .open = road_open},
    {.mode = "run", .open = gifts_open},
    {.mode = "run", .open = character_open},
    {.scenario = PLAY, .presses = {INPUT_PAUSE}},
    {.scenario = PLAY, .presses = {INPUT_LEAP}},
    {.scenario = PLAY, .presses = {INPUT_PACK}},
    {.scenario = PLAY, .presses = {INPUT_ZAP}},
    {.scenario = PLAY, .presses = {INPUT_LOOK}},
    {.scenario = PLAY, .presses = {INPUT_MAP}},
    {.scenario = PLAY, .presses = {INPUT_HISTORY}},
    {.scenario = PLAY, .open = open_tale},
    {.scenario = SHOP},
    {.scenario = TALK},
    {.scenario = LEVEL},
    {.scenario = TRAVEL},
    {.scenario = WIN},
    {.scenario = PERIL, .presses = {INPUT_WAIT}},
    {.scenario = DEATH},
    {.scenario = DEATH, .open = open_results},
    {.scenario = DEATH, .open = puzzle_offer_open},
    {.scenario = DEATH, .open = puzzle_offer_open, .presses = {INPUT_DOWN, INPUT_CONFIRM}},
    {.scenario = DEATH, .open = puzzle_offer_open, .presses = {INPUT_CONFIRM}, .then_open = puzzle_menu_open},
    {.scenario = PLAY, .watches = true},
    {.scenario = PLAY, .watches = true, .presses = {INPUT_INSPECTOR}},
    {.scenario = PLAY, .watches = true, .presses = {INPUT_INSPECTOR, INPUT_SEARCH}},
    {.scenario = PLAY, .watches = true, .open = viewer_menu_open},
    {.scenario = PLAY, .watches = true, .open = viewer_offer_take_over},
    {.scenario = PLAY, .watches = true, .open = viewer_ask_for_turn},
    {.scenario = PLAY, .watches = true, .open = search_screen_open},
    {.scenario = PLAY, .watches = true, .open = search_screen_open, .presses = {INPUT_CONFIRM}},
    {.scenario = PLAY, .watches = true, .open = range_screen_open},
    {.scenario = PLAY, .watches = true, .open = open_clip},
    {.scenario = PLAY, .watches = true, .open = report_make},
    {.open = saved_runs_open},
    {.open = runs_open},
    {.open = scores_open},
    {.open = past_runs_open},
    {.open = deed_list_open},
    {.open = bestiary_open},
    {.open = codex_open},
};

int32_t spell_count(void) {
    return COUNT_OF(SPELLS);
}

static void start_game(Ui *ui, GameStart start) {
    Diagnostics diagnostics = {0};
    bool started = game_start(ui, start, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    require(started);
}

static void settle(Player *player) {
    ui_draw(player->ui, &player->app->frame);
    ui_finish(player->ui);
    ui_draw(player->ui, &player->app->frame);
}

void spell_start(Player *player, int32_t index, Rng *rng) {
    const Spell *spell = &SPELLS[index % COUNT_OF(SPELLS)];
    Ui *ui = player->ui;
    ui->settings.ask_before_death = true;
    if (spell->scenario) {
        start_game(ui, (GameStart){.scenario_path = scratch_file("spell.conf", spell->scenario)});
    } else if (spell->mode) {
        start_game(ui, (GameStart){spell->mode, .has_seed = true, .seed = rng_next(rng), .skip_intro = true});
        for (int32_t turns = rng_below(rng, MOST_WAITS); turns > 0; turns--)
            game_play(ui, (Command){.type = COMMAND_WAIT});
    } else {
        title_open(ui);
    }
    if (spell->watches) viewer_watch(ui, session_replay_path(ui->game.session));
    settle(player);
    if (spell->open) spell->open(ui);
    for (int32_t i = 0; i < MOST_PRESSES && spell->presses[i]; i++) {
        settle(player);
        ui_handle(ui, (InputEvent){.kind = INPUT_PRESSED, .action = spell->presses[i]});
    }
    if (spell->then_open) spell->then_open(ui);
    settle(player);
}
