#pragma once

#include "model/scenario.h"
#include "serial/json_fields.h"
#include "serial/json_lines.h"
#include "serial/scenario_json.h"

namespace hexwright {

/// Reads the list `pictures`, and gives each to whatever in the scenario names it.
void readPictures(JsonFields& fields, Scenario& scenario, PictureBytes bytes);

/// Writes that list. Without the bytes, it has only the pictures with unknown keys.
void writePictures(JsonLines& lines, const Scenario& scenario, PictureBytes bytes);

} // namespace hexwright
