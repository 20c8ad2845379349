#include "formats/web/web_engine.h"

#include "files/files.h"

#include <QCoreApplication>
#include <QDir>

namespace hexwright {

WebEngine readWebEngine()
{
    const QString folder = QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/hexwright");
    const QString script = folder + "/web-engine.js";
    const QString wasm = folder + "/web-engine.wasm";
    const auto refusal = [&](Message fault) {
        return Error(Message::tr("%1; in Hexwright’s sources, run scripts/build-web-engine")
                         .arg(std::move(fault).arg(folder.toStdString())));
    };
    if (!QFile::exists(script) || !QFile::exists(wasm))
        throw refusal(Message::tr("the engine for browsers is missing from %1"));
    WebEngine engine{readFile(script), readFile(wasm)};
    if (!engine.script.contains(webEngineStamp()))
        throw refusal(Message::tr("the engine for browsers in %1 was built from other sources than this program"));
    return engine;
}

} // namespace hexwright
