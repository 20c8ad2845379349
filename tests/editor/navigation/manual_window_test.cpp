#include "editor/support/editor_fixture.h"
#include "manual_window.h"
#include "support/scratch.h"

#include <QScrollBar>
#include <QSignalSpy>
#include <QTextBlock>

namespace hexwright {

class ManualWindowTest : public QObject {
    Q_OBJECT

    static QList<QTextCharFormat> formatsIn(const QTextDocument& page)
    {
        QList<QTextCharFormat> formats;
        for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
            for (const QTextLayout::FormatRange& range : block.textFormats())
                formats.append(range.format);
        }
        return formats;
    }

private slots:
    void f1AsksForIt()
    {
        EditorFixture editor;
        const QSignalSpy wanted(&editor.workspace(), &Workspace::manualWanted);
        editor.press(Qt::Key_F1);
        QCOMPARE(wanted.size(), 1);
    }

    void everyPageIsReachedAndEveryLinkLeadsSomewhere()
    {
        ManualPage page;
        QList<QUrl> pages{QUrl("qrc:/manual/README.md")};
        QSet<QUrl> links;
        QSet<QUrl> anchors;
        for (qsizetype i = 0; i < pages.size(); ++i) {
            const QUrl url = pages[i];
            page.setSource(url);
            for (const QTextCharFormat& format : formatsIn(*page.document())) {
                for (const QString& name : format.anchorNames())
                    anchors.insert(url.resolved(QUrl('#' + name)));
                const QUrl link =
                    url.resolved(format.isImageFormat() ? format.toImageFormat().name() : format.anchorHref());
                if (link.scheme() != "qrc")
                    continue;
                QVERIFY2(QFile::exists(':' + link.path()), qPrintable(url.path() + " links to " + link.path()));
                if (link.hasFragment())
                    links.insert(link);
                if (link.path().endsWith(".md") && !pages.contains(link.adjusted(QUrl::RemoveFragment)))
                    pages.append(link.adjusted(QUrl::RemoveFragment));
            }
        }
        QCOMPARE((links - anchors).values(), QList<QUrl>());
        QCOMPARE(pages.size(), QDir(sourcePath("docs")).entryList({"*.md"}).size() + 3);
    }

    void aSearchShowsThePagesThatHaveTheWords()
    {
        ManualWindow manual;
        manual.present();
        auto* page = manual.findChild<QTextBrowser*>();
        QTest::keyClicks(manual.findChild<QLineEdit*>(), "proof-number");
        QCOMPARE(page->source().fileName(), "solving.md");
        QCOMPARE(page->textCursor().selectedText(), "proof-number");

        page->setSource(QUrl("formats.md#limits"));
        QVERIFY(page->verticalScrollBar()->value() > 1000);
        QCOMPARE(manual.findChild<QListWidget*>()->currentItem()->text(), "Our formats");
    }
};

HEXWRIGHT_TEST(ManualWindowTest)

} // namespace hexwright
