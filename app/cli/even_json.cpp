#include "cli/even_json.h"

#include "balance/result_json.h"

namespace hexwright::cli {
namespace {

std::string mapRatingJson(const balance::MapRating& rating)
{
    const auto sideJson = [&](const balance::SideWins& side) {
        const balance::Estimate share = rating.shareOf(side);
        JsonLine json;
        json.add("seats", side.seats).add("wins", side.wins);
        json.raw("rate", balance::realJson(share.value));
        return json.raw("low", balance::realJson(share.low)).raw("high", balance::realJson(share.high)).json();
    };
    return JsonLine().add("games", rating.games).raw("sides", jsonList(rating.sides, sideJson)).json();
}

} // namespace

JsonLine& addEvening(JsonLine& json, const balance::EvenedMap& evened)
{
    json.add("verdict", evened.verdict).add("fair", evened.isFair());
    json.raw("before", mapRatingJson(evened.before)).raw("after", mapRatingJson(evened.after));
    return json.raw("changed", jsonList(evened.changedCells, jsonCell));
}

} // namespace hexwright::cli
