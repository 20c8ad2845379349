#pragma once

#include "model/project.h"

namespace hexwright {

/// The scenarios that are built into the programs, the one to show a newcomer first.
Project sampleProject();

} // namespace hexwright
