#include "rules/board/checks.h"

#include "edit/field_edits.h"
#include "edit/piece_edits.h"
#include "edit/resize.h"
#include "edit/scenario_edits.h"
#include "links/references.h"
#include "model/card_fields.h"
#include "rules/board/board_game.h"
#include "validate/fixes.h"

namespace hexwright::board {
namespace {

void checkGrid(const Scenario& scenario, const checks::Report& report)
{
    if (const auto cause = wrongGridOf(scenario))
        report(*cause, {}, changeGrid(scenario.name, scenario.rules->grid.value_or(scenario.grid)));
}

void checkSize(const Scenario& scenario, const checks::Report& report)
{
    const auto cause = wrongSizeOf(scenario);
    if (!cause)
        return;
    const int longest = longestSideOf(scenario);
    const BoardSize now = boardSizeOf(scenario);
    const BoardSize size{std::min(now.width, longest), std::min(now.height, longest)};
    report(*cause, {},
           Patch{Message::tr("Resize the board to %1 × %2").arg(size.width).arg(size.height),
                 [name = scenario.name, size](Project& project) {
                     takeResized(resized(resolve(project, project.editScenario(name)), {.size = size}).scenario)
                         .change(project);
                 }});
}

void checkSeats(const Scenario& scenario, const checks::Report& report)
{
    for (const Piece& piece : scenario.pieces) {
        if (piece.kind != PieceKind::Unit || piece.seat == 1 || piece.seat == 2)
            continue;
        const int seat = piece.seat == wildSeat ? 1 : 2 - piece.seat % 2;
        const auto seatIt = [index = checks::indexOfPiece(scenario, piece), seat](ProjectScenario& edited) {
            edited.pieces.at(index).seat = seat;
        };
        report(Message::tr("%1 needs a seat from 1 to 2").arg(describe(piece)), {piece.at},
               changeScenario(scenario.name, Message::tr("Give it to seat %1").arg(seat), seatIt));
    }
}

void checkOtherPieces(const Scenario& scenario, const checks::Report& report)
{
    reportStrayPieces(scenario, report, false,
                      Message::tr("%1 has no use for starts, spawners or spawn points").arg(scenario.rules->title));
}

void checkSides(const Scenario& scenario, const checks::Report& report)
{
    for (const int seat : {1, 2}) {
        const auto isIts = [&](const Piece& piece) { return piece.kind == PieceKind::Unit && piece.seat == seat; };
        if (std::ranges::none_of(scenario.pieces, isIts))
            report(Message::tr("seat %1 has no piece, and so no move").arg(seat), {}).isAbout({std::to_string(seat)});
    }
}

} // namespace

void reportCappedNumbers(const Scenario& scenario, const checks::Report& report, const OwnKind& kind,
                         std::string_view fieldId, int least, int most)
{
    const CardField& field = *findCardField(fieldId);
    for (const Card& card : scenario.cards) {
        const int number = field.numberIn(card);
        const int played = std::clamp(number, least, most);
        if (card.ownKind != &kind || played == number)
            continue;
        report(Message::tr("the card “%1” has “%2” at %3, and so plays with %4")
                   .arg(card.id)
                   .arg(fieldId)
                   .arg(number)
                   .arg(played),
               {})
            .isAbout({card.id, std::string(fieldId)})
            .holder = holderOf(card);
    }
}

void reportStrayPieces(const Scenario& scenario, const checks::Report& report, bool units, Message message)
{
    std::vector<int> strays;
    std::vector<Cell> cells;
    for (const Piece& piece : scenario.pieces) {
        if ((piece.kind == PieceKind::Unit) == units) {
            strays.push_back(checks::indexOfPiece(scenario, piece));
            cells.push_back(piece.at);
        }
    }
    if (!strays.empty())
        report(std::move(message), std::move(cells), deletePieces(scenario.name, strays)).isAbout({"pieces"});
}

constexpr Check wrongGrid{"board.wrong-grid", CheckWeight::StopsPlay, checkGrid, "piece.off-map"};
constexpr Check tooLarge{"board.too-large", CheckWeight::StopsPlay, checkSize, "piece.off-map"};
constexpr Check pieceSeat{"board.piece-seat", CheckWeight::StopsPlay, checkSeats, "piece.off-map"};
constexpr Check unusedPieces{"board.unused-pieces", CheckWeight::Warning, checkOtherPieces, "piece.off-map"};
constexpr Check sideEmpty{"board.side-empty", CheckWeight::Warning, checkSides, "piece.off-map"};

} // namespace hexwright::board
