#include "core/base/names.h"

#include "core/base/resource.h"
#include "core/base/tr.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QTranslator>

#include <set>

namespace sandtable {

namespace {

std::set<QString> englishNames()
{
    static const QRegularExpression entry(R"x("(?:name|group)": "([^"]*)")x");
    std::set<QString> names;
    for (const QFileInfo &info : QDir(":/library").entryInfoList()) {
        const QString text = QString::fromUtf8(resourceBytes(info.filePath()));
        for (const QRegularExpressionMatch &match : entry.globalMatch(text))
            names.insert(match.captured(1));
    }
    return names;
}

/// By their folded case. Where two languages use one word, English wins.
QHash<QString, QString> namesInAnyLanguage()
{
    const std::set<QString> english = englishNames();
    QHash<QString, QString> toEnglish;
    for (const QFileInfo &catalogue : QDir(":/i18n").entryInfoList()) {
        QTranslator theirs;
        for (const QString &name : theirs.load(catalogue.filePath()) ? english : std::set<QString>())
            toEnglish[theirs.translate("Sandtable", name.toUtf8().constData()).toCaseFolded()] = name;
    }
    for (const QString &name : english)
        toEnglish[name.toCaseFolded()] = name;
    toEnglish.remove({});
    return toEnglish;
}

const QHash<QString, QString> &toEnglishNames()
{
    static const QHash<QString, QString> names = namesInAnyLanguage();
    return names;
}

} // namespace

bool isLibraryName(const QString &name)
{
    return toEnglishNames().contains(name.toCaseFolded());
}

QString inEnglish(const QString &name)
{
    return toEnglishNames().value(name.toCaseFolded(), name);
}

QString inThisLanguage(const QString &name)
{
    return isLibraryName(name) ? Tr::tr(inEnglish(name).toUtf8().constData()) : name;
}

bool sameName(const QString &first, const QString &second)
{
    return inEnglish(first).compare(inEnglish(second), Qt::CaseInsensitive) == 0;
}

} // namespace sandtable
