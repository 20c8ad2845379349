#pragma once

#include "model/scenario.h"
#include "serial/json_fields.h"
#include "serial/json_lines.h"

namespace hexwright {

/// Reads the list `pictures`, and gives each to whatever in the scenario names it.
void readPictures(JsonFields& fields, Scenario& scenario);

/// Writes that list.
void writePictures(JsonLines& lines, const Scenario& scenario);

Sketch readSketch(const JsonValue& value);
std::string sketchJson(const Sketch& sketch);

} // namespace hexwright
