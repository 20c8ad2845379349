#include "sim/playback.h"

#include "sim/bots.h"
#include "sim/real_time.h"
#include "sim/thinker.h"

namespace hexwright {
namespace {

struct EventList final : EventSink {
    void record(const Event& event) override { events.push_back(event); }

    std::vector<Event> events;
};

void checkScriptSeats(const Script& script, std::span<const SeatInfo> seats)
{
    for (std::size_t index = 0; index < script.size(); ++index) {
        if (std::ranges::find(seats, script[index].seat, &SeatInfo::seat) == seats.end())
            throw Error(Message::tr("the scenario has no start for seat %1").arg(script[index].seat),
                        scriptPlace(index));
    }
}

bool endsTurn(const RuleSet& rules, const Match& match, const Action& action)
{
    return rules.presenter().info(match, action).offer == Offer::EndTurn;
}

} // namespace

std::vector<std::string> playerOfEachSeat(const RuleSet& rules, std::vector<std::string> named)
{
    if (named.empty())
        named.push_back(botsFor(rules.scenario().rules).front().name);
    const std::size_t seats = rules.seats().size();
    if (named.size() > std::max<std::size_t>(seats, 1))
        throw Error(Message::tr("%1 players are named, but the scenario's seats number %2")
                        .arg(std::ssize(named))
                        .arg(std::ssize(rules.seats())));
    std::vector<std::string> players(seats);
    for (std::size_t i = 0; i < seats; ++i)
        players[i] = named[i % named.size()];
    return players;
}

Action passOf(const RuleSet& rules, const Match& match, int seat)
{
    std::vector<Action> legal;
    match.legalActions(seat, legal);
    const auto end = std::ranges::find_if(legal, [&](const Action& action) { return endsTurn(rules, match, action); });
    return end == legal.end() ? legal.front() : *end;
}

std::optional<Action> forcedPassOf(const RuleSet& rules, const Match& match, int seat)
{
    std::vector<Action> legal;
    if (!isRealTime(rules))
        match.legalActions(seat, legal);
    return legal.size() == 1 && endsTurn(rules, match, legal.front()) ? std::optional(legal.front()) : std::nullopt;
}

Message momentTitle(const RuleSet& rules, int round, int phase)
{
    const Message title = isRealTime(rules) ? Message() : rules.presenter().phaseTitle(phase);
    return title.empty() ? roundTitle(rules.scenario(), round) : Message::tr("Round %1 · %2").arg(round).arg(title);
}

Playback::Playback(std::shared_ptr<const RuleSet> rules, GameSetup setup)
    : m_rules(std::move(rules)), m_setup(std::move(setup)), m_match(m_rules->start(m_setup.seed, m_setup.picks))
{
    const auto seats = m_rules->seats();
    m_setup.players = playerOfEachSeat(*m_rules, std::move(m_setup.players));
    if (m_setup.script)
        checkScriptSeats(*m_setup.script, seats);
    for (std::size_t i = 0; i < seats.size(); ++i) {
        const int seat = seats[i].seat;
        m_agents[seat] =
            m_setup.script ? m_rules->makeScriptPlayer(*m_setup.script, seat) : makePlayer(seat, m_setup.players[i]);
    }
}

bool Playback::step(Stride stride)
{
    const int before = m_position;
    while (stepOnce() && !completes(stride, before)) {
    }
    return m_position > before;
}

bool Playback::completes(Stride stride, int from) const
{
    const Moment now = m_match->moment();
    if (stride == Stride::Round)
        return m_position > from && now.roundOver;
    const auto news = log().subspan(logEndAt(from));
    return !news.empty() && (stride == Stride::Action || now.roundOver || now.phase != news.front().phase);
}

bool Playback::stepBack(Stride stride)
{
    if (m_position == 0)
        return false;
    const auto past = log();
    if (stride == Stride::Round) {
        seek(endOfRound(roundAt(m_position) - 1));
    } else {
        const auto earlier = std::find_if(past.rbegin(), past.rend(), [&](const LogEntry& entry) {
            const LogEntry& last = past.back();
            return stride == Stride::Action ? entry.position != last.position
                                            : entry.round != last.round || entry.phase != last.phase;
        });
        seek(earlier == past.rend() ? 0 : earlier->position);
    }
    return true;
}

void Playback::followGiven(int lastRound)
{
    lastRound = std::min(lastRound, static_cast<int>(m_setup.given.size()));
    const auto goesOn = [&](Moment now) {
        return now.roundOver ? now.round < lastRound : now.seats == 0 || choiceIsGiven(nextSeat());
    };
    while (goesOn(m_match->moment()) && stepOnce()) {
    }
}

void Playback::seek(int position)
{
    position = std::clamp(position, 0, length());
    if (position < m_position)
        rewind(position);
    while (m_position < position)
        repeat(m_steps[m_position]);
}

/// To the start of that position's round, or a bookmark in it.
void Playback::rewind(int position)
{
    const bool fromBookmark = m_bookmark && m_bookmarkPosition <= position;
    m_match = fromBookmark ? m_bookmark->clone() : m_rules->start(m_setup.seed, m_setup.picks);
    m_position = fromBookmark ? m_bookmarkPosition : 0;
    for (const int roundStart = endOfRound(roundAt(position) - 1); m_position < roundStart;)
        repeat(m_steps[m_position]);
    m_bookmark = m_match->clone();
    m_bookmarkPosition = m_position;
}

int Playback::nextSeat() const
{
    const Moment now = m_match->moment();
    if (std::popcount(now.seats) <= 1)
        return now.firstSeat();
    // What is given comes first, so that a record can be followed without asking any player.
    // A resignation ends the game, so it follows the others' given actions, and no pass is made up before it.
    enum class Place { Given, Resigns, Passes, Bot, Person, Waits };
    const auto placeOf = [&](const SeatInfo& info) {
        if (!now.awaits(info.seat))
            return Place::Waits;
        if (!choiceIsGiven(info.seat))
            return needsPerson(info.seat) ? Place::Person : Place::Bot;
        const auto& given = m_setup.given[now.round - 1].actions;
        if (!given.contains(info.seat) || given.at(info.seat).empty())
            return Place::Passes;
        return given.at(info.seat).front() == m_rules->resignationOf(info.seat) ? Place::Resigns : Place::Given;
    };
    return std::ranges::min_element(m_rules->seats(), {}, placeOf)->seat;
}

std::optional<Message> Playback::play(const Action& action, bool goesOn)
{
    const Step step{.action = action, .chosenByPerson = true, .goesOn = goesOn};
    try {
        if (EventList refusal; !m_match->clone()->apply(action, &refusal))
            return m_rules->describe(refusal.events.back());
    } catch (const Error& error) {
        forgetFuture();
        m_halt = Halt{step, error.message()};
        return std::nullopt;
    }
    forgetFuture();
    record(step);
    return std::nullopt;
}

bool Playback::takeBack()
{
    const auto choice = lastChoice();
    if (choice) {
        seek(*choice);
        forgetFuture();
    }
    return choice.has_value();
}

void Playback::setPlayer(int seat, const std::string& player)
{
    const auto seats = m_rules->seats();
    m_agents.at(seat) = makePlayer(seat, player);
    m_setup.players[std::ranges::find(seats, seat, &SeatInfo::seat) - seats.begin()] = player;
    // Whether or not one has begun to think, so that the game does not hang on the moment.
    renewBots();
    forgetFuture();
}

int Playback::endOfRound(int round) const
{
    return static_cast<int>(std::ranges::upper_bound(m_steps, round, {}, &Step::round) - m_steps.begin());
}

Message Playback::status() const
{
    const Moment moment = m_match->moment();
    if (m_match->outcome().over())
        return m_rules->describe(m_match->outcome());
    if (halt() != nullptr)
        return isRealTime(*m_rules) ? Message::tr("Stopped at %1").arg(gameTimeText(moment.round))
                                    : Message::tr("Stopped in round %1").arg(moment.round);
    if (m_position == 0)
        return Message::tr("Setup");
    if (moment.roundOver && !isRealTime(*m_rules))
        return Message::tr("End of round %1").arg(moment.round);
    return momentTitle(*m_rules, moment.round, m_steps[m_position - 1].phase);
}

std::vector<LogEntry> Playback::logSeenBy(int seat) const
{
    std::vector<LogEntry> seen;
    std::ranges::copy_if(log(), std::back_inserter(seen),
                         [seat](const LogEntry& entry) { return entry.isSeenBy(seat); });
    return seen;
}

std::uint64_t Playback::gameHash() const
{
    Hasher hash;
    for (const Step& step : steps()) {
        if (step.endsRound)
            hash.add(step.hash);
    }
    return hash.value();
}

std::optional<int> Playback::lastChoice() const
{
    if (halt() != nullptr && halt()->step.chosenByPerson && !halt()->step.goesOn)
        return m_position;
    for (int position = m_position - 1; position >= 0; --position) {
        if (m_steps[position].chosenByPerson && !m_steps[position].goesOn)
            return position;
    }
    return std::nullopt;
}

std::unique_ptr<Agent> Playback::makePlayer(int seat, const std::string& player) const
{
    if (player == personPlayer)
        return nullptr;
    const std::uint64_t seed = botSeed(m_setup.seed, seat);
    return looksAhead(player) ? std::make_unique<Thinker>(m_rules, player, seed) : makeBot(*m_rules, player, seed);
}

bool Playback::needsPerson(int seat) const
{
    return seat != 0 && !m_agents.at(seat) && !choiceIsGiven(seat) && halt() == nullptr &&
           !forcedPassOf(*m_rules, *m_match, seat);
}

bool Playback::choiceIsGiven(int seat) const
{
    const int round = m_match->moment().round;
    if (seat == 0 || round > std::ssize(m_setup.given))
        return false;
    const GivenRound& given = m_setup.given[round - 1];
    return given.whole || (given.actions.contains(seat) && !given.actions.at(seat).empty());
}

Action Playback::takeGiven(int seat)
{
    auto& actions = m_setup.given[m_match->moment().round - 1].actions[seat];
    if (actions.empty())
        return passOf(*m_rules, *m_match, seat);
    const Action next = actions.front();
    actions.pop_front();
    return next;
}

bool Playback::stepOnce()
{
    if (m_position < length()) {
        repeat(m_steps[m_position]);
        return true;
    }
    if (m_halt)
        return false;
    const int seat = nextSeat();
    if (choiceIsGiven(seat))
        return record({.action = takeGiven(seat)});
    if (m_match->outcome().over() || needsPerson(seat))
        return false;
    return record({.action = askPlayers(seat)});
}

bool Playback::isReadyWithin(std::chrono::milliseconds patience)
{
    if (m_position < length() || m_halt || m_match->outcome().over())
        return true;
    const int seat = nextSeat();
    auto* const thinker = seat == 0 || choiceIsGiven(seat) ? nullptr : dynamic_cast<Thinker*>(m_agents.at(seat).get());
    m_thinking = thinker != nullptr;
    return !m_thinking || thinker->hasChosenWithin(patience, *m_match, seat);
}

std::optional<Action> Playback::askPlayers(int seat)
{
    std::optional<Action> action;
    for (auto agent = m_agents.begin(); agent != m_agents.end() && !action; ++agent)
        action = agent->second ? agent->second->overdue(*m_match) : std::nullopt;
    if (!action && seat != 0)
        action = m_agents.at(seat) ? m_agents.at(seat)->ask(*m_match, seat, m_match->moment())
                                   : passOf(*m_rules, *m_match, seat);
    return action;
}

void Playback::repeat(const Step& step)
{
    if (step.action)
        m_match->apply(*step.action, nullptr);
    else
        m_match->advance(nullptr);
    ++m_position;
}

bool Playback::record(Step step)
{
    m_thinking = false;
    step.phase = m_match->moment().phase;
    EventList news;
    try {
        if (step.action)
            step.refused = !m_match->apply(*step.action, &news);
        else
            m_match->advance(&news);
    } catch (const Error& error) {
        m_halt = Halt{step, error.message()};
        // The match was left in the middle of the step.
        rewind(length());
        seek(length());
        return false;
    }
    ++m_position;

    const Moment after = m_match->moment();
    for (const Event& event : news.events)
        m_log.push_back({m_position, after.round, step.phase, event, &m_rules->events()[event.type]});
    step.round = after.round;
    step.endsRound = after.roundOver;
    step.hash = after.roundOver ? m_match->hash() : 0;
    step.logEnd = m_log.size();
    m_steps.push_back(step);
    return true;
}

void Playback::forgetFuture()
{
    if (m_position < length() || m_thinking)
        renewBots();
    m_log.resize(logEndAt(m_position));
    m_steps.resize(m_position);
    m_setup.given.clear();
    m_halt.reset();
    if (m_bookmarkPosition > m_position)
        m_bookmark.reset();
}

void Playback::renewBots()
{
    m_thinking = false;
    if (m_setup.script)
        return;
    for (std::size_t index = 0; const SeatInfo& seat : m_rules->seats())
        m_agents[seat.seat] = makePlayer(seat.seat, m_setup.players[index++]);
}

} // namespace hexwright
