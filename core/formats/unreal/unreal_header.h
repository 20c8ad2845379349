#pragma once

#include "formats/unreal/unreal_rows.h"

namespace hexwright::unreal {

/// The text of STEM.h. It holds nothing of the scenario, so that an export gives Unreal nothing to compile again.
/// Throws an Error if an #include cannot name the file.
QByteArray headerFor(const Rows& rows, const QString& stem);

} // namespace hexwright::unreal
