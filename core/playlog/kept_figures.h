#pragma once

#include <QString>

namespace hexwright {

/// Hands balance::allKnownFigures() on from one run of a program to the next, through a file of that name in the user's
/// cache. A file that is missing, damaged or of another build only costs the games again.
class KeptFigures {
public:
    explicit KeptFigures(const QString& name);
    ~KeptFigures();
    KeptFigures(const KeptFigures&) = delete;
    KeptFigures& operator=(const KeptFigures&) = delete;

private:
    QString m_path;
    std::string m_newestRead; ///< its key
};

} // namespace hexwright
