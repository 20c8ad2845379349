#include "hand_play/turn_offers.h"

#include "qtbase/text.h"

#include <map>

namespace hexwright {
namespace {

CellMark costMark(Cell cell, const OfferedAction& offer)
{
    const MarkKind friendly = offer.risky ? MarkKind::Problem : MarkKind::Reachable;
    return {cell, offer.info.hostile ? MarkKind::Target : friendly, translated(labelOf(offer.info))};
}

} // namespace

std::vector<CellMark> offerMarks(std::span<const OfferedAction> offers, std::span<const OfferedAction> walks,
                                 std::optional<Cell> actor)
{
    const auto cost = [](const OfferedAction* offer) { return std::pair(offer->info.radCost, offer->info.apCost); };
    std::map<Cell, const OfferedAction*> cheapest;
    for (const OfferedAction& offer : offers) {
        // Nearly every cell takes a direct action, and marks on all would only hide the board.
        if (!offer.onBoard() || offer.info.offer == Offer::Direct ||
            offer.action.by != actor.value_or(offer.action.by) || (actor && !offer.byClickAlone()))
            continue;
        const OfferedAction*& best = cheapest[actor ? offer.action.at : offer.action.by];
        if (best == nullptr || cost(&offer) < cost(best))
            best = &offer;
    }
    std::vector<CellMark> marks;
    if (actor)
        marks.push_back({*actor, MarkKind::Selected});
    for (const auto& [cell, offer] : cheapest)
        marks.push_back(actor && !offer->info.secondClick ? costMark(cell, *offer)
                                                          : CellMark{cell, MarkKind::Reachable});
    for (const OfferedAction& walk : walks)
        marks.push_back(costMark(walk.action.at, walk));
    return marks;
}

std::vector<CellMark> aimMarks(const AbilityOffer& ability, const ActionInfo& info)
{
    std::vector<CellMark> marks{{ability.action.by, MarkKind::Selected}};
    for (const Cell aim : ability.aims)
        marks.push_back({aim, info.hostile ? MarkKind::Target : MarkKind::Reachable});
    return marks;
}

std::vector<CellMark> furtherMarks(std::span<const OfferedAction> offers)
{
    std::vector<CellMark> marks{{offers.front().action.at, MarkKind::Selected}};
    for (const OfferedAction& offer : offers) {
        if (offer.info.secondClick)
            marks.push_back(costMark(*offer.info.secondClick, offer));
    }
    return marks;
}

} // namespace hexwright
