#pragma once

#include "table/columns.h"

#include <set>

namespace hexwright {

struct HeadingMeaning {
    std::size_t field = 0;  ///< its place in TableKind::fields
    int rank = 0;           ///< of several columns for one field, the lowest has it
    bool ambiguous = false; ///< the word could also mean something else
};

/// What the headings of one kind of table mean.
class HeadingVocabulary {
public:
    explicit HeadingVocabulary(const TableKind& kind);

    /// In the order of the fields. A remark in brackets counts only where it is part of a known word.
    [[nodiscard]] std::vector<HeadingMeaning> meaningsOf(std::string_view heading) const;
    /// Each of its words is known to mean no field. One is not enough: “Faction” is none, but “Winning faction” may be.
    [[nodiscard]] bool meansOwnData(std::string_view heading) const;

private:
    std::map<std::string, std::vector<HeadingMeaning>> m_meanings;
    std::set<QString> m_ownDataWords;
    std::string m_restPrefix;
    std::size_t m_rest;
};

} // namespace hexwright
