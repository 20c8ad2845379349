#pragma once

#include "support/test.h"

#include <QFile>

namespace hexwright {

/// Fails at the first line in which a file of the source tree differs from `expected`.
/// With HEXWRIGHT_UPDATE_GOLDEN set, it rewrites the file first.
inline void compareWithGolden(const QString& path, const QString& expected)
{
    QFile file(HEXWRIGHT_SOURCE_DIR "/" + path);
    if (qEnvironmentVariableIsSet("HEXWRIGHT_UPDATE_GOLDEN")) {
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(expected.toUtf8()) >= 0);
        file.close();
    }
    QVERIFY2(file.open(QIODevice::ReadOnly | QIODevice::Text), qPrintable(path));
    const QStringList kept = QString::fromUtf8(file.readAll()).split('\n');
    const QStringList now = expected.split('\n');
    for (qsizetype line = 0; line < std::max(kept.size(), now.size()); ++line) {
        QVERIFY2(kept.value(line) == now.value(line),
                 qPrintable(QString("%1:%2 has\n  %3\nbut it would now be\n  %4\nIf that is meant, run this test with "
                                    "HEXWRIGHT_UPDATE_GOLDEN=1.")
                                .arg(path)
                                .arg(line + 1)
                                .arg(kept.value(line), now.value(line))));
    }
}

} // namespace hexwright
