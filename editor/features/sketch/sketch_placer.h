#pragma once

#include "file_menu/file_actions.h"

#include <QRectF>

namespace hexwright {

/// Chooses, places and removes the sketch of the scenario on view.
class SketchPlacer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(bool present READ present NOTIFY changed)
    Q_PROPERTY(bool placing READ placing WRITE setPlacing NOTIFY changed)
    Q_PROPERTY(QRectF frame READ frame NOTIFY changed)
    Q_PROPERTY(int opacity READ opacity NOTIFY changed)

public:
    SketchPlacer(Document& document, FileActions& files);

    [[nodiscard]] bool present() const { return !sketch().picture.empty(); }
    /// Whether a drag on the sketch moves it, in place of using the tool.
    [[nodiscard]] bool placing() const;
    void setPlacing(bool placing);
    /// In board units.
    [[nodiscard]] QRectF frame() const;
    [[nodiscard]] int opacity() const { return sketch().opacity; }

    /// Asks for a picture, and lays it over the map.
    Q_INVOKABLE void choose();
    Q_INVOKABLE void remove();
    /// Changes while it is held are one undo step.
    Q_INVOKABLE void hold(bool held);
    Q_INVOKABLE void moveBy(double right, double down);
    /// Keeps its shape and its top left corner.
    Q_INVOKABLE void widenBy(double units);
    Q_INVOKABLE void fadeTo(int opacity);

signals:
    void changed();

private:
    [[nodiscard]] const Sketch& sketch() const { return m_document.scenario().sketch; }
    void lay(const Picture& picture);
    bool change(const Message& title, const Sketch& wanted);

    Document& m_document;
    FileActions& m_files;
    bool m_placing = false;
};

} // namespace hexwright
