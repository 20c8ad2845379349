#include "support/scratch.h"
#include "support/test.h"

#include <QProcess>

namespace hexwright {

/// The step of the build that keeps the editor's floors and features apart.
class ArrowsTest : public QObject {
    Q_OBJECT

private slots:
    void aWrongArrowIsRefused_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("down") << "features/lab/Use.qml" << "Knob { text: \"Pen\" } // Pen" << "";
        QTest::newRow("include up") << "kit/jobs/use.cpp" << "#include \"../../features/tools/pen.h\""
                                    << "higher floor";
        QTest::newRow("type up") << "kit/jobs/Use.qml" << "Item { property Pen pen }" << "higher floor";
        QTest::newRow("import up") << "kit/jobs/Use.qml" << "import Hexwright.Features" << "higher floor";
        QTest::newRow("include aside") << "features/lab/use.cpp" << "#include \"tools/pen.h\"" << "another feature";
        QTest::newRow("bare include") << "features/lab/use.cpp" << "#include \"pen.h\"" << "another feature";
        QTest::newRow("value aside") << "features/lab/Use.qml" << "Item { property nib nib }" << "another feature";
        QTest::newRow("circle") << "kit/jobs/Use.qml" << "Item { Knob {} }" << "circle";
    }

    void aWrongArrowIsRefused()
    {
        QFETCH(QString, file);
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const Scratch tree;
        for (const char* folder : {"kit/controls", "kit/lists", "kit/jobs", "features/tools", "features/lab"})
            QVERIFY(QDir(tree.path()).mkpath(folder));
        tree.write("kit/jobs/job.h", "");
        tree.write("kit/lists/list.h", "#include \"jobs/job.h\"");
        tree.write("kit/controls/Knob.qml", "Item {}");
        tree.write("kit/controls/knob.cpp", "#include \"lists/list.h\"");
        tree.write("features/tools/pen.h", "class Pen : QObject { Q_OBJECT QML_ELEMENT }; QML_VALUE_TYPE(nib)");
        tree.write(file, text.toUtf8());

        QProcess cmake;
        cmake.start("cmake",
                    {"-DROOT=" + tree.path(), "-DFLOORS=kit;features", "-P", sourcePath("editor/check_arrows.cmake")});
        QVERIFY(cmake.waitForFinished());
        VERIFY_CONTAINS(QString::fromLocal8Bit(cmake.readAllStandardError()).simplified(), cause);
        QCOMPARE(cmake.exitCode() == 0, cause.isEmpty());
    }
};

HEXWRIGHT_TEST(ArrowsTest)

} // namespace hexwright
