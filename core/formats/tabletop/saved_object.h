#pragma once

#include "formats/format.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonObject>

namespace hexwright {

extern const OptionSpec baseUrlOption;

/// On the table, in the game's units of about an inch: x to the right, and z away from the player.
struct TablePlace {
    double x = 0;
    double z = 0;
    double height = 0; ///< above where it would lie on the table
    bool faceDown = false;
    double scale = 1;
};

/// The middle of one of `count` things that stand in rows, each centred on x = 0. The first row is at `z`.
TablePlace placeInRows(int index, int count, double z, QSizeF step);

/// Gathers the objects of a save file, and the pictures that they name.
class SavedObject {
public:
    SavedObject(const WriteRequest& request, Notices& notices);

    /// The game reads [b] as BBCode, {en} as a language and <b> as rich text.
    QString plain(QString text);
    /// Returns its URL.
    QString addImage(const QString& part, QImage image);

    /// It is turned by 180°, which shows a picture upright to the player.
    QJsonObject object(const QString& kind, const QString& name, const TablePlace& place);
    enum class TileShape { Box = 0, Circle = 2 };
    /// At a scale of 1 it is 2 units deep, and as wide as its picture's shape makes it.
    QJsonObject tile(TileShape shape, const QString& name, const TablePlace& place, const QString& topUrl,
                     const QString& bottomUrl = {});

    void add(const QJsonObject& object) { m_objects << object; }
    /// It is the first in the file, so that it is there when the others land on it.
    void addUnderAll(const QJsonObject& object) { m_objects.prepend(object); }
    void addNotebookTab(const QString& title, const QString& body);
    /// A number for each sheet of cards.
    int nextSheet() { return ++m_sheets; }

    std::vector<NamedBytes> finish();

    static constexpr double tileThickness = 0.1;

private:
    const WriteRequest& m_request;
    Notices& m_notices;
    QString m_base;
    QString m_prefix; ///< of the pictures' names
    std::vector<NamedBytes> m_files;
    QJsonArray m_objects;
    QJsonObject m_notebook;
    int m_made = 0;
    int m_sheets = 0;
    bool m_bracketsChanged = false;
};

} // namespace hexwright
