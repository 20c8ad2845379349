#pragma once

#include "support/scratch.h"
#include "support/test.h"

namespace hexwright {

/// Adds the columns "path" and "expected", and a row for each file in `folder` that an EXPECTED.tsv lists: our own,
/// and other people's where they lie beside the checkout.
inline void addMeasuredFiles(const QString& folder)
{
    QTest::addColumn<QString>("path");
    QTest::addColumn<QString>("expected");
    const auto addFrom = [&](const QString& root) {
        int files = 0;
        for (const QString& line : QString(bytesOfFile(sourcePath(root + "EXPECTED.tsv"))).split('\n')) {
            if (!line.startsWith(folder + '/'))
                continue;
            const QString file = root + line.section('\t', 0, 0);
            QTest::newRow(qPrintable(file)) << sourcePath(file) << line.section('\t', 1, 1);
            ++files;
        }
        return files;
    };
    QVERIFY(addFrom("tests/data/measured/") > 0);
    addFrom("../shared/data/");
}

} // namespace hexwright
