#include "serial/kept_replay.h"

#include "model/without_art.h"
#include "serial/account_json.h"
#include "serial/game_json.h"
#include "serial/json_document.h"
#include "serial/json_fields.h"
#include "serial/json_writer.h"
#include "serial/scenario_json.h"
#include "sim/editions.h"
#include "sim/playback.h"

namespace hexwright {
namespace {

auto fullnessOf(const KeptReplay& kept)
{
    const KeptAccount account = accountOf(kept);
    // Notes only grow in number, but a later state may have fewer answers, so a player's count as one.
    const auto isGiven = [](const PlayerAnswer& answer) { return !answer.text.empty(); };
    int words = 0;
    for (const PlayerAccount& player : account.players)
        words += (player.name.empty() ? 0 : 1) + (std::ranges::any_of(player.answers, isGiven) ? 1 : 0);
    return std::tuple(kept.moves.bytes().size(), account.notes.size(), words);
}

} // namespace

std::uint32_t KeptAccount::botSeats() const
{
    std::uint32_t bots = 0;
    for (const RecordedSeat& seat : seats)
        bots |= sameIgnoringCase(seat.player, personPlayer) ? 0 : seatBit(seat.seat);
    return bots;
}

KeptReplay keptFormOf(const Replay& replay)
{
    const RecordedGame& game = replay.game;
    JsonLine moves;
    moves.add("edition", game.edition).add("seed", std::to_string(game.seed)).raw("rounds", recordedRoundsJson(game));
    JsonLine account;
    account.raw("seats", recordedSeatsJson(game)).raw("account", accountJson(replay.account.value()));
    return {replay.account->id, Asset::fromBytes(nestedScenarioJson(withoutArt(replay.scenario))),
            Asset::fromBytes(moves.json()), Asset::fromBytes(account.json())};
}

Replay replayOf(const KeptReplay& kept)
{
    Replay replay{scenarioOf(kept), recordOf(kept), GameAccount(accountOf(kept))};
    replay.scenario = asRecorded(std::move(replay.scenario), replay.game.edition);
    return replay;
}

Scenario scenarioOf(const KeptReplay& kept)
{
    return readOwnJson(kept.scenario.bytes(), readScenario);
}

RecordedGame recordOf(const KeptReplay& kept)
{
    RecordedGame game = readOwnJson(kept.moves.bytes(), [](const JsonValue& root) {
        JsonFields fields(root);
        return readRecordedGame(fields);
    });
    game.seats = accountOf(kept).seats;
    return game;
}

KeptAccount accountOf(const KeptReplay& kept)
{
    return readOwnJson(kept.account.bytes(), [](const JsonValue& root) {
        JsonFields fields(root);
        std::vector<RecordedSeat> seats = readRecordedSeats(fields);
        return KeptAccount{readAccount(fields.require("account")), std::move(seats)};
    });
}

bool isFuller(const KeptReplay& one, const KeptReplay& other)
{
    return one != other && fullnessOf(one) > fullnessOf(other);
}

} // namespace hexwright
