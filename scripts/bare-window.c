/* What scripts/bench-game measures the game's start against: a window, SDL's default renderer, and one frame. */
#include <SDL.h>
#include <stdio.h>

int main(void) {
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return 1;
    SDL_Window *window = SDL_CreateWindow("bare", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 720, 0);
    SDL_Renderer *renderer = window ? SDL_CreateRenderer(window, -1, 0) : NULL;
    if (!renderer) return 1;
    SDL_RenderClear(renderer);
    SDL_RenderPresent(renderer);
    fputs("taking input\n", stderr);
    SDL_Quit();
    return 0;
}
