#pragma once

#include "model/scenario.h"
#include "serial/json_fields.h"
#include "serial/json_lines.h"
#include "serial/scenario_json.h"

namespace hexwright {

/// Reads the list `pictures`, and gives each to whatever in the scenario names it. `readSideFile` may be empty.
void readPictures(JsonFields& fields, Scenario& scenario, PictureBytes bytes, const ReadSideFile& readSideFile);

/// A piece of version 1 may have the designer's own text under "picture". That is kept as an unknown key.
/// Returns whether it had.
bool setAsideOlderPicture(Piece& piece);

/// Writes that list. Without the bytes, it has only the pictures with unknown keys.
void writePictures(JsonLines& lines, const Scenario& scenario, PictureBytes bytes);

} // namespace hexwright
