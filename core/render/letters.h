#pragma once

#include <QFont>
#include <QString>

namespace hexwright {

/// The letters of `text` that no installed font has, each once and in the order of their numbers.
std::u32string lettersWithoutFont(const QString& text, const QFont& font = {});

/// Without anything that would be drawn as a box: such a letter becomes its plain form, or else its number, as
/// [U+6F22].
QString drawableText(const QString& text, const QFont& font = {});

} // namespace hexwright
