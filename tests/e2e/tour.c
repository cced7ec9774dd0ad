#include "tour.h"

#include "base/os/os.h"
#include "bot/bot.h"
#include "ui/game/modes.h"
#include "ui/menus/menus.h"
#include "ui/menus/saved_runs.h"
#include "ui/puzzle/puzzle.h"
#include "ui/screens/screens.h"
#include "ui/shell/notice.h"
#include "ui/shell/question.h"
#include "ui/viewer/clip.h"
#include "ui/viewer/report.h"
#include "ui/viewer/viewer.h"

enum { MOST_PROMPTS = 400, MOST_TURNS = 5000, TURNS_BETWEEN_STOPS = 50, SCORES_A_TABLE = 20 };

static bool is_on(const Tour *tour, const char *screen) {
    return strcmp(player_screen(tour->player), screen) == 0;
}

void tour_stop(Tour *tour) {
    ui_draw(tour->ui, &tour->player->app->frame);
    ui_finish(tour->ui);
    buffer_format(&tour->reached, "\"%s\"", player_screen(tour->player));
    tour->visit(tour->player);
}

void tour_press(Tour *tour, InputAction action) {
    ui_handle(tour->ui, (InputEvent){.kind = INPUT_PRESSED, .action = action});
    tour_stop(tour);
}

void tour_rows(Tour *tour) {
    tour_stop(tour);
    for (int32_t rows = arrcount(screen_top(tour->ui)->menu.rows); rows > 0; rows--) tour_press(tour, INPUT_DOWN);
}

