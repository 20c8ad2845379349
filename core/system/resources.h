#pragma once

namespace hexwright {

/// Of the calling thread alone, and for good. On Linux it is by so many steps of `nice`.
void lowerThreadPriority(int steps);

/// Raises the process's limit on open files and sockets to this, as far as the system lets it.
void allowOpenFiles(int count);

} // namespace hexwright
