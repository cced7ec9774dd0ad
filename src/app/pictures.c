#include "app/pictures.h"

#include <errno.h>
#include <string.h>

#include "base/os/file.h"
#include "ui/viewer/clip.h"
#include "ui/viewer/viewer.h"

/* Unless the command line says otherwise. */
enum { CLIP_TURNS = 20 };

bool pictures_save_screenshot(App *app, const char *path, Diagnostics *diagnostics) {
    /* The camera learns the size of the screen from a first frame. */
    ui_draw(&app->ui, &app->frame);
    ui_finish(&app->ui);
    /* In a very large horde the tags take several. */
    do {
        ui_draw(&app->ui, &app->frame);
    } while (app->ui.kit.needs_frame);
    bool saved = display_save_png(app->ui.kit.display, &app->frame, path, diagnostics);
    diagnostics_print(display_messages(app->ui.kit.display), stderr);
    return saved;
}

bool pictures_save_clip(Ui *ui, const Options *options, Diagnostics *diagnostics) {
    Playback *playback = viewer_playback(ui);
    const Replay *replay = playback->replay;
    int32_t first = replay_world(replay)->turn,
            last = options->has_last_turn ? options->last_turn : int_add(first, CLIP_TURNS);
    if (options->has_last_turn && !replay_check_turn(replay, options->replay_path, last, diagnostics)) return false;
    if (last < first || last - first > CLIP_MOST_TURNS) {
        diagnostics_file_error(diagnostics, options->clip_path, "a clip from turn %d must end within the next %d",
                               first, CLIP_MOST_TURNS);
        return false;
    }
    Buffer file = clip_film(ui, playback, (Range){playback_position(playback), replay_position_of_turn(replay, last)});
    bool saved = os_replace_file(options->clip_path, file.data, file.length);
    if (!saved) diagnostics_file_error(diagnostics, options->clip_path, "can't save the clip: %s", strerror(errno));
    buffer_free(&file);
    diagnostics_print(display_messages(ui->kit.display), stderr);
    return saved;
}
