#pragma once

#include "base/error.h"
#include "sentences/glossary.h"

#include <QImage>

namespace hexwright {

/// A sheet has at most 10 × 7 slots, and the last is for what other players see of a card in a hand.
constexpr std::size_t cardsOnASheet = 69;

/// The columns and rows of a sheet with so many cards.
QSize sheetGrid(std::size_t cards);

QImage cardBackImage(const QString& title);
QImage cardSheetImage(std::span<const Card* const> cards, const Glossary& glossary, const QImage& hiddenFace,
                      Notices& notices);

} // namespace hexwright
