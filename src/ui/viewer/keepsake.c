#include "ui/viewer/keepsake.h"

#include <errno.h>

#include "base/os/file.h"
#include "base/os/process.h"
#include "platform/port/port.h"
#include "ui/shell/notice.h"

const char *keepsake_save(Ui *ui, const char *folder, const char *suffix, const Buffer *bytes) {
    if (!ui->library.user_folder) {
        notice_open(ui, "keepsake.cannot-save", ui_text(&ui->kit, "storage.no-folder"));
        return NULL;
    }
    Buffer time = {0};
    os_add_timestamp(&time);
    const char *path = arena_format(&ui->kit.scratch, "%s/%s/%s%s", ui->library.user_folder, folder, time.data, suffix);
    buffer_free(&time);
    if (!os_replace_file(path, buffer_text(bytes), bytes->length)) {
        notice_open(ui, "keepsake.cannot-save",
                    arena_format(&ui->kit.scratch, "%s: %s", path, ui_reason(&ui->kit, errno)));
        return NULL;
    }
    port_download(path);
    return path;
}

void keepsake_tell(Ui *ui, const char *title, const char *folder, const char *path) {
    if (!path) return;
    const char *place = port_is_browser() ? ui_text(&ui->kit, "keepsake.downloaded") : path;
    notice_open(ui, title,
                ui_fill(&ui->kit, ui_text_in(&ui->kit, "keepsake", folder), TEXT_VALUES({"path", .text = place})));
}
