#pragma once

#include "edit/patch.h"

namespace hexwright {

/// `stem`, or else the first of "stem 2", "stem 3" and so on that no layout is called.
std::string freeLayoutName(const Project& project, const std::string& stem);

/// Adds a copy of one of the project's layouts or of a shipped one. No card has it yet.
Patch copyLayout(std::string original, std::string name);

/// A kind that it is given is taken from the layout that had it.
Patch changeLayout(std::string name, Message title, std::function<void(CardLayout&)> change);

// The cards that name it follow: to its new name, or back to the layout of their kind.
Patch renameLayout(std::string name, std::string newName);
Patch deleteLayout(std::string name);

/// To the project's cards of these ids.
Patch giveLayout(std::string name, std::set<std::string> cards);

/// Its boxes keep their share of it.
void resizeLayout(CardLayout& layout, int width, int height);

} // namespace hexwright
