#include "formats/left_out.h"
#include "formats/picture/picture_formats.h"
#include "formats/picture/undrawn.h"
#include "formats/tabletop/table_board.h"
#include "formats/tabletop/table_decks.h"
#include "formats/tabletop/table_rules.h"

namespace hexwright {
namespace {

constexpr std::int64_t mostCardsOnATable = 20'000;

WrittenScenario writeTabletop(const WriteRequest& request)
{
    const Scenario& scenario = request.scenario;
    Notices notices;
    const std::vector<CardPile> piles = pilesOf(scenario, request.deck(), notices);
    if (copiesIn(piles) > mostCardsOnATable) {
        throw Error(Message::tr("this would put %1 cards on the table, and the limit is %2; try one --deck")
                        .arg(copiesIn(piles))
                        .arg(mostCardsOnATable));
    }

    std::ranges::copy(undrawnDetails(scenario), std::back_inserter(notices));
    SavedObject saved(request, notices);
    QSizeF board(0, 0);
    if (request.deck() == nullptr) {
        if (!scenario.tiles.empty())
            board = addBoardAndTokens(saved, request, notices);
        addRulesAndDice(saved, scenario, board.width() / 2 + 1, notices);
        using enum ScenarioExtra;
        std::ranges::copy(
            partsLeftOut(scenario, {TileRules, Lanes, Areas, Waves, Triggers, Cards, Decks, Options, Briefing}),
            std::back_inserter(notices));
    }
    addDecks(saved, request, piles, -board.height() / 2 - 0.5, notices);
    return {saved.finish(), notices};
}

} // namespace

Format tabletopFormat()
{
    return {.id = "tts",
            .title = Message::tr("Tabletop Simulator object"),
            .extensions = {"json"},
            .write = writeTabletop,
            .options = {baseUrlOption, coordinatesOption, rulesViewOption},
            .takesDeck = true};
}

} // namespace hexwright
