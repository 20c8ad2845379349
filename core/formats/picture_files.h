#pragma once

#include "formats/format.h"

namespace hexwright {

/// "STEM_KEY.png" or ".jpg". Empty for no picture.
std::string pictureFileName(const WriteRequest& request, const Picture& picture);

/// The pictures of the scenario's tile types, pieces and cards, each once and as the designer gave it.
std::vector<NamedBytes> pictureFiles(const WriteRequest& request);

/// What a game engine is not given of how the scenario looks.
Notices picturesLeftOut(const Scenario& scenario);

} // namespace hexwright
