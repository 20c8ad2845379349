#include "editor/support/editor_fixture.h"

#include "canvas/board_canvas.h"
#include "preferences/preferences.h"

#include <QRegularExpression>

namespace hexwright {
namespace {

QQuickItem* findVisible(QQuickItem& root, const QString& name)
{
    if (!root.isVisible())
        return nullptr;
    if (root.objectName() == name)
        return &root;
    for (QQuickItem* child : root.childItems()) {
        if (QQuickItem* found = findVisible(*child, name))
            return found;
    }
    return nullptr;
}

void scrollIntoView(QQuickItem& item)
{
    for (QQuickItem* view = item.parentItem(); view != nullptr; view = view->parentItem()) {
        if (!view->inherits("QQuickFlickable"))
            continue;
        const QRectF box = item.mapRectToItem(view, QRectF({}, item.size()));
        const double by = std::min(box.top(), std::max(0.0, box.bottom() - view->height()));
        view->setProperty("contentY", view->property("contentY").toDouble() + by);
    }
}

} // namespace

EditorFixture::EditorFixture(const QString& preferences)
    : m_editor(standIn(preferences.isEmpty() ? m_folder.path() : preferences))
{
    // Qt's offscreen platform remarks on window requests that it has no use for.
    QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
    workspace().files.loadSamples();
    m_window = &m_editor.show();
    if (!QTest::qWaitForWindowActive(m_window))
        QTest::qFail("The window did not become active", __FILE__, __LINE__);
    settle();
}

FileChooser EditorFixture::standIn(const QString& preferences)
{
    Preferences::keepIn(preferences);
    // Its games would slow every test down.
    Preferences().setValue("layout/meterShown", false);
    Preferences().setValue("view/pressure", false);
    return [this](const FileRequest& /*request*/, const auto& answer) { answer(std::exchange(m_choice, {})); };
}

EditorFixture::~EditorFixture()
{
#ifdef HEXWRIGHT_SANITIZED
    // A job that the end of the test cancels would hide what it does later.
    Job::waitForAll();
#endif
    if (!QTest::currentTestFailed())
        return;
    const QString picture =
        QStringLiteral(HEXWRIGHT_BUILD_DIR "/tests/failed-%1.png").arg(QTest::currentTestFunction());
    if (m_window->grabWindow().save(picture))
        qInfo("The window is pictured in %s", qPrintable(picture));
}

void EditorFixture::saveAs(const QString& path)
{
    willChoose(path);
    press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
}

void EditorFixture::open(const QString& path)
{
    willChoose(path);
    press(Qt::CTRL | Qt::Key_O);
}

QQuickItem* EditorFixture::find(const QString& name)
{
    return findVisible(*m_window->contentItem(), name);
}

QString EditorFixture::textOf(const QString& name)
{
    const QQuickItem* item = find(name);
    return item == nullptr ? QString() : item->property("text").toString();
}

QString EditorFixture::takeReport()
{
    if (find("closeReport") == nullptr)
        return {};
    const QString text = m_window->findChild<QObject*>("reportDialog")->property("text").toString();
    click("closeReport");
    return text;
}

void EditorFixture::scrollToEndOf(const QString& list)
{
    settle();
    QVERIFY(QMetaObject::invokeMethod(find(list), "positionViewAtEnd"));
    settle();
}

void EditorFixture::click(const QString& name)
{
    QQuickItem* item = find(name);
    QVERIFY2(item != nullptr, qPrintable("Nothing visible is called " + name));
    scrollIntoView(*item);
    // Near the left end, where a check box has its box and a number field no buttons.
    const QPointF inside(std::min(item->width() / 2, 10.0), item->height() / 2);
    QTest::mouseClick(m_window, Qt::LeftButton, {}, item->mapToScene(inside).toPoint());
    settle();
}

void EditorFixture::clickCell(Cell cell)
{
    drag(cell, cell);
}

void EditorFixture::hover(Cell cell)
{
    QTest::mouseMove(m_window, pointOf(cell));
}

void EditorFixture::drag(Cell from, Cell to)
{
    hover(from);
    QTest::mousePress(m_window, Qt::LeftButton, {}, pointOf(from));
    hover(to);
    QTest::mouseRelease(m_window, Qt::LeftButton, {}, pointOf(to));
    settle();
}

void EditorFixture::press(QKeyCombination keys)
{
    QTest::keyClick(m_window, keys.key(), keys.keyboardModifiers());
    settle();
}

void EditorFixture::typeKeys(const QString& text)
{
    for (const QChar letter : text)
        QTest::keyClick(m_window, letter.toLatin1());
    settle();
}

void EditorFixture::useMenu(Qt::Key mnemonic, const QStringList& entries)
{
    press(Qt::ALT | mnemonic);
    for (const QString& entry : entries)
        click(entry);
}

void EditorFixture::type(const QString& field, const QString& text)
{
    click("field." + field);
    press(Qt::CTRL | Qt::Key_A);
    for (const QChar letter : text)
        QTest::keyClick(m_window, letter.toLatin1());
}

void EditorFixture::enter(const QString& field, const QString& text)
{
    type(field, text);
    press(Qt::Key_Return);
}

void EditorFixture::choose(const QString& field, const QString& choice)
{
    click("field." + field);
    const bool namesPlayer = field.startsWith("player.") || field == "opponent";
    click("choice." + (namesPlayer ? Seating::titleOf(choice) : choice));
}

void EditorFixture::settle()
{
    workspace().wait();
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    // Drawing a frame lays out whatever is waiting for it.
    if (m_window->isVisible())
        m_window->grabWindow();
}

QPoint EditorFixture::pointOf(Cell cell)
{
    const auto* canvas = m_window->findChild<BoardCanvas*>("canvas");
    return canvas->mapToScene(canvas->positionOf(cell)).toPoint();
}

} // namespace hexwright
