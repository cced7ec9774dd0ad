#include "ui/hud/fanfare.h"

#include "ui/hud/foes.h"
#include "ui/hud/names.h"
#include "ui/kit/kit.h"

static const float SECONDS[] = {
    [FANFARE_WAVE] = 1.3f, [FANFARE_PORTALS] = 2.8f, [FANFARE_BOSS] = 2.8f,  [FANFARE_PROGRESS] = 1.6f,
    [FANFARE_TASK] = 3,    [FANFARE_WON] = 5,        [FANFARE_PHASE] = 2.4f, [FANFARE_FLOOR] = 3,
    [FANFARE_CHEST] = 4,   [FANFARE_EVOLUTION] = 6};
static const float FADE_IN = 0.18f, FADE_OUT = 0.35f, PRIZE_DELAY = 0.16f, PRIZE_SECONDS = 0.3f;
static const float PRIZE_WIDTH = 116, PRIZE_ICON = 52, PRIZE_HEIGHT = 92, EVOLUTION_HEIGHT = 84, HEADING_HEIGHT = 34;

/* A task of more parts than this advances too often for a banner. */
enum { MOST_BANNERS = 5 };

static void begin(Fanfare *fanfare, FanfareKind kind, Ref subject) {
    if (kind >= fanfare->kind) *fanfare = (Fanfare){.kind = kind, .subject = subject, .seconds = SECONDS[kind]};
}

static void add_prize(Fanfare *fanfare, Ref item) {
    int32_t at = 0;
    while (at < fanfare->prize_count && fanfare->prizes[at].item != item) at++;
    if (at == PRIZE_LIMIT) return;
    fanfare->prizes[at] = (Prize){item, fanfare->prizes[at].count + 1};
    fanfare->prize_count = int_max(fanfare->prize_count, at + 1);
}

static bool is_boss(const World *world, Actor actor) {
    return actor_is_foe(world, actor) && defs_enemy(world->defs, actor.kind)->perks.traits & trait_bit(TRAIT_BOSS);
}

static void take_event(Fanfare *fanfare, const World *world, const Event *event) {
    switch (event->type) {
    case EVENT_WAVE:
        if (event->wave.size) begin(fanfare, FANFARE_WAVE, 0);
        break;
    case EVENT_TASK_ADVANCED:
        if (event->task_advanced.needs <= MOST_BANNERS) begin(fanfare, FANFARE_PROGRESS, 0);
        break;
    case EVENT_TASK_ENDED: begin(fanfare, FANFARE_TASK, 0); break;
    case EVENT_WON: begin(fanfare, FANFARE_WON, 0); break;
    case EVENT_PORTAL_OPENED:
        begin(fanfare, FANFARE_PORTALS, 0);
        fanfare->opened_portals = true;
        break;
    case EVENT_WOKE:
        if (is_boss(world, event->who)) begin(fanfare, FANFARE_BOSS, event->who.kind);
        break;
    case EVENT_BUFF_APPLIED:
        if (event_begins_a_phase(world->defs, event)) begin(fanfare, FANFARE_PHASE, event->buff_applied.buff);
        break;
    case EVENT_FLOOR_ENTERED: begin(fanfare, FANFARE_FLOOR, 0); break;
    case EVENT_CHEST_OPENED: begin(fanfare, FANFARE_CHEST, 0); break;
    case EVENT_PICKED_UP:
    case EVENT_DROPPED:
        if (fanfare->kind == FANFARE_CHEST && event->who.role == ROLE_ITEM) add_prize(fanfare, event->who.kind);
        break;
    case EVENT_GIFT_EVOLVED:
        /* Not by `begin`, which would forget the prizes of the chest that it came from. */
        fanfare->kind = FANFARE_EVOLUTION;
        fanfare->subject = event->gift_evolved.gift;
        fanfare->source = event->gift_evolved.was;
        fanfare->seconds = SECONDS[FANFARE_EVOLUTION];
        break;
    case EVENT_MOVED:
    case EVENT_REFUSED:
    case EVENT_STRUCK:
    case EVENT_MISSED:
    case EVENT_DAMAGED:
    case EVENT_HEALED:
    case EVENT_DAMAGED_PLAYER:
    case EVENT_DIED:
    case EVENT_APPEARED:
    case EVENT_VANISHED:
    case EVENT_TRANSFORMED:
    case EVENT_SLEPT:
    case EVENT_WOUND_UP:
    case EVENT_CAST:
    case EVENT_CAST_CELL:
    case EVENT_BUFF_REMOVED:
    case EVENT_CRYSTAL_COLLECTED:
    case EVENT_THROWN:
    case EVENT_ZAPPED:
    case EVENT_CONSUMED:
    case EVENT_EQUIPPED:
    case EVENT_UNEQUIPPED:
    case EVENT_IDENTIFIED:
    case EVENT_STOLEN:
    case EVENT_LIT:
    case EVENT_GROUND_CHANGED:
    case EVENT_GROUND_REACTED:
    case EVENT_LEVEL_GAINED:
    case EVENT_GIFT_GAINED:
    case EVENT_GIFT_FORKED:
    case EVENT_RELIC_GAINED:
    case EVENT_TOKEN_GAINED:
    case EVENT_TOKEN_SPENT:
    case EVENT_DIALOGUE_STARTED:
    case EVENT_STORY:
    case EVENT_MESSAGE:
    case EVENT_WAVE_FORETOLD:
    case EVENT_TRAMPLED:
    case EVENT_GOLD_CHANGED:
    case EVENT_BOUGHT:
    case EVENT_SOLD:
    case EVENT_PHASE_CHANGED:
    case EVENT_RULE_ASKED:
    case EVENT_NODE_RAN:
    case EVENT_TYPE_COUNT: break;
    }
}

