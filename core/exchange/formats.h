#pragma once

#include "base/progress.h"
#include "exchange/files.h"
#include "model/scenario.h"

#include <QStringList>

namespace hexwright {

struct ReadScenario {
    Scenario scenario;
    Notices notices;
};

struct WrittenScenario {
    std::vector<NamedBytes> files;
    Notices leftOut; ///< what the format could not hold
};

/// A kind of file. `name` is the file's name without its folder. Either function may be null.
struct Format {
    QString id;
    Message title;
    QStringList extensions; ///< without the dot
    ReadScenario (*read)(const QByteArray& bytes, const QString& name) = nullptr;
    WrittenScenario (*write)(const Scenario& scenario, const QString& name) = nullptr;
};

std::span<const Format> formats();

// These throw an Error that names the file, the place and the cause.

/// A scenario without a name gets the file's.
ReadScenario readScenarioFile(const QString& path);

/// The extension implies the format unless `formatId` names one. A failure leaves earlier files whole.
/// Returns what was left out.
Notices writeScenarioFile(const Scenario& scenario, const QString& path, const QString& formatId = {},
                          const Progress& progress = {});

} // namespace hexwright
