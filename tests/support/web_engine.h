#pragma once

#include <QFile>

namespace hexwright {

/// scripts/test builds it only where it can have emscripten.
inline bool hasWebEngine()
{
    return QFile::exists(HEXWRIGHT_BUILD_DIR "/share/hexwright/web-engine.js");
}

} // namespace hexwright
