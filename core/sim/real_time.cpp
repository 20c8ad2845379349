#include "sim/real_time.h"

namespace hexwright {

std::string gameTimeText(int seconds)
{
    return std::to_string(seconds / 60) + ':' + std::to_string(100 + seconds % 60).substr(1);
}

Message roundTitle(const ScenarioBody& scenario, int round)
{
    return ticksASecondOf(scenario) > 0 ? Message::verbatim(gameTimeText(round)) : Message::tr("Round %1").arg(round);
}

Message whyNotAtOneScreen(const RuleSet& rules, std::span<const std::string> players)
{
    return isRealTime(rules) && std::ranges::count(players, personPlayer) > 1
               ? Message::tr("two persons cannot play in real time at one screen; give one seat to a bot")
               : Message();
}

std::vector<Action> actionsOfOrders(const Presenter& presenter, const Match& match, int seat,
                                    std::span<const LiveOrder> orders)
{
    std::vector<Action> actions;
    if (orders.empty())
        return actions;
    std::map<int, Cell> places;
    for (const Token& token : match.view().tokens) {
        if (isUnit(token.kind) && token.seat == seat)
            places[token.id] = token.at;
    }
    const std::unique_ptr<Match> trial = match.clone();
    const auto add = [&](const std::optional<Action>& action) {
        if (action && trial->apply(*action, nullptr))
            actions.push_back(*action);
    };
    for (const LiveOrder& order : orders) {
        if (order.button &&
            std::ranges::any_of(offersOf(presenter, *trial, seat, std::nullopt), [&](const OfferedAction& offer) {
                return offer.action == order.button && offer.info.offer == Offer::Button;
            }))
            add(order.button);
        for (const int unit : order.units) {
            if (const auto by = places.find(unit); by != places.end())
                add(presenter.unlistedAction(*trial, seat, by->second, order.at.value_or(by->second)));
        }
    }
    return actions;
}

std::vector<int> troopsToSelect(const Presenter& presenter, const Match& match, int seat, const BoardView& board)
{
    std::vector<int> troops;
    for (const Token& token : board.tokens) {
        if (isUnit(token.kind) && token.seat == seat && presenter.unlistedAction(match, seat, token.at, token.at))
            troops.push_back(token.id);
    }
    return troops;
}

Message whyRulesRefuse(const RuleSet& rules, const Match& match, const Action& action)
{
    struct LastEvent final : EventSink {
        void record(const Event& event) override { last = event; }

        Event last;
    } refusal;
    return match.seenBy(action.seat)->apply(action, &refusal) ? Message() : rules.describe(refusal.last);
}

TickEnd playTick(Playback& game, std::chrono::milliseconds patience)
{
    const Moment first = game.match().moment();
    while (game.isReadyWithin(patience)) {
        if (!game.stepOnce() &&
            (!game.awaitsPerson() || game.play(passOf(game.rules(), game.match(), game.nextSeat()))))
            return TickEnd::Over;
        const Moment now = game.match().moment();
        if (now.seats != 0 && (first.seats == 0 || now.round != first.round || now.phase != first.phase))
            return TickEnd::Played;
    }
    return TickEnd::Thinking;
}

} // namespace hexwright
