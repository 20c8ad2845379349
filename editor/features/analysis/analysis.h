#pragma once

#include "analysis/fairness_table.h"
#include "analysis/findings.h"
#include "analysis/map_overlay.h"
#include "analysis/solution_overlay.h"
#include "parts/exposed.h"

namespace hexwright {

/// What is worked out about the map on view after every edit.
class Analysis : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(hexwright::Findings* findings MEMBER findings CONSTANT)
    Q_PROPERTY(hexwright::FairnessTable* fairness MEMBER fairness CONSTANT)
    Q_PROPERTY(hexwright::MapOverlay* overlay MEMBER overlay CONSTANT)
    Q_PROPERTY(hexwright::SolutionOverlay* solution MEMBER solution CONSTANT)

public:
    Analysis(Document& document, std::function<GamesSoFar()> games)
        : findings(document), fairness(document), overlay(document, std::move(games)), solution(document)
    {
    }

    Exposed<Findings> findings;
    Exposed<FairnessTable> fairness;
    Exposed<MapOverlay> overlay;
    Exposed<SolutionOverlay> solution;
};

} // namespace hexwright
