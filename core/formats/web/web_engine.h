#pragma once

#include <QByteArray>

namespace hexwright {

/// What scripts/build-web-engine builds.
struct WebEngine {
    QByteArray script;
    QByteArray wasm;
};

/// From share/hexwright, beside the program's folder. Throws an Error that names the script if it is missing there, or
/// is of other sources than this program, by which it could play another game.
WebEngine readWebEngine();

/// A hash of the sources that the program shares with the engine. The build defines it.
const char* webEngineStamp();

} // namespace hexwright
