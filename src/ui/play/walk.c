#include "ui/play/walk.h"

#include "ui/game/game.h"
#include "ui/game/last_chance.h"
#include "ui/hud/chart.h"
#include "ui/hud/moves.h"

static Cell knight_cell(const Ui *ui) {
    return world_knight(game_world(&ui->game))->physics.cell;
}

/* Whether the step would spend a turn and leave him where he is, as in deep water. */
static bool is_held_back(const World *world, Command step) {
    Move tried = move_from_command(world, step);
    const Rule *refusal = rulebook_ask(world, &tried);
    return refusal && refusal->outcome == RULE_BLOCKS && refusal->takes_turn;
}

/* Gathering the crystals ahead takes no turn and no step, so it is done as a command of its own before the step. */
static void collect_crystals_ahead(Ui *ui, Command step) {
    const World *world = game_world(&ui->game);
    Move tried = move_from_command(world, step);
    const Rule *refusal = rulebook_ask(world, &tried);
    if (refusal && refusal->outcome == RULE_COLLECTS) last_chance_play(ui, step);
}

/* Makes one move for a held key or a walk, and returns whether another may follow. */
static bool move_automatically(Ui *ui, Command command) {
    const World *world = game_world(&ui->game);
    collect_crystals_ahead(ui, command);
    if (world->phase != PHASE_PLAY || screen_top(ui) != screen_root(ui)) return false;
    return last_chance_play(ui, command) && !ui->game.hud.situation.alarming && world->phase == PHASE_PLAY;
}

/* A held key stops short of a fixture too, since working one takes no turn and cannot be undone. */
void walk_repeat(Ui *ui, Command command) {
    Safety safety = situation_judge(&ui->game.hud.situation, command);
    if (safety == SAFETY_PENDING) return;
    Cell ahead = cell_step(knight_cell(ui), command.direction);
    bool meets_a_fixture = ground_terrain(game_world(&ui->game), ahead)->on_bump.count > 0;
    if (safety == SAFETY_RISKY || meets_a_fixture || !move_automatically(ui, command)) input_brake(ui->kit.input);
}

/* Portals and objectives show through the dark, so a walk to one may cross unexplored ground. */
static void plan_route(Ui *ui, Walk *walk, Cell goal, bool is_outing) {
    if (walk->route_is_fresh && cell_equal(goal, walk->goal) && is_outing == walk->route_is_outing) return;
    const World *world = game_world(&ui->game);
    bool explores = grid_contains(&world->grid, goal) &&
                    (grid_holds(&world->grid, goal, ROLE_PORTAL) || chart_holds_objective(world, goal));
    route_find(&walk->route, world, goal, (RouteManner){.explores = explores, .fights = is_outing});
    walk->route_is_outing = is_outing;
    walk->goal = goal;
    walk->route_is_fresh = true;
}

/* The route is found afresh for each step, since enemies move. The player asked for the first step, so it is taken
 * whatever it costs; each later one waits for its forecast. */
static void travel_on(Ui *ui, Walk *walk, bool first) {
    const World *world = game_world(&ui->game);
    const Entity *outing = world_entity(world, walk->outing);
    walk->is_under_way = false;
    if (handle_is_set(walk->outing) &&
        (!outing || outing_is_at_hand(world, outing) || outing_strands_ward(world, outing)))
        return;
    plan_route(ui, walk, outing ? outing->physics.cell : walk->goal, outing != NULL);
    if (!arrcount(walk->route.cells)) return;
    Cell next = walk->route.cells[0];
    Command step = {.type = COMMAND_STEP, .direction = cell_direction(knight_cell(ui), next)};
    Safety safety = first ? SAFETY_SAFE : situation_judge(&ui->game.hud.situation, step);
    walk->is_under_way = safety == SAFETY_PENDING;
    if (safety != SAFETY_SAFE) return;
    bool arrives = cell_equal(next, walk->goal) && !is_held_back(world, step);
    walk->is_under_way =
        move_automatically(ui, step) && !arrives && !(handle_is_set(walk->outing) && outing_meets_foe(world));
    walk->until_step = ui->settings.input.repeat_interval;
}

/* Why he should not set out, or NULL. He did not pick this way, so not even its first step may hurt. */
static const char *bar_to_outing(Ui *ui, Walk *walk, const Entity *target) {
    Kit *kit = &ui->kit;
    if (!target) return ui_text(kit, "outing.none");
    if (outing_is_at_hand(game_world(&ui->game), target)) return ui_text(kit, "outing.there");
    plan_route(ui, walk, target->physics.cell, true);
    if (!arrcount(walk->route.cells)) return ui_text(kit, "outing.no-way");
    situation_allow_work(&ui->game.hud.situation);
    Direction way = cell_direction(knight_cell(ui), walk->route.cells[0]);
    const Forecast *step = forecast_of_step(ui->game.hud.situation.forecaster, way);
    if (!step || !(step->fatal || moves_toll(&ui->game.hud.situation, step))) return NULL;
    return UI_FILL(kit, "outing.costly", {"way", .text = ui_text_in(kit, "move.way", DIRECTION_NAMES[way])});
}

void walk_on_outing(Ui *ui, Walk *walk) {
    const World *world = game_world(&ui->game);
    const Entity *target = outings_next(&walk->outings, world);
    const char *bar = bar_to_outing(ui, walk, target);
    if (bar) {
        kit_sound(&ui->kit, "ui-error");
        message_log_add(&ui->game.hud.log, world->turn, PAINT_CREAM, bar);
        return;
    }
    walk->outing = target->handle;
    travel_on(ui, walk, true);
}

void walk_to(Ui *ui, Walk *walk, Cell goal) {
    walk->outing = (Handle){0};
    plan_route(ui, walk, goal, false);
    travel_on(ui, walk, true);
}

void walk_update(Ui *ui, Walk *walk, float seconds) {
    if (!walk->is_under_way) return;
    walk->until_step -= seconds;
    if (walk->until_step <= 0) travel_on(ui, walk, false);
}

void walk_plan_ahead(Ui *ui, Walk *walk) {
    if (walk->is_under_way)
        plan_route(ui, walk, walk->goal, handle_is_set(walk->outing));
    else
        plan_route(ui, walk, ui_cell_at(ui, ui->kit.pointer), false);
}

void walk_note_change(Walk *walk, const World *world) {
    walk->route_is_fresh = false;
    outings_note_change(&walk->outings, world);
}

void walk_free(Walk *walk) {
    route_free(&walk->route);
    outings_free(&walk->outings);
}
