#pragma once

#include "formats/print/card_piles.h"
#include "sentences/glossary.h"

#include <QRectF>
#include <QString>

#include <set>

class QPainter;

namespace hexwright {

/// A card as one deck has it.
struct PrintedCard {
    const Card* card = nullptr;
    const CardLayout* layout = nullptr;
    QString deck;
    const CardLayout* back = nullptr;
};

PrintedCard printedIn(const Card& card, const CardPile& pile, const Scenario& scenario);

// A card is turned if `target` lies the other way: its face to the right, and its back to the left, so that both have
// their tops at the same edge of the paper. The bleed is in millimetres.

/// Names each card once, if players could not read all of it.
class FacePainter {
public:
    /// Both must outlive it.
    FacePainter(const Scenario& scenario, Notices& notices);

    void paint(QPainter& painter, const PrintedCard& face, const QRectF& target, double bleed);

private:
    const Scenario& m_scenario;
    Notices& m_notices;
    Glossary m_glossary;
    std::set<const Card*> m_judged;
};

void paintBackIn(QPainter& painter, const PrintedCard& face, const QRectF& target, double bleed);

} // namespace hexwright
