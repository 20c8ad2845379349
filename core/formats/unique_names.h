#pragma once

#include <QHash>
#include <QString>

namespace hexwright {

/// Makes names that a game engine takes for a row or a node: only letters, digits, _ and -, and never the same twice,
/// whatever the letter case.
class UniqueNames {
public:
    /// `wanted` itself, if it is such a name and is still free.
    std::string take(std::string_view wanted);

    /// `wanted`, with _ for what a name cannot hold.
    static std::string plain(std::string_view wanted);

private:
    QHash<QString, int> m_lastNumber; ///< by the folded name
};

} // namespace hexwright
