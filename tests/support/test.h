#pragma once

#include "base/error.h"
#include "catalog/all_rules.h"
#include "grid/cell.h"

#include <QTest>

#include <functional>
#include <memory>

namespace hexwright {

bool registerTest(const char* file, std::function<std::unique_ptr<QObject>()> create);

/// What the Error that `work` throws says, or nothing if it throws none.
QString errorOf(const std::function<void()>& work);

} // namespace hexwright

template <>
inline char* QTest::toString(const hexwright::Cell& t)
{
    return qstrdup(hexwright::cellText(t).c_str());
}

/// Makes a Qt Test class run under the name of its file.
#define HEXWRIGHT_TEST(Class)                                                                                          \
    [[maybe_unused]] static const bool registered##Class =                                                             \
        hexwright::registerTest(__FILE__, [] { return std::make_unique<Class>(); });

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        QString whole;                                                                                                 \
        whole = (text);                                                                                                \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                             \
    } while (false)
