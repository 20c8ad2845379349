#include "render/letters.h"

#include <QFontMetrics>

#include <set>

namespace hexwright {
namespace {

/// It only steers how its neighbours are drawn.
bool isSteering(char32_t letter)
{
    const bool selectsVariant = (letter >= 0xFE00 && letter <= 0xFE0F) || (letter >= 0xE0100 && letter <= 0xE01EF);
    return selectsVariant || QChar::category(letter) == QChar::Other_Format;
}

bool isControl(char32_t letter)
{
    return QChar::category(letter) == QChar::Other_Control && letter != U'\n' && letter != U'\t';
}

QString standInFor(char32_t letter)
{
    QString plain = QString::fromUcs4(&letter, 1).normalized(QString::NormalizationForm_KC);
    if (lettersWithoutFont(plain).empty())
        return plain;
    return QStringLiteral("[U+%1]").arg(static_cast<uint>(letter), 4, 16, QChar(u'0')).toUpper();
}

} // namespace

std::u32string lettersWithoutFont(const QString& text, const QFont& font)
{
    std::set<char32_t> letters;
    for (const char32_t letter : text.toStdU32String()) {
        if (letter > U'~' && !isControl(letter) && !isSteering(letter) && !QChar::isSpace(letter))
            letters.insert(letter);
    }
    std::u32string missing;
    const QFontMetrics metrics(font);
    std::ranges::copy_if(letters, std::back_inserter(missing),
                         [&](char32_t letter) { return !metrics.inFontUcs4(letter); });
    return missing;
}

QString drawableText(const QString& text, const QFont& font)
{
    if (std::ranges::all_of(text, [](QChar letter) { return (letter >= u' ' && letter <= u'~') || letter == u'\n'; }))
        return text;
    const std::u32string missing = lettersWithoutFont(text, font);
    QString drawable;
    for (const char32_t letter : text.toStdU32String()) {
        if (std::ranges::binary_search(missing, letter))
            drawable += standInFor(letter);
        else if (!isControl(letter))
            drawable += QChar::fromUcs4(letter);
    }
    return drawable;
}

} // namespace hexwright
