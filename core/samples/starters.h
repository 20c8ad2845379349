#pragma once

#include "model/project.h"

#include <span>

namespace hexwright {

/// A small playable scenario of one kind of game, to build on.
struct Starter {
    std::string_view id; ///< on the command line, and in the name of its file
    Message title;
    Message players;
    Message pitch;

    [[nodiscard]] Scenario scenario() const;
};

/// The one to show a newcomer first.
std::span<const Starter> allStarters();

/// Throws an Error that lists those there are.
const Starter& starterNamed(std::string_view id);

} // namespace hexwright
