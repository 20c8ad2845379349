#pragma once

#include "navigation/navigator.h"

namespace hexwright {

/// "Try it": a card or a tile type in a small ring, played by hand. The project stays as it is.
class Trials : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(bool canTryCard READ canTryCard NOTIFY changed)

public:
    /// `showsOwnCard` tells whether the card on view is the scenario's own version of it.
    Trials(Document& document, FileActions& files, Navigator& navigator, PlayController& play,
           std::function<bool()> showsOwnCard);

    void tryCard(const Card& card);
    void tryTileType(const TileType& type);
    [[nodiscard]] bool canTryCard() const;
    Q_INVOKABLE void tryCardOnView();
    Q_INVOKABLE void startOver();

    /// Empty unless a trial is on view.
    [[nodiscard]] QString title() const;

signals:
    void changed();

private:
    void open(TrialSubject subject, const Card* version);

    Document& m_document;
    FileActions& m_files;
    Navigator& m_navigator;
    PlayController& m_play;
    std::function<bool()> m_showsOwnCard;
    std::shared_ptr<const RuleSet> m_ring; ///< the last one
};

} // namespace hexwright
