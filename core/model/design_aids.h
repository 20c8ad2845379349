#pragma once

namespace hexwright {

/// False in the web engine, which only plays what its export has checked. A GameType then names none of its checks,
/// trials or spare tokens, so that the engine needs none of the code that edits. See cmake/WebEngine.cmake.
#ifdef __EMSCRIPTEN__
constexpr bool withDesignAids = false;
#else
constexpr bool withDesignAids = true;
#endif

} // namespace hexwright
