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

ActionInfo infoOf(const OfferedWalk& walk)
{
    return {.title = Message::tr("Move"),
            .apCost = walk.apCost,
            .help = walk.risky ? Message::tr("The way leads onto harmful ground.") : Message()};
}

std::vector<Cell> routeOf(const OfferedWalk& walk)
{
    std::vector<Cell> cells{walk.steps.front().by};
    std::ranges::transform(walk.steps, std::back_inserter(cells), &Action::at);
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

PlayedRow playInARow(Playback& game, std::span<const Action> actions)
{
    PlayedRow row;
    for (const Action& action : actions) {
        const std::uint64_t chance = game.match().chanceHash();
        const bool secrets = game.match().moment().secretChoices;
        if (std::optional<Message> refusal = game.play(action)) {
            row.refusal = row.actions == 0 ? std::move(*refusal) : Message();
            break;
        }
        ++row.actions;
        const Moment now = game.match().moment();
        row.showedHidden = game.match().chanceHash() != chance || (secrets && !now.secretChoices);
        if (row.showedHidden || game.halt() != nullptr || !now.awaits(action.seat))
            break;
    }
    return row;
}

} // namespace hexwright
