#pragma once

// All that a client needs to load a scenario and play it. See docs/clients.md.

// Unreal and Windows define these as macros. They are set aside for our headers, and are back afterwards.
#pragma push_macro("check")
#pragma push_macro("verify")
#pragma push_macro("min")
#pragma push_macro("max")
#undef check
#undef verify
#undef min
#undef max

#include "catalog/catalog.h"
#include "serial/game_json.h"
#include "serial/scenario_json.h"
#include "serial/script_json.h"
#include "sim/playback.h"
#include "sim/recording.h"

#pragma pop_macro("check")
#pragma pop_macro("verify")
#pragma pop_macro("min")
#pragma pop_macro("max")
