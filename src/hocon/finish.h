/* Walks the lazily merged tree, and builds the plain one that callers get. */
#pragma once

#include "hocon/reader.h"

const HoconValue *finish_tree(HoconReader *reader);
