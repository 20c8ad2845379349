#pragma once

#include "rules/gladius/bots/matrix_game.h"

namespace hexwright::gladius {

/// What a rival has chosen in past beats, by who could strike whom.
class Habits {
public:
    /// `before` is how things stood when the rival on `side` chose that.
    void note(const Ring& before, int side, Choice choice);

    struct Guess {
        Mix mix{};     ///< of the rival's plans; all have some weight
        int beats = 0; ///< like this one, on which it rests
    };
    [[nodiscard]] Guess guess(const Ring& ring, int side, const Plans& plans) const;

private:
    struct Record {
        std::array<int, allChoices.size()> possible{};
        std::array<int, allChoices.size()> chosen{};
        int beats = 0;
    };

    std::array<Record, 4> m_records;
};

/// How many of `plans` there are of each choice.
std::array<int, allChoices.size()> countsOf(const Plans& plans);

} // namespace hexwright::gladius
