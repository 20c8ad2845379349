#pragma once

#include "catalog/catalog.h"
#include "formats/formats.h"
#include "support/scratch.h"

#include <set>

namespace hexwright {

inline Scenario shippedBoard(const QString& name)
{
    return readScenarioFile(sourcePath("scenarios/boards/" + name + ".json")).scenario;
}

/// One text a row: "." is free, "1" and "2" are pieces, "#" is a wall, and a space has no tile. Circuit has no swap.
inline Scenario drawnBoard(Rules rules, const std::vector<std::string>& rows)
{
    Scenario board{
        {.name = "Drawn", .rules = rules, .grid = rules == rulesNamed("circuit") ? GridKind::Hex : GridKind::Square}};
    if (rules == rulesNamed("circuit"))
        board.options["swap"] = false;
    for (int r = 0; r < std::ssize(rows); ++r) {
        for (int q = 0; q < std::ssize(rows[r]); ++q) {
            const char letter = rows[r][q];
            if (letter != ' ')
                board.tiles.set({q, r}, tileOf(letter == '#' ? Terrain::Wall : Terrain::Generic));
            if (letter == '1' || letter == '2')
                board.pieces.push_back({.kind = PieceKind::Unit, .at = {q, r}, .seat = letter - '0'});
        }
    }
    return board;
}

inline Scenario emptyBoard(Rules rules, int width, int height)
{
    return drawnBoard(rules, std::vector(height, std::string(width, '.')));
}

/// A game that a test plays by its actions' texts.
class BoardGame : private EventSink {
public:
    explicit BoardGame(const Scenario& board) : rules(makeRuleSet(board)), match(rules->start(1, {}))
    {
        match->advance(this);
    }

    /// Nothing, or why the last was refused.
    QString play(const std::vector<std::string>& actions)
    {
        for (const std::string& text : actions) {
            const std::optional<Action> action = rules->parseAction(match->moment().firstSeat(), text);
            if (!action)
                return "unreadable";
            if (!match->apply(*action, this))
                return QString::fromStdString(rules->describe(events.back()).english());
            match->advance(this);
        }
        return {};
    }

    [[nodiscard]] std::vector<int> winners() const { return match->outcome().winningSeats(); }

    std::shared_ptr<const RuleSet> rules;
    std::unique_ptr<Match> match;
    std::vector<Event> events;

private:
    void record(const Event& event) override { events.push_back(event); }
};

} // namespace hexwright
