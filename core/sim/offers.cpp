#include "sim/offers.h"

#include "view/fact_line.h"

namespace hexwright {
namespace {

/// The price in Rad last.
Facts costsOf(const ActionInfo& info)
{
    Facts costs;
    if (info.apCost > 0)
        costs.push_back(Message::tr("%1 AP").arg(info.apCost));
    if (info.radCost > 0)
        costs.push_back(Message::tr("%1 Rad").arg(info.radCost));
    return costs;
}

/// Whether a step of a walk has led to harm, a blow, a newcomer, a trigger, or a change by an ability.
bool interruptsWalk(std::span<const LogEntry> step)
{
    using enum EventKind::Trait;
    const auto isStep = [](const LogEntry& entry) { return entry.kind->has(Walks); };
    const auto isNews = [](const LogEntry& entry) {
        return entry.kind->has(Harms | Kills | Strikes | Spawns | Fires) ||
               (entry.kind->has(Changes) && entry.event.ability >= 0);
    };
    return std::ranges::any_of(step, isStep) && std::ranges::any_of(step, isNews);
}

} // namespace

std::vector<OfferedAction> offersOf(const Presenter& presenter, const Match& match, int seat,
                                    std::optional<Cell> chosen)
{
    const std::vector<Action> actions = presenter.offers(match, seat, chosen);
    std::vector<OfferedAction> offers;
    offers.reserve(actions.size());
    for (const Action& action : actions)
        offers.push_back({action, presenter.info(match, action)});
    return offers;
}

TurnChoice::TurnChoice(const Presenter& presenter, const Match& match, const BoardView& board, int toAct,
                       std::optional<Cell> chosen)
    : seat(toAct)
{
    // Where seats choose at the same time, each may have an active unit.
    for (const Token& token : board.tokens) {
        if (token.active && (!actor || token.seat == seat))
            actor = token.at;
    }
    offers = offersOf(presenter, match, seat, actor);
    for (const OfferedAction& offer : offers) {
        if (!actor && offer.onBoard() && offer.info.offer != Offer::Direct)
            choosable.insert(offer.action.by);
    }
    if (chosen && choosable.contains(*chosen)) {
        actor = chosen;
        offers = offersOf(presenter, match, seat, actor);
    }
    if (!actor)
        return;
    if (const auto own = std::ranges::find(board.seats, seat, &SeatView::seat); own != board.seats.end())
        ap = own->ap;
    std::set<Cell> doomed;
    for (const TileSign& sign : board.signs) {
        if (sign.strikeIn > 0)
            doomed.insert(sign.at);
    }
    for (OfferedWalk& walk : presenter.walksFrom(match, seat, *actor)) {
        ap = walk.apCost + walk.apLeft;
        walk.risky = walk.risky || doomed.contains(routeOf(walk).back());
        if (walk.steps.size() > 1)
            walks.push_back(std::move(walk));
        else if (const auto step = std::ranges::find(offers, walk.steps.front(), &OfferedAction::action);
                 step != offers.end())
            step->risky = walk.risky;
    }
}

std::vector<OfferedAction> TurnChoice::offersAt(Cell cell) const
{
    std::vector<OfferedAction> here;
    std::ranges::copy_if(offers, std::back_inserter(here), [&](const OfferedAction& offer) {
        return offer.byClickAlone() && offer.action.at == cell &&
               (offer.action.by == actor || offer.info.offer == Offer::Direct);
    });
    return here;
}

const OfferedWalk* TurnChoice::walkTo(Cell cell) const
{
    const auto walk = std::ranges::find(walks, cell, [](const OfferedWalk& each) { return each.steps.back().at; });
    return walk == walks.end() ? nullptr : &*walk;
}

std::optional<Action> TurnChoice::unlistedAt(const Presenter& presenter, const Match& match, Cell cell) const
{
    return actor ? presenter.unlistedAction(match, seat, *actor, cell) : std::nullopt;
}

Message TurnChoice::whyNothingAt(const Presenter& presenter, const Match& match, const BoardView& board,
                                 Cell cell) const
{
    const bool own = std::ranges::any_of(
        board.tokens, [&](const Token& token) { return token.at == cell && isUnit(token.kind) && token.seat == seat; });
    const bool direct =
        std::ranges::any_of(offers, [](const OfferedAction& offer) { return offer.info.offer == Offer::Direct; });
    return actor || own || direct ? presenter.whyNothingAt(match, seat, actor.value_or(cell), cell) : Message();
}

Message TurnChoice::costAndRest(const ActionInfo& info) const
{
    return ap > 0 && info.apCost > 0 && info.radCost == 0
               ? Message::tr("%1 AP, %2 left").arg(info.apCost).arg(ap - info.apCost)
               : costOf(info);
}

ActionInfo infoOf(const Presenter& presenter, const Match& match, const OfferedWalk& walk)
{
    Message title = walk.attacks ? Message::tr("Move + %1").arg(presenter.info(match, walk.steps.back()).title)
                                 : Message::tr("Move");
    return {.title = std::move(title), .apCost = walk.apCost, .hostile = walk.attacks};
}

std::vector<Cell> routeOf(const OfferedWalk& walk)
{
    std::vector<Cell> cells{walk.steps.front().by};
    std::ranges::transform(walk.steps, std::back_inserter(cells), &Action::at);
    if (walk.attacks)
        cells.pop_back();
    return cells;
}

Message costOf(const ActionInfo& info)
{
    return factLine(costsOf(info));
}

Message labelOf(const ActionInfo& info)
{
    const Facts costs = costsOf(info);
    return !info.label.empty() || costs.empty() ? info.label : costs.back();
}

bool choosesInSecret(const RuleSet& rules)
{
    const Scenario& scenario = rules.scenario();
    return scenario.rules->turns == TurnOrder::Simultaneous && scenario.rules->hidesState &&
           ticksASecondOf(scenario) == 0;
}

PlayedRow playInARow(Playback& game, std::span<const Action> actions)
{
    PlayedRow row;
    for (const Action& action : actions) {
        const std::uint64_t chance = game.match().chanceHash();
        const bool secrets = game.match().moment().secretChoices;
        const std::size_t logged = game.log().size();
        if (std::optional<Message> refusal = game.play(action, row.actions > 0)) {
            row.refusal = row.actions == 0 ? std::move(*refusal) : Message();
            break;
        }
        ++row.actions;
        const Moment now = game.match().moment();
        row.showedHidden = game.match().chanceHash() != chance || (secrets && !now.secretChoices);
        if (row.showedHidden || game.halt() != nullptr || !now.awaits(action.seat) ||
            interruptsWalk(game.log().subspan(logged)))
            break;
    }
    return row;
}

} // namespace hexwright
