#include "formats/format.h"
#include "formats/left_out.h"
#include "formats/picture/picture_formats.h"
#include "formats/picture/undrawn.h"
#include "formats/print/board_pages.h"
#include "formats/print/card_pages.h"
#include "formats/print/level_sheet.h"
#include "formats/print/token_pages.h"
#include "model/typed_values.h"
#include "qtbase/text.h"
#include "view/art.h"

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
                            .choiceTitles = {Message::tr("Everything"), Message::tr("Scenario sheet"),
                                             Message::tr("Board"), Message::tr("Cards"), Message::tr("Tokens")}};

/// As Duplex::Flip.
constexpr auto backsWords = std::to_array<std::string_view>({"long-edge", "short-edge", "none"});
const OptionSpec backsOption{
    .id = "backs",
    .defaultValue = std::string(backsWords.front()),
    .title = Message::tr("Backs"),
    .help = Message::tr("The edge on which your printer flips a sheet, or none to print on one side"),
    .choices = backsWords,
    .choiceTitles = {Message::tr("Flip on the long edge"), Message::tr("Flip on the short edge"),
                     Message::tr("None: print on one side")}};

const OptionSpec bleedOption{"bleed",
                             std::int64_t{1},
                             Message::tr("Bleed (mm)"),
                             Message::tr("How far a card runs on past its cut, in millimetres"),
                             0,
                             5};

constexpr int farthestShift = 10;
const OptionSpec shiftRightOption{"shift-right",
                                  std::string("0"),
                                  Message::tr("Shift backs right (mm)"),
                                  Message::tr("Moves the backs to the right by so many millimetres, such as 0.5 or -1"),
                                  -farthestShift,
                                  farthestShift};
const OptionSpec shiftDownOption{"shift-down",
                                 std::string("0"),
                                 Message::tr("Shift backs down (mm)"),
                                 Message::tr("Moves the backs down by so many millimetres, such as 0.5 or -1"),
                                 -farthestShift,
                                 farthestShift};

/// In page units.
double shiftOf(const WriteRequest& request, const OptionSpec& option)
{
    return typedDecimal(optionText(readTypedOption(option, request.word(option)))).value_or(0) * millimetre;
}

Duplex duplexOf(const WriteRequest& request)
{
    return {static_cast<Duplex::Flip>(std::ranges::find(backsWords, request.word(backsOption)) - backsWords.begin()),
            QPointF(shiftOf(request, shiftRightOption), shiftOf(request, shiftDownOption))};
}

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
    const BoardView view = request.isOn(rulesViewOption) ? withoutArt(viewOf(scenario)) : viewOf(scenario);
    const BoardPlan board = wanted("board") ? planBoard(view, pages, hexSize) : BoardPlan();
    const auto piles = wanted("cards") ? pilesOf(scenario, request.deck(), notices) : std::vector<CardPile>();
    const CardPlan cards = planCards(scenario, piles, pages, request.number(bleedOption) * millimetre);
    const auto tokens = wanted("tokens") ? TokenSupply(scenario).sorts(notices) : std::vector<TokenSort>();
    // Nothing else has a back, and so needs blank pages to keep the sides in step.
    if (const Duplex duplex = duplexOf(request); !piles.empty() || !tokens.empty())
        pages.setDuplex(duplex);
    const std::int64_t planned = (wanted("sheet") ? 1 : 0) + std::ssize(board.pages) + std::ssize(cards.pages) +
                                 countTokenPages(tokens, pages, hexSize);
    if (planned == 0)
        throw Error(Message::tr("there is nothing to print in the part “%1”").arg(part));
    pages.expect(planned);

    if (wanted("sheet"))
        printLevelSheet(pages, scenario, view);
    printBoard(pages, view, board, request.isOn(coordinatesOption));
    printCards(pages, scenario, cards, notices);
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
            .options = {partOption, paperOption, hexSizeOption, backsOption, bleedOption, shiftRightOption,
                        shiftDownOption, coordinatesOption, rulesViewOption},
            .takesDeck = true};
}

} // namespace hexwright
