/* Entering the seed of a Seeded run: typed, or picked from buttons with a pad or the mouse. */
#include <string.h>

#include "base/numbers/number.h"
#include "ui/game/modes.h"
#include "ui/menus/menus.h"

static const float WIDTH = 600, FIELD_HEIGHT = 58, NOTE_HEIGHT = 40, KEY_HEIGHT = 56;

enum { MOST_DIGITS = 20, COLUMNS = 5, ROWS = 3 };
enum { BUTTON_ERASE = 10, BUTTON_MODE, BUTTON_START };

/* The button on each place of the grid. Those below 10 are digits. */
static const int32_t GRID[ROWS][COLUMNS] = {
    {1, 2, 3, 4, 5}, {6, 7, 8, 9, 0}, {BUTTON_ERASE, BUTTON_MODE, BUTTON_MODE, BUTTON_START, BUTTON_START}};

typedef struct SeedEntry {
    char digits[MOST_DIGITS + 2];
    int32_t row, column;
    int32_t mode;          /* among those listed */
    const char *complaint; /* a key, or NULL */
    Box grid;              /* as last drawn */
} SeedEntry;

static int32_t selected(const SeedEntry *entry) {
    return GRID[entry->row][entry->column];
}

/* A reload may take modes away while the screen is open. */
static const ModeDef *chosen_mode(const Ui *ui, const SeedEntry *entry) {
    const ModeDef *mode = modes_listed(ui, entry->mode);
    return mode ? mode : modes_listed(ui, 0);
}

static Box place_box(const SeedEntry *entry, int32_t row, int32_t column) {
    float width = entry->grid.width / COLUMNS, height = entry->grid.height / ROWS;
    return (Box){entry->grid.x + width * (float)column, entry->grid.y + height * (float)row, width, height};
}

static void press(Ui *ui, SeedEntry *entry, int32_t button) {
    size_t length = strlen(entry->digits);
    uint64_t seed = 0;
    entry->complaint = NULL;
    if (button < BUTTON_ERASE) {
        entry->digits[length] = (char)('0' + button);
        if (length == MOST_DIGITS || !number_parse(entry->digits, &seed)) {
            entry->digits[length] = '\0';
            entry->complaint = "seed.too-large";
        }
    } else if (button == BUTTON_ERASE) {
        if (length) entry->digits[length - 1] = '\0';
    } else if (!chosen_mode(ui, entry)) {
        entry->complaint = "seed.no-mode";
    } else if (button == BUTTON_MODE) {
        entry->mode = modes_listed(ui, entry->mode + 1) ? entry->mode + 1 : 0;
    } else if (number_parse(entry->digits, &seed)) {
        new_run_offer(ui, chosen_mode(ui, entry), &seed);
    } else {
        entry->complaint = "seed.empty";
    }
    kit_sound(&ui->kit, entry->complaint ? "ui-error" : "ui-confirm");
}

static void move(Ui *ui, SeedEntry *entry, Direction direction) {
    int32_t from = selected(entry);
    Cell step = cell_step((Cell){0}, direction);
    do {
        entry->row = (entry->row + ROWS + step.y) % ROWS;
        entry->column = (entry->column + COLUMNS + step.x) % COLUMNS;
    } while (selected(entry) == from);
    kit_sound(&ui->kit, "ui-move");
}

static bool handle_pointer(Ui *ui, SeedEntry *entry, const InputEvent *event) {
    for (int32_t place = 0; place < ROWS * COLUMNS; place++) {
        if (!box_contains(place_box(entry, place / COLUMNS, place % COLUMNS), event->at)) continue;
        entry->row = place / COLUMNS;
        entry->column = place % COLUMNS;
        if (event_is_click(event)) press(ui, entry, selected(entry));
        return true;
    }
    return false;
}

