#pragma once

#include "model/card_fields.h"

namespace hexwright {

/// The built-in ones, and then those of each rule set.
std::span<const AnyKind> allCardKinds();
/// In any letter case.
std::optional<AnyKind> findCardKind(std::string_view name);

} // namespace hexwright
