#include "rules/breach/forward.h"

namespace hexwright::breach {

const OptionSpec& forwardOption()
{
    static constexpr auto ways = std::to_array<std::string_view>({"auto", "down", "up"});
    static const OptionSpec option{
        .id = "forward",
        .defaultValue = std::string(ways.front()),
        .title = Message::tr("Seat 1 goes"),
        .help = Message::tr("Seat 2 goes the other way. Unless it is set, the seats go towards each other."),
        .choices = ways,
        .choiceTitles = {Message::tr("Towards seat 2"), Message::tr("Down"), Message::tr("Up")},
        .isWorthVarying = false};
    return option;
}

int forwardOfSeatOne(const ScenarioBody& scenario)
{
    if (const auto set = scenario.options.find(forwardOption().id); set != scenario.options.end()) {
        if (sameIgnoringCase(optionText(set->second), "down"))
            return 1;
        if (sameIgnoringCase(optionText(set->second), "up"))
            return -1;
    }
    std::array<std::int64_t, 2> rows{};
    std::array<std::int64_t, 2> pieces{};
    for (const Piece& piece : scenario.pieces) {
        if (piece.kind == PieceKind::Unit && (piece.seat == 1 || piece.seat == 2)) {
            rows.at(piece.seat - 1) += piece.at.r;
            ++pieces.at(piece.seat - 1);
        }
    }
    return rows[0] * pieces[1] <= rows[1] * pieces[0] ? 1 : -1;
}

} // namespace hexwright::breach
