#pragma once

#include "model/scenario.h"

#include <QByteArray>

namespace hexwright {

/// The pictures that the page draws with: `Kit` in web/protocol.d.ts. It paints, so it needs a QGuiApplication.
/// Any thread may call it.
QByteArray kitJson(const Scenario& scenario);

struct WebPage {
    QByteArray html;
    QByteArray policy; ///< for the header Content-Security-Policy
};

/// The page of web/ as one file. `extraHtml` comes before all scripts, and `extraScript` before the page's own.
/// With such a script, which must hold neither "</script" nor "<!--", the page may run WebAssembly and reach no host.
WebPage webPage(const QByteArray& extraScript = {}, const QByteArray& extraHtml = {});

} // namespace hexwright
