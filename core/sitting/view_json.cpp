#include "sitting/view_json.h"

#include "serial/json_writer.h"
#include "sim/objectives.h"
#include "sim/real_time.h"
#include "sitting/board_json.h"
#include "sitting/offers_json.h"

namespace hexwright {
namespace {

std::string endingJson(const SittingGame& game, const SeatSight& sight)
{
    if (!game.ended())
        return "null";
    const Outcome outcome = sight.match->outcome();
    const Message text =
        game.halt() == nullptr ? game.status() : Message::tr("%1: %2").arg(game.status()).arg(game.halt()->cause);
    return JsonLine()
        .add("result", outcome.over() ? nameOf(outcome.result) : std::string_view("unfinished"))
        .add("winners", outcome.winningSeats())
        .add("rounds", outcome.over() ? outcome.rounds : sight.match->moment().round)
        .add("text", sight.language.text(text))
        .json();
}

std::string standingsJson(const SittingGame& game, const AccountKeeper& account, const SeatSight& sight,
                          std::uint32_t away)
{
    const std::vector<Standing> standings = sight.presenter.standings(*sight.match);
    std::size_t row = 0;
    return jsonList(sight.board.seats, [&](const SeatView& seat) {
        const Standing& standing = standings[row++];
        JsonLine line;
        line.add("seat", seat.seat).add("team", seat.team);
        if (const PlayerAccount* person = account.playerAt(seat.seat))
            line.unlessDefault("name", person->name);
        else
            line.add("bot", game.players().at(seat.seat));
        return line.add("title", sight.language.text(standing.title))
            .add("figures", sight.language.text(standing.figures))
            .unlessDefault("role", seat.role)
            .unlessDefault("hp", seat.hp)
            .unlessDefault("maxHp", seat.maxHp)
            .unlessDefault("holds", seat.holds)
            .unlessDefault("out", seat.out)
            .unlessDefault("ready", isRealTime(sight.rules) && game.isPerson(seat.seat) && !game.ended() &&
                                        !game.awaits(seat.seat))
            .unlessDefault("away", (away & seatBit(seat.seat)) != 0)
            .json();
    });
}

std::string objectivesJson(const SeatSight& sight)
{
    const auto gaugeJson = [&](const Gauge& gauge) {
        JsonLine line;
        line.add("text", sight.language.sentence(gauge.text)).unlessDefault("seats", gauge.owners());
        if (gauge.most > 0)
            line.add("percent", gauge.percent());
        return line.json();
    };
    return jsonList(sight.presenter.objectives(*sight.match), [&](const Objective& objective) {
        return JsonLine()
            .add("kind", nameOf(objective.kind))
            .add("heading", sight.language.text(objective.heading()))
            .add("text", sight.language.text(objective.text))
            .raw("gauges", jsonList(objective.gauges, gaugeJson))
            .json();
    });
}

std::string ownNoteJson(const PlayerNote& note)
{
    JsonLine line;
    line.add("round", note.round);
    if (note.at)
        line.add("at", *note.at);
    return line.add("text", note.text).json();
}

} // namespace

std::string viewJson(const SittingGame& game, const AccountKeeper& account, const SeatSight& sight,
                     std::string_view log, std::int64_t version, std::optional<int> secondsLeft, std::uint32_t away)
{
    const int seat = sight.seat;
    const Moment now = sight.match->moment();
    std::vector<Action> legal;
    if (sight.awaited)
        sight.match->legalActions(seat, legal);
    std::ranges::sort(legal, {}, shownOrderOf);
    std::vector<int> turn;
    for (const auto& [each, player] : game.players()) {
        if (now.awaits(each) && !game.ended())
            turn.push_back(each);
    }

    JsonLine line;
    line.add("step", sight.step)
        .add("version", version)
        .raw("legal", jsonList(legal, [&](const Action& action) { return jsonText(sight.rules.actionText(action)); }))
        .raw("outcome", endingJson(game, sight))
        .add("seat", seat)
        .add("round", now.round)
        .add("status", sight.language.text(game.status()))
        .add("turn", turn)
        .raw("seats", standingsJson(game, account, sight, away))
        .raw("objectives", objectivesJson(sight))
        .raw("board", boardJson(sight.board, sight.rules.scenario().tiles))
        .raw("log", log)
        .add("canUndo", game.canUndo(seat))
        .add("canResign", resignationNow(game, seat).has_value())
        .raw("notes", jsonList(account.notesOf(seat), ownNoteJson));
    if (sight.awaited && isRealTime(sight.rules))
        line.raw("live", liveOffersJson(sight));
    else if (sight.awaited)
        line.raw("offers", offersJson(sight, std::nullopt));
    if (secondsLeft)
        line.add("secondsLeft", *secondsLeft);
    if (const PlayerAccount* person = account.playerAt(seat); person != nullptr && !person->answers.empty())
        line.raw("answers",
                 jsonList(person->answers, [](const PlayerAnswer& answer) { return jsonText(answer.text); }));
    return line.json();
}

std::optional<Action> resignationNow(const SittingGame& game, int seat)
{
    return game.awaits(seat) ? game.rules().resignationOf(seat) : std::nullopt;
}

} // namespace hexwright