static bool handle(Ui *ui, Screen *screen, const InputEvent *event) {
    SeedEntry *entry = screen->state;
    if (event->kind == INPUT_POINTER_MOVED || event_is_click(event)) return handle_pointer(ui, entry, event);
    if (event->kind != INPUT_PRESSED) return false;
    /* The numpad's digits are directions too, and holding one repeats it as such. */
    if (event->repeat && event->control.device == DEVICE_KEYBOARD && event->action != INPUT_ERASE) return true;
    /* Space confirms elsewhere, but here it may part the digits. */
    Control space = control_named(DEVICE_KEYBOARD, "Space");
    if (event->control.device == space.device && event->control.code == space.code) return true;
    if (event->character >= '0' && event->character <= '9') {
        press(ui, entry, event->character - '0');
        entry->row = ROWS - 1; /* so that Enter starts */
        entry->column = COLUMNS - 1;
    } else if (direction_of_action(event->action) != DIRECTION_NONE) {
        move(ui, entry, direction_of_action(event->action));
    } else if (event->action == INPUT_CONFIRM) {
        press(ui, entry, selected(entry));
    } else if (event->action == INPUT_ERASE || event->action == INPUT_ALTERNATE) {
        press(ui, entry, event->action == INPUT_ERASE ? BUTTON_ERASE : BUTTON_START);
    } else {
        return false;
    }
    return true;
}

static void build(Ui *ui, Screen *screen) {
    (void)screen;
    prompt_add(&ui->kit, INPUT_CONFIRM, ui_text(&ui->kit, "prompt.select"));
    prompt_add(&ui->kit, INPUT_ERASE, ui_text(&ui->kit, "seed.erase"));
    prompt_add(&ui->kit, INPUT_ALTERNATE, ui_text(&ui->kit, "seed.start"));
    prompt_add(&ui->kit, INPUT_CANCEL, ui_text(&ui->kit, "prompt.back"));
}

static const char *mode_text(Ui *ui, const ModeDef *mode) {
    if (!mode) return ui_text(&ui->kit, "seed.no-mode");
    return modes_text(ui, "seed.mode", mode,
                      UI_FILL(&ui->kit, "seed.other-mode", {"name", .english = mode->head.name}));
}

static const char *button_text(Ui *ui, const SeedEntry *entry, int32_t button) {
    if (button < BUTTON_ERASE) return ui_number(&ui->kit, button);
    if (button == BUTTON_MODE) return mode_text(ui, chosen_mode(ui, entry));
    return ui_text(&ui->kit, button == BUTTON_ERASE ? "seed.erase" : "seed.start");
}

static void draw_buttons(Ui *ui, const SeedEntry *entry, DrawList *list) {
    for (int32_t place = 0; place < ROWS * COLUMNS; place++) {
        int32_t row = place / COLUMNS, button = GRID[row][place % COLUMNS];
        Box box = place_box(entry, row, place % COLUMNS);
        if (button > BUTTON_ERASE) {
            box.width *= 2;
            place++;
        }
        box = box_inset(box, 4);
        bool chosen = button == selected(entry);
        if (chosen)
            highlight_draw(list, box);
        else
            draw_box(list, &(BoxDraw){.box = box, .radius = 9, .fill = PAINT_WELL});
        TextStyle style =
            style_text(button < BUTTON_ERASE ? SIZE_LARGE + 2 : SIZE_TEXT, chosen ? PAINT_GOLD : PAINT_CREAM);
        label_draw(list, box_inset(box, 4), centred(style), button_text(ui, entry, button));
    }
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    SeedEntry *entry = screen->state;
    Box room = page_draw(list, ui->kit.body, WIDTH, PAGE_TRIM + FIELD_HEIGHT + NOTE_HEIGHT + ROWS * KEY_HEIGHT,
                         ui_text(&ui->kit, "seed.title"));
    Box field = box_inset(box_cut_top(&room, FIELD_HEIGHT), 4);
    draw_box(list, &(BoxDraw){.box = field, .radius = 9, .fill = PAINT_INK, .border = PAINT_RIM, .border_width = 1.5f});
    Vec2 caret = box_centre(field);
    TextStyle style = centred(style_text(SIZE_TITLE, PAINT_CREAM));
    label_draw(list, field, style, entry->digits);
    caret.x += fonts_width(list->fonts, style, entry->digits) / 2 + 4;
    draw_rect(list, box_around(caret, 2, SIZE_TITLE), PAINT_GOLD);
    label_draw(list, box_cut_top(&room, NOTE_HEIGHT),
               centred(style_prose(SIZE_TEXT - 2, entry->complaint ? PAINT_HURT : PAINT_MUTED)),
               ui_text(&ui->kit, entry->complaint ? entry->complaint : "seed.about"));
    entry->grid = room;
    draw_buttons(ui, entry, list);
}

static const ScreenType SEED_ENTRY = {
    .name = "seed-entry", .state_size = sizeof(SeedEntry), .build = build, .handle = handle, .draw = draw};

void seed_entry_open(Ui *ui) {
    screen_open(ui, &SEED_ENTRY);
}
