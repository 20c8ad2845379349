#pragma once

#include "file_menu/file_actions.h"
#include "playback/play_controller.h"
#include "project/selection.h"

namespace hexwright {

class Seating;

/// Where the designer is, and the ways from there: the welcome page, the map, a game on it, the cards or the lab.
class Navigator : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(bool welcoming READ welcoming WRITE setWelcoming NOTIFY welcomingChanged)
    Q_PROPERTY(bool playing READ playing NOTIFY playingChanged)
    Q_PROPERTY(bool hasScenario READ hasScenario NOTIFY changed)
    Q_PROPERTY(bool editingMap READ editingMap NOTIFY changed)
    Q_PROPERTY(bool onMap READ onMap NOTIFY changed)
    Q_PROPERTY(bool onCards READ onCards NOTIFY changed)
    Q_PROPERTY(bool onDeck READ onDeck NOTIFY changed)
    Q_PROPERTY(bool inLab READ inLab NOTIFY changed)
    Q_PROPERTY(QString card READ card NOTIFY changed)

public:
    Navigator(Document& document, Selection& selection, FileActions& files, PlayController& play, Seating& seating);

    /// The welcome page covers the window, until anything happens to the project beneath it.
    [[nodiscard]] bool welcoming() const { return m_welcoming; }
    [[nodiscard]] bool playing() const { return m_play.active(); }
    [[nodiscard]] bool hasScenario() const { return m_document.hasScenario(); }
    [[nodiscard]] bool editingMap() const { return hasScenario() && onMap() && !playing(); }
    [[nodiscard]] bool onMap() const { return m_document.viewpoint().page == Viewpoint::Page::Map; }
    [[nodiscard]] bool onCards() const { return m_document.viewpoint().onCards(); }
    [[nodiscard]] bool onDeck() const { return m_document.viewpoint().page == Viewpoint::Page::Deck; }
    [[nodiscard]] bool inLab() const { return m_document.viewpoint().page == Viewpoint::Page::Lab; }
    [[nodiscard]] QString card() const { return QString::fromStdString(m_document.viewpoint().card); }

    void setWelcoming(bool welcoming);
    /// A scenario that cannot be played is reported, and editing goes on.
    Q_INVOKABLE void setPlaying(bool wanted);
    /// Shows the map for a game that is about to start. If the lab was on view, the game's end returns there.
    void makeWayForGame();
    /// The same for a game on another map, whose end returns to any page.
    void makeWayForDetour();
    // These two end a game.
    Q_INVOKABLE void showMap() { leaveGameFor(Viewpoint::Page::Map); }
    /// Ends a game where it was begun, unless that was the lab. Without a game, it shows the map.
    Q_INVOKABLE void resumeEditing();
    void showLab() { leaveGameFor(Viewpoint::Page::Lab); }
    /// On the map or, from the lab, there.
    Q_INVOKABLE void showScenario(const QString& name);
    Q_INVOKABLE void showDeck(const QString& name);
    /// The list of all cards, with this one chosen if there is such a card.
    Q_INVOKABLE void showCard(const QString& id);

signals:
    void changed();
    void welcomingChanged();
    void playingChanged();
    /// A game or the lab takes the pointer from the tools.
    void leftEditing();
    /// In place of a game on a layout that can be given rules.
    void rulesWanted();

private:
    void showPage(Viewpoint::Page page) { m_document.show({m_document.committedViewpoint().scenario, page}); }
    void leaveGameFor(Viewpoint::Page page);

    Document& m_document;
    Selection& m_selection;
    FileActions& m_files;
    PlayController& m_play;
    Seating& m_seating;
    bool m_welcoming = false;
    std::optional<Viewpoint> m_wayBack; ///< from the game on view
};

} // namespace hexwright