void fanfare_take_events(Fanfare *fanfare, const World *world) {
    Fanfare fresh = {0};
    for (int32_t i = 0; i < arrcount(world->events); i++) take_event(&fresh, world, &world->events[i]);
    fanfare_skip(fanfare);
    if (fresh.kind) *fanfare = fresh;
}

void fanfare_skip(Fanfare *fanfare) {
    bool is_of_a_boss = fanfare->kind == FANFARE_BOSS || fanfare->kind == FANFARE_PHASE;
    if (is_of_a_boss || fanfare->kind >= FANFARE_CHEST)
        fanfare->seconds = float_min(fanfare->seconds, fanfare->age + FADE_OUT);
}

bool fanfare_update(Fanfare *fanfare, float seconds) {
    if (!fanfare->kind) return false;
    fanfare->age += seconds;
    if (fanfare->age >= fanfare->seconds) *fanfare = (Fanfare){0};
    return true;
}

static void draw_banner(DrawList *list, Box box, Rgba colour, const char *title, const char *subtitle) {
    TextStyle style = outlined(centred(style_title(40)));
    style.colour = colour;
    label_draw(list, box_cut_top(&box, fonts_line_height(style)), style, title);
    passage_draw(list, box_cut_top(&box, 48), outlined(centred(style_text(SIZE_TEXT, PAINT_CREAM))), subtitle);
}

static void draw_popping(DrawList *list, Box box, const char *sprite, float progress) {
    float growth = ease_overshoot(progress) - 1, side = float_min(box.width, box.height);
    if (progress <= 0) return;
    draw_glow(list, box_centre(box), side * 0.8f, rgba_faded(PAINT_LAMP, 0.25f + 0.5f * ease_arch(progress)));
    draw_sprite(list, sprite, &(SpriteDraw){.box = box_centred_in(box, side, side), .grow = {growth, growth}});
}

static void draw_evolution(Kit *kit, DrawList *list, const Fanfare *fanfare, const World *world, Box box) {
    const DefHead *from = &defs_gift(world->defs, fanfare->source)->head,
                  *into = &defs_gift(world->defs, fanfare->subject)->head;
    draw_popping(list, box_inset(box_cut_left(&box, box.height), 6), into->sprite,
                 kit_progress(kit, fanfare->age, FADE_IN, 2 * PRIZE_SECONDS));
    box_cut_left(&box, GAP);
    label_draw(list, box_cut_top(&box, 28), style_text(SIZE_TEXT, PAINT_GOLD),
               UI_FILL(kit, "fanfare.evolves", {"from", .english = from->name}, {"into", .english = into->name}));
    passage_draw(list, box, style_prose(SIZE_SMALL, PAINT_CREAM), ui_translated(kit, into->description));
}

