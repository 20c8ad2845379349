#pragma once

#include "app/cli/program.h"

#include <QJsonObject>

namespace hexwright {

/// Holds duel.json, the sample without its abilities and targets.
class LabFolder : public Scratch {
public:
    LabFolder() { writeDuel("duel.json", {}); }

    /// `targets` is JSON that is written with ' for ".
    void writeDuel(const QString& name, const QByteArray& targets, const QString& title = "Duel") const
    {
        QJsonObject duel = QJsonDocument::fromJson(bytesOfFile(sourcePath("tests/data/plain/duel.json"))).object();
        duel["name"] = title;
        duel["targets"] = QJsonDocument::fromJson(requoted(targets)).object();
        write(name, QJsonDocument(duel).toJson());
    }

    ProgramRun run(const QString& commandLine) const { return runProgram(*this, commandLine); }
    [[nodiscard]] QByteArray bytes(const QString& name) const { return bytesOfFile(path(name)); }
    [[nodiscard]] QJsonDocument json(const QString& name) const { return QJsonDocument::fromJson(bytes(name)); }
};

} // namespace hexwright
