#pragma once

// All that a client needs to load a scenario and play it. See docs/clients.md.

#include "catalog/catalog.h"
#include "serial/game_json.h"
#include "serial/scenario_json.h"
#include "serial/script_json.h"
#include "sim/playback.h"
#include "sim/recording.h"
