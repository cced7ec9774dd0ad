/* Which language the game speaks: that of the command line, else of the settings, else of the system, else English. */
#pragma once

#include "ui/kit/kit.h"
#include "ui/player/library.h"

/* A zeroed one has no languages, and so leaves the kit in English. */
typedef struct LanguageChoice {
    const char *for_this_start; /* a code, or NULL */
    Languages languages;
    const Language *wanted; /* NULL if there is not even English */
    Catalogue *catalogue;   /* of the one in use. In a browser that is another, until the files have arrived. */
} LanguageChoice;

/* Looks for the languages of the game and its mods afresh, and puts the wanted one in use. Whatever is wrong with them
 * is among the display's messages. */
void language_choice_reload(LanguageChoice *choice, Kit *kit, const Library *library, const Settings *settings);

/* After the setting has changed. */
void language_choice_apply(LanguageChoice *choice, Kit *kit, const Library *library, const Settings *settings);

/* Takes up a language that has been downloaded, or whose translations have been saved. */
void language_choice_poll(LanguageChoice *choice, Kit *kit, const Library *library);
bool language_choice_is_waiting(const LanguageChoice *choice);

/* Sets the next language, or with -1 the one before. Following the system comes before the first. */
void language_choice_step(LanguageChoice *choice, Settings *settings, int32_t step);
bool language_choice_follows_system(const LanguageChoice *choice, const Settings *settings);

void language_choice_free(LanguageChoice *choice);
