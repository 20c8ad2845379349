#include "sitting/posted_call.h"

#include "serial/json_document.h"
#include "serial/json_fields.h"
#include "sim/real_time.h"
#include "sitting/player_text.h"
#include "sitting/sitting_limits.h"
#include "sitting/view_json.h"

#include <limits>

namespace hexwright {
namespace {

class PostedCall {
public:
    PostedCall(const SittingRequest& request, const JsonValue& body, Proceedings& proceedings, MenuTimers& timers)
        : m_seat(request.seat), m_now(request.now), m_fields(body), m_proceedings(proceedings), m_timers(timers),
          m_game(proceedings.game()), m_account(proceedings.account())
    {
    }

    void act()
    {
        requireTurn();
        std::vector actions{readAction(m_fields.require("action"))};
        m_fields.readList("then", actions, [&](const JsonValue& item) {
            if (std::ssize(actions) == limits::actionsOfACall)
                item.fail(Message::tr("one call takes at most %1 actions").arg(limits::actionsOfACall));
            return readAction(item);
        });
        play(actions);
    }

    void orders()
    {
        requireTurn();
        const RuleSet& rules = m_game.rules();
        if (!isRealTime(rules))
            throw Error(Message::tr("this game is played in turns"));
        std::vector<LiveOrder> orders;
        std::ptrdiff_t count = 0;
        m_fields.readList("orders", orders, [&](const JsonValue& item) {
            LiveOrder order = readOrder(item);
            count += std::ssize(order.units) + (order.button ? 1 : 0);
            if (count > limits::ordersOfACall)
                item.fail(Message::tr("one call takes at most %1 actions").arg(limits::ordersOfACall));
            return order;
        });
        bool ends = false;
        m_fields.read("end", ends);
        std::vector<Action> actions =
            actionsOfOrders(rules.presenter(), *m_game.match().seenBy(m_seat), m_seat, orders);
        if (ends)
            actions.push_back(passOf(rules, m_game.match(), m_seat));
        if (!actions.empty())
            play(actions);
    }

    void undo()
    {
        requireGame();
        if (!m_game.canUndo(m_seat))
            throw Error(Message::tr("there is nothing that you can take back"));
        JournalEntry entry = entryOf(JournalEntry::Kind::Undo);
        entry.thinking = m_account.thinkingOf(m_seat, m_game.stepOf(m_seat), m_now);
        m_proceedings.enter(entry);
    }

    void menu()
    {
        requireTurn();
        const Action action = readAction(m_fields.require("action"));
        std::vector<Action> legal;
        m_game.match().legalActions(m_seat, legal);
        if (std::ranges::count(legal, action) == 0)
            throw Error(m_game.whyRefused(action));
        m_timers.open(action, m_now);
    }

    void leave()
    {
        requireGame();
        const std::vector<SeatView> seats = m_game.match().seenBy(m_seat)->view().seats;
        if (std::ranges::any_of(seats, [&](const SeatView& seat) { return seat.seat == m_seat && seat.out; }) &&
            std::ranges::any_of(seats, [&](const SeatView& seat) { return !seat.out && m_game.isPerson(seat.seat); }))
            throw Error(Message::tr("your seat is out, and the others play on"));
        if (const std::optional<Action> resignation = resignationNow(m_game, m_seat))
            play({&*resignation, 1});
        else
            m_proceedings.enter(entryOf(JournalEntry::Kind::End));
    }

    void note()
    {
        JournalEntry entry = entryOf(JournalEntry::Kind::Note);
        const JsonValue text = m_fields.require("text");
        entry.texts = {readPlayerText(text, limits::playerNote, true)};
        if (entry.texts.front().empty())
            text.fail(Message::tr("a note needs some words"));
        entry.round = m_game.match().moment().round;
        m_fields.read("round", entry.round, 0, entry.round);
        m_fields.read("at", entry.at);
        if (entry.at && !m_game.rules().scenario().tiles.contains(*entry.at))
            throw Error(Message::tr("the map has no tile at %1").arg(cellText(*entry.at)));

        const std::span<const PlayerNote> notes = m_account.notesOf(m_seat);
        if (!notes.empty() && notes.back() == PlayerNote{m_seat, entry.round, entry.at, entry.texts.front()})
            return;
        if (std::ssize(notes) >= limits::playerNotes)
            throw Error(Message::tr("a seat can leave at most %1 notes").arg(limits::playerNotes));
        m_proceedings.enter(entry);
    }

