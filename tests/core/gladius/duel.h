#pragma once

#include "../boards/boards.h"
#include "rules/gladius/duel_match.h"
#include "sim/playback.h"

#include <QRegularExpression>

namespace hexwright::gladius {

/// The sample's gladiators on a floor as drawnBoard() reads it, where "1" and "2" are the starts.
inline Scenario drawnFloor(const std::vector<std::string>& rows)
{
    Scenario scenario = shippedBoard("gladius");
    const Scenario drawn = drawnBoard(scenario.rules, rows);
    scenario.tiles = drawn.tiles;
    for (Piece& start : scenario.pieces)
        start.at = std::ranges::find(drawn.pieces, start.seat, &Piece::seat)->at;
    return scenario;
}

/// A duel that a test plays by its actions' texts.
class Duel {
public:
    explicit Duel(const Scenario& scenario, const std::string& first = {}, const std::string& second = {})
        : game(makeRuleSet(scenario), GameSetup{1, {"person"}, {SeatPick{first}, SeatPick{second}}})
    {
        game.stepOnce();
    }

    /// Nothing, or why it is refused.
    std::string choose(int seat, const std::string& text)
    {
        return game.play(game.rules().parseAction(seat, text).value()).value_or(Message()).english();
    }

    /// The beat's lines, without "Seat " and the gladiators' names. The next round begins if it has ended one.
    QString beat(const std::string& first, const std::string& second)
    {
        std::string refusal = choose(1, first);
        const std::size_t from = game.log().size();
        if (refusal += choose(2, second); !refusal.empty())
            return QString::fromStdString(refusal);
        QStringList lines;
        for (const LogEntry& entry : game.log().subspan(from))
            lines += QString::fromStdString(game.rules().describe(entry.event).english());
        game.stepOnce();
        return lines.join("; ").replace(QRegularExpression("Seat (\\d)'s \\w+"), "\\1");
    }

    [[nodiscard]] const Fighter& fighter(int seat) const
    {
        return DuelMatch::of(game.match()).ring().fighters[seat - 1];
    }

    Playback game;
};

} // namespace hexwright::gladius