static void draw_chest(Kit *kit, DrawList *list, const Fanfare *fanfare, const World *world, Box box) {
    bool evolves = fanfare->kind == FANFARE_EVOLUTION;
    float height =
        HEADING_HEIGHT + 2 * GAP + (evolves ? EVOLUTION_HEIGHT : 0) + (fanfare->prize_count ? PRIZE_HEIGHT : 0);
    float width = float_max(PRIZE_WIDTH * (float)fanfare->prize_count + 2 * GAP, evolves ? 480 : 240);
    box = box_centred_in(height < box.height ? box_cut_bottom(&box, height) : box_cut_top(&box, height), width, height);
    panel_draw(list, box);
    box = box_inset(box, GAP);
    const char *contents = fanfare->prize_count ? "chest" : "empty-chest";
    label_draw(list, box_cut_top(&box, HEADING_HEIGHT), centred(style_title(26)),
               ui_text_in(kit, "fanfare", evolves ? "evolution" : contents));
    if (evolves) draw_evolution(kit, list, fanfare, world, box_cut_top(&box, EVOLUTION_HEIGHT));
    for (int32_t i = 0; i < fanfare->prize_count; i++) {
        Prize prize = fanfare->prizes[i];
        ItemFace face = names_face(kit, world, ROLE_ITEM, prize.item);
        Box column = box_cut_left(&box, box.width / (float)(fanfare->prize_count - i));
        float progress = kit_progress(kit, fanfare->age, FADE_IN + PRIZE_DELAY * (float)i, PRIZE_SECONDS);
        draw_popping(list, box_cut_top(&column, PRIZE_ICON), face.sprite, progress);
        const char *name =
            prize.count > 1 ? ui_spelt(kit, names_phrase(kit, world, ROLE_ITEM, prize.item, prize.count)) : face.name;
        passage_draw(list, box_centred_in(column, column.width - 4, column.height),
                     centred(style_text(SIZE_SMALL, rgba_faded(PAINT_CREAM, progress))), ui_capitalised(kit, name));
    }
}

static void draw_floor(const Kit *kit, DrawList *list, const World *world, Box box) {
    const DefHead *place = world->floor.location ? &defs_location(world->defs, world->floor.location)->head
                                                 : &defs_region(world->defs, world->floor.region)->head;
    draw_banner(list, box, PAINT_GOLD, ui_translated(kit, place->name), ui_translated(kit, place->description));
}

static void draw_progress(Kit *kit, DrawList *list, const World *world, Box box) {
    const Task *task = &world->floor.task;
    draw_banner(
        list, box, PAINT_TASK,
        UI_FILL(kit, "fanfare.progress", {"progress", .number = task->progress}, {"needs", .number = task->needs}),
        ui_translated(kit, defs_task(world->defs, task->kind)->head.name));
}

static void draw_task_end(Kit *kit, DrawList *list, const Fanfare *fanfare, const World *world, Box box) {
    bool done = world->floor.task.stage == TASK_DONE;
    draw_banner(list, box, done ? PAINT_TASK : PAINT_HURT,
                ui_text(kit, done ? "fanfare.task-done" : "fanfare.task-failed"),
                fanfare->opened_portals ? ui_text(kit, "fanfare.task-hint") : "");
}

void fanfare_draw(Kit *kit, DrawList *list, const Fanfare *fanfare, const World *world, Box box) {
    int32_t mark = draw_mark(list);
    const DefHead *boss = &defs_enemy(world->defs, fanfare->kind == FANFARE_BOSS ? fanfare->subject : 0)->head;
    const DefHead *phase = &defs_buff(world->defs, fanfare->kind == FANFARE_PHASE ? fanfare->subject : 0)->head;
    switch (fanfare->kind) {
    case FANFARE_NONE: return;
    case FANFARE_WAVE:
        draw_banner(list, box, PAINT_HURT, UI_FILL(kit, "fanfare.wave", {"wave", .number = world->floor.wave}), "");
        break;
    case FANFARE_PORTALS:
        draw_banner(list, box, PAINT_MAGIC, ui_text(kit, "fanfare.portals"), ui_text(kit, "fanfare.portals-hint"));
        break;
    case FANFARE_PROGRESS: draw_progress(kit, list, world, box); break;
    case FANFARE_TASK: draw_task_end(kit, list, fanfare, world, box); break;
    case FANFARE_WON:
        draw_banner(list, box, PAINT_GOLD, ui_text(kit, "fanfare.won"), ui_text(kit, "fanfare.won-hint"));
        break;
    case FANFARE_BOSS:
        draw_banner(list, box, PAINT_HURT, ui_translated(kit, boss->name), ui_text(kit, "fanfare.boss"));
        break;
    case FANFARE_PHASE:
        draw_banner(list, box, PAINT_HURT, ui_translated(kit, phase->name), ui_translated(kit, phase->description));
        break;
    case FANFARE_FLOOR: draw_floor(kit, list, world, box); break;
    case FANFARE_CHEST:
    case FANFARE_EVOLUTION: draw_chest(kit, list, fanfare, world, box); break;
    }
    float in = ease_out(kit_progress(kit, fanfare->age, 0, FADE_IN));
    draw_fade_since(list, mark, in * ramp(fanfare->seconds - fanfare->age, 0, FADE_OUT), GAP * (1 - in));
}
