#include "hand_play/turn_offers.h"

#include "qtbase/text.h"

#include <map>

namespace hexwright {
namespace {

CellMark costMark(Cell cell, const ActionInfo& info)
{
    return {cell, info.hostile ? MarkKind::Target : MarkKind::Reachable, translated(labelOf(info))};
}

} // namespace

std::vector<CellMark> offerMarks(std::span<const OfferedAction> offers, std::span<const OfferedWalk> walks,
                                 std::optional<Cell> actor)
{
    const auto cost = [](const ActionInfo* info) { return std::pair(info->radCost, info->apCost); };
    std::map<Cell, const ActionInfo*> cheapest;
    for (const OfferedAction& offer : offers) {
        // Nearly every cell takes a direct action, and marks on all would only hide the board.
        if (!offer.onBoard() || offer.info.offer == Offer::Direct ||
            offer.action.by != actor.value_or(offer.action.by) || (actor && !offer.byClickAlone()))
            continue;
        const ActionInfo*& best = cheapest[actor ? offer.action.at : offer.action.by];
        if (best == nullptr || cost(&offer.info) < cost(best))
            best = &offer.info;
    }
    std::vector<CellMark> marks;
    if (actor)
        marks.push_back({*actor, MarkKind::Selected});
    for (const auto& [cell, info] : cheapest)
        marks.push_back(actor && !info->secondClick ? costMark(cell, *info) : CellMark{cell, MarkKind::Reachable});
    for (const OfferedWalk& walk : walks)
        marks.push_back(costMark(walk.steps.back().at, infoOf(walk)));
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
            marks.push_back(costMark(*offer.info.secondClick, offer.info));
    }
    return marks;
}

} // namespace hexwright