void tour_start(Tour *tour, GameStart start) {
    Diagnostics diagnostics = {0};
    bool started = game_start(tour->ui, start, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    require(started);
    tour_stop(tour);
}

void tour_answer_prompts(Tour *tour) {
    for (int32_t i = 0; i < MOST_PROMPTS && !is_on(tour, "play") && !is_on(tour, "end"); i++)
        tour_press(tour, is_on(tour, "shop") ? INPUT_CANCEL : INPUT_CONFIRM);
}

static void see_menu(Tour *tour, void (*open)(Ui *ui), int32_t tabs) {
    open(tour->ui);
    for (tour_rows(tour); tabs > 1; tabs--) {
        tour_press(tour, INPUT_NEXT_PAGE);
        tour_rows(tour);
    }
    tour_press(tour, INPUT_CANCEL);
}

static const char *const SCORE_TABLES[] = {"run", "line", "daily"};

static void fill_profile(Ui *ui) {
    const Defs *defs = ui->library.defs;
    ui->profile.path = NULL;
    for (Ref kind = 2; kind <= defs_count(defs, TABLE_ENEMY); kind++)
        profile_meet(&ui->profile, defs_enemy(defs, kind)->head.id);
    for (int32_t i = 0; i < SCORES_A_TABLE * COUNT_OF(SCORE_TABLES); i++)
        profile_add_score(&ui->profile, (Score){SCORE_TABLES[i % COUNT_OF(SCORE_TABLES)], (uint64_t)i, UINT64_MAX, 0,
                                                "gentle", "the-mainspring", i % 2, 12, 100 + i, 99999, 100, 999999,
                                                "bramble", "spring-fever", i % 11, "claw-sweep thick-fur ", ""});
    for (Ref deed = 1; deed <= defs_count(defs, TABLE_DEED); deed += 2)
        profile_advance_deed(&ui->profile, defs_deed(defs, deed), 1, INT32_MAX);
}

static void see_rebinding(Tour *tour) {
    rebinding_open(tour->ui, input_device(tour->ui->kit.input));
    tour_rows(tour);
    tour_press(tour, INPUT_CONFIRM);
    tour_press(tour, INPUT_LAST);
    tour_press(tour, INPUT_CONFIRM);
}

static void see_title(Tour *tour) {
    const Menu *menu = &screen_top(tour->ui)->menu;
    tour_stop(tour);
    for (int32_t rows = arrcount(menu->rows); rows > 0; rows--) {
        tour_press(tour, INPUT_DOWN);
        if (!menu_selected(menu)->leads_on) continue;
        tour_press(tour, INPUT_CONFIRM);
        tour_rows(tour);
        tour_press(tour, INPUT_CANCEL);
    }
}

static void see_new_run(Tour *tour) {
    const Defs *defs = tour->ui->library.defs;
    new_run_offer(tour->ui, modes_listed(tour->ui, 0), NULL);
    for (int32_t i = 0; i < defs_count(defs, TABLE_HERO); i++) tour_press(tour, INPUT_RIGHT);
    tour_rows(tour);
    tour_press(tour, INPUT_LAST);
    for (int32_t i = 0; i < defs_count(defs, TABLE_RUNG); i++) tour_press(tour, INPUT_RIGHT);
    tour_press(tour, INPUT_CANCEL);
}

/* Mods that overlap, one whose requirements are not met, and one that is missing. None of them is loaded. */
static void see_mods(Tour *tour) {
    static const char *const MODS[][2] = {
        {"first", "mod { version = 1.2, author = Sedge, description = \"Rats, and more rats.\" }, toughness = 1"},
        {"second", "mod.requires = [first], toughness = 2"},
        {"third", "mod.requires = [fourth, third, cuckoo, { mod = first, version = 2 }]"},
    };
    const char *folder = strrchr(tour->player->options.user_folder, '/') + 1;
    for (int32_t i = 0; i < COUNT_OF(MODS); i++)
        scratch_file(arena_format(&tour->ui->kit.scratch, "%s/mods/%s/mod.conf", folder, MODS[i][0]), MODS[i][1]);
    Settings before = tour->ui->settings;
    settings_enable_mod(&tour->ui->settings, "first", true);
    settings_enable_mod(&tour->ui->settings, "second", true);
    settings_enable_mod(&tour->ui->settings, "gone", true);
    see_menu(tour, mods_open, 1);
    tour->ui->settings = before;
}

static void see_front_door(Tour *tour) {
    enum { SETTINGS_TABS = 5, HELP_TABS = 5, CODEX_TABS = 5, MORE_DIGITS_THAN_FIT = 21 };
    see_title(tour);
    tour->ui->profile.tutorial_offered = false;
    see_menu(tour, title_offer_tutorial, 1);
    see_menu(tour, scores_open, 1);
    see_menu(tour, runs_open, 1);
    fill_profile(tour->ui);
    see_menu(tour, scores_open, COUNT_OF(SCORE_TABLES));
    see_menu(tour, bestiary_open, 1);
    see_menu(tour, deed_list_open, 1);
    see_menu(tour, past_runs_open, 1);
    see_menu(tour, codex_open, CODEX_TABS);
    see_menu(tour, daily_screen_open, 1);
    see_new_run(tour);
    see_menu(tour, settings_open, SETTINGS_TABS);
    see_mods(tour);
    question_open(tour->ui, "restart", NULL, NULL, 0);
    tour_stop(tour);
    tour_press(tour, INPUT_CANCEL);
    see_menu(tour, help_toggle, HELP_TABS);
    seed_entry_open(tour->ui);
    for (int32_t i = 0; i < MORE_DIGITS_THAN_FIT; i++) tour_press(tour, INPUT_CONFIRM);
    see_rebinding(tour);
    notice_open(tour->ui, "trouble.start", ui_text(&tour->ui->kit, "help.pad"));
    tour_stop(tour);
}

static void see_inspector(Tour *tour) {
    enum { PAGES = 3 };
    tour_press(tour, INPUT_INSPECTOR);
    if (is_on(tour, "question")) {
        tour_press(tour, INPUT_UP);
        tour_press(tour, INPUT_CONFIRM);
    }
    for (int32_t i = 0; i < PAGES; i++) tour_press(tour, INPUT_ALTERNATE);
    tour_press(tour, INPUT_CANCEL);
}

static void see_from_play(Tour *tour) {
    static const InputAction OPENERS[] = {INPUT_LEAP, INPUT_PACK, INPUT_THROW,   INPUT_ZAP,
                                          INPUT_LOOK, INPUT_MAP,  INPUT_HISTORY, INPUT_PAUSE};
    for (int32_t i = 0; i < COUNT_OF(OPENERS); i++) {
        tour_press(tour, OPENERS[i]);
        tour_rows(tour);
        if (!is_on(tour, "play")) tour_press(tour, INPUT_CANCEL);
    }
    see_menu(tour, road_open, 1);
    see_inspector(tour);
}

/* Until the game is over or has reached `floor`. */
static void let_bot_play(Tour *tour, Policy policy, int32_t floor) {
    Bot *bot = bot_create(policy, 1);
    const World *world = player_world(tour->player);
    for (int32_t i = 0; i < MOST_TURNS && !world_is_over(world) && world->floor.number < floor; i++) {
        game_play(tour->ui, bot_decide(bot, world));
        if (world->phase != PHASE_PLAY || i % TURNS_BETWEEN_STOPS == 0) tour_stop(tour);
        tour_answer_prompts(tour);
    }
    bot_destroy(bot);
}

/* Cornered, so that every move has a card, a shot has a cost, and a wait is asked about. */
static void see_peril(Tour *tour) {
    enum { TAGS = 9 };
    const char *path = scratch_file(
        "peril.conf",
        "map = [\".......\", \".......\", \".......\"], items.dart.accuracy = 50\n"
        "knight { at = [3, 1], hp = 9, pack = [dart] }\n"
        "place = [{ enemy = cog-rat, at = [4, 1], count = 3 }, { enemy = tin-soldier, at = [3, 0], count = 2 }]");
    tour_start(tour, (GameStart){.scenario_path = path});
    tour_press(tour, INPUT_LOOK);
    for (int32_t i = 0; i < TAGS; i++) tour_press(tour, INPUT_NEXT_PAGE);
    tour_press(tour, INPUT_CANCEL);
    tour_press(tour, INPUT_THROW);
    tour_press(tour, INPUT_CANCEL);
    tour_press(tour, INPUT_WAIT);
    tour_rows(tour);
}

/* The first choice of each term. */
static void see_search(Tour *tour) {
    tour_press(tour, INPUT_SEARCH);
    for (int32_t term = 0; term < TERM_FIELD; term++) {
        tour_press(tour, INPUT_CONFIRM);
        tour_press(tour, INPUT_DOWN);
        tour_press(tour, INPUT_CONFIRM);
        tour_press(tour, INPUT_DOWN);
    }
    tour_press(tour, INPUT_CANCEL);
    tour_press(tour, INPUT_INSPECTOR);
    tour_press(tour, INPUT_SEARCH);
    tour_press(tour, INPUT_CANCEL);
    tour_press(tour, INPUT_CANCEL);
}

static void see_sharing(Tour *tour) {
    see_menu(tour, range_screen_open, 1);
    clip_screen_open(tour->ui, viewer_playback(tour->ui), viewer_playback(tour->ui)->range);
    tour_press(tour, INPUT_NONE);
    tour_press(tour, INPUT_CANCEL);
    see_menu(tour, report_make, 1);
}

static void see_puzzle(Tour *tour) {
    const char *path =
        scratch_file("puzzle.conf", "map = [\"........\"], knight { at = [1, 0], hp = 1 }, commands = [wait]\n"
                                    "place = [{ enemy = cog-rat, at = [0, 0] }]");
    tour_start(tour, (GameStart){.scenario_path = path});
    puzzle_offer_open(tour->ui);
    tour_stop(tour);
    tour_press(tour, INPUT_DOWN);
    tour_press(tour, INPUT_CONFIRM);
    while (is_on(tour, "puzzle-answer")) tour_press(tour, INPUT_CONFIRM);
}

static void see_replay(Tour *tour) {
    enum { MARKS = 4 };
    viewer_watch(tour->ui, session_replay_path(tour->ui->game.session));
    tour_press(tour, INPUT_FIRST);
    for (int32_t i = 0; i < MARKS; i++) tour_press(tour, INPUT_NEXT_PAGE);
    see_inspector(tour);
    see_menu(tour, viewer_menu_open, 1);
    see_menu(tour, viewer_offer_take_over, 1);
    see_menu(tour, viewer_ask_for_turn, 1);
    see_search(tour);
    see_sharing(tour);
    tour_press(tour, INPUT_LAST);
}

/* A ware of each sort and state, and a pack with something in use. Its replay stops in the shop. */
static void see_shop(Tour *tour) {
    const char *path = scratch_file(
        "shop.conf",
        "map = [\"....\"], knight { at = [0, 0], gold = 12345, pack = [{ item = dart, count = 30 }, honey-cake] }\n"
        "props.stall { sprite = props/fennel, on-bump = [{ OpenShop: stall }] }, place = [{ obstacle = stall, at = [1, "
        "0] }]\n"
        "shops.stall { name = ${props.fennel.name}, sprite = portraits/fennel, buys = 1\n"
        "  description = ${items.arrow.description}\n"
        "  wares = [{ item = dart, count = 12 }, { loot = wands, price = 99999 }, { loot = keepsakes, stock = 3 }\n"
        "    { name = ${items.arrow.name}, description = ${items.dart.description}, price = 70, do = [{ Recharge: 2 }] "
        "}] }");
    tour_start(tour, (GameStart){.scenario_path = path});
    tour_press(tour, INPUT_RIGHT);
    for (int32_t tab = 0; tab < 2; tab++) {
        tour_rows(tour);
        tour_press(tour, INPUT_CONFIRM);
        tour_press(tour, INPUT_NEXT_PAGE);
    }
    viewer_watch(tour->ui, session_replay_path(tour->ui->game.session));
    tour_press(tour, INPUT_FIRST);
    for (int32_t i = 0; i < 3; i++) tour_press(tour, INPUT_RIGHT);
}

/* A task with a ward, a wave on its way, a lob, a choice that is too dear, and a portal. */
static void see_task(Tour *tour) {
    enum { THINGS = 14 };
    const char *path = scratch_file(
        "task.conf",
        "map = [\"...........\", \"...........\", \"...........\"], knight { at = [3, 1], gold = 5, pack = "
        "[potion-of-fire] }\n"
        "waves { every = 9, first = 4, warning = 4, near = 4, far = 6, formations = 1, enemies = [cog-rat] "
        "}\n"
        "task = mind\n"
        "tasks.mind { name = ${items.dart.name}, goal = ${tasks.escort.goal}, description = "
        "${items.arrow.description}\n"
        "  needs = 2, triggers = [{ on = wait, do = [AdvanceTask] }] }\n"
        "enemies.spring-hare.side = knight\n"
        "place = [{ enemy = spring-hare, at = [6, 1], objective = true }, { enemy = cog-rat, at = [7, 1], count = 3 }\n"
        "  { enemy = tin-soldier, at = [10, 0], elite = true }, { portal = quiet-way, at = [3, 0], dialogue = [] }\n"
        "  { obstacle = thicket, at = [2, 1], dialogue { pages = [${items.dart.description}]\n"
        "    choices = [{ text = ${items.arrow.name}, costs = 1000 }] } }]");
    tour_start(tour, (GameStart){.scenario_path = path});
    tour_press(tour, INPUT_WAIT);
    tour_press(tour, INPUT_LOOK);
    for (int32_t i = 0; i < THINGS; i++) tour_press(tour, INPUT_NEXT_PAGE);
    tour_press(tour, INPUT_CANCEL);
    tour_press(tour, INPUT_PACK);
    tour_press(tour, INPUT_THROW);
    tour_press(tour, INPUT_CANCEL);
    tour_press(tour, INPUT_CANCEL);
    tour_press(tour, INPUT_MAP);
    tour_press(tour, INPUT_CANCEL);
    tour_press(tour, INPUT_LEFT);
    tour_answer_prompts(tour);
    tour_press(tour, INPUT_WAIT);
    tour_press(tour, INPUT_UP);
    require(is_on(tour, "travel"));
}

static void see_ending(Tour *tour) {
    const char *path = scratch_file(
        "ending.conf", "map = [\"@.\"], hero = wisp, ending = ending, commands = [e, confirm, e, confirm]\n"
                       "place = [{ portal = quiet-way, at = [1, 0], dialogue = [] }]");
    tour_start(tour, (GameStart){.scenario_path = path});
    tour_answer_prompts(tour);
}

static void see_results(Tour *tour) {
    enum { TABS = 3 };
    for (int32_t i = 0; i < TABS; i++) tour_press(tour, INPUT_NEXT_PAGE);
    results_open(tour->ui, session_replay_path(tour->ui->game.session));
    tour_stop(tour);
    tour_press(tour, INPUT_NEXT_PAGE);
    tour_press(tour, INPUT_CANCEL);
}

/* One that was replaced, and one in each slot. */
static void see_saves(Tour *tour) {
    tour_start(tour, (GameStart){.has_seed = true, .seed = UINT64_MAX});
    tour_start(tour, (GameStart){0});
    tour_start(tour, (GameStart){.mode = "line"});
    tour_start(tour, (GameStart){.daily = true});
    title_open(tour->ui);
    tour_rows(tour);
    see_menu(tour, saved_runs_open, 1);
}

static void require_all_reached(const Buffer *reached, Arena *arena, const char *path) {
    static const char MARK[] = ".name = ";
    const char **names = os_list_folder(arena, path);
    for (int32_t i = 0; i < arrcount(names); i++)
        require_all_reached(reached, arena, arena_format(arena, "%s/%s", path, names[i]));
    arrfree(names);
    Buffer source = {0};
    if (path_has_suffix(path, ".c")) require(os_read_file(path, SIZE_MAX, &source));
    for (const char *at = buffer_text(&source); (at = strstr(at, "ScreenType ")); at++) {
        const char *name = strstr(at, MARK);
        if (!name || name > at + strcspn(at, ";")) continue;
        name += strlen(MARK);
        name = arena_copy(arena, name, strcspn(name, ",}"));
        if (!strstr(buffer_text(reached), name)) fail_msg("the screen %s is never reached", name);
    }
    buffer_free(&source);
}

void tour_require_every_screen(const Buffer *reached) {
    Arena arena = {0};
    require_all_reached(reached, &arena, SOURCE_DIR "/src/ui");
    arena_free(&arena);
}

void tour_screens(Player *player, Visitor *visit) {
    Tour tour = {player, player->ui, visit, {0}};
    see_front_door(&tour);
    see_shop(&tour);
    see_task(&tour);
    see_peril(&tour);
    see_ending(&tour);
    see_puzzle(&tour);
    tour_start(&tour, (GameStart){.mode = "line", .has_seed = true, .seed = 1});
    tour_answer_prompts(&tour);
    let_bot_play(&tour, POLICY_IDLE, INT32_MAX);
    tour_start(&tour, (GameStart){.has_seed = true, .seed = UINT64_MAX});
    tour_answer_prompts(&tour);
    see_from_play(&tour);
    let_bot_play(&tour, POLICY_SKILLED, 2);
    see_menu(&tour, gifts_open, 1);
    see_menu(&tour, character_open, 1);
    see_from_play(&tour);
    let_bot_play(&tour, POLICY_IDLE, INT32_MAX);
    tour_rows(&tour);
    see_results(&tour);
    see_replay(&tour);
    title_open(tour.ui);
    see_saves(&tour);
    see_menu(&tour, runs_open, 1);
    tour_require_every_screen(&tour.reached);
    buffer_free(&tour.reached);
}
