#include "ui/shell/question.h"

#include <stdalign.h>
#include <string.h>

enum { DATA_LIMIT = 1024 };
enum { ROW_YES, ROW_NO };
static const float WIDTH = 540;

typedef struct Question {
    const char *id;
    void (*agree)(Ui *ui, const void *data);
    alignas(max_align_t) char data[DATA_LIMIT];
} Question;

static const char *words(Ui *ui, const Question *question, const char *part) {
    return ui_text(&ui->kit, ui_fill(&ui->kit, "question.{id}.{part}",
                                     TEXT_VALUES({"id", .text = question->id}, {"part", .text = part})));
}

static void build(Ui *ui, Screen *screen) {
    menu_add(&screen->menu, (MenuRow){.label = words(ui, screen->state, "yes"), .id = ROW_YES});
    menu_add(&screen->menu, (MenuRow){.label = words(ui, screen->state, "no"), .id = ROW_NO});
    prompt_add_select_and_back(&ui->kit);
}

static void choose(Ui *ui, Screen *screen, const MenuRow *row, int32_t step) {
    (void)step;
    const Question *question = screen->state;
    screen_close(ui, screen);
    if (row->id == ROW_YES) question->agree(ui, question->data);
}

static void draw(Ui *ui, Screen *screen, DrawList *list) {
    TextStyle style = centred(style_prose(SIZE_TEXT, PAINT_CREAM));
    const char *text = words(ui, screen->state, "text");
    float height = fonts_wrapped_height(list->fonts, style, text, WIDTH - 2 * PADDING) + PADDING;
    Box room = page_draw(list, ui->kit.body, WIDTH, PAGE_TRIM + height + menu_height(&screen->menu),
                         words(ui, screen->state, "title"));
    menu_draw(&ui->kit, &screen->menu, list, box_cut_bottom(&room, menu_height(&screen->menu)));
    passage_draw(list, room, style, text);
}

static const ScreenType QUESTION = {
    .name = "question", .state_size = sizeof(Question), .build = build, .choose = choose, .draw = draw};

void question_open(Ui *ui, const char *id, void (*agree)(Ui *ui, const void *data), const void *data, size_t size) {
    ENSURE(size <= DATA_LIMIT);
    Screen *screen = screen_open(ui, &QUESTION);
    Question *question = screen->state;
    screen->menu.centred = true;
    *question = (Question){.id = id, .agree = agree};
    if (size) memcpy(question->data, data, size);
}

void question_open_wary(Ui *ui, const char *id, void (*agree)(Ui *ui, const void *data), const void *data,
                        size_t size) {
    question_open(ui, id, agree, data, size);
    screen_top(ui)->menu.selected = ROW_NO;
}

void question_withdraw(Ui *ui, const char *id) {
    Screen *screen = screen_find(ui, &QUESTION);
    if (screen && strcmp(((const Question *)screen->state)->id, id) == 0) screen_close(ui, screen);
}
