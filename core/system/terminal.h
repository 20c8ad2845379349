#pragma once

namespace hexwright {

bool standardErrorIsTerminal();

} // namespace hexwright
