#include "formats/format.h"
#include "formats/left_out.h"
#include "formats/picture/picture_formats.h"
#include "formats/picture/undrawn.h"
#include "formats/print/board_pages.h"
#include "formats/print/cut_out_pages.h"
#include "formats/print/level_sheet.h"

namespace hexwright {
namespace {

const OptionSpec hexSizeOption{"hex-size",
                               std::int64_t{25},
                               Message::tr("Hex size (mm)"),
                               Message::tr("A printed hex’s width from side to side, in millimetres"),
                               10,
                               100};

constexpr auto paperWords = std::to_array<std::string_view>({"a4", "letter"});
const OptionSpec paperOption{.id = "paper",
                             .defaultValue = std::string("a4"),
                             .title = Message::tr("Paper"),
                             .help = Message::tr("The size of the pages"),
                             .choices = paperWords,
                             .choiceTitles = {Message::verbatim("A4"), Message::verbatim("US Letter")}};

constexpr auto partWords = std::to_array<std::string_view>({"all", "sheet", "board", "cards", "tokens"});
const OptionSpec partOption{.id = "part",
                            .defaultValue = std::string("all"),
                            .title = Message::tr("Part"),
                            .help = Message::tr("Print one part alone"),
                            .choices = partWords,
                            .choiceTitles = {Message::tr("Everything"), Message::tr("Level sheet"),
                                             Message::tr("Board"), Message::tr("Cards"), Message::tr("Tokens")}};

std::string partToPrint(const WriteRequest& request)
{
    std::string part = request.word(partOption);
    if (request.deck() == nullptr)
        return part;
    if (part != "all" && part != "cards")
        throw Error(Message::tr("--deck prints only cards, so it does not go with --part %1").arg(part));
    return "cards";
}

WrittenScenario writePrintAndPlay(const WriteRequest& request)
{
    const Scenario& scenario = request.scenario;
    const std::string part = partToPrint(request);
    const auto wanted = [&](std::string_view name) { return part == "all" || part == name; };
    const double hexSize = request.number(hexSizeOption) * millimetre;
    Pages pages(request, request.word(paperOption) == "a4" ? QPageSize::A4 : QPageSize::Letter);

    // All is counted before anything is painted, so that a refusal is quick.
    Notices notices;
    const BoardPlan board = wanted("board") ? planBoard(scenario, pages, hexSize) : BoardPlan();
    const auto piles = wanted("cards") ? pilesOf(scenario, request.deck(), notices) : std::vector<CardPile>();
    const auto tokens = wanted("tokens") ? TokenSupply(scenario).sorts(notices) : std::vector<TokenSort>();
    const std::int64_t planned = (wanted("sheet") ? 1 : 0) + std::ssize(board.pages) + countCardPages(piles) +
                                 countTokenPages(tokens, pages, hexSize);
    if (planned == 0)
        throw Error(Message::tr("there is nothing to print in the part “%1”").arg(part));
    pages.expect(planned);

    if (wanted("sheet"))
        printLevelSheet(pages, scenario);
    printBoard(pages, scenario, board, request.isOn(coordinatesOption));
    printCards(pages, scenario, piles, notices);
    printTokens(pages, tokens, hexSize);

    std::ranges::copy(undrawnDetails(scenario), std::back_inserter(notices));
    if (part == "all") {
        using enum ScenarioExtra;
        std::ranges::copy(
            partsLeftOut(scenario, {TileRules, Lanes, Areas, Waves, Triggers, Cards, Decks, Options, Briefing}),
            std::back_inserter(notices));
    }
    return {{{request.name, pages.finish()}}, notices};
}

} // namespace

Format printFormat()
{
    return {.id = "pdf",
            .title = Message::tr("Print-and-play PDF"),
            .extensions = {"pdf"},
            .write = writePrintAndPlay,
            .options = {partOption, paperOption, hexSizeOption, coordinatesOption},
            .takesDeck = true};
}

} // namespace hexwright
