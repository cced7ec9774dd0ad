/* The ending as a drawn scene: the mode's pages, then one for each hero as he walks on, and then the credits. */
#include "sim/query/query.h"
#include "ui/hud/speech.h"
#include "ui/menus/menus.h"
#include "ui/screens/screens.h"

/* In the picture's own units. */
static const Vec2 PICTURE = {1280, 720}, STAGE = {640, 500};
static const float FIGURE = 150, CAST_WIDTH = 760, WALK_ON = 90;

static const float DISSOLVE_SECONDS = 1.6f, WALK_SECONDS = 0.5f;

typedef struct FinalePage {
    DialoguePage page;
    const char *scene;
    Ref hero; /* who walks on with it, or 0 */
} FinalePage;

typedef struct Finale {
    FinalePage *pages; /* growable */
    int32_t current;
    const char *last_scene; /* that the current one dissolves from; NULL for darkness */
    float scene_seconds, page_seconds;
    void (*after)(Ui *ui);
} Finale;

static void add_epilogue(const World *world, FinalePage **pages, Ref ref) {
    const HeroDef *hero = defs_hero(world->defs, ref);
    if (!ref || hero->head.left_out || !*hero->epilogue) return;
    DialoguePage page = {.text = hero->epilogue, .speaker = hero->head.name, .portrait = hero->portrait};
    FinalePage epilogue = {page, arrlast(*pages).scene, ref};
    arrput(*pages, epilogue);
}

/* NULL unless the first page has a scene. The hero who was played comes last. */
static FinalePage *gather_pages(const World *world) {
    const DialogueDef *tale = defs_dialogue(world->defs, world_mode(world)->ending);
    FinalePage *pages = NULL;
    const char *scene = "";
    for (int32_t i = dialogue_next_page(world, tale, 0); i < tale->pages.count;
         i = dialogue_next_page(world, tale, i + 1)) {
        if (*tale->pages.items[i].scene) scene = tale->pages.items[i].scene;
        if (!*scene) return NULL;
        arrput(pages, ((FinalePage){tale->pages.items[i], scene, 0}));
    }
    if (!pages || !world->setup.hero) return pages;
    for (Ref hero = 1; hero <= defs_count(world->defs, TABLE_HERO); hero++)
        if (hero != world->setup.hero) add_epilogue(world, &pages, hero);
    add_epilogue(world, &pages, world->setup.hero);
    return pages;
}

static void turn_to(Finale *finale, int32_t page) {
    const char *scene = finale->pages[finale->current].scene;
    if (finale->pages[page].scene != scene) {
        finale->last_scene = scene;
        finale->scene_seconds = 0;
    }
    finale->current = page;
    finale->page_seconds = 0;
}

static void build(Ui *ui, Screen *screen) {
    (void)screen;
    prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, "prompt.next"));
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.skip"));
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    Finale *finale = screen->state;
    int32_t last = arrcount(finale->pages) - 1;
    bool skips = event_is_press(event, INPUT_CANCEL) || event_toggles(event, INPUT_PAUSE);
    if (!skips && !speech_turns_page(event)) return false;
    if (!skips && speech_read_on(&ui->kit, &screen->reader)) return true;
    if (!skips && finale->current < last) {
        turn_to(finale, finale->current + 1);
        return true;
    }
    turn_to(finale, last);
    finale->scene_seconds = finale->page_seconds = DISSOLVE_SECONDS;
    credits_open(ui, finale->after);
    return true;
}

static bool update(Ui *ui, Screen *screen, float seconds) {
    (void)ui;
    Finale *finale = screen->state;
    bool is_moving = finale->scene_seconds < DISSOLVE_SECONDS || finale->page_seconds < WALK_SECONDS;
    finale->scene_seconds += seconds;
    finale->page_seconds += seconds;
    return is_moving;
}

/* They stand by turns at the left and the right, and leave the middle to the last. */
static void draw_cast(Ui *ui, const Finale *finale, DrawList *list, Box picture) {
    const World *world = game_world(&ui->game);
    float scale = picture.width / PICTURE.x;
    int32_t count = 0;
    for (int32_t i = 0; i < arrcount(finale->pages); i++) count += finale->pages[i].hero != 0;
    for (int32_t i = 0; i <= finale->current; i++) {
        if (!finale->pages[i].hero) continue;
        const HeroDef *hero = defs_hero(world->defs, finale->pages[i].hero);
        int32_t to_come = arrcount(finale->pages) - 1 - i, from_middle = (to_come + 1) / 2;
        float side = to_come % 2 ? 1 : -1, size = FIGURE * scale * (to_come ? 0.85f : 1.1f);
        float come = i < finale->current ? 1 : ease_out(kit_progress(&ui->kit, finale->page_seconds, 0, WALK_SECONDS));
        float x = STAGE.x + side * ((float)from_middle * CAST_WIDTH / (float)count + WALK_ON * (1 - come));
        Vec2 feet = {picture.x + x * scale, picture.y + STAGE.y * scale};
        draw_box(list, &(BoxDraw){.box = box_around((Vec2){feet.x, feet.y - size * 0.06f}, size * 0.6f, size * 0.12f),
                                  .radius = size,
                                  .fill = rgba_faded(PAINT_INK, 0.3f * come),
                                  .softness = 6 * scale});
        draw_sprite(
            list, hero->has_knight ? hero->head.sprite : world_mode(world)->knight.sprite,
            &(SpriteDraw){.box = {feet.x - size / 2, feet.y - size, size, size}, .flip = side > 0, .fade = 1 - come});
    }
}

static void draw_backdrop(Ui *ui, Screen *screen, DrawList *list) {
    const Finale *finale = screen->state;
    float scale = float_max(list->size.x / PICTURE.x, list->size.y / PICTURE.y);
    Box picture = box_around(vec_scale(list->size, 0.5f), ceilf(PICTURE.x * scale), ceilf(PICTURE.y * scale));
    float shown = kit_progress(&ui->kit, finale->scene_seconds, 0, DISSOLVE_SECONDS);
    if (finale->last_scene && shown < 1) draw_sprite(list, finale->last_scene, &(SpriteDraw){.box = picture});
    draw_sprite(list, finale->pages[finale->current].scene, &(SpriteDraw){.box = picture, .fade = 1 - shown});
    draw_cast(ui, finale, list, picture);
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    const Finale *finale = screen->state;
    DialoguePage page = speech_voiced(&ui->kit, game_world(&ui->game), finale->pages[finale->current].page);
    speech_draw(&ui->kit, list, ui->kit.body, &page, &screen->menu, &screen->reader);
}

static void close_finale(Ui *ui, Screen *screen) {
    (void)ui;
    arrfree(((Finale *)screen->state)->pages);
}

static const ScreenType FINALE = {.name = "finale",
                                  .kind = SCREEN_ROOT,
                                  .state_size = sizeof(Finale),
                                  .build = build,
                                  .handle = handle,
                                  .update = update,
                                  .draw_backdrop = draw_backdrop,
                                  .draw = draw,
                                  .close = close_finale};

void finale_open(Ui *ui, void (*after)(Ui *ui)) {
    const World *world = game_world(&ui->game);
    FinalePage *pages = gather_pages(world);
    if (!pages) {
        tale_open(ui, world_mode(world)->ending, after);
        return;
    }
    Screen *screen = screen_open(ui, &FINALE);
    screen->music = "title";
    *(Finale *)screen->state = (Finale){.pages = pages, .after = after};
}
