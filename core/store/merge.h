#pragma once

#include "base/error.h"
#include "model/project.h"

namespace hexwright {

/// What it means that both sides added a playtest with the same figures. In two copies of a project, each has taken it
/// from the same evening or table. In one file, both saw the other's earlier entries.
enum class AlikePlaytests { AreTwoGames, AreOneGame };

/// Joins two edits of `base`, down to a card's field or a hex. Where both changed one part, ours stands, and their
/// version of that scenario, card, deck, tile type or layout gets another name. A change outweighs a deletion. Each
/// such clash adds a notice. The playtests of both land.
Project mergeProjects(Project base, Project ours, Project theirs, Notices& notices,
                      AlikePlaytests alike = AlikePlaytests::AreTwoGames);

} // namespace hexwright
