#include "base/hash.h"
#include "cli/board_text.h"
#include "cli/console.h"
#include "cli/game_printer.h"
#include "model/game_type.h"
#include "qtbase/text.h"
#include "sim/real_time.h"

#include <QStringList>

namespace hexwright::cli {
namespace {

/// "Spider × 3, Stalker egg"
QString forcesOf(const BoardView& view, int seat)
{
    std::map<QString, int> figures;
    for (const Token& token : view.tokens) {
        if (!isUnit(token.kind) || token.seat != seat || (token.kind == TokenKind::Hero && seat != wildSeat))
            continue;
        const bool egg = token.kind == TokenKind::Egg;
        figures[egg ? translated(Message::tr("%1 egg").arg(token.label)) : qstring(token.label)] += token.count;
    }
    QStringList forces;
    for (const auto& [title, count] : figures)
        forces += count == 1 ? title : QStringLiteral("%1 × %2").arg(title, QString::number(count));
    return forces.join(", ");
}

void printStanding(const BoardView& view)
{
    std::vector<QStringList> rows;
    for (const SeatView& seat : view.seats) {
        const Message state =
            seat.out ? Message::tr("%1, out").arg(seat.hero)
                     : Message::tr("%1, %2/%3 HP, %4 Rad").arg(seat.hero).arg(seat.hp).arg(seat.maxHp).arg(seat.rad);
        QStringList& row =
            rows.emplace_back(QStringList{translated(Message::tr("Seat %1").arg(seat.seat)), translated(state)});
        if (const QString forces = forcesOf(view, seat.seat); !forces.isEmpty())
            row += forces;
    }
    if (const QString forces = forcesOf(view, wildSeat); !forces.isEmpty())
        rows.push_back({translated(Message::tr("Wild")), forces});
    for (const CounterView& counter : view.counters)
        rows.push_back({translated(Message::tr("Counter")),
                        translated(Message::tr("%1: %2").arg(counter.name).arg(counter.value))});
    if (!rows.empty()) {
        printLine(Message::tr("At the end of the round"), 1);
        printTable(rows, 2);
    }
}

void printHoldings(const BoardView& view)
{
    std::map<int, std::int64_t> tiles;
    std::map<int, std::int64_t> units;
    view.tiles.forEach([&](Cell /*cell*/, Tile tile) { ++tiles[tile.owner]; });
    for (const Token& token : view.tokens)
        units[token.seat] += isUnit(token.kind) ? token.count : 0;
    printLine(Message::tr("At the end of the round"), 1);
    for (const SeatView& seat : view.seats) {
        Message line =
            seat.out ? Message::tr("Seat %1: out") : Message::tr("Seat %1: home base %2/%3 HP, tiles: %4, units: %5");
        printLine(
            std::move(line).arg(seat.seat).arg(seat.hp).arg(seat.maxHp).arg(tiles[seat.seat]).arg(units[seat.seat]), 2);
    }
}

/// In the rules' own words.
void printSeats(const Playback& game, const Message& title)
{
    const BoardView view = game.match().view();
    std::vector<QStringList> rows;
    for (const Standing& standing : game.rules().presenter().standings(game.match())) {
        rows.push_back({translated(Message::tr("Seat %1").arg(view.seats.at(rows.size()).seat)),
                        translated(standing.title), translated(standing.figures)});
    }
    printLine(title, 1);
    printTable(rows, 2);
}

/// Without the routine, and with the seats twice a minute.
void secondText(const Playback& game, std::span<const LogEntry> events)
{
    const int second = game.match().moment().round;
    for (const LogEntry& entry : events) {
        if (entry.event.type != CommonEvent::End &&
            !game.rules().events()[entry.event.type].has(EventKind::Routine | EventKind::Wounds))
            printLine(Message::tr("%1  %2").arg(gameTimeText(second)).arg(game.rules().describe(entry.event)));
    }
    if (second % 30 == 0 || game.match().outcome().over())
        printSeats(game, Message::tr("At %1").arg(gameTimeText(second)));
}

void beginText(const Playback& game)
{
    const Scenario& scenario = game.rules().scenario();
    printLine(Message::tr("“%1”, with seed %2").arg(scenario.name).arg(std::to_string(game.setup().seed)));
    for (const QString& line : qstring(scenario.briefing).split('\n', Qt::SkipEmptyParts))
        printLine(line);
}

void roundText(const Playback& game, int /*index*/, std::span<const LogEntry> events)
{
    if (isRealTime(game.rules())) {
        secondText(game, events);
        return;
    }
    // A round is one move there, and the board follows at the end.
    if (game.rules().scenario().rules->turns == TurnOrder::Alternating) {
        for (const LogEntry& entry : events) {
            if (entry.event.type != CommonEvent::End)
                printLine(Message::tr("%1. %2").arg(entry.round).arg(game.rules().describe(entry.event)));
        }
        return;
    }
    printLine();
    printLine(roundTitle(game.rules().scenario(), game.match().moment().round));
    std::optional<int> phase;
    for (const LogEntry& entry : events) {
        if (entry.event.type == CommonEvent::End) // the last line tells it
            continue;
        if (std::exchange(phase, entry.phase) != entry.phase)
            printLine(game.rules().presenter().phaseTitle(entry.phase), 1);
        printLine(game.rules().describe(entry.event), 2);
    }
    if (game.rules().scenario().rules->board)
        printSeats(game, Message::tr("At the end of the round"));
    else if (game.rules().scenario().rules->reads(TileField::Owner))
        printHoldings(game.match().view());
    else
        printStanding(game.match().view());
}

void endText(const Playback& game, const Outcome& outcome, const GameFooter& footer)
{
    printLine();
    if (game.rules().scenario().rules->board) {
        printBoard(game.match().view(), game.rules().scenario().tiles.bounds());
        printLine();
    }
    printLine(Message::tr("%1 (game hash %2)").arg(game.rules().describe(outcome)).arg(hashText(game.gameHash())));
    if (!footer.text.empty())
        printLine(footer.text);
}

} // namespace

GamePrinter textGamePrinter()
{
    return {beginText, roundText, endText};
}

} // namespace hexwright::cli
