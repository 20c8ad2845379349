#include "sitting/sitting.h"

#include "base/typed_text.h"
#include "serial/json_writer.h"
#include "sim/real_time.h"
#include "sitting/about_json.h"
#include "sitting/log_json.h"
#include "sitting/offers_json.h"
#include "sitting/posted_call.h"
#include "sitting/sitting_bots.h"
#include "sitting/sitting_limits.h"
#include "sitting/view_json.h"

namespace hexwright {
namespace {

std::optional<Cell> cellInQuery(const SittingRequest& request, std::string_view key)
{
    const auto found = request.query.find(key);
    if (found == request.query.end())
        return std::nullopt;
    const std::string_view text = found->second;
    const std::size_t comma = text.find(',');
    const auto coordinate = [&](std::string_view digits) {
        const std::optional<int> number = parseInteger<int>(digits);
        if (comma == std::string_view::npos || !number || *number < -limits::coordinate || *number > limits::coordinate)
            throw Error(Message::tr("expected two coordinates, such as 4,5"), Message::verbatim(std::string(key)));
        return *number;
    };
    return Cell{coordinate(text.substr(0, comma)), coordinate(text.substr(comma + 1))};
}

} // namespace

class Sitting::State {
public:
    State(std::shared_ptr<const RuleSet> rules, SittingTerms terms, std::span<const std::string> journal, Keep keep,
          Message::Translator translate)
        : proceedings(rules, std::move(terms), journal, watched(std::move(keep))),
          bots(std::move(rules), proceedings.terms().seed), m_language(std::move(translate))
    {
    }

    SittingReply answer(const SittingRequest& request)
    {
        m_keeping = false;
        try {
            if (request.seat != watcher && !game().players().contains(request.seat))
                throw CallRefused::unknown();
            // A wait for a view outlasts the page that began it.
            if (!request.query.contains("after"))
                m_heardAt[request.seat] = request.now;
            if (!request.post)
                return {200, get(request)};
            carryOutPost(request, proceedings, timers);
            return {200, view(request)};
        } catch (const CallRefused& refused) {
            return refusal(refused.status, refused);
        } catch (const Error& error) {
            return refusal(400, error);
        } catch (...) {
            return refusal(500, Error(Message::tr("the game cannot answer that")));
        }
    }

    [[nodiscard]] const SittingGame& game() const { return proceedings.game(); }

    Proceedings proceedings;
    MenuTimers timers{proceedings};
    SittingBots bots;

private:
    /// Keep may throw anything, and its words are for the designer.
    Keep watched(Keep keep)
    {
        return [this, keep = std::move(keep)](std::span<const std::string> lines) {
            m_keeping = true;
            if (keep)
                keep(lines);
            m_keeping = false;
        };
    }

    [[nodiscard]] SittingReply refusal(int status, const Error& error) const
    {
        const Error told =
            m_keeping ? Error(Message::tr("that could not be stored, and so has not happened; try again")) : error;
        // A place is a key of the call, and keeps its letters.
        const std::string text =
            told.diagnostic().place.empty() ? m_language.sentence(told.message()) : m_language.text(told.message());
        return {m_keeping ? 503 : status, JsonLine().add("error", text).json()};
    }

    std::string view(const SittingRequest& request)
    {
        const SeatSight sight(game(), request.seat, m_language);
        if (sight.awaited)
            proceedings.noteShown(request.seat, request.now, !request.post && !request.query.contains("after"));
        return viewJson(game(), proceedings.account(), sight,
                        m_logs[request.seat].json(game(), request.seat, m_language), proceedings.lines(),
                        timers.secondsLeft(request.seat, request.now), seatsAway(request.now));
    }

    [[nodiscard]] std::uint32_t seatsAway(WallTime now) const
    {
        std::uint32_t away = 0;
        for (const auto& [seat, player] : game().players()) {
            const auto heard = m_heardAt.find(seat);
            if (player == personPlayer && (heard == m_heardAt.end() || now - heard->second > limits::absence))
                away |= seatBit(seat);
        }
        return isRealTime(game().rules()) && !game().ended() ? away : 0;
    }

    [[nodiscard]] std::string log(const SittingRequest& request) const
    {
        const auto given = request.query.find("before");
        const std::optional<int> before =
            given == request.query.end() ? game().linesFor(request.seat) : parseInteger<int>(given->second);
        if (!before)
            throw Error(Message::tr("“%1” is not a whole number").arg(given->second), Message::verbatim(given->first));
        return JsonLine().raw("log", logJson(game(), request.seat, *before, m_language)).json();
    }

    std::string get(const SittingRequest& request)
    {
        if (request.path == "view")
            return view(request);
        if (request.path == "about")
            return aboutJson(game().rules(), proceedings.terms(), m_language);
        if (request.path == "log")
            return log(request);
        if (request.path == "offers")
            return offersJson({game(), request.seat, m_language}, cellInQuery(request, "by"));
        if (request.path != "hex")
            throw CallRefused::unknown();
        const std::optional<Cell> at = cellInQuery(request, "at");
        if (!at)
            throw Error(Message::tr("“%1” is missing").arg("at"));
        return hexFactsJson({game(), request.seat, m_language}, *at, cellInQuery(request, "by"));
    }

    PageLanguage m_language;
    std::map<int, RecentLog> m_logs;   ///< by seat
    std::map<int, WallTime> m_heardAt; ///< by seat
    bool m_keeping = false;
};

Sitting::Sitting(std::shared_ptr<const RuleSet> rules, SittingTerms terms, std::span<const std::string> journal,
                 Keep keep, Message::Translator translate)
    : m_state(
          std::make_unique<State>(std::move(rules), std::move(terms), journal, std::move(keep), std::move(translate)))
{
}

Sitting::~Sitting() = default;

SittingReply Sitting::answer(const SittingRequest& request)
{
    return m_state->answer(request);
}

std::int64_t Sitting::version() const
{
    return m_state->proceedings.lines();
}

std::unique_ptr<BotTurn> Sitting::takeBotTurn()
{
    return m_state->bots.lend(m_state->game());
}

void Sitting::finish(std::unique_ptr<BotTurn> turn, WallTime now)
{
    const std::vector<Action> choices = m_state->bots.takeBack(std::move(turn), m_state->game());
    if (choices.empty() || m_state->proceedings.play(JournalEntry::Kind::Bot, choices, now))
        return;
    // A bot whose choice is refused might insist on it for ever.
    std::vector<Action> legal;
    m_state->game().match().legalActions(choices.front().seat, legal);
    m_state->proceedings.play(JournalEntry::Kind::Bot, std::span(legal).first(1), now);
}

std::optional<WallTime> Sitting::deadline() const
{
    return m_state->timers.deadline();
}

void Sitting::tick(WallTime now)
{
    m_state->timers.tick(now);
}

void Sitting::breakOff(WallTime now)
{
    if (!ended())
        m_state->proceedings.enter({JournalEntry::Kind::End, now});
}

const SittingTerms& Sitting::terms() const
{
    return m_state->proceedings.terms();
}

bool Sitting::begun() const
{
    return m_state->proceedings.account().begun();
}

bool Sitting::ended() const
{
    return m_state->game().ended();
}

Message Sitting::status() const
{
    return m_state->game().status();
}

Replay Sitting::replay() const
{
    Replay replay = m_state->game().replay();
    replay.account = m_state->proceedings.account().account();
    for (PlayerAccount& player : replay.account->players)
        player.thinking = m_state->game().byRecordedAction(player.seat, player.thinking);
    return replay;
}

std::uint64_t Sitting::gameHash() const
{
    return m_state->game().gameHash();
}

} // namespace hexwright
