#include "ui/player/language_choice.h"

#include "base/memory/array.h"
#include "base/os/os.h"
#include "platform/port/port.h"

/* NULL if it is left to the system, or is a language that went with its mod. */
static const Language *named(const LanguageChoice *choice, const Settings *settings) {
    return languages_find(&choice->languages, choice->for_this_start ? choice->for_this_start : settings->language);
}

static const Language *of_the_system(const Languages *languages, Arena *arena) {
    const char **locales = host_locales(arena);
    const Language *language = NULL;
    for (int32_t i = 0; i < arrcount(locales) && !language; i++) language = languages_find(languages, locales[i]);
    arrfree(locales);
    return language ? language : languages_find(languages, ENGLISH_CODE);
}

/* Each file is asked for, so that a browser downloads them side by side. */
static bool has_arrived(const Language *language, const char *const *fonts, Arena *arena) {
    bool all = true;
    for (FontFace face = 0; face < FONT_FACE_COUNT; face++) all &= !fonts[face] || port_has_arrived(fonts[face]);
    for (int32_t i = 0; i < arrcount(language->folders); i++) {
        const char *path = catalogue_file(language->folders[i], arena);
        all &= !os_exists(path) || port_has_arrived(path);
    }
    return all;
}

static void use_fonts(const Language *language, const char *const *paths, Display *display) {
    for (FontFace face = 0; face < FONT_FACE_COUNT; face++) {
        if (paths[face]) {
            fonts_add(display_fonts(display), face, paths[face], display_messages(display));
            display_reload_sprites(display);
        } else if (language->fonts[face]) {
            diagnostics_file_error(display_messages(display), language->fonts[face], "this font of '%s' is missing",
                                   language->code);
        }
    }
    fonts_set_language(display_fonts(display), language->code);
}

static void take_up_wanted(LanguageChoice *choice, Kit *kit, const Library *library) {
    const char *fonts[FONT_FACE_COUNT];
    for (FontFace face = 0; face < FONT_FACE_COUNT; face++)
        fonts[face] = language_find_font(choice->wanted, face, library->data_folder, &kit->scratch, NULL);
    if (!has_arrived(choice->wanted, fonts, &kit->scratch)) return;
    use_fonts(choice->wanted, fonts, kit->display);
    catalogue_free(choice->catalogue);
    kit->catalogue = choice->catalogue = catalogue_load(choice->wanted, display_messages(kit->display));
    kit->needs_frame = true;
}

void language_choice_reload(LanguageChoice *choice, Kit *kit, const Library *library, const Settings *settings) {
    language_choice_free(choice);
    kit->catalogue = NULL;
    choice->languages = languages_discover(library->data_folder, library->mods, arrcount(library->mods),
                                           display_messages(kit->display));
    language_choice_apply(choice, kit, library, settings);
}

void language_choice_apply(LanguageChoice *choice, Kit *kit, const Library *library, const Settings *settings) {
    choice->wanted = named(choice, settings);
    if (!choice->wanted) choice->wanted = of_the_system(&choice->languages, &kit->scratch);
    if (language_choice_is_waiting(choice)) take_up_wanted(choice, kit, library);
}

void language_choice_poll(LanguageChoice *choice, Kit *kit, const Library *library) {
    if (language_choice_is_waiting(choice) || (choice->wanted && catalogue_changed(choice->catalogue)))
        take_up_wanted(choice, kit, library);
}

bool language_choice_is_waiting(const LanguageChoice *choice) {
    return choice->wanted && (!choice->catalogue || choice->catalogue->language != choice->wanted);
}

void language_choice_step(LanguageChoice *choice, Settings *settings, int32_t step) {
    const Language *now = named(choice, settings), *all = choice->languages.all;
    int32_t places = arrcount(all) + 1, place = ((now ? (int32_t)(now - all) + 1 : 0) + step + places) % places;
    snprintf(settings->language, sizeof settings->language, "%s", place ? all[place - 1].code : SYSTEM_LANGUAGE);
    choice->for_this_start = NULL;
}

bool language_choice_follows_system(const LanguageChoice *choice, const Settings *settings) {
    return !named(choice, settings);
}

void language_choice_free(LanguageChoice *choice) {
    catalogue_free(choice->catalogue);
    languages_free(&choice->languages);
    *choice = (LanguageChoice){.for_this_start = choice->for_this_start};
}
