#pragma once

#include <string>

namespace hexwright::cli {

/// Hands balance::knownLengths() on from one command to the next, through a file in the user's cache. A file that is
/// missing, damaged or of another build only costs the games again.
class KeptLengths {
public:
    KeptLengths();
    ~KeptLengths();
    KeptLengths(const KeptLengths&) = delete;
    KeptLengths& operator=(const KeptLengths&) = delete;

private:
    std::string m_newestRead; ///< its key
};

} // namespace hexwright::cli
