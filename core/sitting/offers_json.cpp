#include "sitting/offers_json.h"

#include "serial/json_writer.h"
#include "sim/real_time.h"
#include "view/cell_facts.h"
#include "view/fact_line.h"

namespace hexwright {
namespace {

/// With more aims than this, an ability's reach from each would fill megabytes.
constexpr std::size_t mostAimsWithReach = 200;

TurnChoice choiceIn(const SeatSight& sight, std::optional<Cell> by)
{
    return sight.awaited ? TurnChoice(sight.presenter, *sight.match, sight.board, sight.seat, by) : TurnChoice();
}

JsonLine offerLine(const SeatSight& sight, std::span<const Action> actions, const ActionInfo& info,
                   const TurnChoice& choice = {})
{
    const Action& last = actions.back();
    const PageLanguage& language = sight.language;
    JsonLine line;
    line.raw("actions",
             jsonList(actions, [&](const Action& action) { return jsonText(sight.rules.actionText(action)); }))
        .add("title", language.text(info.title))
        .unlessDefault("cost", language.text(info.offer == Offer::OnHex ? choice.costAndRest(info) : costOf(info)))
        .unlessDefault("label", language.text(labelOf(info)))
        .unlessDefault("help", language.text(info.help))
        .unlessDefault("hostile", info.hostile)
        .unlessDefault("endsTurn", info.offer == Offer::EndTurn);
    if (last.card >= 0)
        line.add("card", sight.rules.scenario().cards[last.card].id);
    if (info.offer != Offer::Button && info.offer != Offer::EndTurn && info.offer != Offer::ForChosen)
        line.add("at", last.at);
    if (info.secondClick)
        line.add("second", *info.secondClick);
    if (info.offer == Offer::FromMenu || info.offer == Offer::TimedMenu)
        line.add("menu", std::string_view(info.offer == Offer::TimedMenu ? "timed" : "plain"));
    return line;
}

std::string abilityOfferJson(const SeatSight& sight, const AbilityOffer& ability)
{
    const auto aimJson = [&](Cell aim) {
        Action action = ability.action;
        action.at = aim;
        JsonLine line = offerLine(sight, {&action, 1}, sight.presenter.info(*sight.match, action));
        if (ability.aims.size() <= mostAimsWithReach)
            line.unlessDefault("reach", sight.presenter.reachOf(*sight.match, action));
        return line.json();
    };
    return JsonLine()
        .add("title", sight.language.text(ability.title))
        .add("text", sight.language.text(ability.text))
        .add("terms", sight.language.text(factLine(ability.terms)))
        .unlessDefault("whyNot", sight.language.sentence(ability.whyNot))
        .unlessDefault("atOnce", ability.atOnce)
        .raw("aims", jsonList(std::set(ability.aims.begin(), ability.aims.end()), aimJson))
        .json();
}

/// The hex next to it may be the one that it has such an order for, so the one beyond is asked too.
bool hasUnlistedActions(const SeatSight& sight, Cell by)
{
    const std::span<const Cell> steps = directions(sight.board.grid);
    return std::ranges::any_of(steps, [&](Cell first) {
        return std::ranges::any_of(steps, [&](Cell second) {
            return sight.presenter.unlistedAction(*sight.match, sight.seat, by, by + first) ||
                   sight.presenter.unlistedAction(*sight.match, sight.seat, by, by + first + second);
        });
    });
}

std::vector<std::string> cardsAt(const BoardView& board, Cell at)
{
    std::vector<std::string> cards;
    const auto add = [&](const std::string& card) {
        if (!card.empty() && std::ranges::count(cards, card) == 0)
            cards.push_back(card);
    };
    for (const Token& token : std::views::reverse(board.tokens)) {
        if (token.at != at)
            continue;
        add(token.card);
        for (const StatusView& status : token.statuses)
            add(status.card);
    }
    return cards;
}

void addIntent(JsonLine& line, const SeatSight& sight, Cell at)
{
    const std::optional<Intent> intent = sight.presenter.intentAt(*sight.match, at);
    if (!intent)
        return;
    JsonLine told;
    told.add("text", sight.language.sentence(intent->text)).add("path", intent->path);
    if (intent->target)
        told.add("target", *intent->target);
    line.raw("intent", told.json());
}

void addOfferOrWhyNot(JsonLine& line, const SeatSight& sight, Cell at, std::optional<Cell> by)
{
    const TurnChoice choice = choiceIn(sight, by);
    const Presenter& presenter = sight.presenter;
    if (const auto action = choice.unlistedAt(presenter, *sight.match, at)) {
        line.raw("offer", offerLine(sight, {&*action, 1}, presenter.info(*sight.match, *action))
                              .unlessDefault("route", presenter.routeOf(*sight.match, *action))
                              .json());
        return;
    }
    if (at != choice.actor && !choice.choosable.contains(at) && choice.offersAt(at).empty() &&
        choice.walkTo(at) == nullptr)
        line.unlessDefault("whyNot",
                           sight.language.sentence(choice.whyNothingAt(presenter, *sight.match, sight.board, at)));
}

} // namespace

std::string offersJson(const SeatSight& sight, std::optional<Cell> by)
{
    TurnChoice choice = choiceIn(sight, by);
    std::erase_if(choice.offers, [&](const OfferedAction& offer) {
        return offer.info.offer == Offer::Aimed ||
               (offer.onBoard() && offer.info.offer != Offer::Direct && offer.action.by != choice.actor);
    });
    std::ranges::sort(choice.offers, {}, [](const OfferedAction& offer) { return shownOrderOf(offer.action); });
    std::vector<std::string> offers;
    offers.reserve(choice.offers.size() + choice.walks.size());
    for (const OfferedAction& offer : choice.offers)
        offers.push_back(
            offerLine(sight, {&offer.action, 1}, offer.info, choice).unlessDefault("risky", offer.risky).json());
    for (const OfferedWalk& walk : choice.walks) {
        offers.push_back(offerLine(sight, walk.steps, infoOf(sight.presenter, *sight.match, walk), choice)
                             .unlessDefault("risky", walk.risky)
                             .add("route", routeOf(walk))
                             .json());
    }
    const TurnWords words =
        sight.awaited ? sight.presenter.turnWords(*sight.match, sight.seat, choice.actor) : TurnWords();
    JsonLine line;
    line.add("step", sight.step)
        .add("prompt", sight.language.text(words.prompt))
        .add("points", sight.language.text(words.points))
        .raw("choosable", jsonList(choice.choosable, jsonCell))
        .raw("offers", jsonList(offers, std::identity()));
    if (!choice.actor)
        return line.raw("abilities", "[]").json();
    return line.add("by", *choice.actor)
        .raw("abilities", jsonList(sight.presenter.abilityOffers(*sight.match, sight.seat, *choice.actor),
                                   [&](const AbilityOffer& ability) { return abilityOfferJson(sight, ability); }))
        .unlessDefault("open", hasUnlistedActions(sight, *choice.actor))
        .json();
}

std::string liveOffersJson(const SeatSight& sight)
{
    const Match& match = *sight.match;
    std::vector<OfferedAction> buttons = offersOf(sight.presenter, match, sight.seat, std::nullopt);
    std::erase_if(buttons, [](const OfferedAction& offer) { return offer.info.offer != Offer::Button; });
    const auto buttonJson = [&](const OfferedAction& offer) {
        return offerLine(sight, {&offer.action, 1}, offer.info)
            .unlessDefault("whyNot", sight.language.sentence(whyRulesRefuse(sight.rules, match, offer.action)))
            .json();
    };
    const TurnWords words = sight.presenter.turnWords(match, sight.seat, std::nullopt);
    return JsonLine()
        .add("prompt", sight.language.text(words.prompt))
        .add("points", sight.language.text(words.points))
        .add("troops", troopsToSelect(sight.presenter, match, sight.seat, sight.board))
        .raw("buttons", jsonList(buttons, buttonJson))
        .json();
}

std::string hexFactsJson(const SeatSight& sight, Cell at, std::optional<Cell> by)
{
    const PageLanguage& language = sight.language;
    const auto lineJson = [&](const Message& facts) { return jsonText(language.text(facts)); };
    const auto noteJson = [&](const Note& note) {
        return JsonLine().add("title", language.text(note.title)).add("text", language.text(note.text)).json();
    };
    JsonLine line;
    line.raw("lines", jsonList(cellFacts(sight.board, at, sight.presenter.factsAt(*sight.match, at)), lineJson))
        .raw("notes", jsonList(sight.presenter.notesAt(*sight.match, at), noteJson))
        .add("cards", cardsAt(sight.board, at));
    if (sight.board.tiles.contains(at)) {
        addIntent(line, sight, at);
        if (sight.awaited)
            addOfferOrWhyNot(line, sight, at, by);
    }
    return line.json();
}

} // namespace hexwright
