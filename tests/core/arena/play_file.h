#pragma once

#include "table.h"

#include <QStringList>

#include <map>

namespace hexwright {

/// A small scripted game, and what must come of it. In a file of plays/, each begins with "# Its title", and has:
///
///   map ..#/.L            The rows of a TableSetup. Without it, one row of 7
///   pieces hero 0,0       Its pieces
///   with waves: [...]     Keys of the scenario. JSON needs no quotes in a play
///   hero is range: 2      Fields of a card or a tile type, over those of plays/common
///   hero has on: hit -> heal, amount: 1; say done
///                         An ability: its keys, and its effects. A holder's are named a, b, c
///   hero has flies        One that always gives that trait
///   1 1 attack 0,0 1,0    A line of the script
///   round 1: hero@0,0:20 | said done
///                         Facts at the end of that round. Several lines for one round are all that the seed may decide
struct Play {
    QString title;
    TableSetup setup;
    std::map<int, QStringList> rounds;
};

/// `common` holds the lines about cards and tile types that a play gets by mentioning them.
std::vector<Play> readPlays(const QString& text, const QString& common);

} // namespace hexwright
