#pragma once

namespace hexwright {

struct GameType;

/// Which rules a scenario is played by: a handle to their declaration. See model/game_type.h.
class Rules {
public:
    /// A layout, which cannot be played.
    Rules();
    /// `type` must outlive every copy of the handle.
    explicit Rules(const GameType& type) : m_type(&type) {}

    const GameType* operator->() const { return m_type; }
    bool operator==(const Rules&) const = default;

private:
    const GameType* m_type;
};

} // namespace hexwright
