#pragma once

#include "model/project.h"

namespace hexwright {

// The one list of what carries a picture, for the files that keep each picture once and apart from its users.

/// By their keys, which point into them.
using Pictures = std::map<std::string_view, Picture>;

Pictures picturesOf(const Scenario& scenario);
Pictures picturesOf(const Project& project);

/// Gives the picture that a key stands for, or throws an Error.
using FindPicture = std::function<Picture(std::string_view key)>;

/// Replaces each picture by what `find` gives for its key.
void replacePictures(Scenario& scenario, const FindPicture& find);
void replacePictures(Project& project, const FindPicture& find);

} // namespace hexwright
