#pragma once

#include "balance/playtests/lengths.h"
#include "balance/playtests/study.h"
#include "file_menu/file_actions.h"

namespace hexwright {

/// What the lab's work reads on another thread.
struct LabSubject {
    LabSubject(const Document& document, const FileActions& files);

    /// Of `scenario`, or of another of the project. Throws Cancelled.
    [[nodiscard]] balance::PlaytestStudy study(const Progress& progress) const { return studyOf(scenario, progress); }
    [[nodiscard]] balance::PlaytestStudy studyOf(const Scenario& other, const Progress& progress,
                                                 const balance::Deadline& deadline = {}) const;
    /// For a sweep or a search that `lineup` plays: `assumed` or else the playtests' pace, at the people's skill.
    [[nodiscard]] std::optional<balance::Pace> paceOfVariants(const balance::Lineup& lineup, const Progress& progress,
                                                              const std::optional<balance::Pace>& assumed = {}) const;

    Project project;
    Scenario scenario;
    QString path;
};

/// All that a project holds of people's games, to tell whether it has changed.
struct PeoplesGames {
    PeoplesGames() = default;
    explicit PeoplesGames(const Project& project);

    Shared<std::vector<Playtest>> playtests;
    std::vector<Setting> replays;

    bool operator==(const PeoplesGames&) const = default;
};

/// `pace` or else, for a target in minutes, the one that the meter shows: the scenario's assumed one.
std::optional<balance::Pace> paceToAimBy(const std::optional<balance::Pace>& pace, const ScenarioBody& scenario);

/// All but one, which the window keeps.
int spareThreads();

} // namespace hexwright
