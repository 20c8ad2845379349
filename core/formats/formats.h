#pragma once

#include "formats/format.h"

namespace hexwright {

std::span<const Format> formats();

// These throw an Error that names the file, the place and the cause.

/// A scenario without a name gets the file's.
ReadScenario readScenarioFile(const QString& path, const QString& encoding = {});

/// The format that `id` names or, without one, that the extension implies.
const Format& formatToWrite(const QString& path, const QString& id);

/// All of an export but the writing. The files' names are their whole paths, for writeFiles().
WrittenScenario prepareExport(const Scenario& scenario, const QString& path, const ExportChoices& choices = {},
                              const std::string& revision = {}, const Progress& progress = {},
                              std::span<const NamedBytes> pending = {}, std::span<const std::string> questions = {});

/// A failure leaves earlier files whole. Returns what was left out.
Notices writeScenarioFile(const Scenario& scenario, const QString& path, const ExportChoices& choices = {});

} // namespace hexwright
