#pragma once

#include "balance/playtests/study.h"
#include "file_menu/file_actions.h"

namespace hexwright {

/// What the lab's work reads on another thread.
struct LabSubject {
    LabSubject(const Document& document, const FileActions& files);

    /// Of `scenario`, or of another of the project. Throws Cancelled.
    [[nodiscard]] balance::PlaytestStudy study(const Progress& progress) const { return studyOf(scenario, progress); }
    [[nodiscard]] balance::PlaytestStudy studyOf(const Scenario& other, const Progress& progress) const;

    Project project;
    Scenario scenario;
    QString path;
};

/// All but one, which the window keeps.
int spareThreads();

} // namespace hexwright
