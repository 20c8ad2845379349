#include "window/editor_window.h"

#include "art/art_provider.h"
#include "window/window_memory.h"

#include <QQuickStyle>

// Qt's type registrar writes these.
void qml_register_types_Hexwright_Kit();
void qml_register_types_Hexwright_Document();
void qml_register_types_Hexwright_Board();
void qml_register_types_Hexwright_Features();
void qml_register_types_Hexwright_Window();

namespace hexwright {

/// Naming them makes the linker keep them, which would otherwise take a plugin for each floor.
extern const std::array qmlRegistrations{&qml_register_types_Hexwright_Kit, &qml_register_types_Hexwright_Document,
                                         &qml_register_types_Hexwright_Board, &qml_register_types_Hexwright_Features,
                                         &qml_register_types_Hexwright_Window};

EditorWindow::EditorWindow(FileChooser chooser) : m_workspace(std::move(chooser)) {}

QQuickWindow& EditorWindow::show()
{
    // The style can be set only once a process.
    [[maybe_unused]] static const bool styled = (QQuickStyle::setStyle(QStringLiteral("Fusion")), true);
    m_engine.addImportPath(QStringLiteral("qrc:/qt/qml"));
    m_engine.addImageProvider(ArtProvider::name, new ArtProvider);
    m_engine.addImageProvider(ArtProvider::slowName, new ArtProvider(ArtProvider::ForceAsynchronousImageLoading));
    m_engine.setInitialProperties({{QStringLiteral("workspace"), QVariant::fromValue(&m_workspace)}});
    m_engine.load(QUrl(QStringLiteral("qrc:/qt/qml/Hexwright/Window/Main.qml")));
    auto* window = qobject_cast<QQuickWindow*>(m_engine.rootObjects().value(0));
    if (window == nullptr)
        throw Error(Message::tr("the window could not be created; Qt's messages above name the cause"));
    new WindowMemory(*window,
                     *m_engine.singletonInstance<Preferences*>(qmlTypeId("Hexwright.Kit", 1, 0, "Preferences")));
    window->requestActivate();
    return *window;
}

} // namespace hexwright
