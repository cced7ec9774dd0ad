/* The back end that works everywhere: draws on the processor, straight into an SDL_Renderer's streaming texture. */
#pragma once

#include "platform/render/backend.h"

extern const Backend SOFTWARE_BACKEND;
