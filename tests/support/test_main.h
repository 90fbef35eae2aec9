#pragma once

#include "core/base/result.h"

#include <QTest>

class QApplication;

namespace sandtable::test {

constexpr auto examplePath = ":/examples/d20.json";

/// As the real one is: themed, in English, but with its settings in that folder.
void setUpApplication(QApplication &application, const QString &settingsFolder);
int run(int argc, char **argv, const std::function<std::unique_ptr<QObject>()> &makeTest);

/// Empty for a success, so that QCOMPARE shows the message of a failure.
template <class Outcome>
QString errorOf(const Outcome &outcome)
{
    return outcome ? QString() : outcome.error().message;
}

/// Empty if the text has that part.
inline QString lacking(const QString &text, const QString &part)
{
    return text.contains(part) ? QString() : "Wanted [" + part + "] in [" + text + u']';
}

} // namespace sandtable::test

#define VERIFY_OK(outcome) QCOMPARE(sandtable::test::errorOf(outcome), QString())

#define VERIFY_CONTAINS(text, part) QCOMPARE(sandtable::test::lacking(text, part), QString())

#define VERIFY_REFUSED(outcome, cause) VERIFY_CONTAINS(sandtable::test::errorOf(outcome), cause)

#define VERIFY_NEAR(actual, expected, margin)                                                                \
    do {                                                                                                     \
        const double found = (actual);                                                                       \
        QVERIFY2(std::abs(found - (expected)) <= (margin),                                                   \
                 qPrintable(QString("%1, not %2").arg(found).arg(expected)));                                \
    } while (false)

#define SANDTABLE_TEST(Class)                                                                                \
    int main(int argc, char **argv)                                                                          \
    {                                                                                                        \
        return sandtable::test::run(argc, argv, [] { return std::make_unique<Class>(); });                   \
    }
