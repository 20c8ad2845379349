#pragma once

#include <QString>

#include <optional>

namespace hexwright {

/// What a picture's name says of it.
struct ArtName {
    QString type; ///< "Grass" for grass-1, grass_02 and hexGrass3. Empty if the name only numbers it
    bool edge = false;
};

/// `name` has no folder and no extension.
ArtName readArtName(const QString& name);

struct RoleGuess {
    std::string role; ///< see edit/art_plan.h
    int rank = 0;     ///< the lower, the more typical of that role
};

/// By the last of its words that is a built-in type or a common word for one.
std::optional<RoleGuess> guessRole(const QString& type);

} // namespace hexwright
