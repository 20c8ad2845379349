#include "canvas/animation.h"

#include <map>
#include <set>

namespace hexwright {
namespace {

using TokenIdentity = std::tuple<TokenKind, int, Cell>;

TokenIdentity identityOf(const Token& token)
{
    // An egg is still itself when it has hatched.
    return isUnit(token.kind) ? TokenIdentity(TokenKind::Egg, token.id, {}) : TokenIdentity(token.kind, 0, token.at);
}

void addPoses(std::map<TokenIdentity, Motion>& motions, std::vector<Token>& tokens, std::optional<Pose> Motion::* side)
{
    sortIntoStacks(tokens);
    for (const Token& token : tokens) {
        const auto stack = stackAt(tokens, token.at);
        motions[identityOf(token)].*side =
            Pose{token, placeInStack(stack, &token - stack.data()), &token == &stack.back()};
    }
}

void followCues(Motion& motion, const Cues& cues)
{
    const Token& first = motion.before ? motion.before->token : motion.after->token;
    const Cell end = motion.last().token.at;
    motion.path = first.at == end ? std::vector{end} : std::vector{first.at, end};
    motion.invokes = (isUnit(first.kind) || first.kind == TokenKind::Breeder) &&
                     std::ranges::any_of(cues.invocations, [&](Cell cell) { return cell == first.at || cell == end; });
    if (!motion.before || !isUnit(first.kind))
        return;
    for (const std::vector<Cell>& walk : cues.walks) {
        if (walk.front() == first.at && (!motion.after || walk.back() == end))
            motion.path = walk;
    }
    for (const auto& [from, at] : cues.blows) {
        if (from == first.at)
            motion.strikes = at;
    }
}

int millisecondsOf(const Motion& motion)
{
    if (motion.turnsOver() || motion.invokes)
        return 480;
    const int walking = 170 * static_cast<int>(motion.path.size() - 1);
    if (!motion.before || !motion.after)
        return std::max(walking, 340);
    Token same = motion.before->token;
    same.at = motion.after->token.at;
    same.active = motion.after->token.active;
    return std::max(walking, motion.strikes || same != motion.after->token ? 240 : 0);
}

} // namespace

bool Motion::turnsOver() const
{
    const auto face = [](const Token& token) { return std::tie(token.flipped, token.kind, token.card, token.downed); };
    return before && after && face(before->token) != face(after->token);
}

std::optional<Beat> beatBetween(std::vector<Token> before, std::vector<Token> after, const Cues& cues)
{
    std::map<TokenIdentity, Motion> motions;
    addPoses(motions, before, &Motion::before);
    addPoses(motions, after, &Motion::after);

    Beat beat;
    std::set<Cell> stirred;
    for (auto& [identity, motion] : motions) {
        followCues(motion, cues);
        if (const int time = millisecondsOf(motion); time > 0) {
            beat.milliseconds = std::max(beat.milliseconds, time);
            stirred.insert({motion.path.front(), motion.path.back()});
        }
    }
    if (stirred.empty())
        return std::nullopt;

    // The other tokens of a cell make room, or take it back.
    for (auto& [identity, motion] : motions) {
        if (stirred.contains(motion.path.front()))
            beat.motions.push_back(std::move(motion));
    }
    std::erase_if(after, [&](const Token& token) { return stirred.contains(token.at); });
    beat.still = std::move(after);
    std::ranges::sort(beat.motions, {}, [](const Motion& motion) {
        const Token& token = motion.last().token;
        return std::tuple(motion.path.size() > 1 || motion.strikes, token.kind, token.id, token.at);
    });
    return beat;
}

} // namespace hexwright
