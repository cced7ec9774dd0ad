#include "platform/host.h"

#include <SDL.h>
#include <limits.h>
#include <time.h>

#include "base/memory/array.h"
#include "base/os/os.h"

double host_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void host_sleep(double seconds) {
    if (seconds > 0) SDL_Delay((Uint32)SDL_ceil(seconds * 1000));
}

int64_t host_unix_time(void) {
    return (int64_t)time(NULL);
}

UtcDate host_utc_date(int64_t unix_time) {
    time_t moment = (time_t)unix_time;
    const struct tm *date = gmtime(&moment);
    return date ? (UtcDate){date->tm_year + 1900, date->tm_mon + 1, date->tm_mday} : (UtcDate){1970, 1, 1};
}

bool host_is_on_sdl3(void) {
    enum { FIRST_COMPAT_PATCH = 50 };
    SDL_version version;
    SDL_GetVersion(&version);
    return version.patch >= FIRST_COMPAT_PATCH;
}

const char *host_user_folder(Arena *arena) {
    char *path = SDL_GetPrefPath("", "brasswood");
    if (!path) return NULL;
    path_use_forward_slashes(path);
    const char *folder = arena_copy(arena, path, SDL_strlen(path) - 1);
    SDL_free(path);
    return folder;
}

const char **host_locales(Arena *arena) {
    const char **tags = NULL;
    SDL_Locale *locales = SDL_GetPreferredLocales();
    for (const SDL_Locale *it = locales; it && it->language; it++)
        arrput(tags,
               it->country ? arena_format(arena, "%s-%s", it->language, it->country) : arena_text(arena, it->language));
    SDL_free(locales);
    return tags;
}

const char *host_describe_build(Arena *arena) {
    SDL_version sdl;
    SDL_GetVersion(&sdl);
    const char *video = SDL_GetCurrentVideoDriver();
    return arena_format(arena, "%s, %d-bit, compiler %s, SDL %d.%d.%d on %s", SDL_GetPlatform(),
                        (int)sizeof(void *) * CHAR_BIT, __VERSION__, sdl.major, sdl.minor, sdl.patch,
                        video ? video : "no display");
}
