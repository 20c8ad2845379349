#include "formats/art/art_names.h"

#include "model/terrain.h"
#include "qtbase/text.h"

#include <QRegularExpression>

namespace hexwright {
namespace {

/// In lower case. A capital letter or a number begins a word too.
QStringList wordsOfArtName(QString name)
{
    static const QRegularExpression sizes(QStringLiteral(R"(@\dx|\d+x\d+)"));
    static const QRegularExpression gaps(
        QStringLiteral(R"([^\p{L}\p{M}\p{N}]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\p{N})|(?<=\p{N})(?=\p{L}))"));
    QStringList words = name.remove(sizes).normalized(QString::NormalizationForm_C).split(gaps, Qt::SkipEmptyParts);
    for (QString& word : words)
        word = word.toLower();
    return words;
}

bool isAmong(const QString& word, const char* words)
{
    return QString::fromLatin1(words).split(u' ').contains(word);
}

/// A role, and words for it with the most typical first.
constexpr auto wordsOfRoles = std::to_array<std::pair<const char*, const char*>>({
    {"generic", "generic grass grassland plain meadow ground floor field dirt earth sand desert snow"},
    {"difficult", "difficult rough hill swamp marsh mud bog rubble jungle"},
    {"wall", "wall mountain cliff rock boulder"},
    {"trap", "trap spike pit"},
    {"concealed", "concealed hidden fog mist mystery cave ruin"},
    {"loot", "loot chest treasure gold gem crystal"},
    {"nexus", "nexus shrine altar temple tower castle"},
    {"water", "water sea ocean lake river"},
    {"forest", "forest wood"},
    {"lava", "lava magma"},
    {"road", "road path"},
    {"decoration", "decoration decor deco prop overlay"},
});

std::optional<RoleGuess> roleOfWord(const QString& word)
{
    for (const auto& [role, list] : wordsOfRoles) {
        const QStringList words = QString::fromLatin1(list).split(u' ');
        const qsizetype rank = std::max(words.indexOf(word), word.endsWith(u's') ? words.indexOf(word.chopped(1)) : -1);
        if (rank >= 0)
            return RoleGuess{role, static_cast<int>(rank)};
    }
    for (const TerrainSpec& terrain : terrainSpecs()) {
        if (translated(terrain.title).toLower() == word)
            return RoleGuess{std::string(terrain.id)};
    }
    return std::nullopt;
}

} // namespace

ArtName readArtName(const QString& name)
{
    QStringList words = wordsOfArtName(name);
    const auto edge = std::ranges::find_if(
        words, [](const QString& word) { return isAmong(word, "edge edges border borders transition"); });
    const qsizetype before = edge - words.begin();
    const bool isEdge = before > 0 && before < words.size();
    if (isEdge)
        words.resize(before);
    const auto onlyCounts = [](const QString& word) {
        return word.front().isDigit() || (word.size() == 1 && word.front() <= u'z') ||
               isAmong(word, "var variant alt tile hex");
    };
    while (!words.isEmpty() && onlyCounts(words.back()))
        words.removeLast();
    while (!words.isEmpty() &&
           (words.front().front().isDigit() || isAmong(words.front(), "hex tile tiles terrain sprite img image")))
        words.removeFirst();
    const QString type = words.join(u' ');
    return {type.left(1).toUpper() + type.mid(1), isEdge};
}

std::optional<RoleGuess> guessRole(const QString& type)
{
    constexpr int perOtherWord = 100;
    const QStringList words = wordsOfArtName(type);
    for (auto word = words.rbegin(); word != words.rend(); ++word) {
        if (std::optional<RoleGuess> guess = roleOfWord(*word)) {
            guess->rank += perOtherWord * static_cast<int>(words.size() - 1);
            return guess;
        }
    }
    return std::nullopt;
}

} // namespace hexwright
