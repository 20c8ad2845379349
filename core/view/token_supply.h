#pragma once

#include "base/error.h"
#include "view/board_view.h"

namespace hexwright {

struct TokenSort {
    Token front;
    Token back;
    int copies = 0;
    /// If it is a plain disc in place of a figure, what is written on it. Each side shows its token's troops, emblem,
    /// status, counter or label, or else a cross.
    Message marker;
    Message markerOfBack; ///< where that differs
};

/// The tokens for a game at a table: what is set up, what waves and effects bring, and what its rules add.
class TokenSupply {
public:
    /// `scenario` must outlive it.
    explicit TokenSupply(const Scenario& scenario);

    [[nodiscard]] std::vector<TokenSort> sorts(Notices& notices) const;

    /// Null for an id that the scenario lacks.
    [[nodiscard]] const Card* cardCalled(const std::string& id) const;
    void addFigure(const std::string& id, int seat, std::int64_t count);

    using Sort = std::tuple<TokenKind, int, std::string>; ///< a kind, a seat and a card
    std::map<Sort, std::int64_t> copies;
    std::vector<TokenSort> markers;

private:
    void addPiece(const Piece& piece);
    void addEffect(const Effect& effect);

    const Scenario& m_scenario;
    std::map<std::string_view, int> m_index;
    /// Those of `copies` that have pictures of their own.
    std::map<Sort, std::vector<Picture>> m_portraits;
    /// Figures without a card, which are sorted by their emblems.
    std::map<Sort, Token> m_plainFigures;
};

} // namespace hexwright
