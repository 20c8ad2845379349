#include "hand_play/turn_offers.h"

#include "qtbase/text.h"

#include <map>

namespace hexwright {
namespace {

QString apText(int ap)
{
    return translated(Message::tr("%1 AP").arg(ap));
}

QString radText(int rad)
{
    return translated(Message::tr("%1 Rad").arg(rad));
}

/// A hex has room for one cost. Where there is a price in Rad, the picker shows both.
CellMark costMark(Cell cell, const ActionInfo& info)
{
    const MarkKind kind = info.hostile ? MarkKind::Target : MarkKind::Reachable;
    if (!info.label.empty() || (info.apCost == 0 && info.radCost == 0))
        return {cell, kind, translated(info.label)};
    return {cell, kind, info.radCost > 0 ? radText(info.radCost) : apText(info.apCost)};
}

} // namespace

std::vector<OfferedAction> offersOf(const Playback& game, std::optional<Cell> chosen)
{
    const Presenter& presenter = game.rules().presenter();
    const std::vector<Action> actions = presenter.offers(game.match(), game.nextSeat(), chosen);
    std::vector<OfferedAction> offers;
    offers.reserve(actions.size());
    for (const Action& action : actions)
        offers.push_back({action, presenter.info(game.match(), action)});
    return offers;
}

QString costText(const ActionInfo& info)
{
    QStringList costs;
    if (info.apCost > 0)
        costs.append(apText(info.apCost));
    if (info.radCost > 0)
        costs.append(radText(info.radCost));
    return costs.join(QStringLiteral(" · "));
}

std::vector<CellMark> offerMarks(std::span<const OfferedAction> offers, std::optional<Cell> actor)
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
        marks.push_back(actor ? costMark(cell, *info) : CellMark{cell, MarkKind::Reachable});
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
            marks.push_back({*offer.info.secondClick, MarkKind::Target});
    }
    return marks;
}

} // namespace hexwright
