#include "playback/glide.h"

#include <cmath>

namespace hexwright {
namespace {

const Token* sameUnitAmong(const std::vector<Token>& tokens, const Token& unit)
{
    const auto same =
        std::ranges::find_if(tokens, [&](const Token& token) { return token.id == unit.id && isUnit(token.kind); });
    return same == tokens.end() || !isUnit(unit.kind) ? nullptr : &*same;
}

} // namespace

void Glide::follow(const std::vector<Token>& tokens, Cues cues, int milliseconds)
{
    const auto state = [](const Token& token) { return std::tie(token.id, token.at, token.hp); };
    if (std::ranges::equal(tokens, m_after, {}, state, state))
        return;
    m_before = std::exchange(m_after, tokens);
    m_cues = std::move(cues);
    m_milliseconds = milliseconds;
    m_clock.start();
}

Animation Glide::restOf(const std::vector<Token>& tokens) const
{
    if (!underWay())
        return {};
    std::vector<Token> before = m_before;
    for (Token& token : before) {
        if (const Token* now = sameUnitAmong(tokens, token))
            token.active = now->active;
    }
    std::optional<Beat> beat = beatBetween(std::move(before), tokens, m_cues);
    if (!beat)
        return {};
    beat->milliseconds = m_milliseconds;
    return {{std::move(*beat)}, m_milliseconds, static_cast<int>(m_clock.elapsed())};
}

Point Glide::placeOf(Tiling tiling, const Token& unit) const
{
    const Point to = centreOf(tiling, unit.at);
    const Token* before = underWay() ? sameUnitAmong(m_before, unit) : nullptr;
    if (before == nullptr)
        return to;
    const Point from = centreOf(tiling, before->at);
    const double share = static_cast<double>(m_clock.elapsed()) / m_milliseconds;
    return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
}

} // namespace hexwright
