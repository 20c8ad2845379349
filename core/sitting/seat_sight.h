#pragma once

#include "sitting/page_language.h"
#include "sitting/sitting_game.h"

namespace hexwright {

/// The position as one seat or a watcher may know it. What is sent of a match is made from this alone.
struct SeatSight {
    SeatSight(const SittingGame& game, int viewer, const PageLanguage& spoken)
        : rules(game.rules()), presenter(rules.presenter()), language(spoken), seat(viewer), step(game.stepOf(seat)),
          awaited(game.awaits(seat)), match(game.match().seenBy(seat)), board(match->view())
    {
        for (Token& token : board.tokens)
            token.id = isUnit(token.kind) ? game.shownIdOf(token.id) : token.id;
        std::ranges::sort(board.tokens, {}, [](const Token& token) {
            return std::tie(token.kind, token.at, token.id, token.seat, token.label);
        });
    }

    const RuleSet& rules;
    const Presenter& presenter;
    const PageLanguage& language;
    int seat;
    int step;
    bool awaited;
    std::unique_ptr<const Match> match;
    BoardView board;
};

/// To sort by. The rules may list units by their age, which a lot has decided.
inline auto shownOrderOf(const Action& action)
{
    return std::tuple(action.verb, action.by, action.at, action.card, action.extra);
}

} // namespace hexwright
