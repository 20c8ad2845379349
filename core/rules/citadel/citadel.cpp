#include "model/design_aids.h"
#include "rules/board/board_game.h"
#include "rules/board/board_rules.h"
#include "rules/board/checks.h"
#include "rules/citadel/checks.h"
#include "rules/citadel/citadel_intuition.h"
#include "rules/citadel/presenter.h"
#include "sim/time_control.h"

namespace hexwright::citadel {
namespace {

class CitadelRules final : public board::BoardRules {
public:
    explicit CitadelRules(const Scenario& scenario)
        : BoardRules(scenario, CitadelMatch::verbs), m_opening(layout()), m_presenter(m_opening.tower().settings())
    {
    }

    [[nodiscard]] const Presenter& presenter() const override { return m_presenter; }
    [[nodiscard]] const SearchHints& hints() const override { return m_hints; }

private:
    [[nodiscard]] std::unique_ptr<Match> opening() const override { return m_opening.clone(); }
    [[nodiscard]] std::unique_ptr<Intuition> makeIntuition(Skill skill) const override
    {
        return makeCitadelIntuition(layout(), skill);
    }

    CitadelMatch m_opening;
    CitadelPresenter m_presenter;
    CitadelHints m_hints;
};

EventTable citadelEvents()
{
    using enum CitadelEvent;
    using enum EventKind::Trait;
    return board::eventTable({{Raise, "raise", Message::tr("Cell raised"), Changes},
                              {Undermine, "undermine", Message::tr("Climber undermined"), Strikes | Changes},
                              {Rubble, "rubble", Message::tr("Lifted by rubble"), Changes},
                              {Summit, "summit", Message::tr("Top reached"), Changes}},
                             {{Raise, Message::tr("Cells raised")},
                              {Undermine, Message::tr("Mines spent")},
                              {Summit, Message::tr("Wins on the top")}});
}

/// Paper stacks badly, so a height is a number, with the next on its back.
void addLevelsAndMines(TokenSupply& supply, const Scenario& scenario)
{
    constexpr int mostOfALevel = 25;
    const Settings settings = optionTable().readUsable(scenario.options);
    const auto numbered = [&](int level) { return Token{.counters = {{"level", std::min(level, settings.levels)}}}; };
    const int copies = std::min(board::freeCellsOf(scenario) + static_cast<int>(scenario.pieces.size()), mostOfALevel);
    for (int level = 2; level <= settings.levels; level += 2)
        supply.markers.push_back({numbered(level), numbered(level + 1), copies, Message::tr("Level")});
    for (int seat = 1; seat <= 2 && settings.mines > 0; ++seat) {
        const Token mine{.seat = seat, .emblem = "citadel-mine"};
        supply.markers.push_back({mine, mine, settings.mines, Message::tr("Mine")});
    }
}

void addTableRules(Rulebook& book, const Scenario& scenario)
{
    const Settings settings = optionTable().readUsable(scenario.options);
    board::addBoardRules(book, scenario, goalOf(settings), turnRulesOf(settings));
    book.setUp.add(Message::tr("Levels"),
                   Message::tr("Each cell begins at the level that it shows. When that changes, put a marker with "
                               "the new level on it."));
}

} // namespace

GameType gameType()
{
    GameType type = board::boardGame("citadel", Message::tr("Citadel"), GridKind::Square, citadelEvents());
    type.board->stretches = true;
    type.board->stepsDiagonally = true;
    type.tileFields = {TileField::Level};
    type.options = optionTable().specs;
    addClockOptions(type, {60, 10});
    if constexpr (withDesignAids)
        type.checks.insert(type.checks.end(), {board::sideEmpty, aboveTop, startsOnTop});
    type.samples = {"boards/citadel.json"};
    type.addToView = [](BoardView& view, const ScenarioBody& scenario) {
        showClimbers(view, optionTable().readUsable(scenario.options).levels);
    };
    type.addTokens = addLevelsAndMines;
    type.addRules = addTableRules;
    type.makeRules = makeRules<CitadelRules>;
    return type;
}

} // namespace hexwright::citadel
