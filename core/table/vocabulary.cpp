#include "table/vocabulary.h"

#include "qtbase/text.h"

#include <QRegularExpression>

namespace hexwright {
namespace {

constexpr std::size_t longestKnownHeading = 200;

/// “# in deck” is "numberindeck", and “Length (rounds)” is "lengthrounds".
std::string wholeHeadingKey(std::string_view heading)
{
    static const QRegularExpression numberSign(R"(#(?!\s*\d))");
    static const QRegularExpression dropped(R"([^\p{L}\p{N}])");
    const QString composed = qstring(heading).normalized(QString::NormalizationForm_KC);
    return QString(composed).replace(numberSign, "number").remove(dropped).toLower().toStdString();
}

} // namespace

HeadingVocabulary::HeadingVocabulary(const TableKind& kind)
    : m_restPrefix(kind.fields.back().id + ':'), m_rest(kind.fields.size() - 1)
{
    int rank = 0;
    for (std::size_t field = 0; field < kind.fields.size(); ++field) {
        for (QString word : qstring(kind.fields[field].words).split(' ', Qt::SkipEmptyParts)) {
            const bool ambiguous = word.endsWith('?');
            m_meanings[word.remove('?').toStdString()].push_back({field, rank++, ambiguous});
        }
    }
    for (const QString& word : qstring(kind.ownDataWords).split(' '))
        m_ownDataWords.insert(word);
}

std::vector<HeadingMeaning> HeadingVocabulary::meaningsOf(std::string_view heading) const
{
    if (heading.starts_with(m_restPrefix))
        return {{m_rest}};
    if (heading.size() > longestKnownHeading)
        return {};
    if (const auto whole = m_meanings.find(wholeHeadingKey(heading)); whole != m_meanings.end())
        return whole->second;
    const auto found = m_meanings.find(headingKey(heading));
    if (found == m_meanings.end())
        return {};
    // “Text” counts before “Text (German)”.
    constexpr int afterAllOthers = 100'000;
    std::vector<HeadingMeaning> meanings = found->second;
    for (HeadingMeaning& meaning : meanings)
        meaning.rank += afterAllOthers;
    return meanings;
}

bool HeadingVocabulary::meansOwnData(std::string_view heading) const
{
    static const QRegularExpression between(R"([^\p{L}]+|(?<=\p{Ll})(?=\p{Lu}))");
    const QStringList words = qstring(heading.substr(0, longestKnownHeading)).split(between, Qt::SkipEmptyParts);
    return !words.empty() &&
           std::ranges::all_of(words, [&](const QString& word) { return m_ownDataWords.contains(word.toLower()); });
}

} // namespace hexwright
