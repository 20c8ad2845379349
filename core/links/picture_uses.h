#pragma once

#include "model/project.h"

namespace hexwright {

// The one list of what carries a picture, a font or another file, for all that keeps each once and apart from its
// users.

/// By their keys, which point into them. Each has the usual framing.
using Pictures = std::map<std::string_view, Picture>;
using Assets = std::map<std::string_view, Asset>;

Pictures picturesOf(const Scenario& scenario);
Pictures picturesOf(const Project& project);

/// The pictures, and the files of layouts and sources.
Assets assetsOf(const Scenario& scenario);
Assets assetsOf(const Project& project);

/// Gives the asset that a key stands for, or throws an Error.
using FindAsset = std::function<Asset(std::string_view key)>;

/// Replaces each asset by what `find` gives for its key. A picture keeps its framing.
void replaceAssets(Scenario& scenario, const FindAsset& find);
void replaceAssets(Project& project, const FindAsset& find);

} // namespace hexwright
