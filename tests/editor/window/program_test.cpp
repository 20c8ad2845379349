#include "support/test.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

namespace hexwright {

class ProgramTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_errors;

    int run(const QStringList& arguments)
    {
        QProcess editor;
        editor.setWorkingDirectory(m_folder.path());
        editor.start(HEXWRIGHT_EDITOR, arguments);
        const bool finished = editor.waitForFinished(120'000) && editor.exitStatus() == QProcess::NormalExit;
        m_errors = QString::fromLocal8Bit(editor.readAllStandardError());
        return finished ? editor.exitCode() : -1;
    }

private slots:
    void aScreenshotShowsTheFileThatWasNamed()
    {
        QCOMPARE(run({"--screenshot", "sample.png"}), 0);
        QCOMPARE(run({HEXWRIGHT_SOURCE_DIR "/scenarios/m0.txt", "--screenshot", "m0.png"}), 0);
        const QImage sample(m_folder.filePath("sample.png"));
        const QImage m0(m_folder.filePath("m0.png"));
        QVERIFY(sample.width() >= 1000);
        const QRect board(sample.rect().center() - QPoint(150, 150), QSize(300, 300));
        QVERIFY(sample.copy(board) != m0.copy(board));
    }

    void badInputExitsWithTwoAndWritesNothing()
    {
        QCOMPARE(run({"gone.hexw", "--screenshot", "gone.png"}), 2);
        VERIFY_CONTAINS(m_errors, "gone.hexw");
        QVERIFY(QDir(m_folder.path()).entryList({"gone.*"}).isEmpty());
        QCOMPARE(run({"--screenshot", "nowhere/picture.png"}), 2);
        VERIFY_CONTAINS(m_errors, "nowhere");
        QCOMPARE(run({"--colour"}), 2);
    }
};

HEXWRIGHT_TEST(ProgramTest)

} // namespace hexwright
