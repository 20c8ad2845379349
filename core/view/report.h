#pragma once

#include "model/scenario.h"
#include "view/chart.h"
#include "view/map_reading.h"

#include <memory>

namespace hexwright {

/// Colours a statement. Its words say the same.
enum class Tone { Plain, Good, Bad, Doubtful };

/// A game on the report's board. Both lists go through the seats.
struct ShownGame {
    Message title;
    std::uint64_t seed = 0;
    std::vector<std::string> bots;
    std::vector<std::string> heroes; ///< empty for the starts' own
    /// In place of those three, the KeptReplay::id of a game that people played.
    std::string playtest;
    int round = 0; ///< at which to show it
};

/// Its title and the command that plays it again. Empty if there is none.
Message howToPlay(const ShownGame& game);

/// What a statement speaks of, for those who want to see it.
struct Evidence {
    Message title;
    std::vector<Cell> cells; ///< of the report's board
    std::optional<ShownGame> game;
};

struct Statement {
    Message text;
    Tone tone = Tone::Plain;
    std::shared_ptr<const Evidence> evidence; ///< may be null, and is in a table
};

struct ReportTable {
    std::vector<Message> headings;
    std::vector<std::vector<Statement>> rows; ///< each as long as the headings
};

struct ReportSection {
    Message title;
    std::vector<Statement> statements;
    std::optional<Chart> chart;
    ReportTable table;
    bool chartHasTable = false; ///< the chart shows all that the table does, so whoever draws it needs no table
    bool chartOnly = false;     ///< its words only explain the chart, so plain text leaves it out
};

struct Heatmap {
    Message title;
    Message meaning;
    std::shared_ptr<const MapReading> reading;
};

/// Findings in words, tables and pictures. The command line, the HTML page and the editor each lay out the same one.
struct Report {
    Message title;
    Message basis; ///< the bots and the games behind every figure
    std::vector<ReportSection> sections;
    std::vector<Heatmap> heatmaps;
    std::shared_ptr<const Scenario> board; ///< lies under the heatmaps and the evidence
};

} // namespace hexwright