    void name()
    {
        JournalEntry entry = entryOf(JournalEntry::Kind::Name);
        entry.texts = {readPlayerText(m_fields.require("name"), limits::playerName, false)};
        if (entry.texts.front() != m_account.playerAt(m_seat)->name)
            rewrite(entry);
    }

    void answers()
    {
        if (!m_game.ended())
            throw Error(Message::tr("the questions are for the end of the game"));
        JournalEntry entry = entryOf(JournalEntry::Kind::Answers);
        const std::size_t questions = m_proceedings.terms().questions.size();
        for (const JsonValue answer : m_fields.require("answers").items()) {
            if (entry.texts.size() == questions)
                answer.fail(Message::tr("there are more answers than questions"));
            entry.texts.push_back(readPlayerText(answer, limits::playerAnswer, true));
        }
        entry.texts.resize(questions);
        if (!std::ranges::equal(entry.texts, m_account.playerAt(m_seat)->answers, {}, {}, &PlayerAnswer::text))
            rewrite(entry);
    }

private:
    [[nodiscard]] JournalEntry entryOf(JournalEntry::Kind kind) const { return {kind, m_now, m_seat}; }

    /// It goes on, and stands where the sender has seen it.
    void requireGame()
    {
        constexpr int most = std::numeric_limits<int>::max();
        if (m_fields.require("step").integer(-most, most) != m_game.stepOf(m_seat))
            throw CallRefused(409, Message::tr("the game has moved on"));
        if (m_game.ended())
            throw Error(Message::tr("the game is over"));
    }

    void requireTurn()
    {
        requireGame();
        if (!m_game.awaits(m_seat))
            throw Error(Message::tr("it is not your turn"));
    }

    [[nodiscard]] Action readAction(const JsonValue& value) const
    {
        const std::optional<Action> action = m_game.rules().parseAction(m_seat, value.text());
        if (!action)
            value.fail(Message::tr("“%1” is not an action of these rules").arg(value.text()));
        return *action;
    }

    [[nodiscard]] LiveOrder readOrder(const JsonValue& value) const
    {
        JsonFields fields(value);
        LiveOrder order;
        fields.readList("units", order.units, [this](const JsonValue& id) {
            return m_game.unitShownAs(id.integer(0, std::numeric_limits<int>::max()));
        });
        fields.read("at", order.at);
        if (const auto action = fields.find("action"))
            order.button = readAction(*action);
        return order;
    }

    void play(std::span<const Action> actions)
    {
        if (!m_proceedings.play(JournalEntry::Kind::Act, actions, m_now))
            throw Error(m_game.whyRefused(actions.front()));
    }

    void rewrite(const JournalEntry& entry)
    {
        if (m_account.rewritesOf(m_seat) >= limits::playerRewrites)
            throw Error(
                Message::tr("a seat can change its name and answers at most %1 times").arg(limits::playerRewrites));
        m_proceedings.enter(entry);
    }

    int m_seat;
    WallTime m_now;
    JsonFields m_fields;
    Proceedings& m_proceedings;
    MenuTimers& m_timers;
    const SittingGame& m_game;
    const AccountKeeper& m_account;
};

} // namespace

void carryOutPost(const SittingRequest& request, Proceedings& proceedings, MenuTimers& timers)
{
    static const std::map<std::string_view, void (PostedCall::*)()> calls{
        {"act", &PostedCall::act},         {"undo", &PostedCall::undo},    {"menu", &PostedCall::menu},
        {"leave", &PostedCall::leave},     {"note", &PostedCall::note},    {"name", &PostedCall::name},
        {"answers", &PostedCall::answers}, {"orders", &PostedCall::orders}};
    const auto call = calls.find(request.path);
    if (call == calls.end())
        throw CallRefused::unknown();
    if (!proceedings.game().isPerson(request.seat))
        throw CallRefused(403, Message::tr("this link is only for watching"));
    if (request.body.size() > limits::callBody)
        throw CallRefused(413,
                          Message::tr("a call takes at most %1 KiB").arg(static_cast<int>(limits::callBody >> 10U)));
    timers.tick(request.now);

    Notices unknownKeys;
    JsonDocument body(request.body, unknownKeys);
    (PostedCall(request, body.root(), proceedings, timers).*call->second)();
}

} // namespace hexwright
