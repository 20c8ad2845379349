#pragma once

#include "edit/blank_map.h"
#include "edit/scenario_edits.h"
#include "support/test.h"
#include "validate/acceptance.h"
#include "validate/validate.h"

namespace hexwright {

/// A line for each: "id severity [stops]: message @hexes".
inline QString linesOf(const std::vector<Finding>& findings)
{
    QStringList lines;
    for (const Finding& finding : findings) {
        std::string line(finding.check);
        line.append(" ").append(nameOf(finding.severity)).append(finding.stopsPlay ? " stops: " : ": ");
        line += finding.message.english();
        for (const Cell cell : finding.at)
            line.append(" @").append(cellText(cell));
        lines += QString::fromStdString(line);
    }
    return lines.join('\n');
}

/// A mistake that is planted on one side of a map breaks its symmetry too.
inline std::vector<Finding> butForSymmetry(std::vector<Finding> findings)
{
    std::erase_if(findings, [](const Finding& finding) { return finding.check == nearlySymmetricCheck; });
    return findings;
}

/// Throws if the finding has no fix.
inline Scenario afterFix(const Scenario& scenario, const Finding& finding)
{
    Project project;
    applyPatch(project, importScenario(scenario));
    applyPatch(project, finding.fix.value());
    return resolve(project, *project.scenarios.front());
}

/// A rhombus of generic tiles from 0,0.
inline Scenario openField(int side)
{
    Scenario scenario = blankScenario({.shape = MapShape::Rhombus, .width = side, .height = side});
    scenario.name = "Field";
    return scenario;
}

inline Piece startOf(int seat, Cell cell, int team = 0)
{
    return {.kind = PieceKind::Start, .at = cell, .seat = seat, .team = team};
}

} // namespace hexwright
